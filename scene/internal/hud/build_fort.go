package hud

import (
	"fmt"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// loadoutRows adds a row of the kinds of shell to add, and rows of those that the player has.
func (b *builder) loadoutRows(rules *file.Challenge) {
	const across = 5
	loadout := rules.Loadout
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
func (b *builder) hintEntries(hints []string) {
	for i, hint := range append(slices.Clip(hints), "")[:min(len(hints)+1, file.MaxHints)] {
		b.entry(fmt.Sprintf("Hint %d", i+1), hint, func(text string) edit.Command { return edit.WriteHint(i, text) })
	}
}
