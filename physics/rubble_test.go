package physics_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// A chip is the octahedron that depthIn knows, at this scale.
const chipScale = 0.25

var (
	chipCorners = []v3{{1.5, 0, 0}, {-1.5, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1.2}, {0, 0, -1.2}}
	chipShape   = func() physics.Shape {
		points := slices.Clone(chipCorners)
		for i := range points {
			points[i] = points[i].Mul(chipScale)
		}
		return valid(physics.NewHull(points))
	}()
)

// pit is a crater with a rough floor.
func pit(x, z float64) float64 { return min(0.1*(x*x+z*z), 3) + 0.08*math.Sin(3*x)*math.Sin(2*z) + 1 }

// pourRubble drops 300 chips around the origin, from a height.
func pourRubble(t *testing.T, w *physics.World, seed uint64, height float64) (chips []physics.Body) {
	r := seeded(seed)
	for i := range 300 {
		chips = append(chips, add(t, w, physics.BodyDef{
			Shape: chipShape, Mass: 5, Fragment: 0.2, Material: physics.Material{Friction: 0.9},
			Position: v3{float64(i%5) - 2, float64(i / 25), float64(i/5%5) - 2}.Mul(0.8).Add(v3{0, height, 0}),
			Rotation: randomRotation(r), Velocity: within(r, 1), Spin: within(r, 6),
		}))
	}
	return chips
}

func runToRest(t *testing.T, w *physics.World, seconds float64) {
	t.Helper()
	for end := w.Time() + seconds; !w.AtRest(); w.Step() {
		if w.Time() > end {
			t.Fatalf("%d bodies are awake after %g s", w.Stats().Awake, seconds)
		}
	}
}

// heapInAPit returns a heap at rest.
func heapInAPit(t *testing.T, seed uint64) (w *physics.World, ground physics.Shape, chips []physics.Body) {
	w, ground = newWorld(t, vacuum), terrainOf(24, 61, pit)
	add(t, w, physics.BodyDef{Shape: ground, Material: stone})
	chips = pourRubble(t, w, seed, 3)
	runToRest(t, w, 15)
	return w, ground, chips
}

// wakeAll changes gravity by too little to matter.
func wakeAll(t *testing.T, w *physics.World) {
	must(t, w.SetFlight(flight.Model{Gravity: gravity + 1e-9}))
}

// chipPoints returns a chip's corners, and points along its edges.
func chipPoints(s physics.BodyState) (points []v3) {
	for _, a := range chipCorners {
		for _, b := range chipCorners {
			for _, share := range []float64{0.25, 0.5} {
				points = append(points, s.Position.Add(s.Rotation.Rotate(a.Mul(share).Add(b.Mul(1-share)).Mul(chipScale))))
			}
		}
	}
	return points
}

func TestRubbleComesToRestOnTheGroundAndOnItself(t *testing.T) {
	for seed := range uint64(4) {
		w, ground, _ := heapInAPit(t, seed)
		bare := newWorld(t, vacuum)
		add(t, bare, physics.BodyDef{Shape: ground})
		before, sunk, overlap := w.AppendStates(nil), 0.0, 0.0
		for i, s := range before {
			points := chipPoints(s)
			for _, p := range points {
				hit, _ := bare.CastRay(v3{p.X(), 10, p.Z()}, v3{0, -1, 0}, 20)
				sunk = max(sunk, hit.Point.Y()-p.Y())
			}
			for j, other := range before {
				for k := 0; j != i && s.Position.Sub(other.Position).Len() < 0.75 && k < len(points); k++ {
					overlap = max(overlap, chipScale*depthIn(chipShape, other.Rotation.Inverse().Rotate(points[k].Sub(other.Position)).Mul(1/chipScale)))
				}
			}
		}
		checkNear(t, "the deepest point in the ground", sunk, 0, 0.03)
		checkNear(t, "the deepest point in another chip", overlap, 0, 0.01)

		// Nothing was left hanging: woken all at once, it stays as it lies.
		wakeAll(t, w)
		run(w, 0.5)
		moved := 0
		for i, s := range w.AppendStates(nil) {
			if s.Position.Sub(before[i].Position).Len() > 0.02 {
				moved++
			}
		}
		if moved > 3 {
			t.Errorf("seed %d: %d of %d chips moved when they were woken", seed, moved, len(before))
		}
	}
}

func TestRubbleComesToRestOnALooseSlab(t *testing.T) {
	for seed := range uint64(6) {
		w := newWorld(t, vacuum)
		add(t, w, ground(stone))
		add(t, w, box(v3{20, 2, 20}, v3{0, 1, 0}, 5000, stone))
		pourRubble(t, w, seed, 2.5)
		runToRest(t, w, 10)
	}
}

func TestOneChipThatSlidesLeavesMostOfItsHeapAsleep(t *testing.T) {
	w, _, chips := heapInAPit(t, 1)
	top := slices.MaxFunc(w.AppendStates(nil), func(a, b physics.BodyState) int { return int(math.Copysign(1, a.Position.Y()-b.Position.Y())) })
	must(t, w.SetVelocity(top.Body, v3{0.5, 0, 0}, v3{}))
	most := 0
	for range 30 {
		w.Step()
		most = max(most, w.Stats().Awake)
	}
	if most < 2 || most > len(chips)/4 {
		t.Errorf("%d of %d chips woke", most, len(chips))
	}
}

