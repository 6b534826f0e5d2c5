package dynamics

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/narrowphase"
	"github.com/cannonade3d/cannonade/physics/internal/rigid"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/solver"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

const (
	// bounceSpeed, in m/s, is the closing speed below which the solver's contacts do not bounce, but for lively spheres.
	bounceSpeed = 1
	// lively is the restitution above which touching spheres pass impacts on one by one.
	lively = 0.6
)

// contactPool holds the contacts of all pairs. No result depends on where in it they are.
type contactPool struct {
	all    []solver.Contact
	notes  []contactNote // beside all
	vacant []int32
}

// contactNote is what the solver need not know about a contact.
type contactNote struct {
	next    int32 // of the same pair, or None
	load    float32
	kind    solver.Kind
	scouted bool // its drift was measured at the end of the last step
	deep    bool // the bodies are far into each other
	buried  bool // the first is far into a terrain
}

func (c *contactPool) clone() contactPool {
	return contactPool{slices.Clone(c.all), slices.Clone(c.notes), slices.Clone(c.vacant)}
}

func (c *contactPool) count(first int32) (n int) {
	for ; first != body.None; first = c.notes[first].next {
		n++
	}
	return n
}

// separation returns how the last step left a contact.
func (c *contactPool) separation(at int32) narrowphase.Estimate {
	expected := narrowphase.Estimate{Normal: c.all[at].Normal, Gap: solver.Unused}
	for i, points := 0, c.all[at].InUse(c.notes[at].kind); i < len(points); i++ {
		expected.Gap = min(expected.Gap, points[i].Gap)
	}
	return expected
}

// lend shares the vacant contacts out among workers. If there are several, it first makes sure of a few for each.
func (c *contactPool) lend(workers []worker, few int) {
	for len(workers) > 1 && len(c.vacant) < few {
		c.vacant = append(c.vacant, c.enlarge())
	}
	if len(workers) == 1 {
		c.vacant, workers[0].vacant = workers[0].vacant, c.vacant
		return
	}
	for i := range workers {
		workers[i].vacant = append(workers[i].vacant, c.vacant[i*len(c.vacant)/len(workers):(i+1)*len(c.vacant)/len(workers)]...)
	}
	c.vacant = c.vacant[:0]
}

// reclaim takes back what the workers have not used.
func (c *contactPool) reclaim(workers []worker) {
	c.vacant, workers[0].vacant = workers[0].vacant, c.vacant
	for i := range workers[1:] {
		w := &workers[i+1]
		c.vacant, w.vacant = append(c.vacant, w.vacant...), w.vacant[:0]
	}
}

func (c *contactPool) enlarge() (index int32) {
	c.all, c.notes = append(c.all, solver.Contact{}), append(c.notes, contactNote{})
	return int32(len(c.all) - 1)
}

// resize adds contacts without forces to the front of a pair's list, or takes some away.
func (c *contactPool) resize(first *int32, count int, vacant *[]int32) {
	n := c.count(*first)
	for ; n > count; n-- {
		*vacant, *first = append(*vacant, *first), c.notes[*first].next
	}
	for ; n < count; n++ {
		var index int32
		if last := len(*vacant) - 1; last >= 0 {
			index, *vacant = (*vacant)[last], (*vacant)[:last]
		} else {
			index = c.enlarge()
		}
		c.all[index].Normal, c.notes[index], *first = vec.V{}, contactNote{next: *first}, index
	}
}

// setContacts makes a pair's contacts of a worker's manifolds. They start from the forces of those before.
func (e *pairing) setContacts(w *worker, p *pair, a, b *body.Body, count int) {
	pool, manifolds := &e.contacts, w.manifolds.All[:count]
	p.nearest = w.pair.Nearest
	if len(manifolds) > 1 || p.contact != body.None && pool.notes[p.contact].next != body.None {
		pool.sortByNormal(&p.contact, manifolds, w)
	} else {
		pool.resize(&p.contact, len(manifolds), &w.vacant)
	}
	for i, at := 0, p.contact; at != body.None; i, at = i+1, pool.notes[at].next {
		e.fill(&pool.all[at], &pool.notes[at], &manifolds[i], party{a, e.bodies.Rigid(a)}, party{b, e.bodies.Rigid(b)})
		if pool.notes[at].kind&solver.Impact != 0 {
			p.expires = math.Inf(-1) // or it would bounce again
		}
	}
}

