package goal

import (
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// hit is met when a shell touches the collider.
type hit file.Subject

func newHit(_ *file.Collider, subject file.Subject) judge { return hit(subject) }

func (h hit) meets(s *step) bool {
	return slices.ContainsFunc(s.impacts, func(impact sim.Impact) bool { return impact.On.Collider == h.Collider })
}
