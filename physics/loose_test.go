package physics_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// totals is what a closed system conserves.
type totals struct {
	energy                    float64
	momentum, angularMomentum v3
}

// sum works from the definitions, which each body's Tag indexes, with the textbook moments of inertia.
func sum(w *physics.World, defs []physics.BodyDef, g float64) (t totals) {
	for _, s := range w.AppendStates(nil) {
		def := defs[s.Tag]
		size, m := def.Shape.Size, def.Mass
		inertia := v3{size[1]*size[1] + size[2]*size[2], size[0]*size[0] + size[2]*size[2], size[0]*size[0] + size[1]*size[1]}.Mul(m / 12)
		if def.Shape.Kind == physics.Sphere {
			inertia = v3{1, 1, 1}.Mul(0.4 * m * def.Shape.Radius * def.Shape.Radius)
		}
		spin := s.Rotation.Inverse().Rotate(s.Spin)
		own := s.Rotation.Rotate(v3{inertia[0] * spin[0], inertia[1] * spin[1], inertia[2] * spin[2]})
		t.energy += m*s.Velocity.Dot(s.Velocity)/2 + own.Dot(s.Spin)/2 + m*g*s.Position.Y()
		t.momentum = t.momentum.Add(s.Velocity.Mul(m))
		t.angularMomentum = t.angularMomentum.Add(own).Add(s.Position.Cross(s.Velocity.Mul(m)))
	}
	return t
}

// addSwarm adds 27 boxes, spheres and shells that head for a point.
func addSwarm(t *testing.T, w *physics.World, seed uint64, centre v3, material physics.Material) (defs []physics.BodyDef) {
	r := seeded(seed)
	for i := range 27 {
		offset := v3{float64(i%3 - 1), float64(i/3%3 - 1), float64(i/9 - 1)}.Mul(2)
		def := box(v3{0.7, 0.7, 0.7}.Add(within(r, 0.4)), centre.Add(offset), between(r, 1, 10), material)
		if r.IntN(2) == 0 {
			def.Shape, def.Shell = physics.Shape{Kind: physics.Sphere, Radius: between(r, 0.2, 0.6)}, r.IntN(3) > 0
		}
		def.Rotation, def.Velocity, def.Spin, def.Tag = randomRotation(r), within(r, 1).Sub(offset.Mul(2)), within(r, 3), i
		add(t, w, def)
		defs = append(defs, def)
	}
	return defs
}

func TestCollisionsConserveMomentumAndGainNoEnergy(t *testing.T) {
	for seed := range uint64(24) {
		w := newWorld(t, flight.Model{})
		defs := addSwarm(t, w, seed, v3{}, physics.Material{Restitution: float64(seed%3) / 2, Friction: float64(seed % 2), RollingResistance: 0.05})
		start := sum(w, defs, 0)
		last := start
		for range 120 {
			w.Step()
			now := sum(w, defs, 0)
			if now.energy > last.energy*(1+1e-9) {
				t.Fatalf("seed %d: the energy rose from %g to %g J", seed, last.energy, now.energy)
			}
			last = now
		}
		checkNearPoint(t, "the momentum", last.momentum, start.momentum, 1e-9)
		// A struck body leaves up to a step early. Mass × speed × distance adds up to some 2,500 kg·m²/s.
		checkNearPoint(t, "the angular momentum", last.angularMomentum, start.angularMomentum, 20)
		if seed%3 < 2 && last.energy > 0.8*start.energy {
			t.Errorf("seed %d: the bodies hardly met", seed)
		}
	}
}

func TestFallingHeapGainsNoEnergy(t *testing.T) {
	for seed := range uint64(9) {
		w := newWorld(t, vacuum)
		material := physics.Material{Restitution: float64(seed%3) / 2, Friction: float64(seed/3) / 2}
		add(t, w, ground(material))
		defs := addSwarm(t, w, seed, v3{0, 4, 0}, material)
		least := sum(w, defs, gravity).energy
		slack := least / 1000 // for lifting bodies out of overlaps
		for range 400 {
			w.Step()
			now := sum(w, defs, gravity).energy
			if now > least+slack {
				t.Fatalf("seed %d: the energy rose from %g to %g J", seed, least, now)
			}
			least = min(least, now)
		}
	}
}

