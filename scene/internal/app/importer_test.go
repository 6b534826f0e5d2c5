package app_test

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/app"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// pyramid is 400 units wide and 300 high, and names a material file.
const pyramid = "mtllib tomb.mtl\nusemtl sand\nv 0 0 0\nv 400 0 0\nv 400 0 400\nv 0 0 400\nv 200 300 200\nf 1 2 3 4\nf 2 1 5\nf 3 2 5\nf 4 3 5\nf 1 4 5\n"

func (g *game) drop(names ...string) {
	g.Helper()
	g.app.Handle(app.Event{Kind: app.Dropped, Files: names})
	g.glance()
}

// writeSlope writes a height map that rises from left to right.
func (g *game) writeSlope(name string) {
	g.Helper()
	picture := image.NewGray(image.Rect(0, 0, 52, 52))
	for i := range picture.Pix {
		picture.Pix[i] = uint8(i % 52 * 5)
	}
	var data bytes.Buffer
	g.check(png.Encode(&data, picture))
	g.write(name, data.String())
}

func (g *game) built() *file.Scene { return g.app.Session().World().Scene() }

func TestDroppedFilesAreReadyToShootAt(t *testing.T) {
	g, at := playYard(t)
	g.write("tomb.obj", pyramid)
	g.writeSlope("slope.png")
	g.point(at(4, 0, -8))
	g.drop("slope.png", "tomb.obj") // the picture may be its texture
	g.require("Added tomb.obj: 8 × 6 × 8 m.", true)
	g.require("tomb.mtl", true)
	if count := len(g.built().Colliders); count != 2 {
		t.Fatalf("the scene has %d colliders", count)
	}
	g.fireAt(at(4, 3, -6), "tomb")

	g.drop("slope.png")
	g.wait(1)
	land := g.built().Colliders[2]
	height := func(x float64) float64 { return land.Position.Y() + 12*(x-land.Position.X()+40)/80 }
	if gun := g.built().Cannon.Position; math.Abs(gun.Y()-height(gun.X())) > 0.01 || !g.shows(gun) {
		t.Errorf("the cannon is at %v, on land at %g, or out of view", gun, height(gun.X()))
	}
	g.fireAt(g.seen(mgl64.Vec3{-6, height(-6), -20}), "slope")

	g.key("Ctrl+S")
	g.check(os.Mkdir("elsewhere", 0o700))
	g.key("B")
	g.press("yard.toml")
	g.typeIn("elsewhere/copy.toml")
	g.key("Ctrl+S")
	if copied := g.load("elsewhere/copy.toml").Colliders; len(copied) != 3 || !copied[2].Shape.Equal(land.Shape) {
		t.Error("a copy that is saved elsewhere is not whole")
	}
	g.key("Ctrl+Z Ctrl+Z B")
	if count := len(g.built().Colliders); count != 1 {
		t.Errorf("two steps back leave %d colliders", count)
	}
}

func TestADropThatCannotBeReadSaysWhyAndChangesNothing(t *testing.T) {
	g, _ := playYard(t)
	for name, cause := range map[string]string{"ship.fbx": "drop a model as .glb", "ship.glb": "ship.glb", "map.png": "map.png", "ship.mtl": "cannot be read"} {
		g.write(name, "nonsense")
		g.drop(name)
		if g.require(cause, true); len(g.built().Colliders) != 1 {
			t.Errorf("%s is added", name)
		}
	}
}

func TestHillsAreSculptedWithAFingerAndOpenAgain(t *testing.T) {
	g := newDesktop(t).use(device{"tablet", 1024, 768, 1, true}).play("playground")
	g.key("Ctrl+N")
	g.tap("Land")
	g.tap("Make hills")
	g.wait(1)
	g.key("Ctrl+S")
	before := g.load("my-scene.toml").Colliders[1]
	from := g.screen.Centre()
	to := from
	to.X += 150
	g.stroke(from, to)
	g.key("Ctrl+S")
	after := g.load("my-scene.toml").Colliders[1]
	changed := after.Shape.Changed(before.Shape)
	middle := changed.Min.Add(changed.Max).Div(2)
	if changed.Empty() || after.Shape.Level(middle.X, middle.Y) <= before.Shape.Level(middle.X, middle.Y) || after.Hills.Seed != 1 {
		t.Errorf("the stroke changed %v", changed)
	}
}

func TestKegsStandOnHillsUntilTheyAreShot(t *testing.T) {
	g := newDesktop(t).play("playground")
	g.key("Ctrl+N H")
	g.press("Make hills")
	g.point(image.Pt(700, 400))
	g.app.Handle(app.Event{Kind: app.Scrolled, Notches: 3})
	g.wait(1)
	g.key("9")
	g.drag(image.Pt(660, 450), image.Pt(730, 450))
	built := g.eye
	g.key("B")
	g.wait(3)
	if g.eye.Eye.Sub(built.Eye).Len() > 0.01 {
		t.Errorf("the camera has gone from %v to %v", built.Eye, g.eye.Eye)
	}
	world, kegs := g.app.Session().World(), g.built().Colliders[2:]
	if tally := world.Tally(); len(kegs) < 3 || tally.BlocksDown > 0 {
		t.Fatalf("%d of %d kegs are down by themselves", tally.BlocksDown, len(kegs))
	}
	g.key("X")
	undug := world.Entity(1).Shape
	g.click(g.seen(kegs[0].Position))
	g.wait(6)
	for i := range kegs {
		if world.Entity(2 + i).Present {
			t.Errorf("keg %d is whole", i+1)
		}
	}
	if world.Entity(1).Shape == undug {
		t.Error("the hills have no crater")
	}
}
