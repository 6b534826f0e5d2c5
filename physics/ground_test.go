package physics_test

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

func hills(x, z float64) float64 {
	return 6 + 3*math.Sin(x/5)*math.Cos(z/7) + 1.5*math.Sin(x/2+z/3)
}

// modelOf has the triangles of a terrain's top, with no vertex shared and every third one turned over.
func modelOf(terrain physics.Shape) physics.Shape {
	var vertices []v3
	var triangles [][3]int32
	columns, rows := terrain.Grid()
	for cell := range (columns - 1) * (rows - 1) {
		for half := range 2 {
			at := int32(len(vertices))
			for _, corner := range [][2]int{{0, 0}, {half, 1 - half}, {1, 1}} {
				c, r := cell%(columns-1)+corner[0], cell/(columns-1)+corner[1]
				p := v3{float64(c)/float64(columns-1) - 0.5, float64(terrain.Level(c, r)), float64(r)/float64(rows-1) - 0.5}
				vertices = append(vertices, mgl64.Diag3(terrain.Size).Mul3x1(p))
			}
			if triangles = append(triangles, [3]int32{at, at + 1, at + 2}); cell%3 == 0 {
				triangles[len(triangles)-1] = [3]int32{at + 2, at + 1, at}
			}
		}
	}
	return valid(physics.NewModel(vertices, triangles))
}

// The second method is the same body on one slab, which the tests of mechanics hold to their formulas.
func TestSeamsAreAsOneSlab(t *testing.T) {
	floor := physics.Material{Friction: 0.3, Restitution: 0.3, RollingResistance: 0.02}
	for _, gradient := range []float64{0, 0.25} {
		terrain := terrainOf(64, 129, func(x, _ float64) float64 { return 16 - gradient*x })
		tilt := mgl64.QuatRotate(-math.Atan(gradient), v3{0, 0, 1})
		place := func(p v3) v3 { return v3{0, 16, 0}.Add(tilt.Rotate(p)) }
		slab := box(v3{64, 1, 64}, place(v3{0, -0.5, 0}), 0, floor)
		slab.Rotation = tilt
		floors := []physics.BodyDef{slab, {Shape: terrain, Material: floor}, {Shape: modelOf(terrain), Material: floor}}
		for name, c := range map[string]struct {
			shape  physics.Shape
			height float64
			turn   mgl64.Quat
		}{
			"ball":   {physics.Shape{Kind: physics.Sphere, Radius: 0.2}, 0.2, mgl64.QuatIdent()},
			"crate":  {physics.Shape{Kind: physics.Box, Size: v3{1.2, 0.6, 0.9}}, 0.3, mgl64.QuatRotate(0.4, v3{0, 1, 0})},
			"pebble": {physics.Shape{Kind: physics.Box, Size: v3{0.2, 0.1, 0.2}}, 0.05, mgl64.QuatIdent()},
			"drum":   {physics.Shape{Kind: physics.Cylinder, Radius: 0.6, Height: 0.4}, 0.2, mgl64.QuatIdent()},
			"log":    {physics.Shape{Kind: physics.Capsule, Radius: 0.2, Height: 2}, 0.2, mgl64.QuatRotate(math.Pi/2, v3{1, 0, 0})},
			"rock":   {valid(physics.NewHull([]v3{{-1, 0, -0.5}, {1, 0, -0.6}, {0.2, 0, 0.9}, {0, 0.4, 0}, {0.3, 0.3, 0}})), 0, mgl64.QuatIdent()},
			"table":  {modelOfBoxes(1, [2]v3{{-1, 0.2, -1}, {1, 0.3, 1}}, [2]v3{{-1, 0, -1}, {-0.7, 0.2, 1}}, [2]v3{{0.7, 0, -1}, {1, 0.2, 1}}), 0, mgl64.QuatIdent()},
		} {
			for _, velocity := range []v3{{8, 0, 0}, {6, 0, 6}, {1, 0, -0.3}} {
				var ends []v3
				for i, def := range floors {
					w := newWorld(t, vacuum)
					add(t, w, def)
					body := add(t, w, physics.BodyDef{
						Shape: c.shape, Position: place(v3{-20, c.height, -10}), Rotation: tilt.Mul(c.turn), Velocity: tilt.Rotate(velocity), Mass: 10, Material: floor,
					})
					what, hop := fmt.Sprintf("a %s at %v on floor %d with a gradient of %g", name, velocity, i, gradient), 0.0
					for range 180 {
						w.Step()
						hop = max(hop, math.Abs(state(t, w, body).Velocity.Dot(tilt.Rotate(v3{0, 1, 0}))))
					}
					ends = append(ends, state(t, w, body).Position)
					checkNear(t, what+": the fastest hop", hop, 0, 0.03)
					checkNearPoint(t, what, ends[i], ends[0], 0.005+0.005*ends[0].Sub(place(v3{-20, 0, -10})).Len())
				}
			}
		}
	}
}

