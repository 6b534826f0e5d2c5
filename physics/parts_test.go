package physics_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

func sensed(w *physics.World, seconds float64) (events []physics.SensorEvent) {
	for range int(math.Round(seconds / physics.StepTime)) {
		w.Step()
		events = append(events, w.SensorEvents()...)
	}
	return events
}

func TestSensorsTimeAShellThatCrossesWithinAStep(t *testing.T) {
	for _, shape := range allShapes {
		for _, speed := range []float64{3, 2000} {
			solid, w := newWorld(t, flight.Model{}), newWorld(t, flight.Model{})
			def := physics.BodyDef{Shape: shape, Position: v3{0, 0.1, 1.3 * shape.Tube / 0.4}, Tag: 7}
			add(t, solid, def)
			def.Sensor = true
			gate := add(t, w, def)
			// The shell enters where it would hit the solid, and leaves where one from the far side would.
			going, coming := shell(v3{-5, 0, 0}, v3{speed, 0, 0}), shell(v3{5, 0, 0}, v3{-speed, 0, 0})
			enters, leaves := predict(t, solid, going, 1, 9).Duration, 10/speed-predict(t, solid, coming, 1, 9).Duration
			if _, hit := w.CastRay(going.Position, going.Velocity, 20); hit || len(predict(t, w, going, 1, 9).Contacts) > 0 {
				t.Errorf("a %v sensor stops a ray or a prediction", shape.Kind)
			}
			body := add(t, w, going)
			events := sensed(w, 4)
			if len(events) != 2 || !events[0].Entered || events[1].Entered || events[0].Sensor != gate || events[1].Body != body || events[0].SensorTag != 7 {
				t.Fatalf("%v at %g m/s: the events are %+v", shape.Kind, speed, events)
			}
			checkNear(t, shape.Kind.String()+": the way to the entry", events[0].Time*speed, enters*speed, 1e-4)
			checkNear(t, shape.Kind.String()+": the way to the exit", events[1].Time*speed, leaves*speed, 1e-4)
			checkNearPoint(t, "the velocity", state(t, w, body).Velocity, going.Velocity, 0)
		}
	}
}

func TestSensorSeesABounceWithinAStep(t *testing.T) {
	w := newWorld(t, flight.Model{})
	add(t, w, box(v3{1, 9, 9}, v3{5.5 + shellRadius, 0, 0}, 0, ordinary))
	add(t, w, physics.BodyDef{Shape: physics.Shape{Size: v3{0.75, 1, 1}}, Position: v3{3, 0, 0}, Sensor: true})
	add(t, w, shell(v3{}, v3{1000, 0, 0}))
	events := sensed(w, physics.StepTime)
	if len(events) != 4 {
		t.Fatalf("the events are %+v", events)
	}
	for i, want := range []float64{2.5, 3.5, 5 + 2*1.5, 5 + 2*2.5} {
		checkNear(t, "the time in ms", 1000*events[i].Time, want, 1e-4)
	}
}

func TestSensorHoldsWhatComesToRestInIt(t *testing.T) {
	for _, shape := range looseShapes {
		w := newWorld(t, vacuum)
		add(t, w, ground(physics.Material{Friction: 1, RollingResistance: 0.5}))
		basket := add(t, w, physics.BodyDef{Shape: physics.Shape{Size: v3{20, 2, 20}}, Position: v3{0, 1, 0}, Sensor: true})
		add(t, w, physics.BodyDef{Shape: physics.Shape{Size: v3{9, 0.01, 9}}, Position: v3{0, 500, 0}, Sensor: true})
		body := add(t, w, physics.BodyDef{Shape: shape, Position: v3{0, 6, 0}, Mass: 1, Material: stone})
		fast := add(t, w, physics.BodyDef{Shape: shape, Position: v3{0, 490, 0}, Velocity: v3{0, 900, 0}, Mass: 1})
		events := sensed(w, 5)
		if len(events) != 3 || events[1].Body != fast || events[2].Body != body || state(t, w, body).Awake {
			t.Fatalf("%v: the events are %+v", shape.Kind, events)
		}
		lo, _ := shape.Bounds(mgl64.QuatIdent())
		checkNear(t, "the time of the entry", events[2].Time, math.Sqrt(2*(4+lo.Y())/gravity), physics.StepTime)
		if !slices.Equal(w.Clone().AppendInside(nil, basket), []physics.Body{body}) {
			t.Errorf("%v is not inside", shape.Kind)
		}
		if w.Remove(body); len(w.AppendInside(nil, basket))+len(sensed(w, 0.1)) > 0 {
			t.Errorf("%v is sensed after its removal", shape.Kind)
		}
	}
}

func TestHeldBodiesHangUntilTheyAreReleased(t *testing.T) {
	for _, shape := range looseShapes {
		w := newWorld(t, vacuum)
		def := physics.BodyDef{Shape: shape, Position: v3{0, 50, 0}, Velocity: v3{2, 0, 0}, Mass: 1, Material: ordinary, Held: true}
		body := add(t, w, def)
		bullet := add(t, w, shell(v3{0, 50, -5}, v3{0, 0, 100}))
		contacts := run(w, 1)
		w.Explode(v3{0, 49, 0}, 5, 100)
		w.Remove(bullet)
		if run(w, 1); len(contacts) == 0 || !w.AtRest() || state(t, w, body).Position != def.Position {
			t.Errorf("%v: after %d contacts it is %+v", shape.Kind, len(contacts), state(t, w, body))
		}
		w.Release()
		run(w, 2)
		checkNearPoint(t, "a released "+shape.Kind.String(), state(t, w, body).Position, v3{4, 30, 0}, 1e-9)
	}
}

