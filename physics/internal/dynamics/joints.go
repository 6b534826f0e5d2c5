package dynamics

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/joint"
	"github.com/cannonade3d/cannonade/physics/internal/parallel"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// theWorld is the side of a joint that has only one body.
const theWorld = math.MinInt32

// linking adds the joints. With those it can tell which pairs collide, and what wakes.
type linking struct {
	pairing
	joints      jointPool
	linkingLoop parallel.Loop[*linking]
}

// Joint is a joint between bodies of the set.
type Joint struct {
	joint.Joint
	body.Handle
	Tag     int
	present bool
	holds   bool           // it counts in its bodies' Joints
	ends    [2]body.Handle // the zero handle is the world
	made    [2]vec.Quat    // the inverses of their rotations when it was added
	savings savings        // its share of its island's
	arms    [2]vec.V       // m from their centres of mass to the joint, then
}

type jointPool struct {
	all     []Joint
	vacant  []int32
	fused   []pairKey // of the joints whose bodies do not collide, in order
	seams   []seam    // never changed, so clones share them
	regroup bool      // the compounds are out of date
}

func (p *jointPool) clone() jointPool {
	return jointPool{slices.Clone(p.all), slices.Clone(p.vacant), slices.Clone(p.fused), p.seams, p.regroup}
}

func (p *jointPool) noteChange(j *Joint) { p.regroup = p.regroup || j.Kind == joint.Weld }

// apart reports whether joints keep two bodies from colliding.
func (e *linking) apart(key pairKey, a, b *body.Body) bool {
	if a.Joints+b.Joints == 0 {
		return false
	}
	_, fused := slices.BinarySearch(e.joints.fused, key)
	return fused || a.Welded > 0 && a.Welded == b.Welded || e.bodies.Rigid(a).InverseMass+e.bodies.Rigid(b).InverseMass == 0
}

// AddJoint ties a to b, or to the world if that is nil, at a point on each.
func (e *linking) AddJoint(def *joint.Joint, a, b *body.Body, pointA, pointB vec.V) *Joint {
	p := &e.joints
	slot := int32(len(p.all))
	if last := len(p.vacant) - 1; last >= 0 {
		slot, p.vacant = p.vacant[last], p.vacant[:last]
	} else {
		p.all = append(p.all, Joint{})
	}
	j := &p.all[slot]
	*j = Joint{Joint: *def, Handle: body.Handle{Slot: slot, Generation: max(j.Generation+1, 1)}, present: true}
	j.ends[0], j.made[0], j.arms[0] = a.Handle, a.Rotation.Inverse(), pointA.Sub(a.CentreOfMass())
	if j.B = (joint.Side{Position: pointB, Turned: vec.Identity()}); b != nil {
		j.ends[1], j.made[1], j.arms[1] = b.Handle, b.Rotation.Inverse(), pointB.Sub(b.CentreOfMass())
	}
	e.setHolds(j, true)
	j.Start()
	return j
}

// setHolds ties or unties a joint's bodies, and wakes them.
func (e *linking) setHolds(j *Joint, holds bool) {
	if j.holds == holds {
		return
	}
	set, change := e.bodies, int32(-1)
	if j.holds = holds; holds {
		change = 1
	}
	e.pose(j)
	e.joints.noteChange(j)
	a, b := set.Find(j.ends[0]), set.Find(j.ends[1])
	for _, end := range [...]*body.Body{a, b} {
		if end == nil {
			continue
		}
		if end.Joints += change; end.State.Free() {
			set.SetState(end, body.Solved)
		}
		set.Wake(end)
	}
	if b == nil || !j.Kind.Fuses() {
		return
	}
	key := keyOf(a, b)
	if at, _ := slices.BinarySearch(e.joints.fused, key); holds {
		e.joints.fused = slices.Insert(e.joints.fused, at, key)
	} else {
		e.joints.fused = slices.Delete(e.joints.fused, at, at+1)
	}
	if at := indexOf(e.pairs, key); at >= 0 {
		e.pairs[at].expires = math.Inf(-1)
	}
}

// FindJoint returns a joint with its sides up to date, or nil. The pointer is good until the next AddJoint.
func (e *linking) FindJoint(h body.Handle) *Joint {
	if int(h.Slot) < len(e.joints.all) {
		if j := &e.joints.all[h.Slot]; j.Handle == h && j.present {
			e.pose(j)
			return j
		}
	}
	return nil
}

// Joints yields every joint, with its sides up to date.
func (e *linking) Joints(yield func(*Joint) bool) {
	for i := range e.joints.all {
		if j := e.FindJoint(e.joints.all[i].Handle); j != nil && !yield(j) {
			return
		}
	}
}

// RemoveJoint takes a joint out.
func (e *linking) RemoveJoint(j *Joint) {
	e.setHolds(j, false)
	j.present, e.joints.vacant = false, append(e.joints.vacant, j.Slot)
}

// WakeEnds wakes the bodies of a joint that holds.
func (e *linking) WakeEnds(j *Joint) {
	for _, end := range j.ends {
		if b := e.bodies.Find(end); b != nil && j.holds {
			e.bodies.Wake(b)
		}
	}
}

// breakJoints breaks the joints of a body that is about to be removed.
func (e *linking) breakJoints(b *body.Body) {
	for i := 0; b.Joints > 0; i++ {
		if j := &e.joints.all[i]; slices.Contains(j.ends[:], b.Handle) {
			j.Broken = true
			e.setHolds(j, false)
		}
	}
}

// MoveJoints hands each joint that holds a body to the one that heir gives for its point, if there is one.
// The joint does not notice: its angle, its travel and its limits go on.
func (e *linking) MoveJoints(from *body.Body, heir func(point vec.V) *body.Body) {
	for i := 0; from.Joints > 0 && i < len(e.joints.all); i++ {
		j := &e.joints.all[i]
		end := slices.Index(j.ends[:], from.Handle)
		if end < 0 || !j.holds {
			continue
		}
		e.pose(j)
		side := [...]joint.Side{j.A, j.B}[end]
		to, other := heir(side.Point()), e.bodies.Find(j.ends[1-end])
		if to == nil || to == other || to.Stops || !to.Loose() && (other == nil || !other.Loose()) {
			continue
		}
		e.setHolds(j, false)
		j.ends[end], j.made[end] = to.Handle, to.Rotation.Inverse().Mul(side.Turned)
		j.arms[end] = side.Turned.Inverse().Rotate(side.Point().Sub(to.CentreOfMass()))
		e.setHolds(j, true)
		j.Forget()
	}
}

// pose puts a joint's sides where its bodies are. One that was removed stays where it was.
func (e *linking) pose(j *Joint) {
	for i, side := range [...]*joint.Side{&j.A, &j.B} {
		if b := e.bodies.Find(j.ends[i]); b != nil {
			side.Position, side.Turned = e.bodies.Rigid(b).CentreOfMass(), b.Rotation.Mul(j.made[i])
			side.Arm = b.CentreOfMass().Sub(side.Position).Add(side.Turned.Rotate(j.arms[i]))
		}
	}
}

// wakeJointed wakes the sleepers that a joint ties to something in motion. That is rare,
// since the bodies of a joint sleep together; a held one that is released does not.
func (e *linking) wakeJointed() {
	set := e.bodies
	for i := 0; set.Awake > 0 && i < len(e.joints.all); i++ {
		if j := &e.joints.all[i]; j.holds {
			if a, b := set.Find(j.ends[0]), set.Find(j.ends[1]); b != nil && (a.State == body.Solved || b.State == body.Solved) {
				e.WakeEnds(j)
			}
		}
	}
}
