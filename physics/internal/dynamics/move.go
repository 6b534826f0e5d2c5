package dynamics

import (
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Relocate puts a body that has no route or anchor somewhere else between steps, with all that is welded to it for good.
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
	set, immovable := e.bodies, b.State == body.Fixed && !b.Sensor || b.State == body.Held
	if set.Wake(b); immovable {
		e.wakeAround(b, vec.V{})
	}
	move()
	set.Refile(b)
	if b.State == body.Held {
		e.wakeAround(b, vec.V{})
	} else if immovable {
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
