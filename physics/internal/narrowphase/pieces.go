package narrowphase

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// pieces is the scratch memory for a solid that is met piece by piece. It joins the pieces' manifolds by their normals.
type pieces struct {
	pair      Pair
	a, b      shape.Solid
	manifolds Manifolds // of one piece
	groups    [MaxManifolds]group
	count     int

	facets  []facet
	planes  []plane
	oblique []Manifold

	corners, summits []vec.V // of a hull, and of the terrain under it
}

// group is the points of manifolds with about the same normal.
type group struct {
	candidates
	first, sum vec.V // the normal of the first, and the sum of all
	travel     vec.V // of the deepest
	gap        float64
	joined     bool
}

func (into *Manifolds) pieces() *pieces {
	if into.inner == nil {
		into.inner = new(pieces)
	}
	into.inner.count = 0
	return into.inner
}

// sameWay returns the cosine above which two normals of a solid count as one.
func sameWay(a *shape.Solid) float64 {
	if a.Kind == shape.Sphere {
		return 1 - 1e-8 // each has its own point
	}
	return 0.9994 // 2°
}

// like returns the group with a normal, or nil.
func (c *pieces) like(normal vec.V, cos float64) *group {
	for i := range c.count {
		if c.groups[i].first.Dot(normal) > cos {
			return &c.groups[i]
		}
	}
	return nil
}

// add takes in a manifold. When there are too many normals, the widest gap gives way.
func (c *pieces) add(m *Manifold, cos, slop float64) {
	gap, g := m.Deepest().Gap, c.like(m.Normal, cos)
	switch {
	case g != nil:
		g.joined = true
	case c.count < MaxManifolds:
		g = &c.groups[c.count]
		g.start(m.Normal)
		c.count++
	default:
		g = &c.groups[0]
		for i := range c.groups {
			if c.groups[i].gap > g.gap {
				g = &c.groups[i]
			}
		}
		if g.gap <= gap {
			return
		}
		g.start(m.Normal)
	}
	if g.sum = g.sum.Add(m.Normal); gap < g.gap {
		g.gap, g.travel = gap, m.Travel
	}
	if g.count+m.Count > len(g.points) {
		best := Manifold{Normal: g.first}
		best.span(g.points[:g.count], slop)
		g.count = copy(g.points[:], best.Points[:best.Count])
	}
	g.count += copy(g.points[g.count:], m.Points[:m.Count])
}

func (g *group) start(normal vec.V) {
	g.count, g.first, g.sum, g.gap, g.joined = 0, normal, vec.V{}, math.Inf(1), false
}

// finish makes a manifold of each group.
func (c *pieces) finish(into *Manifolds, slop float64) int {
	for i := range c.count {
		g, m := &c.groups[i], &into.All[i]
		if m.Normal, m.Travel = g.first, g.travel; g.joined {
			m.Normal, _ = g.sum.Direction()
			m.span(g.points[:g.count], slop)
		} else {
			m.Count = copy(m.Points[:], g.points[:g.count])
		}
	}
	return c.count
}

// span is keep for points from several pieces. Those in one place count once, and those along a line by its ends, so that round bodies still roll.
func (m *Manifold) span(points []Point, slop float64) {
	farthest := func(from *Point) (best *Point) {
		most := -1.0
		for i := range points {
			if d := points[i].Position.Sub(from.Position).LenSq(); d > most {
				best, most = &points[i], d
			}
		}
		return best
	}
	deepest := &points[0]
	for i := range points {
		if points[i].Gap < deepest.Gap {
			deepest = &points[i]
		}
	}
	start := farthest(deepest)
	end := farthest(start)
	along, length := end.Position.Sub(start.Position).Direction()
	if m.Points[0], m.Count = *deepest, 1; length < slop {
		return
	}
	side := along.Cross(m.Normal)
	for i := range points {
		if math.Abs(points[i].Position.Sub(start.Position).Dot(side)) > slop {
			m.keep(points, math.Inf(1))
			return
		}
	}
	m.Points[0], m.Points[1], m.Count = *start, *end, 2
	// What stands out from the line between them carries it first.
	sagging := func(from, to *Point) (best *Point, sag float64) {
		run := to.Position.Sub(from.Position).Dot(along)
		for i := range points {
			p := &points[i]
			if share := p.Position.Sub(from.Position).Dot(along) / run; share > 0 && share < 1 && from.Gap+(to.Gap-from.Gap)*share-p.Gap > sag {
				best, sag = p, from.Gap+(to.Gap-from.Gap)*share-p.Gap
			}
		}
		return best, sag
	}
	third, sag := sagging(start, end)
	if sag < slop/8 {
		return
	}
	m.Points[2], m.Count = *third, 3
	fourth, sag := sagging(start, third)
	if other, more := sagging(third, end); more > sag {
		fourth, sag = other, more
	}
	if sag > slop/8 {
		m.Points[3], m.Count = *fourth, 4
	}
}

// parts finds the manifolds of any solid A with the convex parts of the filled model B.
func (p *Pair) parts(into *Manifolds) int {
	c, parts := into.pieces(), p.B.Data.Parts()
	for i := range parts {
		c.b = parts[i]
		c.b.Centre, c.b.Axes = p.B.Centre, p.B.Axes
		if mass := &c.b.Data.Hull.Mass; p.A.Kind.Convex() {
			gap, _ := p.A.Nearest(c.b.Centre.Add(c.b.Axes.World(mass.Centre)).Sub(p.A.Centre))
			if gap > mass.Radius+p.Margin+p.Travel.Len() {
				continue
			}
		}
		c.pair = Pair{A: p.A, B: &c.b, Travel: p.Travel, Margin: p.Margin}
		for j := range c.pair.Collide(&c.manifolds) {
			c.add(&c.manifolds.All[j], sameWay(p.A), p.slop())
		}
	}
	return c.finish(into, p.slop())
}
