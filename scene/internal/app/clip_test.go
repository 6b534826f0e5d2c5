package app_test

import (
	"bytes"
	"image"
	"image/gif"
	"os"
	"testing"
)

func TestAClipIsOfTheLastShotAndLeavesTheGameAsItWas(t *testing.T) {
	for _, name := range []string{"playground", "lab", "range"} {
		d := newDesktop(t)
		d.size = image.Pt(480, 330)
		g := d.play(name)
		g.key("I")
		g.require("There is no shot", true)
		g.key("F")
		g.impact(g.next("fire").Shell)
		for range 4 { // a resting window lets no time pass
			g.key("Escape")
			g.wait(1.5)
		}
		g.key("P")
		then, sounds := g.app.Session().World().Time(), len(g.sounds)
		asItWas := func() {
			t.Helper()
			g.wait(0.3)
			if now := g.app.Session().World().Time(); now != then || g.shots() != 1 || len(g.sounds) != sounds || g.app.Session().Replaying() {
				t.Errorf("%s went from %g s to %g s, with %d shots and %d more sounds", name, then, now, g.shots(), len(g.sounds)-sounds)
			}
		}

		g.key("I")
		g.wait(1)
		g.press("Cancel")
		asItWas()
		if files, _ := os.ReadDir("."); len(files) > 0 {
			t.Errorf("a clip that was given up left %v", files)
		}

		g.key("I")
		g.require("Making a clip", true)
		g.eventually("the clip", func() bool { return g.says("cannonade-1.gif") })
		asItWas()
		for _, label := range g.captured {
			if label.Text == "Making a clip" || label.Text == "Cannonade" {
				t.Errorf("the clip of %s says %q", name, label.Text)
			}
		}
		data, err := os.ReadFile("cannonade-1.gif")
		g.check(err)
		clip, err := gif.DecodeAll(bytes.NewReader(data))
		g.check(err)
		if frames := len(clip.Image); frames < 60 || frames > 163 || clip.Image[0].Rect.Size() != d.size {
			t.Errorf("the clip of %s has %d frames of %v", name, frames, clip.Image[0].Rect)
		}
	}
}
