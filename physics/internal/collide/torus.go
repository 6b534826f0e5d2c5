package collide

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// torusArcs is how many pieces of the ring are searched, each for one point of contact.
const torusArcs = 12

// appendTorus treats torus B as what a ball sweeps out along the ring, and appends a patch for
// the ball nearest to box A on each of several arcs. The torus is not convex, so each has its own normal.
func (p *Pair) appendTorus(dst []Manifold) []Manifold {
	box, torus := p.A, p.B
	offset, tube := box.Centre.Sub(torus.Centre), torus.Half[1]
	reach := box.Radius + p.Margin + p.Travel.Len()
	if distance, _ := torus.Nearest(offset); distance > reach {
		return dst
	}

	// A box beside the axis can reach only part of the ring.
	first, span := 0.0, 2*math.Pi
	local := torus.Axes.Local(offset)
	if fromAxis := math.Hypot(local.X, local.Z); fromAxis > reach {
		span = 2 * math.Asin(reach/fromAxis)
		first = math.Atan2(local.Z, local.X) - span/2
	}
	ring := func(angle float64) (fromBox, tangent vec.V) {
		sin, cos := math.Sincos(angle)
		radial := torus.Axes.World(vec.V{X: cos, Z: sin})
		return radial.Scale(torus.Radius).Sub(offset), radial.Cross(torus.Axes[1])
	}
	for arc := range torusArcs {
		lo := first + span*float64(arc)/torusArcs
		angle, distance, outward := nearestOnCurve(box, lo, lo+span/torusArcs, ring)
		if normal := outward.Neg(); distance-tube <= p.reach(normal) {
			ball, _ := ring(angle)
			m := Manifold{Normal: normal, Count: 1, Part: arc}
			m.Points[0] = Point{box.Centre.Add(ball).AddScaled(normal, distance), distance - tube}
			dst = append(dst, m)
		}
	}
	return dst
}
