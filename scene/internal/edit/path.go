package edit

import (
	"cmp"
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

const pathSpeed = 2 // m/s, of a new path

// Route takes up the tool that adds points to the path of the one selected collider.
func (e *Editor) Route() error {
	switch err := e.needColliders(); {
	case err != nil:
		return err
	case len(e.selection.colliders) > 1:
		return errors.New("select one collider to give a path")
	case e.Solid(e.selection.lead).Mass > 0:
		return errors.New("a loose collider cannot follow a path; make it fixed first")
	}
	e.Use(Routing)
	return nil
}

// PathEnd returns where the selected collider's path ends, which is its centre if it has none.
func (e *Editor) PathEnd() mgl64.Vec3 {
	c := e.Solid(e.selection.lead)
	if points := c.Path.Points; len(points) > 0 {
		return points[len(points)-1]
	}
	return c.Position
}

// Waypoint returns the point that a click adds while Routing. It is level with the path's end, a whole number of grid steps away.
func (e *Editor) Waypoint(r Ray) (mgl64.Vec3, bool) {
	end := e.PathEnd()
	point, ok := r.plane(end, up)
	return tidyPoint(end.Add(snapped(point.Sub(end), e.Grid))), ok
}

func (e *Editor) extendPath(r Ray) error {
	point, ok := e.Waypoint(r)
	switch {
	case !ok:
		return errors.New("point at the collider's own level; it is easier from above")
	case point == e.PathEnd(): // as by a double click
		e.Use(Selecting)
		return nil
	}
	return e.changePath(func(points []mgl64.Vec3) []mgl64.Vec3 { return append(points, point) })
}

// RemoveWaypoint takes a point out of the selected collider's path.
func (e *Editor) RemoveWaypoint(index int) error {
	return e.changePath(func(points []mgl64.Vec3) []mgl64.Vec3 { return slices.Delete(points, index, index+1) })
}

// changePath gives change a copy of the points. A path comes with its first point, and goes with its last.
func (e *Editor) changePath(change func([]mgl64.Vec3) []mgl64.Vec3) error {
	return e.Change(func(c *file.Collider) {
		if len(c.Path.Points) == 0 {
			c.Path.Speed = cmp.Or(c.Path.Speed, pathSpeed)
		}
		if c.Path.Points = change(slices.Clone(c.Path.Points)); len(c.Path.Points) == 0 {
			c.Path = physics.Path{}
		}
	})
}
