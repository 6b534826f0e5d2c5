package app_test

import (
	"errors"
	"image"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/app"
	"github.com/cannonade3d/cannonade/scene/internal/audio"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
)

var sky = image.Pt(640, 130)

func TestEveryModeLandsWhereItIsPointed(t *testing.T) {
	g := newDesktop(t).play("playground")
	g.key("1")
	g.next("mode")
	g.click(g.topOf("blue deck"))
	shot, gun := g.next("fire"), g.scene.Cannon
	if shot.Status != "manual" || math.Abs(shot.Launch.Pitch-mgl64.RadToDeg(gun.Angle)) > 1e-9 || shot.Launch.Speed != gun.Speed {
		t.Errorf("mode 1 fired %+v", shot)
	}
	for _, step := range []struct{ key, mode, collider string }{
		{"2", "fixed-angle", "coral step"}, {"3", "fixed-speed", "teal drum"}, {"4", "free", "blue deck"},
	} {
		g.key("R " + step.key)
		g.wait(3) // for the camera
		g.next("mode")
		shot := g.fireAt(g.topOf(step.collider), step.collider)
		if want := g.top(step.collider); shot.Mode != step.mode || shot.Target.Point.Sub(want).Len() > 0.2 {
			t.Errorf("fired in mode %s at %v, want %s at %v", shot.Mode, shot.Target.Point, step.mode, want)
		}
		if miss := g.impact(shot.Shell).Point.Sub(shot.Target.Point).Len(); miss > 0.001 {
			t.Errorf("mode %s missed by %g m", step.mode, miss)
		}
	}
	if len(g.sounds) < 7 {
		t.Errorf("four shots and three landings made %d sounds", len(g.sounds))
	}
}

func TestTheFirstScreenIsCalmAndTheRestIsOneClickAway(t *testing.T) {
	g := newDesktop(t).play("playground")
	rest := []string{"World", "Scenes", "Pause", "Build", "Keys", "Yaw", "Flight", "Ball", "Challenges"}
	for _, shown := range []string{"Fixed angle and speed", "Fixed angle", "Fixed speed", "Free", "apex", "range", "On target"} {
		g.require(shown, true)
	}
	for _, more := range []bool{false, true} {
		for _, each := range rest {
			g.require(each, more)
		}
		g.press(map[bool]string{false: "More", true: "Less"}[more])
	}
	g.key("P")
	g.press("Pause") // what is on can be seen, and turned off
	g.require("Pause", false)
}

func TestHUDKeepsItsClicksAndKeys(t *testing.T) {
	g := newDesktop(t).play("playground")
	target := g.topOf("coral step")
	fireWithSpeed := func(want float64) {
		t.Helper()
		g.key("R")
		g.click(target)
		if shot := g.next("fire"); math.Abs(shot.Launch.Speed-want) > 1e-9 || shot.Mode != "fixed-speed" {
			t.Fatalf("fired at %g m/s in mode %s, want %g", shot.Launch.Speed, shot.Mode, want)
		}
	}
	g.press("On target", "Fixed speed")
	g.next("mode") // and no shot before it

	g.click(g.field("Speed"))
	g.typeIn("24,1") // each digit is also a mode's key
	g.key("Enter")
	fireWithSpeed(24.1)

	for _, bad := range []string{"fast", "nan", "-3", "1e99"} {
		g.wait(6)
		g.require("stays", false)
		g.click(g.field("Speed"))
		g.paste(bad)
		g.click(target) // ends the typing, and does not fire
		g.require("Speed stays 24.1: ", true)
		fireWithSpeed(24.1)
	}

	slider := g.field("Speed").Add(image.Pt(-100, 20))
	g.drag(slider, slider.Add(image.Pt(400, 100))) // it ends over the world
	fireWithSpeed(60)

	g.key("4")
	if mode := g.next("mode").Mode; mode != "free" {
		t.Errorf("after the widgets were used, key 4 chose %s", mode)
	}
}

