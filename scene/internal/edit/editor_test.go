package edit

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

type vec = mgl64.Vec3

// yard has a ground whose top is y = 0, a table whose top is y = 2, and a ring that hovers.
const yard = `format = 1
collider = [
  {name = "ground", shape = "box", size = [60, 1, 60], position = [0, -0.5, 0]},
  {name = "table", shape = "box", size = [4, 2, 4], position = [10, 1, 0]},
  {name = "ring", shape = "torus", radius = 1, tube = 0.25, position = [-10, 3, 0], path = [[-10, 3, 5]]},
]`

const ground, table, ring, firstAdded Item = 0, 1, 2, 3

var kinds = []physics.ShapeKind{physics.Box, physics.Sphere, physics.Cylinder, physics.Cone, physics.Torus, physics.Capsule, physics.Wedge}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func do(t *testing.T, e *Editor, commands ...Command) {
	t.Helper()
	for _, c := range commands {
		must(t, e.Do(c))
	}
}

// click presses and lets go.
func click(r Ray) Command {
	return func(e *Editor) error { return errors.Join(e.Do(Press(r, false)), e.Do(LetGo)) }
}

// grab selects what is along a ray, and presses on it.
func grab(r Ray) Command {
	return func(e *Editor) error { return errors.Join(e.Do(Use(Selecting)), e.Do(Press(r, false))) }
}

func editorOf(t *testing.T, source string) *Editor {
	t.Helper()
	s, err := file.Parse("test.toml", []byte(source))
	must(t, err)
	return NewEditor(s)
}

func downAt(x, z float64) Ray { return Ray{vec{x, 50, z}, vec{0, -1, 0}} }

func toward(from, to vec) Ray { return Ray{from, to.Sub(from).Normalize()} }

func requireAt(t *testing.T, what string, got, want vec) {
	t.Helper()
	if got.Sub(want).Len() > 2e-6 {
		t.Fatalf("%s is at %v, want %v", what, got, want)
	}
}

func requireSame(t *testing.T, want, got *file.Scene) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatal(diff)
	}
}

func TestEveryShapeRestsOnTheSurfaceUnderTheCursor(t *testing.T) {
	for i, halfHeight := range []float64{0.5, 0.5, 1, 1, 0.25, 1, 0.5} {
		e := editorOf(t, yard)
		do(t, e, Hold(kinds[i]), click(downAt(10.6, -0.9)))
		requireAt(t, "the snapped "+kinds[i].String(), e.Model.Solid(firstAdded).Position, vec{10.5, 2 + halfHeight, -1})
		e.Tools.options.Grid = 0
		do(t, e, click(downAt(3.1234, 4.9)))
		requireAt(t, "the free "+kinds[i].String(), e.Model.Solid(firstAdded+1).Position, vec{3.123, halfHeight, 4.9})
	}
}

func TestPlacingOnSlopesWallsAndNothing(t *testing.T) {
	e := editorOf(t, "format = 1\ncollider = [{shape = 'box', size = [10, 2, 10], rotation = [0, 0, 30]}]")
	do(t, e, Hold(physics.Sphere))
	ghost, _ := e.Tools.Ghost(downAt(1.1, 0))
	// The centre is 1 + 0.5 from the middle plane, along the normal (-sin 30°, cos 30°).
	requireAt(t, "a ball on a slope", ghost.Position, vec{1, (1.5 + 0.5) / math.Cos(math.Pi/6), 0})

	e = editorOf(t, yard)
	do(t, e, Hold(physics.Box))
	ghost, _ = e.Tools.Ghost(Ray{vec{10, 1.4, 9}, vec{0, 0, -1}})
	requireAt(t, "a box on a wall", ghost.Position, vec{10, 1.5, 2.5})
	ghost, _ = e.Tools.Ghost(Ray{vec{20, 0.1, 0}, vec{-1, 0, 0}})
	requireAt(t, "a box at the foot of a wall", ghost.Position, vec{12.5, 0.5, 0})

	e = editorOf(t, "format = 1")
	do(t, e, Hold(physics.Box), click(toward(vec{0, 5, 5}, vec{2, 0, -3})))
	requireAt(t, "the first box", e.Model.Solid(0).Position, vec{2, 0.5, -3})
	if err := e.Do(click(Ray{vec{0, 5, 0}, up})); err == nil || len(e.Scene().Colliders) != 1 {
		t.Errorf("placing on the sky gave %v", err)
	}
}

