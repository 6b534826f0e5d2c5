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
	under   bool    // A's lowest point arrives on it
	met     bool
	touch   float64 // m: the least gap over it, on gentle ground
}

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
	c.a = *p.A
	c.a.Centre, c.a.Axes = axes.Local(p.A.Centre.Sub(p.B.Centre)), vec.Basis{axes.Local(p.A.Axes[0]), axes.Local(p.A.Axes[1]), axes.Local(p.A.Axes[2])}
	c.pair = Pair{A: &c.a, B: &c.b, Travel: axes.Local(p.Travel), Margin: p.Margin}
	c.b.Thickness = c.a.Thickness
	if heart := c.a.Centre.Add(inside(&c.a)); p.B.Holds(heart) {
		c.unearth(p.B, heart)
	} else if c.gather(p.B.Data, heart); len(c.facets) > 0 && !c.meetGentle(p.B) {
		c.meetFaces(p.B.Kind == shape.Terrain)
		c.meetEdges()
	}
	count := c.finish(into, c.pair.slop())
	for i := range count {
		m := &into.All[i]
		m.Normal, m.Travel = axes.World(m.Normal), axes.World(m.Travel)
		for j := range m.Count {
			m.Points[j].Position = p.B.Centre.Add(axes.World(m.Points[j].Position))
		}
	}
	return count
}

// unearth pushes a body whose middle is within B toward the nearest way out.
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
	surface.Search(&probe, func(t mesh.Triangle) float64 {
		if seen++; seen&(stride-1) != 0 {
			return 1
		}
		normal, _ := t.Area().Direction()
		if heart.Sub(t.A).Dot(normal) < 0 {
			t.B, t.C, normal = t.C, t.B, normal.Neg()
		}
		lowest := a.Centre.AddScaled(normal, -a.Radius)
		if a.Kind != shape.Sphere {
			lowest = a.Centre.Add(a.Support(normal.Neg()))
		}
		f := facet{Triangle: t, normal: normal, lowest: lowest, gap: lowest.Sub(t.A).Dot(normal)}
		if f.gap > p.reach(normal) {
			return 1
		}
		if closes := -p.Travel.Dot(normal); f.gap > 0 && closes > skim*a.Thickness {
			f.arrival = p.Travel.Scale(min(f.gap/closes, 1))
		}
		f.under = t.Under(lowest.Add(f.arrival), normal)
		if c.facets = append(c.facets, f); len(c.facets) == mostFacets {
			for i := range mostFacets / 2 {
				c.facets[i] = c.facets[2*i+i&1]
			}
			c.facets, stride = c.facets[:mostFacets/2], 2*stride
		}
		return 1
	})
}

// meetFaces takes the triangles that A's lowest point comes down on. A plane that A is far through may
// belong to a wall that it only overhangs; but ground is solid, and what is in it must come up.
func (c *pieces) meetFaces(ground bool) {
	c.planes = c.planes[:0]
	slop := c.pair.slop()
	for i := range c.facets {
		f := &c.facets[i]
		deep := f.gap < -2*slop
		if !f.under || deep && !(ground && f.normal.Y > steepest) {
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
func (c *pieces) meetEdges() {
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
		if hider >= 0 {
			if c.a.Kind != shape.Sphere && c.planes[hider].normal.Dot(f.normal) > gentle {
				c.clip(f, false)
			}
			continue
		}
		c.b.SetTriangle(&f.Triangle, f.normal, c.a.Thickness)
		if p.Nearest, p.Expected = (Nearest{}), (Touch{Normal: f.normal}); p.Collide(&c.manifolds) > 0 {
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
