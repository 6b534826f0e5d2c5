package app

import (
	"fmt"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/goal"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// recordWin makes the shots that won a builder's own challenge its solution.
func (f *files) recordWin(won session.Won) {
	if !f.document.History.Improves(won.Shots) {
		return
	}
	if won.Solution == nil {
		f.app.ui.Notify(ui.Warn, "This win is not recorded as the solution, since it would not win the scene as it is written.")
	} else if err := f.document.Do(edit.Solve(won.Solution)); err != nil {
		f.app.report(err)
	} else {
		f.app.ui.Notify(ui.Good, f.app.display.say("Your shots are now the solution: "+action.Save.Key()+" saves it.", "Your shots are now the solution."))
	}
}

// proveSolution takes out, as a step, a solution that the unsaved edits have broken, so that no file
// is saved with a false one. It returns a sentence if the challenge is left without any.
func (f *files) proveSolution() (warning string) {
	built := f.document.Scene()
	switch {
	case len(built.Goals) == 0:
		return ""
	case len(built.Solutions) == 0:
		return " It has no solution yet: win it, and save again."
	case !f.document.History.Dirty():
		return ""
	case session.Prove(built) != nil:
		f.app.report(f.document.Do(edit.Solve(nil)))
		return " Its old solution no longer wins, and is left out: win it, and save again."
	}
	f.app.report(f.document.Do(edit.Solve(built.Solutions))) // no change, but it is now known to win
	return ""
}

// wastedShot returns a sentence if any goal is met without being shot at.
func wastedShot(built *file.Scene) (warning string) {
	switch warnings := goal.Warnings(built); len(warnings) {
	case 0:
		return ""
	case 1:
		return " But " + warnings[0] + "."
	default:
		return fmt.Sprintf(" But %d goals need no aim. The first: %s.", len(warnings), warnings[0])
	}
}
