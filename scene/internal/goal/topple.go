package goal

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// topple is met while the collider is tilted by more than 45°, has its centre lower than its
// underside was, or has broken or left the world. A ball has no tilt. Of a fixed one, over half must have come loose.
type topple struct {
	collider  int
	up        mgl64.Vec3 // the world's up at the start, in the collider's own axes
	middle    mgl64.Vec3 // likewise
	round     bool
	underside float64 // m, at the start
}

func newTopple(c *file.Collider, subject file.Subject) judge {
	low, _ := c.Shape.Bounds(c.Orientation())
	middle, _ := file.Middle(c.Shape)
	return topple{subject.Collider, c.Orientation().Conjugate().Rotate(mgl64.Vec3{0, 1, 0}), middle, c.Shape.Kind == physics.Sphere, c.Position.Y() + low.Y()}
}

func (t topple) meets(s *step) bool {
	if whole := s.simulation.Entity(t.collider); whole.Mass == 0 {
		var standing float64
		for id := whole.First; id < whole.Last; id++ {
			if piece := s.simulation.Entity(id); piece.Standing() {
				standing += piece.Share()
			}
		}
		return !whole.Present && standing < 0.5
	}
	m := s.colliders[t.collider]
	return m == nil || m.to.Position.Add(m.to.Rotation.Rotate(t.middle)).Y() < t.underside || !t.round && m.to.Rotation.Rotate(t.up).Y() < math.Sqrt2/2
}
