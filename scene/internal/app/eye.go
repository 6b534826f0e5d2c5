package app

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	// In picture heights.
	panPerKey = 0.03
	tremor    = 0.01 // of a hand that means to keep the pointer still
	newAim    = 0.06 // that the pointer must move after a shot, to end the watching of it

	// In seconds.
	foresight = 0.4 // by which the camera is ahead of a shell
	linger    = 1.5 // for which it stays on a landing
	steerTime = 0.6 // for which the player is taken to be aiming, after the pointer has moved
)

var arrowPans = map[action.Action]Place{action.Left: {1, 0}, action.Right: {-1, 0}, action.Forward: {0, 1}, action.Back: {0, -1}}

// eye is the player's camera, and what borrows it.
type eye struct {
	rig      camera.Rig
	ground   camera.Ground
	watch    camera.Watch
	chase    camera.Chase
	director camera.Director
	shake    camera.Shake
	shown    camera.Camera // the rig's, or another over it; without the shake

	calm    bool // motion is reduced: it goes only where the player sends it, and at once
	shot    shotInView
	pointer Place   // where it last came to rest
	rested  float64 // real seconds since then
}

// shotInView is the last one fired.
type shotInView struct {
	shell   int
	pointer Place      // where it was at the shot
	landing mgl64.Vec3 // foreseen, and then real
	lands   float64    // the world's time of that
	landed  bool
}

func (e *eye) look(aspect float64) {
	if e.shown = e.rig.Camera(aspect); e.borrowed() || e.watch.Away() {
		e.shown = e.director.Over(e.chase.Over(e.watch.Over(e.shown))).Above(e.ground)
	}
}

// borrowed reports whether the camera is where the pointer cannot aim through it.
func (e *eye) borrowed() bool { return e.chase.Riding() || e.director.Filming() }

// giveBack ends the following of a shell at once.
func (e *eye) giveBack() {
	e.watch = camera.Watch{}
	e.chase.Stop()
}

func (e *eye) notice(event session.Event, game *session.View) {
	switch event := event.(type) {
	case session.Started, session.Rewound:
		e.watch.Release()
		e.chase.Stop()
	case session.Fired:
		e.shot = shotInView{shell: event.Shell, pointer: e.pointer, landing: event.Launch.Muzzle, lands: math.Inf(1)}
		if len(event.Predicted) > 0 {
			e.shot.landing, e.shot.lands = event.Predicted[0].Point, event.Time+event.Predicted[0].Time
		}
		if own := e.rig.Camera(e.shown.Aspect); !event.Again {
			e.chase.Launch(event.Launch.Muzzle, event.Launch.Yaw, game.World().Scene().Shell.Radius, own)
			if _, orbits := e.rig.(*camera.Orbit); orbits && !e.chase.On && !e.calm {
				e.watch.Launch(event.Launch.Muzzle, own)
			}
		}
		e.shake.Jolt(0.75)
	case session.Struck:
		if event.Shell == e.shot.shell && !e.shot.landed {
			e.shot.landing, e.shot.lands, e.shot.landed = event.Contact.Point, event.Time, true
			e.chase.Land(event.Time)
		}
	case session.Blasted:
		e.shake.Jolt(min(event.Radius/sim.BlastRadius, 1))
		if event.Shell == e.shot.shell || event.Shell == 0 { // a fuse or a chain of kegs is worth waiting for
			e.shot.lands = max(e.shot.lands, event.Time)
		}
	}
}

// follow notes the pointer. A player who moves it away is aiming again, and wants their own view.
func (e *eye) follow(pointer Place) {
	apart := func(from Place) float64 { return math.Hypot((pointer.X-from.X)*e.shown.Aspect, pointer.Y-from.Y) }
	if apart(e.pointer) > tremor {
		e.pointer, e.rested = pointer, 0
	}
	if apart(e.shot.pointer) > newAim {
		e.watch.Release()
	}
}

// ease lets some real seconds pass.
func (e *eye) ease(seconds float64, game *session.View) {
	if e.rig.Ease(seconds); e.calm {
		const ages = 100 // s
		e.rig.Ease(ages)
		e.shake = camera.Shake{}
	}
	e.shake.Ease(seconds)
	e.rested += seconds
	own, now := e.rig.Camera(e.shown.Aspect), game.Time()
	shell, ahead := game.World().Pivot(), game.World().Pivot()
	if tracks := game.World().Tracks(); len(tracks) > 0 {
		last := tracks[len(tracks)-1]
		state := last.At(now - last.Fired)
		shell, ahead = state.Position, game.World().Settings().World.At(state, mgl64.Clamp(e.shot.lands-now, 0, foresight)).Position
		if now-last.Fired > last.Duration()+0.1 && !e.shot.landed { // it has left the world, untouched
			e.chase.Land(now)
			e.watch.End()
		}
		e.chase.Follow(shell, now, seconds)
	}
	e.film(game, own, seconds, shell, ahead)
	if e.shot.landed {
		shell, ahead = e.shot.landing, e.shot.landing
	}
	if e.shot.landed && now > e.shot.lands+linger && game.World().Tally().Fuses == 0 {
		e.watch.End()
	}
	target := e.shot.landing
	if aimed := game.World().Aim().Target; aimed != nil {
		target = aimed.Point
	}
	e.watch.Follow(own, target, seconds, shell, ahead, e.shot.landing)
}

// film directs a replay, if there is one, so as to show the goals that its shot meets.
func (e *eye) film(game *session.View, own camera.Camera, seconds float64, shell, ahead mgl64.Vec3) {
	replay, now := game.Replayed(), game.Time()
	if _, measures := e.rig.(*camera.Side); replay == nil || measures || replay.Roams(now) {
		e.director.Release(seconds)
		return
	}
	f := camera.Flight{Muzzle: replay.Launch.Muzzle, Landing: replay.Landing, Spent: (now - replay.Fired) / max(replay.Flight, 0.1), Shell: shell, Ground: e.ground}
	switch {
	case f.Spent <= 0:
		f.Shell, ahead = f.Muzzle, f.Muzzle
	case f.Spent > 1: // it may bounce far off, or fall from the world
		f.Shell = f.Landing
	}
	f.Sights = append(f.Sights, ahead)
	for _, goal := range game.Attempt().Goals {
		if goal.Met && goal.MetAt >= replay.Fired {
			f.Sights = append(f.Sights, game.World().Entity(goal.Subject.Collider).Position)
		}
	}
	e.director.Direct(f, own, seconds)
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
		e.watch.Release()
		e.rig.Pan(arrowPans[key].X*panPerKey, arrowPans[key].Y*panPerKey)
	case action.OrbitLeft, action.OrbitRight:
		e.watch.Release()
		e.rig.Turn(map[bool]float64{true: panPerKey, false: -panPerKey}[key == action.OrbitLeft], 0)
	case action.ZoomIn, action.ZoomOut:
		e.watch.Release()
		e.rig.Zoom(map[bool]float64{true: 1, false: -1}[key == action.ZoomIn])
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
	a.eye.rig, a.eye.ground, a.eye.director = a.mode().rig(), a.graph.Land, camera.Director{}
	if orbit, is := a.eye.rig.(*camera.Orbit); is {
		orbit.Ground = a.eye.ground
	}
	a.eye.giveBack()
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
	if a.mouse.dragging || e.Kind == Scrolled {
		a.eye.watch.Release()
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
