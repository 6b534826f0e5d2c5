package mesh

import (
	"math"
	"sync"

	"github.com/cannonade3d/cannonade/physics/internal/cache"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Model is any triangles, in a tree of boxes.
type Model struct {
	Vertices []vec.V // in the order of the tree, which keeps neighbours together in memory
	Lo, Hi   vec.V

	triangles [][3]int32
	nodes     []node // the root is first
	unit      vec.V  // m: the steps from Lo in which the boxes are measured

	once  sync.Once
	solid Solid
}

// node has the boxes of its children, and fills a cache line: a search of a large model mostly waits for memory.
type node struct {
	sides    [6][4]uint16 // the least x, y and z of each, then the greatest
	children [4]child
}

// child is a node's index or, if negative, some triangles.
type child int32

func leaf(first, count int) child { return ^child(first<<3 | count) }

func (c child) triangles() (first, end int32) { return int32(^c >> 3), int32(^c>>3 + ^c&7) }

func (n *node) corner(sides *[3]uint8, i int) vec.V {
	return vec.V{X: float64(n.sides[sides[0]][i]), Y: float64(n.sides[sides[1]][i]), Z: float64(n.sides[sides[2]][i])}
}

var least, greatest = [3]uint8{0, 1, 2}, [3]uint8{3, 4, 5}

func (m *Model) triangle(i int32) Triangle {
	t := &m.triangles[i]
	return Triangle{m.Vertices[t[0]], m.Vertices[t[1]], m.Vertices[t[2]]}
}

// waiting is a child that a search has yet to enter, with a time or a distance as bits.
type waiting struct {
	child
	key int64
}

// stack has on top, of the children of each node, the one with the least key.
type stack struct {
	all   [3*mostDepth + 1]waiting
	count int
}

func (s *stack) push(w waiting, floor int) {
	at := s.count
	for s.count++; at > floor && s.all[at-1].key < w.key; at-- {
		s.all[at] = s.all[at-1]
	}
	s.all[at] = w
}

// Search visits the triangles that a probe may meet.
func (m *Model) Search(p *Probe, visit Visitor) {
	var near, far [3]uint8 // the sides by which it enters and leaves a box
	var toNear, toFar, pace [3]float64
	s := p.slabs()
	lo, hi, inverse, unit := s.toLo.Sub(m.Lo).Vec3(), s.toHi.Sub(m.Lo).Vec3(), s.inverse.Vec3(), m.unit.Vec3()
	for i := range near {
		near[i], far[i], toNear[i], toFar[i], pace[i] = least[i], greatest[i], lo[i]/unit[i], hi[i]/unit[i], inverse[i]*unit[i]
		if inverse[i] < 0 {
			near[i], far[i], toNear[i], toFar[i] = far[i], near[i], toFar[i], toNear[i]
		}
	}
	for todo, reach := (stack{count: 1}), bits(p.Reach); todo.count > 0; {
		todo.count--
		switch at := todo.all[todo.count]; {
		case at.key > reach:
		case at.child < 0:
			for i, end := at.triangles(); i < end; i++ {
				reach = bits(visit(m.triangle(i)))
			}
		default:
			n, floor := &m.nodes[at.child], todo.count
			x0, y0, z0, x1, y1, z1 := &n.sides[near[0]], &n.sides[near[1]], &n.sides[near[2]], &n.sides[far[0]], &n.sides[far[1]], &n.sides[far[2]]
			for i, c := range &n.children {
				time := func(side *[4]uint16, from, pace float64) int64 { return bits((float64(side[i]) - from) * pace) }
				in := max(time(x0, toNear[0], pace[0]), time(y0, toNear[1], pace[1]), time(z0, toNear[2], pace[2]), 0)
				if in <= min(time(x1, toFar[0], pace[0]), time(y1, toFar[1], pace[1]), time(z1, toFar[2], pace[2]), reach) {
					m.prefetch(c)
					todo.push(waiting{c, in}, floor)
				}
			}
		}
	}
}

func (m *Model) prefetch(c child) {
	if c >= 0 {
		cache.Prefetch(&m.nodes[c])
	} else {
		first, _ := c.triangles()
		cache.Prefetch(&m.triangles[first])
	}
}

// Nearest returns the distance to a point, and the direction toward that from the nearest place.
func (m *Model) Nearest(p vec.V) (distance float64, normal vec.V) {
	best := closest{point: p, distance: math.Inf(1)}
	for todo := (stack{count: 1}); todo.count > 0; {
		todo.count--
		switch at := todo.all[todo.count]; {
		case fromBits(at.key) > best.distance*best.distance:
		case at.child < 0:
			for i, end := at.triangles(); i < end; i++ {
				best.try(m.triangle(i))
			}
		default:
			n, floor := &m.nodes[at.child], todo.count
			for i, c := range &n.children {
				todo.push(waiting{c, bits(distanceSq(n.corner(&least, i).Times(m.unit), n.corner(&greatest, i).Times(m.unit), p.Sub(m.Lo)))}, floor)
			}
		}
	}
	return best.distance, best.normal
}
