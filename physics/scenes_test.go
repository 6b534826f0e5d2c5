package physics_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/physics/internal/workload"
)

type v3 = mgl64.Vec3

const (
	gravity     = 10.0
	shellRadius = 0.125
)

var (
	vacuum = flight.Model{Gravity: gravity}
	models = map[string]flight.Model{
		"vacuum":        vacuum,
		"air":           {Gravity: gravity, Drag: 0.01, Wind: v3{3, 0, -4}},
		"euler":         {Gravity: gravity, Integrator: flight.Euler},
		"semi-implicit": {Gravity: gravity, Drag: 0.005, Wind: v3{-2, 0, 1}, Integrator: flight.SemiImplicit, TickRate: 50},
	}
	ordinary = physics.Material{Restitution: 0.5, Friction: 0.5, RollingResistance: 0.08}
	stone    = physics.Material{Friction: 0.6}

	allShapes = []physics.Shape{
		{Kind: physics.Box, Size: v3{3, 1, 2}},
		{Kind: physics.Sphere, Radius: 1.2},
		{Kind: physics.Cylinder, Radius: 1, Height: 2.5},
		{Kind: physics.Cone, Radius: 1.5, Height: 2},
		{Kind: physics.Torus, Radius: 1.5, Tube: 0.4},
		{Kind: physics.Capsule, Radius: 0.7, Height: 3},
		{Kind: physics.Wedge, Size: v3{2, 1.5, 3}},
		valid(physics.NewHull([]v3{{1.5, 0, 0}, {-1.5, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1.2}, {0, 0, -1.2}})),
		modelOfBoxes(3, [2]v3{{-1, -0.5, -1.5}, {1, 0.5, 1.5}}),
	}
	looseShapes = slices.DeleteFunc(slices.Clone(allShapes), func(s physics.Shape) bool { return s.Kind == physics.Torus })
)

func valid(s physics.Shape, err error) physics.Shape {
	if err != nil {
		panic(err)
	}
	return s
}

// modelOfBoxes has each side of each box, given by two corners, as some squares by as many, with no vertex shared.
func modelOfBoxes(squares int, boxes ...[2]v3) physics.Shape {
	var vertices []v3
	var triangles [][3]int32
	for _, b := range boxes {
		for side := range 6 {
			for square := range squares * squares {
				at := int32(len(vertices))
				for _, corner := range [][2]int{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
					p := b[side/3]
					for i, steps := range []int{square/squares + corner[1-side/3], square%squares + corner[side/3]} {
						axis := (side + 1 + i) % 3
						p[axis] = b[0][axis] + (b[1][axis]-b[0][axis])*float64(steps)/float64(squares)
					}
					vertices = append(vertices, p)
				}
				triangles = append(triangles, [3]int32{at, at + 1, at + 2}, [3]int32{at, at + 2, at + 3})
			}
		}
	}
	return valid(physics.NewModel(vertices, triangles))
}

// terrainOf has a height, in m, at each place of a square grid.
func terrainOf(width float64, columns int, height func(x, z float64) float64) physics.Shape {
	heights := make([]float32, columns*columns)
	for i := range heights {
		at := func(index int) float64 { return width * (float64(index)/float64(columns-1) - 0.5) }
		heights[i] = float32(height(at(i%columns), at(i/columns)))
	}
	return valid(physics.NewTerrain(v3{width, 1, width}, columns, heights))
}

func newWorld(t testing.TB, model flight.Model) *physics.World {
	t.Helper()
	return newThreadedWorld(t, model, 1)
}

