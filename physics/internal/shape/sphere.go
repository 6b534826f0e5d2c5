package shape

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// SphereInertia is a solid sphere's moment of inertia over its mass and radius squared.
const SphereInertia = 0.4

func nearestOnSphere(s Size, p vec.V) (float64, vec.V) {
	normal, distance := p.Direction()
	return distance - s.Radius, normal
}

func supportOfSphere(s Size, d vec.V) vec.V { return d.Scale(s.Radius) }

func extentsOfSphere(s Size) (thickness, bound float64) { return s.Radius, s.Radius }

func massOfSphere(s Size) Mass {
	moment := SphereInertia * s.Radius * s.Radius
	return Mass{Volume: 4 * math.Pi * s.Radius * s.Radius * s.Radius / 3, Inertia: vec.V{X: moment, Y: moment, Z: moment}}
}
