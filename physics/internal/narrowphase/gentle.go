package narrowphase

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Most ground is gentle: the triangles under a body face nearly one way. There no edge needs a search. The body's
// lower face is laid over each triangle, and all the points make one manifold, with the mean normal of those that touch.

// mostBend, in radians, is how far the normals of gentle ground lie from their mean.
const mostBend = 0.2

// meetGentle reports whether the facets are gentle ground, and if so adds their manifold.
func (c *pieces) meetGentle(b *shape.Solid) bool {
	a, found := &c.a, &c.manifolds.clipper
	mean, bend, gentle := c.gentleNormal(b)
	if !gentle {
		return false
	}
	face, down := &found.faceA, mean.Neg()
	if face.Points[0], face.Count = a.Centre.AddScaled(down, a.Radius), 1; a.Kind != shape.Sphere {
		a.Face(down, face)
	}
	found.count = 0
	c.layOver(face.Points[:face.Count], mean)
	if face.Count > 2 && face.Radius == 0 && bend > 1e-6 {
		// A body on an edge may come down on the face beyond it, which bent ground can bring nearer.
		beyond, _ := down.Sub(face.Normal).Across(down).Direction()
		beyond, _ = down.AddScaled(beyond, 2*bend).Direction()
		if a.Face(beyond, &found.faceB); found.faceB.Normal != face.Normal {
			c.layOver(found.faceB.Points[:found.faceB.Count], mean)
		}
	}
	if found.count == 0 {
		return true
	}
	m := c.blend()
	if m.span(found.points[:found.count], c.pair.slop()); face.Count <= 2 {
		aside := mean.Sub(m.Normal).Scale(a.Radius)
		if a.Kind == shape.Cylinder || a.Kind == shape.Cone {
			aside = aside.Across(a.Axes[1])
		}
		for i := range m.Count {
			m.Points[i].Position = m.Points[i].Position.Add(aside)
		}
	}
	c.add(&m, 1, 0)
	return true
}

// layOver finds the points where an outline, a line or a point of A is over each facet, as seen along their mean normal.
func (c *pieces) layOver(face []vec.V, mean vec.V) {
	found, slop, reach := &c.manifolds.clipper, c.pair.slop(), c.pair.swingReach(mean)
	for i := range c.facets {
		f := &c.facets[i]
		if found.count > len(found.points)-len(face)-4 {
			m := Manifold{Normal: mean}
			m.span(found.points[:found.count], slop)
			found.count = copy(found.points[:], m.Points[:m.Count])
		}
		note := func(p vec.V, gap float64) {
			if gap <= reach {
				found.add(p, gap)
				f.touch = min(f.touch, gap)
			}
		}
		level := f.A.Dot(f.normal)
		if len(face) <= 2 {
			// A round side's lowest points are elsewhere for each normal, and so much lower.
			level += min(face[0].Sub(f.lowest).Dot(f.normal), face[len(face)-1].Sub(f.lowest).Dot(f.normal))
		}
		// The triangle goes back by A's travel, which leaves the points where A now is.
		triangle := [...]vec.V{f.A.Sub(f.arrival), f.B.Sub(f.arrival), f.C.Sub(f.arrival)}
		for _, p := range found.cut(face, triangle[:], mean, slop/64) {
			note(p, max(p.Dot(f.normal)-level, f.gap))
		}
		switch {
		case !f.under() || f.touch <= f.gap+slop/4:
		case len(face) == 1:
			note(face[0], f.gap)
		case len(face) > 2:
			note(f.lowest, f.gap)
		}
	}
}

// blend returns a manifold with no points yet, whose normal is the mean of the facets that are nearest to A.
func (c *pieces) blend() (m Manifold) {
	nearest := &c.facets[0]
	for i := range c.facets {
		if c.facets[i].touch < nearest.touch {
			nearest = &c.facets[i]
		}
	}
	for i := range c.facets {
		lag := (c.facets[i].touch - nearest.touch) / (0.01 * c.a.Thickness)
		m.Normal = m.Normal.AddScaled(c.facets[i].normal, 1/(1+lag*lag))
	}
	m.Normal, _ = m.Normal.Direction()
	m.Travel = nearest.arrival
	return m
}

// gentleNormal returns the mean normal of the facets, how far they bend from it, and whether one normal can stand for them all.
func (c *pieces) gentleNormal(b *shape.Solid) (mean vec.V, bend float64, gentle bool) {
	a, slop, deepest, under := &c.a, c.pair.slop(), 0.0, false
	for i := range c.facets {
		f := &c.facets[i]
		if mean, under = mean.Add(f.normal), under || f.under(); f.gap < deepest {
			deepest = f.gap
		}
	}
	mean, _ = mean.Direction()
	for i := range c.facets {
		if sq := c.facets[i].normal.Sub(mean).LenSq(); sq > bend {
			bend = sq
		}
	}
	// A fast body would go too far into a triangle whose normal it does not get.
	if bend = math.Sqrt(bend); bend > mostBend || bend*c.pair.Travel.Len() > slop+0.1*a.Thickness {
		return mean, bend, false
	}
	return mean, bend, c.inland(b) || under && deepest > -2*(slop+2*bend*a.Bound)
}
