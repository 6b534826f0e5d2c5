package physics_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// breaksIn steps a world, and returns all its breaks.
func breaksIn(w *physics.World, seconds float64) (breaks []physics.Break) {
	for range int(seconds / physics.StepTime) {
		w.Step()
		breaks = append(breaks, w.Breaks()...)
	}
	return breaks
}

func TestABodyBreaksAtHalfTheReducedMassTimesTheSpeedSquared(t *testing.T) {
	for name, striker := range map[string]physics.BodyDef{
		"a shell": shell(v3{-2, 0, 0}, v3{}), "a box": box(v3{0.4, 0.4, 0.4}, v3{-2, 0, 0}, 5, stone),
	} {
		striker.Mass, striker.Velocity = 5, v3{10, 0, 0}
		for _, target := range []physics.BodyDef{box(v3{1, 1, 1}, v3{}, 20, stone), box(v3{1, 1, 1}, v3{}, 0, stone), ball(0.5, v3{}, 20, stone)} {
			energy := 0.5 * 5 * 100.0
			if target.Mass > 0 {
				energy *= 20.0 / 25
			}
			for _, share := range []float64{0.99, 1.01} {
				w := newWorld(t, flight.Model{})
				target.Strength = share * energy
				struck := add(t, w, target)
				add(t, w, striker)
				breaks := breaksIn(w, 0.5)
				if share > 1 != (len(breaks) == 0) || share < 1 && (breaks[0].Body != struck || math.Abs(breaks[0].Energy-energy) > 1e-6) {
					t.Errorf("%s brings %g J to a %v of %g J: %+v", name, energy, target.Shape.Kind, target.Strength, breaks)
				}
			}
		}
	}
}

func TestAShellGoesThroughWhatItBreaksAndLosesItsStrength(t *testing.T) {
	for _, pierces := range []bool{false, true} {
		w := newWorld(t, flight.Model{})
		for i, def := range []physics.BodyDef{box(v3{0.1, 2, 2}, v3{}, 0, stone), ball(0.5, v3{3, 0, 0}, 0, stone), ball(0.5, v3{6, 0, 0}, 1e9, stone), box(v3{1, 2, 2}, v3{9, 0, 0}, 1e9, stone)} {
			def.Strength, def.Brittle, def.Tag = 100, !pierces, i
			add(t, w, def)
		}
		add(t, w, box(v3{1, 2, 2}, v3{12, 0, 0}, 0, stone))
		def := shell(v3{-2, 0, 0}, v3{20, 0, 0})
		def.Mass, def.Pierces, def.Tag = 5, pierces, -1
		future := foresee(w, 90)
		if p := predictAmong(t, w, future, def); len(p.Contacts) != 5 || p.SureFor != p.Contacts[0].Time {
			t.Fatalf("unrehearsed, it is sure for %g s of %+v", p.SureFor, p.Contacts)
		}
		rehearsal := w.Clone()
		add(t, rehearsal, def)
		p := predictAmong(t, w, foresee(rehearsal, 90), def)
		add(t, w, def)
		actual := run(w, 1)
		if len(actual) != 5 || p.SureFor != p.Duration {
			t.Fatalf("sure for %g s of %g; it touched %+v", p.SureFor, p.Duration, actual)
		}
		for i, contact := range actual {
			checkNear(t, "the speed", contact.Speed, math.Sqrt(400-2*100*float64(i)/5), 1e-6)
			if contact.Body = (physics.Body{}); contact != p.Contacts[i] || contact.Through != (i < 4) {
				t.Errorf("it touched %+v, and not %+v", contact, p.Contacts[i])
			}
		}
	}
}

