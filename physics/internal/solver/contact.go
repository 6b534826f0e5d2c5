package solver

import "github.com/cannonade3d/cannonade/physics/internal/vec"

// Contact is a manifold between bodies A and B as the solver needs it. It lasts from step to step:
// a step starts from the forces of the one before, which lets a few passes hold up a tall stack.
type Contact struct {
	Normal        vec.V // out of B
	ArmA, ArmB    vec.V // m from each centre of mass to the middle of the manifold, where friction acts
	Friction      float64
	RollingArm    float64 // m: the most torque against rolling for each newton along the normal
	Restitution   float64
	Drift         vec.V   // m/s² by which A's slip changes as the contact travels over a body that turns
	Found         float64 // s into the step, from when that counts
	FrictionForce vec.V   // N of friction on A
	Torque        vec.V   // N·m on A, against twisting or rolling
	Points        [MaxPoints]Point
}

// MaxPoints is how many points a contact of the kind Face has. Spare ones have the gap Unused.
const MaxPoints = 4

// Unused is a gap that nothing closes.
const Unused = 1e30

// Point is one place of a Contact. A step leaves Gap and Force as they are at its end.
type Point struct {
	Offset  vec.V   // m from the middle of the manifold
	Closing float64 // m/s at which it will meet, if nothing but gravity acts
	Gap     float64 // m
	Force   float64 // N along the normal
	Peak    float64 // N·s: the greatest normal impulse of a sub-step
}

// Kind is a set of properties that decide how a contact is solved.
type Kind uint8

// The properties. A contact with none has one point, at its middle.
const (
	Face    Kind = 1 << iota // it has several points
	Rolling                  // it resists rolling instead of twisting
	Impact                   // it closes fast enough to bounce
	Chain                    // it passes impacts on at once, as in Newton's cradle
	kinds
)

// InUse returns the points of a contact of a kind.
func (c *Contact) InUse(kind Kind) []Point {
	count := 1
	for kind&Face != 0 && count < MaxPoints && c.Points[count].Gap < Unused/2 {
		count++
	}
	return c.Points[:count]
}
