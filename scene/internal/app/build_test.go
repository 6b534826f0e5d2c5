package app_test

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/app"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

const magentaBlock = `
[[collider]]
name = "block"
shape = "box"
size = [3, 2, 3]
position = [6, 1, -8]
color = "#f0f"
`

// Places on the HUD in a window of 1280x720.
var (
	fileNameField      = image.Pt(100, 63)
	brushWidthField    = image.Pt(60, 275)
	buildTab           = image.Pt(50, 93)
	goalsTab           = image.Pt(106, 93)
	rulesTab           = image.Pt(162, 93)
	nameField          = image.Pt(130, 227)
	hitButton          = image.Pt(50, 149)
	briefField         = image.Pt(130, 213)
	shotsField         = image.Pt(210, 125)
	buildSceneTab      = image.Pt(216, 93)
	keepSettingsSwitch = image.Pt(130, 210)
	keepCameraSwitch   = image.Pt(130, 236)
)

// saved requires a scene file to have a number of colliders.
func (d *desktop) saved(name string, colliders int) *file.Scene {
	d.Helper()
	scene := d.load(name)
	if len(scene.Colliders) != colliders {
		d.Fatalf("%s has %d colliders, want %d", name, len(scene.Colliders), colliders)
	}
	return scene
}

func (g *game) await(text string, said bool) {
	g.Helper()
	g.eventually(text, func() bool { return g.says(text) == said })
}

// awaitRecovery waits until a recovery file holds some text.
func (g *game) awaitRecovery(text string) {
	g.Helper()
	g.eventually(text+" among the unsaved changes", func() bool {
		files, _ := filepath.Glob(filepath.Join(edit.RecoveryFolder(), "*.toml")) // the pattern is well formed
		return slices.ContainsFunc(files, func(path string) bool {
			contents, _ := os.ReadFile(path) // it may just have gone
			return strings.Contains(string(contents), text)
		})
	})
}

func TestBuildSaveReopenAndHit(t *testing.T) {
	g, at := playYard(t)
	g.key("B 1")
	g.click(brushWidthField)
	g.key("3 Enter")
	g.click(at(6, 0, -8))
	g.key("3")
	g.click(at(6, 1, -8)) // a cylinder on the box
	g.key("2")
	g.click(at(-3, 0, -4))
	g.key("Escape")
	g.drag(at(-3, 0.5, -4), at(-5, 0.5, -10))
	g.key("L → Delete Ctrl+Z")
	g.drag(at(0, 0.75, 0), at(2, 0.75, 1)) // the cannon
	g.click(fileNameField)
	g.paste("built")
	g.key("Ctrl+S")

	built := g.saved("built.toml", 4)
	for i, want := range []struct {
		kind  physics.ShapeKind
		at    mgl64.Vec3
		loose bool
	}{
		{physics.Box, mgl64.Vec3{6, 0.5, -8}, false},
		{physics.Cylinder, mgl64.Vec3{6, 2, -8}, false},
		{physics.Sphere, mgl64.Vec3{-4.5, 0.5, -10}, true},
	} {
		if c := built.Colliders[i+1]; c.Shape.Kind != want.kind || c.Position != want.at || c.Mass > 0 != want.loose {
			t.Errorf("built %+v, want %+v", c, want)
		}
	}
	if built.Cannon.Position != (mgl64.Vec3{2, 0, 1}) || built.Colliders[1].Shape.Size != (mgl64.Vec3{3, 1, 1}) {
		t.Errorf("the cannon is at %v and the box measures %v", built.Cannon.Position, built.Colliders[1].Shape.Size)
	}
	g.key("B") // fireAt also requires that building fired nothing
	g.fireAt(at(6, 3, -8), "cylinder 3")
	g.interrupt()

	g = g.play("built.toml")
	if shot := g.fireAt(at(6, 3, -8), "cylinder 3"); math.Abs(g.impact(shot.Shell).Point.Y()-3) > 1e-6 {
		t.Errorf("the shell landed at %v, not on the cylinder's top", g.impact(shot.Shell).Point)
	}
	g.interrupt()
	if files, err := os.ReadDir("."); err != nil || len(files) != 2 {
		t.Errorf("the folder holds %v (%v), want the two scenes", files, err)
	}
}

