package app

import (
	"math"
	"slices"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	tapSlack   = 9.0  // points that a tap may wander
	aimLift    = 64.0 // points over a dragging finger at which it aims, so as not to hide the target
	pinchSlack = 0.12 // share by which fingers may drift apart without zooming
	longTap    = 500 * time.Millisecond
)

// role is what a finger is doing. It is chosen once the finger moves.
type role uint8

const (
	restingOnHUD role = iota
	restingOnWorld
	scrolling
	sliding  // it is the left button, on the HUD
	carrying // likewise, on the world
	aiming
	steering // the camera, with others
	triggering
)

type finger struct {
	id       int
	role     role
	from, at ui.Point
	since    time.Time
}

func (f *finger) onWorld() bool {
	return f.role == restingOnWorld || f.role == carrying || f.role == aiming || f.role == steering
}

// fingers turns touches into what a mouse would do, so that no mode or panel need know of them.
// Between touches the pointer is nowhere: nothing is hovered over, and the aim stays.
type fingers struct {
	app  *App
	down []*finger

	// Of those that steer, at the last frame.
	centre   ui.Point
	spread   float64
	pinching bool
}

func (h *fingers) handle(e Event) {
	a := h.app
	at := ui.Point{X: e.At.X * a.ui.Screen.W, Y: e.At.Y * a.ui.Screen.H}
	i := slices.IndexFunc(h.down, func(f *finger) bool { return f.id == e.Finger })
	switch {
	case e.Kind == Touched && i < 0:
		h.land(&finger{id: e.Finger, from: at, at: at, since: a.platform.Now()})
	case i < 0 || e.Kind == Touched:
	case e.Kind == Slid:
		h.slide(h.down[i], at)
	default:
		f := h.down[i]
		h.steer()
		h.down = slices.Delete(h.down, i, i+1)
		h.lift(f, e.Kind == Lifted)
		h.centre, h.spread = h.grip()
	}
	a.stir()
}

func (h *fingers) land(f *finger) {
	a := h.app
	h.steer()
	switch {
	case a.ui.ControlAt(f.at).Kind == ui.Trigger:
		f.role = triggering
		a.session.PullTrigger()
		a.dispatch()
	case a.ui.Covers(f.at):
		f.role = restingOnHUD
	default:
		f.role = restingOnWorld
		for _, other := range h.down {
			if other.onWorld() {
				h.lift(other, false)
				f.role, other.role = steering, steering
			}
		}
	}
	h.down = append(h.down, f)
	h.centre, h.spread = h.grip()
	h.pinching = false
}

func (h *fingers) slide(f *finger, to ui.Point) {
	if across, down := to.X-f.from.X, to.Y-f.from.Y; f.role <= restingOnWorld {
		if math.Hypot(across, down) < tapSlack {
			return
		}
		h.begin(f, math.Abs(across) > math.Abs(down))
	}
	switch f.role {
	case scrolling:
		h.send(f, f.from, Event{Kind: Scrolled, Notches: (to.Y - f.at.Y) / h.app.ui.Pitch()})
		h.leave()
	case sliding, carrying:
		h.send(f, to)
	case aiming:
		h.send(f, ui.Point{X: to.X, Y: to.Y - aimLift})
	default:
	}
	f.at = to
}

// begin chooses the role of a finger that has started to move.
func (h *fingers) begin(f *finger, sideways bool) {
	switch {
	case f.role == restingOnWorld && h.aims():
		f.role = aiming
		h.sightFrom(ui.Point{X: f.from.X, Y: f.from.Y - aimLift})
	case h.app.mouse.down: // another has the button
		f.role = scrolling
	case f.role == restingOnWorld:
		f.role = carrying
		h.send(f, f.from, h.press(f))
	case sideways && h.app.ui.ControlAt(f.from).Kind == ui.Dragged:
		f.role = sliding
		h.send(f, f.from, h.press(f))
	default:
		f.role = scrolling
	}
}

// lift ends what a finger was doing. One that has not moved is a tap, if that is meant.
func (h *fingers) lift(f *finger, meant bool) {
	switch {
	case f.role == sliding || f.role == carrying:
		h.send(f, f.at, Event{Kind: Released})
	case f.role == triggering:
		h.app.session.ReleaseTrigger()
		return
	case f.role == aiming:
	case f.role > restingOnWorld || !meant || h.app.mouse.down:
		return
	case f.role == restingOnWorld && h.aims():
		h.sightFrom(f.at)
		h.send(f, f.at)
		if round, _ := h.app.session.Round(); round.Running() && !h.app.session.Watching() { // there is no time for a second touch
			h.app.do(action.Fire)
		}
	default:
		h.send(f, f.at, h.press(f), Event{Kind: Released})
	}
	h.leave()
}

// aims reports whether a finger on the world aims. Otherwise it is the left button.
func (h *fingers) aims() bool { return h.app.mode().keys()&(action.Cannon|action.Rifle) != 0 }

func (h *fingers) press(f *finger) Event {
	return Event{Kind: Pressed, Shift: h.app.platform.Now().Sub(f.since) > longTap}
}

func (h *fingers) place(at ui.Point) Place {
	return Place{at.X / h.app.ui.Screen.W, at.Y / h.app.ui.Screen.H}
}

// send moves the pointer, and does some more there.
func (h *fingers) send(f *finger, at ui.Point, then ...Event) {
	h.app.mouse.onHUD = !f.onWorld() // even if its tap takes the panel away
	for _, e := range append([]Event{{Kind: Moved, At: h.place(at)}}, then...) {
		h.app.Handle(e)
	}
}

func (h *fingers) leave() {
	h.app.mouse.onHUD = false
	if !h.app.mouse.down {
		h.app.Handle(Event{Kind: Moved, At: nowhere})
	}
}

// sightFrom tells the camera where the pointer is without steering it, since a scope follows the pointer's motion.
func (h *fingers) sightFrom(at ui.Point) {
	place := h.place(at)
	h.app.eye.rig.Sight(place.X, place.Y, h.app.display.aspect(), false)
}

func (h *fingers) with(r role) (some []*finger) {
	return slices.DeleteFunc(slices.Clone(h.down), func(f *finger) bool { return f.role != r })
}

// grip is the middle of the steering fingers, and their mean distance from it.
func (h *fingers) grip() (centre ui.Point, spread float64) {
	some := h.with(steering)
	for _, f := range some {
		centre.X, centre.Y = centre.X+f.at.X/float64(len(some)), centre.Y+f.at.Y/float64(len(some))
	}
	for _, f := range some {
		spread += math.Hypot(f.at.X-centre.X, f.at.Y-centre.Y) / float64(len(some))
	}
	return centre, spread
}

// steer moves the camera. It is done once a frame, since a platform tells of one finger at a time, which would look like a pinch.
func (h *fingers) steer() {
	a, count := h.app, len(h.with(steering))
	if count < 2 {
		return
	}
	centre, spread := h.grip()
	move := a.eye.rig.Turn
	if _, flat := a.eye.rig.(*camera.Side); flat == (count == 2) {
		move = a.eye.rig.Pan
	}
	move((centre.X-h.centre.X)/a.ui.Screen.H, (centre.Y-h.centre.Y)/a.ui.Screen.H)
	h.centre = centre
	growth := math.Log(max(spread, 1) / max(h.spread, 1))
	if h.pinching = h.pinching || math.Abs(growth) > pinchSlack; h.pinching && growth != 0 {
		h.sightFrom(centre)
		a.eye.rig.Zoom(growth / -math.Log(camera.ZoomPerNotch))
		h.spread = spread
	}
	a.eye.watch.Release()
}
