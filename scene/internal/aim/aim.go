// Package aim turns what the player points at into a launch, and says what would come of it.
package aim

import (
	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Status says how a shot will end.
type Status string

// The statuses, as package scene documents them.
const (
	OnTarget   Status = "on-target"
	Blocked    Status = "blocked"
	OutOfReach Status = "out-of-reach"
	Manual     Status = "manual"
	NoTarget   Status = "no-target"
)

// The future is looked at for the shortest of 4, 8 and 16 s that the arc needs.
// Fixed lengths keep an aim from depending on how much an earlier one needed.
const (
	nearHorizon = 240 // steps
	farHorizon  = 4 * nearHorizon
)

// Aim is what a click would fire, and what would come of it. Its twin in package scene documents the fields.
type Aim struct {
	Status          Status
	Target          *Spot
	Launch          cannon.Launch
	Path            *physics.Prediction
	Advice          string
	OtherPath       *physics.Prediction
	Bank            *Bank
	Lead            *Lead
	Unsure, Waiting bool
	Cluster         *Cluster
}

// Aimer aims one simulation's gun. It changes nothing in the simulation.
type Aimer struct {
	sim   *sim.Simulation
	ahead *lookahead.Lookahead
	intent

	asked      question // that the search has answered
	horizon    int      // steps of the future that it asked for
	rehearsing int      // steps of the shot itself that it waits for, or 0
	search     search
	copied     answer
}

// answer is a launch that another aimer has found.
type answer struct {
	question
	launch cannon.Launch
}

// intent is what the player has asked for.
type intent struct {
	pointer pointer
	mark    *bankMark // nil if no face is marked
}

// question is all that an aim depends on.
type question struct {
	intent
	settings sim.Settings
	world    sim.Version
}

// New returns an aimer with no target.
func New(s *sim.Simulation, ahead *lookahead.Lookahead) *Aimer {
	return &Aimer{sim: s, ahead: ahead, search: search{sim: s, faces: faceCache{}}}
}

// Copy takes the target and the marked face of an aimer whose simulation has just been cloned.
func (a *Aimer) Copy(from *Aimer) {
	if a.intent = from.intent; from.asked == from.question() && !from.search.aim.Waiting {
		a.copied = answer{a.question(), from.search.aim.Launch}
	}
}

func (a *Aimer) question() question {
	return question{intent{a.pointer, a.standingMark()}, a.sim.Settings(), a.sim.Version()}
}

// Launch returns the Aim's. A Copy does not look ahead again for it.
func (a *Aimer) Launch() cannon.Launch {
	if a.copied.question == a.question() {
		return a.copied.launch
	}
	return a.Aim().Launch
}

// Forget drops the target and the marked face.
func (a *Aimer) Forget() { a.intent = intent{} }

// Aim returns the aim at what was last pointed at. It depends on the target, the
// settings and the world, and never on an earlier aim. What it points to is good
// until the next call after one of those has changed.
func (a *Aimer) Aim() Aim {
	if a.pointer.set && a.pointer.entity >= len(a.sim.Entities()) { // it was of another scene
		a.pointer = pointer{}
	}
	s, now := &a.search, a.question()
	if now == a.asked && !a.learntMore() {
		return s.aim
	}
	a.asked, s.Settings = now, now.settings
	for horizon := nearHorizon; horizon <= farHorizon; horizon *= 2 {
		a.horizon, s.future = horizon, a.ahead.Forecast(horizon)
		if horizon == nearHorizon || s.path.SureFor < s.decidedAt() {
			s.run(now.intent)
		} else { // only the bounces need to see further
			s.predicted = cannon.Launch{}
			s.predictPath()
		}
		if s.path.SureFor >= s.path.Duration || len(s.future.Records) < horizon {
			break
		}
	}
	a.followThrough()
	s.aim.Unsure, s.aim.Waiting = s.path.SureFor < s.decidedAt(), !s.future.Whole || a.rehearsing > 0
	return s.aim
}

// learntMore reports whether more of the future has come in since the aim was made.
func (a *Aimer) learntMore() bool {
	if a.search.future.Whole {
		return a.rehearsing > 0 && a.ahead.Rehearse(a.search.aim.Launch, a.rehearsing).Whole
	}
	now := a.ahead.Forecast(a.horizon)
	return now.Whole || len(now.Records) > len(a.search.future.Records)
}

// Cluster is the paths of a shell's bomblets. It is behind a pointer so that an Aim stays comparable.
type Cluster struct{ Forks []sim.Fork }

// Forks returns the paths of the bomblets, if the shell splits.
func (a *Aim) Forks() []sim.Fork {
	if a.Cluster == nil {
		return nil
	}
	return a.Cluster.Forks
}
