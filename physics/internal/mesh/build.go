package mesh

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

const (
	leafSize  = 4  // triangles
	bins      = 12 // places at which a cut is tried
	mostDepth = 32
	evenDepth = mostDepth - 12 // below it cuts are even, so that no model is deeper than a search's stack
)

type box struct{ lo, hi [3]float32 }

func widen(a *[3]float32) vec.V { return vec.V{X: float64(a[0]), Y: float64(a[1]), Z: float64(a[2])} }

// item is a triangle while the tree is built.
type item struct {
	box
	corners [3]int32
}

func (it *item) twiceCentre(axis int) float32 { return it.lo[axis] + it.hi[axis] }

// NewModel returns the model of some triangles, without those that have no area, or nil if none has any.
func NewModel(vertices []vec.V, triangles [][3]int32) *Model {
	m := &Model{Lo: vec.V{X: math.Inf(1), Y: math.Inf(1), Z: math.Inf(1)}}
	m.Hi = m.Lo.Neg()
	items := make([]item, 0, len(triangles))
	for _, corners := range triangles {
		if t := (Triangle{vertices[corners[0]], vertices[corners[1]], vertices[corners[2]]}); !t.flat() {
			lo, hi := t.A.Min(t.B).Min(t.C), t.A.Max(t.B).Max(t.C)
			items, m.Lo, m.Hi = append(items, item{boxAround(lo, hi), corners}), m.Lo.Min(lo), m.Hi.Max(hi)
		}
	}
	if len(items) == 0 {
		return nil
	}
	size := m.Hi.Sub(m.Lo)
	m.unit = size.AddScaled(vec.V{X: 1, Y: 1, Z: 1}, 1e-6*size.RoughLen()).Scale(1.0 / (math.MaxUint16 - 1))
	m.nodes, m.triangles = make([]node, 0, len(items)/7+1), make([][3]int32, len(items))
	m.build(items, 0, 0)
	numbers := make([]int32, len(vertices)) // plus 1
	for i := range items {
		for j, corner := range items[i].corners {
			if numbers[corner] == 0 {
				m.Vertices = append(m.Vertices, vertices[corner])
				numbers[corner] = int32(len(m.Vertices))
			}
			m.triangles[i][j] = numbers[corner] - 1
		}
	}
	return m
}

// boxAround rounds outward.
func boxAround(lo, hi vec.V) box {
	slack := 2e-7*(lo.RoughLen()+hi.RoughLen()) + 1e-30
	narrow := func(a vec.V, by float64) [3]float32 {
		return [3]float32{float32(a.X + by), float32(a.Y + by), float32(a.Z + by)}
	}
	return box{narrow(lo, -slack), narrow(hi, slack)}
}

var emptyBox = box{[3]float32{math.MaxFloat32, math.MaxFloat32, math.MaxFloat32}, [3]float32{-math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32}}

func (b *box) include(other *box) {
	for i := range 3 {
		if other.lo[i] < b.lo[i] {
			b.lo[i] = other.lo[i]
		}
		if other.hi[i] > b.hi[i] {
			b.hi[i] = other.hi[i]
		}
	}
}

func (b *box) area() float64 {
	d := widen(&b.hi).Sub(widen(&b.lo))
	return d.X*d.Y + d.Y*d.Z + d.Z*d.X
}

// build orders some items, which start at an index, and returns their subtree with its box.
func (m *Model) build(items []item, start, depth int) (child, box) {
	all := emptyBox
	if len(items) <= leafSize && depth > 0 {
		for i := range items {
			all.include(&items[i].box)
		}
		return leaf(start, len(items)), all
	}
	groups := append(make([][]item, 0, 4), items)
	for len(groups) < cap(groups) {
		largest := 0
		for i := range groups {
			if len(groups[i]) > len(groups[largest]) {
				largest = i
			}
		}
		group, half := groups[largest], len(groups[largest])/2
		if len(group) <= leafSize {
			break
		} else if depth < evenDepth {
			half = split(group)
		}
		groups = slices.Replace(groups, largest, largest+1, group[:half], group[half:])
	}
	at, n := len(m.nodes), node{}
	m.nodes = append(m.nodes, n)
	for i := range n.children {
		around := emptyBox
		if n.children[i] = leaf(0, 0); i < len(groups) {
			n.children[i], around = m.build(groups[i], start, depth+1)
			start += len(groups[i])
		}
		lo, hi := widen(&around.lo).Sub(m.Lo).Vec3(), widen(&around.hi).Sub(m.Lo).Vec3()
		for axis, unit := range m.unit.Vec3() {
			n.sides[least[axis]][i] = uint16(max(0, min(math.Floor(lo[axis]/unit), math.MaxUint16)))
			n.sides[greatest[axis]][i] = uint16(max(0, min(math.Ceil(hi[axis]/unit), math.MaxUint16)))
		}
		all.include(&around)
	}
	m.nodes[at] = n
	return child(at), all
}

// split orders items into two groups by the surface area heuristic, and returns the size of the first.
// A sample of them chooses the cut.
func split(items []item) int {
	const sample = 128
	stride, centres := len(items)/sample|1, emptyBox
	for i := 0; i < len(items); i += stride {
		at := [3]float32{items[i].twiceCentre(0), items[i].twiceCentre(1), items[i].twiceCentre(2)}
		centres.include(&box{at, at})
	}
	axis := 0
	for i := range 3 {
		if centres.hi[i]-centres.lo[i] > centres.hi[axis]-centres.lo[axis] {
			axis = i
		}
	}
	lo, width := centres.lo[axis], (centres.hi[axis]-centres.lo[axis])/bins
	if !(width > 1e-30) {
		return len(items) / 2
	}
	cut, first := lo+width*float32(bestCut(items, stride, axis, lo, width)), 0
	for i := range items {
		if items[i].twiceCentre(axis) < cut {
			items[i], items[first] = items[first], items[i]
			first++
		}
	}
	if first == 0 || first == len(items) {
		return len(items) / 2
	}
	return first
}

// bestCut returns how many bins go into the first group.
func bestCut(items []item, stride, axis int, lo, width float32) (best int) {
	var boxes [bins]box
	var counts, costs [bins]float64
	for i := range boxes {
		boxes[i] = emptyBox
	}
	for i := 0; i < len(items); i += stride {
		bin := min(int((items[i].twiceCentre(axis)-lo)/width), bins-1)
		boxes[bin].include(&items[i].box)
		counts[bin]++
	}
	before, after, below, above := emptyBox, emptyBox, 0.0, 0.0
	for i := 1; i < bins; i++ {
		before.include(&boxes[i-1])
		after.include(&boxes[bins-i])
		below, above = below+counts[i-1], above+counts[bins-i]
		costs[i] += below * before.area()
		costs[bins-i] += above * after.area()
	}
	best = 1
	for i := 2; i < bins; i++ {
		if costs[i] < costs[best] {
			best = i
		}
	}
	return best
}
