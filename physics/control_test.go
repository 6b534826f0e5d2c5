package physics_test

import (
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestImpulseAtAPointMovesAndTurns(t *testing.T) {
	w := newWorld(t, flight.Model{})
	plank, round := add(t, w, box(v3{2, 1, 0.2}, v3{}, 12, stone)), add(t, w, ball(0.5, v3{9, 0, 0}, 2, stone)) // 5 and 0.2 kg·m²
	if run(w, 1); !w.AtRest() {
		t.Fatal("they do not sleep")
	}
	must(t, w.ApplyImpulse(plank, v3{0, 6, 0}, v3{1, 0, 0}))
	must(t, w.ApplyImpulse(round, v3{0, 0, 1}, v3{9, 0.4, 0}))
	run(w, 1)
	checkNearPoint(t, "the plank", state(t, w, plank).Position, v3{0, 0.5, 0}, 1e-9)
	checkNearPoint(t, "its spin", state(t, w, plank).Spin, v3{0, 0, 1.2}, 1e-9)
	checkNearPoint(t, "the ball", state(t, w, round).Position, v3{9, 0, 0.5}, 1e-9)
	checkNearPoint(t, "its spin", state(t, w, round).Spin, v3{2, 0, 0}, 1e-9)
}

func TestSetVelocityThrowsABodyInAnyState(t *testing.T) {
	for name, def := range map[string]physics.BodyDef{
		"a sleeping box":  box(v3{1, 1, 1}, v3{0, 0.5, 0}, 3, stone),
		"a sleeping ball": ball(0.5, v3{0, 0.5, 0}, 3, stone),
		"a rolling shell": shell(v3{0, shellRadius, 0}, v3{3, 0, 0}),
		"a flying shell":  shell(v3{0, 50, 0}, v3{3, 0, 0}),
		"a held box":      {Shape: physics.Shape{Size: v3{1, 1, 1}}, Position: v3{0, 9, 0}, Mass: 1, Held: true},
	} {
		w := newWorld(t, vacuum)
		add(t, w, ground(stone))
		thrown := add(t, w, def)
		run(w, 1)
		from := state(t, w, thrown).Position
		must(t, w.SetVelocity(thrown, v3{2, 10, -1}, v3{0, 3, 0}))
		w.Release()
		run(w, 1)
		checkNearPoint(t, name, state(t, w, thrown).Position, from.Add(v3{2, 5, -1}), 0.002)
		checkNearPoint(t, "its spin", state(t, w, thrown).Spin, v3{0, 3, 0}, 1e-3)
	}
}

func TestSetPoseWakesWhatItLeavesAndMeetsWhatIsThere(t *testing.T) {
	for _, mover := range []physics.BodyDef{
		box(v3{2, 1, 2}, v3{}, 0, stone), box(v3{2, 1, 2}, v3{}, 50, stone), {Shape: physics.Shape{Size: v3{2, 1, 2}}, Mass: 5, Held: true},
	} {
		w := newWorld(t, vacuum)
		add(t, w, ground(stone))
		mover.Position = v3{0, 0.5, 0}
		table, left := add(t, w, mover), add(t, w, ball(0.2, v3{0, 1.2, 0}, 1, stone))
		run(w, 2)
		falling := []physics.Body{add(t, w, ball(0.2, v3{30.5, 4, 0}, 1, stone)), add(t, w, box(v3{0.4, 0.4, 0.4}, v3{29.5, 4, 0}, 1, stone))}
		run(w, 0.3)
		must(t, w.SetPose(table, v3{30, 0.5, 0}, mgl64.QuatRotate(0.2, upward)))
		if hit, ok := w.CastRay(v3{30, 9, 0.8}, v3{0, -1, 0}, 20); !ok || hit.Body != table {
			t.Errorf("a ray finds %+v", hit)
		}
		run(w, 2)
		checkNear(t, "the height of what it left", state(t, w, left).Position.Y(), 0.2, 0.002)
		for _, body := range falling {
			checkNear(t, "the height of what fell on it", state(t, w, body).Position.Y(), 1.2, 0.005)
		}
	}
}

func TestShellAndSensorThatAreMovedMeet(t *testing.T) {
	w := newWorld(t, vacuum)
	flying, gate := add(t, w, shell(v3{}, v3{10, 5, 0})), add(t, w, physics.BodyDef{Shape: physics.Shape{Size: v3{1, 9, 9}}, Position: v3{-50, 0, 0}, Sensor: true})
	run(w, 0.5)
	must(t, w.SetPose(flying, v3{100, 0, 0}, mgl64.Quat{}))
	must(t, w.SetPose(gate, v3{105, 0, 0}, mgl64.Quat{}))
	if events := sensed(w, 1); len(events) != 2 {
		t.Fatalf("the events are %+v", events)
	}
	checkNearPoint(t, "the shell", state(t, w, flying).Position, v3{110, -5, 0}, 1e-9)
}

func TestWhatIsTiedToABodyFollowsIt(t *testing.T) {
	for _, mass := range []float64{0, 1000} {
		w := newWorld(t, flight.Model{})
		post, sign, lamp := add(t, w, box(v3{1, 1, 1}, v3{}, mass, stone)), add(t, w, box(v3{1, 1, 1}, v3{1, 0, 0}, 2, stone)), add(t, w, ball(0.1, v3{1, -1, 0}, 1, stone))
		tie(t, w, weld(post, sign, v3{}))
		hook := tie(t, w, physics.JointDef{Kind: physics.Ball, A: lamp, B: sign, PointA: v3{1, -0.5, 0}})
		run(w, 1)
		must(t, w.SetPose(post, v3{20, 0, 0}, mgl64.QuatRotate(math.Pi/2, upward)))
		checkNearPoint(t, "what is welded on", state(t, w, sign).Position, v3{20, 0, -1}, 1e-9)
		w.Step()
		checkNear(t, "the opening of another joint", opening(jointState(t, w, hook)), 0, 0.005)
		checkNear(t, "the speed of what hangs on it", state(t, w, lamp).Velocity.Len(), 0, 0.01)
	}
}

func TestMotorCanBeReversedAndSwitchedOff(t *testing.T) {
	w := newWorld(t, vacuum)
	wheel := add(t, w, box(v3{2, 1, 0.2}, v3{}, 12, stone)) // 5 kg·m²
	joint := tie(t, w, hinge(wheel, nobody, v3{}))
	run(w, 1)
	for _, c := range []struct{ speed, torque, want float64 }{{3, 100, 3}, {-9, 20, -1}, {50, 0, -1}, {0, 100, 0}} {
		must(t, w.SetMotor(joint, c.speed, c.torque))
		run(w, 1)
		checkNear(t, "the spin", state(t, w, wheel).Spin.Z(), c.want, 1e-6)
	}
}

func TestBadChangesAreRefusedWithTheCause(t *testing.T) {
	w := newWorld(t, vacuum)
	turning := ground(stone)
	turning.Spin = upward
	floor, block, shelf := add(t, w, turning), add(t, w, box(v3{1, 1, 1}, v3{0, 3, 0}, 1, stone)), add(t, w, box(v3{1, 1, 1}, v3{5, 3, 0}, 1, stone))
	pivot, bracket, nan := tie(t, w, hinge(block, nobody, v3{})), tie(t, w, weld(shelf, nobody, v3{})), v3{math.NaN()}
	before := w.Hash()
	for want, err := range map[string]error{
		"not in the world":    w.ApplyImpulse(nobody, upward, v3{}),
		"no mass":             w.SetVelocity(floor, upward, v3{}),
		"impulse is NaN":      w.ApplyImpulse(block, nan, v3{}),
		"point is":            w.ApplyImpulse(block, upward, nan),
		"speed is 1e+06":      w.SetVelocity(block, upward.Mul(1e6), v3{}),
		"spin is NaN":         w.SetVelocity(block, v3{}, nan),
		"position is":         w.SetPose(block, upward.Mul(1e7), mgl64.Quat{}),
		"rotation is":         w.SetPose(block, v3{}, mgl64.Quat{V: nan}),
		"a path or a spin":    w.SetPose(floor, v3{}, mgl64.Quat{}),
		"something immovable": w.SetPose(shelf, v3{}, mgl64.Quat{}),
		"a weld has no motor": w.SetMotor(bracket, 1, 1),
		"motor torque is -1":  w.SetMotor(pivot, 1, -1),
		"joint is not in":     w.SetMotor(physics.Joint{}, 1, 1),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q in it", err, want)
		}
	}
	if w.Hash() != before {
		t.Error("a refused change changed the world")
	}
}
