package physics_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/physics/internal/workload"
)

var soakTime = flag.Duration("soak", 0, "world time for TestSoak; try 10m")

func TestBadBodiesAreRefusedWithTheCause(t *testing.T) {
	nan := math.NaN()
	cases := map[string]func(*physics.BodyDef){
		"radius is 0":          func(d *physics.BodyDef) { d.Shape.Radius = 0 },
		"size y is NaN":        func(d *physics.BodyDef) { d.Shape = physics.Shape{Size: v3{1, nan, 1}} },
		"tube is 2":            func(d *physics.BodyDef) { d.Shape = physics.Shape{Kind: physics.Torus, Radius: 1, Tube: 2} },
		"unknown shape":        func(d *physics.BodyDef) { d.Shape.Kind = 99 },
		"position":             func(d *physics.BodyDef) { d.Position[1] = 2e6 },
		"rotation":             func(d *physics.BodyDef) { d.Rotation.W = nan },
		"speed is +Inf":        func(d *physics.BodyDef) { d.Velocity[0] = math.Inf(1) },
		"unstable":             func(d *physics.BodyDef) { d.Velocity[0] = 2e4 },
		"spin is NaN":          func(d *physics.BodyDef) { d.Spin[0] = nan },
		"mass is -1":           func(d *physics.BodyDef) { d.Mass = -1 },
		"restitution is 1.5":   func(d *physics.BodyDef) { d.Material.Restitution = 1.5 },
		"must be a sphere":     func(d *physics.BodyDef) { d.Mass = 0 },
		"only a shell":         func(d *physics.BodyDef) { d.Shell, d.StopAtContact = false, true },
		"torus cannot have":    func(d *physics.BodyDef) { d.Shell, d.Shape = false, allShapes[physics.Torus] },
		"cannot follow a path": func(d *physics.BodyDef) { d.Path.Points = []v3{{}} },
		"path speed":           func(d *physics.BodyDef) { d.Path.Speed = -1 },
	}
	w := newWorld(t, models["semi-implicit"])
	for want, spoil := range cases {
		def := shell(v3{}, v3{})
		spoil(&def)
		if _, err := w.Add(def); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q in it", err, want)
		}
	}
	if w.Stats().Bodies != 0 {
		t.Error("a refused body is in the world")
	}
	for _, def := range []physics.WorldDef{{Threads: -1}, {Flight: flight.Model{Gravity: nan}}} {
		if _, err := physics.NewWorld(def); err == nil {
			t.Errorf("%+v was accepted", def)
		}
	}
}

func TestOldHandlesNameNothing(t *testing.T) {
	w := newWorld(t, vacuum)
	old := add(t, w, shell(v3{}, v3{}))
	w.Remove(old)
	current := add(t, w, shell(v3{}, v3{}))
	w.Remove(old)
	for body, want := range map[physics.Body]bool{old: false, current: true, {}: false} {
		if _, ok := w.State(body); ok != want {
			t.Errorf("State(%v) is %v", body, ok)
		}
	}
}

func TestPathsGoBackAndForthOrAround(t *testing.T) {
	for loop, want := range map[bool][2]v3{false: {{3, 1.5, 0}, {0, -2, 0}}, true: {{1.5, 2, 0}, {-1.2, -1.6, 0}}} {
		w := newWorld(t, vacuum)
		def := box(v3{1, 1, 1}, v3{}, 0, stone)
		def.Path = physics.Path{Points: []v3{{3, 0, 0}, {3, 0, 0}, {3, 4, 0}}, Speed: 2, Loop: loop}
		body := add(t, w, def)
		position, velocity := w.PathState(body, 4.75+42) // 42 s is a whole number of either period
		checkNearPoint(t, "the position", position, want[0], 1e-12)
		checkNearPoint(t, "the velocity", velocity, want[1], 1e-12)
		run(w, 4.75)
		checkNearPoint(t, "the stepped position", state(t, w, body).Position, want[0], 1e-12)
	}
}