func TestRaysAndShellsMeetHillsWhereTheirHeightsSay(t *testing.T) {
	terrain, r := terrainOf(64, 100, hills), seeded(3)
	for _, shape := range []physics.Shape{terrain, modelOf(terrain)} {
		for name, model := range models {
			w := newWorld(t, model)
			add(t, w, physics.BodyDef{Shape: shape, Material: ordinary})
			for range 60 {
				from, velocity := v3{0, 20, 0}.Add(within(r, 8)), v3{0, -8, 0}.Add(within(r, 4)).Mul(math.Pow(30, r.Float64()))
				hit, ok := w.CastRay(from, velocity, math.Inf(1))
				if !ok {
					t.Fatalf("%v: a ray from %v along %v misses", shape.Kind, from, velocity)
				}
				checkNear(t, "a ray's height", hit.Point.Y(), terrain.HeightAt(hit.Point.X(), hit.Point.Z()), 1e-9)
				checkNear(t, "the formula's height", hit.Point.Y(), hills(hit.Point.X(), hit.Point.Z()), 0.1)
				path := predict(t, w, shell(from, velocity), 1, 10)
				first := path.Contacts[0]
				checkNear(t, name+": a shell's height", first.Point.Y(), terrain.HeightAt(first.Point.X(), first.Point.Z()), 1e-9)
				for time := 0.0; time <= first.Time; time += first.Time / 50 {
					p := path.At(time).Position.Add(randomDirection(r).Mul(shellRadius))
					if p.Y() < terrain.HeightAt(p.X(), p.Z())-1e-9 {
						t.Fatalf("%v: at %g s of %g the shell is in the ground", shape.Kind, time, first.Time)
					}
				}
				flight := w.Clone()
				add(t, flight, shell(from, velocity))
				if flown := run(flight, first.Time+physics.StepTime); len(flown) == 0 || flown[0].Point != first.Point || flown[0].Time != first.Time {
					t.Fatalf("%v in %s: predicted %+v, flown %+v", shape.Kind, name, first, flown)
				}
			}
		}
	}
}

func TestNothingGoesThroughHills(t *testing.T) {
	// A bowl keeps them in.
	terrain, r := terrainOf(64, 65, func(x, z float64) float64 { return hills(x, z) + (x*x+z*z)/40 }), seeded(4)
	for _, shape := range []physics.Shape{terrain, modelOf(terrain)} {
		w := newWorld(t, vacuum)
		add(t, w, physics.BodyDef{Shape: shape, Material: stone})
		for i := range 64 {
			def := physics.BodyDef{
				Shape: looseShapes[i%len(looseShapes)], Position: v3{float64(i%4*5 - 8), float64(22 + i/16*5), float64(i/4%4*5 - 8)}, Rotation: randomRotation(r),
				Velocity: v3{0, -math.Pow(300, r.Float64()) / float64(1+i/16*100), 0}, Spin: within(r, 5), Mass: 50, Material: physics.Material{Friction: 0.6, RollingResistance: 0.3},
			}
			if s := &def.Shape; i/len(looseShapes)%2 == 1 {
				s.Size, s.Radius, s.Height = s.Size.Mul(0.1), s.Radius/10, s.Height/10
			}
			add(t, w, def)
		}
		for step := range 1500 {
			w.Step()
			for _, s := range w.AppendStates(nil) {
				if p := s.Position; max(math.Abs(p.X()), math.Abs(p.Z())) < 32 && p.Y() < terrain.HeightAt(p.X(), p.Z())-0.5 {
					t.Fatalf("%v: in step %d a body is under the ground: %+v", shape.Kind, step, s)
				}
			}
		}
		if awake := w.Stats().Awake; awake > 6 {
			t.Errorf("%v: %d bodies are still awake", shape.Kind, awake)
		}
	}
}

