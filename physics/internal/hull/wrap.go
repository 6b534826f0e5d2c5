package hull

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// gridSteps is how finely the points are rounded along each axis. The volume of any four then fits
// in 63 bits, so every decision is exact, and flat faces and repeated points cannot tear the surface.
const gridSteps = 1 << 20

type gridPoint struct{ x, y, z int64 }

func (a gridPoint) sub(b gridPoint) gridPoint { return gridPoint{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a gridPoint) dot(b gridPoint) int64     { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a gridPoint) cross(b gridPoint) gridPoint {
	return gridPoint{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x}
}
func (a gridPoint) length() float64 {
	return vec.V{X: float64(a.x), Y: float64(a.y), Z: float64(a.z)}.Len()
}

func snap(points []vec.V) []gridPoint {
	lo, hi := vec.Bounds(points)
	step := func(x, lo, hi float64) int64 { return int64(math.Round((x - lo) / max(hi-lo, 1e-100) * gridSteps)) }
	grid := make([]gridPoint, len(points))
	for i, p := range points {
		grid[i] = gridPoint{step(p.X, lo.X, hi.X), step(p.Y, lo.Y, hi.Y), step(p.Z, lo.Z, hi.Z)}
	}
	return grid
}

// facet is a triangle of a growing hull, counter-clockwise from outside.
type facet struct {
	corners  [3]int32
	normal   gridPoint
	outside  int32   // the first of the points above it, or -1
	farthest int32   // of those
	height   float64 // of that one
}

// wrapper is the Quickhull algorithm.
type wrapper struct {
	points []gridPoint
	next   []int32 // by point: the next that is above the same facet, or -1
	facets []facet
	edges  [][2]int32
	loose  []int32 // lists of points whose facet has gone
}

// wrap returns the triangles around some points, or none if those lie in a plane. It takes
// in the farthest points first, and stops at a number of corners.
func wrap(points []vec.V, mostCorners int) []facet {
	if len(points) < 4 {
		return nil
	}
	w := wrapper{points: snap(points), next: make([]int32, len(points))}
	if !w.start() {
		return nil
	}
	for range mostCorners - 4 {
		top := 0
		for i := range w.facets {
			if w.facets[i].height > w.facets[top].height {
				top = i
			}
		}
		if w.facets[top].outside < 0 {
			break
		}
		w.extend(w.facets[top].farthest)
	}
	return w.facets
}

// start makes a large tetrahedron, if there is any.
func (w *wrapper) start() bool {
	best := func(score func(p gridPoint) float64) (index int32) {
		most := math.Inf(-1)
		for i, p := range w.points {
			if s := score(p); s > most {
				index, most = int32(i), s
			}
		}
		return index
	}
	a := best(func(p gridPoint) float64 { return p.length() })
	first := w.points[a]
	b := best(func(p gridPoint) float64 { return p.sub(first).length() })
	edge := w.points[b].sub(first)
	c := best(func(p gridPoint) float64 { return edge.cross(p.sub(first)).length() })
	normal := edge.cross(w.points[c].sub(first))
	d := best(func(p gridPoint) float64 { return math.Abs(float64(normal.dot(p.sub(first)))) })
	if side := normal.dot(w.points[d].sub(first)); side == 0 {
		return false
	} else if side > 0 {
		b, c = c, b
	}
	for _, corners := range [...][3]int32{{a, b, c}, {b, a, d}, {c, b, d}, {a, c, d}} {
		w.add(corners)
	}
	for i := range w.points {
		w.assign(int32(i), w.facets)
	}
	return true
}

func (w *wrapper) add(corners [3]int32) {
	a, b, c := w.points[corners[0]], w.points[corners[1]], w.points[corners[2]]
	w.facets = append(w.facets, facet{corners: corners, normal: b.sub(a).cross(c.sub(a)), outside: -1})
}

func (w *wrapper) above(f *facet, point int32) int64 {
	return f.normal.dot(w.points[point].sub(w.points[f.corners[0]]))
}

// assign lists a point with the first of some facets that it is above.
func (w *wrapper) assign(point int32, facets []facet) {
	for i := range facets {
		f := &facets[i]
		if volume := w.above(f, point); volume > 0 {
			w.next[point], f.outside = f.outside, point
			if height := float64(volume) / f.normal.length(); height > f.height {
				f.farthest, f.height = point, height
			}
			return
		}
	}
}

// extend replaces the facets that a point sees by a cone from their horizon to it.
func (w *wrapper) extend(apex int32) {
	w.edges, w.loose = w.edges[:0], w.loose[:0]
	kept := 0
	for i := range w.facets {
		f := &w.facets[i]
		if w.above(f, apex) <= 0 {
			w.facets[kept] = *f
			kept++
			continue
		}
		w.loose = append(w.loose, f.outside)
		for j, from := range f.corners {
			to := f.corners[(j+1)%3]
			if twin := slices.Index(w.edges, [2]int32{to, from}); twin >= 0 {
				w.edges = slices.Delete(w.edges, twin, twin+1)
			} else {
				w.edges = append(w.edges, [2]int32{from, to})
			}
		}
	}
	w.facets = w.facets[:kept]
	for _, edge := range w.edges {
		w.add([3]int32{edge[0], edge[1], apex})
	}
	for _, point := range w.loose {
		for point >= 0 {
			next := w.next[point]
			w.assign(point, w.facets[kept:])
			point = next
		}
	}
}

// Volume returns about that of the hull of some points, in m³, from a number of its corners.
func Volume(points []vec.V, mostCorners int) (volume float64) {
	for _, f := range wrap(points, mostCorners) {
		a, b, c := points[f.corners[0]].Sub(points[0]), points[f.corners[1]].Sub(points[0]), points[f.corners[2]].Sub(points[0])
		volume += a.Dot(b.Cross(c)) / 6
	}
	return volume
}