// The rays come between the additions, which would take minutes if each rebuilt the tree.
func TestFiftyThousandColliders(t *testing.T) {
	w := newWorld(t, vacuum)
	for i := range 50_000 {
		x, z := float64(i%250*4), float64(i/250*4)
		body := add(t, w, physics.BodyDef{Shape: allShapes[i%4], Position: v3{x, 0, z}})
		if hit, _ := w.CastRay(v3{x, 9, z}, v3{0, -1, 0}, 20); hit.Body != body {
			t.Fatalf("the ray at collider %d hit %+v", i, hit)
		}
	}
	add(t, w, shell(v3{400, 5.5 + shellRadius, 400}, v3{}))
	if contacts := run(w, 1.2); len(contacts) != 1 {
		t.Errorf("the contacts are %+v", contacts)
	}
}

func TestThreadsGiveTheSameBits(t *testing.T) {
	var want uint64
	for i, threads := range []int{1, 1, 2, 5} {
		w, r := newThreadedWorld(t, models["air"], threads), seeded(10)
		addGarden(t, w)
		for i := range 1100 {
			def := shell(v3{float64(i%33 - 16), between(r, 4, 6), float64(i/33 - 16)}, within(r, 6))
			if i%6 == 0 {
				def.Shape, def.Shell = physics.Shape{Kind: looseShapes[i/6%6].Kind, Size: v3{0.6, 0.4, 0.5}, Radius: 0.2, Height: 0.5}, false
			}
			if body := add(t, w, def); i%50 == 0 {
				tie(t, w, rope(body, nobody, def.Position, def.Position.Add(v3{0, 3, 0})))
			}
		}
		empty := w.Hash()
		run(w, 2)
		if i == 0 {
			want = w.Hash()
		}
		if w.Hash() != want || want == empty {
			t.Errorf("with %d threads the hash is %x, want %x", threads, w.Hash(), want)
		}
	}
}

func TestSteadyStepAllocatesNothing(t *testing.T) {
	for threads := 1; threads <= 2; threads++ {
		scene := build(t, workload.Rain(1000, 1), threads)
		addTower(t, scene.World, 5, 1, 0, true)
		addChain(t, scene.World, v3{1, 0, 0}, 1)
		add(t, scene.World, physics.BodyDef{Shape: allShapes[physics.Cylinder], Position: v3{3, 1, 3}, Sensor: true})
		add(t, scene.World, physics.BodyDef{Shape: allShapes[physics.Cone], Position: v3{-9, 1, 9}, Mass: 1, NeverSleep: true})
		run(scene.World, 4)
		if allocations := testing.AllocsPerRun(60, scene.Step); allocations > 0 {
			t.Errorf("with %d threads, %g allocations a step", threads, allocations)
		}
	}
}

// The peer prints these figures for the same rays.
func TestRaysAgreeWithBullet(t *testing.T) {
	rays, err := workload.NewRays(workload.Field(v3{}))
	if err != nil {
		t.Fatal(err)
	}
	hits, distance := rays.Cast()
	checkNear(t, "the number of hits", float64(hits), workload.RayCount, 0)
	checkNear(t, "the mean distance", distance, 53.097, 0.005)
}

func checkFinite(t *testing.T, states []physics.BodyState) {
	t.Helper()
	for _, s := range states {
		if size := s.Position.Len() + s.Velocity.Len() + s.Spin.Len(); !(size < 1e30) || !(math.Abs(s.Rotation.Len()-1) < 1e-9) {
			t.Fatalf("a body is %+v", s)
		}
	}
}

// extreme returns a value at either limit, or anywhere between on a logarithmic scale.
func extreme(r *rand.Rand, least, most float64) float64 {
	return max(least, min(most, least*math.Pow(most/least, between(r, -0.2, 1.2))))
}

