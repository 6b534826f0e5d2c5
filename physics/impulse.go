package physics

import (
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// impact is two bodies at the instant that they meet.
type impact struct {
	a, b       *body
	armA, armB vec.V // from each centre to the point
	normal     vec.V // out of b
}

// approach returns the velocity of a's point against b's.
func (i *impact) approach() vec.V {
	a, b := i.a, i.b
	return a.velocity.Add(a.spin.Cross(i.armA)).Sub(b.velocity).Sub(b.spin.Cross(i.armB))
}

func (i *impact) closing() float64 { return -i.approach().Dot(i.normal) }

// mass returns the impulse along a unit vector that changes the approach along it by 1 m/s.
func (i *impact) mass(direction vec.V) float64 {
	leverA, leverB := i.armA.Cross(direction), i.armB.Cross(direction)
	return 1 / (i.a.inverseMass + i.b.inverseMass + leverA.Dot(i.a.spinFrom(leverA)) + leverB.Dot(i.b.spinFrom(leverB)))
}

func (i *impact) apply(impulse vec.V) {
	i.a.push(impulse, i.armA)
	i.b.push(impulse.Neg(), i.armB)
}

// resolve bounces the bodies apart, and then lets friction slow their sliding. Neither part can add energy.
func (i *impact) resolve() {
	closing := i.closing()
	if closing <= 0 {
		return
	}
	material := i.a.material.against(i.b.material)
	pressure := (1 + material.Restitution) * closing * i.mass(i.normal)
	i.apply(i.normal.Scale(pressure))
	if direction, slip := i.approach().Across(i.normal).Direction(); slip > 0 {
		i.apply(direction.Scale(-min(slip*i.mass(direction), material.Friction*pressure)))
	}
}
