package body

import (
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Compound is loose bodies that move as one. Each keeps its shape and its contacts.
type Compound struct {
	// Frame has their mass and motion, at their centre of mass and along their principal axes. It has no shape.
	Frame Body
	Parts []Part // never changed, so clones share them

	// An anchored one is immovable, and keeps its place on a body that is.
	Anchored bool
	anchor   Handle // the zero handle is the world
	onAnchor Part
}

// Part is where a body is on another.
type Part struct {
	Slot     int32
	offset   vec.V // m between their centres of mass, along the other's axes
	rotation vec.Quat
}

func partOf(b, on *Body) Part {
	back := on.Rotation.Inverse()
	return Part{b.Slot, back.Rotate(b.CentreOfMass().Sub(on.CentreOfMass())), back.Mul(b.Rotation)}
}

func (p *Part) pose(on *Body) (centreOfMass vec.V, rotation vec.Quat) {
	return on.CentreOfMass().Add(on.Rotation.Rotate(p.offset)), on.Rotation.Mul(p.rotation)
}

// CompoundOf returns the compound that a body is part of, or nil.
func (s *Set) CompoundOf(b *Body) *Compound {
	if b.compound == 0 {
		return nil
	}
	return &s.Compounds[b.compound-1]
}

// Rigid returns what has a body's mass and motion: the frame of its compound, or else itself.
func (s *Set) Rigid(b *Body) *Body {
	if b.compound == 0 {
		return b
	}
	return &s.Compounds[b.compound-1].Frame
}

// Dissolve ends all compounds. Their parts keep their velocities.
func (s *Set) Dissolve() {
	for i := range s.Compounds {
		for _, p := range s.Compounds[i].Parts {
			s.All[p.Slot].compound = 0
		}
	}
	s.Compounds = s.Compounds[:0]
}

// Fuse makes a compound of bodies as they now lie. It has their momentum and their angular momentum.
func (s *Set) Fuse(slots []int32) *Compound {
	var total float64
	var shift, velocity vec.V
	first := s.All[slots[0]].CentreOfMass()
	for _, slot := range slots {
		b := &s.All[slot]
		total, shift, velocity = total+b.Mass, shift.AddScaled(b.CentreOfMass().Sub(first), b.Mass), velocity.AddScaled(b.Velocity, b.Mass)
	}
	centre, velocity := first.AddScaled(shift, 1/total), velocity.Scale(1/total)
	var inertia vec.Tensor
	var momentum vec.V
	for _, slot := range slots {
		b := &s.All[slot]
		axes, r := b.principalAxes(), b.CentreOfMass().Sub(centre)
		inertia = inertia.Plus(axes.Tensor(b.moments).Plus(r.Inertia(), 1), b.Mass/total)
		momentum = momentum.Add(b.AngularMomentum(b.Spin)).AddScaled(r.Cross(b.Velocity.Sub(velocity)), b.Mass)
	}
	rotation, moments := inertia.Principal()
	least := 1e-12 * max(moments.X, moments.Y, moments.Z) // any less is rounding
	moments = vec.V{X: max(moments.X, least), Y: max(moments.Y, least), Z: max(moments.Z, least)}

	s.Compounds = append(s.Compounds, Compound{Frame: New(shape.Solid{Centre: centre, Axes: rotation.Basis()}, rotation)})
	c := &s.Compounds[len(s.Compounds)-1]
	c.Frame.setSpread(total, shape.Mass{Inertia: moments})
	c.Frame.Velocity, c.Frame.Spin = velocity, c.Frame.SpinFrom(momentum).Limit(MaxSpin)
	for _, slot := range slots {
		s.All[slot].compound, c.Parts = int32(len(s.Compounds)), append(c.Parts, partOf(&s.All[slot], &c.Frame))
	}
	s.ShareMotion(c)
	return c
}

// Anchor fixes a compound to an immovable body, or to the world if that is nil.
func (s *Set) Anchor(c *Compound, anchor *Body) {
	if anchor != nil {
		c.anchor, c.onAnchor = anchor.Handle, partOf(&c.Frame, anchor)
	}
	c.Anchored, c.Frame.InverseMass, c.Frame.Velocity, c.Frame.Spin = true, 0, vec.V{}, vec.V{}
	s.ShareMotion(c)
}

// AnchoredPose returns where an anchored compound is at a moment, and its spin.
func (s *Set) AnchoredPose(c *Compound, when Moment) (centreOfMass vec.V, rotation vec.Quat, spin vec.V) {
	anchor := s.Find(c.anchor)
	if anchor == nil {
		return c.Frame.Centre, c.Frame.Rotation, spin
	}
	then := *anchor
	if then.Path != nil {
		then.Follow(when)
	}
	centreOfMass, rotation = c.onAnchor.pose(&then)
	return centreOfMass, rotation, then.Spin
}

// HangsOn reports whether the compound is anchored to a body.
func (c *Compound) HangsOn(b *Body) bool { return c.anchor == b.Handle }

// SharePose puts the parts where the frame has them, and gives them its motion.
func (s *Set) SharePose(c *Compound) {
	for i := range c.Parts {
		s.All[c.Parts[i].Slot].Place(c.Parts[i].pose(&c.Frame))
	}
	s.ShareMotion(c)
}

// ShareMotion gives the parts the frame's motion.
func (s *Set) ShareMotion(c *Compound) {
	for i := range c.Parts {
		s.All[c.Parts[i].Slot].moveWith(&c.Frame)
	}
}

func (b *Body) moveWith(frame *Body) {
	b.Velocity, b.Spin = frame.VelocityAt(b.CentreOfMass()).Limit(MaxSpeed), frame.Spin
}

// RideOn moves b as one body has moved to become another, and gives it that one's motion.
func (b *Body) RideOn(from, to *Body) {
	part := partOf(b, from)
	b.Place(part.pose(to))
	b.moveWith(to)
}

// Push gives a body, with the rest of its compound, an impulse at a point.
func (s *Set) Push(b *Body, impulse, point vec.V) {
	rigid := s.Rigid(b)
	if rigid.Push(impulse, point.Sub(rigid.CentreOfMass())); rigid != b {
		s.ShareMotion(s.CompoundOf(b))
	}
}
