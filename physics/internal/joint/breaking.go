package joint

import "github.com/cannonade3d/cannonade/physics/internal/rigid"

// strain returns the share of its strength that the joint has given in this step, with the present sub-step.
func (t *tie) strain(duration float64) float64 {
	if t.Broken || !t.Breakable() {
		return 0
	}
	return t.strainOf(t.total.plus(t.load(), 1), duration)
}

func (t *tie) strainOf(l load, duration float64) (strain float64) {
	if t.BreakForce > 0 {
		strain = l.impulse.Len() / (t.BreakForce * duration)
	}
	if t.BreakTorque > 0 {
		strain = max(strain, l.couple.Len()/(t.BreakTorque*duration))
	}
	return strain
}

// snap breaks a joint. It takes back what it gave in this sub-step, and notes how much of that was within its strength.
func (t *tie) snap(duration float64) {
	if before, after := t.strainOf(t.total, duration), t.strain(duration); before < 1 {
		t.tearing = load{}.plus(t.load(), (1-before)/(after-before))
	}
	for i := range t.rows {
		t.setImpulse(&t.rows[i], 0)
		t.rows[i].free = true
	}
	t.Broken = true
}

// tear lets a joint that has snapped give the rest of its strength, but only as far as that slows its bodies.
// What it was pulling against may have snapped too.
func (t *tie) tear() {
	l := t.tearing
	row := rigid.Row{Direction: l.impulse, LeverA: t.poseA.arm.Cross(l.impulse).Add(l.couple), LeverB: t.poseB.arm.Cross(l.impulse).Add(l.couple)}
	if share := min(-row.Speed(t.a, t.b)/row.Coupling(&row, t.a, t.b), 1); share > 0 {
		row.Apply(t.a, t.b, share)
		t.total = t.total.plus(l, share)
	}
	t.tearing = load{}
}

// breakStrained breaks the joints of a mechanism that have given their strength for a whole step,
// and reports whether it must be solved again. If only the worst goes first, the others may be spared.
func (s *System) breakStrained(m *mechanism, onlyWorst bool) (again bool) {
	ties, duration := s.ties[m.from:m.to], s.pass.duration
	worst, most := -1, 1.0
	for i := range ties {
		if strain := ties[i].strain(duration); strain > most && onlyWorst {
			worst, most = i, strain
		} else if strain > most {
			ties[i].snap(duration)
			m.stale = true
		}
	}
	if worst >= 0 {
		ties[worst].snap(duration)
		m.stale = true
	}
	for i := 0; !m.stale && i < len(ties); i++ {
		if ties[i].tearing != (load{}) {
			ties[i].tear()
			again = true
		}
	}
	return again || m.stale
}
