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
	a, found, slop := &c.a, &c.manifolds.clipper, c.pair.slop()
	mean, gentle := c.gentleNormal(b)
	if !gentle {
		return false
	}
	face := found.faceA.Points[:1]
	if face[0] = a.Centre.AddScaled(mean, -a.Radius); a.Kind != shape.Sphere {
		a.Face(mean.Neg(), &found.faceA)
		face = found.faceA.Points[:found.faceA.Count]
	}
	// A round side's lowest points are elsewhere for each normal, but as much lower as its lowest one.
	round, reach := len(face) <= 2, c.pair.swingReach(mean)
	m, least := Manifold{}, math.Inf(1)
	found.count = 0
	for i := range c.facets {
		f := &c.facets[i]
		if found.count > len(found.points)-len(face)-4 {
			m.span(found.points[:found.count], slop)
			found.count = copy(found.points[:], m.Points[:m.Count])
		}
		f.touch = math.Inf(1)
		short := math.Inf(1) // m by which the face misses the lowest point
		for _, p := range face {
			if gap := p.Sub(f.lowest).Dot(f.normal); gap < short {
				short = gap
			}
		}
		note := func(p vec.V, gap float64) {
			if gap <= reach {
				found.add(p, gap)
				f.touch = min(f.touch, gap)
			}
		}
		level := f.A.Dot(f.normal)
		if round {
			level += short
		} else if f.under() && short > slop/4 {
			note(f.lowest, f.gap)
		}
		// The triangle goes back by A's travel, which leaves the points where A now is.
		triangle := [...]vec.V{f.A.Sub(f.arrival), f.B.Sub(f.arrival), f.C.Sub(f.arrival)}
		for _, p := range found.cut(face, triangle[:], mean, slop/64) {
			note(p, max(p.Dot(f.normal)-level, f.gap))
		}
		if f.under() && f.touch > f.gap+slop/4 && len(face) == 1 {
			note(face[0], f.gap)
		}
		if m.Normal = mean; f.touch < least {
			least, m.Travel = f.touch, f.arrival
		}
	}
	if found.count == 0 {
		return true
	}
	var sum vec.V
	for i := range c.facets {
		lag := (c.facets[i].touch - least) / (0.01 * a.Thickness)
		sum = sum.AddScaled(c.facets[i].normal, 1/(1+lag*lag))
	}
	m.Normal, _ = sum.Direction()
	if m.span(found.points[:found.count], slop); round {
		aside := mean.Sub(m.Normal).Scale(a.Radius)
		if a.Kind == shape.Cylinder || a.Kind == shape.Cone {
			aside = aside.Across(a.Axes[1])
		}
		for i := range m.Count {
			m.Points[i].Position = m.Points[i].Position.Add(aside)
		}
	}
	c.add(&m, 1, slop)
	return true
}

// gentleNormal returns the mean normal of the facets, and whether one normal can stand for them all.
func (c *pieces) gentleNormal(b *shape.Solid) (mean vec.V, gentle bool) {
	a, slop, deepest, under := &c.a, c.pair.slop(), 0.0, false
	for i := range c.facets {
		f := &c.facets[i]
		if mean, under = mean.Add(f.normal), under || f.under(); f.gap < deepest {
			deepest = f.gap
		}
	}
	mean, _ = mean.Direction()
	bend := 0.0
	for i := range c.facets {
		if sq := c.facets[i].normal.Sub(mean).LenSq(); sq > bend {
			bend = sq
		}
	}
	// A fast body would go too far into a triangle whose normal it does not get.
	if bend = math.Sqrt(bend); bend > mostBend || bend*c.pair.Travel.Len() > slop+0.1*a.Thickness {
		return mean, false
	}
	return mean, c.inland(b) || under && deepest > -2*(slop+2*bend*a.Bound)
}
