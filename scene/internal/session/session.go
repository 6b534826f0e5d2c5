// Package session is a game without graphics. Actions go in, a clock runs the
// sandbox, and events come out; nothing that listens to them feeds back.
package session

import (
	"errors"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Session is one player's game, from scene to scene. Its own methods change it, and those of its View only read.
type Session struct {
	View
	Unhurried bool // no step is dropped, however long it takes
	Dramatic  bool // a great collapse has a moment of slow motion

	pace    lookahead.Pace
	opened  *file.Scene   // as it was given, since a gun may change the simulation's
	initial sim.Settings  // the scene's own, before the player changed any
	ray     [2]mgl64.Vec3 // the last one pointed along: its origin and direction
	tumbles tumbleWatch
	events  []Event
}

// New starts a scene, with its steps shared among threads.
func New(scene *file.Scene, threads int) (*Session, error) {
	box, err := sandbox.New(scene, threads)
	if err != nil {
		return nil, err
	}
	s := &Session{View: View{clock: clock{rate: 1}}}
	s.adopt(scene, box, games[KindOf(scene)].new())
	return s, nil
}

// SetPace says who works the future out. A Budgeted look-ahead has a share of each Advance.
func (s *Session) SetPace(pace lookahead.Pace) {
	s.pace = pace
	s.box.Lookahead.SetPace(pace)
}

// Sandbox is the running scene itself. A change to it is not in the history, so play makes none.
func (s *Session) Sandbox() *sandbox.Sandbox { return s.box }

// Open starts another scene. After an error the old one goes on.
func (s *Session) Open(scene *file.Scene) error { return s.open(scene, games[KindOf(scene)].new()) }

func (s *Session) open(scene *file.Scene, rules game) error {
	box, err := s.box.Next(scene)
	if err == nil {
		s.adopt(scene, box, rules)
	}
	return err
}

// Reopen starts a new version of the scene. A game of the same kind goes on, and the player keeps their
// settings, unless the scene's own have changed.
func (s *Session) Reopen(scene *file.Scene) error {
	chosen, before, rules := s.box.Sim.Settings(), s.initial, s.game
	if kind := KindOf(scene); kind != KindOf(s.box.Sim.Scene()) {
		rules = games[kind].new()
	}
	if err := s.open(scene, rules); err != nil || s.initial != before || s.Sitting() != nil {
		return err
	}
	if allowed := s.game.allow(s.initial, chosen) == nil; !allowed {
		return nil
	}
	err := s.box.Sim.Set(chosen)
	s.history = history{start: s.initial, moves: []move{{settings: s.box.Sim.Settings()}}}
	s.history.keep(s.box.Sim)
	return err
}

func (s *Session) adopt(scene *file.Scene, box *sandbox.Sandbox, rules game) {
	s.opened = scene.Clone()
	s.box, s.game, s.initial, s.locked = box, rules, box.Sim.Settings(), false
	tally := box.Sim.Tally()
	s.preview.on = max(tally.Blocks, tally.Breakable) >= manyBlocks
	s.SetPace(s.pace)
	s.begin()
}

// begin follows a sandbox that is at its start.
func (s *Session) begin() {
	s.clock.paused = s.clock.paused && !s.clock.scrubbed
	s.clock.share, s.clock.scrubbed, s.trigger = 0, false, trigger{landed: map[int]float64{}}
	s.history, s.replay, s.played, s.changes = history{start: s.box.Sim.Settings()}, nil, false, s.changes+1
	s.playback, s.borrowed = nil, false
	s.history.keep(s.box.Sim)
	s.preview.drop()
	s.tumbles.reset(s.box)
	s.emit(Started{s.World()})
	s.game.start(s)
}

// Change edits the sandbox's settings or, if the result is bad, leaves them.
func (s *Session) Change(edit func(*sim.Settings)) error {
	before := s.box.Sim.Settings()
	settings := before
	edit(&settings)
	if err := s.game.allow(before, settings); err != nil {
		return err
	}
	ofTheWorld := aimedAs(settings, before) != before
	if ofTheWorld {
		s.arrive()
	}
	err := s.box.Sim.Set(settings)
	if err == nil {
		s.game.changed(before, settings)
	}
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
		return true, s.Change(func(to *sim.Settings) { *to = asked.Settings })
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
			s.report(s.Change(func(to *sim.Settings) { to.Mode = each.Mode }))
			s.emit(ModeChosen{s.box.Sim.Settings().Mode})
			return true
		}
	}
	switch asked {
	case action.Fire:
		if s.game.pull(s) {
			s.fireNow()
		}
	case action.OtherArc:
		s.report(s.Change(func(to *sim.Settings) { to.Arc = cannon.High + cannon.Low - to.Arc }))
	case action.NextShell:
		if !s.game.do(s, asked) {
			s.report(s.Change(func(to *sim.Settings) { to.Load(to.Loaded().Next()) }))
		}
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
		if s.game.do(s, asked) {
			break
		}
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
		s.report(s.box.Sim.Reset())
		s.begin()
	case action.Hint:
		s.report(s.game.hint(s))
	default:
		return s.game.do(s, asked)
	}
	return true
}
