package joint

import "github.com/cannonade3d/cannonade/physics/internal/rigid"

// stretch sets a spring's row for a phase, and reports whether that frees or locks it. It gives the force
// at the start of a sub-step, which neither gains nor loses energy. A spring too stiff for that gets the force
// at the end, which is stable and damps it. When joints are closed, it keeps its length as far as it would in a step.
func (t *tie) stretch(p *pass, phase phase) (changed bool) {
	e, h := &t.rows[0], p.substep
	resistance := 0.0 // N·s for each m/s
	switch {
	case t.Broken || phase == relaxing:
	case phase == closing:
		resistance = min(t.Stiffness*p.duration*p.duration, t.Borne/rigid.Give)
		t.law.drive = t.Travel - e.err
	default:
		resistance = h * t.Damping
		if h*h*t.Stiffness*(t.rotorA.MostYield(t.a, t.poseA.arm)+t.rotorB.MostYield(t.b, t.poseB.arm)) > 1 {
			resistance += h * h * t.Stiffness
		}
		impulse := -h * t.Stiffness * (e.err - t.Length)
		if t.law.drive = impulse / resistance; resistance < leastResistance {
			t.setImpulse(e, impulse)
		}
	}
	was := e.free
	if e.free = resistance < leastResistance; !e.free {
		e.give = 1 / resistance
	}
	return e.free != was
}

const leastResistance = 1e-30

// Tare takes a spring's energy from where its sides now are, after the caller has moved one.
func (j *Joint) Tare() { j.Stored = j.stored(j.TravelNow()) }

// stored returns the energy, in J, of a spring with a length.
func (j *Joint) stored(length float64) float64 {
	return j.Stiffness * (length - j.Length) * (length - j.Length) / 2
}
