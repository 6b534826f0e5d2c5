package edit

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/store/disk"
)

// ramp is land that rises by 1 in 2 toward +x, and is 10 m high at x = 0.
const ramp = `format = 3
cannon = {position = [0, 10, 15]}
collider = [{name = "ramp", shape = "terrain", size = [40, 20, 40], heights = [[0, 1], [0, 1]]}]`

func rampAt(x float64) float64 { return 10 + x/2 }

// soles returns the corners of the underside of a box.
func soles(c file.Collider) (corners []vec) {
	for i := range 4 {
		corners = append(corners, c.Position.Add(c.Orientation().Rotate(times(c.Shape.Size, vec{float64(i&1) - 0.5, -0.5, float64(i>>1) - 0.5}))))
	}
	return corners
}

func requireFlatOnRamp(t *testing.T, c file.Collider) {
	t.Helper()
	for _, corner := range soles(c) {
		if gap := corner.Y() - rampAt(corner.X()); math.Abs(gap) > 1e-3 {
			t.Fatalf("a corner of %s is %g m over the slope", c.Name, gap)
		}
	}
}

func TestALooseThingLiesOnTheSlopeAndAFixedOneIsDugIn(t *testing.T) {
	e := editorOf(t, ramp)
	do(t, e, Hold(physics.Box), click(downAt(4, 0)), SwitchLoose, click(downAt(-4, 0)))
	house, crate := e.Model.Solid(1), e.Model.Solid(2)
	if want := rampAt(3.5) + 0.5; house.Rotation != (vec{}) || math.Abs(house.Position.Y()-want) > 1e-3 {
		t.Errorf("the fixed box is at %v, turned by %v; want it upright at y = %g", house.Position, house.Rotation, want)
	}
	requireFlatOnRamp(t, crate)

	do(t, e, Press(downAt(0, -5), false), DragTo(downAt(6, -5)), LetGo)
	if count := len(e.Scene().Colliders); count != 3+7 {
		t.Fatalf("a row of 6 m has %d boxes", count-3)
	}
	for _, c := range e.Scene().Colliders[3:] {
		requireFlatOnRamp(t, c)
	}

	do(t, e, grab(downAt(crate.Position.X(), 0)), DragTo(downAt(-10, 5)), LetGo)
	requireFlatOnRamp(t, e.Model.Solid(2))
	do(t, e, grab(downAt(0, 15)), DragTo(downAt(8, 10)), LetGo)
	requireAt(t, "the cannon", e.Scene().Cannon.Position, vec{8, rampAt(8), 10})
	do(t, e, Select(2), Press(downAt(e.Model.Solid(2).Position.X(), 5), false), DragTo(downAt(4, 0)), LetGo)
	requireAt(t, "the turn of a crate that is put on the house", e.Model.Solid(2).Rotation, vec{})
}

func heightAt(e *Editor, x, z float64) float64 {
	hit, _ := e.Model.landAt(downAt(x, z))
	return hit.Point.Y()
}

// sculpt presses at a place for some seconds.
func sculpt(kind Stroke, x, z, seconds float64) Command {
	return func(e *Editor) error {
		commands := []Command{Use(Sculpting), SetOptions(func(o *Options) { o.Stroke = kind }), Press(downAt(x, z), false)}
		commands = append(commands, slices.Repeat([]Command{KeepOn(0.05)}, int(math.Round((seconds-tapTime)/0.05)))...)
		for _, c := range append(commands, LetGo) {
			if err := e.Do(c); err != nil {
				return err
			}
		}
		return nil
	}
}

