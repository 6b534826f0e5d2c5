package edit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// carry is the selection on its way over the surfaces.
type carry struct {
	surfaces  *physics.World // without the selection, so that it doesn't land on itself
	solid     file.Collider  // the one that is held, as it was at the start
	centre    mgl64.Vec3     // where that is now
	toFoot    mgl64.Vec3     // from the point held to the point that it stands on or hovers over
	clearance float64        // m that it hovers above a floor; negative if it is sunk in
	floor     float64        // the height of the last floor, which carries it on over a void
	top       mgl64.Vec3     // the direction in it that stands square on the land
	afloat    bool           // nothing was below it, so it keeps to its own level
}

// beginDrag takes hold of the item along a ray, and of all that is selected with it.
func (t *Tools) beginDrag(r Ray) {
	item, held := t.selection.grasp(r)
	c := &carry{solid: t.model.Solid(item), surfaces: worldOf(t.model.scene.Colliders, func(i Item) bool { return !t.model.isSensor(i) && !t.selection.Has(i) })}
	c.centre = c.solid.Position
	middle := centreOf(&c.solid)
	foot, ok := Ray{middle, down}.cast(c.surfaces)
	if c.afloat = !ok || foot.Distance == 0 || !facesUp(foot.Normal) && !t.model.isLandAt(foot); c.afloat {
		foot = physics.Hit{Point: mgl64.Vec3{middle.X(), held.Y(), middle.Z()}, Normal: up}
	}
	c.toFoot, c.floor = foot.Point.Sub(held), foot.Point.Y()
	c.clearance, c.top = c.centre.Y()-t.model.restOnCurve(c.solid, foot, 0).Y(), up
	if t.model.isLandAt(foot) {
		const sunk = 0.1 // m of clearance that only the slope has left
		if math.Abs(c.clearance) < sunk || item == Cannon {
			c.clearance = 0
		}
		own := c.solid.Orientation().Conjugate().Rotate(up)
		c.top = c.solid.Orientation().Rotate(Axes[steepestAxis(own)].Mul(math.Copysign(1, own[steepestAxis(own)])))
	}
	t.history.gesture = &gesture{follow: func(r Ray) error { return t.carryTo(c, r) }}
}

// grasp makes the item along a ray the lead, alone unless it was selected already, and returns the point held.
func (s *Selection) grasp(r Ray) (Item, mgl64.Vec3) {
	item, distance := s.model.pick(r)
	if s.Has(item) {
		s.lead = item
	} else {
		s.chosen = only(item)
	}
	return item, r.at(distance)
}

// carryTo keeps the point held under the ray. Where the selection could not go, it stays.
func (t *Tools) carryTo(c *carry, r Ray) error {
	r.Origin = r.Origin.Add(c.toFoot)
	hit, ok := r.cast(c.surfaces)
	if !ok || c.afloat || hit.Distance == 0 {
		hit, ok = r.level(c.floor)
	}
	onTop := facesUp(hit.Normal) || t.model.isLandAt(hit)
	if !ok || t.selection.lead == Cannon && !onTop {
		return nil
	}
	solid := c.solid
	switch {
	case len(t.selection.colliders) == 1:
		solid = t.model.leaned(solid, c.top, hit)
	case t.selection.lead == Cannon && t.model.isLandAt(hit): // its plinth makes up for the slope
		if below, ok := (Ray{snapped(hit.Point, t.options.Grid).Add(up.Mul(floorRange)), down}).cast(t.model.grounds()); ok {
			hit = physics.Hit{Point: below.Point, Normal: up}
		}
	}
	centre := t.model.settle(solid, hit, t.options.Grid, c.surfaces)
	if onTop {
		centre[1], c.floor = tidy(centre.Y()+c.clearance), hit.Point.Y()
	} else if len(t.selection.colliders) > 1 { // what is below the one held must not sink into the floor
		centre[1] = c.centre.Y()
	}
	if centre == c.centre {
		return nil
	}
	c.centre = centre
	return t.history.revise(func() error {
		return t.selection.update(func(g group) error {
			if g.shift(centre.Sub(c.solid.Position)); len(g) == 1 {
				g[0].Rotation = solid.Rotation
			}
			return nil
		})
	})
}

// DragTo follows the pointer with whatever Press took hold of.
func DragTo(r Ray) Command {
	return func(e *Editor) error {
		if !e.History.Dragging() {
			return nil
		}
		return e.History.gesture.follow(r)
	}
}
