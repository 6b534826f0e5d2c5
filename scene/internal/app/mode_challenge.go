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
	if _, started := event.(session.Started); started {
		m.sling = nil
	}
	return judged(m.app, event)
}

// judged follows a challenge, with whatever gun.
func judged(a *App, event session.Event) action.Request {
	switch e := event.(type) {
	case session.Started:
		a.contest.refresh()
	case session.Won:
		a.contest.award(e.Stars)
		a.files.recordWin(e)
	case session.Cheered:
		if !a.session.Replaying() && !a.eye.calm { // the player may have asked for it first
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