func newThreadedWorld(t testing.TB, model flight.Model, threads int) *physics.World {
	t.Helper()
	w, err := physics.NewWorld(physics.WorldDef{Flight: model, Threads: threads})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func build(t testing.TB, w workload.Workload, threads int) *workload.Scene {
	t.Helper()
	scene, err := w.Build(threads)
	if err != nil {
		t.Fatal(err)
	}
	return scene
}

func add(t testing.TB, w *physics.World, def physics.BodyDef) physics.Body {
	t.Helper()
	body, err := w.Add(def)
	if err != nil {
		t.Fatal(err)
	}
	return body
}

func box(size, position v3, mass float64, material physics.Material) physics.BodyDef {
	return physics.BodyDef{Shape: physics.Shape{Kind: physics.Box, Size: size}, Position: position, Mass: mass, Material: material}
}

func ball(radius float64, position v3, mass float64, material physics.Material) physics.BodyDef {
	return physics.BodyDef{Shape: physics.Shape{Kind: physics.Sphere, Radius: radius}, Position: position, Mass: mass, Material: material}
}

// ground has its top at y = 0.
func ground(material physics.Material) physics.BodyDef {
	return box(v3{400, 1, 400}, v3{0, -0.5, 0}, 0, material)
}

func shell(position, velocity v3) physics.BodyDef {
	return physics.BodyDef{
		Shape: physics.Shape{Kind: physics.Sphere, Radius: shellRadius}, Position: position, Velocity: velocity,
		Mass: 5, Material: ordinary, Shell: true, ReportContacts: true,
	}
}

// addGarden adds the ground and four rows of every shape: upright, tilted, moving and turning.
func addGarden(t testing.TB, w *physics.World) {
	add(t, w, ground(ordinary))
	r := seeded(7)
	for row := range 4 {
		for i, shape := range allShapes {
			def := physics.BodyDef{Shape: shape, Position: v3{float64(4*i - 12), 1, float64(4*row - 6)}, Material: ordinary}
			if row > 0 {
				def.Rotation = randomRotation(r)
			}
			if row == 2 {
				def.Position[1] = 3
				def.Path = physics.Path{Points: []v3{def.Position.Add(v3{1, 2, 0}), def.Position.Add(v3{0, 1, 3})}, Speed: 3, Loop: i%2 == 0}
			}
			if row == 3 {
				def.Position[1], def.Spin = 2, within(r, 3)
			}
			add(t, w, def)
		}
	}
}

// addCastle adds four towers, the walls between them and a gate with a lintel: 250 blocks or so.
func addCastle(t testing.TB, w *physics.World, material physics.Material) (blocks []physics.Body) {
	block := func(size, position v3) {
		blocks = append(blocks, add(t, w, box(size, position, 20*size[0]*size[1]*size[2], material)))
	}
	for _, x := range []float64{-5, 5} {
		for _, z := range []float64{-5, 5} {
			for level := range 10 {
				for _, side := range []float64{-0.5, 0.5} {
					if y := 0.4 + 0.8*float64(level); level%2 == 0 {
						block(v3{2, 0.8, 1}, v3{x, y, z + side})
					} else {
						block(v3{1, 0.8, 2}, v3{x + side, y, z})
					}
				}
			}
		}
	}
	for level := range 6 {
		y := 0.4 + 0.8*float64(level)
		for along := -3.5 + 0.5*float64(level%2); along < 3.6; along++ {
			block(v3{0.6, 0.8, 1}, v3{-5, y, along})
			block(v3{0.6, 0.8, 1}, v3{5, y, along})
			block(v3{1, 0.8, 0.6}, v3{along, y, -5})
		}
	}
	for level := range 4 {
		block(v3{1, 0.8, 1}, v3{-1.5, 0.4 + 0.8*float64(level), 5})
		block(v3{1, 0.8, 1}, v3{1.5, 0.4 + 0.8*float64(level), 5})
	}
	block(v3{4, 0.6, 1}, v3{0, 3.5, 5})
	return blocks
}

// run steps for a time and returns the contacts that were reported.
func run(w *physics.World, seconds float64) (contacts []physics.Contact) {
	for range int(math.Round(seconds / physics.StepTime)) {
		w.Step()
		contacts = append(contacts, w.Contacts()...)
	}
	return contacts
}

func state(t testing.TB, w *physics.World, body physics.Body) physics.BodyState {
	t.Helper()
	s, ok := w.State(body)
	if !ok {
		t.Fatal("the body is not in the world")
	}
	return s
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }

func between(r *rand.Rand, lo, hi float64) float64 { return lo + (hi-lo)*r.Float64() }

func within(r *rand.Rand, half float64) v3 {
	return v3{between(r, -half, half), between(r, -half, half), between(r, -half, half)}
}

func randomDirection(r *rand.Rand) v3 {
	return v3{r.NormFloat64(), r.NormFloat64(), r.NormFloat64()}.Normalize()
}

func randomRotation(r *rand.Rand) mgl64.Quat {
	return mgl64.QuatRotate(between(r, 0, math.Pi), randomDirection(r))
}

func checkNear(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.12g, want %.12g ± %g", what, got, want, tolerance)
	}
}

func checkNearPoint(t testing.TB, what string, got, want v3, tolerance float64) {
	t.Helper()
	if miss := got.Sub(want).Len(); !(miss <= tolerance) {
		t.Errorf("%s is %v, %.3g from %v; want at most %g", what, got, miss, want, tolerance)
	}
}

// randomGeometry returns a hull, a model or a terrain of about a size, or a box if a hull cannot be so flat.
func randomGeometry(r *rand.Rand, kind physics.ShapeKind, size v3) physics.Shape {
	points, heights := make([]v3, 9), make([]float32, 9)
	for i := range points {
		points[i], heights[i] = mgl64.Diag3(size).Mul3x1(within(r, 1)), r.Float32()
	}
	s, err := physics.NewHull(points)
	switch kind {
	case physics.Model:
		s, err = physics.NewModel(points, [][3]int32{{0, 1, 2}, {2, 1, 3}, {4, 5, 6}, {0, 7, 8}}[:1+r.IntN(4)])
	case physics.Terrain:
		s, err = physics.NewTerrain(size, 3, heights)
	default:
	}
	if err != nil {
		return physics.Shape{Kind: physics.Box, Size: size}
	}
	return s
}