func TestSavesInAnEditorShowAtOnce(t *testing.T) {
	g, at := playYard(t)
	top := at(6, 2, -8)
	awaitBlock := func(shown bool) {
		t.Helper()
		g.eventually("the block to come or go", func() bool { return len(g.app.Session().World().Scene().Colliders) > 1 == shown })
	}
	g.write("yard.toml", bareYard+magentaBlock)
	awaitBlock(true)
	g.fireAt(top, "block")

	g.write("yard.toml", bareYard+strings.Replace(magentaBlock, "box", "bax", 1))
	g.await("bax", true)
	g.key("R")
	g.fireAt(top, "block")

	g.write("yard.swap", bareYard)
	if err := os.Rename("yard.swap", "yard.toml"); err != nil {
		t.Fatal(err)
	}
	awaitBlock(false)
	g.require("bax", false)
	g.fireAt(top, "ground")
	g.interrupt()
}

func TestUnsavedWorkIsNeverDroppedUnasked(t *testing.T) {
	g, at := playYard(t)
	g.key("B 1")
	g.click(at(6, 0, -8))
	g.key("B")
	g.press("More", "Scenes", "Castle")
	g.require("Save your changes?", true)
	g.key("Escape")
	g.require("Save your changes?", false)

	const theirs = bareYard + magentaBlock + magentaBlock
	g.write("yard.toml", theirs)
	g.await("The file has changed", true)
	g.key("Enter")
	g.saved("yard.toml", 2)
	if backup, err := os.ReadFile("yard.toml.bak"); string(backup) != theirs {
		t.Errorf("the backup holds %q (%v)", backup, err)
	}

	g.key("B 3")
	g.click(at(-4, 0, -8))
	g.key("B")
	g.fireAt(at(-4, 2, -8), "cylinder 3")
	g.interrupt()
	g.saved("yard.recovered.toml", 3)
	g.saved("yard.toml", 2)
}

func TestTabGoesFromOneSizeFieldToTheNext(t *testing.T) {
	g, at := playYard(t)
	g.key("B 1")
	g.click(brushWidthField)
	g.key("2 Tab 1 0 Tab 2 Enter")
	g.click(at(6, 0, -8))
	g.key("Ctrl+S")
	if got := g.saved("yard.toml", 2).Colliders[1].Shape; got != (physics.Shape{Kind: physics.Box, Size: mgl64.Vec3{2, 10, 2}}) {
		t.Errorf("built %+v", got)
	}
	g.interrupt()
}

func TestAnEditComesBackAfterAKill(t *testing.T) {
	g, at := playYard(t)
	g.key("B 1")
	g.click(at(6, 0, -8))
	g.awaitRecovery("[6, 0.5, -8]")
	g.check(g.app.Crash())
	g.closed = true
	g.saved("yard.toml", 1)

	g = g.play("yard.toml")
	g.require("Take up your unsaved building?", true)
	g.key("Enter")
	g.key("Ctrl+S")
	if got := g.saved("yard.toml", 2).Colliders[1].Position; got != (mgl64.Vec3{6, 0.5, -8}) {
		t.Errorf("the box came back at %v", got)
	}
	g.interrupt()
}

func TestAWallInOneDragIsFramedAndMovedAsOne(t *testing.T) {
	g, at := playYard(t)
	g.key("B 1 R")
	g.drag(at(3, 0, -8), at(6, 2.5, -8))
	g.key("Escape")
	g.drag(at(1, 4, -8), at(4.5, -1, -8)) // round two of its four columns
	g.shift = true
	g.click(at(6, 2.5, -7.5))
	g.shift = false
	g.key("↑ Delete Ctrl+Z Ctrl+S")
	for _, c := range g.saved("yard.toml", 1+4*3).Colliders[1:] {
		chosen := c.Position.X() < 4.5 || c.Position.X() == 6 && c.Position.Y() == 2.5
		if c.Position.Z() != map[bool]float64{false: -8, true: -8.5}[chosen] {
			t.Errorf("%s is at %v", c.Name, c.Position)
		}
	}
	g.interrupt()
}

