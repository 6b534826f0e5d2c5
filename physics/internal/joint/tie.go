package joint

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/rigid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// equation is one row of a joint.
type equation struct {
	rigid.Row
	spinA, spinB vec.V   // that a unit impulse gives each body
	err          float64 // m or rad
	curve        float64 // the mean speed at which the coming sub-step would open it, if the bodies kept theirs
	impulse      float64 // in this sub-step
	give         float64 // the speed that it yields for each unit of impulse
	turns        bool    // it is about an axis, and not along one
	free         bool    // its impulse is given, instead of its speed
}

func (e *equation) along(row rigid.Row, err float64) { e.Row, e.err, e.turns = row, err, false }

func (e *equation) about(axis vec.V, err float64) {
	e.Row, e.err, e.turns = rigid.Row{LeverA: axis, LeverB: axis}, err, true
}

// tie is a joint for the length of one step.
type tie struct {
	*Joint
	a, b           *rigid.Body
	rotorA, rotorB *rigid.Rotor // nil for an immovable body
	poseA, poseB   pose
	across         vec.V // at right angles to Axis

	rows     []equation
	first    int // the index of its first row among the system's
	held     int // of its rows; if it has one more, that is its stroke
	earliest int // the first tie of its mechanism that shares a body with it
	law      stroke
	tearing  load // that it may yet give as it breaks
	total    load // so far in the step
}

// load is the impulse and the couple that a joint gives A at its point.
type load struct{ impulse, couple vec.V }

func (l load) plus(m load, share float64) load {
	return load{l.impulse.AddScaled(m.impulse, share), l.couple.AddScaled(m.couple, share)}
}

func (t *tie) strokes() bool { return len(t.rows) > t.held && !t.Broken && t.Kind != Spring }

// place brings the rows up to date with the bodies.
func (t *tie) place() {
	t.poseA, t.poseB = t.A.pose(t.a, t.rotorA), t.B.pose(t.b, t.rotorB)
	kinds[t.Kind].measure(t)
}

// load returns what it gives in this sub-step.
func (t *tie) load() (sum load) {
	for i := range t.rows {
		if e := &t.rows[i]; e.turns {
			sum.couple = sum.couple.AddScaled(e.LeverA, e.impulse)
		} else {
			sum.impulse = sum.impulse.AddScaled(e.Direction, e.impulse)
		}
	}
	return sum
}

func (t *tie) apply(l load) {
	t.a.Push(l.impulse, t.poseA.arm.Cross(l.impulse).Add(l.couple))
	t.b.Push(l.impulse.Neg(), l.impulse.Cross(t.poseB.arm).Sub(l.couple))
}

// pull tells the rotors of the joint's force, given times the square of a sub-step.
func (t *tie) pull(force float64) {
	if t.rotorA != nil {
		t.rotorA.Pull(t.a, t.poseA.arm, force)
	}
	if t.rotorB != nil {
		t.rotorB.Pull(t.b, t.poseB.arm, force)
	}
}

// parting returns the velocity of A's point against B's.
func (t *tie) parting() vec.V {
	return t.a.Velocity.Add(t.a.Spin.Cross(t.poseA.arm)).Sub(t.b.Velocity).Sub(t.b.Spin.Cross(t.poseB.arm))
}

// aim works out how the coming sub-step will bend the rows. Allowing for that keeps a pendulum's energy.
func (t *tie) aim(h float64) {
	a, b := t.a.Spin, t.b.Spin
	along, about := a.Cross(a.Cross(t.poseA.arm)).Sub(b.Cross(b.Cross(t.poseB.arm))), a.Cross(b)
	if curve := kinds[t.Kind].curve; curve != nil {
		along = along.Add(curve(t).Limit(t.parting().Len() / h))
	}
	if max(a.LenSq(), b.LenSq())*h*h > 1 {
		along, about = vec.V{}, vec.V{}
	}
	for i := range t.rows {
		if e := &t.rows[i]; e.turns {
			e.curve = about.Dot(e.LeverA) * h / 2
		} else {
			e.curve = along.Dot(e.Direction) * h / 2
		}
	}
}

// The openings, in m and rad, beyond which a joint is closed by moving its bodies.
const (
	mostGap   = 0.004
	mostAngle = 0.005
	mostWork  = 0.01 // J for each kilogram, that a spring may be given by moving its ends
)

// opening returns the worst of the joint's errors, as a share of what is let pass.
func (t *tie) opening() (worst float64) {
	if t.Broken {
		return 0
	}
	if t.Kind == Spring {
		return (t.stored(t.rows[0].err) - t.Stored) / (t.Borne * mostWork)
	}
	for i := range t.rows {
		e := &t.rows[i]
		err, most := math.Abs(e.err), mostGap
		if i == t.held {
			err = max(t.Least-e.err, e.err-t.Most-t.overrun)
		}
		if e.turns {
			most = mostAngle
		}
		worst = max(worst, err/most)
	}
	return worst
}
