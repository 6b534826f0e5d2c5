package narrowphase

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Rubble comes in thousands, and nobody sees one chip dip into another for a step. So its contacts are only
// those that the bodies' present motion closes, where Collide allows for all that a blow within the step might do.

// flatEnough is the cosine between a face and a separation, below which hulls touch in one point.
const flatEnough = 0.98

// tumbles reports whether the solids move so fast against each other that any contact is a passing one.
func (p *Pair) tumbles() bool {
	const least = 0.02 // m in a step
	return p.Travel.LenSq()+p.Swing*p.Swing > least*least
}

// CollideRoughly is Collide for a hull A, and another hull or a terrain B. The Margin has no Swing in it.
func (p *Pair) CollideRoughly(into *Manifolds) int {
	into.All[0].Count, into.All[0].Travel, p.Clearance = 0, vec.V{}, Estimate{}
	if p.B.Kind == shape.Terrain {
		return p.grounded(into)
	}
	m, g, offset := &into.All[0], &into.search, p.A.Centre.Sub(p.B.Centre)
	g.start(p)
	s := g.separateRoughly(offset, p.Expected, horizon{travel: p.Travel, margin: p.Margin + p.Swing/2})
	p.Nearest, p.Clearance = g.remember(), Estimate{s.normal, s.gap}
	// A point at an offset from A's centre moves against B by shift + turn × offset.
	armB := offset.Sub(inside(p.B))
	shift := p.Travel.Sub(p.TurnA.Cross(inside(p.A))).Sub(p.TurnB.Cross(armB))
	turn := p.TurnA.Sub(p.TurnB)
	if s.gap > reach(p.Margin, shift.Add(turn.Cross(s.onA)), s.normal) {
		return 0
	}
	m.Normal, m.Count = s.normal, 1
	m.Points[0] = Point{p.A.Centre.Add(s.onA), s.gap}
	if !p.tumbles() || s.gap <= -g.slop {
		p.widen(into, &s, shift, turn)
	}
	return 1
}

// widen replaces the one point of two hulls by those of their faces that may close, if they lie flat enough.
func (p *Pair) widen(into *Manifolds, s *separation, shift, turn vec.V) {
	m, g, found := &into.All[0], &into.search, &into.clipper
	// The face that lies flattest against the other body gives the normal, and the other's is cut to it.
	corners := g.vertices[0].corners
	flat, other, side := p.B, p.A, 1.0
	face, cos := p.B.Data.Hull.FacingAt(int(corners[1]), p.B.Axes.Local(s.normal))
	incident, cosA := p.A.Data.Hull.FacingAt(int(corners[0]), p.A.Axes.Local(s.normal.Neg()))
	if cosA > cos+1e-3 {
		flat, other, side, face, incident, cos = other, flat, -1, incident, face, cosA
	}
	if cos < flatEnough {
		return
	}
	// When one end of a body is stopped, the other swings down faster than the body came.
	normal, margin := flat.Axes.World(face.Normal).Scale(side), p.Margin+reach(0, p.Travel, s.normal)
	tilt, closes := normal.Cross(turn), -shift.Dot(normal)
	within := func(point vec.V, gap float64) bool {
		return gap <= margin+max(0, closes-tilt.Dot(point.Sub(p.A.Centre)))
	}
	level, near := flat.Centre.Dot(normal)*side+face.Offset, 0
	outline := found.faceA.Points[:min(len(incident.Outline), shape.FacePoints)]
	for i := range outline {
		if outline[i] = other.Centre.Add(other.Axes.World(incident.Outline[i])); within(outline[i], outline[i].Dot(normal)*side-level) {
			near++
		}
	}
	if near <= 1 && cos > 1-1e-9 { // a corner on the face
		return
	}
	polygon := found.faceB.Points[:min(len(face.Outline), shape.FacePoints)]
	for i := range polygon {
		polygon[i] = flat.Centre.Add(flat.Axes.World(face.Outline[i]))
	}
	found.count = 0
	deepest := math.Inf(1)
	for _, point := range found.cut(outline, polygon, normal, g.slop/2) {
		if gap := max(point.Dot(normal)*side-level, s.gap); within(point, gap) {
			found.add(point, gap)
			deepest = min(deepest, gap)
		}
	}
	if deepest <= s.gap+g.slop {
		m.Normal = normal
		m.keep(found.points[:found.count], math.Inf(1))
	}
}

