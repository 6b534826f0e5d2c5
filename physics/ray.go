package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Hit is where a ray enters a body.
type Hit struct {
	Body     Body
	Tag      int
	Distance float64    // m from the ray's origin
	Point    mgl64.Vec3 // m
	Normal   mgl64.Vec3 // out of the body
}

// CastRay returns the first body that a ray enters within maxDistance metres, which may be
// infinite. It passes through shells, and through bodies that it starts in. The direction may
// have any length; a ray with none, or with a value that is not finite, hits nothing.
func (w *World) CastRay(origin, direction mgl64.Vec3, maxDistance float64) (Hit, bool) {
	from := vec.From(origin)
	along, length := vec.From(direction).Direction()
	if !(length > 0 && maxDistance >= 0 && length+from.LenSq() <= math.MaxFloat64) {
		return Hit{}, false
	}
	var nearest *body
	var normal vec.V
	reach := math.Abs(maxDistance) // the tree takes no negative zero
	for _, g := range [...]*group{&w.colliders, &w.props} {
		if g.count == 0 {
			continue
		}
		g.tree.Settle()
		g.tree.Along(from, along, reach, func(id int32) float64 {
			if distance, n, ok := g.members[id].Ray(from, along, reach); ok {
				nearest, normal, reach = g.members[id], n, math.Abs(distance)
			}
			return reach
		})
	}
	if nearest == nil {
		return Hit{}, false
	}
	return Hit{nearest.handle, nearest.tag, reach, from.AddScaled(along, reach).Vec3(), normal.Vec3()}, true
}
