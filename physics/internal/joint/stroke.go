package joint

import "github.com/cannonade3d/cannonade/physics/internal/rigid"

// strokeState is the part of its law that a stroke is on. As its speed rises, the impulse falls in steps: it is
// any at the lower limit, the motor's most up to the motor's speed, the opposite beyond it, and any at the upper
// limit. A limit thus beats any motor, and the two never pull against each other in the solver.
type strokeState int8

const (
	atLeast strokeState = iota - 2 // it holds the least speed
	slower                         // than the motor, and free
	atDrive                        // it holds the motor's speed
	faster                         // than the motor, and free
	atMost                         // it holds the greatest speed
)

// stroke is the law of a joint's last row in one pass.
type stroke struct {
	least, drive, most float64 // speeds
	motor              float64 // the greatest impulse
	state              strokeState
}

// setLaw gives the stroke its law for a phase, and reports whether that frees or locks its row.
func (t *tie) setLaw(p *pass, phase phase) (changed bool) {
	s, e := &t.law, &t.rows[t.held]
	above, below := e.err-t.Least, t.Most-e.err
	if s.motor = t.MotorMost * p.substep; phase == closing {
		s.motor, below = 0, below+t.overrun
	}
	s.least, s.most = p.leastSpeed(above, phase), -p.leastSpeed(below, phase)
	if s.drive = max(s.least, min(t.MotorSpeed, s.most)); s.motor == 0 && s.state == atDrive {
		s.state = slower
	}
	return t.follow()
}

// leastSpeed returns how fast a gap must open. One that is open may close within the sub-step.
func (p *pass) leastSpeed(gap float64, phase phase) float64 {
	if gap > 0 {
		return -gap * p.rate
	}
	return -p.correction(gap, phase)
}

// follow makes the row do as its state says, and reports whether that frees or locks it.
func (t *tie) follow() (changed bool) {
	s, e := &t.law, &t.rows[t.held]
	was := e.free
	if e.free = s.state == slower || s.state == faster; e.free {
		t.setImpulse(e, -float64(s.state)*s.motor)
	}
	return e.free != was
}

func (t *tie) setImpulse(e *equation, impulse float64) {
	if impulse != e.impulse {
		e.Apply(t.a, t.b, impulse-e.impulse)
		e.impulse = impulse
	}
}

// goal returns the speed that a locked stroke holds, and the impulse for which it gives way.
// A motor gives way for none, so that a brake does not creep.
func (s *stroke) goal(impulse float64) (speed, load float64) {
	switch s.state {
	case atLeast:
		return s.least, impulse - s.motor
	case atMost:
		return s.most, impulse + s.motor
	default:
		return s.drive, 0
	}
}

// shift moves the state on if the row has left its part of the law, and reports whether it has.
func (s *stroke) shift(e *equation, a, b *rigid.Body, curve float64, mayLock bool) bool {
	const slight = 1e-9 // m/s or rad/s
	was := s.state
	switch {
	case was == atLeast && e.impulse < s.motor, was == atDrive && e.impulse > s.motor:
		s.state = slower
	case was == atMost && e.impulse > -s.motor, was == atDrive && e.impulse < -s.motor:
		s.state = faster
	case e.free && mayLock:
		switch speed := e.Speed(a, b) + curve; {
		case s.motor > 0 && (s.drive-speed)*float64(was) > slight:
			s.state = atDrive
		case speed < s.least-slight:
			s.state = atLeast
		case speed > s.most+slight:
			s.state = atMost
		}
	}
	return s.state != was
}
