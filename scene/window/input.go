package window

import (
	"errors"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	holdDelay  = 400 * time.Millisecond // before a held button fires again
	fireRepeat = 130 * time.Millisecond
)

// hand is the state of the mouse.
type hand struct {
	at       place
	down     bool // the left button
	dragging bool // the camera
	panning  bool
	firing   bool      // the left button went down on the world, and is still held
	nextShot time.Time // while firing
}

// update gives one event to the HUD and, unless the HUD takes it, to the world.
func (a *app) update(e event) {
	before := a.hand.at
	switch {
	case e.kind == moved:
		a.hand.at = e.at
	case e.kind == closed:
		a.leave(func() { a.quit = true })
	case (e.kind == pressed || e.kind == released) && e.button == glfw.MouseButtonLeft:
		a.hand.down = e.kind == pressed
	}
	asking := a.hud.Question != nil
	a.layOutHUD(e)
	free := !a.hud.UI.HasPointer() && a.hand.at.inside()
	a.moveCamera(e, before, free)
	overrules := e.action() == hud.Save && !asking || e.action() == hud.ShowKeys && a.hud.ShowingKeys()
	if e.kind == keyed && (!a.hud.UI.HasKeys() || overrules) {
		a.hotkey(e)
	}
	if a.bench != nil {
		a.build(e, free && !a.hand.dragging)
	} else {
		a.aim(free && !a.hand.dragging)
		a.trigger(e, free)
	}
	for len(a.later) > 0 {
		next := a.later[0]
		a.later = a.later[1:]
		next()
	}
}

func (a *app) layOutHUD(e event) {
	size, scale := a.display.pixels(), a.display.hudScale()
	a.hud.UI.Begin(ui.Input{
		Pointer: ui.Point{X: a.hand.at.x * float64(size.X) / scale, Y: a.hand.at.y * float64(size.Y) / scale},
		Pressed: e.click(), Down: a.hand.down, Key: e.editKey(), Text: e.text,
	}, size.X, size.Y, scale)
	subject := hud.Subject{
		Sandbox: a.sandbox, Name: a.document.Name(), Camera: a.eye.camera(a.display.aspect()),
		Captions: a.stage.Captions, Scope: a.eye.scope(), Timings: a.timings,
	}
	if a.bench != nil {
		subject.Captions = a.bench.Captions
		a.hud.Building(subject, a.document.Editor)
	} else {
		a.hud.Play(subject)
	}
	a.hud.Finish()
}

func (a *app) moveCamera(e event, before place, free bool) {
	switch {
	case e.kind == moved && a.hand.dragging:
		a.eye.drag((e.at.x-before.x)*a.display.aspect(), e.at.y-before.y, a.hand.panning)
	case e.kind == scrolled && free:
		a.eye.zoom(e.notches)
	case (e.kind == pressed || e.kind == released) && e.button != glfw.MouseButtonLeft:
		a.hand.dragging = e.kind == pressed && free
		a.hand.panning = e.shift || e.button == glfw.MouseButtonMiddle
	}
}

// aim points the sandbox at what is under the pointer, if the pointer is free to.
func (a *app) aim(free bool) {
	at, aspect := a.hand.at, a.display.aspect()
	camera := a.eye.camera(aspect)
	direction := camera.Ray(at.x, at.y)
	if a.eye.firstPerson {
		a.eye.marksman.Point(at.x, at.y, aspect, free)
		direction, free = a.eye.marksman.Sight(), true
	}
	if free {
		a.hud.Report(a.sandbox.PointAlong(camera.Eye, direction))
	}
}

// trigger fires once for a click on the world, and again and again while it is held.
func (a *app) trigger(e event, free bool) {
	h, now := &a.hand, time.Now()
	switch {
	case e.click() && free:
		h.firing, h.nextShot = true, now.Add(holdDelay)
		// Two clicks can fall in one slow frame. The world catches up, and neither is lost.
		for !a.fire() {
			if a.hud.Paused {
				a.hud.Report(scene.ErrReloading)
				break
			}
			a.step()
		}
	case !h.down:
		h.firing = false
	case e.kind == nothing && h.firing && free && now.After(h.nextShot) && a.fire():
		h.nextShot = now.Add(fireRepeat)
	}
}

// fire returns false if the shot must wait for the muzzle to clear.
func (a *app) fire() bool {
	shot, err := a.sandbox.Fire()
	if errors.Is(err, scene.ErrReloading) {
		return false
	}
	if a.hud.Report(err); err == nil {
		a.stage.Fired(shot)
		a.log.fire(shot, a.sandbox.Settings())
	}
	return true
}
