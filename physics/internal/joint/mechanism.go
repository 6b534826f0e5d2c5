package joint

import (
	"github.com/cannonade3d/cannonade/physics/internal/rigid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// phase is what a solve is for.
type phase uint8

const (
	pushing  phase = iota // before the bodies move: errors are corrected softly
	relaxing              // after they have: the speed of that correction is taken back
	closing               // velocities stand for moves, which end the errors
)

// correction returns the speed at which a phase works off an error.
func (p *pass) correction(err float64, phase phase) float64 {
	switch phase {
	case pushing:
		return max(-p.pushSpeed, min(err*rigid.PushShare*p.rate, p.pushSpeed))
	case closing:
		return err
	default:
		return 0
	}
}

// factor works out how the rows of a mechanism act on each other, and factorises that.
func (s *System) factor(m *mechanism) {
	for i := m.from; i < m.to; i++ {
		t := &s.ties[i]
		for k := range t.rows {
			e := &t.rows[k]
			e.spinA, e.spinB = t.a.InverseInertia.Apply(e.LeverA), t.b.InverseInertia.Apply(e.LeverB)
			row := s.matrix.row(t.first + k)
			terms := row
			for n := t.earliest; n < i; n++ {
				other := &s.ties[n]
				t.couple(e, other, terms[:len(other.rows)])
				terms = terms[len(other.rows):]
			}
			direction := e.Direction.Scale(t.a.InverseMass + t.b.InverseMass)
			for n := range terms {
				f := &t.rows[n]
				terms[n] = direction.Dot(f.Direction) + e.spinA.Dot(f.LeverA) + e.spinB.Dot(f.LeverB)
			}
			if t.Tangled && t.Kind != Spring {
				e.give = rigid.Give * terms[k] // joints that take turns need as much as contacts
			}
			terms[k] += e.give
			s.matrix.factorRow(t.first+k, e.free)
		}
	}
	m.stale = false
}

// couple finds the speeds along another joint's rows that a unit impulse along one of t's causes.
func (t *tie) couple(e *equation, other *tie, speeds []float64) {
	var onA, onB rigid.Body // only their velocities: what the impulse does to the other's bodies
	switch t.a {
	case other.a:
		onA.Velocity, onA.Spin = e.Direction.Scale(t.a.InverseMass), e.spinA
	case other.b:
		onB.Velocity, onB.Spin = e.Direction.Scale(t.a.InverseMass), e.spinA
	}
	switch t.b {
	case other.a:
		onA.Velocity, onA.Spin = e.Direction.Scale(-t.b.InverseMass), e.spinB.Neg()
	case other.b:
		onB.Velocity, onB.Spin = e.Direction.Scale(-t.b.InverseMass), e.spinB.Neg()
	}
	for n := range speeds {
		speeds[n] = other.rows[n].Speed(&onA, &onB)
	}
}

// solve gives a mechanism the impulses that make all its rows do as they should. Which strokes are
// locked, and which joints break, shows only in the solution; it is then worked out again.
func (s *System) solve(m *mechanism, phase phase) {
	// Shifting all strokes at once could go round in a circle. So after some rounds only one shifts at a time, and at last they are only freed.
	const boldRounds, lockingRounds, mostRounds = 3, 12, 20
	ties := s.ties[m.from:m.to]
	for i := 0; m.strokes && i < len(ties); i++ {
		if t := &ties[i]; t.strokes() && t.setLaw(&s.pass, phase) || t.Kind == Spring && t.stretch(&s.pass, phase) {
			m.stale = true
		}
	}
	for round := 0; ; round++ {
		if m.stale {
			s.factor(m)
		}
		if s.solveOnce(ties, phase); round == mostRounds {
			return
		}
		if m.strokes && s.shiftStrokes(m, phase, round >= boldRounds && round < lockingRounds, round < lockingRounds) {
			continue
		}
		if !m.breaks || phase != relaxing || !s.breakStrained(m, round < lockingRounds) {
			return
		}
	}
}

func (s *System) solveOnce(ties []tie, phase phase) {
	for i := range ties {
		t := &ties[i]
		x := s.x[t.first:][:len(t.rows)]
		if t.Kind == Spring {
			e := &t.rows[0]
			if x[0] = 0; !e.free {
				x[0] = t.law.drive - e.give*e.impulse - e.Speed(t.a, t.b)
			}
			continue
		}
		for k := range x {
			e := &t.rows[k]
			goal, borne := -s.pass.correction(e.err, phase), e.impulse
			if k == t.held {
				goal, borne = t.law.goal(e.impulse)
			}
			if phase == pushing {
				goal -= e.curve + e.give*borne
			}
			x[k] = goal - e.Speed(t.a, t.b)
		}
	}
	last := &ties[len(ties)-1]
	s.matrix.solve(s.x, ties[0].first, last.first+len(last.rows))
	for i := range ties {
		t := &ties[i]
		impulse, spinA, spinB := vec.V{}, t.a.Spin, t.b.Spin
		for k, change := range s.x[t.first:][:len(t.rows)] {
			e := &t.rows[k]
			e.impulse += change
			impulse, spinA, spinB = impulse.AddScaled(e.Direction, change), spinA.AddScaled(e.spinA, change), spinB.AddScaled(e.spinB, -change)
		}
		t.a.Velocity, t.b.Velocity = t.a.Velocity.AddScaled(impulse, t.a.InverseMass), t.b.Velocity.AddScaled(impulse, -t.b.InverseMass)
		t.a.Spin, t.b.Spin = spinA, spinB
	}
}

// shiftStrokes reports whether a stroke has left its part of its law.
func (s *System) shiftStrokes(m *mechanism, phase phase, onlyFirst, mayLock bool) (shifted bool) {
	ties := s.ties[m.from:m.to]
	for i := range ties {
		if t := &ties[i]; t.strokes() && (!shifted || !onlyFirst) {
			e, curve := &t.rows[t.held], 0.0
			if phase == pushing {
				curve = e.curve
			}
			shifted = t.law.shift(e, t.a, t.b, curve, mayLock) || shifted
		}
	}
	for i := 0; shifted && i < len(ties); i++ {
		if ties[i].strokes() && ties[i].follow() {
			m.stale = true
		}
	}
	return shifted
}
