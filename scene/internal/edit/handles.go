package edit

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// The angles, in radians, within which the pointer is on a point and on a line: about 11 and 5 pixels of 720.
const pointSlack, lineSlack = 0.012, 0.006

// Handles returns the points that can be dragged: the selected joint's, or those of the one selected collider's path.
func (e *Editor) Handles() []mgl64.Vec3 {
	switch {
	case e.selection.lead == Joint:
		return e.SelectedJoint().Points
	case len(e.selection.colliders) == 1:
		return e.Solid(e.selection.lead).Path.Points
	}
	return nil
}

// PickHandle returns the index of the handle along a ray, or -1.
func (e *Editor) PickHandle(r Ray) int {
	return slices.IndexFunc(e.Handles(), func(point mgl64.Vec3) bool {
		_, miss := r.passes(point, point)
		return miss < pointSlack
	})
}

// MoveHandle puts one of the Handles at a point.
func (e *Editor) MoveHandle(index int, to mgl64.Vec3) error {
	if e.selection.lead == Joint {
		return e.ChangeJoint(func(j *file.Joint) {
			j.Points[index] = to
			payOut(j)
		})
	}
	return e.changePath(func(points []mgl64.Vec3) []mgl64.Vec3 {
		points[index] = to
		return points
	})
}

// beginHandle takes hold of the handle along a ray, if there is one. It moves on its own level or,
// if upright or seen from the side, on the wall that faces the eye.
func (e *Editor) beginHandle(r Ray, upright bool) bool {
	const steepEnough = 0.15 // the sine of the least angle at which a level can be pointed at
	index := e.PickHandle(r)
	if index < 0 {
		return false
	}
	start, normal := e.Handles()[index], up
	if upright || math.Abs(r.Direction.Y()) < steepEnough {
		normal = r.facing()
	}
	held, _ := r.plane(start, normal)
	e.history.gesture = &gesture{follow: func(r Ray) error {
		point, ok := r.plane(start, normal)
		if to := tidyPoint(start.Add(snapped(point.Sub(held), e.Grid))); ok && to != e.Handles()[index] {
			return e.revise(func() error { return e.MoveHandle(index, to) })
		}
		return nil
	}}
	return true
}