func TestTumblingBoxKeepsItsAngularMomentum(t *testing.T) {
	w := newWorld(t, flight.Model{})
	def := box(v3{1, 2, 3}, v3{}, 1, stone)
	def.Spin = v3{0.01, 5, 0.01} // about the middle axis, which is unstable
	body, defs := add(t, w, def), []physics.BodyDef{def}
	start, flipped := sum(w, defs, 0), false
	for range 600 {
		w.Step()
		flipped = flipped || state(t, w, body).Rotation.Rotate(v3{0, 1, 0}).Y() < -0.9
	}
	checkNearPoint(t, "the angular momentum", sum(w, defs, 0).angularMomentum, start.angularMomentum, 0.005)
	if !flipped {
		t.Error("it never turned over")
	}
}

func TestBlockOnASlopeHoldsOrSlides(t *testing.T) {
	for _, friction := range []float64{0, 0.2, 0.5, 0.9} {
		for _, excess := range []float64{-0.02, 0.02, 0.2} {
			angle, material := max(0, math.Atan(friction)+excess), physics.Material{Friction: friction}
			w, turn := newWorld(t, vacuum), mgl64.QuatRotate(angle, v3{1, 0, 2}.Normalize())
			slope, block := box(v3{100, 1, 100}, v3{}, 0, material), box(v3{1, 0.4, 1}, turn.Rotate(v3{0, 0.7, 0}), 3, material)
			slope.Rotation, block.Rotation, block.NeverSleep = turn, turn, true
			add(t, w, slope)
			body := add(t, w, block)
			run(w, 3)
			want := max(0, gravity*(math.Sin(angle)-friction*math.Cos(angle))) * 9 / 2
			checkNear(t, "the distance slid", state(t, w, body).Position.Sub(block.Position).Len(), want, 0.002+want/50)
		}
	}
}

func TestBoxBouncesAsItsRestitutionSays(t *testing.T) {
	w, rubber := newWorld(t, vacuum), physics.Material{Restitution: 0.6, Friction: 0.5}
	add(t, w, ground(rubber))
	def := box(v3{1, 1, 1}, v3{0, 5.5, 0}, 1, rubber)
	def.ReportContacts = true
	body := add(t, w, def)
	contacts := run(w, 1.6)
	checkNearPoint(t, "the top of the bounce", state(t, w, body).Position, v3{0, 0.5 + 5*0.6*0.6, 0}, 0.07)
	if len(contacts) != 1 {
		t.Fatalf("%d contacts", len(contacts))
	}
	checkNear(t, "the speed of the impact", contacts[0].Speed, 10, 0.2)
	checkNear(t, "the height of the impact", contacts[0].Point.Y(), 0, 1e-9)
}

func addTower(t *testing.T, w *physics.World, height int, edge, jitter float64, neverSleep bool) (blocks []physics.Body) {
	r := seeded(5)
	for level := range height {
		def := box(v3{edge, edge, edge}, v3{between(r, -jitter, jitter), 0.5 + float64(level), between(r, -jitter, jitter)}.Mul(edge), 1, stone)
		def.Rotation, def.NeverSleep = mgl64.QuatRotate(between(r, -jitter, jitter), v3{0, 1, 0}), neverSleep
		blocks = append(blocks, add(t, w, def))
	}
	return blocks
}

func TestTowerOfTwentyStandsAwakeForAMinute(t *testing.T) {
	for _, c := range []struct{ edge, jitter float64 }{{0.5, 0}, {1, 0.05}} {
		w := newWorld(t, vacuum)
		add(t, w, ground(stone))
		top := addTower(t, w, 20, c.edge, c.jitter, true)[19]
		start := state(t, w, top).Position
		run(w, 60)
		checkNearPoint(t, "the top block", state(t, w, top).Position, start, 0.02)
	}
}

