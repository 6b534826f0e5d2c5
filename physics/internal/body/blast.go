package body

import (
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Blast is an explosion between two steps. It holds all that decides what it does to a body, so it does the
// same to a predicted shell as to a real one.
type Blast struct {
	Centre   vec.V
	Radius   float64 // m
	Impulse  float64 // N·s, on a body that reaches its centre
	Shelters []Shelter
}

// Shelter is a solid that stood within reach of a blast.
type Shelter struct {
	Handle
	shape.Solid
}

// On returns the impulse that the blast gives a body and the point where it acts, or false if the body is out of reach.
func (blast *Blast) On(b *Body) (impulse, point vec.V, reached bool) {
	distance, normal := b.Nearest(blast.Centre.Sub(b.Centre))
	if distance = max(distance, 0); distance >= blast.Radius || b.State == Spent {
		return impulse, point, false
	}
	point = blast.Centre.AddScaled(normal, -distance)
	if blast.hides(point, b) && blast.hides(b.CentreOfMass(), b) {
		return impulse, point, false
	}
	away, _ := b.CentreOfMass().Sub(blast.Centre).Direction()
	strength := blast.Impulse * (1 - distance/blast.Radius)
	if b.Fragment > 0 {
		strength *= b.Fragment
	}
	if b.Loose() {
		strength = min(strength, MaxSpeed*b.Mass)
	}
	return away.Scale(strength), point, true
}

// hides reports whether a shelter is between the centre and a point of a body. One that the body has
// come out of, as a piece does, is none.
func (blast *Blast) hides(point vec.V, b *Body) bool {
	const graze = 0.01 // m: the way may end in a joint between two bricks
	if len(blast.Shelters) == 0 {
		return false
	}
	way, length := point.Sub(blast.Centre).Direction()
	for i := range blast.Shelters {
		s := &blast.Shelters[i]
		offset := s.Centre.Sub(blast.Centre)
		if s.Handle == b.Handle || offset.AddScaled(way, -max(0, min(offset.Dot(way), length))).LenSq() > s.Bound*s.Bound {
			continue
		}
		if _, _, met := s.Cast(blast.Centre, way, 0, length-graze); met && length > graze {
			if depth, _ := s.Nearest(b.CentreOfMass().Sub(s.Centre)); depth >= 0 {
				return true
			}
		}
	}
	return false
}
