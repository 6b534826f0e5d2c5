package edit

import (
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
	afloat    bool           // nothing was below it, so it keeps to its own level
}

// BeginDrag takes hold of the item along a ray, if there is one, and of all that is selected with it.
func (e *Editor) BeginDrag(r Ray) {
	item, held := e.grasp(r)
	if item == Nothing {
		return
	}
	c := &carry{solid: e.Solid(item), surfaces: worldOf(e.scene.Colliders, func(i Item) bool { return !e.isSensor(i) && !e.IsSelected(i) })}
	c.centre = c.solid.Position
	foot, ok := Ray{c.centre, down}.cast(c.surfaces)
	if c.afloat = !ok || foot.Distance == 0 || !facesUp(foot.Normal); c.afloat {
		foot = physics.Hit{Point: mgl64.Vec3{c.centre.X(), held.Y(), c.centre.Z()}, Normal: up}
	}
	c.toFoot, c.floor = foot.Point.Sub(held), foot.Point.Y()
	c.clearance = c.centre.Y() - e.restOnCurve(c.solid, foot, 0).Y()
	e.history.gesture = &gesture{follow: func(r Ray) error { return e.carryTo(c, r) }}
}

// grasp makes the item along a ray the Selected one, alone unless it was selected already, and returns the point held.
func (e *Editor) grasp(r Ray) (Item, mgl64.Vec3) {
	e.EndDrag()
	item, distance := e.pick(r)
	if e.IsSelected(item) {
		e.selection.lead = item
	} else {
		e.selection = only(item)
	}
	return item, r.at(distance)
}

// carryTo keeps the point held under the ray. Where the selection could not go, it stays.
func (e *Editor) carryTo(c *carry, r Ray) error {
	r.Origin = r.Origin.Add(c.toFoot)
	hit, ok := r.cast(c.surfaces)
	if !ok || c.afloat || hit.Distance == 0 {
		hit, ok = r.level(c.floor)
	}
	if !ok || e.selection.lead == Cannon && !facesUp(hit.Normal) {
		return nil
	}
	centre := e.settle(c.solid, hit, c.surfaces)
	if facesUp(hit.Normal) {
		centre[1], c.floor = tidy(centre.Y()+c.clearance), hit.Point.Y()
	} else if len(e.selection.colliders) > 1 { // what is below the one held must not sink into the floor
		centre[1] = c.centre.Y()
	}
	if centre == c.centre {
		return nil
	}
	c.centre = centre
	return e.revise(func() error { return e.update(func(g group) { g.shift(centre.Sub(c.solid.Position)) }) })
}

// DragTo follows the pointer with whatever Press or BeginDrag took hold of.
func (e *Editor) DragTo(r Ray) error {
	if !e.Dragging() {
		return nil
	}
	return e.history.gesture.follow(r)
}

// Dragging reports whether something in the scene is held.
func (e *Editor) Dragging() bool { return e.history.gesture != nil && e.history.gesture.follow != nil }
