package session

import (
	"time"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
)

const (
	longestFrame = 0.25                  // s: a longer one slows the world down
	stepBudget   = 30 * time.Millisecond // for one frame's steps; likewise
	aheadBudget  = 6 * time.Millisecond  // for one frame's look-ahead, where that has no thread of its own
	slowMotion   = 0.15                  // of real time
	fastForward  = 4.0                   // likewise
	slowestShown = 35.0                  // m/s: in slow motion, no launch looks faster than this
)

// clock ties the world's steps to real time.
type clock struct {
	share    float64
	overrun  time.Duration // of the look-ahead's budget
	rate     float64       // of real time: 1, slowMotion or fastForward
	paused   bool
	scrubbed bool          // it is paused only because the player went along the timeline
	stepCost time.Duration // of the last few steps
	began    time.Time     // the last Advance
	drama    drama
}

// switchRate goes to a rate, or back from it to real time.
func (c *clock) switchRate(rate float64) {
	if c.rate == rate {
		rate = 1
	}
	c.rate = rate
}

// StepCost is the real time that a step has taken of late.
func (s *View) StepCost() time.Duration { return s.clock.stepCost }

// Share is how far the picture has come through the last step, from 0 to 1.
func (s *View) Share() float64 { return s.clock.share }

// Time is the sandbox's time as the picture shows it, in seconds.
func (s *View) Time() float64 { return s.box.Sim.Time() - (1-s.clock.share)*physics.StepTime }

// Advance lets some real seconds pass. When the steps take too long it drops
// the rest, so a slow machine gets slow motion and not a frozen window.
func (s *Session) Advance(seconds float64) {
	c := &s.clock
	c.began = time.Now()
	mayStep := func() bool { return s.Unhurried || time.Since(c.began) < stepBudget }
	seconds = min(seconds, longestFrame)
	if c.drama.left -= seconds; !s.Dramatic || s.trigger.held {
		c.drama.left = 0
	}
	s.catchUp(mayStep)
	if s.keepFiring(seconds); !c.paused && !s.history.seeking() {
		for c.share += seconds * s.rate() / physics.StepTime; c.share > 1; c.share-- {
			if !mayStep() || s.holding() {
				c.share = 1
				break
			}
			s.step()
		}
	}
	if s.replay != nil && s.history.now >= s.replay.until {
		s.endReplay()
	}
	if s.game.update(s); !s.Duel().On || s.Duel().Armed() { // or else the frame is the computer's, or a shell's
		s.lookAhead(seconds)
	}
}

// lookAhead keeps to its budget where it has no thread of its own. A step cannot be cut, so one that overruns is made up for in the next few frames.
func (s *Session) lookAhead(seconds float64) {
	start, c := time.Now(), &s.clock
	if s.preview.consult(s, seconds); s.pace != lookahead.Budgeted {
		return
	}
	if left := aheadBudget - c.overrun - time.Since(start); left > 0 {
		s.box.Lookahead.Work(left)
	}
	c.overrun = min(max(c.overrun+time.Since(start)-aheadBudget, 0), 4*aheadBudget)
}

// rate is the share of real time at which the world runs.
func (s *View) rate() float64 {
	switch {
	case s.replay != nil:
		return s.replay.pace(s.history.now) * max(s.clock.rate, 1)
	case s.playback != nil && s.clock.rate == 1 && s.history.now == s.history.end:
		return s.playback.hurry(s.history.now, s.box.Sim.Tally().Astir())
	case s.clock.rate == slowMotion:
		return min(slowMotion, slowestShown/s.trigger.lastSpeed)
	case s.clock.rate == 1:
		return s.clock.drama.rate()
	default:
		return s.clock.rate
	}
}

func (s *View) holding() bool { return s.game.holds() && !s.Watching() }

// Busy reports whether the passing of time would change anything.
func (s *View) Busy() bool {
	h := &s.history
	return s.trigger.held || h.seeking() || s.preview.pending() ||
		!s.clock.paused && !s.holding() && (s.box.Sim.Tally().Moving || h.now < h.end || s.replay != nil || s.playback != nil || s.game.busy()) ||
		s.box.Aimer.Aim().Waiting // last, since in a moving world it would aim once more in each frame
}

func (s *Session) step() {
	h := &s.history
	s.redo(true)
	if s.box.Sim.Tally().Moving {
		h.stirred, s.changes = true, s.changes+1
	}
	start, again := time.Now(), h.now < h.end
	impacts := s.box.Sim.Step()
	s.clock.stepCost += (time.Since(start) - s.clock.stepCost) / 8
	h.now++
	h.goal, h.end = h.now, max(h.end, h.now)
	for _, impact := range impacts {
		struck := Struck{Impact: impact, Time: s.box.Sim.Time(), First: impact.Part == 0 && s.trigger.first(impact), Again: again}
		if struck.First {
			struck.Score = score(s.box.Sim.Scene(), impact.On)
			h.land(struck)
		}
		s.emit(struck)
	}
	s.emitWreckage()
	s.tumbles.watch(s)
	if !again {
		h.keep(s.box.Sim)
		s.game.stepped(s, impacts)
		s.playOn()
	}
}
