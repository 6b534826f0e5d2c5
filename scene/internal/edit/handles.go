package edit

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// The angles, in radians, within which the pointer is on a point and on a line: about 11 and 5 pixels of 720.
const pointSlack, lineSlack = 0.012, 0.006

// Handles returns the points that can be dragged: the selected joint's, the one that pulls a pendulum back,
// or those of the one selected collider's path.
func (s *Selection) Handles() []mgl64.Vec3 {
	switch p, hangs := s.pendulum(); {
	case s.lead == Joint:
		return s.Joint().Points
	case hangs:
		return []mgl64.Vec3{p.handle}
	case len(s.colliders) == 1:
		return s.Solid().Path.Points
	}
	return nil
}

// PickHandle returns the index of the handle along a ray, or -1.
func (s *Selection) PickHandle(r Ray) int {
	return slices.IndexFunc(s.Handles(), func(point mgl64.Vec3) bool {
		_, miss := r.passes(point, point)
		return miss < pointSlack
	})
}

// MoveHandle sets one coordinate of a point of a joint or a path.
func MoveHandle(index, axis int, metres float64) Command {
	return func(e *Editor) error {
		point := e.Selection.Handles()[index]
		point[axis] = metres
		return e.Selection.moveHandle(index, point)
	}
}

func (s *Selection) moveHandle(index int, to mgl64.Vec3) error {
	if s.lead == Joint {
		return s.changeJoint(func(j *file.Joint) {
			j.Points[index] = to
			payOut(j)
		})
	}
	return s.changePath(func(points []mgl64.Vec3) []mgl64.Vec3 {
		points[index] = to
		return points
	})
}

// beginHandle takes hold of the handle along a ray, if there is one. It moves on its own level or,
// if upright or seen from the side, on the wall that faces the eye.
func (t *Tools) beginHandle(r Ray, upright bool) bool {
	const steepEnough = 0.15 // the sine of the least angle at which a level can be pointed at
	index := t.selection.PickHandle(r)
	if index < 0 {
		return false
	}
	if p, hangs := t.selection.pendulum(); hangs {
		t.beginPull(p, r)
		return true
	}
	start, normal := t.selection.Handles()[index], up
	if upright || math.Abs(r.Direction.Y()) < steepEnough {
		normal = r.facing()
	}
	held, _ := r.plane(start, normal)
	t.history.gesture = &gesture{follow: func(r Ray) error {
		point, ok := r.plane(start, normal)
		if to := tidyPoint(start.Add(snapped(point.Sub(held), t.options.Grid))); ok && to != t.selection.Handles()[index] {
			return t.history.revise(func() error { return t.selection.moveHandle(index, to) })
		}
		return nil
	}}
	return true
}