// sortByNormal resizes a list, and puts each of its contacts at the place of the manifold that faces most nearly its way.
func (c *contactPool) sortByNormal(first *int32, manifolds []narrowphase.Manifold, w *worker) {
	kept, same, at := &w.kept, 0, *first
	for ; at != body.None && same < len(manifolds) && c.all[at].Normal.Dot(manifolds[same].Normal) > 0.999; at = c.notes[at].next {
		same++
	}
	if same == len(manifolds) && at == body.None {
		return
	}
	for i := range manifolds {
		kept[i].cos, kept[i].Normal = 0, vec.V{}
	}
	for at := *first; at != body.None && len(manifolds) > 0; at = c.notes[at].next {
		if i, cos := mostAlike(manifolds, c.all[at].Normal); cos > kept[i].cos {
			kept[i] = keptContact{c.all[at], c.notes[at].kind, cos}
		}
	}
	c.resize(first, len(manifolds), &w.vacant)
	for i, at := 0, *first; at != body.None; i, at = i+1, c.notes[at].next {
		c.all[at], c.notes[at].kind = kept[i].Contact, kept[i].kind
	}
}

// keptContact is a contact on its way to a new manifold.
type keptContact struct {
	solver.Contact
	kind solver.Kind
	cos  float64 // between their normals
}

// mostAlike returns which of one or more manifolds has a normal nearest to another, and the cosine between them.
func mostAlike(manifolds []narrowphase.Manifold, normal vec.V) (best int, cos float64) {
	cos = math.Inf(-1)
	for i := range manifolds {
		if c := manifolds[i].Normal.Dot(normal); c > cos {
			best, cos = i, c
		}
	}
	return best, cos
}

// party is one side of a contact: the body that touches, and what has its mass and motion.
type party struct {
	*body.Body
	rigid *body.Body
}

// fill makes a contact of a manifold.
func (e *pairing) fill(c *solver.Contact, note *contactNote, m *narrowphase.Manifold, a, b party) {
	thickness, deepest := min(a.Thickness, b.Thickness), m.Deepest().Gap
	middle := m.Points[0].Position
	if m.Count > 1 {
		middle = pressedMiddle(m, deepest, 0.01*thickness)
	}
	armA := middle.Sub(a.rigid.CentreOfMass())
	var forces [solver.MaxPoints]float64
	if c.Normal.Dot(m.Normal) > 0.9 {
		for _, old := range c.InUse(note.kind) {
			// The force of a blow is no guide to the next step, which would have to take it back.
			if old.Closing > rigid.ImpactSpeed && old.Force*(a.rigid.InverseMass+b.rigid.InverseMass)*stepTime > rigid.ImpactSpeed {
				c.FrictionForce, c.Torque = vec.V{}, vec.V{}
				continue
			}
			forces[nearestPoint(m, middle.Add(c.ArmA.Sub(armA)).Add(old.Offset))] += old.Force
		}
	} else {
		c.FrictionForce, c.Torque = vec.V{}, vec.V{}
	}

	material, rollingRadius := a.Material.Against(b.Material), min(rollingRadius(a.Body), rollingRadius(b.Body))
	c.Normal, c.ArmA, c.ArmB = m.Normal, armA, middle.Add(m.Travel).Sub(b.rigid.CentreOfMass())
	c.Friction, c.Restitution, c.RollingArm = material.Friction, material.Restitution, 0
	kind := solver.Kind(0)
	if material.RollingResistance > 0 && rollingRadius < math.MaxFloat64 && m.Straight() {
		kind, c.RollingArm = solver.Rolling, material.RollingResistance*rollingRadius
	} else if m.Count == 1 {
		c.Torque = vec.V{}
	}

	velocity, spin := a.rigid.Velocity.Sub(b.rigid.Velocity), a.Spin.Sub(b.Spin)
	switch c.Found = 0; {
	case note.scouted:
		note.scouted = false
	case c.ArmA.LenSq() > c.ArmB.LenSq():
		c.Drift = drift(velocity, a.Spin)
	default:
		c.Drift = drift(velocity, b.Spin)
	}
	atMiddle := -velocity.Add(a.Spin.Cross(c.ArmA)).Sub(b.Spin.Cross(c.ArmB)).Dot(m.Normal)
	fastest := atMiddle
	c.Points[0] = solver.Point{Closing: atMiddle, Gap: deepest, Force: forces[0]}
	if m.Count > 1 {
		kind |= solver.Face
		for i := range c.Points {
			c.Points[i] = solver.Point{Gap: solver.Unused}
			if i < m.Count {
				offset := m.Points[i].Position.Sub(middle)
				closing := atMiddle - spin.Cross(offset).Dot(m.Normal)
				c.Points[i], fastest = solver.Point{Offset: offset, Closing: closing, Gap: m.Points[i].Gap, Force: forces[i]}, max(fastest, closing)
			}
		}
	}
	if fastest > rigid.ImpactSpeed {
		kind |= solver.Impact
		e.allowForFall(c.InUse(kind), a, b, m.Normal)
	}
	if a.Kind == shape.Sphere && b.Kind == shape.Sphere && b.Loose() && material.Restitution > lively {
		kind |= solver.Chain
	} else if fastest < bounceSpeed {
		c.Restitution = 0
	}
	note.kind, note.deep = kind, b.Loose() && deepest < -0.1*thickness
	note.buried = b.Kind == shape.Terrain && deepest < -thickness
	note.load = float32(contactLoad(a.rigid, b.rigid, m.Normal) / thickness)
}

