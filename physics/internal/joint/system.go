package joint

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/rigid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// System solves the joints of some islands through one step. Its zero value is ready.
//
// After Begin, each sub-step is WarmStart, Push any number of times, the bodies' move, and Relax. Then comes Finish.
type System struct {
	joints []*Joint
	rotors []rigid.Rotor
	bodies []rigid.Body
	pass   pass

	ties       []tie
	mechanisms []mechanism
	rows       []equation
	matrix     skyline
	x          []float64 // beside rows
	ordering   ordering
}

// pass is the settings of a step.
type pass struct {
	duration, substep float64 // s
	rate              float64 // sub-steps a second
	pushSpeed         float64 // m/s or rad/s: the most at which an error is corrected
}

// Reset forgets the joints.
func (s *System) Reset() {
	s.joints, s.ties, s.mechanisms = s.joints[:0], s.ties[:0], s.mechanisms[:0]
}

// Add adds a joint whose sides are set.
func (s *System) Add(j *Joint) { s.joints = append(s.joints, j) }

// Len returns the number of joints.
func (s *System) Len() int { return len(s.joints) }

// Begin starts a step of some seconds, in sub-steps of h. Every loose body on a joint must have a rotor.
func (s *System) Begin(bodies []rigid.Body, rotors []rigid.Rotor, duration, h, pushSpeed float64) {
	s.bodies, s.rotors, s.pass = bodies, rotors, pass{duration, h, 1 / h, pushSpeed}
	s.arrange(bodies)
	for i := range s.ties {
		t := &s.ties[i]
		for k := range t.rows {
			t.rows[k].impulse = t.impulses[k] * h
		}
		t.Work = 0
		t.pull(t.load().impulse.Len() * h)
	}
	for i := range s.mechanisms {
		m := &s.mechanisms[i]
		if m.stale = true; s.struck(m) {
			s.spreadBlow(m)
		}
	}
	for i := range s.ties {
		s.ties[i].aim(h)
	}
}

// struck reports whether something since the last step has set the bodies of a mechanism against its joints.
func (s *System) struck(m *mechanism) bool {
	const least = 0.5 // m/s or rad/s
	for i := m.from; i < m.to; i++ {
		t := &s.ties[i]
		for k := range t.held {
			if math.Abs(t.rows[k].Speed(t.a, t.b)) > least {
				return true
			}
		}
	}
	return false
}

// spreadBlow shares a blow out over a mechanism, as if at the end of the step before. It counts toward breaking.
func (s *System) spreadBlow(m *mechanism) {
	ties := s.ties[m.from:m.to]
	for i := range ties {
		ties[i].total = load{}.plus(ties[i].load(), -1)
	}
	s.solve(m, relaxing)
	for i := range ties {
		t := &ties[i]
		t.account()
		for k := 0; k < len(t.rows) && !t.Broken; k++ {
			t.rows[k].impulse = t.impulses[k] * s.pass.substep
		}
	}
}

// account adds a sub-step's impulses to the step's.
func (t *tie) account() {
	t.total = t.total.plus(t.load(), 1)
	for k := 0; t.Broken && k < len(t.rows); k++ {
		t.rows[k].impulse = 0
	}
}

// WarmStart applies the impulses of the sub-step before.
func (s *System) WarmStart() {
	for i := range s.ties {
		s.ties[i].apply(s.ties[i].load())
	}
}

// Push gives the bodies the velocities that keep the joints closed through the coming sub-step.
func (s *System) Push() { s.solveAll(pushing) }

func (s *System) solveAll(phase phase) {
	for i := range s.rotors {
		s.rotors[i].Calm(&s.bodies[s.rotors[i].Body])
	}
	for i := range s.mechanisms {
		s.solve(&s.mechanisms[i], phase)
	}
}

// Relax ends a sub-step, after the bodies have moved.
func (s *System) Relax() {
	h := s.pass.substep
	for i := range s.ties {
		t := &s.ties[i]
		t.place()
		t.pull(t.load().impulse.Len() * h)
		if t.MotorMost > 0 && t.strokes() {
			e := &t.rows[t.held]
			t.Work += max(0, max(-t.law.motor, min(e.impulse, t.law.motor))*e.Speed(t.a, t.b))
		}
	}
	for i := range s.mechanisms {
		s.mechanisms[i].stale = true
	}
	s.solveAll(relaxing)
	for i := range s.ties {
		s.ties[i].account()
		s.ties[i].aim(h)
	}
}

// Finish leaves the outcome in the joints.
func (s *System) Finish() {
	p := &s.pass
	for i := range s.ties {
		t := &s.ties[i]
		t.impulses, t.stroke = [maxRows]float64{}, t.law.state
		for k := range t.rows {
			t.impulses[k] = t.rows[k].impulse * p.rate
		}
		t.Force, t.Torque = t.total.impulse.Scale(1/p.duration), t.total.couple.Scale(1/p.duration)
		t.Travel = t.travel(t.poseA, t.poseB)
		stored := t.stored(t.Travel)
		t.Work, t.Stored = t.Work+t.Stored-stored, stored
		t.overrun = max(0, min(t.overrun, t.Travel-t.Most))
		t.Running = t.strokes() && t.law.state == atDrive && t.law.drive == t.MotorSpeed && t.MotorSpeed != 0
		t.Open, t.Quiver = t.opening() > 1, 0
		for _, rotor := range [...]*rigid.Rotor{t.rotorA, t.rotorB} {
			if rotor != nil {
				t.Quiver = max(t.Quiver, math.Sqrt(rotor.QuiverSq())*p.rate)
			}
		}
	}
}

// Close moves bodies so that their joints are closed and within their limits, by Newton's method.
// It follows a step of some seconds: it leaves the moves in the bodies and rotors, and spoils their velocities.
func (s *System) Close(bodies []rigid.Body, rotors []rigid.Rotor, duration float64) {
	const mostRounds, mostTurn = 24, 0.5 // rad in one round
	s.bodies, s.rotors, s.pass = bodies, rotors, pass{duration: duration, substep: 1, rate: 1}
	s.arrange(bodies)
	for range mostRounds {
		worst := 0.0
		for i := range s.ties {
			t := &s.ties[i]
			t.place()
			opening := t.opening()
			worst = max(worst, opening)
			for k := range t.rows {
				t.rows[k].impulse = 0
			}
			if t.Kind != Spring {
				t.pull(t.Borne * mostGap * opening) // a guess at the impulse, which keeps light links from spinning round
			}
		}
		if worst < 0.5 {
			return
		}
		for i := range s.bodies {
			s.bodies[i].Velocity, s.bodies[i].Spin = vec.V{}, vec.V{}
		}
		for i := range s.mechanisms {
			s.mechanisms[i].stale = true
		}
		s.solveAll(closing)
		fastest := mostTurn
		for i := range rotors {
			fastest = max(fastest, bodies[rotors[i].Body].Spin.Len())
		}
		if !(fastest < math.MaxFloat64) {
			return
		}
		for i := range rotors {
			b := &bodies[rotors[i].Body]
			b.Advance(mostTurn / fastest)
			rotors[i].Turn(b, b.Spin.Scale(mostTurn/fastest))
		}
	}
}
