package mesh

import (
	"math"
	mathbits "math/bits"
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
	var times [4]int64
	var found [leafSize]Triangle
	through, todo, reach := m.passage(p), stack{count: 1}, bits(p.Reach)
	for todo.count > 0 {
		todo.count--
		switch at := todo.all[todo.count]; {
		case at.key > reach:
		case at.child < 0:
			first, end := at.triangles()
			for i := first; i < end; i++ {
				found[i-first] = m.triangle(i) // all are fetched at once
			}
			for i := range end - first {
				reach = bits(visit(found[i]))
			}
		default:
			n, floor := &m.nodes[at.child], todo.count
			for met := enter(n, &through, reach, &times); met != 0; met &= met - 1 {
				i := mathbits.TrailingZeros8(met) & 3
				m.prefetch(n.children[i])
				todo.push(waiting{n.children[i], times[i]}, floor)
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
	todo := stack{count: 1}
	for todo.count > 0 {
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
