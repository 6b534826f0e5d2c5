package narrowphase

import (
	"cmp"
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/mesh"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// A triangle by itself has edges that a body would trip on, though its neighbours hide them. But a body that
// meets one face lies wholly before that face's plane, and cannot reach what is in it or behind it. So faces
// come first, and an edge counts only if it stands out from every plane so far. That needs no list of neighbours.

// mostFacets bounds the work for a body far larger than the triangles. An even sample of them then carries it.
const mostFacets = 1024

// steepest is the cosine of a slope that counts as ground.
const steepest = 0.3

// facet is a triangle near solid A, turned to face it.
type facet struct {
	mesh.Triangle
	normal  vec.V
	lowest  vec.V   // A's nearest point to its plane
	gap     float64 // m from the plane to that
	arrival vec.V   // m that A travels to the plane
	beyond  uint8   // a bit for each edge beyond which A's lowest point arrives
	met     bool
	touch   float64 // m: the least gap over it, on gentle ground
}

func (f *facet) under() bool { return f.beyond == 0 }

func (f *facet) corners() [4]vec.V { return [4]vec.V{f.A, f.B, f.C, f.A} }

// plane is one that solid A lies before.
type plane struct {
	point, normal vec.V
	deep          bool // but for a part that is well into the ground
}

func (p *plane) hides(point vec.V, tolerance float64) bool {
	return point.Sub(p.point).Dot(p.normal) <= tolerance
}

// triangles finds the manifolds of the convex solid A with a model or a terrain. It works along B's axes.
func (p *Pair) triangles(into *Manifolds) int {
	c, axes := into.pieces(), &p.B.Axes
	c.pair = Pair{A: c.bring(p), B: &c.b, Travel: axes.Local(p.Travel), Margin: p.Margin}
	if p.TurnA != (vec.V{}) {
		c.pair.Swing, c.pair.TurnA = p.Swing, axes.Local(p.TurnA)
	}
	c.b.Thickness = c.a.Thickness
	if heart := c.a.Centre.Add(inside(&c.a)); p.B.Holds(heart) {
		c.unearth(p.B, heart)
	} else if c.gather(p.B.Data, heart); len(c.facets) > 0 && !c.meetGentle(p.B) {
		if c.meetFaces(p.B.Kind == shape.Terrain, heart); len(c.planes) == 0 && c.planted(p.B, heart) {
			c.unearth(p.B, heart)
		} else {
			c.meetEdges(c.inland(p.B))
		}
	}
	return c.deliver(p.B, into, c.pair.slop())
}

// bring returns solid A as B sees it.
func (c *pieces) bring(p *Pair) *shape.Solid {
	axes := &p.B.Axes
	c.a = *p.A
	c.a.Centre, c.a.Axes = axes.Local(p.A.Centre.Sub(p.B.Centre)), vec.Basis{axes.Local(p.A.Axes[0]), axes.Local(p.A.Axes[1]), axes.Local(p.A.Axes[2])}
	return &c.a
}

// deliver is finish for what was found as solid b sees it.
func (c *pieces) deliver(b *shape.Solid, into *Manifolds, slop float64) int {
	count := c.finish(into, slop)
	for i := range count {
		m := &into.All[i]
		m.Normal, m.Travel = b.Axes.World(m.Normal), b.Axes.World(m.Travel)
		for j := range m.Count {
			m.Points[j].Position = b.Centre.Add(b.Axes.World(m.Points[j].Position))
		}
	}
	return count
}

// planted reports whether A stands deep in a terrain, as a thin plate can that no triangle is under.
func (c *pieces) planted(b *shape.Solid, heart vec.V) bool {
	field := b.Data.Field
	if field == nil || !field.Holds(heart.Sub(vec.V{Y: c.a.Bound / 2})) {
		return false
	}
	_, up := field.SlopeAt(heart.X, heart.Z)
	return field.Holds(c.a.Centre.Add(c.a.Support(up.Neg())).AddScaled(up, c.a.Thickness))
}

// unearth pushes a body that is far into B toward the nearest way out.
func (c *pieces) unearth(b *shape.Solid, heart vec.V) {
	distance, normal := b.Nearest(b.Axes.World(heart))
	m := Manifold{Normal: b.Axes.Local(normal), Count: 1}
	depth := heart.Sub(c.a.Centre).Dot(m.Normal) + c.a.Reach(m.Normal.Neg())
	m.Points[0] = Point{heart.AddScaled(m.Normal, -depth), distance - depth}
	c.add(&m, 1, 0)
}

// gather lists the triangles whose planes A may reach.
func (c *pieces) gather(surface *shape.Data, heart vec.V) {
	a, p := &c.a, &c.pair
	lo, hi := a.Extent()
	half := hi.Sub(lo).Scale(0.5).Add(vec.V{X: p.Margin, Y: p.Margin, Z: p.Margin})
	probe := mesh.Probe{Origin: a.Centre.Add(lo.Lerp(hi, 0.5)), Travel: p.Travel, Half: half, Reach: 1}
	c.facets = c.facets[:0]
	seen, stride := 0, 1
	var last facet // since neighbours often have one plane
	var lastClears bool
	visit := func(t mesh.Triangle) float64 {
		if seen++; seen&(stride-1) != 0 {
			return 1
		}
		normal, _ := t.Area().Direction()
		if heart.Sub(t.A).Dot(normal) < 0 {
			t.B, t.C, normal = t.C, t.B, normal.Neg()
		}
		f := facet{Triangle: t, normal: normal, lowest: last.lowest, touch: math.Inf(1)}
		if a.Kind == shape.Sphere {
			f.lowest = a.Centre.AddScaled(normal, -a.Radius)
		} else if normal != last.normal {
			f.lowest = a.Centre.Add(a.Support(normal.Neg()))
		}
		if f.gap = f.lowest.Sub(t.A).Dot(normal); normal != last.normal || f.gap != last.gap {
			last.normal, last.lowest, last.gap, lastClears = normal, f.lowest, f.gap, f.gap > p.reach(normal) || p.swingsClear(normal, f.gap)
		}
		if lastClears {
			return 1
		}
		if closes := -p.Travel.Dot(normal); f.gap > 0 && closes > skim*a.Thickness {
			f.arrival = p.Travel.Scale(min(f.gap/closes, 1))
		}
		f.beyond = t.Beyond(f.lowest.Add(f.arrival), normal)
		if c.facets = append(c.facets, f); len(c.facets) == mostFacets {
			for i := range mostFacets / 2 {
				c.facets[i] = c.facets[2*i+i&1]
			}
			c.facets, stride = c.facets[:mostFacets/2], 2*stride
		}
		return 1
	}
	if surface.Field != nil {
		if flat, ok := surface.Field.Plane(&probe, p.slop()/16); ok {
			visit(flat)
			return
		}
	}
	surface.Search(&probe, visit)
}

// meetFaces takes the triangles that A's lowest point comes down on. A plane that A is far through may
// belong to a wall that it only overhangs; but what is in the ground, or sticks through a triangle, must come out.
func (c *pieces) meetFaces(ground bool, heart vec.V) {
	c.planes = c.planes[:0]
	slop := c.pair.slop()
	for i := range c.facets {
		f := &c.facets[i]
		deep := f.gap < -2*slop
		if deep && !(ground && f.normal.Y > steepest) {
			if ground || f.Ray(heart, f.lowest.Sub(heart)) > 1 {
				continue
			}
		} else if !f.under() {
			continue
		}
		if f.met = true; !slices.ContainsFunc(c.planes, func(p plane) bool { return p.normal == f.normal }) && len(c.planes) < MaxManifolds {
			c.planes = append(c.planes, plane{f.A, f.normal, deep})
		}
		c.clip(f, true)
	}
}

// clip adds the part of A's face that lies over a triangle, with the triangle's normal.
func (c *pieces) clip(f *facet, lowestIsOver bool) {
	p, slop := &c.pair, c.pair.slop()
	m, found := &c.manifolds.All[0], &c.manifolds.clipper
	m.Normal, m.Travel, found.count = f.normal, f.arrival, 0
	if c.a.Kind != shape.Sphere {
		// The triangle goes back by A's travel, which leaves the points where A now is.
		c.a.Face(f.normal.Neg(), &found.faceA)
		found.faceB.Triangle(f.A.Sub(f.arrival), f.B.Sub(f.arrival), f.C.Sub(f.arrival), f.normal)
		found.faceB.Radius = 0
		found.overlap(&found.faceA, &found.faceB, f.normal, true, 0)
	}
	deepest := math.Inf(1)
	for i := range found.count {
		point := &found.points[i]
		point.Gap = max(point.Gap-f.arrival.Dot(f.normal), f.gap)
		deepest = min(deepest, point.Gap)
	}
	if lowestIsOver && deepest > f.gap+slop/4 {
		found.count = min(found.count, len(found.points)-1)
		found.add(f.lowest, f.gap)
	}
	if m.keep(found.points[:found.count], p.swingReach(f.normal)); m.Count > 0 {
		c.add(m, sameWay(&c.a), slop)
	}
}

// meetEdges takes the other triangles as convex solids, and drops the edges that are hidden.
func (c *pieces) meetEdges(inland bool) {
	const gentle = 0.9 // the cosine between two faces that can carry a body together
	p, slop, cos := &c.pair, c.pair.slop(), sameWay(&c.a)
	tolerance := slop / 16
	c.oblique = c.oblique[:0]
	for i := range c.facets {
		f := &c.facets[i]
		if f.met {
			continue
		}
		hider := slices.IndexFunc(c.planes, func(p plane) bool {
			return p.hides(f.A, tolerance) && p.hides(f.B, tolerance) && p.hides(f.C, tolerance) || p.deep && p.normal.Dot(f.normal) > gentle
		})
		if hider >= 0 || !c.standsOut(i, inland) {
			// A may yet lie flat on it.
			if c.a.Kind != shape.Sphere && (f.gap > -2*slop || hider >= 0 && c.planes[hider].deep && c.planes[hider].normal.Dot(f.normal) > gentle) {
				c.clip(f, false)
			}
			continue
		}
		c.b.SetTriangle(&f.Triangle, f.normal, c.a.Thickness)
		if p.Nearest, p.Expected = (Nearest{}), (Estimate{Normal: f.normal}); p.Collide(&c.manifolds) > 0 {
			c.oblique = append(c.oblique, c.manifolds.All[0])
		}
	}
	slices.SortStableFunc(c.oblique, func(m, n Manifold) int { return cmp.Compare(m.Deepest().Gap, n.Deepest().Gap) })
	for i := range c.oblique {
		m := &c.oblique[i]
		deepest := m.Deepest()
		onB := deepest.Position.Add(m.Travel).AddScaled(m.Normal, -deepest.Gap-m.Travel.Dot(m.Normal))
		if c.like(m.Normal, cos) == nil && slices.ContainsFunc(c.planes, func(p plane) bool { return p.hides(onB, tolerance) }) {
			continue
		}
		if c.add(m, cos, slop); len(c.planes) < MaxManifolds {
			c.planes = append(c.planes, plane{point: onB, normal: m.Normal})
		}
	}
}

// standsOut reports whether A may be nearer to a facet than to all its neighbours. Its nearest place is on an edge beyond which
// the lowest point lies. A neighbour has that edge too, and a nearer place besides unless its own lowest point is also beyond it.
func (c *pieces) standsOut(index int, inland bool) bool {
	const mostFacets = 64 // since the search for neighbours is quadratic
	f := &c.facets[index]
	if f.under() || len(c.facets) > mostFacets {
		return true
	}
	for edge, corners := 0, f.corners(); edge < 3; edge++ {
		if f.beyond>>edge&1 == 0 {
			continue
		}
		// Inland, a neighbour that was not gathered is out of reach. Of two that agree, the first is searched.
		switch other, itsEdge := c.neighbour(corners[edge], corners[edge+1]); {
		case other < 0 && !inland, other > index && c.facets[other].beyond>>itsEdge&1 != 0:
			return true
		}
	}
	return false
}

// neighbour returns the facet that goes on beyond an edge, and which of its edges that is, or -1.
func (c *pieces) neighbour(from, to vec.V) (index, edge int) {
	for i := range c.facets {
		switch f := &c.facets[i]; {
		case f.A == to && f.B == from:
			return i, 0
		case f.B == to && f.C == from:
			return i, 1
		case f.C == to && f.A == from:
			return i, 2
		}
	}
	return -1, 0
}

// inland reports whether B is a terrain that all the facets face up from, and A is away from its rim. There is then ground under every point.
func (c *pieces) inland(b *shape.Solid) bool {
	room := b.Data.Hi.Sub(vec.V{X: math.Abs(c.a.Centre.X), Z: math.Abs(c.a.Centre.Z)})
	if b.Kind != shape.Terrain || min(room.X, room.Z) < c.a.Bound+c.pair.Travel.RoughLen() {
		return false
	}
	for i := range c.facets {
		if c.facets[i].normal.Y < steepest {
			return false
		}
	}
	return true
}
