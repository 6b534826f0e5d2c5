package app_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// tabTo presses Tab until a control has the focus.
func (g *game) tabTo(name string) {
	g.Helper()
	for range 200 {
		if g.key("Tab"); g.focused != nil && strings.HasPrefix(g.focused.Name, name) {
			return
		}
	}
	g.Fatalf("Tab does not reach %q: %s", name, g.words())
}

// unreached goes through the controls with Tab, and lists what is wrong.
func (g *game) unreached() (faults []string) {
	reached := 0
	wanted := len(slices.DeleteFunc(slices.Clone(g.controls), func(c ui.Control) bool { return c.Kind == ui.Dragged }))
	for g.key("Tab"); g.focused != nil && reached < wanted; g.key("Tab") {
		if g.focused.Kind != ui.Dragged {
			reached++
		}
		if g.focused.Name == "" || g.focused.Seen.H < min(g.focused.H, 40)-1 {
			faults = append(faults, "a control has no name, or is out of sight: "+g.focused.Name)
		}
	}
	if reached < wanted {
		faults = append(faults, "Tab leaves some controls out")
	}
	return faults
}

func TestTabReachesEveryControlAtTheLargestText(t *testing.T) {
	for _, visit := range visits {
		g := newDesktop(t).play(visit[0])
		g.app.Do(action.Pause, action.TextSize, action.TextSize)
		g.glance()
		for i, step := range visit {
			if button, is := strings.CutPrefix(step, ":"); is {
				g.tabTo(button)
				g.key("Enter")
			} else if i > 0 {
				g.key(step)
			}
			if g.app.Typing().ID != "" { // the next step goes on typing there
				continue
			}
			g.app.DropFocus()
			g.glance()
			for _, fault := range append(g.faults(), g.unreached()...) {
				t.Errorf("after %q: %s", visit[:i+1], fault)
			}
			g.app.DropFocus()
		}
		g.interrupt()
	}
}

func TestAChallengeIsChosenAndWonByKeysAlone(t *testing.T) {
	g := newDesktop(t).play("playground")
	g.tabTo("More")
	g.key("Space")
	if g.focused.Name != "Less" || g.app.Session().World().Tally().Shots > 0 {
		t.Fatalf("the focus has gone to %+v", g.focused)
	}
	g.tabTo("Challenges")
	g.key("Enter")
	g.tabTo("1. Ring the bell")
	g.key("Enter Escape 0")
	for tries := 0; g.app.Session().World().Aim().Target.Collider != "bell" && tries < 20; tries++ {
		g.key("0")
	}
	before := g.app.Session().World().Aim().Target.Point
	if g.key("Shift+↓ Shift+↓"); g.app.Session().World().Aim().Target.Point.Y() >= before.Y() {
		t.Error("the aim has not gone down")
	}
	g.key("Enter")
	g.eventually("the win", func() bool { return g.says("Won in 1 shot") })
}

func TestBuildingByKeysAlone(t *testing.T) {
	g, _ := playYard(t)
	g.key("B 1 Enter")
	g.key(strings.Repeat("Shift+→ ", 20) + "Enter R Shift+↓ Shift+↓ Shift+↓ Shift+↓ Escape Escape Ctrl+S")
	g.saved("yard.toml", 3)
}

func TestReducedMotionHoldsTheCameraStill(t *testing.T) {
	strayed := func(keys string) (farthest float64) {
		g := newDesktop(t).play("castle")
		g.key(keys)
		still := g.eye
		g.key("X 2" + strings.Repeat(" E", 30) + " F")
		for range 40 {
			g.wait(0.1)
			farthest = max(farthest, g.eye.Eye.Sub(still.Eye).Len()+mgl64.Abs(g.eye.Pitch-still.Pitch)+mgl64.Abs(g.eye.Field-still.Field))
		}
		return farthest
	}
	if full, reduced := strayed(""), strayed("F9"); full == 0 || reduced != 0 {
		t.Errorf("it strays by %g, and by %g with reduced motion", full, reduced)
	}
}

func TestTextSizeAndMotionAreRemembered(t *testing.T) {
	d := newDesktop(t)
	g := d.play("playground")
	g.key("F8 F9")
	g.interrupt()
	g = d.play("playground")
	g.key("O")
	g.press("View")
	if g.tabTo("Reduce motion"); g.focused.State != ui.On || g.scale() != 1.375 {
		t.Errorf("the switch is %+v, at a scale of %g", g.focused, g.scale())
	}
}

// In the side view, a goal that the arc reaches is filled, and any other is hollow.
func TestAGoalThatIsReachedDiffersByMoreThanColour(t *testing.T) {
	g := newDesktop(t).play("ring-the-bell")
	hollow := func() (count int) {
		for _, q := range g.quads {
			if q.Centre[0] < hud.PanelWidth && q.Centre[1] > 500 && q.Stroke > 0 {
				count++
			}
		}
		return count
	}
	bell := g.centre(g.scene.Goals[0].Collider)
	g.point(g.seen(bell))
	g.require("On goal", true)
	reached := hollow()
	g.point(g.seen(bell.Add(mgl64.Vec3{4, -bell.Y(), 0})))
	if g.require("On goal", false); hollow() != reached+1 {
		t.Errorf("there are %d outlines when it is reached, and %d when not", reached, hollow())
	}
}
