package goal

import "github.com/cannonade3d/cannonade/scene/internal/file"

// crush is met once the collider has broken, or has left the world.
type crush file.Subject

func newCrush(_ *file.Collider, subject file.Subject) judge { return crush(subject) }

func (c crush) meets(s *step) bool { return !s.simulation.Entity(c.Collider).Present }
