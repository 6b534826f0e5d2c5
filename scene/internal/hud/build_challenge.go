package hud

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/goal"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

func (b *builder) goalsTab() {
	switch selected := b.Selection.Markable(); len(selected) {
	case 0:
		b.Heading("Add a goal")
	case 1:
		b.Heading("Add a goal to " + b.Shorten(ui.Small, b.Model.Solid(selected[0]).Name, 90))
	default:
		b.Heading(fmt.Sprintf("Add a goal to each of %d", len(selected)))
	}
	armed := file.GoalKind(len(file.GoalKinds))
	if b.Tools.InHand() == edit.Marking {
		armed = b.Tools.GoalKind()
	}
	choose(b, armed, func(kind file.GoalKind) edit.Command {
		b.goal = len(b.Scene().Goals)
		return edit.Mark(kind)
	}, file.GoalKinds...)
	goals, rules := b.Scene().Goals, b.Scene().Challenge
	if len(goals) == 0 {
		b.note("A goal makes the scene a challenge. Choose what must be done, and pick what it must be done to.")
		return
	}
	b.goalList(goals)
	if len(goals) > 1 {
		b.toggle("In this order", "", rules.Ordered, setter(edit.ChangeRules, func(c *file.Challenge) *bool { return &c.Ordered }))
	}
	b.entry("Brief, for the player", rules.Brief, setter(edit.ChangeRules, func(c *file.Challenge) *string { return &c.Brief }))
	b.solutionRows()
}

func (b *builder) goalList(goals []file.Goal) {
	chosen := min(b.goal, len(goals)-1)
	b.List("goals", len(goals), 6, func(i int, row ui.Rect) {
		row, cross := row.Cut(ui.RowHeight)
		if b.Item(row, fmt.Sprintf("%d. %s", i+1, goal.Describe(goals[i])), "", i == chosen && len(goals) > 1) {
			b.goal = i
		}
		if b.Button(cross, "×", false) {
			b.do(edit.RemoveGoals(i, i+1))
		}
	})
	if len(goals) > 1 {
		i, clicked := b.Choice(-1, "Earlier", "Later", "Clear all")
		if other := chosen + 2*i - 1; clicked && i == 2 {
			b.do(edit.RemoveGoals(0, len(goals)))
		} else if clicked && other >= 0 && other < len(goals) {
			b.goal = other
			b.do(edit.SwapGoals(chosen, other))
		}
	}
	kind, by := goals[chosen].Kind, goals[chosen].By
	if kind != file.Pass && kind != file.Inside {
		return
	}
	lit := 0
	if by != "" || b.Tools.InHand() == edit.Entrusting {
		lit = 1
	}
	if i, clicked := b.Choice(lit, "By anything", "By "+cmp.Or(by, "one body")); clicked && i == 0 {
		b.do(edit.OpenGoal(chosen))
	} else if clicked {
		b.do(edit.Entrust(chosen))
	}
}

func (b *builder) solutionRows() {
	b.Heading("Solution")
	count := len(b.Scene().Solutions)
	switch {
	case count == 0:
		b.Paragraph(ui.Body, ui.Warn, "None yet. Win the challenge, and your shots are recorded.")
	case b.History.Unproved():
		b.Paragraph(ui.Body, ui.Ink, "The scene has changed since it was won. Saving tries the solution again.")
	default:
		b.Paragraph(ui.Body, ui.Good, "Recorded: "+Shots(count)+".")
	}
	row := b.Row(ui.RowHeight)
	if count > 0 {
		var forget ui.Rect
		if row, forget = row.Cut(70); b.Button(forget, "Forget", false) {
			b.do(edit.Solve(nil))
		}
	}
	if b.Item(row, "Play it", action.Build.Key(), false) {
		b.hud.ask(action.Build)
	}
}

func (b *builder) rulesTab() {
	rules := b.Scene().Challenge
	if rules == nil {
		b.note("Rules are for a challenge. Add a goal first.")
		return
	}
	b.quantity("Shots; 0 is no limit", "", float64(rules.Limit()), func(shots float64) edit.Command {
		if len(rules.Loadout) > 0 {
			return refuse(errors.New("the loadout sets it"))
		}
		return wholeSetter(edit.ChangeRules, func(c *file.Challenge, shots int) {
			if c.Shots = shots; shots > 0 {
				c.Par = min(c.Par, shots)
			}
		})(shots)
	})
	b.quantity("Par, for three stars", "", float64(rules.Par), wholeSetter(edit.ChangeRules, func(c *file.Challenge, par int) { c.Par = par }))
	b.Tabs(&b.rulesPage, "Shells", "Aim", "Help")
	pages := rulesPages{b, rules}
	[...]func(){pages.shells, pages.aim, pages.help}[b.rulesPage]()
}
