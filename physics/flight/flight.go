package flight

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/motion"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// State is a point at one moment. Under a tick integrator, Velocity is the
// integrator's own at each tick and changes evenly between ticks.
type State struct {
	Position mgl64.Vec3 // m
	Velocity mgl64.Vec3 // m/s
}

// Flight is a cursor along one flight. A copy is an independent cursor;
// a single one is not safe for concurrent use.
type Flight struct {
	law   motion.Law
	start State
	leg   motion.Leg
}

// Launch begins a flight, whose ticks count from this moment. The model and the
// speed must pass [Model.Validate] and [Model.CheckSpeed].
func (m Model) Launch(start State) Flight {
	f := Flight{start: start, law: motion.Law{
		Gravity: m.Gravity, Drag: m.Drag, Wind: vec.From(m.Wind),
		TickRate: m.Rate(), SemiImplicit: m.Integrator == SemiImplicit,
	}}
	f.restart()
	return f
}

// At returns the state t seconds after start. To ask for many times, use [Model.Launch].
func (m Model) At(start State, t float64) State {
	f := m.Launch(start)
	return f.At(t)
}

// At returns the state t seconds after the launch, with t held to between 0 and
// [MaxTime]. It is cheapest when t grows from call to call, and its result does
// not depend on earlier calls.
func (f *Flight) At(t float64) State {
	if !(t > 0) {
		return f.start
	}
	t = min(t, MaxTime)
	if t < f.leg.Start {
		f.restart()
	}
	f.law.Seek(&f.leg, t)
	return State{f.leg.Position(t).Vec3(), f.leg.Velocity(t).Vec3()}
}

func (f *Flight) restart() {
	f.law.Launch(&f.leg, vec.From(f.start.Position), vec.From(f.start.Velocity))
}
