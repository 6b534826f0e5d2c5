package narrowphase

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// vertex is a point of the Minkowski difference A - B.
type vertex struct {
	point, onA vec.V
	weight     float64 // in the simplex's point that is nearest to the origin
	corners    [2]uint8
}

// simplex is up to four vertices.
type simplex struct {
	vertices [4]vertex
	count    int
}

// blend is a point of a simplex, with the weights of its vertices.
type blend struct {
	point    vec.V
	lengthSq float64
	weights  [4]float64
}

// reduce returns the simplex's point nearest to the origin, and drops the vertices that do not carry it.
func (s *simplex) reduce() vec.V {
	best := blend{lengthSq: math.Inf(1)}
	switch s.count {
	case 1:
		best.point, best.weights[0] = s.vertices[0].point, 1
	case 2:
		s.tryEdge(&best, 0, 1)
	case 3:
		s.tryTriangle(&best, 0, 1, 2)
	default:
		s.tryTetrahedron(&best)
	}
	s.count = 0
	for i, weight := range &best.weights {
		if weight > 0 {
			if s.vertices[i].weight = weight; s.count < i {
				s.vertices[s.count] = s.vertices[i]
			}
			s.count++
		}
	}
	return best.point
}

func (s *simplex) tryEdge(best *blend, i, j int) {
	point := s.vertices[i].point
	edge, share := s.vertices[j].point.Sub(point), 0.0
	if along, lengthSq := -point.Dot(edge), edge.LenSq(); along > lengthSq {
		point, share = s.vertices[j].point, 1
	} else if along > 0 {
		share = along / lengthSq
		point = point.AddScaled(edge, share)
	}
	if point.LenSq() < best.lengthSq {
		*best = blend{point: point, lengthSq: point.LenSq()}
		best.weights[i], best.weights[j] = 1-share, share
	}
}

func (s *simplex) tryTriangle(best *blend, i, j, k int) {
	apex := s.vertices[i].point
	e, f := s.vertices[j].point.Sub(apex), s.vertices[k].point.Sub(apex)
	normal := e.Cross(f)
	turned := apex.Cross(normal)
	area, u, v := normal.LenSq(), f.Dot(turned), -e.Dot(turned)
	if u > 0 && v > 0 && u+v < area {
		inverse := 1 / area
		if point := normal.Scale(apex.Dot(normal) * inverse); point.LenSq() <= best.lengthSq {
			*best = blend{point: point, lengthSq: point.LenSq()}
			best.weights[i], best.weights[j], best.weights[k] = (area-u-v)*inverse, u*inverse, v*inverse
		}
		return
	}
	if u <= 0 {
		s.tryEdge(best, i, k)
	}
	if v <= 0 {
		s.tryEdge(best, i, j)
	}
	if u+v >= area {
		s.tryEdge(best, j, k)
	}
}

// tryTetrahedron leaves no weights if the origin is within. Otherwise the last vertex, which is the newest, carries the nearest point.
func (s *simplex) tryTetrahedron(best *blend) {
	apex := s.vertices[3].point
	e, f, g := s.vertices[0].point.Sub(apex), s.vertices[1].point.Sub(apex), s.vertices[2].point.Sub(apex)
	inverse := -1 / e.Dot(f.Cross(g))
	weights := [3]float64{apex.Dot(f.Cross(g)) * inverse, apex.Dot(g.Cross(e)) * inverse, apex.Dot(e.Cross(f)) * inverse}
	sound := math.Abs(weights[0])+math.Abs(weights[1])+math.Abs(weights[2]) < 1e9 && weights[0]+weights[1]+weights[2] <= 1
	for i, weight := range weights {
		if weight < 0 || !sound {
			s.tryTriangle(best, 3, after[i], after[i+1])
		}
	}
}
