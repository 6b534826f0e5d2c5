package flight_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

var integrators = []flight.Integrator{flight.Exact, flight.Euler, flight.SemiImplicit}

func requireNear(t *testing.T, what string, got, want mgl64.Vec3, tolerance float64) {
	t.Helper()
	if !(got.Sub(want).Len() <= tolerance) {
		t.Fatalf("%s is %v, want %v to within %g", what, got, want, tolerance)
	}
}

// After n ticks the fall is g dt² n (n - 1) / 2 under Euler, and has n + 1 under semi-implicit.
func TestVacuumFollowsItsClosedForms(t *testing.T) {
	start := flight.State{Position: mgl64.Vec3{1, 2, 3}, Velocity: mgl64.Vec3{4, 30, -5}}
	for integrator, lead := range map[flight.Integrator]float64{flight.Exact: 0, flight.Euler: -1, flight.SemiImplicit: 1} {
		for _, rate := range []float64{1, 60, 144.5, 10_000} {
			model := flight.Model{Gravity: 9.8, Wind: mgl64.Vec3{50, 0, 0}, Integrator: integrator, TickRate: rate}
			for _, n := range []float64{0, 1, 2, 333} {
				time := n / rate
				want := start.Position.Add(start.Velocity.Mul(time)).Sub(mgl64.Vec3{0, 9.8 * n * (n + lead) / (2 * rate * rate), 0})
				got := model.At(start, time)
				requireNear(t, fmt.Sprint(model, " position at tick ", n), got.Position, want, 1e-8)
				requireNear(t, fmt.Sprint(model, " velocity at tick ", n), got.Velocity, mgl64.Vec3{4, 30 - 9.8*time, -5}, 1e-9)
			}
		}
	}
}

func TestATickIsAStraightLineWithDragTakenAtItsStart(t *testing.T) {
	start := flight.State{Velocity: mgl64.Vec3{13, 0, 0}}
	// The airspeed is 10, so a tick of 0.1 s changes the velocity by (-1, -0.5, 0).
	for integrator, want := range map[flight.Integrator]mgl64.Vec3{flight.Euler: {13, 0, 0}, flight.SemiImplicit: {12, -0.5, 0}} {
		model := flight.Model{Gravity: 5, Drag: 0.1, Wind: mgl64.Vec3{3, 0, 0}, Integrator: integrator, TickRate: 10}
		for _, time := range []float64{0.01, 0.05, 0.1} {
			requireNear(t, "position", model.At(start, time).Position, want.Mul(time), 1e-14)
		}
		requireNear(t, "velocity", model.At(start, 0.1).Velocity, mgl64.Vec3{12, -0.5, 0}, 1e-14)
	}
}

// Without gravity, the airspeed u becomes u / (1 + k u t) and covers ln(1 + k u t) / k.
func TestDragAloneFollowsItsClosedFormAndNeverReverses(t *testing.T) {
	wind, along := mgl64.Vec3{3, -1, 2}, mgl64.Vec3{0.6, 0, 0.8}
	for _, drag := range []float64{1e-6, 0.0025, 1, flight.MaxDrag} {
		for _, speed := range []float64{0, 1, 900, flight.MaxSpeed} {
			f := flight.Model{Drag: drag, Wind: wind}.Launch(flight.State{Velocity: wind.Add(along.Mul(speed))})
			for time := 1e-6; time < 100; time *= 1.7 {
				covered, airspeed := math.Log1p(drag*speed*time)/drag, speed/(1+drag*speed*time)
				got := f.At(time)
				requireNear(t, "position", got.Position, wind.Mul(time).Add(along.Mul(covered)), 1e-6*covered+1e-11)
				requireNear(t, "velocity", got.Velocity, wind.Add(along.Mul(airspeed)), 1e-6*airspeed+1e-14)
			}
		}
	}
}

// A vertical shot has a closed form too, and passes through zero airspeed, where drag is not smooth.
func TestVerticalShotFollowsItsClosedForm(t *testing.T) {
	const g = 9.8
	for _, k := range []float64{1e-5, 0.0057, 0.3, 50} {
		for _, speed := range []float64{0, 5, 40, 300} {
			terminal := math.Sqrt(g / k)
			climb, top := math.Atan(speed/terminal)*terminal/g, math.Log1p(k*speed*speed/g)/(2*k)
			f := flight.Model{Gravity: g, Drag: k}.Launch(flight.State{Velocity: mgl64.Vec3{0, speed, 0}})
			for time := 0.001; time < 30; time *= 1.2 {
				phase := (time - climb) * g / terminal
				want := top + math.Log(math.Cos(phase))/k
				if time > climb {
					want = top - (phase+math.Log1p(math.Exp(-2*phase))-math.Ln2)/k
				}
				requireNear(t, fmt.Sprint("drag ", k, " speed ", speed, " at ", time), f.At(time).Position, mgl64.Vec3{0, want, 0}, 2e-5)
			}
			if k >= 0.3 {
				requireNear(t, "terminal velocity", f.At(flight.MaxTime).Velocity, mgl64.Vec3{0, -terminal, 0}, 1e-8)
			}
		}
	}
}

// This is why a flight is the same at any frame rate.
func TestEarlierQuestionsNeverChangeAnAnswer(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	start := flight.State{Position: mgl64.Vec3{1, 2, 3}, Velocity: mgl64.Vec3{30, 40, -5}}
	for _, integrator := range integrators {
		for _, drag := range []float64{0, 0.02} {
			model := flight.Model{Gravity: 10, Drag: drag, Wind: mgl64.Vec3{0, 1, 7}, Integrator: integrator}
			f := model.Launch(start)
			for i := range 400 {
				time := 8 * random.Float64()
				if i%2 == 0 {
					time = math.Round(time*60) / 60
				}
				if got, want := f.At(time), model.At(start, time); got != want {
					t.Fatalf("%+v at %g s: the cursor gives %v, a fresh flight %v", model, time, got, want)
				}
			}
		}
	}
}

func TestTimeIsHeldToItsLimits(t *testing.T) {
	start := flight.State{Velocity: mgl64.Vec3{1, 0, 0}}
	for _, integrator := range integrators {
		model := flight.Model{Integrator: integrator, TickRate: 2}
		for _, time := range []float64{-1, math.Inf(-1), math.NaN()} {
			if got := model.At(start, time); got != start {
				t.Errorf("%v at %g s gives %v, want the start", integrator, time, got)
			}
		}
		requireNear(t, "the end", model.At(start, math.Inf(1)).Position, mgl64.Vec3{flight.MaxTime, 0, 0}, 1e-9)
	}
}

func ExampleModel_Launch() {
	baseball := flight.Model{Gravity: 9.8, Drag: 0.00571522}
	f := baseball.Launch(flight.State{Position: mgl64.Vec3{0, 1, 0}, Velocity: mgl64.Vec3{28.2843, 28.2843, 0}})
	fmt.Printf("%.1f m downrange after 5.0045 s\n", f.At(5.0045).Position.X())
	// Output: 99.3 m downrange after 5.0045 s
}

func BenchmarkFiveSeconds(b *testing.B) {
	for _, integrator := range integrators {
		model := flight.Model{Gravity: 9.8, Drag: 0.00571522, Integrator: integrator}
		b.Run(integrator.String(), func(b *testing.B) {
			for b.Loop() {
				model.At(flight.State{Velocity: mgl64.Vec3{28, 28, 0}}, 5)
			}
		})
	}
}
