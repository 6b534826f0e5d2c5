package app

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// challengeMode is a cannon with goals. A win earns stars, and is shown again.
type challengeMode struct {
	*cannonMode
	card *hud.Challenge
}

func newChallengeMode(base firing) challengeMode {
	card := &hud.Challenge{}
	return challengeMode{newCannonMode(base, &card.Cannon), card}
}

func (m challengeMode) screen() hud.Screen { return m.card }

func (m challengeMode) notice(event session.Event) action.Request {
	switch e := event.(type) {
	case session.Started:
		m.sling = nil
		m.app.contest.refresh()
	case session.Won:
		m.app.contest.award(e.Stars)
		m.app.files.recordWin(e)
	case session.Cheered:
		if !m.app.session.Replaying() && !m.app.eye.calm { // the player may have asked for it first
			return action.Replay
		}
	}
	return nil
}

// aimAfresh aims at the first goal.
func (m challengeMode) aimAfresh() {
	a := m.app
	if goals := a.session.Attempt().Goals; len(goals) > 0 {
		first := goals[0].Subject
		if first.By >= 0 {
			first.Collider = first.By
		}
		from, to := a.eye.shown.Eye, a.session.World().Scene().Colliders[first.Collider].Position
		a.session.Point(from, to.Sub(from))
	}
}
