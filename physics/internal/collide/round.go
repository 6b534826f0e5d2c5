package collide

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/solid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// boxAndRound finds the patch between box A and a cylinder or cone. It takes the axis that
// separates them best among the box's faces, the ends of B and the normals of B nearest to
// the box's edges, and then gathers points on both solids that face along it.
func (p *Pair) boxAndRound(m *Manifold) {
	box, round := p.A, p.B
	offset, slop := box.Centre.Sub(round.Centre), p.slop()
	gap := math.Inf(-1)
	try := func(normal vec.V, handicap float64) {
		if g := offset.Dot(normal) - box.Reach(normal) - round.Reach(normal); g > gap+handicap {
			m.Normal, gap = normal, g
		}
	}
	try(round.Axes[1], 0)
	try(round.Axes[1].Neg(), 0)
	for _, axis := range &box.Axes {
		try(axis, slop/8)
		try(axis.Neg(), slop/8)
	}
	_, normal := round.Nearest(offset)
	try(normal, slop/4)
	if gap > p.reach(m.Normal) {
		return
	}
	// The edges are those of a slightly smaller box, which a resting contact does not
	// overlap: the normal inside a solid jumps from side to end near its rim.
	edges := nearestOnEdges(box, round, 2*slop)
	for _, edge := range &edges {
		try(edge.normal, slop/4)
	}
	if gap > p.reach(m.Normal) {
		return
	}

	var store [40]Point
	points := store[:0]
	if up := m.Normal.Dot(round.Axes[1]); up < -0.99 || up > 0.99 && round.Kind == solid.Cylinder {
		points = appendOnDisc(points, box, round, m.Normal)
	} else {
		points = appendOnSide(points, box, round, m.Normal, &edges)
	}
	m.keep(points, p.reach(m.Normal))
	if m.Count == 0 {
		nearest := &edges[0]
		for i := range edges {
			if edges[i].distance < nearest.distance {
				nearest = &edges[i]
			}
		}
		m.Points[0], m.Count = Point{nearest.position, gap}, 1
	}
}

// edgePoint is where an edge of a box comes nearest to another solid.
type edgePoint struct {
	position, normal vec.V // on the edge; out of the other solid
	distance         float64
	ends             [2]vec.V
}

// nearestOnEdges measures from the twelve edges of a box, each moved inward by inset, to a convex solid.
func nearestOnEdges(box, convex *solid.Solid, inset float64) (edges [12]edgePoint) {
	for e := range edges {
		axis := e / 4
		i, j := (axis+1)%3, (axis+2)%3
		u, v := box.Axes[i].Scale(float64(e&1*2-1)), box.Axes[j].Scale(float64(e&2-1))
		middle := box.Centre.AddScaled(u, box.Half[i]).AddScaled(v, box.Half[j])
		start := middle.AddScaled(u.Add(v), -inset).Sub(convex.Centre)
		along, half := box.Axes[axis], box.Half[axis]
		at, distance, normal := nearestOnCurve(convex, inset-half, half-inset, func(t float64) (vec.V, vec.V) {
			return start.AddScaled(along, t), along
		})
		edges[e] = edgePoint{
			position: middle.AddScaled(along, at*half/(half-inset)), normal: normal, distance: distance,
			ends: [2]vec.V{middle.AddScaled(along, -half), middle.AddScaled(along, half)},
		}
	}
	return edges
}

// nearestOnCurve bisects for the least distance from s to a curve, which gives its offset
// from the centre of s and its tangent. The distance must fall, then rise, from lo to hi.
func nearestOnCurve(s *solid.Solid, lo, hi float64, curve func(float64) (offset, tangent vec.V)) (at, distance float64, normal vec.V) {
	slope := func(t float64) float64 {
		offset, tangent := curve(t)
		at = t
		distance, normal = s.Nearest(offset)
		return normal.Dot(tangent)
	}
	if slope(lo) >= 0 || slope(hi) <= 0 {
		return at, distance, normal
	}
	for range 20 {
		if slope((lo+hi)/2) < 0 {
			lo = at
		} else {
			hi = at
		}
	}
	return at, distance, normal
}

