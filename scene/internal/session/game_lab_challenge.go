package session

import (
	"cmp"
	"errors"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// labChallenge is a challenge that is played with a lab's gun, and written in its notebook.
type labChallenge struct {
	challenge
	notes
}

func (g *labChallenge) notches() (degrees, speed float64) { return g.notes.notches() }
func (g *labChallenge) busy() bool                        { return g.challenge.busy() || g.bench.Flying() }
func (g *labChallenge) update(s *Session)                 { g.age(s) }

func (g *labChallenge) do(s *Session, asked action.Request) bool { return g.notes.do(s, asked) }

func (g *labChallenge) start(s *Session) {
	g.bench.Restart()
	g.challenge.start(s)
}

func (g *labChallenge) fired(s *Session, shot Fired) {
	g.bench.Record(shot.Shot, s.World())
	g.challenge.fired(s, shot)
}

func (g *labChallenge) stepped(s *Session, impacts []sim.Impact) {
	g.notes.stepped(s, impacts)
	g.challenge.stepped(s, impacts)
}

// allow fixes what a solution does not record.
func (g *labChallenge) allow(from, to sim.Settings) error {
	if to.Lab.Height != from.Lab.Height || to.Lab.Drop != from.Lab.Drop || to.Radius != from.Radius || to.Mass != from.Mass {
		return errors.New("this challenge fixes the height and the projectile")
	}
	if g.Rules.LockWorld && (to.Lab.Air != from.Lab.Air || to.Lab.Altitude != from.Lab.Altitude || to.Lab.DragCoefficient != from.Lab.DragCoefficient) {
		return errors.New("this challenge fixes the world's settings")
	}
	return cmp.Or(g.challenge.allow(from, to), allowSolving(from, to, to.Lab.HideAnswers))
}