func TestQuickClicksAllFireAndHoldingKeepsFiring(t *testing.T) {
	for _, mode := range []string{"4", "1"} {
		g, at := playYard(t)
		g.key(mode)
		g.point(at(6, 0, -8))
		for range 5 { // within one frame
			g.button(app.Pressed, app.LeftButton)
			g.button(app.Released, app.LeftButton)
		}
		if g.shots() != 5 {
			t.Errorf("in mode %s five clicks fired %d shots", mode, g.shots())
		}
		g.button(app.Pressed, app.LeftButton)
		g.eventually("a burst", func() bool { return g.shots() >= 9 })
		g.button(app.Released, app.LeftButton)
		fired := g.shots()
		if g.wait(1); g.shots() != fired {
			t.Errorf("in mode %s the burst goes on", mode)
		}
	}
}

func TestASlingSetsTheAngleAndTheSpeed(t *testing.T) {
	g, at := playYard(t, "[cannon]\nmode = 'fixed'\nspeed = 10\nangle = 20\n")
	target := at(8, 0, -8)
	for _, side := range []int{-1, 1} {
		g.drag(target, target.Add(image.Pt(side*216, 162))) // 3, 4, 5; and one and a half times a quarter of the height
		if l := g.next("fire").Launch; math.Abs(l.Pitch-36.87) > 0.25 || l.Speed != 15 || math.Abs(l.Yaw+45) > 0.5 {
			t.Errorf("the sling fired %+v", l)
		}
	}
	for _, giveUp := range []func(){func() { g.key("Escape") }, func() { g.point(target) }} {
		g.point(target)
		g.button(app.Pressed, app.LeftButton)
		g.point(target.Add(image.Pt(0, 90)))
		g.require("90.0° at 5.0 m/s", true)
		giveUp()
		g.button(app.Released, app.LeftButton)
	}
	g.drag(target, target.Add(image.Pt(3, 2))) // an unsteady click
	if l := g.next("fire").Launch; g.shots() != 3 || math.Abs(l.Pitch-37) > 1e-9 || l.Speed != 15 {
		t.Errorf("after two slings were given up, shot %d is %+v", g.shots(), l)
	}
}

func TestAKeyHurriesTime(t *testing.T) {
	g, _ := playYard(t)
	for _, want := range []float64{4, 1} {
		g.key("Q")
		before := g.app.Session().Time()
		if g.wait(1); math.Abs(g.app.Session().Time()-before-want) > 1e-6 {
			t.Errorf("a second took the world on by %g s, want %g", g.app.Session().Time()-before, want)
		}
	}
}

func TestAPhotoIsOfTheWorld(t *testing.T) {
	d := newDesktop(t)
	g := d.play("playground")
	g.key("F12")
	if _, err := os.Stat("cannonade-1.png"); err != nil || len(g.captured) > 0 {
		t.Errorf("the photo says %v: %v", g.captured, err)
	}
	g.require("cannonade-1.png", true)

	g = d.play("lab")
	g.key("F12")
	g.labels = g.captured
	g.require("0 m", true) // of the ruler
	g.require("Fire", false)
}

func TestKeysLockTheAimAndBankTheShot(t *testing.T) {
	g, at := playYard(t, "[[collider]]\nname = 'board'\nshape = 'box'\nsize = [16, 7, 1]\nposition = [0, 3.5, -14]\n")
	g.point(at(2, 3, -13.5))
	g.key("J")
	g.point(at(6, 0, -9))
	g.key("K")
	g.point(at(-6, 0, -8))
	g.key("F")
	shot := g.next("fire")
	if shot.Target.Point.Sub(mgl64.Vec3{6, 0, -9}).Len() > 0.2 {
		t.Errorf("a locked aim went to %v", shot.Target.Point)
	}
	if shot.Status != "on-target" || g.impact(shot.Shell).Collider != "board" || shot.Predicted[1].Point.Sub(shot.Target.Point).Len() > 0.001 {
		t.Errorf("%+v", shot)
	}
}

func TestPointingIntoTheRingFiresThroughIt(t *testing.T) {
	g, centre := newDesktop(t).play("playground"), mgl64.Vec3{-1, 4.9, -20}
	g.click(g.seen(centre))
	shot := g.next("fire")
	l := shot.Launch
	passing := (centre.Z() - l.Muzzle.Z()) / l.Velocity.Z()
	miss := l.Muzzle.Add(l.Velocity.Mul(passing)).Sub(mgl64.Vec3{0, 5 * passing * passing, 0}).Sub(centre).Len()
	if shot.Status != "on-target" || miss > 0.001 || g.impact(shot.Shell).Time < passing {
		t.Errorf("the shot is %s, passes the middle by %g m after %g s, and strikes %+v", shot.Status, miss, passing, g.impact(shot.Shell))
	}
}