func TestRubbleFallsWhenWhatItLiesOnGoes(t *testing.T) {
	for name, takeAway := range map[string]func(*physics.World, physics.Body){
		"removed": (*physics.World).Remove,
		"moved":   func(w *physics.World, b physics.Body) { must(t, w.SetPose(b, v3{50, 1, 0}, mgl64.QuatIdent())) },
		"pulled":  func(w *physics.World, b physics.Body) { must(t, w.SetVelocity(b, v3{200, 0, 0}, v3{})) },
	} {
		w := newWorld(t, vacuum)
		add(t, w, box(v3{4000, 1, 4000}, v3{0, -0.5, 0}, 0, stone))
		slab := add(t, w, box(v3{20, 2, 20}, v3{0, 1, 0}, 5000, stone))
		chips := pourRubble(t, w, 2, 2.5)
		runToRest(t, w, 15)
		if takeAway(w, slab); w.AtRest() {
			t.Errorf("%s: the world is still at rest", name)
		}
		run(w, 2)
		for _, chip := range chips {
			if s := state(t, w, chip); s.Position.Y() > 2 && !s.Awake {
				t.Fatalf("%s: a chip hangs at %v", name, s.Position)
			}
		}
	}
}

func TestAHeavyBallPloughsThroughSleepingRubbleAsIfItWereAwake(t *testing.T) {
	w := newWorld(t, vacuum)
	add(t, w, ground(stone))
	pourRubble(t, w, 3, 0.5)
	runToRest(t, w, 15)
	var speeds [2]float64
	for i, world := range []*physics.World{w.Clone(), w} {
		if i == 1 {
			wakeAll(t, world)
		}
		def := ball(0.3, v3{-7, 0.4, 0}, 1000, stone)
		def.Velocity = v3{25, 0, 0}
		shot := add(t, world, def)
		run(world, 0.5)
		speeds[i] = state(t, world, shot).Velocity.X()
	}
	if speeds[1] > 22 || speeds[1] < 5 {
		t.Fatalf("the ball kept %g m/s of 25, so this is no test", speeds[1])
	}
	checkNear(t, "its speed beyond the sleeping heap", speeds[0], speeds[1], 2)
}

func TestASlowPloughShovesSleepingRubbleAlong(t *testing.T) {
	w := newWorld(t, vacuum)
	add(t, w, ground(stone))
	chips := pourRubble(t, w, 4, 0.5)
	runToRest(t, w, 15)
	nearest := math.Inf(1)
	for _, chip := range chips {
		if p := state(t, w, chip).Position; p.X() > -3 {
			nearest = min(nearest, p.X())
		} else {
			w.Remove(chip)
		}
	}
	// It is slower than the speed at which a body counts as still.
	plough := box(v3{0.2, 6, 40}, v3{nearest - 0.5, 3, 0}, 0, stone)
	plough.Path = physics.Path{Points: []v3{{5, 3, 0}}, Speed: 0.045}
	blade := add(t, w, plough)
	run(w, 30)
	front := state(t, w, blade).Position.X() + 0.1
	if front < nearest+0.9 {
		t.Fatalf("the plough only came to %g", front)
	}
	for _, s := range w.AppendStates(nil) {
		for i, points := 0, chipPoints(s); s.Body != blade && i < len(points); i++ {
			if points[i].X() < front-0.05 {
				t.Fatalf("a chip is %g m into the plough", front-points[i].X())
			}
		}
	}
}

func TestASlowMotorLiftsSleepingRubble(t *testing.T) {
	const speed = 0.005 // rad/s, at which nothing counts as moving
	w := newWorld(t, vacuum)
	add(t, w, ground(stone))
	lid := tie(t, w, hinge(add(t, w, box(v3{10, 0.2, 10}, v3{0, 0.1, 0}, 500, stone)), nobody, v3{-5, 0, 0}))
	pourRubble(t, w, 6, 0.7)
	runToRest(t, w, 15)
	must(t, w.SetMotor(lid, speed, 2*(500+300*5)*gravity*5)) // twice the moment of the weights
	run(w, 6)
	checkNear(t, "the lid's angle", jointState(t, w, lid).Angle, 6*speed, 0.003)
}

func TestThreadsAndClonesGiveRubbleTheSameBits(t *testing.T) {
	var worlds []*physics.World
	for _, threads := range []int{1, 3} {
		w := newThreadedWorld(t, vacuum, threads)
		add(t, w, physics.BodyDef{Shape: terrainOf(24, 61, pit), Material: stone})
		pourRubble(t, w, 5, 3)
		run(w, 3)
		worlds = append(worlds, w, w.Clone())
	}
	for _, w := range worlds {
		run(w, 2)
		w.Explode(v3{2, 2, 0}, 2, 100)
		if run(w, 1); w.Hash() != worlds[0].Hash() {
			t.Error("the worlds have parted")
		}
	}
}

func TestRubbleOfAnySizeAndSpeedStaysFinite(t *testing.T) {
	for seed := range uint64(150) {
		w, r := newWorld(t, vacuum), seeded(seed)
		scale := extreme(r, 0.01, 1e4)
		add(t, w, physics.BodyDef{Shape: randomGeometry(r, physics.Terrain, v3{8, 1, 8}.Mul(scale)), Rotation: mgl64.QuatRotate(r.NormFloat64()/2, randomDirection(r))})
		for range 30 {
			size := v3{extreme(r, 0.2, 5), extreme(r, 0.2, 5), extreme(r, 0.2, 5)}.Mul(scale)
			add(t, w, physics.BodyDef{
				Shape: randomGeometry(r, physics.Hull, size), Fragment: 1, Mass: extreme(r, physics.MinMass, physics.MaxMass), Material: ordinary,
				Position: within(r, 4*scale), Rotation: randomRotation(r),
				Velocity: randomDirection(r).Mul(extreme(r, 1e-3, 9e4)), Spin: randomDirection(r).Mul(extreme(r, 1e-3, 9e4)),
			})
		}
		run(w, 0.5)
		checkFinite(t, w.AppendStates(nil))
	}
}
