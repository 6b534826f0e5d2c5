// Package body is the bodies of a world: one array of them, and the trees that find them.
package body

import (
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// The length of a step, in s, and the most that a body's speed and spin can be, in m/s and rad/s.
const (
	StepTime = 1.0 / 60
	MaxSpeed = 1e5
	MaxSpin  = 1e5
)

// None is the index of no body, and of nothing else either.
const None = -1

// State is a body's motion state: what moves it.
type State uint8

// The motion states.
const (
	Absent  State = iota // the slot is empty
	Fixed                // nothing, or its path: a collider
	Flying               // a sphere on its exact flight
	Rolling              // a sphere alone on a flat face of a collider
	Solved               // the solver
	Asleep               // nothing, until its island wakes
	Held                 // nothing, until it is released
	Spent                // nothing ever again: a shell that stopped at its first contact
)

// Free reports whether the body is a sphere that goes from impact to impact, outside the solver.
func (s State) Free() bool { return s == Flying || s == Rolling }

// Awake reports whether the body is loose and in motion.
func (s State) Awake() bool { return s >= Flying && s <= Solved }

// Handle names a body for good, though its slot may be used again.
type Handle struct {
	Slot       int32
	Generation uint32
}

// Body is a collider, a sensor or a loose body. What a step reads most comes first.
type Body struct {
	State      State
	Shell      bool
	NeverSleep bool
	Reports    bool // its impacts
	Stops      bool // at its first contact
	Landed     bool // it has rolled or rested, or is no shell
	Sensor     bool
	isotropic  bool // its inertia is the same about every axis
	stillness
	Sphere   int32 // its index among the loose spheres, or None
	compound int32 // its index in Set.Compounds, plus 1; or 0
	Joints   int32 // that hold it

	Velocity vec.V // m/s of the centre of mass
	Spin     vec.V // rad/s
	shape.Moving

	reach    float64 // m: the most from the point that it turns about to its surface
	Material Material
	mass
	Handle
	Tag        int
	Born       int64          // the step in which it was added
	Path       *KinematicPath // nil unless it is a collider that moves or turns
	Welded     int32          // the same for all the loose bodies that welds connect, and otherwise 0
	nextAsleep int32          // around the ring of its sleeping island
	breakage
}

// New returns a fixed body.
func New(solid shape.Solid, rotation vec.Quat) Body {
	b := Body{State: Fixed, Sphere: None, reach: solid.Bound, Moving: shape.Moving{Solid: solid, Rotation: rotation}}
	b.Stay()
	return b
}

// Loose reports whether the body has a mass.
func (b *Body) Loose() bool { return b.State > Fixed }

// Margin returns how near, in m, a neighbour must be to count as a contact: its Skin, plus
// what the body's corners can swing in a step.
func (b *Body) Margin() float64 { return b.Skin() + b.Swing(b.Spin.Len()*StepTime) }

// Skin returns the Margin of the body at rest.
func (b *Body) Skin() float64 {
	most := 0.01
	if b.Kind == shape.Hull {
		most = 0.004 // since rubble is near so many neighbours
	}
	return min(most, 0.1*b.Thickness)
}

// Span returns how far, in m, a loose body's surface is at most from its centre of mass.
func (b *Body) Span() float64 { return b.reach }

// Swing returns how far, in m, the body's surface can move as it turns by an angle.
func (b *Body) Swing(angle float64) float64 {
	if b.Kind == shape.Sphere {
		return 0
	}
	return b.reach * min(angle, 2)
}

// Bounds returns the box around the body as it makes a travel, with a margin.
func (b *Body) Bounds(travel vec.V, margin float64) broadphase.Box {
	var own broadphase.Box
	own.Lo, own.Hi = b.Extent()
	return own.Swept(b.Centre, travel, margin)
}

// Material is how a surface bounces and grips.
type Material struct{ Restitution, Friction, RollingResistance float64 }

// Against returns the material of a contact, which is the mean of its sides.
func (m Material) Against(other Material) Material {
	return Material{
		(m.Restitution + other.Restitution) / 2, (m.Friction + other.Friction) / 2, (m.RollingResistance + other.RollingResistance) / 2,
	}
}

// Moment is a world time. Differences of moments do not depend on how long the world has run.
type Moment struct {
	Step   int64
	Offset float64 // s after the start of that step
}

// Since returns the seconds from the start of a step.
func (m Moment) Since(step int64) float64 { return float64(m.Step-step)*StepTime + m.Offset }

// Add returns a later moment.
func (m Moment) Add(seconds float64) Moment { return Moment{m.Step, m.Offset + seconds} }
