package body

import (
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// heldMotion is how a held body will set off.
type heldMotion struct {
	Handle
	velocity, spin vec.V
}

// Hold makes a loose body immovable.
func (s *Set) Hold(b *Body) {
	s.held = append(s.held, heldMotion{b.Handle, b.Velocity, b.Spin})
	s.SetState(b, Held)
	b.Velocity, b.Spin, b.InverseMass = vec.V{}, vec.V{}, 0
}

// SetMotion wakes a loose body and sets its motion, with that of its compound. A held one keeps it for its release.
func (s *Set) SetMotion(b *Body, velocity, spin vec.V) {
	s.Wake(b)
	switch c := s.CompoundOf(b); {
	case b.State == Held:
		s.held[slices.IndexFunc(s.held, func(h heldMotion) bool { return h.Handle == b.Handle })] = heldMotion{b.Handle, velocity, spin}
	case c == nil:
		b.Velocity, b.Spin = velocity, spin
	case !c.Anchored:
		b.Velocity, b.Spin = velocity, spin
		c.Frame.moveWith(b)
		s.ShareMotion(c)
	}
}

// Release hands the held bodies to the solver, and reports whether there were any.
func (s *Set) Release() (released bool) {
	released = len(s.held) > 0
	for _, h := range s.held {
		if b := s.Find(h.Handle); b != nil {
			s.SetState(b, Solved)
			b.Velocity, b.Spin, b.InverseMass = h.velocity, h.spin, 1/b.Mass
		}
	}
	s.held = s.held[:0]
	return released
}
