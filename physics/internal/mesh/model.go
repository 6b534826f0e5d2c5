package mesh

import (
	"math"
	"sync"

	"github.com/cannonade3d/cannonade/physics/internal/hull"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Model is any triangles, in a tree of boxes.
type Model struct {
	Vertices []vec.V // in the order of the tree, which keeps neighbours together in memory
	Lo, Hi   vec.V

	triangles [][3]int32
	nodes     []node // the root is first

	once  sync.Once
	solid Solid
}

// node has the boxes of its two children, and fills a cache line.
type node struct {
	boxes    [2]box
	children [2]child
}

// child is a node's index, or some triangles if it has a count.
type child struct{ first, count int32 }

type box struct{ lo, hi [3]float32 }

func widen(a *[3]float32) vec.V { return vec.V{X: float64(a[0]), Y: float64(a[1]), Z: float64(a[2])} }

func (m *Model) triangle(i int32) Triangle {
	t := &m.triangles[i]
	return Triangle{m.Vertices[t[0]], m.Vertices[t[1]], m.Vertices[t[2]]}
}

// Search visits the triangles that a probe may meet.
func (m *Model) Search(p *Probe, visit Visitor) {
	type waiting struct {
		child
		in int64
	}
	var stack [mostDepth]waiting
	s, reach := p.slabs(), bits(p.Reach)
	for at, depth := (child{}), 0; ; {
		if at.count == 0 {
			n := &m.nodes[at.first]
			in0, out0 := s.span(widen(&n.boxes[0].lo), widen(&n.boxes[0].hi))
			in1, out1 := s.span(widen(&n.boxes[1].lo), widen(&n.boxes[1].hi))
			switch first, second := in0 <= min(out0, reach), in1 <= min(out1, reach); {
			case first && second && in0 <= in1:
				at, stack[depth], depth = n.children[0], waiting{n.children[1], in1}, depth+1
				continue
			case first && second:
				at, stack[depth], depth = n.children[1], waiting{n.children[0], in0}, depth+1
				continue
			case first:
				at = n.children[0]
				continue
			case second:
				at = n.children[1]
				continue
			}
		}
		for i := range at.count {
			reach = bits(visit(m.triangle(at.first + i)))
		}
		for depth--; depth >= 0 && stack[depth].in > reach; {
			depth--
		}
		if depth < 0 {
			return
		}
		at = stack[depth].child
	}
}

// Nearest returns the distance to a point, and the direction toward that from the nearest place.
func (m *Model) Nearest(p vec.V) (distance float64, normal vec.V) {
	best := closest{point: p, distance: math.Inf(1)}
	m.nearest(child{}, &best)
	return best.distance, best.normal
}

func (m *Model) nearest(at child, best *closest) {
	for i := range at.count {
		best.try(m.triangle(at.first + i))
	}
	if at.count > 0 {
		return
	}
	n, first := &m.nodes[at.first], 0
	var gaps [2]float64
	for i := range gaps {
		gaps[i] = distanceSq(widen(&n.boxes[i].lo), widen(&n.boxes[i].hi), best.point)
	}
	if gaps[1] < gaps[0] {
		first = 1
	}
	for _, i := range [...]int{first, 1 - first} {
		if gaps[i] < best.distance*best.distance {
			m.nearest(n.children[i], best)
		}
	}
}

// Solid is a model as a thing with an inside.
type Solid struct {
	Parts  []*hull.Hull // the largest first
	Mass   hull.Mass
	closed bool
}

// Solid returns the model's inside, which is worked out at the first call.
func (m *Model) Solid() *Solid {
	m.once.Do(m.fill)
	return &m.solid
}

func (m *Model) fill() {
	s := &m.solid
	s.Parts = m.decompose()
	moments := hull.Moments{Origin: m.Lo.Lerp(m.Hi, 0.5)}
	if m.watertight() {
		within := moments
		for i := range m.triangles {
			t := m.triangle(int32(i))
			within.Add(t.A, t.B, t.C)
		}
		// The two sides of a sheet also close each other, around nothing but rounding.
		s.Mass, s.closed = within.Mass()
		s.closed = s.closed && s.Mass.Volume > 1e-3*s.Parts[0].Mass.Volume
	}
	if !s.closed {
		for _, part := range s.Parts {
			part.AddTo(&moments)
		}
		s.Mass, _ = moments.Mass()
	}
	s.Mass.Enclose(m.Vertices)
}

// watertight reports whether each edge is run along as often one way as the other. It sums
// a hash of each, which changes its sign with the direction, and so needs no table of edges.
func (m *Model) watertight() bool {
	mix := func(h uint64) uint64 { return (h ^ h>>31) * 0x9e3779b97f4a7c15 }
	scale := (1 << 24) / m.Hi.Sub(m.Lo).Len() // corners that differ by rounding count as one
	hash := func(p vec.V) (h uint64) {
		for _, x := range [...]float64{p.X, p.Y, p.Z} {
			h = mix(mix(h + uint64(int64(math.Round(x*scale))) + 1))
		}
		return h
	}
	var sum uint64
	for i := range m.triangles {
		t := m.triangle(int32(i))
		a, b, c := hash(t.A), hash(t.B), hash(t.C)
		sum += a*(mix(b)-mix(c)) + b*(mix(c)-mix(a)) + c*(mix(a)-mix(b))
	}
	return sum == 0
}

// Holds reports whether a point is within a closed model: a ray from it then leaves by more sides than it enters.
func (m *Model) Holds(p vec.V) bool {
	if distanceSq(m.Lo, m.Hi, p) > 0 || !m.Solid().closed {
		return false
	}
	ray, winding := Probe{Origin: p, Travel: vec.V{X: 0.3183, Y: 0.8862, Z: 0.2718}, Reach: math.MaxFloat64}, 0.0
	m.Search(&ray, func(t Triangle) float64 {
		if at := t.Ray(p, ray.Travel); at > 0 && at < ray.Reach {
			winding += math.Copysign(1, t.Area().Dot(ray.Travel))
		}
		return ray.Reach
	})
	return winding != 0
}
