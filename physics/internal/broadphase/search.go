package broadphase

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Overlapping calls visit with the id of each box that overlaps box, until visit returns false.
func (t *Tree) Overlapping(box *Box, visit func(id int32) bool) {
	nodes := t.nodes
	for i := 0; uint(i) < uint(len(nodes)); {
		n := &nodes[i]
		if overlap(n.box.signs(box)) == 0 {
			i = int(n.next)
			continue
		}
		if n.id >= 0 && !visit(n.id) {
			return
		}
		i++
	}
}

// Along calls visit with the id of each box that a ray of some radius may enter within reach, in no order.
// visit returns the reach from then on.
func (t *Tree) Along(origin, direction vec.V, radius, reach float64, visit func(id int32) float64) {
	inverse := vec.V{X: invert(direction.X), Y: invert(direction.Y), Z: invert(direction.Z)}
	corner := vec.V{X: radius, Y: radius, Z: radius}
	upper, lower := origin.Add(corner), origin.Sub(corner)
	nodes := t.nodes
	for i := 0; uint(i) < uint(len(nodes)); {
		n := &nodes[i]
		lo, hi := n.box.Lo.Sub(upper), n.box.Hi.Sub(lower)
		inX, outX := slab(lo.X, hi.X, inverse.X)
		inY, outY := slab(lo.Y, hi.Y, inverse.Y)
		inZ, outZ := slab(lo.Z, hi.Z, inverse.Z)
		// As integers, positive floats keep their order and negative ones stay below them.
		// The greatest of several integers takes fewer instructions than that of floats.
		if max(inX, inY, inZ, 0) > min(outX, outY, outZ, int64(math.Float64bits(reach))) {
			i = int(n.next)
			continue
		}
		if n.id >= 0 {
			reach = visit(n.id)
		}
		i++
	}
}

// slab returns the bits of the distances at which a ray enters and leaves a slab.
func slab(lo, hi, inverse float64) (in, out int64) {
	a, b := int64(math.Float64bits(lo*inverse)), int64(math.Float64bits(hi*inverse))
	return min(a, b), max(a, b)
}

// invert stays finite, so that a ray along a face of a box makes no NaN.
func invert(x float64) float64 {
	if math.Abs(x) < 1e-100 {
		return 1e100
	}
	return 1 / x
}
