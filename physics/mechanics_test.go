package physics_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

var elastic = physics.Material{Restitution: 1}

func TestMovingWallPushesASphereThatHasJustStopped(t *testing.T) {
	for i := range 120 {
		w := newWorld(t, vacuum)
		add(t, w, ground(ordinary))
		wall := box(v3{1, 2, 30}, v3{-0.7 - 0.02*float64(i), 1, 0}, 0, ordinary)
		wall.Path = physics.Path{Points: []v3{{150, 1, 0}}, Speed: []float64{2, 15}[i%2]}
		pusher := add(t, w, wall)
		def := shell(v3{0, shellRadius, 0}, v3{})
		def.Shell = i%4 < 2
		body := add(t, w, def)
		for range 180 {
			if w.Step(); state(t, w, body).Position.X()-state(t, w, pusher).Position.X() < 0.5+0.9*shellRadius {
				t.Fatalf("case %d: at %.2f s the wall is in the sphere, or past it", i, w.Time())
			}
		}
	}
}

func TestBodiesCrossTheSeamsOfAFloorAsOnOneSlab(t *testing.T) {
	for _, shape := range []physics.Shape{
		{Kind: physics.Sphere, Radius: 0.1}, {Size: v3{0.2, 0.2, 0.2}},
		{Kind: physics.Cylinder, Radius: 0.1, Height: 0.4}, {Kind: physics.Capsule, Radius: 0.1, Height: 0.6},
	} {
		for _, speed := range []float64{20, 3} {
			slick := physics.Material{Friction: 0.02}
			slab, tiled := newWorld(t, vacuum), newWorld(t, vacuum)
			add(t, slab, ground(slick))
			for x := range 40 {
				add(t, tiled, box(v3{2, 2, 2}, v3{2 * float64(x), -1, 0}, 0, slick))
			}
			def := physics.BodyDef{Shape: shape, Position: v3{0, 0.1, 0}, Velocity: v3{speed, 0, 0}, Mass: 1, Material: slick}
			if shape.Kind != physics.Box {
				def.Rotation, def.Spin = mgl64.QuatRotate(math.Pi/2, v3{1, 0, 0}), v3{0, 0, -speed / 0.1}
			}
			a, b := add(t, slab, def), add(t, tiled, def)
			worst := 0.0
			for range 180 {
				slab.Step()
				tiled.Step()
				apart := state(t, slab, a).Position.Sub(state(t, tiled, b).Position)
				worst = max(worst, apart.Vec2().Len()) // a roller wanders a little sideways on either
			}
			checkNear(t, "the difference for a "+shape.Kind.String(), worst, 0, 0.002)
		}
	}
}

func TestElasticBallKeepsItsEnergy(t *testing.T) {
	w := newWorld(t, vacuum)
	add(t, w, ground(elastic))
	body := add(t, w, ball(0.1, v3{0, 1.1, 0}, 1, elastic))
	run(w, 30)
	s := state(t, w, body)
	checkNear(t, "the height that it can reach", s.Position.Y()+s.Velocity.LenSqr()/(2*gravity), 1.1, 1e-9)
}

func TestImpactPassesAlongARowOfTouchingBalls(t *testing.T) {
	for _, wait := range []float64{0, 1} {
		w := newWorld(t, vacuum)
		add(t, w, ground(elastic))
		var row []physics.Body
		for i := range 4 {
			row = append(row, add(t, w, ball(0.1, v3{0.2 * float64(i), 0.1, 0}, 1, elastic)))
		}
		run(w, wait) // they fall asleep
		def := ball(0.1, v3{-1, 0.1, 0}, 1, elastic)
		def.Velocity = v3{5, 0, 0}
		row = append([]physics.Body{add(t, w, def)}, row...)
		run(w, 0.5)
		for i, want := range []float64{0, 0, 0, 0, 5} {
			checkNear(t, "a ball's speed", state(t, w, row[i]).Velocity.X(), want, 1e-9)
		}
	}
}