func TestAStrokeIsOneStepAndCarriesWhatStandsThere(t *testing.T) {
	e := New(disk.Store{}).Editor
	do(t, e, Hold(physics.Box), SwitchLoose, click(downAt(5, -20)), click(downAt(5, -20)), click(downAt(70, 0)))
	flat := e.Scene().Clone()
	do(t, e, MakeHills(3))
	hills, before := e.Scene().Clone(), heightAt(e, 5, -20)
	requireStack := func() {
		t.Helper()
		highest := math.Inf(-1)
		for _, corner := range soles(e.Model.Solid(1)) {
			highest = max(highest, heightAt(e, corner.X(), corner.Z()))
		}
		if low, high := e.Model.Solid(1).Position.Y(), e.Model.Solid(2).Position.Y(); math.Abs(low-0.5-highest) > 0.1 || math.Abs(high-low-1) > 1e-5 {
			t.Fatalf("the stack is at %g and %g, on land at %g", low, high, highest)
		}
		requireAt(t, "a box off the land", e.Model.Solid(3).Position, vec{70, 0.5, 0})
		requireAt(t, "the cannon", e.Scene().Cannon.Position, vec{0, max(heightAt(e, 0, 0), 0), 0})
	}
	requireStack()

	edge := heightAt(e, 11, -20)
	do(t, e, sculpt(Raising, 5, -20, 1))
	if rise, want := heightAt(e, 5, -20)-before, liftRate*defaultRadius; math.Abs(rise-want) > 0.03*want || heightAt(e, 11, -20) != edge {
		t.Errorf("a second's stroke raises its middle by %g m, want %g; and what is beyond it by %g", rise, want, heightAt(e, 11, -20)-edge)
	}
	requireStack()
	raised := e.Scene().Clone()
	bend := func() float64 { return 2*heightAt(e, 5, -20) - heightAt(e, 3, -20) - heightAt(e, 7, -20) }
	sharp := bend()
	if do(t, e, sculpt(Smoothing, 5, -20, 2)); bend() > sharp/2 {
		t.Errorf("smoothing leaves a bend of %g, from %g", bend(), sharp)
	}
	if do(t, e, sculpt(Lowering, 5, -20, 10)); math.Abs(heightAt(e, 5, -20)+landSunk) > 1e-6 {
		t.Errorf("lowering ends at %g, and not at the base", heightAt(e, 5, -20))
	}
	requireStack()

	do(t, e, Undo, Undo)
	requireSame(t, raised, e.Scene())
	data, err := e.Scene().Encode()
	must(t, err)
	if requireSame(t, raised, editorOf(t, string(data)).Scene()); len(data) > 4000 {
		t.Errorf("hills with one stroke take %d bytes", len(data))
	}
	do(t, e, Press(downAt(0, -9), false), KeepOn(0.1), Escape, Undo)
	requireSame(t, hills, e.Scene())
	do(t, e, ResizeLand(1, 20), MakeHills(4))
	requireStack()
	do(t, e, Hold(physics.Sphere), click(downAt(-9, -30)), click(downAt(80, 0)), Select(4), Delete)
	requireAt(t, "the cannon, with no hills", e.Scene().Cannon.Position, vec{})
	requireAt(t, "the top of the stack", e.Model.Solid(2).Position, vec{5, 1.5, -20})
	requireAt(t, "a ball off the land", e.Model.Solid(5).Position, vec{80, 0.5, 0})
	if ball := e.Model.Solid(4); math.Abs(ball.Position.Y()-0.5) > 0.5 {
		t.Errorf("a ball that was on the hills is at %v", ball.Position)
	}
	do(t, e, slices.Repeat([]Command{Undo}, 6)...)
	requireSame(t, flat, e.Scene())
}

// writeBox writes an OBJ file of a box with a corner at a point.
func writeBox(t *testing.T, name string, corner, size vec) string {
	t.Helper()
	var text strings.Builder
	for i := range 8 {
		at := corner.Add(vec{size[0] * float64(i&1), size[1] * float64(i>>1&1), size[2] * float64(i>>2)})
		fmt.Fprintln(&text, "v", at[0], at[1], at[2])
	}
	text.WriteString("f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n")
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(text.String()), 0o600))
	return path
}

func boundsOf(c file.Collider) (low, high vec) {
	low, high = c.Shape.Bounds(c.Orientation())
	return low.Add(c.Position), high.Add(c.Position)
}

func TestAModelGetsASensibleSizeAndFreeGround(t *testing.T) {
	d := New(disk.Store{})
	for _, each := range []struct {
		corner, size vec
		height       float64
	}{
		{vec{-1, 0, -1}, vec{2, 5, 2}, 5},           // in metres
		{vec{900, -400, 70}, vec{200, 800, 200}, 8}, // in centimetres, far from its origin
		{vec{}, vec{0.01, 0.04, 0.01}, 8},
		{vec{}, vec{100, 3, 80}, 3}, // a whole level
	} {
		c, err := d.Import(writeBox(t, "old tower.obj", each.corner, each.size), downAt(0, -3))
		must(t, err)
		low, high := boundsOf(c)
		if math.Abs(low.Y()) > 1e-5 || math.Abs(high.Y()-each.height) > 1e-5 || !strings.HasPrefix(c.Name, "old tower") {
			t.Errorf("%q of size %v stands from %g to %g", c.Name, each.size, low.Y(), high.Y())
		}
		for item := Cannon; int(item) < len(d.Scene().Colliders)-1; item++ {
			if d.Model.IsBackdrop(item) {
				continue
			}
			if from, to := boundsOf(d.Model.Solid(item)); from.X() < high.X() && low.X() < to.X() && from.Z() < high.Z() && low.Z() < to.Z() {
				t.Errorf("%q overlaps %q", c.Name, d.Model.Solid(item).Name)
			}
		}
	}
}

func TestAModelIsHandledByItsMiddleWhereverItsOriginIs(t *testing.T) {
	d := New(disk.Store{})
	_, err := d.Import(writeBox(t, "far.obj", vec{30, -7, 12}, vec{2, 4, 6}), downAt(10, -10))
	must(t, err)
	require := func(low, high vec) {
		t.Helper()
		from, to := boundsOf(d.Model.Solid(1))
		requireAt(t, "the low corner", from, low)
		requireAt(t, "the high corner", to, high)
	}
	require(vec{9, 0, -13}, vec{11, 4, -7})
	do(t, d.Editor, Turn(1, 90), Resize(1, 8))
	require(vec{4, 0, -12}, vec{16, 8, -8})
	do(t, d.Editor, grab(downAt(10, -10)), DragTo(downAt(-10, -20)), LetGo, SwitchLoose)
	require(vec{-16, 0, -22}, vec{-4, 8, -18})
	if mass := d.Model.Solid(1).Mass; math.Abs(mass-looseDensity*4*8*12) > 1e-3 {
		t.Errorf("it weighs %g kg", mass)
	}
	if err := d.Do(Resize(0, 0)); err == nil {
		t.Error("a width of 0 is taken")
	}
}

