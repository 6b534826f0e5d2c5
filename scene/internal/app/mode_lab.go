package app

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
)

// labMode is a lab, seen from the side. Its pointer is the HUD's, and it has a target of its own.
type labMode struct {
	firing
	panels hud.Lab
}

func (m *labMode) keys() action.Context { return action.Lab }
func (m *labMode) screen() hud.Screen   { return &m.panels }
func (m *labMode) gun() scenegraph.Gun  { return scenegraph.Lab() }

func (m *labMode) rig() camera.Rig {
	return camera.NewSide(m.app.session.World().Scene().Cannon.Position)
}

func (m *labMode) opened() {
	m.panels.ShowFirstTab()
	m.panels.Restart()
}

// aimAfresh has nothing to aim. It makes a pass of the HUD, which measures what the camera is to show.
func (m *labMode) aimAfresh() { m.app.layOut(Event{}) }

// point keeps the camera on the shots. It holds still while something is dragged, which would otherwise slide under the pointer.
func (m *labMode) point(Event, bool) {
	a := m.app
	a.eye.shake = camera.Shake{} // a ruler must not shake
	side, is := a.eye.rig.(*camera.Side)
	if !is {
		return
	}
	side.Sight(a.mouse.at.X, a.mouse.at.Y, a.display.aspect(), true)
	if low, high, stage, dragging := m.panels.Framing(); dragging {
		side.Halt()
	} else {
		side.Follow(low, high, stage)
	}
	a.eye.look(a.display.aspect())
}
