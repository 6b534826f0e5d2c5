package dynamics

import (
	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// wrench is a force, and its moment about a compound's centre of mass.
type wrench struct{ force, moment vec.V }

func (w *wrench) add(force, arm, couple vec.V) {
	w.force, w.moment = w.force.Add(force), w.moment.Add(arm.Cross(force)).Add(couple)
}

// weighWelds gives the welds within compounds their loads at the end of the step: for each,
// what the parts beyond it need to move as they do. Welds that could each bear a part share it evenly.
func (e *partition) weighWelds() {
	set := e.bodies
	if len(e.joints.seams) == 0 {
		return
	}
	e.wrenches = resized(e.wrenches, len(e.members))
	clear(e.wrenches)
	for _, l := range e.links {
		if !e.inCompound(l.a) && !e.inCompound(l.b) {
			continue
		}
		c := &e.contacts.all[l.contact]
		force, couple := c.FrictionForce, c.Torque
		for _, p := range c.InUse(l.kind) {
			force, couple = force.AddScaled(c.Normal, p.Force), couple.AddScaled(p.Offset.Cross(c.Normal), p.Force)
		}
		e.exert(l.a, l.b, force, couple, c.ArmA, c.ArmB)
	}
	for _, t := range e.ties {
		if j := &e.joints.all[t.joint]; t.solved && (e.inCompound(t.a) || e.inCompound(t.b)) {
			e.pose(j)
			e.exert(t.a, t.b, j.Force, j.Torque, j.A.Arm, j.A.Point().Sub(j.B.Position))
		}
	}
	for i := range set.Compounds {
		if c := &set.Compounds[i]; e.side(c.Parts[0].Slot) >= 0 {
			e.findNeeds(c)
		}
	}
	for _, s := range e.joints.seams {
		from, j := e.side(s.from), &e.joints.all[s.joint]
		if from < 0 {
			continue
		}
		e.pose(j)
		need, arm := e.wrenches[from], j.A.Point().Sub(set.Rigid(e.bodyOf(from)).Centre)
		j.Force, j.Torque = need.force.Scale(s.share), need.moment.Sub(arm.Cross(need.force)).Scale(s.share)
		if s.to != body.None {
			e.wrenches[e.side(s.to)].add(j.Force, arm, j.Torque)
		}
	}
}

func (e *partition) inCompound(side int32) bool {
	return side >= 0 && e.bodies.CompoundOf(e.bodyOf(side)) != nil
}

// exert notes a force and a couple on A, and the opposite on B.
func (e *partition) exert(a, b int32, force, couple, armA, armB vec.V) {
	if a >= 0 {
		e.wrenches[a].add(force, armA, couple)
	}
	if b >= 0 {
		e.wrenches[b].add(force.Neg(), armB, couple.Neg())
	}
}

// findNeeds turns what acts on each part of a compound from outside into what its welds must give it.
func (e *partition) findNeeds(c *body.Compound) {
	frame, spin := &c.Frame, c.Frame.Spin
	var total wrench
	for _, p := range c.Parts {
		own := &e.wrenches[e.side(p.Slot)]
		total.add(own.force, vec.V{}, own.moment)
	}
	// Both leave out gravity, which a compound that is not anchored does not feel.
	acceleration := total.force.Scale(frame.InverseMass)
	if c.Anchored {
		acceleration = spin.Cross(frame.Velocity).Add(vec.V{Y: e.bodies.Air.Gravity})
	}
	spinning := frame.SpinFrom(total.moment.Sub(spin.Cross(frame.AngularMomentum(spin))))
	for _, p := range c.Parts {
		b, w := &e.bodies.All[p.Slot], &e.wrenches[e.side(p.Slot)]
		arm := b.CentreOfMass().Sub(frame.Centre)
		force := acceleration.Add(spinning.Cross(arm)).Add(spin.Cross(spin.Cross(arm))).Scale(b.Mass)
		*w = wrench{w.force.Neg(), w.moment.Neg()}
		w.add(force, arm, b.AngularMomentum(spinning).Add(spin.Cross(b.AngularMomentum(spin))))
	}
}