func extremeBody(r *rand.Rand) physics.BodyDef {
	size := func() float64 { return extreme(r, physics.MinDimension, physics.MaxDimension) }
	vector := func(most float64) v3 {
		return randomDirection(r).Mul(0.99 * extreme(r, 1e-6, most) * float64(r.IntN(2)))
	}
	def := physics.BodyDef{
		Shape:    physics.Shape{Kind: physics.ShapeKind(r.IntN(int(physics.Terrain) + 1)), Size: v3{size(), size(), size()}, Radius: size(), Height: size()},
		Position: vector(physics.MaxCoordinate), ReportContacts: true,
		Material: physics.Material{Restitution: float64(r.IntN(3)) / 2, Friction: float64(r.IntN(3) * 5), RollingResistance: float64(r.IntN(2))},
	}
	def.Shape.Tube = min(size(), def.Shape.Radius)
	if def.Shape.Kind >= physics.Hull {
		def.Shape = randomGeometry(r, def.Shape.Kind, def.Shape.Size)
	}
	if def.Shape.Kind == physics.Capsule {
		def.Shape.Radius = min(def.Shape.Radius, physics.MaxDimension/2)
		def.Shape.Height = max(def.Shape.Height, 2*def.Shape.Radius)
	}
	if r.IntN(2) == 0 {
		def.Rotation = randomRotation(r)
	}
	switch r.IntN(4) {
	case 0:
		def.Path = physics.Path{Points: []v3{def.Position.Add(vector(1e3)), vector(1e3)}, Speed: extreme(r, 1e-12, physics.MaxSpeed)}
		def.Spin, def.Sensor = vector(physics.MaxSpin), r.IntN(4) == 0
	case 1, 2:
		if def.Shape.Kind == physics.Torus || def.Shape.Kind == physics.Terrain {
			def.Shape = physics.Shape{Kind: physics.Sphere, Radius: size()}
		}
		def.Mass = extreme(r, physics.MinMass, physics.MaxMass)
		def.Shell = def.Shape.Kind == physics.Sphere && r.IntN(4) > 0
		def.Velocity, def.Spin = vector(physics.MaxSpeed), vector(physics.MaxSpin)
	}
	return def
}

func extremeJoint(r *rand.Rand, a, b physics.Body) physics.JointDef {
	force := func() float64 { return extreme(r, 1e-6, 1e12) }
	point := func() v3 { return randomDirection(r).Mul(extreme(r, 1e-3, 1e5)) }
	return physics.JointDef{
		Kind: physics.JointKind(r.IntN(int(physics.Slider) + 1)), A: a, B: b, PointA: point(), PointB: point(), Axis: point(),
		Limited: r.IntN(2) == 0, MinAngle: -extreme(r, 1e-9, math.Pi), MaxAngle: extreme(r, 1e-9, math.Pi),
		MotorSpeed: between(r, -100, 100), MotorTorque: force(), Length: extreme(r, 1e-3, 1e5),
		Stiffness: force(), Damping: force(), BreakForce: force() * float64(r.IntN(2)), BreakTorque: force() * float64(r.IntN(2)),
		MotorForce: force(), MinTravel: -extreme(r, 1e-9, 1e5), MaxTravel: extreme(r, 1e-9, 1e5),
	}
}

func TestBodiesAtTheLimitsStayFinite(t *testing.T) {
	worlds := []flight.Model{{}, vacuum, models["euler"], {Gravity: flight.MaxGravity, Drag: flight.MaxDrag, Wind: v3{flight.MaxWind, 0, 0}}}
	for seed := range uint64(120 + soakTime.Seconds()) {
		w, r := newWorld(t, worlds[seed%4]), seeded(seed)
		bodies := []physics.Body{nobody}
		for range 16 {
			def := extremeBody(r)
			body := add(t, w, def)
			if def.Mass > 0 && seed%8 >= 4 {
				tie(t, w, extremeJoint(r, body, bodies[r.IntN(len(bodies))]))
			}
			bodies = append(bodies, body)
		}
		for range 20 {
			w.Step()
			checkFinite(t, w.AppendStates(nil))
		}
		w.Explode(v3{}, 1e300, 1e300)
		run(w, 0.1)
		checkFinite(t, w.AppendStates(nil))
		predict(t, w, shell(v3{}, within(r, 50)), 1000, 2)
	}
}

func TestBodiesAddedInOnePlaceComeApart(t *testing.T) {
	w := newWorld(t, vacuum)
	add(t, w, ground(ordinary))
	for range 40 {
		add(t, w, shell(v3{0, 1, 0}, v3{}))
	}
	add(t, w, box(v3{1, 1, 1}, v3{5, 0.3, 0}, 1, stone))
	add(t, w, box(v3{1, 1, 1}, v3{5, 0.3, 0}, 1, stone))
	run(w, 6)
	states := w.AppendStates(nil)
	for i, a := range states {
		for _, b := range states[:i] {
			if apart := a.Position.Sub(b.Position).Len(); apart < 1.9*shellRadius || a.Position.Y() < 0 {
				t.Fatalf("bodies at %v and %v", a.Position, b.Position)
			}
		}
	}
}

