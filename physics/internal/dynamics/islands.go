package dynamics

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/solver"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// partition adds the islands of this step. None of it means anything in the next.
type partition struct {
	linking
	links    []link
	ties     []tie
	members  []member // beside solving
	wrenches []wrench // the same
	islands  []island
	sorted   sorted
}

// link is a contact that is solved in this step.
type link struct {
	contact int32
	a, b    int32 // members; the complement of its slot for an immovable body
	kind    solver.Kind
	whirls  bool
}

// tie is a joint that holds a solved body, with its sides as a link has them.
type tie struct {
	joint, a, b int32
	solved      bool // or else its bodies cannot move against each other
}

func (e *partition) listTies() {
	set := e.bodies
	for i := range e.joints.all {
		j := &e.joints.all[i]
		if !j.holds {
			continue
		}
		t := tie{joint: int32(i), a: e.side(j.ends[0].Slot), b: theWorld}
		a := set.Rigid(e.bodyOf(t.a))
		if t.solved = a.InverseMass > 0; j.ends[1] != (body.Handle{}) {
			t.b = e.side(j.ends[1].Slot)
			b := set.Rigid(e.bodyOf(t.b))
			t.solved = a != b && a.InverseMass+b.InverseMass > 0
		}
		if max(t.a, t.b) >= 0 {
			if e.ties = append(e.ties, t); !t.solved {
				j.Forget()
			}
		}
	}
}

// member is a solved body's part in this step.
type member struct {
	parent int32 // toward the first member of its island
	island int32
	lead   int32 // the member that stands for its compound in the solver, or itself
	floor  int32 // the one collider that it touches, or None
	deep   uint8 // its contacts that are far into another body
	leans  bool  // on a loose body or on several colliders, or it is no sphere
	rubble bool
	still  bool // enough to sleep
	calm   bool // and so is all that it touches
	chip   bool // it is rubble, and so is all that it touches and that is awake
	turns  bool // fast enough that it may whirl

	// Only those of a lead count.
	jointed      bool
	stopped      bool  // short of where the solver took it
	place, rotor int32 // in the solver
	balance      energyBalance
}

// island is bodies that touch or hold nothing loose outside themselves. It sleeps as a whole.
type island struct {
	first     int32 // member
	size      span  // the ties are those that are solved
	grounded  bool  // on something immovable
	onDozers  bool  // it touches rubble that dozes
	driven    bool  // by a collider that moves
	worked    bool  // it is driven, or has a motor or a joint that may move
	restless  bool  // it may not sleep
	open      bool  // its joints must be closed
	corrected bool  // a body was moved after the solver
	undone    bool  // the moves of its jointed bodies are taken back
	pace      pace

	start, end span // in the sorted lists
	survey

	balance energyBalance
	common  vec.V   // m/s that the energy cap leaves alone
	scale   float64 // of all other motion
}

// survey is what an island's pace depends on.
type survey struct {
	round                    bool    // it is all spheres
	tangled                  bool    // some of its joints are solved one by one
	hulls, rubble            int32   // of its bodies
	upperCount               int32   // of its bodies above half its height
	upperRise                float64 // m that they are above it, in all
	bottom, top, thicknesses float64 // m: of the centres, and the sum over its bodies. Rubble does not count here, nor above
	load                     float64 // the greatest of its contacts
	mass                     float64 // kg
	lightest, heaviest       float64 // kg, among its jointed bodies
	spin                     float64 // rad/s: the greatest of its bodies
	whirl                    float64 // the greatest of its contacts
	quiver                   float64 // rad/s: the greatest of its joints
}

// linked reports whether the island needs the solver.
func (is *island) linked() bool { return is.size.links+is.size.ties > 0 }

func (e *partition) leadOf(member int32) *member { return &e.members[e.members[member].lead] }

// islandOf returns the island of a contact or a joint.
func (e *partition) islandOf(a, b int32) *island { return &e.islands[e.members[max(a, b)].island] }

func (e *partition) root(i int32) int32 {
	for m := e.members; m[i].parent != i; i = m[i].parent {
		m[i].parent = m[m[i].parent].parent
	}
	return i
}

func (e *partition) unite(a, b int32) {
	if a >= 0 && b >= 0 {
		p, q := e.root(a), e.root(b)
		e.members[max(p, q)].parent = min(p, q)
	}
}

// findIslands lists this step's contacts, and divides the solved bodies by them and by the joints.
func (e *partition) findIslands() {
	e.members, e.links, e.ties, e.islands = resized(e.members, len(e.solving)), e.links[:0], e.ties[:0], e.islands[:0]
	if len(e.solving) == 0 {
		return
	}
	for i := range e.members {
		e.members[i].parent, e.members[i].deep = int32(i), 0
	}
	notes := e.contacts.notes
	for i := range e.pairs {
		p := &e.pairs[i]
		if p.contact == body.None {
			continue
		}
		slotA, slotB := p.key.slots()
		a, b := e.side(slotA), e.side(slotB)
		if a < 0 && b < 0 {
			continue
		}
		if e.unite(a, b); notes[p.contact].deep && e.crowded(a, b) {
			continue
		}
		for at := p.contact; at != body.None; at = notes[at].next {
			e.links = append(e.links, link{at, a, b, notes[at].kind, false})
		}
	}
	e.listTies()
	for _, t := range e.ties {
		e.unite(t.a, t.b)
	}
	e.measureIslands()
}