func TestTowerOfFortyStands(t *testing.T) {
	w := newWorld(t, vacuum)
	add(t, w, ground(stone))
	top := addTower(t, w, 40, 0.5, 0.01, true)[39]
	start := state(t, w, top).Position
	run(w, 15)
	checkNearPoint(t, "the top block", state(t, w, top).Position, start, 0.02)
}

func TestBoxesRestOnEveryShape(t *testing.T) {
	lying := mgl64.QuatRotate(math.Pi/2, v3{1, 0, 0})
	cylinder := physics.Shape{Kind: physics.Cylinder, Radius: 1, Height: 2}
	cone := physics.Shape{Kind: physics.Cone, Radius: 1, Height: 2}
	sphere := physics.Shape{Kind: physics.Sphere, Radius: 1}
	tripod := func(s physics.Shape) []physics.BodyDef {
		return []physics.BodyDef{{Shape: s, Position: v3{2, 0, 0}}, {Shape: s, Position: v3{-1, 0, 2}}, {Shape: s, Position: v3{-1, 0, -2}}}
	}
	cases := map[string]struct {
		supports []physics.BodyDef // all with their tops at y = 1
		width    float64
	}{
		"on a drum":          {[]physics.BodyDef{{Shape: cylinder}}, 0.5},
		"across a drum":      {[]physics.BodyDef{{Shape: cylinder}}, 1.7},
		"over a drum":        {[]physics.BodyDef{{Shape: cylinder}}, 5},
		"at a wide drum rim": {[]physics.BodyDef{{Shape: physics.Shape{Kind: physics.Cylinder, Radius: 50, Height: 2}, Position: v3{35.2, 0, 35.2}}}, 1},
		"on a cone's base":   {[]physics.BodyDef{{Shape: cone, Rotation: lying.Mul(lying)}}, 1.7},
		"on two logs":        {[]physics.BodyDef{{Shape: cylinder, Rotation: lying, Position: v3{-1.5, 0, 0}}, {Shape: cylinder, Rotation: lying, Position: v3{1.5, 0, 0}}}, 5},
		"on three tips":      {tripod(cone), 7},
		"on three balls":     {tripod(sphere), 7},
		"over a ring":        {[]physics.BodyDef{{Shape: physics.Shape{Kind: physics.Torus, Radius: 1.5, Tube: 1}}}, 5},
		"across a ring":      {[]physics.BodyDef{{Shape: physics.Shape{Kind: physics.Torus, Radius: 1.5, Tube: 1}}}, 2.6},
	}
	for name, c := range cases {
		w := newWorld(t, vacuum)
		for _, support := range c.supports {
			support.Material = stone
			add(t, w, support)
		}
		def := box(v3{c.width, 0.4, c.width}, v3{0.02, 1.5, 0.03}, 10, stone)
		def.Rotation = mgl64.QuatRotate(0.3, v3{0.02, 1, 0.03}.Normalize())
		body := add(t, w, def)
		run(w, 3)
		got := state(t, w, body)
		checkNear(t, name+": the height", got.Position.Y(), 1.2, 0.002)
		checkNearPoint(t, name+": the place", got.Position, v3{0.02, 1.2, 0.03}, 0.03)
		if got.Awake {
			t.Errorf("%s: it is still awake", name)
		}
	}
}

// No point of a grid over the box may be deep in the collider, by the distances of shape_test.go.
func TestTumblingBoxesStayOutOfEveryShape(t *testing.T) {
	r := seeded(6)
	deep := 0
	for _, shape := range allShapes {
		for range 60 {
			w, turn, worst := newWorld(t, vacuum), randomRotation(r), 0.0
			add(t, w, physics.BodyDef{Shape: shape, Rotation: turn, Material: stone})
			def := box(v3{1, 1, 1}.Add(within(r, 0.7)), v3{0, 4, 0}.Add(within(r, 0.7)), 1, stone)
			def.Rotation = randomRotation(r)
			body := add(t, w, def)
			for range 120 {
				w.Step()
				s := state(t, w, body)
				for i := range 125 {
					size := def.Shape.Size
					point := v3{size[0] * float64(i%5-2), size[1] * float64(i/5%5-2), size[2] * float64(i/25-2)}.Mul(0.25)
					worst = max(worst, depthIn(shape, turn.Inverse().Rotate(s.Position.Add(s.Rotation.Rotate(point)))))
				}
			}
			checkNear(t, "the deepest overlap with a "+shape.Kind.String(), worst, 0, 0.15) // a step of its fall
			if worst > 0.05 {
				deep++
			}
		}
	}
	if deep > 60*len(allShapes)/50 {
		t.Errorf("%d boxes sank in by over 5 cm", deep)
	}
}

