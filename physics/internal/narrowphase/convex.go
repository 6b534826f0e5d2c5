package narrowphase

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// separation is the direction in which two convex solids are farthest apart, or overlap least.
type separation struct {
	normal vec.V
	gap    float64
	onA    vec.V // A's nearest or deepest point, as an offset from its centre
}

// separate finds the separation with A's centre at an offset from B's. It
// stops at any normal along which the gap is out of reach of a travel and a margin.
func (p *Pair) separate(offset, travel vec.V, margin float64) separation {
	a, b, slop := p.A, p.B, p.slop()
	best := separation{gap: math.Inf(-1)}
	try := func(normal vec.V) bool {
		gap := offset.Dot(normal) - a.Reach(normal.Neg()) - b.Reach(normal)
		if gap <= best.gap {
			return false
		}
		best.normal, best.gap = normal, gap
		return true
	}
	_, toCentre := b.Nearest(offset.Add(inside(a)))
	if try(toCentre); best.gap > reach(margin, travel, best.normal) {
		return best
	}
	for _, s := range [...]*shape.Solid{b, a} {
		for _, axis := range &s.Axes {
			try(facing(axis, offset))
		}
	}
	if best.gap > reach(margin, travel, best.normal) {
		return best
	}

	normal, onA, apart := nearestPoints(a, b, offset, 1, best.normal)
	if apart {
		try(normal)
	} else {
		// Smaller solids give a first normal. Moving A out along a normal and searching again gives a better one.
		for _, scale := range [...]float64{0.95, 0.5} {
			if normal, _, apart = nearestPoints(a, b, offset, scale, best.normal); apart {
				try(normal)
				break
			}
		}
		const mostLifts = 6
		for range mostLifts {
			normal, onA, _ = nearestPoints(a, b, offset.AddScaled(best.normal, slop-best.gap), 1, best.normal)
			if before := best.gap; !try(normal) || best.gap-before < 1e-3*slop {
				break
			}
		}
	}
	best.onA = onA
	return best
}

// convex finds the manifold of any two convex solids, from their support points and faces.
func (p *Pair) convex(into *Manifolds) int {
	m, offset := &into.All[0], p.A.Centre.Sub(p.B.Centre)
	s := p.separate(offset, p.Travel, p.Margin)
	if s.gap > p.reach(s.normal) {
		p.Clearance = s.gap
		return 0
	}
	// As for a sphere, ask where A really arrives, by conservative advancement.
	const mostAdvances = 8
	depth, time := skim*min(p.A.Thickness, p.B.Thickness), 0.0
	for range mostAdvances {
		closes := -p.Travel.Dot(s.normal)
		if time == 1 || s.gap < -depth/2 || closes <= depth {
			break
		}
		time = min(time+(s.gap+depth)/closes, 1)
		rest := p.Travel.Scale(1 - time)
		if s = p.separate(offset.AddScaled(p.Travel, time), rest, p.Margin); s.gap > reach(p.Margin, rest, s.normal) {
			return 0
		}
	}
	m.Travel = p.Travel.Scale(time)
	if time > 0 && s.gap >= -depth/2 {
		if p.Travel.Dot(s.normal) > depth {
			return 0
		}
		s.gap = max(s.gap, 0) // it only skims
	}

	arrived := *p.A
	arrived.Centre = arrived.Centre.Add(m.Travel)
	var found candidates
	m.Normal = found.between(&arrived, p.B, &s, p.slop())
	for i := range found.count {
		point := &found.points[i]
		point.Position, point.Gap = point.Position.Sub(m.Travel), point.Gap-m.Travel.Dot(m.Normal)
	}
	m.keep(found.points[:found.count], p.swingReach(m.Normal)+depth)
	return m.found()
}
