package narrowphase

import (
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// MaxPoints is enough to hold a face steady.
const MaxPoints = 4

// Manifold is a set of contact points between solids A and B, with one normal.
type Manifold struct {
	Normal vec.V // out of B, toward A
	Points [MaxPoints]Point
	Count  int
	Travel vec.V // m that A moves against B before the points meet there; zero if they face each other now
}

// Point is one place of a Manifold.
type Point struct {
	Position vec.V   // m, in the world, with A where it is now
	Gap      float64 // m along the normal; negative in an overlap
}

// Deepest returns the point with the least gap.
func (m *Manifold) Deepest() *Point {
	deepest := &m.Points[0]
	for i := 1; i < m.Count; i++ {
		if m.Points[i].Gap < deepest.Gap {
			deepest = &m.Points[i]
		}
	}
	return deepest
}

func (m *Manifold) swap() {
	for i := range m.Count {
		m.Points[i].Position = m.Points[i].Position.Add(m.Travel)
	}
	m.Normal, m.Travel = m.Normal.Neg(), m.Travel.Neg()
}

// found returns how many manifolds m is: 1, or 0 if it has no points.
func (m *Manifold) found() int { return min(m.Count, 1) }

// keep fills m with those points that are within reach. Of too many it takes the deepest
// and those that span the most area with it.
func (m *Manifold) keep(points []Point, reach float64) {
	n := 0
	for i := range points {
		if points[i].Gap <= reach {
			points[n] = points[i]
			n++
		}
	}
	if points = points[:n]; n <= MaxPoints {
		m.Count = copy(m.Points[:], points)
		return
	}
	// The slight lean makes a level face give the same choice at every step.
	lean := vec.V{X: 8e-3, Y: 3e-3, Z: 5e-3}.Across(m.Normal)
	var scores [mostCandidates]float64
	take := func() vec.V {
		best, last := 0, len(points)-1
		for i := range points {
			if scores[i] > scores[best] {
				best = i
			}
		}
		m.Points[m.Count], points[best], points = points[best], points[last], points[:last]
		m.Count++
		return m.Points[m.Count-1].Position
	}
	m.Count = 0
	for i := range points {
		scores[i] = points[i].Position.Dot(lean) - points[i].Gap
	}
	first := take()
	for i := range points {
		scores[i] = points[i].Position.Sub(first).LenSq()
	}
	side := take().Sub(first).Cross(m.Normal)
	for range 2 {
		for i := range points {
			scores[i] = points[i].Position.Sub(first).Dot(side)
		}
		take()
		side = side.Neg()
	}
}

// mostCandidates is the most points that keep is given.
const mostCandidates = 3 * shape.FacePoints