// separateRoughly is separate, but solids that have run into each other are parted near the normal that is expected.
func (g *search) separateRoughly(offset vec.V, expected Estimate, h horizon) separation {
	if expected.Normal == (vec.V{}) {
		return g.separate(offset, expected, h)
	}
	if s, apart := g.lifted(offset, expected, h); apart {
		return s
	}
	expected.Gap = offset.Dot(expected.Normal) - g.a.Reach(expected.Normal.Neg()) - g.b.Reach(expected.Normal)
	if expected.Gap < -min(g.a.Thickness, g.b.Thickness) {
		return g.overlap(offset)
	}
	return g.separate(offset, expected, h)
}

// grounded finds where the corners of hull A meet a terrain, and where the terrain's heights meet the hull's faces. Their
// edges may cross, so it leaves to triangles the cells that are wide for the hull, and a hull that is settling or has sunk far.
func (p *Pair) grounded(into *Manifolds) int {
	const together = 0.98 // the cosine between normals that make one manifold
	c, field, axes := into.pieces(), p.B.Data.Field, &p.B.Axes
	a := c.bring(p)
	travel, turn, heart, slop := axes.Local(p.Travel), axes.Local(p.TurnA), a.Centre.Add(inside(a)), p.slop()
	room := a.Bound + travel.RoughLen()
	inland := math.Abs(a.Centre.X)+room < field.Hi.X && math.Abs(a.Centre.Z)+room < field.Hi.Z
	if !p.tumbles() || !inland || field.Spacing() > 5*a.Thickness || heart.Y < field.HeightAt(heart.X, heart.Z)+0.7*a.Thickness {
		p.Margin += p.Swing
		return p.triangles(into)
	}
	meet := func(point, normal vec.V, gap float64) {
		if gap <= reach(p.Margin+reach(0, travel, normal), travel.Add(turn.Cross(point.Sub(heart))), normal) {
			m := &c.manifolds.All[0]
			m.Normal, m.Travel, m.Count, m.Points[0] = normal, vec.V{}, 1, Point{point, gap}
			c.add(m, together, slop)
		}
	}
	most, lowest := p.Margin+p.Swing+2*travel.Len(), math.Inf(1)
	c.corners = c.corners[:0]
	for _, corner := range a.Data.Hull.Corners {
		c.corners = append(c.corners, a.Centre.Add(a.Axes.World(corner)))
	}
	lo, hi := vec.Bounds(c.corners)
	c.summits = field.AppendHeights(c.summits[:0], lo, hi)
	top := math.Inf(-1)
	for i := range c.summits {
		if y := c.summits[i].Y; y > top {
			top = y
		}
	}
	for _, corner := range c.corners {
		if corner.Y < top+most {
			height, normal := field.SlopeAt(corner.X, corner.Z)
			meet(corner, normal, (corner.Y-height)*normal.Y)
			lowest = min(lowest, height)
		}
	}
	floor := lo.Y - most
	if lowest <= top+slop { // on level ground the corners carry it
		floor = max(floor, lowest+slop)
	}
	for _, summit := range c.summits {
		if summit.Y < floor || summit.X < lo.X || summit.X > hi.X || summit.Z < lo.Z || summit.Z > hi.Z {
			continue
		}
		if face, gap := a.Data.Hull.Under(a.Axes.Local(summit.Sub(a.Centre))); gap < most {
			if normal := a.Axes.World(face.Normal).Neg(); normal.Y > steepest {
				meet(summit.AddScaled(normal, gap), normal, gap)
			}
		}
	}
	return c.deliver(p.B, into, slop)
}
