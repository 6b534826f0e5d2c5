package hud

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/goal"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

func (b *builder) goalsTab() {
	e := b.editor
	switch selected := e.Markable(); len(selected) {
	case 0:
		b.Heading("Add a goal")
	case 1:
		b.Heading("Add a goal to " + b.Shorten(ui.Small, e.Solid(selected[0]).Name, 90))
	default:
		b.Heading(fmt.Sprintf("Add a goal to each of %d", len(selected)))
	}
	armed := file.GoalKind(len(file.GoalKinds))
	if e.Tool() == edit.Marking {
		armed = e.GoalKind()
	}
	if kind, clicked := choose(b.Panel, armed, file.GoalKinds...); clicked {
		b.goal = len(e.Scene().Goals)
		b.hud.Report(e.Mark(kind))
	}
	goals, rules := e.Scene().Goals, e.Scene().Challenge
	if len(goals) == 0 {
		b.note("A goal makes the scene a challenge. Choose what must be done, and click what it must be done to.")
		return
	}
	b.goalList(goals)
	if len(goals) > 1 {
		b.toggle("In this order", "", rules.Ordered, setter(e.ChangeRules, func(c *file.Challenge) *bool { return &c.Ordered }))
	}
	b.Entry("Brief, for the player", rules.Brief, setter(e.ChangeRules, func(c *file.Challenge) *string { return &c.Brief }))
	b.solutionRows()
}

func (b *builder) goalList(goals []file.Goal) {
	e, chosen := b.editor, min(b.goal, len(goals)-1)
	b.List("goals", len(goals), 6, func(i int, row ui.Rect) {
		row, cross := row.Cut(ui.RowHeight)
		if b.Item(row, fmt.Sprintf("%d. %s", i+1, goal.Describe(goals[i])), "", i == chosen && len(goals) > 1) {
			b.goal = i
		}
		if b.Button(cross, "×", false) {
			b.hud.Report(e.RemoveGoals(i, i+1))
		}
	})
	if len(goals) > 1 {
		i, clicked := b.Choice(-1, "Earlier", "Later", "Clear all")
		if other := chosen + 2*i - 1; clicked && i == 2 {
			b.hud.Report(e.RemoveGoals(0, len(goals)))
		} else if clicked && other >= 0 && other < len(goals) {
			b.goal = other
			b.hud.Report(e.SwapGoals(chosen, other))
		}
	}
	kind, by := goals[chosen].Kind, goals[chosen].By
	if kind != file.Pass && kind != file.Inside {
		return
	}
	lit := 0
	if by != "" || e.Tool() == edit.Entrusting {
		lit = 1
	}
	if i, clicked := b.Choice(lit, "By anything", "By "+cmp.Or(by, "one body")); clicked && i == 0 {
		b.hud.Report(e.OpenGoal(chosen))
	} else if clicked {
		e.Entrust(chosen)
	}
}

func (b *builder) solutionRows() {
	b.Heading("Solution")
	count := len(b.editor.Scene().Solutions)
	switch {
	case count == 0:
		b.Paragraph(ui.Body, ui.Warn, "None yet. Win the challenge, and your shots are recorded.")
	case b.editor.Unproved():
		b.Paragraph(ui.Body, ui.Ink, "The scene has changed since it was won. Saving tries the solution again.")
	default:
		b.Paragraph(ui.Body, ui.Good, "Recorded: "+shots(count)+".")
	}
	row := b.Row(ui.RowHeight)
	if count > 0 {
		var forget ui.Rect
		if row, forget = row.Cut(70); b.Button(forget, "Forget", false) {
			b.hud.Report(b.editor.Solve(nil))
		}
	}
	if b.Item(row, "Play it", action.Build.Key(), false) {
		b.hud.ask(action.Build)
	}
}

func (b *builder) rulesTab() {
	e, rules := b.editor, b.editor.Scene().Challenge
	if rules == nil {
		b.note("Rules are for a challenge. Add a goal first.")
		return
	}
	b.Quantity("Shots; 0 is no limit", "", float64(rules.Shots), b.shotSetter(func(c *file.Challenge, shots int) {
		if c.Shots = shots; shots > 0 {
			c.Par = min(c.Par, shots)
		}
	}))
	b.Quantity("Par, for three stars", "", float64(rules.Par), b.shotSetter(func(c *file.Challenge, par int) { c.Par = par }))
	b.Heading("Modes allowed")
	for _, each := range session.Modes {
		b.toggle(each.Label, "", rules.Allows(each.Mode), func(bool) error { return e.SwitchMode(each.Mode) })
	}
	b.Heading("Help")
	b.slider(ui.Number{Label: "Arc shown", Unit: "%", Value: 100 * rules.Arc, Max: 100}, func(percent float64) error {
		if percent < 0 || percent > 100 {
			return errors.New("it runs from 0 to 100")
		}
		return e.ChangeRules(func(c *file.Challenge) { c.Arc = percent / 100 })
	})
	b.toggle("Ghosts of the outcome", "", rules.Ghosts, setter(e.ChangeRules, func(c *file.Challenge) *bool { return &c.Ghosts }))
	b.Heading("The player cannot change")
	b.toggle("The world's settings", "", rules.LockWorld, setter(e.ChangeRules, func(c *file.Challenge) *bool { return &c.LockWorld }))
	b.toggle("The fixed angle", degrees(e.Scene().Cannon.Angle), rules.LockAngle, setter(e.ChangeRules, func(c *file.Challenge) *bool { return &c.LockAngle }))
	b.toggle("The fixed speed", rounded(e.Scene().Cannon.Speed)+" m/s", rules.LockSpeed, setter(e.ChangeRules, func(c *file.Challenge) *bool { return &c.LockSpeed }))
	if rules.LockAngle || rules.LockSpeed {
		b.note("Click the cannon to set those two.")
	}
}

// shotSetter returns a function that sets a number of shots in the rules.
func (b *builder) shotSetter(set func(*file.Challenge, int)) func(float64) error {
	return func(shots float64) error {
		if shots != math.Trunc(shots) || shots < 0 || shots > file.MaxShots {
			return fmt.Errorf("it must be a whole number, up to %d", file.MaxShots)
		}
		return b.editor.ChangeRules(func(c *file.Challenge) { set(c, int(shots)) })
	}
}