func TestPlacingOnACurveTouchesIt(t *testing.T) {
	e := editorOf(t, "format = 1\ncollider = [{shape = 'sphere', radius = 2, position = [10, 0, 0]}]")
	for kind, height := range map[physics.ShapeKind]float64{
		physics.Box:    math.Sqrt(2*2-0.5*0.5) + 0.5, // on its edge, 0.5 from the ball's axis
		physics.Sphere: math.Sqrt(2.5*2.5 - 1),
	} {
		do(t, e, Hold(kind))
		if ghost, _ := e.Tools.Ghost(downAt(11.2, 0.1)); ghost.Position.Sub(vec{11, height, 0}).Len() > 0.002 {
			t.Errorf("a %v rests at %v, want a height of %g", kind, ghost.Position, height)
		}
	}
}

func TestPickFindsCollidersAndTheCannon(t *testing.T) {
	e := editorOf(t, yard)
	for ray, want := range map[Ray]Item{
		downAt(10, 1): table, downAt(-9, 0): ring, downAt(-10, 0): ground, downAt(0.3, 0): Cannon, downAt(40, 0): Nothing,
		{vec{20, 1, 0}, vec{-1, 0, 0}}: table,
	} {
		if got := e.Model.Pick(ray); got != want {
			t.Errorf("%v picks %d, want %d", ray, got, want)
		}
	}
}

func TestADragFollowsSurfacesAndIsOneStep(t *testing.T) {
	e := editorOf(t, yard)
	do(t, e, Hold(physics.Box), click(downAt(4, 4)))
	before := e.Scene().Clone()

	eye := vec{0, 12, 20}
	held := toward(eye, vec{4.3, 1, 4.3})
	do(t, e, grab(held), DragTo(held))
	requireAt(t, "the box before the pointer moves", e.Model.Solid(firstAdded).Position, vec{4, 0.5, 4})
	do(t, e, DragTo(toward(eye, vec{6.3, 1, 8.3})))
	requireAt(t, "the box on the ground", e.Model.Solid(firstAdded).Position, vec{6, 0.5, 8})
	do(t, e, DragTo(toward(eye, vec{10.3, 3, 0.3})))
	requireAt(t, "the box on the table", e.Model.Solid(firstAdded).Position, vec{10, 2.5, 0})
	do(t, e, DragTo(Ray{eye, up}), LetGo)
	requireAt(t, "the box let go at the sky", e.Model.Solid(firstAdded).Position, vec{10, 2.5, 0})
	if got := e.Model.Pick(downAt(10, 0)); got != firstAdded {
		t.Errorf("picked %d where the box now is", got)
	}

	do(t, e, Undo)
	requireSame(t, before, e.Scene())
}

func TestADragKeepsHoverPathAndLevel(t *testing.T) {
	e := editorOf(t, yard)
	do(t, e, grab(downAt(-9, 0)), DragTo(downAt(11, 0)))
	requireAt(t, "the ring over the table", e.Model.Solid(ring).Position, vec{10, 5, 0})
	requireAt(t, "its path", e.Model.Solid(ring).Path.Points[0], vec{10, 5, 5})
	if !e.History.Dirty() {
		t.Error("a drag under way is not dirty")
	}
	e.History.cancelDrag()
	requireSame(t, editorOf(t, yard).Scene(), e.Scene())
	if e.History.Dirty() || len(e.History.done) > 0 {
		t.Error("a cancelled drag left a step")
	}

	do(t, e, grab(downAt(5, 5)), DragTo(downAt(15, 5)))
	requireAt(t, "the ground, which is not dragged", e.Model.Solid(ground).Position, vec{0, -0.5, 0})
}

func TestTheCannonCanOnlyBeMoved(t *testing.T) {
	e := editorOf(t, yard)
	do(t, e, grab(downAt(0, 0)), DragTo(downAt(9.1, 1.1)))
	requireAt(t, "the cannon", e.Scene().Cannon.Position, vec{9, 2, 1})
	do(t, e, Nudge(vec{1, 0, -2}))
	requireAt(t, "the nudged cannon", e.Scene().Cannon.Position, vec{9.5, 2, 0})
	do(t, e, MoveTo(1, 7))
	requireAt(t, "the raised cannon", e.Scene().Cannon.Position, vec{9.5, 7, 0})
	do(t, e, Undo)
	for _, err := range []error{e.Do(Delete), e.Do(Duplicate), e.Do(Turn(1, 15)), e.Do(Scale(2)), e.Do(SwitchLoose), e.Do(Recolor(Palette[1]))} {
		if err == nil || !strings.Contains(err.Error(), "cannon") {
			t.Errorf("got %v", err)
		}
	}
	do(t, e, Undo, Undo)
	requireAt(t, "the cannon put back", e.Scene().Cannon.Position, vec{})
}

