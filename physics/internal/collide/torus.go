package collide

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// torusArcs is how many pieces of the ring are searched, each for one point of contact.
const torusArcs = 12

// appendTorus treats torus B as what a ball sweeps out along the ring, and finds the ball nearest
// to box A on each of several arcs. The torus is not convex, so there may be several patches.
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
	var (
		points  [torusArcs]Point
		normals [torusArcs]vec.V
		arcs    [torusArcs]int
		found   int
	)
	for arc := range torusArcs {
		lo := first + span*float64(arc)/torusArcs
		angle, distance, outward := nearestOnCurve(box, lo, lo+span/torusArcs, ring)
		// Under a level face all the balls of an arc are about as near; the middle one stays put.
		middle, _ := ring(lo + span/torusArcs/2)
		if d, n := box.Nearest(middle); d < distance+p.slop()/4 {
			angle, distance, outward = lo+span/torusArcs/2, d, n
		}
		if normal := outward.Neg(); distance-tube <= p.reach(normal) {
			ball, _ := ring(angle)
			points[found], normals[found], arcs[found] = Point{box.Centre.Add(ball).AddScaled(normal, distance), distance - tube}, normal, arc
			found++
		}
	}

	// The balls under one face make one patch, which is steadier than as many single points.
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
		m := Manifold{Normal: normals[i], Part: arcs[i]}
		m.keep(sameFace, math.Inf(1))
		dst = append(dst, m)
	}
	return dst
}
