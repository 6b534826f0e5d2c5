package physics

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/body"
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
	Velocity mgl64.Vec3 // m/s of the centre of mass
	Spin     mgl64.Vec3 // rad/s about the world's axes
	Awake    bool       // false for a sleeping, held, stopped or motionless fixed body
}

func bodyOf(h body.Handle) Body { return Body{h.Slot, h.Generation} }

func (b Body) handle() body.Handle { return body.Handle{Slot: b.slot, Generation: b.generation} }

func (w *World) find(handle Body) *body.Body { return w.bodies.Find(handle.handle()) }

func stateOf(b *body.Body) BodyState {
	return BodyState{
		Body: bodyOf(b.Handle), Tag: b.Tag, Position: b.Centre.Vec3(), Rotation: b.Rotation.Quat(),
		Velocity: b.Velocity.Vec3(), Spin: b.Spin.Vec3(), Awake: b.State.Awake() || b.Path != nil,
	}
}

// Add puts a body into the world, or says what is wrong with its definition.
// It may overlap others, and is then pushed out.
func (w *World) Add(def BodyDef) (Body, error) {
	if err := w.check(&def); err != nil {
		return Body{}, err
	}
	b := w.bodies.Add(new(def.build()))
	if def.Held {
		w.bodies.Hold(b)
	}
	if b.Loose() && def.Shape.Kind == Sphere {
		w.spheres.Add(b)
	}
	if !b.Loose() && !b.Sensor {
		w.dynamics.Introduce(b)
	}
	return bodyOf(b.Handle), nil
}

func (w *World) check(def *BodyDef) error {
	if err := def.Validate(); err != nil || !def.Shell {
		return err
	}
	return w.model.CheckSpeed(def.Velocity.Len())
}

// Remove takes a body out, breaks its joints and wakes what rested on it. It ignores a body that is not there.
func (w *World) Remove(handle Body) {
	b := w.find(handle)
	if b == nil {
		return
	}
	w.dynamics.Remove(b)
	if b.Sphere != body.None {
		w.spheres.Remove(b)
	}
	w.bodies.Remove(b)
}

// Release frees the held bodies. They set off with the velocity and spin of their definitions.
func (w *World) Release() {
	if w.bodies.Release() {
		w.dynamics.Released()
	}
}

// State returns a body's present state, or false if it is not in the world.
func (w *World) State(handle Body) (BodyState, bool) {
	if b := w.find(handle); b != nil {
		return stateOf(b), true
	}
	return BodyState{}, false
}

// AppendStates appends the state of every loose or moving body, with the shells last. The order
// is the same from call to call until a body is added or removed.
func (w *World) AppendStates(dst []BodyState) []BodyState {
	for b := range w.movable {
		dst = append(dst, stateOf(b))
	}
	return dst
}

// movable yields the moving colliders, the loose bodies other than shells, and then the shells.
func (w *World) movable(yield func(*body.Body) bool) {
	all := w.bodies.All
	for _, slot := range w.bodies.Movers {
		if !yield(&all[slot]) {
			return
		}
	}
	for _, shells := range [...]bool{false, true} {
		for i := range all {
			if b := &all[i]; b.Loose() && b.Shell == shells && !yield(b) {
				return
			}
		}
	}
}