func TestReleaseWakesWhatLiesOnOrHangsFromAHeldBody(t *testing.T) {
	w := newWorld(t, vacuum)
	def := box(v3{4, 0.2, 4}, v3{}, 5, stone)
	def.Held = true
	shelf := add(t, w, def)
	bodies := []physics.Body{add(t, w, box(v3{1, 1, 1}, v3{0, 0.6, 0}, 1, stone)), add(t, w, ball(0.5, v3{1.2, 0.6, 0}, 1, stone)), add(t, w, ball(0.5, v3{0, -3, 0}, 1, stone))}
	tie(t, w, rope(bodies[2], shelf, v3{0, -3, 0}, v3{}))
	if run(w, 1); !w.AtRest() {
		t.Fatal("they do not sleep")
	}
	w.Release()
	run(w, 1)
	for _, body := range bodies {
		checkNear(t, "the speed", state(t, w, body).Velocity.Y(), -gravity, 0.05)
	}
}

func TestTurningColliderBatsAShell(t *testing.T) {
	w, springy := newWorld(t, flight.Model{}), physics.Material{Restitution: 1}
	def := box(v3{8, 0.2, 1}, v3{}, 0, springy)
	def.Spin, def.Rotation = v3{0, 0, 1}, mgl64.QuatRotate(-1, v3{0, 0, 1})
	blade := add(t, w, def)
	target := shell(v3{3, 0.1 + shellRadius, 0}, v3{})
	target.Material = springy
	body := add(t, w, target)
	contacts := run(w, 1.25)
	if len(contacts) != 1 {
		t.Fatalf("the contacts are %+v", contacts)
	}
	checkNear(t, "the time", contacts[0].Time, 1, 1e-9)
	checkNearPoint(t, "the velocity", state(t, w, body).Velocity, v3{0, 6, 0}, 1e-8)
	checkNearPoint(t, "the blade's axis later", w.PathRotation(blade, 1+math.Pi/2).Rotate(v3{1, 0, 0}), v3{0, 1, 0}, 1e-9)
}

func TestTurntableCarriesABlock(t *testing.T) {
	w := newWorld(t, vacuum)
	add(t, w, physics.BodyDef{Shape: physics.Shape{Kind: physics.Cylinder, Radius: 4, Height: 1}, Spin: v3{0, 0.5, 0}, Material: stone})
	def := box(v3{0.5, 0.5, 0.5}, v3{2, 0.75, 0}, 1, stone)
	def.Velocity, def.Spin = v3{0, 0, -1}, v3{0, 0.5, 0}
	body := add(t, w, def)
	run(w, 6)
	checkNearPoint(t, "the block", state(t, w, body).Position, v3{2 * math.Cos(3), 0.75, -2 * math.Sin(3)}, 0.03)
}

func TestSensorSeesACornerThatCutsItWithinAStep(t *testing.T) {
	r := seeded(3)
	for _, shape := range looseShapes {
		for i := range 60 {
			w, depth := newWorld(t, flight.Model{}), [...]float64{0.1, 0.01, -0.01}[i%3]
			add(t, w, physics.BodyDef{Shape: physics.Shape{Size: v3{0.1, 20, 2}}, Position: v3{0, 0, -1}, Sensor: true})
			def := physics.BodyDef{Shape: shape, Rotation: randomRotation(r), Velocity: v3{between(r, 30, 900), 0, 0}, Mass: 1}
			if i < 30 {
				def.Shape, def.Rotation, def.Velocity = physics.Shape{Size: v3{0.4, 0.4, 0.4}}, mgl64.QuatIdent(), v3{60, 0, 0}
			}
			lo, _ := def.Shape.Bounds(def.Rotation)
			def.Position = v3{-between(r, 5, 6), 0, -lo.Z() - depth}
			add(t, w, def)
			events := sensed(w, 0.5)
			if (len(events) == 2) != (depth > 0) || len(events)%2 != 0 {
				t.Fatalf("a %v that cuts %g m into it at %v gives %+v", def.Shape.Kind, depth, def.Velocity, events)
			}
			if i < 30 && depth > 0 {
				checkNear(t, "when the cube enters", events[0].Time, (-def.Position.X()-0.25)/60, 1e-4)
			}
		}
	}
}

func TestRingSensorSeesAPlankThatClipsIt(t *testing.T) {
	for i := range 40 {
		w, depth := newWorld(t, flight.Model{}), [...]float64{0.02, -0.02}[i%2]
		add(t, w, physics.BodyDef{Shape: physics.Shape{Kind: physics.Torus, Radius: 2, Tube: 0.05}, Sensor: true})
		def := box(v3{0.4, 0.1, 0.4}, v3{2.25 - depth, 5 + float64(i)/40, 0}, 1, stone)
		def.Velocity = v3{0, -80, 0}
		add(t, w, def)
		if events := sensed(w, 0.3); (len(events) == 2) != (depth > 0) {
			t.Errorf("cutting %g m into it gives %+v", depth, events)
		}
	}
}