func TestHeavyFastShellNeverPassesThroughAThinLooseBox(t *testing.T) {
	r, checks := seeded(8), 0
	for i := range 3000 {
		w := newWorld(t, flight.Model{})
		plateDef := box(v3{0.02, 3, 3}, v3{}, between(r, 0.5, 20), ordinary)
		plateDef.Material.Restitution = float64(i%2) / 2
		plate := add(t, w, plateDef)
		var behind physics.Body
		switch i % 3 {
		case 1:
			behind = add(t, w, box(v3{0.02, 50, 50}, v3{between(r, 0.02, 3), 0, 0}, 0, ordinary))
		case 2:
			behind = add(t, w, box(v3{0.02, 3, 3}, v3{between(r, 0.02, 3), 0, 0}, 5, ordinary))
		}
		def := shell(v3{-between(r, 1, 30), 0, 0}, v3{between(r, 50, 2000), 0, 0})
		def.Mass, def.Material = between(r, 50, 1000), plateDef.Material
		body := add(t, w, def)
		for step := range 50 {
			w.Step()
			s := state(t, w, body).Position
			for _, other := range []physics.Body{plate, behind} {
				// Once a plate has turned edge on, the shell can pass beside it.
				p, ok := w.State(other)
				if !ok || p.Spin.Len() > 1 || math.Abs(p.Rotation.W) < 0.99 {
					continue
				}
				if checks++; s.X() > p.Position.X() {
					t.Fatalf("shot %d, step %d: the shell is at %v, beyond %+v", i, step, s, p)
				}
			}
			if i%3 == 1 && state(t, w, plate).Position.X() > state(t, w, behind).Position.X() {
				t.Fatalf("shot %d, step %d: the plate went through the wall", i, step)
			}
		}
	}
	if checks < 200_000 {
		t.Errorf("the plates turned so soon that only %d of 250,000 states were checked", checks)
	}
}

func TestCastleStandsSleepsAndTopples(t *testing.T) {
	w := newWorld(t, vacuum)
	add(t, w, ground(stone))
	addCastle(t, w, physics.Material{Friction: 0.6, Restitution: 0.2})
	built := w.AppendStates(nil)
	moved := func(by float64) (count int) {
		for i, now := range w.AppendStates(nil)[:len(built)] {
			if now.Position.Sub(built[i].Position).Len() > by {
				count++
			}
		}
		return count
	}
	if run(w, 1.5); w.Stats().Awake > 0 || moved(0.003) > 0 {
		t.Fatalf("untouched, %d blocks are awake and %d have moved", w.Stats().Awake, moved(0.003))
	}
	var shells []physics.Body
	for i := range 4 {
		def := shell(v3{-20, 4, float64(3*i - 5)}, v3{35, 0, 0})
		def.Mass = 50
		shells = append(shells, add(t, w, def))
	}
	run(w, 2)
	for _, body := range shells {
		w.Remove(body)
	}
	if run(w, 13); w.Stats().Awake > 0 || moved(0.5) < 20 {
		t.Errorf("after the salvo, %d blocks are awake and %d are down", w.Stats().Awake, moved(0.5))
	}
}

