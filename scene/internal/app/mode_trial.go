package app

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/progress"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// The built-in scenes between which action.Trial goes.
const rangeName, trialName = "range", "trial"

// trialMode is a range against the clock. The built-in trial keeps the player's best.
type trialMode struct {
	rangeMode
	card hud.Trial
}

func (m *trialMode) screen() hud.Screen {
	m.rangeMode.screen()
	m.card.Rifle, m.card.Best = &m.panels, m.app.contest.best().Points
	return &m.card
}

func (m *trialMode) rig() camera.Rig { return m.scope().Closer() }

func (m *trialMode) do(asked action.Request) (bool, error) {
	if asked == action.Trial {
		return m.app.files.do(action.Open{Name: rangeName})
	}
	return m.firing.do(asked)
}

func (m *trialMode) notice(event session.Event) action.Request {
	switch contest := &m.app.contest; event.(type) {
	case session.Started:
		m.card.Improved = false
		contest.show(progress.Load(m.app.platform.Store()))
	case session.TimeUp:
		before := contest.best().Points
		contest.keepBest(m.app.session.Result())
		m.card.Improved = contest.best().Points > before
		return action.LowerScope
	}
	return nil
}
