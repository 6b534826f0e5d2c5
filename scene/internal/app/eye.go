package app

import (
	"math"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

const panPerKey = 0.03 // picture heights

var arrowPans = map[action.Action]Place{action.Left: {1, 0}, action.Right: {-1, 0}, action.Forward: {0, 1}, action.Back: {0, -1}}

// eye is the player's camera, and what borrows it.
type eye struct {
	rig      camera.Rig
	chase    camera.Chase
	director camera.Director
	shake    camera.Shake
	shown    camera.Camera // the rig's, or another over it; without the shake
	shell    int           // the one that is chased
}

func (e *eye) look(aspect float64) { e.shown = e.director.Over(e.chase.Over(e.rig.Camera(aspect))) }

// borrowed reports whether the camera is away from where the player put it.
func (e *eye) borrowed() bool { return e.chase.Riding() || e.director.Filming() }

func (e *eye) notice(event session.Event, game *session.View) {
	switch event := event.(type) {
	case session.Started, session.Rewound:
		e.chase.Stop()
	case session.Fired:
		if e.shell = event.Shell; !event.Again {
			e.chase.Launch(event.Launch.Muzzle, event.Launch.Yaw, game.World().Scene().Shell.Radius, e.rig.Camera(1))
		}
		e.shake.Jolt(0.75)
	case session.Struck:
		if event.Shell == e.shell {
			e.chase.Land(event.Time)
		}
		if event.Exploded {
			e.shake.Jolt(1)
		}
	}
}

// ease lets some real seconds pass.
func (e *eye) ease(seconds float64, game *session.View) {
	e.rig.Ease(seconds)
	e.shake.Ease(seconds)
	if replay := game.Replayed(); replay != nil && !replay.Roams(game.Time()) {
		up := max(replay.Launch.Velocity.Y(), 0)
		e.director.Direct(camera.Flight{
			Muzzle: replay.Launch.Muzzle, Landing: replay.Landing, Spent: (game.Time() - replay.Fired) / max(replay.Flight, 0.1),
			Rise: min(up*up/(2*game.World().Settings().World.Gravity+1e-9), up*replay.Flight),
		}, e.rig.Camera(e.shown.Aspect), seconds)
	} else {
		e.director.Release(seconds)
	}
	if tracks := game.World().Tracks(); len(tracks) > 0 {
		last := tracks[len(tracks)-1]
		if game.Time()-last.Fired > last.Duration()+0.1 { // it has left the world, untouched
			e.chase.Land(game.Time())
		}
		e.chase.Follow(last.At(game.Time()-last.Fired).Position, game.Time(), seconds)
	}
}

// scope returns the rig if it is a scope, or else one that does nothing.
func (e *eye) scope() *camera.Scope {
	if scope, is := e.rig.(*camera.Scope); is {
		return scope
	}
	return &camera.Scope{}
}

func (e *eye) do(asked action.Request) (bool, error) {
	switch key, _ := asked.(action.Action); key {
	case action.Left, action.Right, action.Forward, action.Back:
		e.rig.Pan(arrowPans[key].X*panPerKey, arrowPans[key].Y*panPerKey)
	case action.Scope, action.LowerScope:
		if key == action.Scope || e.on(action.Scope) {
			e.scope().Toggle()
		}
	case action.Ride:
		e.chase.On = !e.chase.On
	default:
		return false, nil
	}
	return true, nil
}

func (e *eye) on(flips action.Action) bool {
	return flips == action.Scope && e.scope().Power() > 0 || flips == action.Ride && e.chase.On
}

// resetCamera looks at the scene as the mode first shows it.
func (a *App) resetCamera() {
	a.eye.rig, a.eye.director = a.mode().rig(), camera.Director{}
	a.eye.chase.Stop()
	a.eye.look(a.display.aspect())
}

func (a *App) moveCamera(e Event, before Place) {
	dx, dy := (e.At.X-before.X)*a.display.aspect(), e.At.Y-before.Y
	switch {
	case e.Kind == Moved && a.mouse.dragging && a.mouse.panning:
		a.eye.rig.Pan(dx, dy)
	case e.Kind == Moved && a.mouse.dragging:
		a.eye.rig.Turn(dx, dy)
	case e.Kind == Scrolled && a.free():
		a.eye.rig.Zoom(e.Notches)
	case (e.Kind == Pressed || e.Kind == Released) && e.Button != LeftButton:
		a.mouse.dragging = e.Kind == Pressed && a.free()
		a.mouse.panning = e.Shift || e.Button == MiddleButton
	}
}

// orbitRig looks at a scene as its file says.
func orbitRig(world session.World) camera.Rig {
	first := world.Scene().Camera
	if first.Distance == 0 {
		// Frame the scene, but not so much of a wide ground that the cannon is lost on it.
		low, high := world.Bounds()
		first.Distance = min(max(0.6*high.Sub(low).Len(), 16), 45)
		first.Target = world.Pivot().Add(camera.Forward.Mul(first.Distance / 5))
	}
	return camera.NewOrbit(first.Target, first.Yaw, math.Min(first.Pitch, math.Pi/2), first.Distance)
}
