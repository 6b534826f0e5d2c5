package rigid

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Rotor turns a body's inertia with it in every sub-step, and gives it its gyroscopic
// torque. A body needs one if it is on a joint or spins fast; for others once a step is enough.
type Rotor struct {
	Body   int32
	Turned vec.Quat // since the step began

	start            vec.Quat  // of its principal axes
	axes             vec.Basis // those, now
	moments, inverse vec.V     // kg·m²; the inverses are 0 for an immovable body
	lead             vec.V     // rad/s along its axes, that Lead added
	tension          vec.V     // kg·m²: the square of a sub-step times the stiffness about each axis
	stiffened        bool
}

// NewRotor takes a body's principal axes, its moments of inertia about them, and their inverses.
func NewRotor(body int32, axes vec.Quat, moments, inverse vec.V) Rotor {
	return Rotor{Body: body, Turned: vec.Identity(), start: axes, axes: axes.Basis(), moments: moments, inverse: inverse}
}

// precession returns how a spin along the body's axes changes in h seconds, by Euler's
// equations. It is none for a spin that a sub-step cannot follow: such a body keeps its axis.
func (r *Rotor) precession(spin vec.V, h float64) vec.V {
	if spin.LenSq()*h*h > 0.5 {
		return vec.V{}
	}
	return spin.Times(r.moments).Cross(spin).Times(r.inverse).Scale(h)
}

// Lead makes the spin that of the middle of the coming sub-step, for the constraints to act on.
func (r *Rotor) Lead(b *Body, h float64) {
	r.lead = r.precession(r.axes.Local(b.Spin), h/2)
	b.Spin = b.Spin.Add(r.axes.World(r.lead))
}

// Advance turns the body through a sub-step, by the midpoint rule.
func (r *Rotor) Advance(b *Body, h float64) {
	change := r.precession(r.axes.Local(b.Spin), h).Sub(r.lead)
	r.Turn(b, b.Spin.Scale(h))
	b.Spin = b.Spin.Add(r.axes.World(change))
}

// Turn turns the body, and forgets its tension.
func (r *Rotor) Turn(b *Body, turn vec.V) {
	r.Turned = r.Turned.Turned(turn)
	r.axes = r.Turned.Mul(r.start).Basis()
	b.InverseInertia, r.tension, r.stiffened = r.axes.Tensor(r.inverse), vec.V{}, false
}

// A light link between heavy loads is pulled straight so hard that it would quiver faster than a sub-step can
// follow, and so ever wilder. For that quivering alone, the pull is integrated implicitly: the link turns
// as if it had the inertia that would make it stable, and keeps the angular momentum that it really has.

// Pull notes a force at an arm. The load is its size times the square of a sub-step.
func (r *Rotor) Pull(b *Body, arm vec.V, load float64) {
	sq := r.acrossSq(arm)
	r.tension = r.tension.AddScaled(vec.V{X: math.Sqrt(sq.X), Y: math.Sqrt(sq.Y), Z: math.Sqrt(sq.Z)}, load)
	if r.stiffened = r.QuiverSq() > 1; r.stiffened {
		b.InverseInertia = r.axes.Tensor(r.inverse.Times(r.kept()))
	}
}

// QuiverSq returns the square of the phase, in radians, by which the pulls would swing the body in a sub-step.
func (r *Rotor) QuiverSq() float64 {
	q := r.tension.Times(r.inverse)
	return max(q.X, q.Y, q.Z)
}

// kept returns the share of the spin about each axis that is left with the greater inertia.
func (r *Rotor) kept() vec.V {
	q := r.tension.Times(r.inverse)
	return vec.V{X: 1 / max(q.X, 1), Y: 1 / max(q.Y, 1), Z: 1 / max(q.Z, 1)}
}

// Calm slows the spin of a body that has been given more inertia.
func (r *Rotor) Calm(b *Body) {
	if r.stiffened {
		b.Spin = r.axes.World(r.axes.Local(b.Spin).Times(r.kept()))
	}
}

// Gyration returns the body's greatest radius of gyration, in m.
func (r *Rotor) Gyration(b *Body) float64 {
	return math.Sqrt(max(r.moments.X, r.moments.Y, r.moments.Z) * b.InverseMass)
}

// MostYield returns a bound on the speed that a unit impulse at an arm gives its own point, in any direction.
// The nil rotor of an immovable body has none.
func (r *Rotor) MostYield(b *Body, arm vec.V) float64 {
	if r == nil {
		return 0
	}
	return b.InverseMass + r.acrossSq(arm).Dot(r.inverse)
}

// acrossSq returns the square of an arm's distance from each axis.
func (r *Rotor) acrossSq(arm vec.V) vec.V {
	arm = r.axes.Local(arm)
	sq := arm.Times(arm)
	return vec.V{X: sq.Y + sq.Z, Y: sq.X + sq.Z, Z: sq.X + sq.Y}
}
