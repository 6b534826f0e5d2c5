// Package collide is the narrow phase: it finds where two solids touch or are about to.
package collide

import (
	"github.com/cannonade3d/cannonade/physics/internal/solid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// MaxPoints is enough to hold a face steady.
const MaxPoints = 4

// Manifold is a patch of contact between solids A and B, with one normal.
type Manifold struct {
	Normal vec.V // out of B, toward A
	Points [MaxPoints]Point
	Count  int
	Part   int   // tells apart the patches of one pair
	Travel vec.V // m that A moves against B before the patch closes; zero unless one is a sphere
}

// Point is one place of a Manifold.
type Point struct {
	Position vec.V   // m, in the world
	Gap      float64 // m along the normal; negative in an overlap
}

// Pair is two solids and how they may move in the coming step. A is a box or a sphere.
type Pair struct {
	A, B   *solid.Solid
	Travel vec.V   // m that A's centre moves against B's
	Margin float64 // m: gaps up to this count, besides what Travel closes
}

// AppendManifolds appends the patches where the pair may touch during the step.
func (p *Pair) AppendManifolds(dst []Manifold) []Manifold {
	var m Manifold
	switch {
	case p.A.Kind == solid.Sphere:
		p.sphere(&m)
	case p.B.Kind == solid.Sphere:
		swapped := Pair{A: p.B, B: p.A, Travel: p.Travel.Neg(), Margin: p.Margin}
		swapped.sphere(&m)
		m.Points[0].Position = m.Points[0].Position.Add(m.Travel)
		m.Normal, m.Travel = m.Normal.Neg(), m.Travel.Neg()
	case p.B.Kind == solid.Box:
		p.boxes(&m)
	case p.B.Kind == solid.Torus:
		return p.appendTorus(dst)
	default:
		p.boxAndRound(&m)
	}
	if m.Count > 0 {
		dst = append(dst, m)
	}
	return dst
}

// reach returns the widest gap along a normal that counts.
func (p *Pair) reach(normal vec.V) float64 { return p.Margin + max(0, -p.Travel.Dot(normal)) }

// keep fills m with those points that are within reach. Of too many it takes the deepest
// and those that span the most area with it.
func (m *Manifold) keep(points []Point, reach float64) {
	n := 0
	for _, point := range points {
		if point.Gap <= reach {
			points[n] = point
			n++
		}
	}
	points = points[:n]
	if n <= MaxPoints {
		m.Count = copy(m.Points[:], points)
		return
	}
	take := func(score func(Point) float64) vec.V {
		best, bestScore := 0, score(points[0])
		for i, point := range points {
			if s := score(point); s > bestScore {
				best, bestScore = i, s
			}
		}
		m.Points[m.Count] = points[best]
		points[best] = points[len(points)-1]
		points = points[:len(points)-1]
		m.Count++
		return m.Points[m.Count-1].Position
	}
	// The slight lean makes a level patch give the same choice at every step.
	lean := vec.V{X: 8e-3, Y: 3e-3, Z: 5e-3}.Across(m.Normal)
	first := take(func(p Point) float64 { return p.Position.Dot(lean) - p.Gap })
	second := take(func(p Point) float64 { return p.Position.Sub(first).LenSq() })
	side := second.Sub(first).Cross(m.Normal)
	take(func(p Point) float64 { return p.Position.Sub(first).Dot(side) })
	take(func(p Point) float64 { return -p.Position.Sub(first).Dot(side) })
}
