// Package rigid is the bodies as contacts and joints see them within one step: a mass and a motion, without a shape.
package rigid

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Body is a body for the length of one step. With no inverse mass it keeps its velocity.
type Body struct {
	Velocity, Spin vec.V
	Shift, Turn    vec.V // m and rad: the sums of those over the step so far
	InverseMass    float64
	InverseInertia vec.Tensor // about the world's axes
	Acceleration   vec.V      // m/s², from gravity and air
}

// Push applies an impulse, and a moment about the centre of mass.
func (b *Body) Push(impulse, moment vec.V) {
	b.Velocity = b.Velocity.AddScaled(impulse, b.InverseMass)
	b.Spin = b.Spin.Add(b.InverseInertia.Apply(moment))
}

// Advance moves the body for h seconds.
func (b *Body) Advance(h float64) {
	b.Shift, b.Turn = b.Shift.AddScaled(b.Velocity, h), b.Turn.AddScaled(b.Spin, h)
}

// Row is one direction in which two bodies can be pushed apart, with the moment that a unit impulse has on each.
type Row struct{ Direction, LeverA, LeverB vec.V }

// Speed returns how fast the bodies part along the row.
func (r *Row) Speed(a, b *Body) float64 {
	return r.Direction.Dot(a.Velocity.Sub(b.Velocity)) + r.LeverA.Dot(a.Spin) - r.LeverB.Dot(b.Spin)
}

// Moved returns how far they have parted along it in the step so far.
func (r *Row) Moved(a, b *Body) float64 {
	return r.Direction.Dot(a.Shift.Sub(b.Shift)) + r.LeverA.Dot(a.Turn) - r.LeverB.Dot(b.Turn)
}

// Coupling returns the speed along another row that a unit impulse along r causes.
func (r *Row) Coupling(other *Row, a, b *Body) float64 {
	return (a.InverseMass+b.InverseMass)*r.Direction.Dot(other.Direction) +
		other.LeverA.Dot(a.InverseInertia.Apply(r.LeverA)) + other.LeverB.Dot(b.InverseInertia.Apply(r.LeverB))
}

// Apply gives A an impulse along the row, and B the opposite.
func (r *Row) Apply(a, b *Body, impulse float64) {
	a.Push(r.Direction.Scale(impulse), r.LeverA.Scale(impulse))
	b.Push(r.Direction.Scale(-impulse), r.LeverB.Scale(-impulse))
}

// A soft constraint acts as a stiff spring with a damper.
const (
	// SwingPhase is how far, in radians, it would swing in one sub-step. A stiffer one is unstable.
	SwingPhase = math.Pi / 2
	damping    = 2*3 + SwingPhase // a ratio of 3 closes an overlap without a bounce; much more makes towers shiver

	// PushShare is how much of its error it corrects in a sub-step.
	PushShare = SwingPhase / damping
	// Give is the speed that it yields for each unit of impulse, times the mass that it holds.
	Give = 1 / (SwingPhase * damping)
)

// ImpactSpeed is the speed, in m/s, that tells an impact from the steady touch of a body that rolls or rests.
const ImpactSpeed = 0.5
