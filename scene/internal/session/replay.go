package session

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
)

const (
	replayLeadIn = 12  // steps before the shot
	replayAfter  = 150 // steps after its first contact; a win is followed to its end
	replayFlight = 0.6 // of real time, until the shell is about to land
	replayImpact = 0.3 // from then on
	replayRest   = 0.8 // once the impact is over
	replaySlows  = 20  // steps before the contact at which it is
)

// Replay is a shot that is being shown again.
type Replay struct {
	Launch  cannon.Launch
	Fired   float64    // s: the sandbox's time
	Flight  float64    // s to its first contact, or to the end of the replay
	Landing mgl64.Vec3 // where that is

	lands, until int // steps
	resume       int // the step to return to
	paused       bool
}

// Replaying reports whether a shot is being shown again.
func (s *View) Replaying() bool { return s.replay != nil }

// Replayed returns that shot, or nil.
func (s *View) Replayed() *Replay { return s.replay }

// ReplayLeft is the real seconds that the replay has yet to run. It reports false until the world has gone back to its start.
func (s *View) ReplayLeft() (seconds float64, arrived bool) {
	for step := s.history.now; s.replay != nil && step < s.replay.until; step++ {
		seconds += physics.StepTime / s.replay.pace(step)
	}
	return seconds, !s.history.seeking()
}

func (s *Session) startReplay() error {
	h := &s.history
	last := h.lastShot()
	if last < 0 {
		return errNoShot
	}
	shot := &h.commands[last]
	r := &Replay{
		Launch: shot.shot.Launch, Fired: timeOf(shot.step), Flight: shot.shot.Launch.Time, Landing: shot.shot.Launch.End,
		resume: h.goal, paused: s.clock.paused,
	}
	if shot.landing != nil {
		r.Flight, r.Landing = shot.landing.Contact.Time, shot.landing.Contact.Point
	}
	r.lands = shot.step + int(r.Flight/physics.StepTime)
	r.until = max(r.lands+replayAfter, int(s.game.decidedAt()/physics.StepTime)+replayAfter/2)
	s.seek(shot.step - replayLeadIn)
	s.replay, s.clock.paused = r, false
	s.emit(Rewound{timeOf(h.goal), false})
	return nil
}

// Roams reports whether, at a time, what there is to see may have left the place of the landing.
func (r *Replay) Roams(now float64) bool {
	return r.until > r.lands+replayAfter && now > timeOf(r.lands+replayAfter/4)
}

// pace is the share of real time at which the replay runs at a step.
func (r *Replay) pace(step int) float64 {
	if past := step - r.lands - replayAfter/2; past > 0 {
		return min(replayImpact+float64(past)/replayAfter, replayRest)
	}
	share := mgl64.Clamp(float64(r.lands-step)/replaySlows, 0, 1)
	return min(replayImpact+(replayFlight-replayImpact)*share, slowestShown/r.Launch.Speed)
}

// endReplay returns to where the player was, unless the replay has gone past that.
func (s *Session) endReplay() {
	r := s.replay
	if r == nil {
		return
	}
	s.replay, s.clock.paused = nil, r.paused
	if s.history.now < r.resume {
		s.seek(r.resume)
		s.emit(Rewound{timeOf(r.resume), false})
	}
}
