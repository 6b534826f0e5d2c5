package session

import (
	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
)

const (
	restTime   = 0.07 // real seconds for which an aim must stay before its outcome is worked out
	manyBlocks = 20   // loose colliders, from which a scene starts with the ghosts on
	mostBlocks = 3000 // loose bodies, past which there are none
)

// preview works out what the present aim would do.
type preview struct {
	on      bool
	asked   question
	rested  float64 // real seconds since that changed
	outcome *lookahead.Preview
	fired   bool // the outcome's shot has been, and it is coming true
}

// question is all that an outcome depends on. The zero value is none.
type question struct {
	launch cannon.Launch
	shell  file.ShellKind
	world  int // counts the changes of the world
}

// Outcome returns what a click would do, or nil if that is not known or not certain. After
// that click it stays, as fired, until the world rests or the player acts again.
func (s *View) Outcome() (known *lookahead.Preview, fired bool) {
	return s.preview.outcome, s.preview.fired
}

// question is none unless the shot would do the same whenever the click came.
func (s *View) question() question {
	if !s.preview.on || !s.Aids().Ghosts || s.Replaying() || s.history.seeking() {
		return question{}
	}
	if tally := s.box.Sim.Tally(); tally.Moving && !s.clock.paused || tally.Blocks+tally.Breakable == 0 || tally.Blocks+s.box.Sim.Scene().Rain.Count > mostBlocks {
		return question{}
	}
	aim := s.box.Aimer.Aim()
	if aim.Target == nil || aim.Waiting {
		return question{}
	}
	return question{aim.Launch, s.box.Sim.Settings().Loaded(), s.changes}
}

// consult lets some real seconds pass.
func (p *preview) consult(s *Session, seconds float64) {
	if p.fired && p.on && s.box.Sim.Tally().Astir() {
		return
	}
	if now := s.question(); now != p.asked {
		p.drop()
		p.asked = now
		return
	}
	if p.rested += seconds; p.pending() && p.outcome == nil && p.rested >= restTime {
		p.outcome = s.box.Lookahead.Preview(p.asked.launch)
	}
}

// fire is told of a shot that the player has fired, and of the question that was open then.
func (p *preview) fire(open question) {
	if p.fired = p.outcome != nil && !p.fired && open == p.asked; !p.fired {
		p.drop()
	}
}

func (p *preview) drop() {
	if p.outcome != nil {
		p.outcome.Drop()
	}
	*p = preview{on: p.on}
}

// pending reports whether there is a question that is not fully answered.
func (p *preview) pending() bool {
	if p.outcome == nil {
		return p.asked != question{}
	}
	_, state := p.outcome.Frames()
	return state == lookahead.Working
}