func TestPartsAndMaterials(t *testing.T) {
	e := editorOf(t, yard)
	do(t, e, HoldPart(Rock), Scale(2), click(downAt(0, -9)), click(downAt(0, 9)), HoldPart(Keg), click(downAt(10, 0)), Hold(physics.Cylinder))
	first, second, keg := e.Model.Solid(firstAdded), e.Model.Solid(firstAdded+1), e.Model.Solid(firstAdded+2)
	for _, rock := range []file.Collider{first, second} {
		low, high := boundsOf(rock)
		if requireAt(t, "a rock's size", high.Sub(low), vec{4, 2.6, 3.2}); math.Abs(low.Y()) > 1e-5 || first.Shape.Equal(second.Shape) {
			t.Errorf("%s is at y = %g, or the two are alike", rock.Name, low.Y())
		}
	}
	if requireAt(t, "the keg", keg.Position, vec{10, 2.45, 0}); keg.Explosive == 0 || e.Scene().Shell.Blast != buildersBlast || e.Selection.Solid().Explosive != 0 {
		t.Errorf("the keg explodes with %g, and the cylinder after it with %g", keg.Explosive, e.Selection.Solid().Explosive)
	}
	wood := file.Presets[1]
	do(t, e, MakeOf(wood), Hold(physics.Box))
	small := e.Selection.Solid()
	if do(t, e, Resize(0, 4)); small.Strength != wood.Strength || e.Selection.Solid().Pieces != 4*small.Pieces {
		t.Errorf("a box of wood has a strength of %g and %d pieces, and one four times as long %d", small.Strength, small.Pieces, e.Selection.Solid().Pieces)
	}
	if do(t, e, Select(table), MakeOf(wood), SwitchSensor); e.Model.Solid(table).Strength != 0 {
		t.Error("a sensor breaks")
	}
}

func TestCarelessWorkOnTheLandSavesAndUndoesExactly(t *testing.T) {
	tower := writeBox(t, "tower.obj", vec{3, 1, 3}, vec{2, 5, 2})
	for seed := range uint64(6) {
		d, random := New(disk.Store{}), rand.New(rand.NewPCG(seed, 2))
		start := d.Scene().Clone()
		somewhere := func() Ray { return toward(vec{10, 40, 30}, vec{60*random.Float64() - 30, 0, -50 * random.Float64()}) }
		for range 120 {
			commands := []Command{
				MakeHills(random.IntN(9)), Sculpt, HoldPart(Rock), HoldPart(Keg), Hold(physics.Box), Use(Selecting), Join, Repeat, SelectGround,
				Press(somewhere(), false), Press(somewhere(), false), Press(somewhere(), true), DragTo(somewhere()), KeepOn(0.1), LetGo, Escape, Undo, Redo,
				Scale(1.25), Turn(random.IntN(3), 15), Nudge(vec{1, 1, 0}), SwitchLoose, SwitchSensor, Duplicate, Delete, ResizeLand(random.IntN(3), 50*random.NormFloat64()),
				MakeOf(file.Presets[random.IntN(len(file.Presets))]), Mark(file.Topple), SelectWhere(func(mgl64.Vec3) bool { return random.IntN(9) == 0 }, nil),
				func(e *Editor) error { return e.Do(Select(e.Selection.Land())) },
				func(*Editor) error { _, err := d.Import(tower, somewhere()); return err },
			}
			_ = d.Do(commands[random.IntN(len(commands))]) // many are refused
			must(t, d.Scene().Validate())
			d.Tools.Outline(somewhere())
		}
		do(t, d.Editor, LetGo)
		data, err := d.Scene().Encode()
		must(t, err)
		again, err := editorOf(t, string(data)).Scene().Encode()
		if must(t, err); string(again) != string(data) {
			t.Fatalf("seed %d: the scene is another when it is opened again", seed)
		}
		for d.History.Dirty() {
			do(t, d.Editor, Undo)
		}
		requireSame(t, start, d.Scene())
	}
}

// BenchmarkStroke is one frame of a stroke on the valley, which carries its village.
func BenchmarkStroke(b *testing.B) {
	d, err := Open(disk.Store{}, "valley")
	if err == nil {
		err = errors.Join(d.Do(Sculpt), d.Do(Press(downAt(0, -40), false)))
	}
	for err == nil && b.Loop() {
		err = d.Do(KeepOn(1e-3))
	}
	if err != nil {
		b.Fatal(err)
	}
}
