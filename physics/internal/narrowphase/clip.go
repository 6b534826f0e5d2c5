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

// clipper finds the corners of the region that two faces share.
type clipper struct {
	candidates
	faceA, faceB shape.Face
	outlines     [2][2 * shape.FacePoints]vec.V
}

// edgeOn is the cosine beyond which a face is seen edge on.
const edgeOn = 0.05

// between gathers the points where two convex solids face each other, as seen along their separation, and returns the normal.
func (c *clipper) between(a, b *shape.Solid, s *separation, slop float64) vec.V {
	normal, gap, faceA, faceB := s.normal, s.gap, &c.faceA, &c.faceB
	a.Face(normal.Neg(), faceA)
	b.Face(normal, faceB)
	// A flat face that is nearly as good has an exact normal, which does not flicker.
	for _, flat := range [...]vec.V{faceB.Normal, faceA.Normal.Neg()} {
		if cos := flat.Dot(normal); cos < 0.99 {
			continue
		} else if cos > 1-1e-14 {
			normal = flat
			break
		}
		if g := a.Centre.Sub(b.Centre).Dot(flat) - a.Reach(flat.Neg()) - b.Reach(flat); g > gap-slop/4 {
			normal, gap = flat, max(g, gap)
			a.Face(normal.Neg(), faceA)
			b.Face(normal, faceB)
			break
		}
	}

	flatA, flatB := faceA.Normal.Dot(normal) < -edgeOn, faceB.Normal.Dot(normal) > edgeOn
	switch c.count = 0; {
	case flatB && (!flatA || faceA.Radius == 0 || faceB.Radius > 0):
		c.overlap(faceA, faceB, normal, flatA, slop/2)
	case flatA:
		c.overlap(faceB, faceA, normal.Neg(), flatB, slop/2)
		for i := range c.count {
			c.points[i].Position = c.points[i].Position.AddScaled(normal, c.points[i].Gap)
		}
	case faceA.Count == 2 && faceB.Count == 2:
		c.alongLines(faceA, faceB, b)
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

// overlap clips the outline of one face to a flat one, which faces along the normal. All the points are on the first.
func (c *clipper) overlap(face, flat *shape.Face, normal vec.V, bothFlat bool, overhang float64) {
	if flat.Radius > 0 {
		c.overDisc(face, flat, normal, bothFlat)
		return
	}
	slant := 1 / normal.Dot(flat.Normal)
	for _, p := range c.cut(face.Points[:face.Count], flat.Points[:flat.Count], normal, overhang) {
		c.add(p, p.Sub(flat.Points[0]).Dot(flat.Normal)*slant)
	}
}

// cut returns the part of a convex outline, a line or a point that lies over a convex polygon, as seen along a direction,
// as Sutherland and Hodgman do. An edge cuts only what overhangs it by more than a little: equal faces keep their corners.
func (c *clipper) cut(outline, polygon []vec.V, direction vec.V, overhang float64) []vec.V {
	if polygon[1].Sub(polygon[0]).Cross(polygon[2].Sub(polygon[0])).Dot(direction) < 0 {
		direction = direction.Neg()
	}
	var beyond [len(c.outlines[0])]float64
	from, spare := polygon[len(polygon)-1], 0
	for _, to := range polygon {
		outward, most, outside := to.Sub(from).Cross(direction), 0.0, 0
		for i := range outline {
			if beyond[i] = outline[i].Sub(from).Dot(outward); beyond[i] > 0 {
				most, outside = max(most, beyond[i]), outside+1
			}
		}
		if from = to; most*most <= overhang*overhang*outward.LenSq() {
			continue
		} else if outside == len(outline) {
			return nil
		}
		kept, last := c.outlines[spare][:0], len(outline)-1
		for i := range outline {
			if (beyond[last] > 0) != (beyond[i] > 0) && (i > 0 || last > 1) && len(kept) < cap(kept) {
				kept = append(kept, outline[last].Lerp(outline[i], beyond[last]/(beyond[last]-beyond[i])))
			}
			if last = i; beyond[i] <= 0 && len(kept) < cap(kept) {
				kept = append(kept, outline[i])
			}
		}
		outline, spare = kept, 1-spare
	}
	return outline
}

// overDisc is overlap for a round face. If the other is flat too, the points of the rim that are under it count.
func (c *clipper) overDisc(face, disc *shape.Face, normal vec.V, bothFlat bool) {
	edges := face.Count
	if edges == 2 {
		edges = 1
	}
	for i := range edges {
		from, to := face.Points[i], face.Points[(i+1)%face.Count]
		enters, leaves := clipToDisc(disc, normal, from, to)
		if enters > leaves {
			continue
		}
		start, end := from.Lerp(to, enters), from.Lerp(to, leaves)
		c.add(start, heightAbove(disc, normal, start))
		if leaves < 1 || face.Count == 2 { // otherwise the next edge starts there
			c.add(end, heightAbove(disc, normal, end))
		}
	}
	for i := 0; bothFlat && i < disc.Count; i++ {
		rim := disc.Points[i]
		if face.Radius > 0 {
			if enters, leaves := clipToDisc(face, normal.Neg(), rim, rim); enters > leaves {
				continue
			}
		} else if c.cut(disc.Points[i:i+1], face.Points[:face.Count], normal, 0) == nil {
			continue
		}
		gap := heightAbove(face, normal.Neg(), rim)
		c.add(rim.AddScaled(normal, gap), gap)
	}
}

// heightAbove measures along a direction from the plane of a flat face to a point.
func heightAbove(flat *shape.Face, direction, point vec.V) float64 {
	return point.Sub(flat.Points[0]).Dot(flat.Normal) / direction.Dot(flat.Normal)
}

// clipToDisc returns the shares of a segment between which it lies over a disc, as seen along a direction.
func clipToDisc(disc *shape.Face, direction, from, to vec.V) (enters, leaves float64) {
	start, radius := from.AddScaled(direction, -heightAbove(disc, direction, from)).Sub(disc.Centre), disc.Radius*(1+1e-6)
	along := to.AddScaled(direction, -heightAbove(disc, direction, to)).Sub(disc.Centre).Sub(start)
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
