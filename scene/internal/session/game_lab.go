package session

import (
	"fmt"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// In the sandbox's seconds, after the last shell has arrived.
const (
	betweenShots = 0.4
	beforeRehang = 2.0
)

type lessonStep uint8

const (
	idle lessonStep = iota
	firstShot
	secondShot
	lingering // to hang the held colliders up again
)

// laboratory is a game that writes its shots in a notebook. Its lesson fires the scene's
// shot and then its comparison, and afterwards puts things back.
type laboratory struct {
	freePlay
	bench lab.Bench

	step       lessonStep
	quietSince float64         // the sandbox's time
	displaced  file.Comparison // the settings that the second shot's took the place of
	second     sim.Settings
}

// Bench returns the lab's notebook and instruments, or nil in another kind of game.
func (s *View) Bench() *lab.Bench {
	if l, is := s.game.(*laboratory); is {
		return &l.bench
	}
	return nil
}

func (l *laboratory) start(*Session) { l.bench.Restart() }

func (l *laboratory) notches() (degrees, speed float64) { return 1, 0.5 }

func (l *laboratory) fired(s *Session, shot Fired) { l.bench.Record(shot.Shot, s.World()) }

func (l *laboratory) stepped(_ *Session, impacts []sim.Impact) {
	for _, impact := range impacts {
		l.bench.Strike(impact)
	}
}

func (l *laboratory) busy() bool { return l.bench.Flying() || l.step != idle }

func (l *laboratory) do(s *Session, asked action.Request) bool {
	switch choice, chooses := asked.(action.SelectShot); {
	case chooses:
		l.bench.Select(choice.Number)
	case asked == action.ClearShots:
		l.bench.Clear()
	case asked == action.RunLesson:
		s.clock.paused = false
		l.restore(s)
		l.fire(s, firstShot)
	default:
		return false
	}
	return true
}

func (l *laboratory) fire(s *Session, step lessonStep) {
	s.Perform(action.Reset)
	s.Perform(action.Fire)
	l.step, l.quietSince = step, 0
}

func (l *laboratory) update(s *Session) {
	if s.Replaying() {
		l.bench.FlyAgain(s.Time())
		return
	}
	l.bench.Age(s.Time())
	world, flying := s.World(), l.bench.Flying()
	if flying || world.Time() < l.quietSince {
		l.quietSince = world.Time()
	}
	compare, quiet := world.Settings().Lab.Compare, world.Time()-l.quietSince
	switch {
	case l.step == idle && flying && len(lab.Held(world)) > 0:
		l.step = lingering
	case l.step == idle || quiet < betweenShots:
	case l.step == firstShot && compare != file.Comparison{}:
		l.step, l.displaced = lingering, compare
		if err := s.Change(l.swap); err != nil {
			s.report(fmt.Errorf("the lesson's second shot cannot be fired: %w", err))
			return
		}
		l.second = world.Settings()
		l.fire(s, secondShot)
	case l.step != lingering:
		l.restore(s)
		l.step = lingering
	case len(lab.Held(world)) == 0:
		l.step = idle
	case quiet > beforeRehang:
		s.Perform(action.Reset)
		l.step = idle
	}
}

// restore goes back to the first shot's settings, unless the teacher has since chosen others.
func (l *laboratory) restore(s *Session) {
	if l.step == secondShot && s.box.Sim.Settings() == l.second {
		_ = s.Change(l.swap) // they were accepted before
	}
}

// swap exchanges the displaced values with the settings' own.
func (l *laboratory) swap(s *sim.Settings) {
	d := &l.displaced
	for _, each := range [...]struct {
		given     bool
		one, with *float64
	}{
		{d.HasAngle, &d.Angle, &s.Angle}, {d.HasSpeed, &d.Speed, &s.Speed},
		{d.HasHeight, &d.Height, &s.Lab.Height}, {d.HasGravity, &d.Gravity, &s.World.Gravity},
	} {
		if each.given {
			*each.one, *each.with = *each.with, *each.one
		}
	}
	if had := s.Lab.Air; d.HasAir {
		lab.SetAir(s, d.Air)
		d.Air = had
	}
}
