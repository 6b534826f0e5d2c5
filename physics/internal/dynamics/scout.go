package dynamics

import (
	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/narrowphase"
	"github.com/cannonade3d/cannonade/physics/internal/solver"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// scout finds the contacts of whirling bodies again within a step.
type scout Engine

// snapshot is a body and its compound's frame in the middle of a step.
type snapshot struct{ body, frame body.Body }

// Scout is for the group that is being solved.
func (s *scout) Scout(index int, elapsed float64) (solver.Kind, bool) {
	e := (*Engine)(s)
	l, w := &e.links[e.group.links[index]], &e.workers[0]
	if !l.whirls {
		return 0, false
	}
	a, b := e.snap(&e.snapshots[0], l.a, elapsed), e.snap(&e.snapshots[1], l.b, elapsed)
	substep := stepTime / float64(ladder[e.islandOf(l.a, l.b).pace.rung])
	// It looks a whole step ahead, or the edge of the next tile of a floor would seem to be in the way.
	w.pair = narrowphase.Pair{A: &a.Solid, B: &b.Solid, Travel: a.Velocity.Sub(b.Velocity).Scale(stepTime)}
	w.pair.Margin = (a.Margin() + b.Margin()) * max(0.25, 2*substep/stepTime)
	c, note := &e.contacts.all[l.contact], &e.contacts.notes[l.contact]
	found := c.Found
	if count := w.pair.Collide(&w.manifolds); count > 0 {
		i, _ := mostAlike(w.manifolds.All[:count], c.Normal)
		armA, armB := c.ArmA, c.ArmB
		e.fill(c, note, &w.manifolds.All[i], a, b)
		c.Drift = armDrift(a, c.ArmA.Sub(armA), elapsed-found).Sub(armDrift(b, c.ArmB.Sub(armB), elapsed-found))
		c.Found, note.scouted, l.kind = elapsed, true, note.kind
		return l.kind, true
	}
	c.FrictionForce, c.Torque, c.Points[0], note.kind, l.kind = vec.V{}, vec.V{}, solver.Point{Gap: solver.Unused}, 0, 0
	return 0, true
}

// armDrift returns how the velocity of a body's point of contact changes, as its arm has
// done in some seconds. A contact that has jumped, as to another corner, tells nothing.
func armDrift(p party, change vec.V, seconds float64) vec.V {
	if change.Len() > p.Bound/8 {
		return vec.V{}
	}
	return p.Spin.Cross(change).Scale(1 / seconds)
}

// snap returns a side of a link as the solver has it after some seconds.
func (e *Engine) snap(into *snapshot, side int32, elapsed float64) party {
	b := e.bodyOf(side)
	if side < 0 {
		if b.Path != nil {
			into.body, b = *b, &into.body
			b.Follow(e.bodies.Now().Add(elapsed))
		}
		return party{b, b}
	}
	lead, r := e.leadOf(side), e.bodies.Rigid(b)
	moved, frame := &e.solver.Bodies[lead.place], &into.frame
	turned := vec.Identity().Turned(moved.Turn)
	if lead.rotor != body.None {
		turned = e.solver.Rotors[lead.rotor].Turned
	}
	*frame = *r
	frame.Place(r.CentreOfMass().Add(moved.Shift), turned.Mul(r.Rotation))
	if frame.Velocity, frame.Spin = moved.Velocity, moved.Spin; r == b {
		return party{frame, frame}
	}
	into.body = *b
	into.body.RideOn(r, frame)
	return party{&into.body, frame}
}
