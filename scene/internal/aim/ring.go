package aim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// PointIntoRing aims through the middle of the ring whose hole a ray enters before
// it meets any surface. If there is none it changes nothing, and reports false.
func (a *Aimer) PointIntoRing(origin, direction mgl64.Vec3) bool {
	ring, found := ringAlong(a.sim, origin, direction.Normalize())
	if found {
		a.pointer = ring
	}
	return found
}

// ringAlong points at the middle of the nearest ring whose hole a ray goes through on its way to a surface.
func ringAlong(s *sim.Simulation, origin, direction mgl64.Vec3) (middle pointer, found bool) {
	nearest, shell := math.Inf(1), s.Scene().Shell.Radius
	surface, _, solid := pick(s, origin, direction)
	if solid {
		nearest = surface.Point.Sub(origin).Len()
	}
	for id := range s.Entities() {
		e := s.Entity(id)
		if e.Shape.Kind != physics.Torus || e.Shape.Radius-e.Shape.Tube <= shell {
			continue
		}
		ring, here := s.World().State(e.Body)
		axis := ring.Rotation.Rotate(mgl64.Vec3{0, 1, 0})
		distance := ring.Position.Sub(origin).Dot(axis) / direction.Dot(axis)
		if !here || !(distance > 0 && distance < nearest) || origin.Add(direction.Mul(distance)).Sub(ring.Position).Len() > e.Shape.Radius {
			continue
		}
		// The ring's own tube, or a floor that it lies on, is pointed at as any surface is.
		if !solid || math.Abs(surface.Point.Sub(ring.Position).Dot(axis)) > e.Shape.Tube+shell {
			middle, found, nearest = pointAt(s, Spot{Point: ring.Position, Collider: e.Name}, id), true, distance
		}
	}
	return middle, found
}
