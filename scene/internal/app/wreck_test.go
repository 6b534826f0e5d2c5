package app_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

func TestOneKeyGoesThroughTheShells(t *testing.T) {
	g := newDesktop(t).play("castle")
	for i, name := range []string{"Ball", "Bomb", "Cluster", "Piercer", "Sticky bomb", "Ball"} {
		if g.require(name, true); g.app.Session().World().Settings().Loaded() != file.ShellKinds[i%5] {
			t.Errorf("the panel says %s of a %v", name, g.app.Session().World().Settings().Loaded())
		}
		g.key("X")
	}
}

func TestTheCastleSurvivesCarelessWrecking(t *testing.T) {
	g, random := newDesktop(t).play("castle"), rand.New(rand.NewPCG(22, 1))
	g.key("G") // a patient look-ahead would play out every aim
	g.wait(1)
	whole, broken := g.app.Session().Digest(), 0
	g.key("X")
	g.click(g.seen(mgl64.Vec3{3, 2, -11.55}))
	g.wait(2.5)
	for range 14 {
		g.click(image.Pt(usualSize.X*(30+random.IntN(60))/100, usualSize.Y*(45+random.IntN(25))/100))
		g.key([]string{"X", "X", "X", "J", "J", "K", "2", "4", ", , .", "U", "0", "Y"}[random.IntN(12)])
		g.wait(0.2)
		broken = max(broken, g.app.Session().World().Tally().Broken)
	}
	g.key("R")
	if g.wait(1); broken < 10 || g.app.Session().Digest() != whole {
		t.Errorf("%d things broke, and a reset leaves %+v", broken, g.app.Session().World().Tally())
	}
}