func TestBodiesRestOnRidgesAndAtEdges(t *testing.T) {
	ridges := terrainOf(8, 9, func(x, _ float64) float64 { return 1 + math.Mod(math.Abs(x), 2) })
	for name, c := range map[string]struct {
		floor   physics.Shape
		body    physics.BodyDef
		restsAt float64
	}{
		"a plank across two ridges":     {ridges, box(v3{2.6, 0.2, 0.4}, v3{0, 2.3, 0.3}, 5, stone), 2.1},
		"a ball in a groove":            {ridges, ball(0.3, v3{0, 1.5, 0.3}, 5, stone), 1 + 0.3*math.Sqrt2},
		"a crate over a model's edge":   {modelOfBoxes(2, [2]v3{{-2, 0, -2}, {2, 1, 2}}), box(v3{1, 1, 1}, v3{1.8, 1.6, 1.8}, 5, stone), 1.5},
		"a crate over a terrain's edge": {terrainOf(4, 5, func(_, _ float64) float64 { return 1 }), box(v3{1, 1, 1}, v3{1.8, 1.6, 1.8}, 5, stone), 1.5},
		"a crate half in the ground":    {terrainOf(8, 33, func(_, _ float64) float64 { return 1 }), box(v3{1, 1, 1}, v3{0, 1.1, 0}, 5, stone), 1.5},
		"a buried ball":                 {terrainOf(8, 33, func(_, _ float64) float64 { return 3 }), ball(0.3, v3{0.1, 1, 0.2}, 5, stone), 3.3},
		"a buried crate":                {terrainOf(8, 33, func(_, _ float64) float64 { return 3 }), box(v3{1, 1, 1}, v3{0.1, 1, 0.2}, 5, stone), 3.5},
		"a slab on a fine grid":         {terrainOf(8, 257, func(_, _ float64) float64 { return 0 }), box(v3{4, 1, 4}, v3{0, 0.6, 0}, 5, stone), 0.5},
	} {
		w := newWorld(t, vacuum)
		add(t, w, physics.BodyDef{Shape: c.floor, Material: stone})
		body := add(t, w, c.body)
		run(w, 4)
		s := state(t, w, body)
		checkNearPoint(t, name, s.Position, v3{c.body.Position.X(), c.restsAt, c.body.Position.Z()}, 0.05)
		if checkNear(t, name+": the height", s.Position.Y(), c.restsAt, 0.003); s.Awake {
			t.Errorf("%s is awake", name)
		}
	}
}

func TestLooseModelHasItsTrueMassAndItsHollows(t *testing.T) {
	// A cup of 2 by 2 by 1 m, with walls and a bottom of 0.2 m.
	boxes := [][2]v3{
		{{-1, 0, -1}, {1, 0.2, 1}}, {{-1, 0.2, -1}, {-0.8, 1, 1}}, {{0.8, 0.2, -1}, {1, 1, 1}},
		{{-0.8, 0.2, -1}, {0.8, 1, -0.8}}, {{-0.8, 0.2, 0.8}, {0.8, 1, 1}},
	}
	cup := modelOfBoxes(2, boxes...)
	const outer, hollow = 2 * 2 * 1.0, 1.6 * 1.6 * 0.8
	volume, centroid := cup.Volume()
	checkNear(t, "the volume", volume, outer-hollow, 1e-12)
	checkNearPoint(t, "the centroid", centroid, v3{0, (outer*0.5 - hollow*0.6) / (outer - hollow), 0}, 1e-12)

	w := newWorld(t, vacuum)
	add(t, w, ground(stone))
	body := add(t, w, physics.BodyDef{Shape: cup, Position: v3{0, 0.1, 0}, Mass: 40, Material: stone})
	free := w.Clone()
	if err := free.ApplyImpulse(body, v3{0, 0, 1}, v3{1, 0.1 + centroid.Y(), 0}); err != nil {
		t.Fatal(err)
	}
	inertia := 40 * (outer*8/12 - hollow*2*1.6*1.6/12) / (outer - hollow)
	checkNearPoint(t, "the spin", state(t, free, body).Spin, v3{0, -1 / inertia, 0}, 1e-12)

	crate := add(t, w, box(v3{0.5, 0.5, 0.5}, v3{-0.4, 2, 0.3}, 5, stone))
	marble := add(t, w, ball(0.2, v3{0.5, 2, -0.5}, 5, stone))
	run(w, 3)
	checkNearPoint(t, "the cup", state(t, w, body).Position, v3{}, 0.005)
	checkNearPoint(t, "the crate in it", state(t, w, crate).Position, v3{-0.4, 0.45, 0.3}, 0.03)
	checkNear(t, "the height of the ball in it", state(t, w, marble).Position.Y(), 0.4, 0.005)
}