func TestTheTimelineScrubsAndTheLogKeepsEveryLine(t *testing.T) {
	g, at := playYard(t)
	g.fireAt(at(6, 0, -8), "ground")
	g.key("P")
	g.drag(g.label("now").Sub(image.Pt(100, 0)), image.Pt(300, 300)) // along the timeline, and off its start
	if rewind := g.next("rewind"); rewind.Time != 0 {
		t.Fatalf("the drag went to %g s", rewind.Time)
	}
	lines := len(g.log())
	g.key("P")
	if shot := g.fireAt(at(-4, 0, -8), "ground"); shot.Shell != 2 || g.log()[lines].Event != "fire" {
		t.Errorf("after the rewind, the log has %+v", g.log()[lines:])
	}
}

func TestTheFirstHintsGoAndMuteIsRemembered(t *testing.T) {
	d := newDesktop(t)
	g := d.play("playground")
	g.wait(10)
	g.require("click to fire", true)
	g.key("M F")
	g.require("Keys 1 to 4", true)
	g.wait(6)
	g.require("Keys 1 to 4", false)
	g.require("click to fire", false)
	g.interrupt()

	g = d.play("playground")
	g.require("click to fire", false)
	g.key("F")
	if g.require("Keys 1 to 4", false); g.volume != 0 {
		t.Errorf("the volume is %g", g.volume)
	}
}

func TestDrawingChangesNothingAndAStillWorldIsNotDrawn(t *testing.T) {
	g := newDesktop(t).play("lesson-angles")
	g.press("Skip the questions", "Run")
	g.wait(1)
	for range 200 {
		g.app.Screenshot()
	}
	if g.shots() != 1 {
		t.Errorf("drawing has fired %d shots", g.shots()-1)
	}

	g, _ = playYard(t)
	g.wait(3)
	frames := g.frames
	if g.wait(5); g.frames != frames || g.app.Frame() < 100*time.Millisecond {
		t.Errorf("a still world took %d frames", g.frames-frames)
	}
}

func TestOneThreadIsEnoughForSureShotsAndGhosts(t *testing.T) {
	g, at := playYard(t, "[[collider]]\nname = 'crate'\nshape = 'box'\nsize = [2, 2, 2]\nposition = [6, 4, -8]\nmass = 5\n")
	g.app.Session().SetPace(lookahead.Budgeted)
	g.key("G")
	g.point(at(6, 2, -8))
	g.eventually("the outcome", func() bool {
		known, _ := g.app.Session().Outcome()
		if known == nil {
			return false
		}
		_, state := known.Frames()
		return state != lookahead.Working
	})
	g.fireAt(at(6, 2, -8), "crate")
}

func TestAShaderRefusedLaterIsReported(t *testing.T) {
	g, _ := playYard(t)
	g.refusal = errors.New("the driver refused puff")
	g.glance()
	g.require("refused puff", true)
}

func TestTheTourVisitsTheFourModes(t *testing.T) {
	g, frames := newDesktop(t).play("playground"), 0
	g.app.Tour(func(time.Duration) bool { return true }, func(*image.RGBA) { frames++ })
	for i, mode := range strings.Fields("fixed fixed-angle fixed-speed free") {
		g.next("mode")
		if shot := g.next("fire"); shot.Mode != mode || i > 0 && shot.Status != "on-target" || frames < 100 {
			t.Errorf("in %d frames the tour fired %s in mode %s, want %s", frames, shot.Status, shot.Mode, mode)
		}
	}
}

func TestTheReadoutNamesNoColliderByItsNumber(t *testing.T) {
	g, at := playYard(t, "[[collider]]\nshape = 'sphere'\nradius = 2\nposition = [0, 8, -10]\n", "[[collider]]\nshape = 'box'\nsize = [2, 2, 2]\nposition = [0, 1, -20]\n")
	g.key("2")
	g.point(at(0, 2, -20))
	g.await("The shell meets the ball", true)
	g.require("sphere", false)
}

func TestASoundDeviceThatGoesIsMentionedInARestingWindow(t *testing.T) {
	g := newDesktop(t).play("lab")
	g.wait(5)
	g.news = audio.Lost
	g.wait(0.3)
	g.require("The sound device has gone", true)
}
