package narrowphase

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// candidates is the points of a manifold before the best are kept.
type candidates struct {
	points [mostCandidates]Point
	count  int
}

func (c *candidates) add(position vec.V, gap float64) {
	if c.count < len(c.points) {
		c.points[c.count] = Point{position, gap}
		c.count++
	}
}

// edgeOn is the cosine beyond which a face is seen edge on.
const edgeOn = 0.05

// between gathers the corners of the region that the faces of two convex solids share,
// as seen along their separation, and returns the normal.
func (c *candidates) between(a, b *shape.Solid, s *separation, slop float64) vec.V {
	normal, gap := s.normal, s.gap
	faceA, faceB := a.Face(normal.Neg()), b.Face(normal)
	// A flat face that is nearly as good has an exact normal, which does not flicker.
	for _, flat := range [...]vec.V{faceB.Normal, faceA.Normal.Neg()} {
		if flat.Dot(normal) < 0.99 {
			continue
		}
		if g := a.Centre.Sub(b.Centre).Dot(flat) - a.Reach(flat.Neg()) - b.Reach(flat); g > gap-slop/4 {
			normal, gap = flat, max(g, gap)
			faceA, faceB = a.Face(normal.Neg()), b.Face(normal)
			break
		}
	}

	flatA, flatB := faceA.Normal.Dot(normal) < -edgeOn, faceB.Normal.Dot(normal) > edgeOn
	switch {
	case flatB && (!flatA || faceA.Radius == 0 || faceB.Radius > 0):
		c.overlap(&faceA, &faceB, normal, flatA, slop/2)
	case flatA:
		c.overlap(&faceB, &faceA, normal.Neg(), flatB, slop/2)
		for i := range c.count {
			c.points[i].Position = c.points[i].Position.AddScaled(normal, c.points[i].Gap)
		}
	case faceA.Count == 2 && faceB.Count == 2:
		c.alongLines(&faceA, &faceB, b)
	}
	deepest := math.Inf(1)
	for i := range c.count {
		c.points[i].Gap = max(c.points[i].Gap, gap)
		deepest = min(deepest, c.points[i].Gap)
	}
	if deepest > gap+slop/4 {
		c.count = min(c.count, len(c.points)-1)
		c.add(a.Centre.Add(s.onA), gap)
	}
	return normal
}

// overlap clips the outline of one face to a flat one, which faces along the normal. If both
// are flat, the second's corners under the first count too. All the points are on the first.
func (c *candidates) overlap(face, flat *shape.Face, normal vec.V, bothFlat bool, overhang float64) {
	edges := face.Count
	if edges == 2 {
		edges = 1
	}
	for i := range edges {
		from, to := face.Points[i], face.Points[(i+1)%face.Count]
		enters, leaves := clipSegment(flat, normal, from, to, overhang)
		if enters > leaves {
			continue
		}
		start, end := from.Lerp(to, enters), from.Lerp(to, leaves)
		c.add(start, heightAbove(flat, normal, start))
		if leaves < 1 || face.Count == 2 { // otherwise the next edge starts there
			c.add(end, heightAbove(flat, normal, end))
		}
	}
	if !bothFlat {
		return
	}
	for _, corner := range flat.Points[:flat.Count] {
		if enters, leaves := clipSegment(face, normal.Neg(), corner, corner, 0); enters <= leaves {
			gap := heightAbove(face, normal.Neg(), corner)
			c.add(corner.AddScaled(normal, gap), gap)
		}
	}
}

// heightAbove measures along a direction from the plane of a flat face to a point.
func heightAbove(flat *shape.Face, direction, point vec.V) float64 {
	return point.Sub(flat.Points[0]).Dot(flat.Normal) / direction.Dot(flat.Normal)
}

// clipSegment returns the shares of a segment between which it lies over a flat face, as seen along a
// direction. An end may overhang a straight edge a little: equal faces then keep their corners.
func clipSegment(flat *shape.Face, direction, from, to vec.V, overhang float64) (enters, leaves float64) {
	if flat.Radius > 0 {
		start := from.AddScaled(direction, -heightAbove(flat, direction, from)).Sub(flat.Centre)
		along := to.AddScaled(direction, -heightAbove(flat, direction, to)).Sub(flat.Centre).Sub(start)
		return clipToCircle(start, along, flat.Radius*(1+1e-6))
	}
	enters, leaves = 0, 1
	for i, corner := range flat.Points[:flat.Count] {
		outward, _ := flat.Points[(i+1)%flat.Count].Sub(corner).Cross(direction).Direction()
		outward = facing(outward, corner.Sub(flat.Points[(i+2)%flat.Count]))
		switch p, q := from.Sub(corner).Dot(outward), to.Sub(corner).Dot(outward); {
		case p <= overhang && q <= overhang:
		case p > 0 && q > 0:
			return 1, 0
		case p > q:
			enters = max(enters, p/(p-q))
		default:
			leaves = min(leaves, p/(p-q))
		}
	}
	return enters, leaves
}

func clipToCircle(start, along vec.V, radius float64) (enters, leaves float64) {
	a, b, c := along.LenSq(), start.Dot(along), start.LenSq()-radius*radius
	if a == 0 && c <= 0 {
		return 0, 1
	}
	if discriminant := b*b - a*c; discriminant > 0 {
		return max(0, (-b-math.Sqrt(discriminant))/a), min(1, (-b+math.Sqrt(discriminant))/a)
	}
	return 1, 0
}

// alongLines takes the ends of the stretch over which two nearly parallel lines lie side by side.
func (c *candidates) alongLines(lineA, lineB *shape.Face, b *shape.Solid) {
	from, to := lineA.Points[0], lineA.Points[1]
	alongA, lengthA := to.Sub(from).Direction()
	alongB, lengthB := lineB.Points[1].Sub(lineB.Points[0]).Direction()
	if lengthA == 0 || lengthB == 0 || math.Abs(alongA.Dot(alongB)) < 0.99 {
		return
	}
	p, q := lineB.Points[0].Sub(from).Dot(alongA), lineB.Points[1].Sub(from).Dot(alongA)
	start, end := max(0, min(p, q)), min(lengthA, max(p, q))
	if start >= end {
		return
	}
	for _, at := range [...]float64{start, end} {
		position := from.AddScaled(alongA, at)
		gap, _ := b.Nearest(position.Sub(b.Centre))
		c.add(position, gap)
	}
}