func TestANewSceneKeepsItsSettingsAndCanBeFoundAgain(t *testing.T) {
	g, at := playYard(t)
	g.key("Ctrl+N B 3 B") // a mode, chosen on the firing screen
	g.next("mode")
	g.click(buildSceneTab)
	g.click(keepSettingsSwitch)
	g.click(keepCameraSwitch)
	g.dragWith(app.RightButton, sky, sky.Add(image.Pt(72, 0))) // a tenth of the height is 18°
	g.key("Ctrl+S")
	mine := g.saved("my-scene.toml", 1)
	if turned := mgl64.RadToDeg(edit.New().Scene().Camera.Yaw - mine.Camera.Yaw); mine.Cannon.Mode != cannon.FixedSpeed || math.Abs(turned-18) > 0.01 {
		t.Errorf("saved the mode %v, and a camera turned by %g°", mine.Cannon.Mode, turned)
	}
	g.interrupt()

	g = g.play("playground")
	g.write("yard.toml", bareYard+magentaBlock)
	g.key("Ctrl+O Y A R Enter")
	g.fireAt(at(6, 2, -8), "block")
	g.press("More", "Scenes", "my-scene.toml")
	if shot := g.fireAt(g.pixel(mine.Camera, mgl64.Vec3{0, 0, -10}), "ground"); shot.Mode != "fixed-speed" || shot.Target.Point.Sub(mgl64.Vec3{0, 0, -10}).Len() > 0.3 {
		t.Errorf("in the recent scene it fired %+v at %+v", shot, shot.Target)
	}
	g.interrupt()
}

func TestADroppedFileOpens(t *testing.T) {
	g := newDesktop(t).play("playground")
	g.write("yard.toml", bareYard+magentaBlock)
	g.write("notes.txt", "not a scene")
	for _, name := range []string{"yard.toml", "notes.txt"} { // the second is refused, and the first stays
		g.app.Handle(app.Event{Kind: app.Dropped, File: name})
		if got := g.app.Session().World().Scene().Colliders; len(got) != 2 || got[1].Name != "block" {
			t.Errorf("after %s the scene has %d colliders", name, len(got))
		}
	}
}

func TestBuildAChallengeWinItAndCheckIt(t *testing.T) {
	g, at := playYard(t)
	ball := at(6, 2.5, -8)
	g.key("B 2")
	g.click(at(6, 0, -8))
	g.key("Escape")
	g.click(at(6, 0.5, -8))
	g.key("PgUp PgUp PgUp PgUp J J") // raise it, and take up a rope
	g.click(ball)
	g.click(ball)
	g.click(goalsTab)
	g.click(hitButton)
	g.click(ball)
	g.click(briefField)
	g.paste("Ring")
	g.click(rulesTab)
	g.click(shotsField)
	g.key("3 Enter")
	g.click(buildTab)
	g.click(ball)
	g.click(nameField)
	g.paste("bell")
	g.key("Enter B")
	g.click(ball)
	g.awaitRecovery("[[solution]]")
	g.key("Ctrl+S")

	built := g.saved("yard.toml", 2)
	if j := built.Joints; len(j) != 1 || j[0].Kind != physics.Rope || !slices.Equal(j[0].Between, []string{"bell"}) {
		t.Errorf("the joints are %+v", j)
	}
	if !slices.Equal(built.Goals, []file.Goal{{Kind: file.Hit, Collider: "bell"}}) || built.Challenge.Brief != "Ring" || built.Challenge.Shots != 3 {
		t.Errorf("the goals are %+v, under the rules %+v", built.Goals, built.Challenge)
	}
	if err := session.Prove(built); err != nil || len(built.Solutions) != 1 {
		t.Errorf("a solution in %d shots: %v", len(built.Solutions), err)
	}
	g.interrupt()

	// A box out of the way leaves the solution standing; moving the bell does not.
	g = g.play("yard.toml")
	g.key("B 1")
	g.click(at(-4, 0, -4))
	g.key("Ctrl+S")
	if got := g.saved("yard.toml", 3).Solutions; !slices.Equal(got, built.Solutions) {
		t.Errorf("the solution became %+v", got)
	}
	g.click(at(-4, 0, -12))
	g.key("Escape")
	g.drag(ball, at(12, 2.5, -4))
	g.key("Ctrl+S")
	if got := g.saved("yard.toml", 4).Solutions; len(got) > 0 {
		t.Errorf("a solution that misses was saved: %+v", got)
	}
	g.interrupt()
}
