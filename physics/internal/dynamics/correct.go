package dynamics

import (
	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// closeJoints moves the bodies of the joints that the step has left open, after a hard blow or a stop. Their velocities stay.
func (e *Engine) closeJoints() {
	// A body that was stopped counts as this much heavier, so that the others come to it.
	const stubborn = 100
	for _, t := range e.ties {
		if is := e.islandOf(t.a, t.b); t.solved {
			is.open = is.open || e.joints.all[t.joint].Open
		}
	}
	s := &e.solver
	for at, index := range e.sorted.islands {
		if is := &e.islands[index]; !is.open || is.size.ties == 0 {
			continue
		}
		e.group = e.groupOf(e.sorted.islands[at : at+1])
		e.loadGroup()
		for place, i := range e.leads {
			if e.members[i].stopped {
				s.Bodies[place].InverseMass /= stubborn
			}
		}
		s.Joints.Close(s.Bodies, s.Rotors, stepTime)
		for i := range s.Rotors {
			rotor := &s.Rotors[i]
			if shift := s.Bodies[rotor.Body].Shift; shift.Len() < body.MaxSpeed*stepTime && rotor.Turned.V.LenSq() <= 2 {
				e.correct(e.bodyOf(e.leads[rotor.Body]), shift, rotor.Turned)
			}
		}
	}
}

// undoTunnels puts the jointed bodies of an island back where they began the step, if a correction has taken one of them through a collider.
func (e *Engine) undoTunnels() {
	set, found := e.bodies, false
	for _, t := range e.ties {
		for _, side := range [...]int32{t.a, t.b} {
			if is := e.islandOf(t.a, t.b); side >= 0 && is.corrected && !is.undone {
				b := e.bodyOf(side)
				core := b.Core(coreShare / 2)
				is.undone = set.Rigid(b).InverseMass > 0 && set.Stop(&core, &set.Colliders) < 1
				found = found || is.undone
			}
		}
	}
	for i := 0; found && i < len(e.members); i++ {
		if m, b := &e.members[i], e.bodyOf(int32(i)); e.islands[m.island].undone && b.Joints > 0 && m.lead == int32(i) {
			centre, back := set.Rigid(b).CentreOfMass(), b.OriginRotation.Mul(b.Rotation.Inverse())
			e.correct(b, b.Origin.Add(back.Rotate(centre.Sub(b.CentreOfMass()))).Sub(centre), back)
		}
	}
}

// correct changes where a body, with the rest of its compound, ends the step.
func (e *Engine) correct(b *body.Body, shift vec.V, turn vec.Quat) {
	set := e.bodies
	r := set.Rigid(b)
	if r.InverseMass == 0 {
		return
	}
	r.Place(r.CentreOfMass().Add(shift), turn.Mul(r.Rotation).Unit())
	e.islands[e.members[e.side(b.Slot)].island].corrected = true
	note := func(b *body.Body) {
		e.trackers[b.Slot].jump(b.Bound + shift.Len()) // which outdates its contacts
		e.encloseMove(&e.workers[0], b, b.Shift(), b.Swing(b.Turn().Len()))
	}
	if c := set.CompoundOf(b); c != nil {
		set.SharePose(c)
		for _, p := range c.Parts {
			note(&set.All[p.Slot])
		}
	} else {
		note(b)
	}
	e.refit()
}
