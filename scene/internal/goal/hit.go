package goal

import (
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// hit is met when a shell touches the collider, or a piece of it.
type hit file.Subject

func newHit(_ *file.Collider, subject file.Subject) judge { return hit(subject) }

func (h hit) meets(s *step) bool {
	return slices.ContainsFunc(s.impacts, func(impact sim.Impact) bool { return s.isOf(impact.On.Collider, h.Collider) })
}
