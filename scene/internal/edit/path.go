package edit

import (
	"cmp"
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

const pathSpeed = 2 // m/s, of a new path

// PlotPath takes up the tool that adds points to the path of the one selected collider.
func PlotPath(e *Editor) error {
	switch err := e.Selection.needColliders(); {
	case err != nil:
		return err
	case len(e.Selection.colliders) > 1:
		return errors.New("select one collider to give a path")
	case e.Selection.Solid().Mass > 0:
		return errors.New("a loose collider cannot follow a path; make it fixed first")
	}
	e.Tools.use(Plotting)
	return nil
}

// PathEnd returns where the selected collider's path ends, which is its centre if it has none.
func (s *Selection) PathEnd() mgl64.Vec3 {
	c := s.Solid()
	if points := c.Path.Points; len(points) > 0 {
		return points[len(points)-1]
	}
	return c.Position
}

// Waypoint returns the point that a click adds while Plotting. It is level with the path's end, a whole number of grid steps away.
func (t *Tools) Waypoint(r Ray) (mgl64.Vec3, bool) {
	end := t.selection.PathEnd()
	point, ok := r.plane(end, up)
	return tidyPoint(end.Add(snapped(point.Sub(end), t.options.Grid))), ok
}

func (t *Tools) extendPath(r Ray) error {
	point, ok := t.Waypoint(r)
	switch {
	case !ok:
		return errors.New("point at the collider's own level; it is easier from above")
	case point == t.selection.PathEnd(): // as by a double click
		t.use(Selecting)
		return nil
	}
	return t.selection.changePath(func(points []mgl64.Vec3) []mgl64.Vec3 { return append(points, point) })
}

// RemoveWaypoint takes a point out of the selected collider's path.
func RemoveWaypoint(index int) Command {
	return func(e *Editor) error {
		return e.Selection.changePath(func(points []mgl64.Vec3) []mgl64.Vec3 { return slices.Delete(points, index, index+1) })
	}
}

// changePath gives change a copy of the points. A path comes with its first point, and goes with its last.
func (s *Selection) changePath(change func([]mgl64.Vec3) []mgl64.Vec3) error {
	return s.restyle(func(g group) {
		path := &g[0].Path
		if len(path.Points) == 0 {
			path.Speed = cmp.Or(path.Speed, pathSpeed)
		}
		if path.Points = change(slices.Clone(path.Points)); len(path.Points) == 0 {
			*path = physics.Path{}
		}
	})
}