func TestTurningAndResizingKeepASolidOnItsFloor(t *testing.T) {
	e := editorOf(t, yard)
	do(t, e, Select(table), Resize(1, 3))
	requireAt(t, "the taller table", e.Model.Solid(table).Position, vec{10, 1.5, 0})
	do(t, e, Turn(2, 45))
	requireAt(t, "the table on its edge", e.Model.Solid(table).Position, vec{10, (4 + 3) / 2.0 / math.Sqrt2, 0})
	do(t, e, Turn(2, 45), Scale(0.5))
	requireAt(t, "the small table on its side", e.Model.Solid(table).Position, vec{10, 1, 0})
	for range 24 {
		do(t, e, Turn(1, 15))
	}
	if c := e.Model.Solid(table); c.Rotation != (vec{0, 0, math.Pi / 2}) || c.Shape.Size != (vec{2, 1.5, 2}) {
		t.Errorf("got rotation %v and size %v", c.Rotation, c.Shape.Size)
	}
}

func TestLooseSolidsKeepTheirDensity(t *testing.T) {
	e := editorOf(t, yard)
	do(t, e, Select(table), SwitchLoose, Scale(0.5))
	if got, want := e.Model.Solid(table).Mass, 2.0*1*2*looseDensity; got != want {
		t.Errorf("the mass is %g, want %g", got, want)
	}
	do(t, e, SwitchLoose)
	if e.Model.Solid(table).Mass != 0 {
		t.Error("the table is still loose")
	}
}

func TestDuplicateStacksACopyUnderANewName(t *testing.T) {
	e := editorOf(t, yard)
	do(t, e, Select(table), Duplicate, Duplicate)
	requireAt(t, "the second copy", e.Model.Solid(e.Selection.Lead()).Position, vec{10, 5, 0})
	do(t, e, Select(ground), Delete, Select(0), Duplicate)
	var names []string
	for _, c := range e.Scene().Colliders {
		names = append(names, c.Name)
	}
	if got := strings.Join(names, ", "); got != "table, ring, table 4, table 5, table 6" {
		t.Errorf("the names are %s", got)
	}
}

func TestARefusedEditSaysWhyAndChangesNothing(t *testing.T) {
	e := editorOf(t, yard)
	do(t, e, Select(ring))
	for want, err := range map[string]error{
		"more than the radius": e.Do(Resize(1, 5)),
		"outside the limits":   e.Do(Scale(1e-9)),
		"NaN":                  e.Do(Resize(0, math.NaN())),
		"100000 m":             e.Do(Nudge(vec{1e6, 0, 0})),
		"cannot be loose":      e.Do(SwitchLoose),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	requireSame(t, editorOf(t, yard).Scene(), e.Scene())
	if e.History.Dirty() {
		t.Error("refused edits made the scene dirty")
	}
}

func editAtRandom(e *Editor, random *rand.Rand) {
	between := func(least, most float64) float64 { return least + (most-least)*random.Float64() }
	ray := func() Ray { return toward(vec{between(-20, 20), 15, 25}, vec{between(-12, 12), 0, between(-4, 4)}) }
	place := []Command{Hold(kinds[random.IntN(len(kinds))]), click(ray())}
	edits := [][]Command{
		place, place, {Select(e.Model.Pick(ray()))}, {grab(ray()), DragTo(ray()), DragTo(ray()), LetGo},
		{Nudge(vec{between(-2, 2), between(-2, 2), between(-2, 2)})}, {Turn(random.IntN(3), between(-400, 400))}, {Resize(random.IntN(3), between(-1, 6))},
		{SwitchLoose, SetOptions(func(o *Options) { o.Grid = []float64{0, 0.25, 1}[random.IntN(3)] })},
		{Recolor(Palette[random.IntN(len(Palette))])}, {Duplicate}, {Delete},
	}
	for _, c := range edits[random.IntN(len(edits))] {
		_ = e.Do(c) // refusals are part of the test
	}
}

func TestAnyEditsStayValidSaveExactlyAndUndoExactly(t *testing.T) {
	for seed := range uint64(30) {
		random, e := rand.New(rand.NewPCG(seed, 6)), editorOf(t, yard)
		past := []*file.Scene{e.Scene().Clone()} // a second history, of whole copies
		for range 80 {
			if random.IntN(8) == 0 && len(past) > 1 {
				do(t, e, Undo)
				past = past[:len(past)-1]
				requireSame(t, past[len(past)-1], e.Scene())
				continue
			}
			steps := len(e.History.done)
			editAtRandom(e, random)
			if len(e.History.done) > steps {
				past = append(past, e.Scene().Clone())
			}
			if e.History.Dirty() != (len(past) > 1) {
				t.Fatalf("seed %d: Dirty is %v after %d steps", seed, e.History.Dirty(), len(past)-1)
			}
		}

		data, err := e.Scene().Encode()
		must(t, err)
		requireSame(t, e.Scene(), editorOf(t, string(data)).Scene())
		for i := len(past) - 2; i >= 0; i-- {
			do(t, e, Undo)
			requireSame(t, past[i], e.Scene())
		}
		for _, want := range past[1:] {
			do(t, e, Redo)
			requireSame(t, want, e.Scene())
		}
	}
}

func TestATurnedShapeTouchesTheGroundWithoutSinking(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 2))
	for i := range 100 {
		e := editorOf(t, yard)
		do(t, e, Hold(kinds[i%len(kinds)]))
		for axis := range 3 {
			do(t, e, Turn(axis, 360*random.Float64()))
		}
		ghost, _ := e.Tools.Ghost(downAt(4, 4))
		lo, _ := ghost.Shape.Bounds(ghost.Orientation())
		if bottom := ghost.Position.Y() + lo.Y(); math.Abs(bottom) > 1e-6 {
			t.Fatalf("a %v turned by %v reaches down to %g", ghost.Shape.Kind, ghost.Rotation, bottom)
		}
	}
}