// crowded counts a deep contact, and reports whether one of its bodies has too many. More would not part a crowd sooner.
func (e *partition) crowded(a, b int32) bool {
	const mostDeep = 12
	if a < 0 || b < 0 {
		return false
	}
	p, q := &e.members[a], &e.members[b]
	if max(p.deep, q.deep) == mostDeep {
		return true
	}
	p.deep, q.deep = p.deep+1, q.deep+1
	return false
}

// measureIslands sums up what decides how each island is solved.
func (e *partition) measureIslands() {
	for i := range e.members {
		e.join(int32(i))
	}
	for i := range e.members {
		is := &e.islands[e.members[i].island]
		if e.members[i].rubble {
			continue
		}
		if rise := e.bodyOf(int32(i)).CentreOfMass().Y - (is.bottom+is.top)/2; rise > 0 {
			is.upperCount, is.upperRise = is.upperCount+1, is.upperRise+rise
		}
	}
	for i := range e.links {
		l := &e.links[i]
		is, note := e.islandOf(l.a, l.b), &e.contacts.notes[l.contact]
		if is.spin > 0 && is.size.members <= fewBodies {
			e.noteWhirl(is, l)
		}
		if load := float64(note.load); load > is.load {
			is.load = load
		}
		is.size.links++
		if is.restless = is.restless || note.deep && !e.isRubble(l.a) && !e.isRubble(l.b); note.buried && l.a >= 0 {
			e.bodyOf(l.a).StillFor = 0 // it is pushed up with no velocity
		}
		e.attach(is, l.a, l.b)
	}
	for _, t := range e.ties {
		is, j := e.islandOf(t.a, t.b), &e.joints.all[t.joint]
		if e.attach(is, t.a, t.b); !t.solved {
			continue
		}
		is.size.ties++
		is.tangled, is.quiver = is.tangled || j.Tangled, max(is.quiver, j.Quiver)
		for _, side := range [...]int32{t.a, t.b} {
			if side >= 0 {
				mass := e.bodies.Rigid(e.bodyOf(side)).Mass
				e.leadOf(side).jointed, is.lightest, is.heaviest = true, min(is.lightest, mass), max(is.heaviest, mass)
			}
		}
	}
	for i := range e.islands {
		if is := &e.islands[i]; is.linked() {
			is.choosePace(e.bodies.Air.Gravity)
		}
	}
}

func (e *partition) isRubble(side int32) bool {
	return side >= 0 && e.members[side].rubble || side < 0 && e.bodyOf(side).Dozes
}

// join counts a member in its island. They must come in order.
func (e *partition) join(i int32) {
	m, b := &e.members[i], e.bodyOf(i)
	y, compound := b.CentreOfMass().Y, e.bodies.CompoundOf(b)
	m.floor, m.leans, m.jointed, m.stopped = body.None, b.Sphere == body.None || m.deep > 0, false, false
	if m.lead = i; compound != nil {
		m.lead = e.side(compound.Parts[0].Slot)
	}
	if m.parent == i {
		m.island = int32(len(e.islands))
		e.islands = append(e.islands, island{first: i, scale: 1, survey: survey{bottom: math.MaxFloat64, top: -math.MaxFloat64, round: true, lightest: math.MaxFloat64}})
	} else {
		m.island = e.members[m.parent].island
	}
	is := &e.islands[m.island]
	is.size.members++
	if is.mass, m.rubble = is.mass+b.Mass, b.Rubble(); m.rubble {
		is.rubble++
	} else {
		is.bottom, is.top, is.thicknesses = min(is.bottom, y), max(is.top, y), is.thicknesses+b.Thickness
	}
	if is.round = is.round && b.Kind == shape.Sphere; b.Kind == shape.Hull {
		is.hulls++
	}
	spin := b.Spin.LenSq()
	if m.turns = !m.rubble && spin > fastRoll*fastRoll/(stepTime*stepTime); m.turns && (b.Kind != shape.Sphere || b.Joints > 0) {
		is.spin = max(is.spin, math.Sqrt(spin))
	}
}

// noteWhirl marks a link of a small island whose contact moves far over one of its bodies within a step.
// Triangles are too slow to search so often.
func (e *partition) noteWhirl(is *island, l *link) {
	for _, side := range [...]int32{l.a, l.b} {
		if side >= 0 && e.members[side].turns && !e.bodyOf(l.a).Kind.Meshed() && !e.bodyOf(l.b).Kind.Meshed() {
			share := whirl(e.bodyOf(side), e.inCompound(side), e.contacts.all[l.contact].Normal)
			is.whirl, l.whirls = max(is.whirl, share), l.whirls || share > 1
		}
	}
}

// attach notes a contact or a joint of an island.
func (e *partition) attach(is *island, a, b int32) {
	if a < 0 || b < 0 {
		is.grounded = true
		if side := min(a, b); side != theWorld {
			other := e.bodyOf(side)
			is.driven, is.onDozers = is.driven || other.Path != nil, is.onDozers || other.Dozes
			is.restless, is.worked = is.restless || is.driven, is.driven
		}
	}
}
