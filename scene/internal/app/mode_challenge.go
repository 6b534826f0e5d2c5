package app

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/progress"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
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

// do asks before a hint that costs a star.
func (m challengeMode) do(asked action.Request) (bool, error) {
	if asked != action.Hint || !m.app.session.Attempt().HintCosts() {
		return m.cannonMode.do(asked)
	}
	m.app.dialog = &hud.Menu{
		Title: "Show the solution?", Text: "The solution costs the third star.",
		Items: []hud.Answer{{Label: "Show it", Asks: session.Reveal{}}},
	}
	return true, nil
}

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
		kept, name := &a.contest.kept, a.contest.playing()
		return session.Recall{Help: session.Help{Peeked: kept.Peeked[name], Spoiled: kept.Spoiled[name]}}
	case session.Helped:
		name := a.contest.playing()
		a.contest.award(progress.Progress{Peeked: map[string]int{name: e.Peeked}, Spoiled: map[string]bool{name: e.Spoiled}})
	case session.Won:
		a.contest.award(progress.Progress{Stars: progress.Stars{a.contest.playing(): e.Stars}})
		if best := a.contest.level().Best; best > 0 && a.session.Attempt().Points > best {
			a.ui.Notify(ui.Good, "A new best!")
		}
		a.contest.keepScore(a.session.Attempt()) // now, in case the player does not wait for the dust to settle
		a.files.recordWin(e)
	case session.Cheered:
		if a.contest.keepScore(a.session.Attempt()); a.contest.endWar() || a.session.Borrowed() && a.session.Attempt().Scored() {
			return nil
		}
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
