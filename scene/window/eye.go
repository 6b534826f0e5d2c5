package window

import (
	"math"

	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/view"
)

// eye is the player's camera: an orbit, or on a range a marksman's view.
type eye struct {
	orbit       view.Orbit
	marksman    view.Marksman
	firstPerson bool
}

func newEye(sandbox *scene.Sandbox) eye {
	first := sandbox.Scene().Camera
	if first.Distance == 0 {
		// Frame the scene, but not so much of a wide ground that the cannon is lost on it.
		low, high := sandbox.Bounds()
		first.Distance = min(max(0.6*high.Sub(low).Len(), 16), 45)
		first.Target = sandbox.Pivot().Add(view.Forward.Mul(first.Distance / 5))
	}
	_, onRange := sandbox.Rifle()
	return eye{
		orbit:       view.NewOrbit(first.Target, first.Yaw, math.Min(first.Pitch, math.Pi/2), first.Distance),
		marksman:    view.NewMarksman(sandbox.Pivot(), first.Yaw),
		firstPerson: onRange,
	}
}

func (e *eye) camera(aspect float64) view.Camera {
	if e.firstPerson {
		return e.marksman.Camera(aspect)
	}
	return e.orbit.Camera(aspect)
}

// drag follows the pointer by a distance in picture heights.
func (e *eye) drag(dx, dy float64, pan bool) {
	switch {
	case e.firstPerson:
		e.marksman.Turn(dx, dy)
	case pan:
		e.orbit.Pan(dx, dy)
	default:
		e.orbit.Turn(dx, dy)
	}
}

func (e *eye) zoom(notches float64) {
	if e.firstPerson {
		e.marksman.Zoom(notches)
	} else {
		e.orbit.Zoom(notches)
	}
}

// scope is the scope's magnification, or 0 if it is not in use.
func (e *eye) scope() float64 {
	if power, scoped := e.marksman.Scope(); scoped && e.firstPerson {
		return power
	}
	return 0
}
