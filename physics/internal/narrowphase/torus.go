package narrowphase

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// torusArcs is how many pieces of the ring are searched, each for one point of contact.
const torusArcs = 12

// torus treats B as what a ball sweeps out along the ring, and finds the ball nearest to
// convex A on each of several arcs. A torus is not convex, so there may be several manifolds.
func (p *Pair) torus(into *Manifolds) (count int) {
	convex, torus := p.A, p.B
	offset, tube := convex.Centre.Sub(torus.Centre), torus.Half.Y
	reach := convex.Bound + p.Margin + p.Travel.Len()
	if distance, _ := torus.Nearest(offset); distance > reach {
		return 0
	}

	// A solid beside the axis can reach only part of the ring.
	first, span := 0.0, 2*math.Pi
	local := torus.Axes.Local(offset)
	if fromAxis := portable.Hypot(local.X, local.Z); fromAxis > reach {
		span = 2 * math.Asin(reach/fromAxis)
		first = math.Atan2(local.Z, local.X) - span/2
	}
	ring := func(angle float64) (fromA, tangent vec.V) {
		sin, cos := math.Sincos(angle)
		radial := torus.Axes.World(vec.V{X: cos, Z: sin})
		return radial.Scale(torus.Radius).Sub(offset), radial.Cross(torus.Axes[1])
	}
	var (
		points  [torusArcs]Point
		normals [torusArcs]vec.V
		found   int
	)
	for arc := range torusArcs {
		lo := first + span*float64(arc)/torusArcs
		angle, distance, outward := nearestOnCurve(convex, lo, lo+span/torusArcs, ring)
		// Under a level face all the balls of an arc are about as near; the middle one stays put.
		middle, _ := ring(lo + span/torusArcs/2)
		if d, n := convex.Nearest(middle); d < distance+p.slop()/4 {
			angle, distance, outward = lo+span/torusArcs/2, d, n
		}
		if normal := outward.Neg(); distance-tube <= p.reach(normal) {
			ball, _ := ring(angle)
			points[found], normals[found] = Point{convex.Centre.Add(ball).AddScaled(normal, distance), distance - tube}, normal
			found++
		}
	}

	// The balls under one face make one manifold, which is steadier than as many single points.
	for i := range found {
		if slices.Contains(normals[:i], normals[i]) {
			continue
		}
		var store [torusArcs]Point
		sameFace := store[:0]
		for j := i; j < found; j++ {
			if normals[j] == normals[i] {
				sameFace = append(sameFace, points[j])
			}
		}
		into.All[count] = Manifold{Normal: normals[i]}
		into.All[count].keep(sameFace, math.Inf(1))
		count++
	}
	return count
}

// nearestOnCurve bisects for the least distance from s to a curve, which gives its offset
// from the centre of s and its tangent. The distance must fall, then rise, from lo to hi.
func nearestOnCurve(s *shape.Solid, lo, hi float64, curve func(float64) (offset, tangent vec.V)) (at, distance float64, normal vec.V) {
	slope := func(t float64) float64 {
		offset, tangent := curve(t)
		at = t
		distance, normal = s.Nearest(offset)
		return normal.Dot(tangent)
	}
	if slope(lo) >= 0 || slope(hi) <= 0 {
		return at, distance, normal
	}
	for range 20 {
		if slope((lo+hi)/2) < 0 {
			lo = at
		} else {
			hi = at
		}
	}
	return at, distance, normal
}
