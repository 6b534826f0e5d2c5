package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Hit is where a ray enters a body, or a swept sphere first touches it.
type Hit struct {
	Body     Body
	Tag      int
	Distance float64    // m from the origin, of the ray's end or the sphere's centre
	Point    mgl64.Vec3 // m: on the body's surface
	Normal   mgl64.Vec3 // out of the body
}

// CastRay returns the first body that a ray enters within maxDistance metres, which may be
// infinite. It passes through shells, sensors and bodies that it starts in. The direction may
// have any length; a ray with none, or with a value that is not finite, hits nothing.
func (w *World) CastRay(origin, direction mgl64.Vec3, maxDistance float64) (Hit, bool) {
	return w.CastSphere(origin, direction, 0, maxDistance)
}

// CastSphere is CastRay for a sphere, with the bodies where they now are. It hits a body that it starts
// in at the distance 0, and not one that it only touches and leaves. With a radius of 0 it is a ray;
// with a negative one, or one over MaxDimension, it hits nothing.
func (w *World) CastSphere(origin, direction mgl64.Vec3, radius, maxDistance float64) (Hit, bool) {
	from := vec.From(origin)
	along, length := vec.From(direction).Direction()
	if !(length > 0 && maxDistance >= 0 && radius >= 0 && radius <= MaxDimension && length+from.LenSq() <= math.MaxFloat64) {
		return Hit{}, false
	}
	var nearest *body.Body
	var normal vec.V
	reach := math.Abs(maxDistance) // the tree takes no negative zero
	set := w.bodies
	trees := []*broadphase.Tree{&set.Colliders, &set.Solids, &set.Spheres}
	if set.Spheres.Len() == set.Shells {
		trees = trees[:2]
	}
	for _, tree := range trees {
		if tree.Len() == 0 {
			continue
		}
		tree.Settle()
		tree.Along(from, along, radius, reach, func(slot int32) float64 {
			if b := &set.All[slot]; !b.Shell {
				if distance, n, ok := b.Cast(from, along, radius, reach); ok && (nearest == nil || distance < reach || slot < nearest.Slot) {
					nearest, normal, reach = b, n, math.Abs(distance)
				}
			}
			return reach
		})
	}
	if nearest == nil {
		return Hit{}, false
	}
	point := from.AddScaled(along, reach)
	if radius > 0 {
		distance, _ := nearest.Nearest(point.Sub(nearest.Centre))
		point = point.AddScaled(normal, -distance)
	}
	return Hit{bodyOf(nearest.Handle), nearest.Tag, reach, point.Vec3(), normal.Vec3()}, true
}

// Overlapping returns the bodies that reach into a ball, other than sensors, in an order that is the same on every machine.
func (w *World) Overlapping(centre mgl64.Vec3, radius float64) (bodies []BodyState) {
	ball := body.Blast{Centre: vec.From(centre), Radius: radius}
	if !(radius >= 0 && ball.Centre.LenSq()+radius <= math.MaxFloat64) {
		return nil
	}
	for _, b := range w.near(&ball, func(b *body.Body) bool {
		distance, _ := b.Nearest(ball.Centre.Sub(b.Centre))
		return distance <= radius
	}) {
		bodies = append(bodies, stateOf(b))
	}
	return bodies
}
