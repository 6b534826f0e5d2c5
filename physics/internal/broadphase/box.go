package broadphase

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Box is an axis-aligned box.
type Box struct{ Lo, Hi vec.V }

// Empty returns the box that overlaps nothing and adds nothing to a union.
func Empty() Box {
	const far = math.MaxFloat64
	return Box{vec.V{X: far, Y: far, Z: far}, vec.V{X: -far, Y: -far, Z: -far}}
}

// Around returns the box around a sphere that goes straight between two points.
func Around(from, to vec.V, radius float64) (b Box) {
	b.SetAround(from, to, radius)
	return b
}

// SetAround is Around without the copy.
func (b *Box) SetAround(from, to vec.V, radius float64) {
	middle, d := from.Add(to).Scale(0.5), to.Sub(from)
	half := vec.V{X: math.Abs(d.X)/2 + radius, Y: math.Abs(d.Y)/2 + radius, Z: math.Abs(d.Z)/2 + radius}
	b.Lo, b.Hi = middle.Sub(half), middle.Add(half)
}

// SetUnion makes b the least box around p and q, either of which may be b.
func (b *Box) SetUnion(p, q *Box) {
	b.Lo = vec.V{X: min(p.Lo.X, q.Lo.X), Y: min(p.Lo.Y, q.Lo.Y), Z: min(p.Lo.Z, q.Lo.Z)}
	b.Hi = vec.V{X: max(p.Hi.X, q.Hi.X), Y: max(p.Hi.Y, q.Hi.Y), Z: max(p.Hi.Z, q.Hi.Z)}
}

// Contains reports whether all of other is in b.
func (b *Box) Contains(other *Box) bool {
	return b.Lo.X <= other.Lo.X && b.Lo.Y <= other.Lo.Y && b.Lo.Z <= other.Lo.Z &&
		b.Hi.X >= other.Hi.X && b.Hi.Y >= other.Hi.Y && b.Hi.Z >= other.Hi.Z
}

// Overlaps reports whether the boxes share a point.
func (b *Box) Overlaps(other *Box) bool { return overlap(b.signs(other)) == 1 }

// signs has its top bit set if the boxes are apart. It joins the signs of six differences,
// because six branches would be mispredicted, and is just small enough to be inlined.
func (b *Box) signs(other *Box) uint64 {
	return math.Float64bits(b.Hi.X-other.Lo.X) | math.Float64bits(other.Hi.X-b.Lo.X) |
		math.Float64bits(b.Hi.Y-other.Lo.Y) | math.Float64bits(other.Hi.Y-b.Lo.Y) |
		math.Float64bits(b.Hi.Z-other.Lo.Z) | math.Float64bits(other.Hi.Z-b.Lo.Z)
}

// overlap turns signs into 1 for boxes that share a point, and otherwise 0.
func overlap(signs uint64) int { return int(^signs >> 63) }

// Grown returns the box with a margin on every side.
func (b *Box) Grown(margin float64) Box {
	m := vec.V{X: margin, Y: margin, Z: margin}
	return Box{b.Lo.Sub(m), b.Hi.Add(m)}
}

// Swept returns the box around b as its origin makes a travel from a place, with a margin.
func (b *Box) Swept(from, travel vec.V, margin float64) Box {
	way := Around(from, from.Add(travel), margin)
	return Box{way.Lo.Add(b.Lo), way.Hi.Add(b.Hi)}
}
