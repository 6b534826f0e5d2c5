package motion

import "github.com/cannonade3d/cannonade/physics/internal/vec"

// Segment is a piece of a flight on which the position is one polynomial in time.
// Its methods take the time since the launch, between Start and End.
type Segment struct {
	Start, End float64 // s since the launch; End is +Inf on a flight's last segment

	degree int      // 1 (a tick), 2 (a parabola) or 5 (a step through air)
	terms  [6]vec.V // the position is the sum of terms[i] (t - Start)^i
	ticks  float64  // whole ticks before Start

	startVelocity, endVelocity, endPosition vec.V
}

// Position returns where the point is at time t.
func (l *Segment) Position(t float64) vec.V {
	t -= l.Start
	c := &l.terms
	switch l.degree {
	case 1:
		return c[0].AddScaled(c[1], t)
	case 2:
		return c[0].AddScaled(c[1].AddScaled(c[2], t), t)
	}
	sum := c[3].AddScaled(c[4].AddScaled(c[5], t), t)
	return c[0].AddScaled(c[1].AddScaled(c[2].AddScaled(sum, t), t), t)
}

// PathVelocity returns the derivative of Position, which is constant over a tick.
func (l *Segment) PathVelocity(t float64) vec.V {
	t -= l.Start
	c := &l.terms
	switch l.degree {
	case 1:
		return c[1]
	case 2:
		return c[1].AddScaled(c[2], 2*t)
	}
	sum := c[3].Scale(3).AddScaled(c[4].Scale(4).AddScaled(c[5], 5*t), t)
	return c[1].AddScaled(c[2].Scale(2).AddScaled(sum, t), t)
}

// Velocity returns the integrator's own velocity at time t. It differs from
// PathVelocity only over a tick, where it goes evenly from this tick's value to the next.
func (l *Segment) Velocity(t float64) vec.V {
	if l.degree != 1 {
		return l.PathVelocity(t)
	}
	return l.startVelocity.AddScaled(l.endVelocity.Sub(l.startVelocity), (t-l.Start)/(l.End-l.Start))
}

// MaxAcceleration returns a bound, in m/s², on the second derivative of Position over the segment.
func (l *Segment) MaxAcceleration() float64 {
	c := &l.terms
	switch l.degree {
	case 1:
		return 0
	case 2:
		return 2 * c[2].Len()
	}
	h := l.End - l.Start
	return 2*c[2].Len() + h*(6*c[3].Len()+h*(12*c[4].Len()+h*20*c[5].Len()))
}
