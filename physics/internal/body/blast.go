package body

import "github.com/cannonade3d/cannonade/physics/internal/vec"

// Blast is an explosion between two steps.
type Blast struct {
	Centre  vec.V
	Radius  float64 // m
	Impulse float64 // N·s, on a body that reaches its centre
}

// On returns the impulse that the blast gives a body and the point where it acts, or false if the body is out of reach.
func (blast *Blast) On(b *Body) (impulse, point vec.V, reached bool) {
	distance, normal := b.Nearest(blast.Centre.Sub(b.Centre))
	if distance = max(distance, 0); distance >= blast.Radius || b.State == Spent {
		return impulse, point, false
	}
	away, _ := b.CentreOfMass().Sub(blast.Centre).Direction()
	strength := min(blast.Impulse*(1-distance/blast.Radius), MaxSpeed*b.Mass)
	return away.Scale(strength), blast.Centre.AddScaled(normal, -distance), true
}
