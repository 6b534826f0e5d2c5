package session

import (
	"errors"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// In real seconds.
const (
	holdDelay  = 0.4 // before a held trigger fires again
	fireRepeat = 0.13
)

type trigger struct {
	held      bool
	wait      float64         // real seconds until a held trigger fires again
	lastSpeed float64         // m/s, of the last launch
	landed    map[int]float64 // s after firing at which each shell first touched something
}

// first reports whether an impact is its shell's first, also when it is played again.
func (t *trigger) first(impact sim.Impact) bool {
	if at, known := t.landed[impact.Shell]; known && at < impact.Contact.Time {
		return false
	}
	t.landed[impact.Shell] = impact.Contact.Time
	return true
}

// PullTrigger fires once, and again and again until ReleaseTrigger if the game allows bursts.
func (s *Session) PullTrigger() {
	s.trigger.held, s.trigger.wait = s.Aids().Bursts, holdDelay
	s.fireNow()
}

// ReleaseTrigger ends held fire.
func (s *Session) ReleaseTrigger() { s.trigger.held = false }

// fireNow loses no shot. Two clicks can fall in one slow frame, and then the
// world catches up until the muzzle is clear.
func (s *Session) fireNow() {
	if s.Replaying() || s.Watching() { // a click only ends it
		if !s.Replaying() {
			s.playback = nil
		}
		s.endReplay()
		s.ReleaseTrigger()
		return
	}
	if s.game.do(s, action.Fire) {
		return
	}
	if s.arrive(); s.clock.scrubbed {
		s.clock.paused, s.clock.scrubbed = false, false
	}
	for !s.fire() {
		if s.clock.paused {
			s.report(sim.ErrReloading)
			return
		}
		s.step()
	}
}

func (s *Session) keepFiring(seconds float64) {
	if t := &s.trigger; t.held {
		if t.wait -= seconds; t.wait <= 0 && s.fire() {
			t.wait = fireRepeat
		}
	}
}

// fire returns false if the shot must wait for the muzzle to clear.
func (s *Session) fire() bool {
	if err := s.game.mayFire(); err != nil {
		s.report(err)
		s.ReleaseTrigger()
		return true
	}
	open := s.question()
	shot, err := s.box.Fire()
	if err != nil {
		busy := errors.Is(err, sim.ErrReloading)
		if !busy {
			s.report(err)
		}
		return !busy
	}
	s.preview.fire(open)
	s.fired(shot)
	return true
}

// FireAt fires by hand, whatever the aim and the mode: at angles in radians, and a speed in m/s.
func (s *Session) FireAt(yaw, pitch, speed float64) error {
	s.arrive()
	return s.launch(aim.ByHand(s.box.Sim, yaw, pitch, speed))
}

// fired follows a new shot.
func (s *Session) fired(shot sandbox.Shot) {
	s.record(&shot)
	s.game.fired(s, s.launched(shot, false))
}

// launched tells of a shell that has just left the muzzle.
func (s *Session) launched(shot sandbox.Shot, again bool) Fired {
	s.trigger.lastSpeed = shot.Launch.Speed
	fired := Fired{shot, s.box.Sim.Settings(), s.box.Sim.Time(), again}
	s.emit(fired)
	return fired
}

// forget drops the first contacts that came after a time, which may now come otherwise.
func (t *trigger) forget(commands []command, now float64) {
	for i := range commands {
		if each := &commands[i]; each.landing != nil && each.landing.Time > now {
			delete(t.landed, each.shot.Shell)
			each.landing = nil
		}
	}
}