// appendOnSide appends the points where a box meets the curved side, the rim or the tip.
func appendOnSide(points []Point, box, round *solid.Solid, normal vec.V, edges *[12]edgePoint) []Point {
	// The straight line of B's side that faces the box, as far as it lies under the box's face.
	face := faceToward(box, normal)
	if outward := facing(box.Axes[face], normal.Neg()); outward.Dot(normal) < -0.99 {
		radial := rimToward(round, normal)
		var line polygon
		line.add(round.Centre.AddScaled(round.Axes[1], -round.Half[1]).Add(radial))
		if round.Kind == solid.Cone {
			radial = vec.V{}
		}
		line.add(round.Centre.AddScaled(round.Axes[1], round.Half[1]).Add(radial))
		line.clipToFace(box, face, outward, 0)
		if line.count > 0 {
			return append(points, line.points[:line.count]...)
		}
	}
	// Otherwise edges and corners of the box, measured from B's tangent plane.
	surface := round.Centre.Dot(normal) + round.Reach(normal)
	add := func(position vec.V) {
		distance, _ := round.Nearest(position.Sub(round.Centre))
		points = append(points, Point{position, max(distance, position.Dot(normal)-surface)})
	}
	for e := range edges {
		if edges[e].normal.Dot(normal) > 0.95 {
			add(edges[e].position)
		}
		if e < 4 { // these four edges end at all eight corners
			for _, corner := range edges[e].ends {
				if _, n := round.Nearest(corner.Sub(round.Centre)); n.Dot(normal) > 0.99 {
					add(corner)
				}
			}
		}
	}
	return points
}

// rimToward returns the offset from B's axis to its rim that leans most in a direction.
func rimToward(round *solid.Solid, direction vec.V) vec.V {
	radial, length := direction.Across(round.Axes[1]).Direction()
	if length < 1e-9 {
		radial = round.Axes[0]
	}
	return radial.Scale(round.Radius)
}

// appendOnDisc appends the corners of the region that a face of the box shares with a flat end.
func appendOnDisc(points []Point, box, round *solid.Solid, normal vec.V) []Point {
	up := facing(round.Axes[1], normal)
	middle := round.Centre.AddScaled(up, round.Half[1])
	var outline polygon
	outline.setFace(box, normal.Neg())
	for i := range 4 {
		start, end := outline.points[i].Position, outline.points[(i+1)%4].Position
		from, along := start.Sub(middle).Across(up), end.Sub(start).Across(up)
		a, b, c := along.LenSq(), from.Dot(along), from.LenSq()-round.Radius*round.Radius
		add := func(t float64) {
			if t >= 0 && t < 1 {
				position := start.Lerp(end, t)
				points = append(points, Point{position, position.Sub(middle).Dot(up)})
			}
		}
		if c <= 0 {
			add(0)
		}
		if discriminant := b*b - a*c; discriminant > 0 {
			add((-b - math.Sqrt(discriminant)) / a)
			add((-b + math.Sqrt(discriminant)) / a)
		}
	}

	face := faceToward(box, normal)
	outward := facing(box.Axes[face], normal.Neg())
	addRim := func(radial vec.V) {
		var rim polygon
		rim.add(middle.Add(radial))
		rim.clipToFace(box, face, outward, 0)
		points = append(points, rim.points[:rim.count]...)
	}
	x, z := round.Axes[0].Scale(round.Radius), round.Axes[2].Scale(round.Radius)
	for range 4 {
		addRim(x)
		addRim(x.Add(z).Scale(math.Sqrt2 / 2))
		x, z = z, x.Neg()
	}
	addRim(rimToward(round, outward.Neg()))
	return points
}
