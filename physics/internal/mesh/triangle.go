// Package mesh is surfaces of triangles: models in a tree of boxes, and height fields. None ever changes.
package mesh

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/hull"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Triangle is solid from both sides.
type Triangle struct{ A, B, C vec.V }

// Area returns twice the area, along the normal about which the corners run counter-clockwise.
func (t *Triangle) Area() vec.V { return t.B.Sub(t.A).Cross(t.C.Sub(t.A)) }

// Middle returns the centroid.
func (t *Triangle) Middle() vec.V { return t.A.Add(t.B).Add(t.C).Scale(1.0 / 3) }

// flat reports whether the triangle is too near a line to have a normal.
func (t *Triangle) flat() bool {
	size := t.B.Sub(t.A).LenSq() + t.C.Sub(t.A).LenSq()
	return t.Area().LenSq() <= 1e-20*size*size+1e-60
}

// Nearest returns the distance to a point, and the direction toward that from the nearest place.
func (t *Triangle) Nearest(p vec.V) (distance float64, normal vec.V) {
	area := t.Area()
	if away, beside := hull.FromOutline([]vec.V{t.A, t.B, t.C}, area, p); beside {
		if normal, distance = away.Direction(); distance > 0 {
			return distance, normal
		}
	}
	normal, _ = area.Direction()
	if distance = p.Sub(t.A).Dot(normal); distance < 0 {
		return -distance, normal.Neg()
	}
	return distance, normal
}

// Beyond returns a bit for each edge, from AB on, that a point is outside of. The corners must run counter-clockwise about the unit normal.
func (t *Triangle) Beyond(p, normal vec.V) uint8 {
	outside := func(from, to vec.V) uint8 {
		if edge := to.Sub(from); edge.Cross(p.Sub(from)).Dot(normal) < -hair*edge.LenSq() {
			return 1
		}
		return 0
	}
	return outside(t.A, t.B) | outside(t.B, t.C)<<1 | outside(t.C, t.A)<<2
}

// hair is the share of its size by which a triangle is widened, so that nothing slips between two.
const hair = 1e-9

// Ray returns the multiple of a direction at which a line meets the triangle, or +Inf, as Möller and Trumbore do.
func (t *Triangle) Ray(origin, direction vec.V) float64 {
	ab, ac, offset := t.B.Sub(t.A), t.C.Sub(t.A), origin.Sub(t.A)
	p, q := direction.Cross(ac), offset.Cross(ab)
	inverse := 1 / ab.Dot(p)
	if u, v := offset.Dot(p)*inverse, direction.Dot(q)*inverse; u >= -hair && v >= -hair && u+v <= 1+hair {
		return ac.Dot(q) * inverse
	}
	return math.Inf(1)
}