func TestCoverSheltersWhatIsBehindIt(t *testing.T) {
	for _, cover := range []bool{false, true} {
		w := newWorld(t, flight.Model{})
		add(t, w, box(v3{0.2, 2, 2}, v3{1, 0, 0}, 0, stone))
		behind, open := add(t, w, box(v3{1, 1, 1}, v3{2.5, 0, 0}, 10, stone)), add(t, w, box(v3{1, 1, 1}, v3{-2.5, 0, 0}, 10, stone))
		piece := box(v3{1, 1, 1}, v3{0, 0, 1.5}, 2, stone)
		piece.Fragment = 0.2
		fragment, past := add(t, w, piece), add(t, w, box(v3{1, 1, 1}, v3{0, 0, 3.5}, 10, stone))
		w.Detonate(w.NewBlast(v3{}, 4, 100, cover))
		checkNearPoint(t, "in the open", state(t, w, open).Velocity, v3{-5, 0, 0}, 1e-12)
		checkNearPoint(t, "a fragment", state(t, w, fragment).Velocity, v3{0, 0, 7.5}, 1e-12)
		checkNearPoint(t, "behind a fragment", state(t, w, past).Velocity, v3{0, 0, 2.5}, 1e-12)
		if speed := state(t, w, behind).Velocity.Len(); cover != (speed == 0) {
			t.Errorf("with cover %v, the box behind the wall has %g m/s", cover, speed)
		}
	}
}

// A wall goes, a ramp comes and a box is born, all after the shot.
func TestRecordsCarryWhatIsAddedAndRemoved(t *testing.T) {
	w := newWorld(t, vacuum)
	wall := add(t, w, box(v3{1, 9, 9}, v3{5, 4, 0}, 0, stone))
	w.SetPending(true)
	rules := func(w *physics.World, step int) {
		if step == 10 {
			w.Remove(wall)
			add(t, w, box(v3{6, 1, 6}, v3{10, -0.5, 0}, 0, ordinary))
			add(t, w, box(v3{1, 3, 3}, v3{14, 12, 0}, 9, stone))
			w.SetPending(false)
		}
	}
	var future []*physics.Record
	for step, clone := 0, w.Clone(); step < 120; step++ {
		future = append(future, clone.StepRecorded())
		rules(clone, step)
	}
	def := shell(v3{0, 5, 0}, v3{10, 0, 0})
	p := predictAmong(t, w, future, def)
	var later physics.Prediction
	must(t, w.PredictLater(future, 30, shell(p.At(0.5).Position, p.At(0.5).Velocity), 8, 20, &later))
	add(t, w, def)
	var actual []physics.Contact
	for step := range 120 {
		w.Step()
		actual = append(actual, w.Contacts()...)
		rules(w, step)
	}
	if future[5].Final() || len(p.Contacts) != 2 || len(later.Contacts) != 2 || !p.EndsOnLoose || p.SureFor != p.Duration {
		t.Fatalf("sure for %g s: %+v", p.SureFor, p.Contacts)
	}
	for i, want := range p.Contacts {
		checkNearPoint(t, "a contact", actual[i].Point, want.Point, 0)
		checkNearPoint(t, "a contact of the later shell", later.Contacts[i].Point, want.Point, 1e-9)
	}
}

func TestAJointGoesOnWithTheBodyThatItIsMovedTo(t *testing.T) {
	w := newWorld(t, vacuum)
	door := add(t, w, box(v3{2, 0.2, 0.2}, v3{1, 0, 0}, 10, stone))
	def := hinge(door, nobody, v3{})
	def.Limited, def.MinAngle, def.MaxAngle = true, -1, 1
	joint := tie(t, w, def)
	run(w, 0.3)
	was, angle := state(t, w, door), jointState(t, w, joint).Angle
	half := box(v3{0.2, 1, 0.2}, was.Position.Mul(0.5), 5, stone)
	half.Rotation = was.Rotation.Mul(mgl64.QuatRotate(math.Pi/2, v3{0, 0, 1}))
	stump := add(t, w, half)
	w.MoveJoints(door, func(mgl64.Vec3) physics.Body { return stump })
	w.Remove(door)
	checkNear(t, "the angle", jointState(t, w, joint).Angle, angle, 1e-12)
	run(w, 3)
	checkNearPoint(t, "the stump, at the limit", state(t, w, stump).Position, v3{0.5 * math.Cos(1), -0.5 * math.Sin(1), 0}, 0.01)
}