func TestDiggingWakesWhatStoodThereAndNothingElse(t *testing.T) {
	flat := terrainOf(64, 65, func(_, _ float64) float64 { return 2 })
	w := newWorld(t, vacuum)
	floor := add(t, w, physics.BodyDef{Shape: flat, Material: stone})
	over, beside := add(t, w, box(v3{0.5, 0.5, 0.5}, v3{0, 2.25, 0}, 5, stone)), add(t, w, box(v3{0.5, 0.5, 0.5}, v3{6, 2.25, 0}, 5, stone))
	run(w, 1)
	before := w.Clone()
	dug := valid(flat.WithLevels(31, 31, 3, []float32{-1, -1, -1, -1, -1, -1, -1, -1, -1}))
	if got, want := dug.Changed(flat), image.Rect(31, 31, 34, 34); got != want || flat.Level(32, 32) != 2 || dug.Equal(flat) {
		t.Errorf("the change is %v, want %v; the first terrain has %g there", got, want, flat.Level(32, 32))
	}
	if mended := valid(dug.WithLevels(31, 31, 3, []float32{2, 2, 2, 2, 2, 2, 2, 2, 2})); !mended.Equal(flat) {
		t.Error("the mended terrain differs")
	}
	if err := w.SetShape(floor, dug); err != nil {
		t.Fatal(err)
	}
	if w.Step(); !state(t, w, over).Awake || state(t, w, beside).Awake {
		t.Errorf("over the hole: %+v; beside it: %+v", state(t, w, over), state(t, w, beside))
	}
	run(w, 2)
	run(before, 2)
	checkNearPoint(t, "the crate in the hole", state(t, w, over).Position, v3{0, -0.75, 0}, 0.005)
	checkNearPoint(t, "the crate in the clone", state(t, before, over).Position, v3{0, 2.25, 0}, 0.005)
}

func TestTerrainIsSolidFromEverySide(t *testing.T) {
	w := newWorld(t, vacuum)
	add(t, w, physics.BodyDef{Shape: terrainOf(8, 20, func(x, _ float64) float64 { return 3 + x/8 })})
	for direction, want := range map[v3]float64{{1, 0, 0}: 6, {-1, 0, 0}: 6, {0, 0, 1}: 6, {0, 0, -1}: 6, {0, 1, 0}: 9} {
		from := v3{0, 1, 0}.Sub(direction.Mul(10))
		for _, radius := range []float64{0, 0.5} {
			hit, _ := w.CastSphere(from, direction, radius, 100)
			checkNear(t, fmt.Sprint("the distance along ", direction), hit.Distance, want-radius, 1e-9)
			checkNearPoint(t, "the normal", hit.Normal, direction.Mul(-1), 1e-6)
		}
	}
	if hit, ok := w.CastRay(v3{0, 1, 0}, v3{0, 1, 0}, 100); ok {
		t.Errorf("a ray from within hits: %+v", hit)
	}
}

