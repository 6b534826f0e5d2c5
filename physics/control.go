package physics

import (
	"errors"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

var errNoBody = errors.New("the body is not in the world")

// findLoose returns a body whose motion can be changed.
func (w *World) findLoose(handle Body) (*body.Body, error) {
	switch b := w.find(handle); {
	case b == nil:
		return nil, errNoBody
	case !b.Loose():
		return nil, errors.New("the body has no mass, so nothing can set it moving")
	case b.State == body.Spent:
		return nil, errors.New("the shell has stopped for good at its first contact")
	default:
		return b, nil
	}
}

// ApplyImpulse wakes a loose body and gives it an impulse, in N·s, at a point in the world.
// A held body stays, as does one that is welded to something immovable.
func (w *World) ApplyImpulse(handle Body, impulse, point mgl64.Vec3) error {
	b, err := w.findLoose(handle)
	if err = firstError(err, checkRange("impulse", impulse.Len(), 0, MaxSpeed*MaxMass, " N·s"), checkPoint("point", point)); err != nil {
		return err
	}
	w.push(b, vec.From(impulse), vec.From(point))
	return nil
}

// push wakes a loose body, and gives it an impulse at a point.
func (w *World) push(b *body.Body, impulse, point vec.V) {
	w.dynamics.Regroup()
	w.bodies.Wake(b)
	w.bodies.Push(b, impulse, point)
	if b.State.Free() {
		w.spheres.Launch(b)
	}
}

// SetVelocity wakes a loose body and sets the velocity of its centre of mass, in m/s, and its spin, in rad/s.
// What is welded to it for good moves with it, and other joints then pull on it. A held body will set off so.
func (w *World) SetVelocity(handle Body, velocity, spin mgl64.Vec3) error {
	b, err := w.findLoose(handle)
	if err = firstError(err, checkMotion(velocity, spin)); err == nil && b.Shell {
		err = w.model.CheckSpeed(velocity.Len())
	}
	if err != nil {
		return err
	}
	w.dynamics.Regroup()
	w.bodies.SetMotion(b, vec.From(velocity), vec.From(spin))
	if b.State.Free() {
		w.spheres.Launch(b)
	}
	return nil
}

// SetPose puts a body's centre at a position, with a rotation whose zero value is the identity. It meets nothing
// on the way and keeps its velocity, and what it leaves or overlaps wakes. What is welded to it for good
// goes with it, and other joints close in the next step.
func (w *World) SetPose(handle Body, position mgl64.Vec3, rotation mgl64.Quat) error {
	b := w.find(handle)
	if b == nil {
		return errNoBody
	}
	if err := firstError(checkPoint("position", position), checkRotation(rotation)); err != nil {
		return err
	}
	w.dynamics.Regroup()
	if c := w.bodies.CompoundOf(b); c != nil && c.Anchored {
		return errors.New("the body is welded to something immovable; move that, or remove the weld")
	}
	if b.Path != nil {
		return errors.New("a body with a path or a spin of its own cannot be moved; remove it and add another")
	}
	w.dynamics.Relocate(b, vec.From(position), unitRotation(rotation))
	if b.State.Free() {
		w.spheres.Launch(b)
	}
	return nil
}

// SetShape gives a body without a mass another shape, and wakes what is near the change. Between a
// terrain and one made from it by WithLevels, that is only what is over the heights that differ.
func (w *World) SetShape(handle Body, shape Shape) error {
	b := w.find(handle)
	if b == nil {
		return errNoBody
	}
	if b.Loose() {
		return errors.New("a body with a mass cannot change its shape; remove it and add another")
	}
	if err := shape.Validate(); err != nil {
		return err
	}
	solid := shape.solid(b.Centre, b.Rotation)
	if b.Sensor {
		solid = filled(solid)
	}
	w.dynamics.Reshape(b, solid)
	return nil
}
