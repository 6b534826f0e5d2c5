package app

import (
	"errors"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// labPast is the set-ups and shots that have been cleared or left for another scene, the newest last.
type labPast []labWork

type labWork struct {
	document *edit.Document
	settings sim.Settings
	shots    []*lab.Shot
}

// comeBack asks for the newest of them.
type comeBack struct{ action.Asking }

// keep notes the work in the present scene, if it is a lab and there is any.
func (p *labPast) keep(a *App) {
	const most = 20
	bench, now := a.session.Bench(), a.session.World().Settings()
	if bench != nil && a.session.Sitting() == nil && (len(bench.Shots) > 0 || now != a.session.Initial()) {
		*p = append((*p)[max(len(*p)+1-most, 0):], labWork{a.files.document, now, slices.Clone(bench.Shots)})
	}
}

func (p *labPast) undo(a *App) error {
	switch {
	case len(*p) == 0:
		return errors.New("there is nothing to bring back")
	case (*p)[len(*p)-1].document != a.files.document:
		return a.files.askToLeave(comeBack{})
	}
	return p.restore(a)
}

func (p *labPast) restore(a *App) error {
	work, rest := (*p)[len(*p)-1], slices.Clone((*p)[:len(*p)-1])
	requests := []action.Request{session.LeaveQuestions{}, session.RestoreShots{Shots: work.shots}}
	if work.document != a.files.document {
		work.document.Game = nil
		if err := a.files.switchTo(work.document, false); err != nil {
			return err
		}
		requests = append(requests, action.Set{Settings: work.settings})
	}
	if *p = rest; a.session.Bench() != nil { // it may have been built into something else
		a.do(requests...)
	}
	return nil
}