func TestSlowElasticBallsBounce(t *testing.T) {
	for _, speed := range []float64{0.9, 0.3, 0.1} {
		w := newWorld(t, vacuum)
		add(t, w, ground(elastic))
		add(t, w, box(v3{1, 1, 1}, v3{0.9, 0.5, 0}, 0, elastic))
		def := ball(0.1, v3{-0.3, 0.1, 0}, 1, elastic)
		def.Velocity = v3{speed, 0, 0}
		first, second := add(t, w, def), add(t, w, ball(0.1, v3{0, 0.1, 0}, 1, elastic))
		run(w, 0.9/speed) // the second goes to the wall and back, and returns the blow
		checkNear(t, "the first ball's speed", state(t, w, first).Velocity.X(), -speed, 1e-9)
		checkNear(t, "the second's", state(t, w, second).Velocity.X(), 0, 1e-9)
	}
}

func TestFreeBodiesKeepAngularMomentumAndEnergy(t *testing.T) {
	for _, c := range [][2]v3{{{0.05, 0.05, 3}, {10, 0, 1}}, {{0.05, 3, 0.05}, {10, 1, 0}}, {{1, 2, 3}, {3, 20, 3}}, {{1, 0.01, 3}, {100, 200, 30}}} {
		w, def := newWorld(t, flight.Model{}), box(c[0], v3{}, 2, stone)
		def.Spin = c[1]
		add(t, w, def)
		defs := []physics.BodyDef{def}
		start := sum(w, defs, 0)
		run(w, 60)
		end := sum(w, defs, 0)
		checkNear(t, "the share of the energy", end.energy/start.energy, 1, 1e-6)
		checkNearPoint(t, "the angular momentum", end.angularMomentum, start.angularMomentum, 1e-6*start.angularMomentum.Len())
	}
}

func TestTonneRestsOnAKilogram(t *testing.T) {
	for _, offset := range []float64{0, 0.02} {
		w := newWorld(t, vacuum)
		add(t, w, ground(ordinary))
		light, heavy := add(t, w, box(v3{0.2, 0.2, 0.2}, v3{0, 0.1, 0}, 1, ordinary)), add(t, w, box(v3{0.2, 0.2, 0.2}, v3{offset, 0.3, 0}, 1000, ordinary))
		run(w, 10)
		checkNearPoint(t, "the light cube", state(t, w, light).Position, v3{0, 0.1, 0}, 0.01)
		checkNearPoint(t, "the heavy cube", state(t, w, heavy).Position, v3{offset, 0.3, 0}, 0.01)
	}
}

func TestBallsAddedInOnePlaceComeApart(t *testing.T) {
	for _, height := range []float64{0.1, 1} {
		w := newWorld(t, vacuum)
		add(t, w, ground(ordinary))
		for range 50 {
			add(t, w, ball(0.1, v3{0, height, 0}, 1, ordinary))
		}
		run(w, 10)
		states := w.AppendStates(nil)
		for i, a := range states {
			for _, b := range states[:i] {
				if a.Position.Sub(b.Position).Len() < 0.195 || a.Position.Y() < 0.099 {
					t.Fatalf("balls at %v and %v", a.Position, b.Position)
				}
			}
		}
	}
}

// A round body rolls down with g sin θ / (1 + I / m r²), also on a slope that hardly moves it.
func TestRoundBodiesRollDownASlope(t *testing.T) {
	const g = 9.81
	for _, c := range []struct {
		shape   physics.Shape
		inertia float64
	}{
		{physics.Shape{Kind: physics.Sphere, Radius: 0.25}, 0.4},
		{physics.Shape{Kind: physics.Cylinder, Radius: 0.25, Height: 1}, 0.5},
		{physics.Shape{Kind: physics.Capsule, Radius: 0.25, Height: 1}, (0.5*0.5 + 0.4/3) / (0.5 + 1.0/3)}, // by their volumes
	} {
		for _, degrees := range []float64{0.5, 20} {
			w, turn := newWorld(t, flight.Model{Gravity: g}), mgl64.QuatRotate(mgl64.DegToRad(degrees), v3{0, 0, 1})
			slope := ground(stone)
			slope.Position, slope.Rotation = v3{}, turn
			add(t, w, slope)
			def := physics.BodyDef{Shape: c.shape, Position: turn.Rotate(v3{0, 0.75, 0}), Rotation: mgl64.QuatRotate(math.Pi/2, v3{1, 0, 0}), Mass: 3, Material: stone}
			body := add(t, w, def)
			run(w, 5)
			want := g * math.Sin(mgl64.DegToRad(degrees)) / (1 + c.inertia) * 25 / 2
			checkNear(t, "the share of its way that a "+c.shape.Kind.String()+" rolled", state(t, w, body).Position.Sub(def.Position).Len()/want, 1, 0.003)
		}
	}
}

