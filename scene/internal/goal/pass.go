package goal

import (
	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// A torus is passed through its hole even if it is a sensor.
func newPass(c *file.Collider, subject file.Subject) judge {
	if c.Shape.Kind != physics.Torus {
		return entry(subject)
	}
	return ring{subject, c.Shape.Radius}
}

// entry is met when something enters a sensor.
type entry file.Subject

func (e entry) meets(s *step) bool {
	for _, entered := range s.crossings(e.Collider, e.By) {
		if entered {
			return true
		}
	}
	return false
}

// ring is met when something's centre goes through a torus's hole, either way.
type ring struct {
	file.Subject
	radius float64 // m
}

func (r ring) meets(s *step) bool {
	torus := s.collider(r.Collider)
	for m := range s.actors(r.By) {
		if from, to := m.seenFrom(torus); (from.Y() > 0) != (to.Y() > 0) {
			crossing := from.Add(to.Sub(from).Mul(from.Y() / (from.Y() - to.Y())))
			if portable.Hypot(crossing.X(), crossing.Z()) < r.radius {
				return true
			}
		}
	}
	return false
}
