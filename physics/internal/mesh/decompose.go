package mesh

import (
	"cmp"
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/hull"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

const (
	mostParts   = 24
	partCorners = 64
	// hollowShare is the share of a model's size by which its surface may lie within the hull of a part.
	hollowShare = 0.01
	// sheetShare is the share of its size that a part with no volume gets as its thickness.
	sheetShare = 0.005
)

// part is some of a model's surface, and the hull around it.
type part struct {
	triangles []Triangle
	hull      *hull.Hull
	hollow    float64 // m: the most that the surface lies within the hull
	deepest   vec.V   // where it does
}

// decompose cuts the model with planes, the most hollow part first, until each is nearly convex.
func (m *Model) decompose() []*hull.Hull {
	size, all := m.Hi.Sub(m.Lo).Len(), make([]Triangle, len(m.triangles))
	volume := 0.0
	for i := range all {
		all[i] = m.triangle(int32(i))
		volume += all[i].A.Sub(m.Lo.Lerp(m.Hi, 0.5)).Dot(all[i].Area())
	}
	for i := 0; volume < 0 && i < len(all); i++ {
		all[i].B, all[i].C = all[i].C, all[i].B // so that they face outward
	}
	parts := []part{newPart(all, size)}
	for len(parts) < mostParts {
		slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(b.hollow, a.hollow) })
		if parts[0].hollow < hollowShare*size {
			break
		}
		if below, above := parts[0].bestCut().divide(parts[0].triangles); len(below) == 0 || len(above) == 0 {
			parts[0].hollow = 0
		} else {
			parts = append(parts[1:], newPart(below, size), newPart(above, size))
		}
	}
	hulls := make([]*hull.Hull, len(parts))
	for i := range parts {
		hulls[i] = parts[i].hull
	}
	slices.SortStableFunc(hulls, func(a, b *hull.Hull) int { return cmp.Compare(b.Mass.Volume, a.Mass.Volume) })
	return hulls
}

func cornersOf(triangles []Triangle) []vec.V {
	points := make([]vec.V, 0, 3*len(triangles))
	for _, t := range triangles {
		points = append(points, t.A, t.B, t.C)
	}
	return points
}

// sampleOf returns at most about a number of the triangles, evenly chosen.
func sampleOf(triangles []Triangle, count int) (sample []Triangle) {
	for i := 0; i < len(triangles); i += len(triangles)/count | 1 {
		sample = append(sample, triangles[i])
	}
	return sample
}

func newPart(triangles []Triangle, size float64) part {
	points := cornersOf(triangles)
	p := part{triangles: triangles, hull: hull.New(points, partCorners)}
	if thin := sheetShare * size / 2; p.hull == nil || p.hull.Thickness < thin/4 {
		swollen := make([]vec.V, 0, 6*len(points))
		for _, d := range [...]vec.V{{X: thin}, {Y: thin}, {Z: thin}} {
			for _, point := range points {
				swollen = append(swollen, point.Add(d), point.Sub(d))
			}
		}
		p.hull = hull.New(swollen, partCorners)
	}
	for _, t := range sampleOf(triangles, 1000) {
		// The way out is measured along the normal, since the faces that cuts have made are no way out.
		middle, depth := t.Middle(), math.Inf(1)
		normal, _ := t.Area().Direction()
		for _, f := range p.hull.Faces {
			depth = min(depth, (f.Offset-middle.Dot(f.Normal))/(math.Abs(f.Normal.Dot(normal))+1e-9))
		}
		if depth > p.hollow {
			p.hollow, p.deepest = depth, middle
		}
	}
	return p
}

// plane is where the product with the normal is the offset.
type plane struct {
	normal vec.V
	offset float64
}

// bestCut returns the plane across an axis that leaves the least volume in the hulls of both sides.
// Where none saves much, as in a cup, it is the one through the middle of the longest way.
func (p *part) bestCut() (best plane) {
	const corners, places = 32, 6
	sample, least := sampleOf(p.triangles, 300), math.Inf(1)
	lo, hi := vec.Bounds(p.hull.Corners)
	whole := hull.Volume(cornersOf(sample), corners)
	for _, axis := range [...]vec.V{{X: 1}, {Y: 1}, {Z: 1}} {
		from, length := lo.Dot(axis), hi.Sub(lo).Dot(axis)
		offsets := []float64{p.deepest.Dot(axis)}
		for i := 1.0; i < places; i++ {
			offsets = append(offsets, nearestCorner(sample, axis, from+length*i/places, length/places/1.01))
		}
		for _, offset := range offsets {
			cut := plane{axis, offset}
			below, above := cut.divide(sample)
			evenness := min(offset-from, from+length-offset) / hi.Sub(lo).Len()
			cost := hull.Volume(cornersOf(below), corners) + hull.Volume(cornersOf(above), corners) - 0.2*evenness*whole
			if cost < least && len(below) > 0 && len(above) > 0 {
				best, least = cut, cost
			}
		}
	}
	return best
}

// nearestCorner moves a place along an axis to a corner within reach, where a model's own parts are likely to meet.
func nearestCorner(triangles []Triangle, axis vec.V, place, reach float64) float64 {
	best := place
	for _, t := range triangles {
		for _, corner := range [...]vec.V{t.A, t.B, t.C} {
			if at := corner.Dot(axis); math.Abs(at-place) < reach {
				best, reach = at, math.Abs(at-place)
			}
		}
	}
	return best
}

// divide cuts triangles at the plane. One that lies in it goes with what is behind it.
func (p plane) divide(triangles []Triangle) (below, above []Triangle) {
	for _, t := range triangles {
		below, above = p.appendPart(below, t, -1), p.appendPart(above, t, 1)
	}
	return below, above
}

func (p plane) appendPart(dst []Triangle, t Triangle, side float64) []Triangle {
	corners := [...]vec.V{t.A, t.B, t.C}
	var heights [3]float64
	for i, corner := range corners {
		if heights[i] = side * (corner.Dot(p.normal) - p.offset); math.Abs(heights[i]) < 1e-6*t.B.Sub(t.A).RoughLen() {
			heights[i] = 0
		}
	}
	if heights == [3]float64{} && side*t.Area().Dot(p.normal) < 0 {
		return append(dst, t)
	} else if max(heights[0], heights[1], heights[2]) <= 0 {
		return dst
	}
	kept := make([]vec.V, 0, 4)
	for i, here := range heights {
		if here >= 0 {
			kept = append(kept, corners[i])
		}
		if next := heights[(i+1)%3]; here*next < 0 {
			kept = append(kept, corners[i].Lerp(corners[(i+1)%3], here/(here-next)))
		}
	}
	for i := 2; i < len(kept); i++ {
		dst = append(dst, Triangle{kept[0], kept[i-1], kept[i]})
	}
	return dst
}
