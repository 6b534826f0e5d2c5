package app_test

import (
	"image"
	"image/color"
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
	"github.com/cannonade3d/cannonade/scene/internal/store/disk"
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
	fileNameField   = image.Pt(100, 63)
	brushWidthField = image.Pt(60, 275)
	buildTab        = image.Pt(50, 93)
	goalsTab        = image.Pt(106, 93)
	rulesTab        = image.Pt(162, 93)
	nameField       = image.Pt(130, 227)
	hitButton       = image.Pt(50, 149)
	briefField      = image.Pt(130, 213)
	shotsField      = image.Pt(210, 125)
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

// enter types a value into the field that follows a label.
func (g *game) enter(label, value string) {
	g.Helper()
	g.click(g.field(label))
	g.paste(value)
	g.key("Enter")
}

func (g *game) await(text string, said bool) {
	g.Helper()
	g.eventually(text, func() bool { return g.says(text) == said })
}

// awaitRecovery waits until a recovery file holds some text.
func (g *game) awaitRecovery(text string) {
	g.Helper()
	g.eventually(text+" among the unsaved changes", func() bool {
		files, _ := filepath.Glob(filepath.Join(disk.Store{}.Recovery(), "*.toml")) // the pattern is well formed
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
	g.press("Scene", "Mode and world settings", "Camera")
	g.dragWith(app.RightButton, sky, sky.Add(image.Pt(72, 0))) // a tenth of the height is 18°
	g.key("Ctrl+S")
	mine := g.saved("my-scene.toml", 1)
	if turned := mgl64.RadToDeg(edit.New(disk.Store{}).Scene().Camera.Yaw - mine.Camera.Yaw); mine.Cannon.Mode != cannon.FixedSpeed || math.Abs(turned-18) > 0.01 {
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
		g.app.Handle(app.Event{Kind: app.Dropped, Files: []string{name}})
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

const blockToHit = magentaBlock + "[[goal]]\nkind = 'hit'\ncollider = 'block'\n"

func TestBuildingDuringAReplayHasTheBuildingView(t *testing.T) {
	g, at := playYard(t, blockToHit)
	home := g.eye.Eye
	g.click(at(6, 2, -8))
	g.eventually("the replay", func() bool { return g.app.Session().Replaying() })
	g.wait(0.5)
	g.key("B")
	for _, keys := range []string{"", "→ → Home"} {
		g.key(keys)
		if g.wait(2); g.eye.Eye.Sub(home).Len() > 1e-6 {
			t.Fatalf("after %q the eye is at %v, not %v", keys, g.eye.Eye, home)
		}
	}
}

func TestSavingWarnsOfAGoalThatMeetsItself(t *testing.T) {
	g, at := playYard(t)
	g.key("B 1 R R")
	g.drag(at(6, 0, -8), at(6, 4.5, -8))
	g.key("2")
	g.click(at(6.3, 5, -8)) // nearer to a line of the grid at the tower's edge
	g.key("Escape")
	g.click(at(6, 5.5, -8))
	g.press("Goals", "Topple")
	g.require("1. Topple the ball", true)
	g.key("Ctrl+S")
	g.require("wasted shot", false)

	g.click(at(6, 4.5, -7.5))
	g.key("Delete Ctrl+S")
	g.require("wasted shot", true)
}

func TestWhatAFileSetsIsSetInTheWindow(t *testing.T) {
	g, _ := playYard(t)
	g.key("B")
	g.press("Scene", "The ground", "Body", "Liquid", "Look", "#b4bcc8")
	g.paste("tomato")
	g.key("Enter")
	g.press("Scene", "The cannon")
	g.enter("Barrel", "3")
	g.press("Scene", "Shell")
	g.enter("Friction", "0.9")
	g.enter("Friction", "-1")
	g.require("Friction stays 0.90", true)
	g.press("Rain")
	g.enter("Shells", "300")
	g.key("Ctrl+S")
	s := g.saved("yard.toml", 1)
	if ground := s.Colliders[0]; !ground.Liquid || ground.Color != (color.RGBA{0xff, 0x63, 0x47, 0xff}) || s.Cannon.Barrel != 3 || s.Shell.Material.Friction != 0.9 || s.Rain.Count != 300 {
		t.Errorf("saved %+v", s)
	}

	g.press("File", "The cannon", "Rifle")
	g.key("B")
	if _, is := g.app.Session().World().Rifle(); !is {
		t.Error("there is no rifle")
	}
}

func TestASliderAndAWideHingeAreBuiltAndRun(t *testing.T) {
	g, at := playYard(t)
	g.key("B 1")
	g.click(at(6, 0, -8))
	g.click(at(-2, 0, -8))
	g.press("Join", "Slider")
	g.click(at(6, 1, -8))
	g.click(at(6, 1, -8))
	g.enter("Motor speed", "2")
	g.enter("Or at a torque of", "5000")
	g.press("Hinge")
	g.click(at(-2, 1, -8))
	g.click(at(-2, 1, -8))
	g.press("Limits", "45")
	g.paste("450")
	g.key("Enter")
	g.enter("Motor speed", "360")
	g.key("Ctrl+S B")
	joints := g.saved("yard.toml", 3).Joints
	if len(joints) != 2 || joints[0].BreakTorque != 5000 || joints[1].MaxAngle != mgl64.DegToRad(450) {
		t.Fatalf("the joints are %+v", joints)
	}
	g.wait(3)
	g.fireAt(at(6, 2, -8), "box 2") // lifted to its limit
}
