// Package sandbox joins a simulation to its look-ahead and its aimer. Those two
// follow the simulation by themselves, so each part may be called directly.
package sandbox

import (
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Sandbox is a running scene with a gun to aim and fire. It is not safe for concurrent use.
type Sandbox struct {
	Sim       *sim.Simulation
	Lookahead *lookahead.Lookahead
	Aimer     *aim.Aimer
}

// New starts a copy of a scene, with the world's steps shared among threads.
func New(scene *file.Scene, threads int) (*Sandbox, error) {
	s, err := sim.New(scene, threads)
	if err != nil {
		return nil, err
	}
	return around(s), nil
}

// Next starts a copy of another scene, with the same threads and a Patient look-ahead.
// Its shells' numbers go on from this one's.
func (s *Sandbox) Next(scene *file.Scene) (*Sandbox, error) {
	next, err := s.Sim.Next(scene)
	if err != nil {
		return nil, err
	}
	return around(next), nil
}

func around(s *sim.Simulation) *Sandbox {
	ahead := lookahead.New(s)
	return &Sandbox{s, ahead, aim.New(s, ahead)}
}

// Clone returns an independent sandbox with the same target, one thread and a Patient look-ahead.
func (s *Sandbox) Clone() *Sandbox {
	clone := around(s.Sim.Clone())
	clone.Aimer.Copy(s.Aimer)
	return clone
}

// Restore takes the sandbox back, or on, to where a Clone of it stands. The target and the marked face stay.
func (s *Sandbox) Restore(from *Sandbox) {
	if len(s.Sim.Scene().Colliders) != len(from.Sim.Scene().Colliders) { // it is no clone, so they mean nothing there
		s.Aimer.Forget()
	}
	s.Sim.Restore(from.Sim)
}