// BenchmarkPlace is a click in a scene of 50,000 colliders.
func BenchmarkPlace(b *testing.B) {
	s := file.New()
	for i := range 50_000 {
		c := file.NewCollider(starterShape(physics.Box))
		c.Position = vec{float64(i % 250), 0, float64(i / 250)}
		s.Colliders = append(s.Colliders, c)
	}
	e := NewEditor(s)
	for b.Loop() {
		if err := errors.Join(e.Do(Hold(physics.Box)), e.Do(click(downAt(4, 4))), e.Do(Undo)); err != nil {
			b.Fatal(err)
		}
	}
}

func TestTheGridPutsNothingOnABrink(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 1))
	for range 300 {
		s := editorOf(t, yard).Scene()
		tower := file.NewCollider(starterShape([]physics.ShapeKind{physics.Box, physics.Cylinder}[random.IntN(2)]))
		half := []float64{0.15, 0.25, 0.5, 1}[random.IntN(4)]
		_ = resize(&tower, func(i int, _ float64) float64 {
			return map[bool]float64{false: 2 * half, true: half}[i == 0 && tower.Shape.Kind == physics.Cylinder]
		})
		tower.Position = vec{float64(random.IntN(8)) / 4, half, 9}
		s.Colliders = append(s.Colliders, tower)
		e := NewEditor(s)
		e.Tools.options.Grid = []float64{0.25, 0.5, 1}[random.IntN(3)]
		sin, cos := math.Sincos(7 * random.Float64())
		do(t, e, Hold(physics.Sphere), click(downAt(tower.Position.X()+0.99*half*cos, 9+0.99*half*sin)))
		if off := e.Model.Solid(firstAdded + 1).Position.Sub(tower.Position); max(math.Abs(off.X()), math.Abs(off.Z())) > half-0.049 || math.Abs(off.Y()-half-0.5) > 1e-6 {
			t.Fatalf("on a %v %g m across, with a grid of %g, the ball is %v from the centre", tower.Shape.Kind, 2*half, e.Tools.options.Grid, off)
		}
	}

	e := editorOf(t, yard)
	do(t, e, Hold(physics.Box), click(downAt(2, 8)), click(downAt(3, 8)), click(downAt(2.4, 8)))
	requireAt(t, "a brick across two", e.Model.Solid(firstAdded+2).Position, vec{2.5, 1.5, 8})
}

func TestAGroundIsFoundOrMade(t *testing.T) {
	e := editorOf(t, yard)
	if do(t, e, SelectGround); e.Selection.Lead() != ground || e.History.Dirty() {
		t.Fatalf("%d is selected", e.Selection.Lead())
	}
	do(t, e, Delete, SelectGround)
	if got := e.Model.Pick(downAt(100, 100)); got != e.Selection.Lead() || e.Selection.Solid().Name != "ground" {
		t.Errorf("%d lies below, and %+v is selected", got, e.Selection.Solid())
	}
	requireSaves(t, e)
}