// randomBody is a shell, or a loose body of any shape, that is thrown from above the origin.
func randomBody(r *rand.Rand) physics.BodyDef {
	def := shell(v3{0, 12, 0}.Add(within(r, 5)), randomDirection(r).Mul(extreme(r, 1, 300)))
	def.Mass, def.Spin = between(r, 1, 50), within(r, 10)
	if r.IntN(3) > 0 {
		def.Shell, def.Rotation, def.Held = false, randomRotation(r), r.IntN(20) == 0
		def.Shape = looseShapes[r.IntN(len(looseShapes))]
		def.Shape.Size, def.Shape.Radius = v3{0.8, 0.8, 0.8}.Add(within(r, 0.7)), between(r, 0.1, 0.5)
		def.Shape.Height = def.Shape.Radius * between(r, 2, 6)
		if def.Shape.Kind == physics.Hull && def.Mass < 25 {
			def.Fragment = 0.5
		}
	}
	return def
}

// TestSoak keeps 200 bodies of every shape, some on joints, under fire on thin ground.
// By default it runs for half a minute of world time.
func TestSoak(t *testing.T) {
	steps := max(1800, int(soakTime.Seconds()/physics.StepTime))
	w, r := newThreadedWorld(t, models["air"], 2), seeded(11)
	add(t, w, box(v3{2e4, 0.02, 2e4}, v3{0, -0.01, 0}, 0, ordinary))
	for i, shape := range allShapes {
		add(t, w, physics.BodyDef{Shape: shape, Position: v3{float64(4*i - 12), 0.3, 4}, Rotation: randomRotation(r), Material: ordinary})
		add(t, w, physics.BodyDef{Shape: shape, Position: v3{float64(4*i - 12), 5, 0}, Spin: within(r, 2), Sensor: i%2 == 0})
	}
	sweeper := box(v3{1, 2, 6}, v3{-9, 1, -3}, 0, stone)
	sweeper.Path = physics.Path{Points: []v3{{9, 1, -3}}, Speed: 4}
	add(t, w, sweeper)

	var bodies [200]physics.Body
	var joints [len(bodies)]physics.Joint
	var states []physics.BodyState
	var arms [len(bodies) + 1]v3 // by Tag
	var early int64
	for step := range steps {
		if step%2 == 0 {
			i, def := step/2%len(bodies), randomBody(r)
			if def.Tag, arms[i+1] = i+1, (v3{}); def.Shape.Kind == physics.Wedge {
				arms[i+1] = v3{0, -def.Shape.Size.Y() / 6, -def.Shape.Size.Z() / 6}
			} else if def.Shape.Kind == physics.Cone {
				arms[i+1] = v3{0, -def.Shape.Height / 4, 0}
			}
			w.Remove(bodies[i])
			w.RemoveJoint(joints[i])
			bodies[i] = add(t, w, def)
			if i%4 == 1 {
				// It is tied to a twin beside it, which takes the place of the body before.
				w.Remove(bodies[i-1])
				def.Position[0], def.Tag, arms[i] = def.Position[0]+2, i, arms[i+1]
				bodies[i-1] = add(t, w, def)
				joints[i] = tie(t, w, physics.JointDef{
					Kind: physics.JointKind(r.IntN(int(physics.Slider) + 1)), A: bodies[i-1], B: bodies[i], PointA: def.Position.Sub(v3{1, 0, 0}), PointB: def.Position.Sub(v3{2, 0, 0}),
					Axis: randomDirection(r), MotorSpeed: 3, MotorTorque: float64(r.IntN(2) * 50), Stiffness: 500, BreakForce: extreme(r, 1e3, 1e6) * float64(r.IntN(2)),
				})
			}
		}
		if step%120 == 0 {
			w.Explode(v3{between(r, -8, 8), 0.1, between(r, -8, 8)}, 5, 400)
			w.Release()
		}
		w.Step()
		states = w.AppendStates(states[:0])
		checkFinite(t, states)
		for _, s := range states {
			// The centre of a wedge is on its surface, so this goes by the centre of mass.
			if centre := s.Position.Add(s.Rotation.Rotate(arms[s.Tag])); centre.Y() < 0 && s.Position.Len() < 1e4 {
				t.Fatalf("after %d steps a body is under the ground: %+v", step, s)
			}
		}
		if step == steps/3 {
			early = workload.LiveBytes()
		}
	}
	if late := workload.LiveBytes(); late > early+256<<10 {
		t.Errorf("the heap grew from %d to %d bytes", early, late)
	}
	runtime.KeepAlive(w)
}
