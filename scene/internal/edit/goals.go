package edit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

var errNoGoal = errors.New("add a goal first")

// Markable returns the selected colliders but for grounds, which a stray click selects.
func (e *Editor) Markable() []Item { return without(e.selection.colliders, e.IsBackdrop) }

// Mark makes each Markable collider a goal of a kind or, if there is none, takes up the tool that marks one with a click.
func (e *Editor) Mark(kind file.GoalKind) error {
	if colliders := e.Markable(); len(colliders) > 0 {
		return e.addGoals(kind, colliders)
	}
	e.Select(Nothing)
	e.tool = tool{Tool: Marking, goalKind: kind}
	return nil
}

// GoalKind returns the kind of goal that a click makes while Marking.
func (e *Editor) GoalKind() file.GoalKind { return e.tool.goalKind }

func (e *Editor) markAt(r Ray) error {
	item := e.Pick(r)
	if !item.IsCollider() {
		return errNoBody
	}
	return e.addGoals(e.tool.goalKind, []Item{item})
}

// addGoals also makes a collider loose, or a sensor, if that is what its goal needs.
func (e *Editor) addGoals(kind file.GoalKind, items []Item) error {
	err := e.edit(func(d *draft) error {
		goals := slices.Clip(d.scene.Goals)
		for _, item := range items {
			c := d.nameable(item)
			switch {
			case file.GoalFits(kind, c) || isGround(&c):
			case kind == file.Topple:
				loosen(&c)
			case kind != file.Hit && c.Mass == 0:
				c.Sensor = true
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
		e.Select(Nothing) // so that the next goal is not given to the same colliders by surprise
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
func (e *Editor) changeGoals(change func([]file.Goal) []file.Goal) error {
	return e.edit(func(d *draft) error {
		d.setGoals(change(slices.Clone(d.scene.Goals)))
		return nil
	})
}

// RemoveGoals deletes the goals from one index up to another.
func (e *Editor) RemoveGoals(from, to int) error {
	return e.changeGoals(func(goals []file.Goal) []file.Goal { return slices.Delete(goals, from, to) })
}

// SwapGoals exchanges two goals in their order.
func (e *Editor) SwapGoals(i, j int) error {
	return e.changeGoals(func(goals []file.Goal) []file.Goal {
		goals[i], goals[j] = goals[j], goals[i]
		return goals
	})
}

// Entrust takes up the tool that names, with a click, the collider that must meet a goal.
func (e *Editor) Entrust(goal int) {
	e.Select(Nothing)
	e.tool = tool{Tool: Entrusting, goal: goal}
}

// OpenGoal lets anything meet a goal.
func (e *Editor) OpenGoal(index int) error {
	e.Use(Selecting)
	return e.changeGoals(func(goals []file.Goal) []file.Goal {
		goals[index].By = ""
		return goals
	})
}

func (e *Editor) entrustAt(r Ray) error {
	hit, ok := r.cast(e.solidSurfaces())
	if !ok || e.IsBackdrop(Item(hit.Tag)) {
		return errNoBody
	}
	err := e.edit(func(d *draft) error {
		c, goals := d.nameable(Item(hit.Tag)), slices.Clone(d.scene.Goals)
		loosen(&c)
		d.replace(Item(hit.Tag), c)
		goals[e.tool.goal].By = c.Name
		d.setGoals(goals)
		return nil
	})
	if err == nil {
		e.Select(Nothing)
	}
	return err
}

// ChangeRules changes the challenge's rules, as one step. It must replace the list of modes, not alter it.
func (e *Editor) ChangeRules(change func(*file.Challenge)) error {
	if e.scene.Challenge == nil {
		return errNoGoal
	}
	return e.edit(func(d *draft) error {
		d.after.rest.Challenge = new(*d.scene.Challenge)
		change(d.after.rest.Challenge)
		return nil
	})
}

// SwitchMode allows an aiming mode, or forbids it.
func (e *Editor) SwitchMode(mode cannon.Mode) error {
	all := []cannon.Mode{cannon.Fixed, cannon.FixedAngle, cannon.FixedSpeed, cannon.Free}
	if rules := e.scene.Challenge; rules != nil && slices.Equal(rules.Modes, []cannon.Mode{mode}) {
		return errors.New("a challenge needs one mode at least")
	}
	return e.ChangeRules(func(rules *file.Challenge) {
		rules.Modes = without(all, func(each cannon.Mode) bool { return rules.Allows(each) == (each == mode) })
		if len(rules.Modes) == len(all) {
			rules.Modes = nil
		}
	})
}

// Solve makes some shots the challenge's solution, as one step; none takes it away.
func (e *Editor) Solve(shots []file.Solution) error {
	err := e.Configure(func(s *file.Scene) { s.Solutions = slices.Clone(shots) })
	if err == nil {
		e.history.solved = e.history.last()
	}
	return err
}

// Unproved reports whether there is a solution, and the scene has been edited since it was loaded or given to Solve.
func (e *Editor) Unproved() bool {
	return len(e.scene.Solutions) > 0 && e.history.last() != e.history.solved
}

// Improves reports whether a win in so many shots should become the solution: if there is none or, of
// a scene that has been edited here, if the old one is in doubt or longer.
func (e *Editor) Improves(shots int) bool {
	old := e.scene.Solutions
	return len(old) == 0 || e.Unproved() || e.history.last() != nil && shots < len(old)
}
