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
	law     motion.Law
	start   State
	segment motion.Segment
	steps   int
}

// Launch begins a flight, whose ticks count from this moment. The model should pass
// [Model.Validate], and the speed [Model.CheckSpeed]. Past that speed the flight is still
// finite, because a tick's drag is held to what stops the shell, but no engine would fly it so.
func (m Model) Launch(start State) Flight {
	f := Flight{start: start, law: motion.Law{
		Gravity: m.Gravity, Drag: m.Drag, Wind: vec.From(m.Wind),
		TickRate: m.Rate(), SemiImplicit: m.Integrator == SemiImplicit,
	}}
	if m.Engine != NoEngine || f.mayDiverge() {
		f.law.Rule = m.rule()
	}
	f.restart()
	return f
}

// mayDiverge reports whether the drag of a plain tick could ever reverse the airspeed.
func (f *Flight) mayDiverge() bool {
	k, rate := f.law.Drag, f.law.TickRate
	if k == 0 || rate == 0 {
		return false
	}
	airspeed := vec.From(f.start.Velocity).Sub(f.law.Wind)
	return k*max(k*airspeed.Dot(airspeed), 2*f.law.Gravity) > rate*rate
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
	if f.law.Rule.Move > 0 && f.law.Drag == 0 {
		if state, ok := f.summed(t); ok {
			return state
		}
	}
	if t < f.segment.Start {
		f.restart()
	}
	for ; t >= f.segment.End; f.steps++ {
		f.law.Next(&f.segment)
	}
	return State{f.segment.Position(t).Vec3(), f.segment.Velocity(t).Vec3()}
}

// Steps returns how many ticks or integration steps the cursor has taken, which is what it has cost.
func (f *Flight) Steps() int { return f.steps }

// summed skips the ticks of an engine without drag. It fails if the speed cap may have acted:
// the velocity changes along a straight line, so the speed is greatest at one of the ends.
func (f *Flight) summed(t float64) (State, bool) {
	rule, g := &f.law.Rule, f.law.Gravity
	sums, launch := rule.Sum(t, f.law.TickRate), vec.From(f.start.Velocity)
	position, velocity := vec.From(f.start.Position).AddScaled(launch, sums.Carry), launch.Scale(sums.Kept)
	position.Y -= g * sums.Fall
	velocity.Y -= g * sums.Sink
	first := launch.Scale(1 - rule.Loss)
	first.Y -= g * rule.Push / f.law.TickRate
	room := rule.EndCap - g/f.law.TickRate // for the rest of the last tick
	free := room > 0 && first.Dot(first) <= rule.EndCap*rule.EndCap && velocity.Dot(velocity) <= room*room
	return State{position.Vec3(), velocity.Vec3()}, free
}

func (f *Flight) restart() {
	f.law.Launch(&f.segment, vec.From(f.start.Position), vec.From(f.start.Velocity))
}