func TestDeckOfCardsKeepsItsHeight(t *testing.T) {
	w := newWorld(t, vacuum)
	add(t, w, ground(ordinary))
	var top physics.Body
	for i := range 52 {
		top = add(t, w, box(v3{0.06, 0.001, 0.09}, v3{0, 0.0005 + 0.001*float64(i), 0}, 0.002, ordinary))
	}
	run(w, 3)
	checkNearPoint(t, "the top card", state(t, w, top).Position, v3{0, 0.0515, 0}, 0.03*0.052)
}

func TestDroppedRodStaysAboveTheGround(t *testing.T) {
	r := seeded(14)
	for _, shape := range []physics.Shape{{Size: v3{0.05, 3, 0.05}}, {Kind: physics.Capsule, Radius: 0.025, Height: 3}, {Kind: physics.Cylinder, Radius: 0.025, Height: 3}} {
		deepest := 0.0
		for range 40 {
			w := newWorld(t, vacuum)
			add(t, w, ground(ordinary))
			body := add(t, w, physics.BodyDef{Shape: shape, Position: v3{0, 10, 0}, Rotation: randomRotation(r), Mass: 1, Material: ordinary})
			for range 240 {
				w.Step()
				s := state(t, w, body)
				lo, _ := shape.Bounds(s.Rotation)
				deepest = max(deepest, -s.Position.Y()-lo.Y())
			}
		}
		checkNear(t, "the depth of the tip of a "+shape.Kind.String(), deepest, 0, 0.03)
	}
}

func TestCubeRestsUnderTheGreatestGravity(t *testing.T) {
	for _, height := range []float64{0.5, 3} {
		w := newWorld(t, flight.Model{Gravity: flight.MaxGravity})
		add(t, w, ground(ordinary))
		body := add(t, w, box(v3{1, 1, 1}, v3{0, height, 0}, 1, ordinary))
		run(w, 3)
		checkNear(t, "the height", state(t, w, body).Position.Y(), 0.5, 0.01)
	}
}

func TestBouncyShellsComeToRestUnderEulerInAWind(t *testing.T) {
	for _, wind := range []v3{{0.01, 0, 0}, {4, 0, -3}, {0, 2, 1}} {
		for _, rate := range []float64{20, 60} {
			w := newWorld(t, flight.Model{Gravity: gravity, Drag: 0.002, Wind: wind, Integrator: flight.Euler, TickRate: rate})
			bouncy := physics.Material{Restitution: 0.8, Friction: 0.5, RollingResistance: 0.08}
			add(t, w, ground(bouncy))
			def := shell(v3{0, 5, 0}, v3{3, 0, 0})
			def.Material = bouncy
			add(t, w, def)
			if run(w, 25); !w.AtRest() {
				t.Errorf("in a wind of %v at %g Hz it is %+v", wind, rate, w.AppendStates(nil))
			}
		}
	}
}

func TestEveryShapeComesToRestOnTheGround(t *testing.T) {
	r := seeded(15)
	for _, shape := range looseShapes {
		for range 12 {
			w := newWorld(t, vacuum)
			add(t, w, ground(ordinary))
			body := add(t, w, physics.BodyDef{Shape: shape, Position: v3{0, 4, 0}, Rotation: randomRotation(r), Spin: within(r, 3), Mass: 5, Material: ordinary})
			run(w, 25)
			s := state(t, w, body)
			lo, _ := shape.Bounds(s.Rotation)
			if checkNear(t, "the gap under a "+shape.Kind.String(), s.Position.Y()+lo.Y(), 0, 0.002); s.Awake {
				t.Errorf("a %v is still awake: %+v", shape.Kind, s)
			}
		}
	}
}
