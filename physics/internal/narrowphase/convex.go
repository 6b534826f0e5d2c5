package narrowphase

// convex finds the manifold of any two convex solids, from their support points and faces.
func (p *Pair) convex(into *Manifolds) int {
	m, g, offset := &into.All[0], &into.search, p.A.Centre.Sub(p.B.Centre)
	g.start(p)
	s := g.separate(offset, p.Expected, horizon{travel: p.Travel, margin: p.Margin})
	if p.Nearest = g.remember(); s.gap > p.reach(s.normal) {
		p.Clearance = Estimate{s.normal, s.gap}
		return 0
	} else if p.swingsClear(s.normal, s.gap) {
		return 0
	}
	// As for a sphere, ask where A really arrives, by conservative advancement.
	const mostAdvances = 8
	depth, time := skim*min(p.A.Thickness, p.B.Thickness), 0.0
	for range mostAdvances {
		closes := -p.Travel.Dot(s.normal)
		if time > 1-1e-12 || s.gap < -depth/2 || closes <= depth {
			break
		}
		further := min((s.gap+depth)/closes, 1-time)
		time = min(time+further, 1)
		rest := p.Travel.Scale(1 - time)
		if s = g.separate(offset.AddScaled(p.Travel, time), Estimate{s.normal, s.gap - further*closes}, horizon{travel: rest, margin: p.Margin}); s.gap > reach(p.Margin, rest, s.normal) {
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

	a, found := p.A, &into.clipper
	if time > 0 {
		into.arrived, a = *p.A, &into.arrived
		a.Centre = a.Centre.Add(m.Travel)
	}
	m.Normal = found.between(a, p.B, &s, g.slop)
	for i := range found.count {
		point := &found.points[i]
		point.Position, point.Gap = point.Position.Sub(m.Travel), point.Gap-m.Travel.Dot(m.Normal)
	}
	m.keep(found.points[:found.count], p.swingReach(m.Normal)+depth)
	return m.found()
}
