package app

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
)

// rangeMode is a rifle, seen from behind it or through its scope.
type rangeMode struct {
	firing
	panels hud.Rifle
}

func (m *rangeMode) keys() action.Context { return action.Rifle }
func (m *rangeMode) gun() scenegraph.Gun  { return scenegraph.Rifle() }
func (m *rangeMode) opened()              { m.panels.ShowFirstTab() }

func (m *rangeMode) do(asked action.Request) (bool, error) {
	if asked == action.Trial {
		return m.app.files.do(action.Open{Name: trialName})
	}
	return m.firing.do(asked)
}

func (m *rangeMode) screen() hud.Screen {
	m.panels.Scope = m.app.eye.scope().Power()
	return &m.panels
}

func (m *rangeMode) rig() camera.Rig { return m.scope() }

func (m *rangeMode) scope() *camera.Scope {
	world := m.app.session.World()
	return camera.NewScope(world.Pivot(), world.Scene().Camera.Yaw)
}
