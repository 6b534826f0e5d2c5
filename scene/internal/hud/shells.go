package hud

import (
	"slices"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// manyBreakable is how many things must be able to break for the first screen to offer the shells.
const manyBreakable = 4

var shellLooks = [...]struct {
	name string
	icon icon
}{
	file.Ball: {"Ball", icon{ellipse(0, 7, 7, 0, 360), ellipse(0, 4, 4, 190, 270)}},
	file.Bomb: {"Bomb", icon{ellipse(3, 6, 6, 0, 360), {-2, -3, -2, -5, 2, -5, 2, -3}, {0, -5, 1, -8, 4, -8}, {5, -11, 9, -6}, {9, -11, 5, -6}}},
	file.Cluster: {"Cluster", icon{
		ellipse(-6, 3, 3, 0, 360), {0, -1, 0, 4}, {-3, -2, -7, 3}, {3, -2, 7, 3},
		ellipse(8, 2, 2, 0, 360), {-8, 5, -6, 7, -8, 9, -10, 7, -8, 5}, {8, 5, 10, 7, 8, 9, 6, 7, 8, 5},
	}},
	file.Piercer: {"Piercer", icon{{-9, -3, 3, -3, 10, 0, 3, 3, -9, 3, -9, -3}, {-1, -9, -1, -5}, {-1, 5, -1, 9}, {2, -9, 2, -5}, {2, 5, 2, 9}}},
	file.Sticky: {"Sticky bomb", icon{
		ellipse(-1, 5, 5, 0, 360), {-10, 7, -6, 6, -4, 3}, {10, 7, 6, 6, 4, 3}, {-10, 7, 10, 7}, {0, -6, 0, -9}, {-4, -5, -6, -7}, {4, -5, 6, -7},
	}},
}

// shellChoice adds a row of icons under the name of the chosen kind of shell, and reports a click.
func shellChoice(p *ui.Panel, label string, chosen file.ShellKind) (kind file.ShellKind, clicked bool) {
	p.Fact(label, shellLooks[chosen].name)
	for i, cell := range p.Cells(len(file.ShellKinds), 26, 30, 3) {
		each := file.ShellKinds[i]
		if p.Button(cell, "", each == chosen) {
			kind, clicked = each, true
		}
		p.Describe(shellLooks[each].name)
		shellLooks[each].icon.paint(p.Context, cell.Centre(), each == chosen)
	}
	return kind, clicked
}

// shellRows adds the kinds of shell, if the game lets the player choose.
func (h cannonPass) shellRows(p *ui.Panel) {
	now := h.Game.World().Settings()
	if attempt := h.Game.Attempt(); attempt.Scored() {
		h.loadoutRows(p, attempt.Left)
		return
	}
	if !h.Game.Permits(func(s *sim.Settings) { s.Load(s.Loaded().Next()) }) {
		return
	}
	if kind, clicked := shellChoice(p, h.say("Shell ("+action.NextShell.Key()+")", "Shell"), now.Loaded()); clicked {
		now.Load(kind)
		h.ask(action.Set{Settings: now})
	}
}

// calmRows is the first screen's panel. It has the shells only where there is a use for them.
func (h cannonPass) calmRows(p *ui.Panel) {
	if attempt := h.Game.Attempt(); attempt.Scored() && attempt.Rules.LockSpeed && slices.Equal(attempt.Rules.Modes, []cannon.Mode{cannon.FixedSpeed}) {
		h.loadoutRows(p, attempt.Left)
		h.arcChoice(p)
		return
	}
	h.modeRows(p)
	if world := h.Game.World(); world.Settings().Loaded() != file.Ball || world.Tally().Breakable >= manyBreakable || h.Game.Attempt().Scored() {
		p.Row(0)
		h.shellRows(p)
	}
}
