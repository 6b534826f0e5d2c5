package narrowphase

import (
	"math"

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

// Straight reports whether the points lie in a row, about which a round body can roll.
func (m *Manifold) Straight() bool {
	along := m.Points[1].Position.Sub(m.Points[0].Position)
	for i := 2; i < m.Count; i++ {
		if m.Points[i].Position.Sub(m.Points[0].Position).Cross(along).LenSq() > 1e-4*along.LenSq()*along.LenSq() {
			return false
		}
	}
	return true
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
// and those that span the most area with it, of which the nearer count more.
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
	const near = 0.002 // m beyond the deepest at which a point counts half
	lean, deepest := vec.V{X: 8e-3, Y: 3e-3, Z: 5e-3}.Across(m.Normal), points[0].Gap
	for i := range points {
		if points[i].Gap < deepest {
			deepest = points[i].Gap
		}
	}
	m.Count = 0
	take := func(score func(*Point) float64) vec.V {
		best, most, last := 0, math.Inf(-1), len(points)-1
		for i := range points {
			if s := score(&points[i]); s > most {
				best, most = i, s
			}
		}
		m.Points[m.Count], points[best], points = points[best], points[last], points[:last]
		m.Count++
		return m.Points[m.Count-1].Position
	}
	first := take(func(p *Point) float64 { return p.Position.Dot(lean) - p.Gap })
	side := take(func(p *Point) float64 {
		lag := near + p.Gap - deepest
		return p.Position.Sub(first).LenSq() / (lag * lag)
	}).Sub(first).Cross(m.Normal)
	for range 2 {
		take(func(p *Point) float64 { return p.Position.Sub(first).Dot(side) / (near + p.Gap - deepest) })
		side = side.Neg()
	}
}

// mostCandidates is the most points that keep is given.
const mostCandidates = 3 * shape.FacePoints
