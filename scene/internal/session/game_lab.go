package session

import (
	"errors"
	"fmt"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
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

// RestoreShots puts shots back in a lab's notebook.
type RestoreShots struct {
	action.Asking
	Shots []*lab.Shot
}

// notes is what every game in a lab has: the bench, and the switches that are part of its settings.
type notes struct{ bench lab.Bench }

func (n *notes) notebook() *lab.Bench { return &n.bench }

// Bench returns the lab's notebook and instruments, or nil in another kind of game.
func (s *View) Bench() *lab.Bench {
	if l, is := s.game.(interface{ notebook() *lab.Bench }); is {
		return l.notebook()
	}
	return nil
}

// AnswersHidden reports whether nothing may tell of a lab's shot before it is fired.
func (s *View) AnswersHidden() bool {
	attempt := s.Attempt()
	return s.box.Sim.Settings().Lab.HideAnswers || s.Sitting() != nil || attempt.Rules != nil && attempt.Rules.Arc < 1
}

func (n *notes) notches() (degrees, speed float64) { return 1, 0.5 }

func (n *notes) stepped(s *Session, impacts []sim.Impact) {
	for _, impact := range impacts {
		n.bench.Strike(impact)
	}
	n.bench.Follow(s.World(), s.box.Sim.HasShell)
}

// age reports false during a replay.
func (n *notes) age(s *Session) (present bool) {
	if s.Replaying() {
		n.bench.FlyAgain(s.Time())
	} else {
		n.bench.Age(s.Time())
	}
	return !s.Replaying()
}

func (n *notes) do(s *Session, asked action.Request) bool {
	switch asked := asked.(type) {
	case action.SelectShot:
		n.bench.Select(asked.Number)
		return true
	case RestoreShots:
		n.bench.Restore(asked.Shots)
		return true
	case Guess:
		n.bench.Guess.Value, n.bench.Guess.Made = asked.Value, true
		return true
	}
	switch asked {
	case action.ClearShots:
		n.bench.Clear()
	case action.ShowArrows:
		s.report(s.Change(func(to *sim.Settings) { to.Lab.Show.Velocity = !to.Lab.Show.Velocity }))
	case action.ShowArc:
		s.report(s.Change(func(to *sim.Settings) {
			if to.Lab.HideAnswers = !to.Lab.HideAnswers; to.Lab.HideAnswers {
				to.Mode = cannon.Fixed
			}
		}))
	default:
		return false
	}
	return true
}

// allowSolving refuses a mode that would give a hidden answer away, if only by the barrel's angle.
func allowSolving(from, to sim.Settings, hidden bool) error {
	if hidden && to.Mode != cannon.Fixed && to.Mode != from.Mode {
		return errors.New("Solve is off while the answers are hidden") //nolint:staticcheck // the name of a control
	}
	return nil
}

// laboratory is a game that writes its shots in a notebook. It first asks the scene's questions, if there are any.
// Its lesson fires the scene's shot and then its comparison, and afterwards puts things back.
type laboratory struct {
	freePlay
	notes
	of      *sandbox.Sandbox
	sitting *Sitting // nil unless the questions are being asked

	step       lessonStep
	quietSince float64         // the sandbox's time
	displaced  file.Comparison // the settings that the second shot's took the place of
	second     sim.Settings
}

// start asks the questions of a new version of the scene too, unless the player had left them.
func (l *laboratory) start(s *Session) {
	if l.bench.Restart(); l.of == s.box {
		return
	}
	asks := l.of == nil || l.sitting != nil
	if l.of, l.sitting = s.box, nil; s.initial.Lab.HideAnswers {
		s.report(s.Change(func(to *sim.Settings) { to.Mode = cannon.Fixed }))
	}
	if asks {
		l.sit(s)
	}
}

func (l *laboratory) notches() (degrees, speed float64)        { return l.notes.notches() }
func (l *laboratory) stepped(s *Session, impacts []sim.Impact) { l.notes.stepped(s, impacts) }
func (l *laboratory) busy() bool                               { return l.bench.Flying() || l.step != idle }

func (l *laboratory) allow(from, to sim.Settings) error {
	if l.sitting != nil {
		return l.sitting.allow(from, to)
	}
	return allowSolving(from, to, to.Lab.HideAnswers)
}

func (l *laboratory) changed(from, to sim.Settings) {
	if l.sitting != nil && from.Lab.Show == to.Lab.Show {
		l.sitting.touched = true
	}
}

func (l *laboratory) mayFire() error {
	if l.sitting != nil {
		return l.sitting.mayFire(l.bench.Guess)
	}
	return nil
}

func (l *laboratory) fired(s *Session, shot Fired) {
	if l.sitting != nil {
		l.answer(s, shot)
	}
	l.bench.Record(shot.Shot, s.World())
}

func (l *laboratory) do(s *Session, asked action.Request) bool {
	if asked != action.RunLesson {
		return l.doQuiz(s, asked) || l.notes.do(s, asked)
	}
	l.leave(s)
	s.clock.paused = false
	l.restore(s)
	l.fire(s, firstShot)
	return true
}

func (l *laboratory) fire(s *Session, step lessonStep) {
	s.Perform(action.Reset)
	s.Perform(action.Fire)
	l.step, l.quietSince = step, 0
}

func (l *laboratory) update(s *Session) {
	if !l.age(s) {
		return
	}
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
	case l.sitting != nil: // the pupil is looking at where it fell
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
