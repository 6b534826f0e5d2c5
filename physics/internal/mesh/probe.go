package mesh

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Probe is a box that goes along a line. With no travel it is a plain box, and with no size a ray.
type Probe struct {
	Origin, Travel vec.V   // the centre is at Origin + Travel t
	Half           vec.V   // its edges
	Reach          float64 // the greatest t, which a search lowers as it finds things
}

// Visitor is given each triangle that a probe may meet, the nearer ones mostly first. It returns the Reach from then on.
type Visitor func(Triangle) float64

// slabs is a probe made ready to test boxes.
type slabs struct {
	toLo, toHi, inverse vec.V // the origin, as each side of a box sees it
}

func (p *Probe) slabs() slabs {
	// Rounding must never lose a box, and a ray along one's face must make no NaN.
	slack := 1e-12 * (1 + p.Origin.RoughLen())
	half := p.Half.Add(vec.V{X: slack, Y: slack, Z: slack})
	invert := func(x float64) float64 {
		if math.Abs(x) < 1e-100 {
			return 1e100
		}
		return 1 / x
	}
	return slabs{p.Origin.Add(half), p.Origin.Sub(half), vec.V{X: invert(p.Travel.X), Y: invert(p.Travel.Y), Z: invert(p.Travel.Z)}}
}

// span returns when the probe enters a box, at 0 or later, and leaves it. The times are as bits:
// as integers, positive floats keep their order, and the least of several takes no branch.
func (s *slabs) span(lo, hi vec.V) (in, out int64) {
	lo, hi = lo.Sub(s.toLo).Times(s.inverse), hi.Sub(s.toHi).Times(s.inverse)
	ax, ay, az, bx, by, bz := bits(lo.X), bits(lo.Y), bits(lo.Z), bits(hi.X), bits(hi.Y), bits(hi.Z)
	return max(min(ax, bx), min(ay, by), min(az, bz), 0), min(max(ax, bx), max(ay, by), max(az, bz))
}

func bits(x float64) int64 { return int64(math.Float64bits(x)) }

func fromBits(x int64) float64 { return math.Float64frombits(uint64(x)) }

// distanceSq returns the square of the distance from a box to a point.
func distanceSq(lo, hi, p vec.V) float64 { return lo.Sub(p).Max(p.Sub(hi)).Max(vec.V{}).LenSq() }

// closest is the nearest place to a point that has been found.
type closest struct {
	point, normal vec.V
	distance      float64
}

func (c *closest) try(t Triangle) {
	if distance, normal := t.Nearest(c.point); distance < c.distance {
		c.distance, c.normal = distance, normal
	}
}
