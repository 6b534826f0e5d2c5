package physics

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/bvh"
	"github.com/cannonade3d/cannonade/physics/internal/solid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Body names a body of one World. It can be compared and used as a map key; it never
// comes to name another body, and the zero value names none.
type Body struct {
	slot       int32
	generation uint32
}

// BodyState is a body at the world's present time.
type BodyState struct {
	Body     Body
	Tag      int
	Position mgl64.Vec3 // m
	Rotation mgl64.Quat
	Velocity mgl64.Vec3 // m/s
	Spin     mgl64.Vec3 // rad/s about the world's axes
	Awake    bool       // false for a sleeping, stopped or motionless fixed body
}

// regime says what moves a body.
type regime uint8

const (
	fixed   regime = iota // nothing, or its route
	flying                // a shell on its exact flight
	rolling               // a shell alone on a flat face of a fixed collider
	solved                // the contact solver
	asleep                // nothing, until its island wakes
	spent                 // nothing ever again: a shell that stopped at its first contact
)

// body is a collider, a prop or a shell. A prop is a loose body that is not a shell.
type body struct {
	regime      regime
	neverSleep  bool
	reports     bool
	id          int32  // in its group
	shell       *shell // nil unless it is one
	velocity    vec.V
	spin        vec.V
	rotation    vec.Quat
	stillFor    float64 // s that it has been slow enough to sleep
	material    Material
	inverseMass float64
	remembered  []rememberedContact
	*details
	solid.Solid
}

// details is what a free shell can go through a step without. A step of many shells is
// bound by memory, so these are kept apart.
type details struct {
	inverseInertia vec.V // about its own axes
	handle         Body
	tag            int
	born           float64 // world time
	route          *route  // nil unless it is a moving collider

	// The body as the step began.
	origin         vec.V
	originRotation vec.Quat
	drift          vec.V // the velocity that shells expect of it

	order      int32 // in World.solving
	place      int32 // in its island
	leans      bool  // on another loose body, at the end of the step
	nextAsleep *body // around the ring of its sleeping island
}

func (b *body) init(def *BodyDef, store *details, now float64) {
	rotation := unitRotation(def.Rotation)
	*b = body{
		neverSleep: def.NeverSleep, reports: def.ReportContacts, details: store,
		rotation: rotation, material: def.Material,
		Solid: def.Shape.solid(vec.From(def.Position), rotation),
	}
	*store = details{tag: def.Tag, born: now, origin: b.Centre, originRotation: rotation}
	if def.Mass == 0 {
		return
	}
	b.regime, b.inverseMass = solved, 1/def.Mass
	b.velocity, b.spin = vec.From(def.Velocity), vec.From(def.Spin)
	if b.Kind == solid.Sphere {
		inverse := b.inverseMass / (sphereInertia * b.Radius * b.Radius)
		b.inverseInertia = vec.V{X: inverse, Y: inverse, Z: inverse}
		return
	}
	x, y, z := b.Half[0]*b.Half[0], b.Half[1]*b.Half[1], b.Half[2]*b.Half[2]
	b.inverseInertia = vec.V{X: 1 / (y + z), Y: 1 / (x + z), Z: 1 / (x + y)}.Scale(3 * b.inverseMass)
}

// sphereInertia is a solid sphere's moment of inertia over its mass and radius squared.
const sphereInertia = 0.4

// free reports whether the body is a shell that moves from event to event, outside the solver.
func (b *body) free() bool { return b.regime == flying || b.regime == rolling }

// spinFrom returns the spin that an angular momentum gives the body.
func (b *body) spinFrom(momentum vec.V) vec.V {
	if b.Kind == solid.Sphere {
		return momentum.Scale(b.inverseInertia.X)
	}
	m, i := b.Axes.Local(momentum), b.inverseInertia
	return b.Axes.World(vec.V{X: m.X * i.X, Y: m.Y * i.Y, Z: m.Z * i.Z})
}

// momentumOf is the inverse of spinFrom, for a loose body.
func (b *body) momentumOf(spin vec.V) vec.V {
	if b.Kind == solid.Sphere {
		return spin.Scale(1 / b.inverseInertia.X)
	}
	s, i := b.Axes.Local(spin), b.inverseInertia
	return b.Axes.World(vec.V{X: s.X / i.X, Y: s.Y / i.Y, Z: s.Z / i.Z})
}

// push applies an impulse at an offset from the centre.
func (b *body) push(impulse, arm vec.V) {
	if b.inverseMass > 0 {
		b.velocity = b.velocity.AddScaled(impulse, b.inverseMass).Limit(MaxSpeed)
		b.spin = b.spin.Add(b.spinFrom(arm.Cross(impulse))).Limit(MaxSpin)
	}
}

// bounds returns the box around the body, wherever in another box its centre is.
func (b *body) bounds(centres bvh.Box) bvh.Box {
	lo, hi := b.Extent()
	return bvh.Box{Lo: centres.Lo.Add(lo), Hi: centres.Hi.Add(hi)}
}

// margin returns how near, in m, a neighbour must be to count as a contact: a little, plus
// what the body's corners can swing in a step.
func (b *body) margin() float64 {
	margin := min(0.01, 0.1*b.Thickness())
	if b.Kind == solid.Box {
		margin += b.Radius * min(1, b.spin.Len()*StepTime)
	}
	return margin
}

// reach returns the box around all that a loose body may touch in the coming step.
func (b *body) reach(gravity float64) bvh.Box {
	travel := b.velocity.AddScaled(vec.V{Y: -gravity}, StepTime).Scale(StepTime)
	return b.bounds(bvh.Around(b.Centre, b.Centre.Add(travel), b.margin()))
}

func (b *body) state() BodyState {
	return BodyState{
		Body: b.handle, Tag: b.tag, Position: b.Centre.Vec3(), Rotation: b.rotation.Quat(),
		Velocity: b.velocity.Vec3(), Spin: b.spin.Vec3(), Awake: b.awake() || b.route != nil,
	}
}

func (b *body) awake() bool { return b.free() || b.regime == solved }
