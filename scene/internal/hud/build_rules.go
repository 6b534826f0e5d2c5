package hud

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// rulesPages is the pages of the Rules tab.
type rulesPages struct {
	*builder
	rules *file.Challenge
}

// shells adds a row of the kinds of shell to add, and rows of those that the player has.
func (b rulesPages) shells() {
	const across = 5
	loadout := b.rules.Loadout
	row := func(shells []file.ShellKind, lit bool, words string, command func(int) edit.Command) {
		for i, cell := range b.Cells(across, 26, 30, 3)[:len(shells)] {
			if b.Button(cell, "", lit) {
				b.do(command(i))
			}
			shellLooks[shells[i]].icon.paint(b.Context, cell.Centre(), lit)
			b.explain(cell, words+" "+shellLooks[shells[i]].name)
		}
	}
	b.Heading("Add a shell to the loadout")
	row(file.ShellKinds, false, "+", func(i int) edit.Command { return edit.AddShell(file.ShellKinds[i]) })
	if len(loadout) > 0 {
		b.Heading("Loadout; pick one to remove it")
	}
	for first := 0; first < len(loadout); first += across {
		row(loadout[first:min(first+across, len(loadout))], true, "−", func(i int) edit.Command { return edit.RemoveShell(first + i) })
	}
}

// hintEntries adds a field for each hint, and an empty one while there is room for another.
func (b rulesPages) hintEntries(hints []string) {
	for i, hint := range append(slices.Clip(hints), "")[:min(len(hints)+1, file.MaxHints)] {
		b.entry(fmt.Sprintf("Hint %d", i+1), hint, func(text string) edit.Command { return edit.WriteHint(i, text) })
	}
}

func (b rulesPages) help() {
	rules := b.rules
	b.slider(ui.Number{Label: "Arc shown", Unit: "%", Value: 100 * rules.Arc, Max: 100}, func(percent float64) edit.Command {
		if percent < 0 || percent > 100 {
			return refuse(errors.New("it runs from 0 to 100"))
		}
		return edit.ChangeRules(func(c *file.Challenge) { c.Arc = percent / 100 })
	})
	b.toggle("Ghosts of the outcome", "", rules.Ghosts, setter(edit.ChangeRules, func(c *file.Challenge) *bool { return &c.Ghosts }))
	if !rules.Ghosts {
		b.quantity("Peeks at them", "", float64(rules.Peeks), wholeSetter(edit.ChangeRules, func(c *file.Challenge, peeks int) { c.Peeks = peeks }))
	}
	b.hintEntries(rules.Hints)
}

func (b rulesPages) aim() {
	rules := b.rules
	b.Heading("Modes allowed")
	for _, each := range session.Modes {
		b.toggle(each.Label, "", rules.Allows(each.Mode), func(bool) edit.Command { return edit.SwitchMode(each.Mode) })
	}
	b.Heading("The player cannot change")
	b.toggle("The world's settings", "", rules.LockWorld, setter(edit.ChangeRules, func(c *file.Challenge) *bool { return &c.LockWorld }))
	b.toggle("The fixed angle", degrees(b.Scene().Cannon.Angle), rules.LockAngle, setter(edit.ChangeRules, func(c *file.Challenge) *bool { return &c.LockAngle }))
	b.toggle("The fixed speed", rounded(b.Scene().Cannon.Speed)+" m/s", rules.LockSpeed, setter(edit.ChangeRules, func(c *file.Challenge) *bool { return &c.LockSpeed }))
	if rules.LockAngle || rules.LockSpeed {
		b.note("Pick the cannon to set those two.")
	}
}
