package narrowphase

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Nearest is the corners of two solids that were nearest to each other. A search that starts
// from them mostly ends at once. Any corners will do, so an index past 255 wraps around.
type Nearest struct {
	corners [3][2]uint8
	count   uint8
}

// core is a convex solid without its rounding.
type core struct {
	*shape.Solid
	corners  []vec.V // nil if it has a curved edge
	rounding float64
	room     [8]vec.V
}

func (c *core) set(s *shape.Solid) {
	c.Solid = s
	c.corners, c.rounding = s.Corners(&c.room)
}

// support returns the farthest point along a unit vector, as an offset from the centre, and which corner that is.
func (c *core) support(direction vec.V) (vec.V, uint8) {
	if c.corners == nil {
		return c.Support(direction), 0
	}
	i := vec.Farthest(c.corners, c.Axes.Local(direction))
	return c.Axes.World(c.corners[i]), uint8(i)
}

// search is that of Gilbert, Johnson and Keerthi for the nearest points of two convex solids.
type search struct {
	a, b core
	simplex
	slop float64
}

// start takes up a pair, with the simplex that it remembers.
func (g *search) start(p *Pair) {
	g.a.set(p.A)
	g.b.set(p.B)
	g.slop, g.count = p.slop(), 0
	for _, c := range p.Nearest.corners[:p.Nearest.count] {
		if int(c[0]) < len(g.a.corners) && int(c[1]) < len(g.b.corners) {
			g.vertices[g.count].corners = c
			g.count++
		}
	}
}

func (g *search) remember() (n Nearest) {
	for n.count = 0; int(n.count) < min(g.count, len(n.corners)); n.count++ {
		n.corners[n.count] = g.vertices[n.count].corners
	}
	return n
}

// horizon is how far a pair need look.
type horizon struct {
	travel vec.V
	margin float64
	lift   vec.V // by which A is moved for the search alone
}

var noHorizon = horizon{margin: math.Inf(1)}

// nearest returns the separation with A's centre at an offset from B's, and both scaled about their origins, unless
// their cores overlap. It may stop at any normal along which they are beyond the horizon. With no simplex it starts along guess.
func (g *search) nearest(offset vec.V, scale float64, guess vec.V, h horizon) (best separation, apart bool) {
	const mostRounds = 48
	a, b, tolerance := &g.a, &g.b, 1e-9*g.slop
	if a.corners == nil || b.corners == nil {
		g.count, tolerance = 0, 2e-4*g.slop
	}
	for i := range g.count {
		v := &g.vertices[i]
		v.onA = a.Axes.World(a.corners[v.corners[0]])
		v.point = offset.AddScaled(v.onA.Sub(b.Axes.World(b.corners[v.corners[1]])), scale)
	}
	touching, rounding, distance := 1e-5*min(a.Thickness, b.Thickness), scale*(a.rounding+b.rounding), math.Inf(1)
	best.normal = guess
	for range mostRounds {
		if g.count > 0 {
			direction, length := g.reduce().Direction()
			if length < touching {
				g.count = 0
				return best, false
			}
			if length >= distance {
				break // rounding has ended the progress
			}
			best.normal, distance = direction, length
		}
		v := &g.vertices[g.count]
		v.onA, v.corners[0] = a.support(best.normal.Neg())
		onB, corner := b.support(best.normal)
		v.point, v.corners[1] = offset.AddScaled(v.onA.Sub(onB), scale), corner
		least := v.point.Dot(best.normal)
		if best.gap = least - rounding - h.lift.Dot(best.normal); g.count == 0 {
			v.weight, g.count = 1, 1
		} else if distance-least > tolerance+1e-12*distance {
			v.weight = 0
			g.count++
		} else {
			break
		}
		if best.gap > reach(h.margin, h.travel, best.normal) && (g.count == 1 || least > 0.8*distance) {
			g.count = max(1, g.count-1)
			break
		}
	}
	best.onA = best.normal.Scale(-a.rounding)
	for i := range g.count {
		best.onA = best.onA.AddScaled(g.vertices[i].onA, g.vertices[i].weight)
	}
	return best, true
}

// separation is the direction in which two convex solids are farthest apart, or overlap least.
type separation struct {
	normal vec.V
	gap    float64
	onA    vec.V // A's nearest or deepest point, as an offset from its centre
}

// separate finds the separation with A's centre at an offset from B's. What is expected may be the zero value.
func (g *search) separate(offset vec.V, expected Estimate, h horizon) separation {
	if expected.Normal == (vec.V{}) {
		if expected.Gap = math.Inf(1); g.count == 0 {
			_, expected.Normal = g.b.Nearest(offset.Add(inside(g.a.Solid)))
		}
	}
	if s, apart := g.lifted(offset, expected, h); apart {
		return s
	}
	return g.overlap(offset)
}

// lifted is nearest for solids that touch. It moves A out along the normal, searches, and moves it back.
func (g *search) lifted(offset vec.V, expected Estimate, h horizon) (separation, bool) {
	if height := g.slop - expected.Gap - g.a.rounding - g.b.rounding; height > 0 {
		h.lift = expected.Normal.Scale(height)
	}
	return g.nearest(offset.Add(h.lift), 1, expected.Normal, h)
}

// overlap finds the separation of solids that are unexpectedly far into each other.
func (g *search) overlap(offset vec.V) separation {
	a, b := g.a.Solid, g.b.Solid
	best := separation{gap: math.Inf(-1)}
	try := func(normal vec.V) {
		if gap := offset.Dot(normal) - a.Reach(normal.Neg()) - b.Reach(normal); gap > best.gap {
			best.normal, best.gap = normal, gap
		}
	}
	_, toCentre := b.Nearest(offset.Add(inside(a)))
	try(toCentre)
	for _, s := range [...]*shape.Solid{b, a} {
		for _, axis := range &s.Axes {
			try(facing(axis, offset))
		}
	}
	// Smaller solids give a first normal, and each lift a better one.
	for _, scale := range [...]float64{0.95, 0.5} {
		if s, apart := g.nearest(offset.AddScaled(inside(a).Sub(inside(b)), 1-scale), scale, best.normal, noHorizon); apart {
			try(s.normal)
			break
		}
	}
	const mostLifts = 6
	for range mostLifts {
		s, apart := g.lifted(offset, Estimate{best.normal, best.gap}, noHorizon)
		gain := s.gap - best.gap
		if best.onA = s.onA; apart && gain > 0 {
			best = s
		}
		if !apart || gain < 1e-3*g.slop {
			break
		}
	}
	return best
}

// inside returns the offset of a point well inside a convex solid.
func inside(s *shape.Solid) vec.V { return s.Axes.World(s.Heart()) }
