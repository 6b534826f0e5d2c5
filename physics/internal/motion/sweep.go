package motion

import "github.com/cannonade3d/cannonade/physics/internal/vec"

// Parabola makes l an endless segment from time 0 under a steady acceleration, which may be zero.
func (l *Segment) Parabola(position, velocity, acceleration vec.V) {
	l.Start, l.terms[0], l.startVelocity = 0, position, velocity
	l.accelerateForever(acceleration)
}

// MaxAccelerationAlong returns a bound, in m/s², on the second derivative of Position along
// a unit vector, from Start to until. It is exact on ticks and parabolas, and may be negative.
func (l *Segment) MaxAccelerationAlong(direction vec.V, until float64) float64 {
	c := &l.terms
	switch l.degree {
	case 1:
		return 0
	case 2:
		return 2 * c[2].Dot(direction)
	}
	h := until - l.Start
	along := func(i int) float64 { return max(0, c[i].Dot(direction)) }
	return 2*c[2].Dot(direction) + h*(6*along(3)+h*(12*along(4)+h*20*along(5)))
}
