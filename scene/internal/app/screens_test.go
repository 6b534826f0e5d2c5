package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// visits has a row for every screen and dialog: a scene, and then keys and, after a colon, buttons, each of which leads to another layout.
var visits = [][]string{
	{"playground", "1", "2", "3", "4", "F", "O", "1", ":World", ":View", ":Scenes", "Y", "F1", "Escape", "F2", "Escape", "Ctrl+O", "Escape", "F4", "Escape", "F7"},
	{"castle", "F", "F3", "O", "Ctrl+C", "Escape", "I"},
	{"ring-the-bell", "O", "F", "H"},
	{"siege", "1", "F", "O"},
	{"stilts", "G", "F", "F", "H", "H", "H", "Escape", ":Choose", "Escape", "O"},
	{"duel-1", "X", "F6", "Escape", "F1"},
	{"range", "F", "G", "O", ":View", ":Scenes", "Z", "F1"},
	{"trial", "O", "F", "P", "Z"},
	{"playground", "B", "V", "0", "Enter", ":Rules", ":Aim", ":Help", ":Goals"},
	{"lab", "F", ":Table", ":Graphs", ":Formula", "4", ":World", ":Show", ":Scenes", "O", "F1"},
	{"siege", "B", "1", ":Look", ":Body", ":Break", ":Move", "9", "R", "J", "H", ":Make hills", "Escape", "Ctrl+A", ":Goals", ":Rules", ":Scene", "F1", "Escape", "Q", "Ctrl+N"},
	{"lesson-angles", "5", "Enter", "F", "R", ":Table", "O", ":Skip the questions", ":Run", ":Ask", ":1. Range", ":Hit", ":Done", ":Mark hand-ins"},
	{"homework-targets", "A", "Enter", "↑", "F", "R", ":4", ":Finish and hand in"},
}

// faults lists what is wrong with the last picture's layout.
func (g *game) faults() (faults []string) {
	name := func(r ui.Rect) string {
		i := slices.IndexFunc(g.labels, func(l ui.Label) bool { return r.Contains(l.At) })
		if i < 0 {
			return fmt.Sprintf("%.0f", r)
		}
		return fmt.Sprintf("%q at %.0f", g.labels[i].Text, r)
	}
	const slack = 0.3 // of rounding to pixels
	within := func(r, outer ui.Rect) bool {
		r = r.Inset(slack)
		return r.X >= outer.X && r.Y >= outer.Y && r.Right() <= outer.Right() && r.Bottom() <= outer.Bottom()
	}
	for i, control := range g.controls {
		if g.machine.touch && min(control.W, control.H) < ui.Finger-slack {
			faults = append(faults, name(control.Rect)+" is too small for a finger")
		}
		if control.Seen.H == 0 {
			continue
		}
		if !slices.ContainsFunc(g.cards, func(card ui.Rect) bool { return within(control.Seen, card) && within(card, g.screen) }) {
			faults = append(faults, name(control.Seen)+" leaves its card or the screen")
		}
		for _, other := range g.controls[:i] {
			if other.Seen.H > 0 && other.Seen.Inset(slack).Overlaps(control.Seen) {
				faults = append(faults, name(control.Seen)+" overlaps "+name(other.Seen))
			}
		}
	}
	for _, label := range g.labels {
		if strings.HasSuffix(label.Text, "…") && len(label.Text) < 7 {
			faults = append(faults, fmt.Sprintf("%q is cut too short to read", label.Text))
		}
	}
	return faults
}

func TestEveryControlFitsEveryScreen(t *testing.T) {
	for _, screen := range devices {
		t.Run(screen.name, func(t *testing.T) {
			for _, visit := range visits {
				g := newDesktop(t).use(screen).play(visit[0])
				g.key("P") // the layout needs no time to pass
				for i, step := range visit {
					if button, is := strings.CutPrefix(step, ":"); is {
						g.reach(button)
					} else if i > 0 {
						g.key(step)
					}
					for _, fault := range g.faults() {
						t.Errorf("after %q: %s", visit[:i+1], fault)
					}
					if fires := g.says("Fire") || g.says("Back"); screen.touch && !fires {
						t.Errorf("after %q nothing fires", visit[:i+1])
					}
				}
				g.interrupt()
			}
		})
	}
}

// reach scrolls the panel to a button, and presses it.
func (g *game) reach(button string) {
	g.Helper()
	shown := func() bool { return slices.ContainsFunc(g.labels, func(l ui.Label) bool { return l.Text == button }) }
	top, bottom := ui.Point{X: 18, Y: 40}, ui.Point{X: 18, Y: 160}
	for try := 0; !shown() && try < 12; try++ {
		if try < 6 {
			g.stroke(bottom, top)
		} else {
			g.stroke(top, bottom)
		}
	}
	g.tap(button)
}

func TestEveryKeyIsAButtonOnATouchScreen(t *testing.T) {
	for _, in := range []action.Context{action.Cannon, action.Rifle, action.Lab, action.Building} {
		var offered []action.Action
		for _, line := range action.Overview(in, true) {
			for _, each := range line.Actions {
				offered = append(offered, each.Action)
			}
		}
		for each := range action.Action(255) {
			if each.AppliesIn(in) && each.NeedsButton() && !slices.Contains(offered, each) {
				t.Errorf("%s has no button", each.Key())
			}
		}
	}
}
