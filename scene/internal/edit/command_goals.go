package edit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

var errNoGoal = errors.New("add a goal first")

// Mark makes each Markable collider a goal of a kind or, if there is none, takes up the tool that marks one with a click.
func Mark(kind file.GoalKind) Command {
	return func(e *Editor) error {
		if colliders := e.Selection.Markable(); len(colliders) > 0 {
			return e.Tools.addGoals(kind, colliders)
		}
		e.Tools.choose(only(Nothing))
		e.Tools.tool = tool{Tool: Marking, goalKind: kind}
		return nil
	}
}

// GoalKind returns the kind of goal that a click makes while Marking.
func (t *Tools) GoalKind() file.GoalKind { return t.tool.goalKind }

func (t *Tools) markAt(r Ray) error {
	item := t.model.Pick(r)
	if !item.IsCollider() {
		return errNoBody
	}
	return t.addGoals(t.tool.goalKind, []Item{item})
}

// addGoals also makes a collider loose, or a sensor, if that is what its goal needs.
func (t *Tools) addGoals(kind file.GoalKind, items []Item) error {
	err := t.history.edit(func(d *draft) error {
		goals := slices.Clip(d.scene.Goals)
		for _, item := range items {
			c := d.nameable(item)
			switch {
			case file.GoalFits(kind, c) || isGround(&c):
			case kind == file.Topple:
				loosen(&c)
			case kind != file.Hit && kind != file.Crush && c.Mass == 0:
				c.Sensor, c.Liquid = true, false
				strengthen(&c, 0)
			}
			d.replace(item, c)
			if goal := (file.Goal{Kind: kind, Collider: c.Name}); !slices.Contains(d.scene.Goals, goal) || d.scene.Challenge.Ordered {
				goals = append(goals, goal)
			} else if len(items) == 1 {
				return fmt.Errorf("%q has that goal already", c.Name)
			}
		}
		d.setGoals(goals)
		return nil
	})
	if err == nil {
		t.choose(only(Nothing)) // so that the next goal is not given to the same colliders by surprise
	}
	return err
}

// setGoals keeps the rules, and any solution, for just as long as there are goals.
func (d *draft) setGoals(goals []file.Goal) {
	switch rest := &d.after.rest; {
	case len(goals) == 0:
		rest.Goals, rest.Challenge, rest.Solutions = nil, nil, nil
	case rest.Challenge == nil:
		rest.Goals, rest.Challenge = goals, file.NewChallenge()
	default:
		rest.Goals = goals
	}
}

// changeGoals gives change a copy of the goals.
func changeGoals(change func([]file.Goal) []file.Goal) Command {
	return func(e *Editor) error {
		return e.History.edit(func(d *draft) error {
			d.setGoals(change(slices.Clone(d.scene.Goals)))
			return nil
		})
	}
}

// RemoveGoals deletes the goals from one index up to another.
func RemoveGoals(from, to int) Command {
	return changeGoals(func(goals []file.Goal) []file.Goal { return slices.Delete(goals, from, to) })
}

// SwapGoals exchanges two goals in their order.
func SwapGoals(i, j int) Command {
	return changeGoals(func(goals []file.Goal) []file.Goal {
		goals[i], goals[j] = goals[j], goals[i]
		return goals
	})
}

// Entrust takes up the tool that names, with a click, the collider that must meet a goal.
func Entrust(goal int) Command {
	return surely(func(e *Editor) {
		e.Tools.choose(only(Nothing))
		e.Tools.tool = tool{Tool: Entrusting, goal: goal}
	})
}

// OpenGoal lets anything meet a goal.
func OpenGoal(index int) Command {
	return func(e *Editor) error {
		e.Tools.use(Selecting)
		return e.Do(changeGoals(func(goals []file.Goal) []file.Goal {
			goals[index].By = ""
			return goals
		}))
	}
}

func (t *Tools) entrustAt(r Ray) error {
	hit, ok := r.cast(t.model.solidSurfaces())
	if !ok || t.model.IsBackdrop(Item(hit.Tag)) {
		return errNoBody
	}
	err := t.history.edit(func(d *draft) error {
		c, goals := d.nameable(Item(hit.Tag)), slices.Clone(d.scene.Goals)
		loosen(&c)
		d.replace(Item(hit.Tag), c)
		goals[t.tool.goal].By = c.Name
		d.setGoals(goals)
		return nil
	})
	if err == nil {
		t.choose(only(Nothing))
	}
	return err
}

// ChangeRules changes the challenge's rules, as one step. It must replace the list of modes, not alter it.
func ChangeRules(change func(*file.Challenge)) Command {
	return func(e *Editor) error {
		if e.Scene().Challenge == nil {
			return errNoGoal
		}
		return e.History.edit(func(d *draft) error {
			d.after.rest.Challenge = new(*d.scene.Challenge)
			change(d.after.rest.Challenge)
			return nil
		})
	}
}

// SwitchMode allows an aiming mode, or forbids it.
func SwitchMode(mode cannon.Mode) Command {
	return func(e *Editor) error {
		if rules := e.Scene().Challenge; rules != nil && slices.Equal(rules.Modes, []cannon.Mode{mode}) {
			return errors.New("a challenge needs one mode at least")
		}
		return e.Do(ChangeRules(func(rules *file.Challenge) {
			rules.Modes = without(file.Modes, func(each cannon.Mode) bool { return rules.Allows(each) == (each == mode) })
			if len(rules.Modes) == len(file.Modes) {
				rules.Modes = nil
			}
		}))
	}
}

// Solve makes some shots the challenge's solution, as one step; none takes it away.
func Solve(shots []file.Solution) Command {
	return func(e *Editor) error {
		err := e.Do(Configure(func(s *file.Scene) { s.Solutions = slices.Clone(shots) }))
		if err == nil {
			e.History.solved = e.History.last()
		}
		return err
	}
}
