package app

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// mode is what the keys, the pointer, the camera and the screen are for: building, or a kind of game.
type mode interface {
	keys() action.Context
	screen() hud.Screen
	// rig is the camera as the scene first shows.
	rig() camera.Rig
	// point follows the pointer, at each event and each frame. It is not free while it is on the HUD.
	point(e Event, free bool)
	do(action.Request) (known bool, err error)

	advance(seconds float64)
	compose(scenegraph.Moment)
	// busy reports whether frames are needed, and animating whether they must be quick.
	busy() bool
	animating() bool
}

// playMode is the mode of a kind of game.
type playMode interface {
	mode
	gun() scenegraph.Gun
	// opened follows the opening of another scene.
	opened()
	// aimAfresh gives a scene an aim before the pointer has.
	aimAfresh()
	// notice may ask for something, which is done once every listener has heard the event.
	notice(session.Event) action.Request
}

func newModes(a *App) [session.Kinds]playMode {
	base := firing{a}
	lab := &labMode{firing: base}
	return [...]playMode{
		session.FreePlay:     newCannonMode(base, &hud.Cannon{}),
		session.Challenge:    newChallengeMode(base),
		session.Range:        &rangeMode{firing: base},
		session.Trial:        &trialMode{rangeMode: rangeMode{firing: base}},
		session.Lab:          lab,
		session.LabChallenge: lab,
		session.Duelling:     newDuelMode(base),
	}
}

// firing is what every kind of game has.
type firing struct{ app *App }

func (f firing) do(asked action.Request) (bool, error) { return f.app.session.Do(asked) }
func (f firing) notice(session.Event) action.Request   { return nil }
func (f firing) advance(seconds float64)               { f.app.session.Advance(seconds) }
func (f firing) compose(moment scenegraph.Moment)      { f.app.graph.Compose(moment) }
func (f firing) busy() bool                            { return f.app.session.Busy() }

func (f firing) animating() bool {
	a := f.app
	running := !a.session.On(action.Pause) && (a.graph.Animating() || a.eye.chase.Riding() || a.eye.watch.Away() || a.session.World().Tally().Awake > 0)
	return running || a.graph.GhostsAnimating() || a.eye.director.Filming()
}

func (f firing) aimAfresh() {
	a := f.app
	stops := tourStops(a)
	for _, i := range [...]int{3, 2, 4, 1, 0} {
		a.session.Point(a.eye.shown.Eye, a.ray(stops[i]))
		if status := a.session.World().Aim().Status; status == aim.OnTarget || status == aim.Manual {
			return
		}
	}
}

// point aims at the pointer, and pulls the trigger at a click.
func (f firing) point(e Event, free bool) {
	f.aim(free)
	switch {
	case e.click() && free:
		f.app.session.PullTrigger()
	case (!f.app.mouse.down || !free) && len(f.app.fingers.with(triggering)) == 0:
		f.app.session.ReleaseTrigger()
	}
}

// aim follows the pointer. A camera that rides with a shell, or films a replay, does not sweep the aim about;
// nor does one that watches a shot, since the pointer's ray starts at the player's own eye.
func (f firing) aim(free bool) {
	a := f.app
	steers := free && !a.mouse.dragging && !a.eye.borrowed()
	if direction, ok := a.eye.rig.Sight(a.mouse.at.X, a.mouse.at.Y, a.display.aspect(), steers); ok {
		a.session.Point(a.eye.rig.Camera(a.display.aspect()).Eye, direction)
	}
}