func TestIslandsWakeAloneAndWhenTheirSupportGoes(t *testing.T) {
	for _, supportMass := range []float64{0, 5} {
		w := newWorld(t, vacuum)
		add(t, w, ground(stone))
		support := add(t, w, box(v3{1, 1, 1}, v3{5, 0.5, 0}, supportMass, stone))
		block := add(t, w, box(v3{0.5, 0.5, 0.5}, v3{5.2, 1.25, 0}, 1, stone))
		ball := add(t, w, shell(v3{4.7, 1 + shellRadius, 0}, v3{}))
		addTower(t, w, 3, 1, 0, false)
		if run(w, 2); w.Stats().Awake > 0 {
			t.Fatalf("%d bodies are awake", w.Stats().Awake)
		}
		w.Remove(support)
		if w.Step(); w.Stats().Awake != 2 {
			t.Errorf("%d bodies woke, want 2", w.Stats().Awake)
		}
		run(w, 3)
		checkNear(t, "the block's height", state(t, w, block).Position.Y(), 0.25, 0.001)
		checkNear(t, "the shell's height", state(t, w, ball).Position.Y(), shellRadius, 0.001)
	}
}

func TestMovingCollidersCarryAndPush(t *testing.T) {
	w := newWorld(t, vacuum)
	add(t, w, ground(stone))
	lift := box(v3{4, 0.2, 4}, v3{0, 1, 0}, 0, stone)
	lift.Path = physics.Path{Points: []v3{{8, 7, 0}}, Speed: 0.5}
	add(t, w, lift)
	rider := add(t, w, box(v3{1, 1, 1}, v3{0, 1.6, 0}, 1, stone))
	plough := box(v3{1, 2, 4}, v3{0, 1, 10}, 0, stone)
	plough.Path = physics.Path{Points: []v3{{50, 1, 10}}, Speed: 1}
	add(t, w, plough)
	block := add(t, w, box(v3{1, 1, 1}, v3{4, 0.5, 11}, 1, stone))
	ball := add(t, w, shell(v3{4, shellRadius, 9}, v3{}))
	run(w, 10)
	checkNearPoint(t, "the rider", state(t, w, rider).Position, v3{4, 4.6, 0}, 0.03)
	checkNearPoint(t, "the pushed block", state(t, w, block).Position, v3{11, 0.5, 11}, 0.05)
	checkNearPoint(t, "the pushed shell", state(t, w, ball).Position, v3{10.5 + shellRadius, shellRadius, 9}, 0.2)
}

func TestExplosionPushesWhatIsNear(t *testing.T) {
	w := newWorld(t, flight.Model{})
	block := add(t, w, box(v3{1, 1, 1}, v3{1.5, 0, 0}, 2, stone))
	ball := add(t, w, shell(v3{0, -2 - shellRadius, 0}, v3{}))
	far := add(t, w, box(v3{1, 1, 1}, v3{0, 0, 4.6}, 2, stone))
	run(w, 1)
	w.Explode(v3{}, math.NaN(), 1)
	w.Explode(v3{}, 4, 100)
	run(w, 1)
	checkNearPoint(t, "the block", state(t, w, block).Position, v3{1.5 + 75.0/2, 0, 0}, 1e-9)
	checkNearPoint(t, "the shell", state(t, w, ball).Position, v3{0, -2 - shellRadius - 50.0/5, 0}, 1e-9)
	if state(t, w, far).Awake {
		t.Error("a block out of reach woke")
	}
}

// Shells that lie close without touching sleep at different moments, and must not keep waking each other.
func TestACarpetOfShellsFallsAsleepAlikeOnAnyThreads(t *testing.T) {
	hashes := map[uint64]bool{}
	for _, threads := range []int{1, 2, 7} {
		w, r := newThreadedWorld(t, vacuum, threads), seeded(7)
		dull := physics.Material{Friction: 0.5, Restitution: 0.2, RollingResistance: 0.08}
		add(t, w, ground(dull))
		for i := range 1600 {
			def := shell(v3{float64(i%40) * 0.235, 0.5, float64(i/40) * 0.235}.Add(within(r, 0.015)), within(r, 1))
			def.Shape.Radius, def.Material = 0.1, dull
			add(t, w, def)
		}
		var history uint64
		for range 600 {
			w.Step()
			history = 31*history + w.Hash() + uint64(w.Stats().Awake)
		}
		if hashes[history] = true; w.Stats().Awake > 0 || len(hashes) > 1 {
			t.Errorf("with %d threads, %d shells are awake and the hashes are %v", threads, w.Stats().Awake, hashes)
		}
	}
}
