package hull

import (
	"cmp"
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// flatShare is the share of a hull's size within which points count as in one plane, or on one line.
const flatShare = 4.0 / gridSteps

// New returns the convex hull of some points, with at most a number of corners, or nil if they lie in a plane.
func New(points []vec.V, mostCorners int) *Hull {
	facets := wrap(points, mostCorners)
	if facets == nil {
		return nil
	}
	lo, hi := vec.Bounds(points)
	b := builder{points: points, tolerance: flatShare * hi.Sub(lo).Len(), hull: new(Hull), numbers: make([]int32, len(points))}
	for _, f := range facets {
		b.used = append(b.used, f.corners[:]...)
	}
	slices.Sort(b.used)
	b.used = slices.Compact(b.used)

	// A large triangle has the surest normal, and takes in the slivers that rounding has made.
	slices.SortStableFunc(facets, func(f, g facet) int { return cmp.Compare(b.area(&g).LenSq(), b.area(&f).LenSq()) })
	for len(facets) > 0 {
		normal, _ := b.area(&facets[0]).Direction()
		face := b.addFace(normal)
		facets = slices.DeleteFunc(facets[1:], func(f facet) bool {
			return b.holds(&face, f.corners[0]) && b.holds(&face, f.corners[1]) && b.holds(&face, f.corners[2])
		})
	}
	if !b.hull.measure() || b.hull.Thickness < 2*b.tolerance {
		return nil
	}
	return b.hull
}

// builder joins a hull's triangles into flat faces.
type builder struct {
	points    []vec.V
	used      []int32 // the points that are corners of triangles
	numbers   []int32 // by point: its index in the hull's corners, plus 1
	tolerance float64 // m
	hull      *Hull
}

func (b *builder) area(f *facet) vec.V {
	first := b.points[f.corners[0]]
	return b.points[f.corners[1]].Sub(first).Cross(b.points[f.corners[2]].Sub(first))
}

func (b *builder) holds(face *Face, point int32) bool {
	return b.points[point].Dot(face.Normal) >= face.Offset-b.tolerance
}

// addFace returns the plane that touches the hull along a normal, and adds it if it touches more than an edge.
func (b *builder) addFace(normal vec.V) Face {
	face := Face{Normal: normal, Offset: math.Inf(-1)}
	for _, i := range b.used {
		face.Offset = max(face.Offset, b.points[i].Dot(normal))
	}
	var flat []int32
	for _, i := range b.used {
		if b.holds(&face, i) {
			flat = append(flat, i)
		}
	}
	outline, h := b.outline(flat, normal), b.hull
	if len(outline) < 3 {
		return face
	}
	for _, i := range outline {
		if b.numbers[i] == 0 {
			h.Corners, h.around = append(h.Corners, b.points[i]), append(h.around, nil)
			b.numbers[i] = int32(len(h.Corners))
		}
		around := &h.around[b.numbers[i]-1]
		face.Outline, *around = append(face.Outline, b.points[i]), append(*around, int32(len(h.Faces)))
	}
	h.Faces = append(h.Faces, face)
	return face
}

// outline returns the corners around some points of a plane, counter-clockwise, by Andrew's monotone chain.
func (b *builder) outline(flat []int32, normal vec.V) (ring []int32) {
	u, v := normal.Tangents()
	along := u.AddScaled(v, 0.318) // a slant that no tidy shape has an edge across
	slices.SortStableFunc(flat, func(i, j int32) int { return cmp.Compare(b.points[i].Dot(along), b.points[j].Dot(along)) })
	// bulge is how far, in m, the middle one of three lies outside the line between the others.
	bulge := func(before, middle, after int32) float64 {
		chord, _ := b.points[after].Sub(b.points[before]).Direction()
		return b.points[middle].Sub(b.points[before]).Cross(chord).Dot(normal)
	}
	for range 2 {
		start := len(ring)
		for _, i := range flat {
			for len(ring) >= start+2 && bulge(ring[len(ring)-2], ring[len(ring)-1], i) <= 0 {
				ring = ring[:len(ring)-1]
			}
			ring = append(ring, i)
		}
		ring = ring[:len(ring)-1]
		slices.Reverse(flat)
	}
	for i := 0; i < len(ring) && len(ring) > 2; i++ {
		before, after := ring[(i+len(ring)-1)%len(ring)], ring[(i+1)%len(ring)]
		if bulge(before, ring[i], after) < b.tolerance/4 {
			ring, i = slices.Delete(ring, i, i+1), i-1
		}
	}
	return ring
}

// measure finds the hull's mass and thickness, and reports whether it has any.
func (h *Hull) measure() bool {
	if len(h.Faces) < 4 {
		return false
	}
	moments := Moments{Origin: h.Corners[0]}
	h.AddTo(&moments)
	var ok bool
	if h.Mass, ok = moments.Mass(); !ok {
		return false
	}
	h.Mass.Enclose(h.Corners)
	_, normal := h.Nearest(h.Mass.Centre)
	h.Thickness = h.Support(normal).Sub(h.Support(normal.Neg())).Dot(normal) / 2
	return true
}

// AddTo adds the hull's volume to some moments.
func (h *Hull) AddTo(moments *Moments) {
	for _, f := range h.Faces {
		for i := 2; i < len(f.Outline); i++ {
			moments.Add(f.Outline[0], f.Outline[i-1], f.Outline[i])
		}
	}
}
