package session

import (
	"errors"
	"math"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const keyScrub = 0.25 // s that a key moves along the timeline

var (
	errNoShot   = errors.New("there is no shot in the last five minutes to go back to")
	errNoRewind = errors.New("time cannot be turned back in a challenge")
)

// Timeline is the part of the past that can be gone back to, in seconds of the sandbox's time.
type Timeline struct{ Start, Now, End float64 }

// Timeline reports false until the player has done something, and where time cannot be turned back.
func (s *View) Timeline() (Timeline, bool) {
	h := &s.history
	return Timeline{timeOf(h.clones[0].step), timeOf(h.goal), timeOf(h.end)}, s.played && s.Aids().Rewind
}

// ShotTimes yields when each shot on the timeline was fired.
func (s *View) ShotTimes(yield func(float64) bool) {
	for _, each := range s.history.commands {
		if each.shot != nil && !yield(timeOf(each.step)) {
			return
		}
	}
}

func timeOf(step int) float64 { return float64(step) * physics.StepTime }

// Scrub pauses the world, and takes it to a time. What the player did after that is done again
// as the world goes on, unless they fire or change the world first. While a drag goes on it is not final.
func (s *Session) Scrub(seconds float64, final bool) {
	if !s.Aids().Rewind {
		s.report(errNoRewind)
		return
	}
	s.replay = nil
	s.clock.scrubbed = s.clock.scrubbed || !s.clock.paused
	s.clock.paused = true
	s.seek(int(math.Round(seconds / physics.StepTime)))
	s.emit(Rewound{timeOf(s.history.goal), final})
}

// seek sets out for a step. It may take several frames to get there.
func (s *Session) seek(step int) {
	h := &s.history
	h.goal = min(max(step, h.clones[0].step), h.end)
	if h.goal < h.now || h.clonesUntil(h.goal) > h.clonesUntil(h.now) {
		s.restore(h.goal)
	}
}

func (s *Session) restore(step int) {
	mine := s.box.Sim.Settings()
	s.history.restore(s.box.Sim, step)
	s.report(s.box.Sim.Set(aimedAs(s.box.Sim.Settings(), mine)))
	s.changes++
	s.preview.drop()
	s.ReleaseTrigger()
	s.tumbles.reset(s.box)
}

// catchUp steps silently toward the goal, for as long as it may. At the end of the past it leaves no command undone.
func (s *Session) catchUp(may func() bool) {
	h := &s.history
	if h.seeking() {
		for h.seeking() && may() {
			s.redo(false)
			s.box.Sim.Step()
			h.now, s.changes, s.clock.share = h.now+1, s.changes+1, 1
		}
		s.tumbles.reset(s.box)
	}
	if h.now == h.end {
		s.redo(false)
	}
}

func always() bool { return true }

// redo does again the commands of the present step.
func (s *Session) redo(aloud bool) {
	h := &s.history
	for ; h.done < len(h.commands) && h.commands[h.done].step == h.now; h.done++ {
		each, mine := &h.commands[h.done], s.box.Sim.Settings()
		s.report(s.box.Sim.Set(each.settings))
		if s.changes++; each.shot != nil {
			_, err := s.box.Repeat(*each.shot)
			if s.report(err); aloud {
				s.launched(*each.shot, true)
			}
		}
		s.report(s.box.Sim.Set(aimedAs(each.settings, mine)))
	}
}

// aimedAs returns settings with another's choices for the next shot, which are no part of the past.
func aimedAs(s, other sim.Settings) sim.Settings {
	s.Mode, s.Arc, s.Angle, s.Speed, s.Explode, s.Shell = other.Mode, other.Arc, other.Angle, other.Speed, other.Explode, other.Shell
	return s
}

// arrive brings the sandbox to the moment that the player means to act in.
func (s *Session) arrive() {
	s.endReplay()
	s.catchUp(always)
}

// record adds what the player has just done, in place of whatever lay ahead.
func (s *Session) record(shot *sandbox.Shot) {
	h := &s.history
	if h.now < h.end || h.done < len(h.commands) {
		s.branch(h.now, h.done)
	}
	made := move{step: h.now, settings: s.box.Sim.Settings()}
	if s.playback = nil; shot != nil {
		made.shot, made.aim = shotOf(s.box, shot.Launch), aimOf(s.box, shot)
	}
	h.commands, h.moves = append(h.commands, command{step: h.now, settings: made.settings, shot: shot}), append(h.moves, made)
	h.done, h.stirred, s.played, s.changes = len(h.commands), true, true, s.changes+1
}

// branch ends the past at a step, after so many commands.
func (s *Session) branch(step, commands int) {
	s.trigger.forget(s.history.commands, timeOf(step))
	s.history.cut(step, commands)
	s.playback = nil
	s.emit(Branched{timeOf(step)})
}

// takeBack returns to the moment of the last shot, as if it had not been fired.
func (s *Session) takeBack() error {
	s.endReplay()
	h := &s.history
	last := h.lastShot()
	switch {
	case !s.Aids().Rewind:
		return errNoRewind
	case last < 0:
		return errNoShot
	}
	step := h.commands[last].step
	s.emit(Rewound{timeOf(step), true})
	s.branch(step, last)
	s.restore(step)
	return nil
}
