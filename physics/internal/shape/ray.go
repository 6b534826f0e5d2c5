package shape

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/motion"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Cast returns the distance, at most reach, at which a sphere that goes along a unit vector meets s, and the
// normal there. With no radius it is a ray, which does not meet a solid that it starts in.
func (s *Solid) Cast(origin, direction vec.V, radius, reach float64) (distance float64, normal vec.V, ok bool) {
	offset := origin.Sub(s.Centre)
	switch {
	case radius > 0:
	case s.Kind == Box:
		return s.rayOnBox(s.Axes.Local(offset), s.Axes.Local(direction), reach)
	case s.Kind == Hull:
		distance, normal, ok = s.Data.Hull.Ray(s.Axes.Local(offset), s.Axes.Local(direction), reach)
		return distance, s.Axes.World(normal), ok
	case s.Kind.Meshed():
		return s.rayOnMesh(s.Axes.Local(offset), s.Axes.Local(direction), reach)
	}
	// It is a sweep at unit speed, which cannot enter beyond the far side.
	var segment motion.Segment
	segment.Parabola(offset, direction, vec.V{})
	farSide := s.Reach(direction) + radius - offset.Dot(direction)
	touch, ok := s.SphereCast(&Sweep{Segment: &segment, Radius: radius, To: min(reach, farSide)})
	return touch.Time, touch.Normal, ok && (radius > 0 || !touch.Overlaps())
}

func (s *Solid) rayOnBox(origin, direction vec.V, reach float64) (float64, vec.V, bool) {
	from, along := [3]float64{origin.X, origin.Y, origin.Z}, [3]float64{direction.X, direction.Y, direction.Z}
	halves := s.Halves()
	in, out, face := math.Inf(-1), reach, 0
	for i := range 3 {
		if along[i] == 0 {
			if math.Abs(from[i]) > halves[i] {
				return 0, vec.V{}, false
			}
			continue
		}
		half := math.Copysign(halves[i], along[i])
		if near := (-half - from[i]) / along[i]; near > in {
			in, face = near, i
		}
		out = min(out, (half-from[i])/along[i])
	}
	return in, s.Axes[face].Scale(-math.Copysign(1, along[face])), in >= 0 && in <= out
}
