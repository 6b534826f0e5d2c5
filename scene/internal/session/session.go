// Package session is a game without graphics. Actions go in, a clock runs the
// sandbox, and events come out; nothing that listens to them feeds back.
package session

import (
	"errors"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/action"
)

// Session is one player's game, from scene to scene. Its own methods change it, and those of its View only read.
type Session struct {
	View
	Unhurried bool // no step is dropped, however long it takes

	hurried bool
	initial scene.Settings // the scene's own, before the player changed any
	ray     [2]mgl64.Vec3  // the last one pointed along: its origin and direction
	tumbles tumbleWatch
	events  []Event
}

// View is a session as the HUD, the scene graph and the camera see it.
type View struct {
	sandbox *scene.Sandbox
	game    game
	clock   clock
	trigger trigger
	locked  bool // the aim ignores the pointer
	preview preview
	history history
	replay  *Replay // nil unless one is under way
	played  bool    // the player has done something since the start
	changes int     // counts those of the world
}

// New starts a scene, with its steps shared among threads.
func New(file *scene.Scene, threads int) (*Session, error) {
	sandbox, err := scene.NewThreadedSandbox(file, threads)
	if err != nil {
		return nil, err
	}
	s := &Session{View: View{clock: clock{rate: 1}}}
	s.adopt(sandbox, games[KindOf(file)].new())
	return s, nil
}

// Hurry keeps frames from waiting for the future: see Sandbox.Hurry.
func (s *Session) Hurry() {
	s.hurried = true
	s.sandbox.Hurry()
}

// Sandbox is the running scene. Read it freely, but change it only through the session.
func (s *View) Sandbox() *scene.Sandbox { return s.sandbox }

// Open starts another scene. After an error the old one goes on.
func (s *Session) Open(file *scene.Scene) error { return s.open(file, games[KindOf(file)].new()) }

func (s *Session) open(file *scene.Scene, rules game) error {
	sandbox, err := s.sandbox.Next(file)
	if err == nil {
		s.adopt(sandbox, rules)
	}
	return err
}

// Reopen starts a new version of the scene. A game of the same kind goes on, and the player keeps their
// settings, unless the scene's own have changed.
func (s *Session) Reopen(file *scene.Scene) error {
	chosen, before, rules := s.sandbox.Settings(), s.initial, s.game
	if kind := KindOf(file); kind != KindOf(s.sandbox.Scene()) {
		rules = games[kind].new()
	}
	if err := s.open(file, rules); err != nil || s.initial != before {
		return err
	}
	if allowed := s.game.allow(s.initial, chosen) == nil; !allowed {
		return nil
	}
	err := s.sandbox.Set(chosen)
	s.history = history{}
	s.history.keep(s.sandbox)
	return err
}

func (s *Session) adopt(sandbox *scene.Sandbox, rules game) {
	s.sandbox, s.game, s.initial, s.locked = sandbox, rules, sandbox.Settings(), false
	s.preview.on = sandbox.Tally().Blocks >= manyBlocks
	if s.hurried {
		sandbox.Hurry()
	}
	s.begin()
}

// begin follows a sandbox that is at its start.
func (s *Session) begin() {
	s.clock.paused = s.clock.paused && !s.clock.scrubbed
	s.clock.share, s.clock.scrubbed, s.trigger = 0, false, trigger{landed: map[int]float64{}}
	s.history, s.replay, s.played, s.changes = history{}, nil, false, s.changes+1
	s.history.keep(s.sandbox)
	s.preview.drop()
	s.tumbles.reset(s.sandbox)
	s.emit(Started{s.sandbox})
	s.game.start(s)
}

// Change edits the sandbox's settings or, if the result is bad, leaves them.
func (s *Session) Change(edit func(*scene.Settings)) error {
	before := s.sandbox.Settings()
	settings := before
	edit(&settings)
	if err := s.game.allow(before, settings); err != nil {
		return err
	}
	ofTheWorld := aimedAs(settings, before) != before
	if ofTheWorld {
		s.arrive()
	}
	err := s.sandbox.Set(settings)
	if err == nil && ofTheWorld {
		s.preview.drop()
		s.record(nil)
	}
	return err
}

// Do does what is asked, and reports false if that is not the game's.
func (s *Session) Do(asked action.Request) (known bool, err error) {
	switch asked := asked.(type) {
	case action.Action:
		return s.Perform(asked), nil
	case action.Set:
		return true, s.Change(func(to *scene.Settings) { *to = asked.Settings })
	case action.Scrub:
		s.Scrub(asked.Time, asked.Final)
		return true, nil
	default:
		return s.game.do(s, asked), nil
	}
}

// Perform does what an action asks for, and reports false if it is not the game's.
func (s *Session) Perform(asked action.Action) bool {
	for _, each := range Modes {
		if each.Action == asked {
			s.report(s.Change(func(to *scene.Settings) { to.Mode = each.Mode }))
			s.emit(ModeChosen{s.sandbox.Settings().Mode})
			return true
		}
	}
	switch asked {
	case action.Fire:
		s.fireNow()
	case action.OtherArc:
		s.report(s.Change(func(to *scene.Settings) { to.Arc = cannon.High + cannon.Low - to.Arc }))
	case action.Explode:
		s.report(s.Change(func(to *scene.Settings) { to.Explode = !to.Explode }))
	case action.LockAim:
		s.locked = !s.locked
	case action.Pause:
		s.clock.paused, s.clock.scrubbed = !s.clock.paused, false
	case action.Steeper:
		s.nudge(1, 0)
	case action.Flatter:
		s.nudge(-1, 0)
	case action.Faster:
		s.nudge(0, 1)
	case action.Slower:
		s.nudge(0, -1)
	case action.Bank:
		s.report(s.bank())
	case action.Foresee:
		if s.preview.on = !s.preview.on; !s.Aids().Ghosts {
			s.report(errors.New("this challenge allows no ghosts"))
		}
	case action.TakeBack:
		s.report(s.takeBack())
	case action.Replay:
		if s.Replaying() {
			s.endReplay()
		} else {
			s.report(s.startReplay())
		}
	case action.Earlier:
		s.Scrub(timeOf(s.history.goal)-keyScrub, true)
	case action.Later:
		s.Scrub(timeOf(s.history.goal)+keyScrub, true)
	case action.Slow:
		s.clock.switchRate(slowMotion)
	case action.FastForward:
		s.clock.switchRate(fastForward)
	case action.Step:
		s.arrive()
		s.step()
		s.clock.paused, s.clock.share = true, 1
		s.game.update(s)
	case action.Reset:
		s.report(s.sandbox.Reset())
		s.begin()
	case action.Hint:
		s.report(s.game.hint(s))
	default:
		return s.game.do(s, asked)
	}
	return true
}

// On reports whether the switch that an action flips is on.
func (s *View) On(asked action.Action) bool {
	switch asked {
	case action.Explode:
		return s.sandbox.Settings().Explode
	case action.LockAim:
		return s.locked
	case action.Bank:
		_, marked := s.sandbox.BankMark()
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
