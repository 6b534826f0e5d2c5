package dynamics

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Relocate puts a body that has no path or anchor somewhere else between steps, with all that is welded to it for good.
// It wakes what the body leaves and what it meets.
func (e *Engine) Relocate(b *body.Body, centre vec.V, rotation vec.Quat) {
	set := e.bodies
	e.Regroup()
	before := *b
	after := before
	after.Place(centre.Add(rotation.Rotate(b.Arm)), rotation)
	if c := set.CompoundOf(b); c != nil {
		e.carry(c, &before, &after)
		return
	}
	e.relocate(b, func() { b.Place(after.CentreOfMass(), rotation) })
	for i := range set.Compounds {
		if c := &set.Compounds[i]; c.HangsOn(b) {
			e.carry(c, &before, &after)
		}
	}
}

// carry moves a compound as a body has moved. Its motion stays.
func (e *Engine) carry(c *body.Compound, before, after *body.Body) {
	velocity, spin := c.Frame.Velocity, c.Frame.Spin
	c.Frame.RideOn(before, after)
	c.Frame.Velocity, c.Frame.Spin = velocity, spin
	for _, p := range c.Parts {
		part := &e.bodies.All[p.Slot]
		e.relocate(part, func() { part.RideOn(before, after) })
	}
	e.bodies.ShareMotion(c)
}

func (e *Engine) relocate(b *body.Body, move func()) {
	set := e.bodies
	e.unsettle(b)
	move()
	set.Refile(b)
	if b.State == body.Held {
		e.wakeAround(b, vec.V{})
	} else if b.State == body.Fixed && !b.Sensor {
		e.Introduce(b)
	}
	for i := 0; b.Joints > 0 && i < len(e.joints.all); i++ {
		if j := &e.joints.all[i]; slices.Contains(j.ends[:], b.Handle) {
			e.WakeEnds(j)
			e.pose(j)
			j.Tare()
		}
	}
}

// Reshape gives a collider or a sensor another solid in the same place. It wakes what is near the change.
func (e *Engine) Reshape(b *body.Body, solid shape.Solid) {
	set := e.bodies
	box := changeOf(&b.Solid, &solid)
	if set.Reshape(b, solid); b.Sensor {
		return
	}
	for i := range e.pairs {
		if _, slot := e.pairs[i].key.slots(); slot == b.Slot {
			e.pairs[i].expires = math.Inf(-1)
		}
	}
	if b.Path != nil {
		box.SetUnion(&box, set.Colliders.Box(b.Slot))
	}
	set.Settle()
	set.LooseNear(new(box.Grown(0.02)), func(near *body.Body) {
		set.Wake(near)
		set.Placed.Add(near.Slot)
	})
}

// changeOf returns a box around all that differs between two solids in one place.
func changeOf(before, after *shape.Solid) broadphase.Box {
	box := broadphase.Empty()
	for _, s := range [...]shape.Solid{*before, *after} {
		if before.Kind == shape.Terrain && after.Kind == shape.Terrain {
			other := before.Data.Field
			if s.Data.Field == other {
				other = after.Data.Field
			}
			// A change of one height tilts the cells around it.
			f := s.Data.Field
			part := f.Changed(other)
			if part.Empty() {
				continue
			}
			lo, hi := f.Point(part.Min.X-1, part.Min.Y-1, 0), f.Point(part.Max.X, part.Max.Y, 0)
			lo.Y, hi.Y = f.Lo.Y, f.Hi.Y
			s.Data = &shape.Data{Lo: lo, Hi: hi}
		}
		lo, hi := s.Extent()
		box.SetUnion(&box, &broadphase.Box{Lo: s.Centre.Add(lo), Hi: s.Centre.Add(hi)})
	}
	return box
}

// Remove breaks the joints of a body that is about to be removed, and wakes what it holds up outside its island.
func (e *Engine) Remove(b *body.Body) {
	e.breakJoints(b)
	e.unsettle(b)
}

// unsettle wakes a body that is about to leave its place, and all that may lean on it.
func (e *Engine) unsettle(b *body.Body) {
	// What leans on a loose body is in its island, unless rubble has dozed.
	if e.bodies.Wake(b); b.State == body.Fixed && !b.Sensor || b.State == body.Held || b.State == body.Solved && e.bodies.Dozed {
		e.wakeAround(b, vec.V{})
	}
}
