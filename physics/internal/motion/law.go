// Package motion is the one flight step, shared by the solver, the preview,
// the world and the rifle tables.
//
// A flight is a chain of segments. Where a segment ends depends on the launch alone,
// never on who asks for which time, so every caller sees the same bits.
package motion

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Law is what moves a point in free flight. It is not validated here.
type Law struct {
	Gravity      float64 // m/s², downward
	Drag         float64 // per metre
	Wind         vec.V   // m/s
	TickRate     float64 // Hz; 0 follows the true solution instead of ticking
	SemiImplicit bool    // a tick moves by its new velocity instead of its old one
	Rule         Rule    // if set, it makes the ticks
}

// Launch sets the first segment of a flight.
func (law *Law) Launch(segment *Segment, position, velocity vec.V) {
	segment.End, segment.ticks = 0, -1
	segment.endPosition, segment.endVelocity = position, velocity
	law.Next(segment)
}

// Next replaces a segment, which must have an end, with the one that follows it.
func (law *Law) Next(segment *Segment) {
	segment.Start = segment.End
	segment.terms[0], segment.startVelocity = segment.endPosition, segment.endVelocity
	switch {
	case law.Rule.Move > 0:
		law.tickByRule(segment)
	case law.TickRate > 0:
		law.tick(segment)
	case law.Drag > 0:
		law.stepThroughAir(segment)
	default:
		segment.accelerateForever(vec.V{Y: -law.Gravity})
	}
}

// Seek advances a segment until it holds time t, which must be finite.
func (law *Law) Seek(segment *Segment, t float64) {
	for t >= segment.End {
		law.Next(segment)
	}
}

// Acceleration returns gravity plus drag at a velocity.
func (law *Law) Acceleration(velocity vec.V) vec.V {
	return law.accelerationInAir(velocity.Sub(law.Wind))
}

// accelerationInAir takes the velocity relative to the air.
func (law *Law) accelerationInAir(u vec.V) vec.V {
	brake := -law.Drag * math.Sqrt(u.X*u.X+u.Y*u.Y+u.Z*u.Z)
	return vec.V{X: brake * u.X, Y: brake*u.Y - law.Gravity, Z: brake * u.Z}
}

func (law *Law) tick(segment *Segment) {
	dt := 1 / law.TickRate
	velocity := segment.startVelocity
	next := velocity.AddScaled(law.accelerationInAir(velocity.Sub(law.Wind)), dt)
	if law.SemiImplicit {
		velocity = next
	}
	segment.ticks++
	segment.End = (segment.ticks + 1) / law.TickRate // a sum of dt would drift
	segment.degree, segment.terms[1] = 1, velocity
	segment.endPosition, segment.endVelocity = segment.terms[0].AddScaled(velocity, dt), next
}

func (l *Segment) accelerateForever(acceleration vec.V) {
	l.End = math.Inf(1)
	l.degree, l.terms[1], l.terms[2] = 2, l.startVelocity, acceleration.Scale(0.5)
}
