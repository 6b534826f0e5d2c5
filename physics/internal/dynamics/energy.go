package dynamics

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/solver"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// energyBalance is what a step did to a body, or to an island.
type energyBalance struct {
	before, after, work float64 // J: the kinetic energies, and the work of gravity and air
	mass                float64
	stored              float64 // J in its springs
	savings
	momentum vec.V
}

// savings is what an island with joints remembers of its energy, in J.
type savings struct {
	reserve float64 // that it has lost and may regain; negative if it owes some
	peak    float64 // the most that it has lately had in motion and in springs
}

func (e *Engine) balanceBodies(_, from, to int) {
	for i := from; i < to; i++ {
		m, b, moved := &e.members[e.leads[i]], e.bodies.Rigid(e.bodyOf(e.leads[i])), &e.solver.Bodies[i]
		into, spin := &m.balance, moved.Spin
		if b.InverseMass == 0 {
			*into = energyBalance{}
			continue
		}
		if m.rotor != body.None {
			spin = e.solver.Rotors[m.rotor].Turned.Inverse().Rotate(spin)
		}
		into.before, into.after = b.Energy(b.Velocity, b.Spin), b.Energy(moved.Velocity, spin)
		into.work, into.mass, into.momentum = b.Mass*moved.Acceleration.Dot(moved.Shift), b.Mass, moved.Velocity.Scale(b.Mass)
	}
}

// capEnergy slows each island that came out of the solver with more kinetic energy than it had, plus the work of
// gravity, air, motors and springs, unless a moving collider drives it. A solver that stops short of the
// answer can otherwise add some. An island that nothing immovable holds keeps its momentum.
func (e *Engine) capEnergy() {
	for _, i := range e.leads {
		own, sum := &e.members[i].balance, &e.islands[e.members[i].island].balance
		sum.before, sum.after, sum.work = sum.before+own.before, sum.after+own.after, sum.work+own.work
		sum.mass, sum.momentum = sum.mass+own.mass, sum.momentum.Add(own.momentum)
	}
	for _, i := range e.group.ties {
		t := e.ties[i]
		j, sum := &e.joints.all[t.joint], &e.islandOf(t.a, t.b).balance
		sum.work, sum.stored = sum.work+j.Work, sum.stored+j.Stored
		sum.reserve, sum.peak = sum.reserve+j.savings.reserve, sum.peak+j.savings.peak
	}
	for _, i := range e.group.islands {
		is := &e.islands[i]
		sum := &is.balance
		if !(sum.after+math.Abs(sum.work) < diverged) {
			e.abandon(is)
			continue
		}
		allowed := sum.before + max(sum.work, 0)
		if is.pace.jointed {
			allowed = e.drawOnReserve(is)
		}
		if is.driven || sum.after <= allowed {
			continue
		}
		if !is.grounded {
			is.common = sum.momentum.Scale(1 / sum.mass)
		}
		if ofCommon := sum.mass * is.common.LenSq() / 2; sum.after > ofCommon {
			is.scale = math.Sqrt(max(0, allowed-ofCommon) / (sum.after - ofCommon))
		}
	}
}

// drawOnReserve returns the kinetic energy that an island with joints may have. The energy of what swings
// wavers a little, and cutting off the crests would damp it. So it may regain a little of what it has lost, and
// no more. What it gains that is not kinetic, it owes.
func (e *Engine) drawOnReserve(is *island) (allowed float64) {
	const wavering, memory = 0.1, 0.99 // shares of the peak: that it may regain, and that is left after a step
	sum := &is.balance
	allowed = sum.before + sum.work + sum.reserve
	reserve := max(allowed-sum.after, min(allowed, 0), -sum.stored-sum.mass*e.fall()*e.bodies.Air.Gravity)
	peak := max(memory*sum.peak, sum.after+sum.stored)
	if reserve = min(reserve, wavering*peak+math.Abs(sum.work)); is.driven {
		reserve = 0
	}
	for _, i := range e.sorted.ties[is.start.ties:is.end.ties] {
		e.joints.all[e.ties[i].joint].savings = savings{reserve / float64(is.size.ties), peak / float64(is.size.ties)}
	}
	return allowed
}

// diverged, in J, is far more than bodies within the limits can have.
const diverged = 1e60

// abandon stops an island that the solver could not hold, such as a grain on a lever
// of kilometres, where it was. Its forces are forgotten.
func (e *Engine) abandon(is *island) {
	s := &e.sorted
	for _, i := range s.members[is.start.members:is.end.members] {
		lead := e.leadOf(i)
		moved := &e.solver.Bodies[lead.place]
		moved.Velocity, moved.Spin, moved.Shift, moved.Turn, lead.rotor = vec.V{}, vec.V{}, vec.V{}, vec.V{}, body.None
		e.trackers[e.solving[i]].jump(e.bodyOf(i).Bound) // which outdates its contacts
	}
	for _, i := range s.links[is.start.links:is.end.links] {
		e.contacts.all[e.links[i].contact] = solver.Contact{}
	}
	for _, i := range s.ties[is.start.ties:is.end.ties] {
		j := &e.joints.all[e.ties[i].joint]
		j.Forget()
		j.Start()
		j.savings = savings{}
	}
}
