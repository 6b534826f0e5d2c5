package dynamics

import (
	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/joint"
	"github.com/cannonade3d/cannonade/physics/internal/solver"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// pushSpeed, in m/s, is the most at which an overlap is pushed apart, unless gravity is extreme.
const pushSpeed = 3

// solveIslands moves every solved body.
func (e *Engine) solveIslands() {
	e.sortIslands()
	for rest := e.sorted.islands; len(rest) > 0; rest = rest[len(e.group.islands):] {
		e.group = e.nextGroup(rest)
		e.solveGroup()
	}
	if len(e.sorted.members) < len(e.members) {
		e.loop.Over(e, len(e.solving), bodyGrain, (*Engine).coast)
	}
}

// coast moves the bodies that touch nothing along their exact parabolas.
func (e *Engine) coast(worker, from, to int) {
	for i := from; i < to; i++ {
		if m := &e.members[i]; e.islands[m.island].linked() || m.lead != int32(i) {
			continue
		}
		b := e.bodyOf(int32(i))
		r := e.bodies.Rigid(b)
		change := e.acceleration(b).Scale(stepTime)
		shift, angle := r.Velocity.AddScaled(change, 0.5).Scale(stepTime), r.Spin.Len()*stepTime
		if r.Velocity = r.Velocity.Add(change); r.InverseMass > 0 {
			r.Coast(shift)
		}
		e.noteMoves(&e.workers[worker], b, shift, max(angle, r.Spin.Len()*stepTime))
	}
}

// acceleration returns what gravity and air do to a body, with the rest of its compound.
func (e *Engine) acceleration(b *body.Body) (sum vec.V) {
	set := e.bodies
	c := set.CompoundOf(b)
	if c == nil {
		return set.MeanAcceleration(b, stepTime)
	}
	for _, p := range c.Parts {
		part := &set.All[p.Slot]
		sum = sum.AddScaled(set.MeanAcceleration(part, stepTime), part.Mass*c.Frame.InverseMass)
	}
	return sum
}

// solveGroup moves the islands of e.group.
func (e *Engine) solveGroup() {
	s, pace := &e.solver, e.islands[e.group.islands[0]].pace
	e.loadGroup()
	for _, i := range e.group.links {
		l := &e.links[i]
		s.AddContact(l.contact, e.place(l.a), e.place(l.b), l.kind)
	}
	settings := solver.Settings{Duration: stepTime, Substeps: ladder[pace.rung], Rough: pace.crowd, PushSpeed: max(pushSpeed, e.fall()/stepTime)}
	if pace.scouted {
		settings.Scout = (*scout)(e)
	}
	s.Step(e.contacts.all, settings, e.loop.Pool)
	e.loop.Over(e, len(e.leads), bodyGrain, (*Engine).balanceBodies)
	e.capEnergy()
	e.loop.Over(e, len(e.leads), bodyGrain, (*Engine).moveBodies)
}

// loadGroup gives the solver the bodies and joints of e.group. A compound is one body there.
func (e *Engine) loadGroup() {
	s := &e.solver
	e.leads = e.leads[:0]
	for _, i := range e.group.members {
		if m := &e.members[i]; m.lead == i {
			m.place, e.leads = int32(len(e.leads)), append(e.leads, i)
		}
	}
	s.Reset(len(e.leads))
	e.loop.Over(e, len(e.leads), bodyGrain, (*Engine).loadBodies)
	for place, i := range e.leads {
		m := &e.members[i]
		if m.rotor = body.None; m.jointed || e.islands[m.island].pace.scouted {
			m.rotor, s.Rotors = int32(len(s.Rotors)), append(s.Rotors, e.bodies.Rigid(e.bodyOf(i)).Rotor(int32(place)))
		}
	}
	for _, i := range e.group.ties {
		t := e.ties[i]
		if j := &e.joints.all[t.joint]; !j.Broken {
			e.pose(j)
			e.seat(&j.A, t.a)
			e.seat(&j.B, t.b)
			j.Borne = e.islandOf(t.a, t.b).mass
			s.Joints.Add(&j.Joint)
		}
	}
}

func (e *Engine) seat(on *joint.Side, side int32) {
	if on.Body, on.Rotor = e.place(side), body.None; side >= 0 {
		on.Rotor = e.leadOf(side).rotor
	}
}

// place returns the solver's body for one side of a contact or a joint.
func (e *Engine) place(side int32) int32 {
	switch {
	case side >= 0:
		return e.leadOf(side).place
	case side == theWorld:
		return e.solver.AddImmovable(vec.V{}, vec.V{})
	}
	return e.solver.AddImmovable(e.bodyOf(side).Velocity, e.bodyOf(side).Spin)
}

func (e *Engine) loadBodies(_, from, to int) {
	for i := from; i < to; i++ {
		b, into := e.bodyOf(e.leads[i]), &e.solver.Bodies[i]
		r := e.bodies.Rigid(b)
		into.Velocity, into.Spin, into.Shift, into.Turn = r.Velocity, r.Spin, vec.V{}, vec.V{}
		into.InverseMass, into.InverseInertia, into.Acceleration = r.InverseMass, r.InverseInertia(), e.acceleration(b)
	}
}

func (e *Engine) moveBodies(worker, from, to int) {
	for i := from; i < to; i++ {
		m, b, moved := &e.members[e.leads[i]], e.bodyOf(e.leads[i]), &e.solver.Bodies[i]
		if is := &e.islands[m.island]; is.scale < 1 && moved.InverseMass > 0 {
			moved.Velocity, moved.Spin = is.common.Lerp(moved.Velocity, is.scale), moved.Spin.Scale(is.scale)
		}
		r := e.bodies.Rigid(b)
		r.Velocity, r.Spin = moved.Velocity.Limit(body.MaxSpeed), moved.Spin.Limit(body.MaxSpin)
		if m.rubble {
			b.DampRocking()
		}
		shift, turn := moved.Shift.Limit(body.MaxSpeed*stepTime), moved.Turn.Limit(body.MaxSpin*stepTime)
		switch {
		case r.InverseMass == 0:
		case m.rotor == body.None:
			r.Move(shift, turn)
		default:
			turned := e.solver.Rotors[m.rotor].Turned
			r.Place(r.CentreOfMass().Add(shift), turned.Mul(r.Rotation).Unit())
			turn = turned.Since(vec.Identity())
		}
		e.noteMoves(&e.workers[worker], b, shift, turn.Len())
	}
}

// noteMoves counts the move that a body has made or, for a compound, makes it with all the parts.
func (e *Engine) noteMoves(w *worker, b *body.Body, shift vec.V, angle float64) {
	set := e.bodies
	c := set.CompoundOf(b)
	if c == nil {
		e.noteMove(w, b, shift, angle)
		return
	}
	if c.Anchored {
		centre, rotation, _ := set.AnchoredPose(c, body.Moment{Step: set.Steps + 1})
		c.Frame.Place(centre, rotation)
	}
	set.SharePose(c)
	for _, p := range c.Parts {
		e.noteMove(w, &set.All[p.Slot], set.All[p.Slot].Shift(), angle)
	}
}

// noteMove counts the move that a body has made.
func (e *Engine) noteMove(w *worker, b *body.Body, shift vec.V, angle float64) {
	t, swing := &e.trackers[b.Slot], b.Swing(angle)
	if t.progress = t.after(shift, swing); t.odometer > t.boxUntil {
		e.encloseMove(w, b, shift, swing)
	}
	if 64*shift.LenSq() > b.Thickness*b.Thickness {
		w.fast = append(w.fast, b.Slot)
	}
}

// encloseMove keeps a body's box around the move that it has made, for the free spheres to find.
func (e *Engine) encloseMove(w *worker, b *body.Body, shift vec.V, swing float64) {
	e.enclose(w, b, shift.Neg(), swing)
	e.trackers[b.Slot].boxUntil = e.trackers[b.Slot].odometer
}
