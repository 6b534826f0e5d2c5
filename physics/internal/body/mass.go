package body

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/rigid"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// mass is how a loose body resists a change of its motion.
type mass struct {
	Mass           float64 // kg
	InverseMass    float64 // 0 while it is immovable
	moments        vec.V   // m²: its principal moments of inertia for each kilogram
	inverseMoments vec.V
	principal      vec.Quat // from its own axes to the principal ones; zero if they are the same
}

// SetMass makes a body loose.
func (b *Body) SetMass(kilograms float64) { b.setSpread(kilograms, b.Solid.Mass()) }

func (b *Body) setSpread(kilograms float64, spread shape.Mass) {
	i := spread.Inertia
	b.mass = mass{
		Mass: kilograms, InverseMass: 1 / kilograms, principal: spread.Principal,
		moments: i, inverseMoments: vec.V{X: 1 / i.X, Y: 1 / i.Y, Z: 1 / i.Z},
	}
	if b.reach = spread.Radius; b.reach == 0 {
		b.reach = b.Bound + spread.Centre.Len()
	}
	if spread.Centre.LenSq() < 1e-24*b.Bound*b.Bound { // it is only rounding, and an arm takes time
		spread.Centre = vec.V{}
	}
	b.State, b.Arm, b.isotropic = Solved, spread.Centre, i.X == i.Y && i.Y == i.Z
	b.Stay()
}

func (b *Body) principalAxes() vec.Basis {
	if b.principal == (vec.Quat{}) {
		return b.Axes
	}
	return b.Rotation.Mul(b.principal).Basis()
}

// InverseInertia returns the tensor about the world's axes.
func (b *Body) InverseInertia() vec.Tensor {
	inverse := b.inverseMoments.Scale(b.InverseMass)
	if b.isotropic {
		return vec.Tensor{XX: inverse.X, YY: inverse.X, ZZ: inverse.X}
	}
	axes := b.principalAxes()
	return axes.Tensor(inverse)
}

// SpinFrom returns the spin that an angular momentum gives the body.
func (b *Body) SpinFrom(momentum vec.V) vec.V {
	inverse := b.InverseInertia()
	return inverse.Apply(momentum)
}

// AngularMomentum returns what the body would have, about its centre of mass, with a spin.
func (b *Body) AngularMomentum(spin vec.V) vec.V {
	axes := b.principalAxes()
	return axes.World(axes.Local(spin).Times(b.moments)).Scale(b.Mass)
}

// VelocityAt returns that of the body's point at a place in the world.
func (b *Body) VelocityAt(point vec.V) vec.V {
	return b.Velocity.Add(b.Spin.Cross(point.Sub(b.CentreOfMass())))
}

// Rotor returns the body's rotor, for its place in the solver.
func (b *Body) Rotor(place int32) rigid.Rotor {
	rotation := b.Rotation
	if b.principal != (vec.Quat{}) {
		rotation = rotation.Mul(b.principal)
	}
	return rigid.NewRotor(place, rotation, b.moments.Scale(b.Mass), b.inverseMoments.Scale(b.InverseMass))
}

// Energy returns the kinetic energy, in J, that the body would have with a velocity and a spin.
func (b *Body) Energy(velocity, spin vec.V) float64 {
	if !b.isotropic {
		axes := b.principalAxes()
		spin = axes.Local(spin)
	}
	return b.Mass / 2 * (velocity.LenSq() + spin.Dot(spin.Times(b.moments)))
}

// Push applies an impulse at an offset from the centre of mass.
func (b *Body) Push(impulse, arm vec.V) {
	if b.InverseMass > 0 {
		b.Velocity = b.Velocity.AddScaled(impulse, b.InverseMass).Limit(MaxSpeed)
		b.Spin = b.Spin.Add(b.SpinFrom(arm.Cross(impulse))).Limit(MaxSpin)
	}
}

// Coast shifts a body that touches nothing, and turns it through a step.
func (b *Body) Coast(shift vec.V) {
	var turn vec.Quat
	turn, b.Spin = b.tumble()
	b.Place(b.CentreOfMass().Add(shift), turn.Mul(b.Rotation).Unit())
}

// Move shifts and turns a body as the solver found. The solver takes its inertia as
// constant, so the spin precesses here, without a gain of energy.
func (b *Body) Move(shift, turn vec.V) {
	const slow = 0.05 // rad in a step, up to which the turn itself may carry the momentum
	if b.isotropic {
		b.Place(b.CentreOfMass().Add(shift), b.Rotation.Turned(turn))
		return
	}
	axes, fast := b.principalAxes(), b.Spin.LenSq() > slow*slow/(StepTime*StepTime)
	spin := axes.Local(b.Spin)
	momentum, energy := axes.World(spin.Times(b.moments)), spin.Dot(spin.Times(b.moments))
	if fast {
		_, b.Spin = b.tumble()
	}
	b.Place(b.CentreOfMass().Add(shift), b.Rotation.Turned(turn))
	if axes = b.principalAxes(); fast {
		spin = axes.Local(b.Spin)
	} else {
		spin = axes.Local(momentum).Times(b.inverseMoments)
	}
	if after := spin.Dot(spin.Times(b.moments)); after > energy {
		spin = spin.Scale(math.Sqrt(energy / after))
	}
	b.Spin = axes.World(spin)
}

// tumble returns a free body's turn through a step, and its spin after that. It solves Euler's
// equations by the implicit midpoint rule, which keeps both angular momentum and energy.
func (b *Body) tumble() (turn vec.Quat, spin vec.V) {
	const (
		mostAngle  = 0.4 // rad in one part of the step, for the iteration to converge
		mostParts  = 64  // a body that spins faster keeps its axis
		mostRounds = 24
	)
	angle := b.Spin.Len() * StepTime
	if b.isotropic || angle < 1e-12 || angle > mostAngle*mostParts {
		return vec.Identity().Turned(b.Spin.Scale(StepTime)), b.Spin
	}
	axes, parts := b.principalAxes(), math.Ceil(angle/mostAngle)
	half := math.Tan(angle/parts/2) / angle * StepTime // s, stretched so that a steady spin turns by the exact angle
	turn, spin = vec.Identity(), axes.Local(b.Spin)
	i := b.moments
	coupling := vec.V{X: i.Y - i.Z, Y: i.Z - i.X, Z: i.X - i.Y}.Times(b.inverseMoments).Scale(half)
	for range int(parts) {
		middle := spin
		for range mostRounds {
			last := middle
			middle = spin.Add(coupling.Times(vec.V{X: last.Y * last.Z, Y: last.Z * last.X, Z: last.X * last.Y}))
			if middle.Sub(last).LenSq() <= 1e-24*middle.LenSq() {
				break
			}
		}
		turn, spin = turn.Mul(vec.Quat{V: middle.Scale(half), W: 1}), middle.Scale(2).Sub(spin)
	}
	turn = vec.Quat{V: axes.World(turn.V), W: turn.W}.Unit()
	return turn, turn.Rotate(axes.World(spin)).Limit(MaxSpin)
}