// drift returns how the slip changes as a contact goes, with the smaller body, over a larger one that spins.
// A body that rides along turns its velocity with it, and friction follows a little late.
func drift(velocity, spin vec.V) vec.V {
	return velocity.AddScaled(spin.Cross(velocity).Limit(velocity.Len()/stepTime), 0.65*stepTime).Cross(spin)
}

// allowForFall adds to the points' closing speeds what gravity will over their gaps, if only one
// of the bodies falls. A bounce would otherwise lose that height.
func (e *pairing) allowForFall(points []solver.Point, a, b party, normal vec.V) {
	pull := 0.0
	if a.rigid.InverseMass > 0 && a.StillFor == 0 {
		pull += e.bodies.Air.Gravity * normal.Y
	}
	if b.rigid.InverseMass > 0 && b.StillFor == 0 {
		pull -= e.bodies.Air.Gravity * normal.Y
	}
	for i := range points {
		if p := &points[i]; p.Closing > rigid.ImpactSpeed && p.Gap > 0 {
			p.Closing = math.Sqrt(max(0, p.Closing*p.Closing+2*pull*p.Gap))
		}
	}
}

// pressedMiddle returns the middle of a manifold, with less weight for points the farther they are from touching first.
func pressedMiddle(m *narrowphase.Manifold, deepest, scale float64) vec.V {
	var sum vec.V
	var total float64
	for _, p := range m.Points[:m.Count] {
		lag := (p.Gap - deepest) / scale
		weight := 1 / (1 + lag*lag)
		sum, total = sum.AddScaled(p.Position.Sub(m.Points[0].Position), weight), total+weight
	}
	return m.Points[0].Position.AddScaled(sum, 1/total)
}

func nearestPoint(m *narrowphase.Manifold, to vec.V) (nearest int) {
	if m.Count == 1 {
		return 0
	}
	least := math.MaxFloat64
	for i := range m.Count {
		if d := m.Points[i].Position.Sub(to).LenSq(); d < least {
			nearest, least = i, d
		}
	}
	return nearest
}

// rollingRadius returns the radius on which a loose body rolls, or the greatest number if it does not.
func rollingRadius(b *body.Body) float64 {
	if b.Loose() && b.Kind.Rolls() {
		return b.Radius
	}
	return math.MaxFloat64
}
