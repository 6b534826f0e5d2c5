package session

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
)

// View is a session as the HUD, the scene graph and the camera see it.
type View struct {
	box      *sandbox.Sandbox
	game     game
	clock    clock
	trigger  trigger
	locked   bool // the aim ignores the pointer
	preview  preview
	history  history
	replay   *Replay   // nil unless one is under way
	playback *playback // nil unless a shared game is being played
	borrowed bool      // since the start, some of the moves have been another player's
	played   bool      // the player has done something since the start
	changes  int       // counts those of the world
}

// World returns the running scene.
func (s *View) World() World { return World{s.box} }

// On reports whether the switch that an action flips is on.
func (s *View) On(asked action.Action) bool {
	switch asked {
	case action.LockAim:
		return s.locked
	case action.Bank:
		_, marked := s.box.Aimer.BankMark()
		return marked
	case action.Foresee:
		return s.preview.on && s.Aids().Ghosts
	case action.Replay:
		return s.Replaying()
	case action.Pause:
		return s.clock.paused
	case action.Slow:
		return s.clock.rate == slowMotion
	case action.FastForward:
		return s.clock.rate == fastForward
	default:
		return false
	}
}