func TestBadGeometryIsNamed(t *testing.T) {
	nan, square := math.NaN(), []v3{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}
	refusal := func(_ physics.Shape, err error) error { return err }
	for want, err := range map[string]error{
		"has 3 points":      refusal(physics.NewHull(square[:3])),
		"in one plane":      refusal(physics.NewHull(square)),
		"point 4 is":        refusal(physics.NewHull(append(square, v3{nan, 0, 0}))),
		"uses vertex 4":     refusal(physics.NewModel(square, [][3]int32{{0, 1, 4}})),
		"with an area":      refusal(physics.NewModel(square, [][3]int32{{0, 1, 1}})),
		"2000001 triangles": refusal(physics.NewModel(square, make([][3]int32, physics.MaxTriangles+1))),
		"rows of 2":         refusal(physics.NewTerrain(v3{1, 1, 1}, 2, make([]float32, 5))),
		"4098 by 2":         refusal(physics.NewTerrain(v3{1, 1, 1}, 4098, make([]float32, 2*4098))),
		"height 1 is NaN":   refusal(physics.NewTerrain(v3{1, 1, 1}, 2, []float32{0, float32(nan), 0, 0})),
		"not within":        refusal(terrainOf(4, 5, hills).WithLevels(4, 0, 2, make([]float32, 2))),
		"must come from":    physics.Shape{Kind: physics.Hull}.Validate(),
		"terrain cannot":    physics.BodyDef{Shape: terrainOf(4, 5, hills), Mass: 1}.Validate(),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestRubbleComesToRestOnRoughGroundAndNotInIt(t *testing.T) {
	for seed := range uint64(18) {
		r, roughness := seeded(seed), []float64{0.02, 0.08, 0.25}[seed/2%3]
		terrain := terrainOf(16, 41, func(x, z float64) float64 { return 1 + (x*x+z*z)/20 + roughness*between(r, -1, 1) })
		w, shapes := newWorld(t, vacuum), map[physics.Body]physics.Shape{}
		add(t, w, physics.BodyDef{Shape: []physics.Shape{terrain, modelOf(terrain)}[seed%2], Material: stone})
		for i := range 36 {
			shape := randomGeometry(r, physics.Hull, v3{0.3, 0.2, 0.3}.Mul(between(r, 0.5, 2)))
			shapes[add(t, w, physics.BodyDef{
				Shape: shape, Position: v3{float64(i%6)*1.6 - 4, 5, float64(i/6)*1.6 - 4}, Rotation: randomRotation(r),
				Velocity: within(r, 2), Spin: within(r, 8), Mass: 20, Material: physics.Material{Friction: 0.6},
			})] = shape
		}
		if run(w, 10); w.Stats().Awake > 0 {
			t.Errorf("seed %d: %d bodies are still awake", seed, w.Stats().Awake)
		}
		for body, shape := range shapes {
			s, least := state(t, w, body), math.Inf(1)
			for face := range shape.Faces() {
				for range 200 {
					p := face[0].Add(face[1+r.IntN(len(face)-1)].Sub(face[0]).Mul(min(1, between(r, 0, 1.3))))
					p = s.Position.Add(s.Rotation.Rotate(p.Add(face[len(face)-1].Sub(p).Mul(max(0, between(r, -1, 1))))))
					least = min(least, p.Y()-terrain.HeightAt(p.X(), p.Z()))
				}
			}
			if least < -0.01 {
				t.Errorf("seed %d: a hull at %.2f is %.3f m into the ground", seed, s.Position, -least)
			}
		}
	}
}

func TestAPlateSunkToItsMiddleComesOutOfTheGround(t *testing.T) {
	r, ground := seeded(31), terrainOf(24, 61, pit)
	for range 300 {
		w := newWorld(t, vacuum)
		add(t, w, physics.BodyDef{Shape: ground, Material: stone})
		surface, _ := w.CastRay(v3{between(r, -3, 3), 10, between(r, -3, 3)}, v3{0, -1, 0}, 20)
		def := box(v3{0.8, 0.5, 0.06}, surface.Point, 5, stone)
		def.Velocity = v3{0, -3, 0}
		plate := add(t, w, def)
		run(w, 1)
		s := state(t, w, plate)
		w.Remove(plate)
		if under, _ := w.CastRay(s.Position, v3{0, -1, 0}, 5); under.Distance < 0.02 || s.Velocity.Len() > 5 {
			t.Fatalf("its middle is %g m above the ground, with a velocity of %v", under.Distance, s.Velocity)
		}
	}
}
