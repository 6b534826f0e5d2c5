package app

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/quiz"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// labMode is a lab, seen from the side. Its pointer is the HUD's, and it has a target of its own.
type labMode struct {
	firing
	panels hud.Lab
}

func (m *labMode) keys() action.Context { return action.Lab }
func (m *labMode) gun() scenegraph.Gun  { return scenegraph.Lab() }
func (m *labMode) opened()              { m.panels.Opened() }

func (m *labMode) screen() hud.Screen {
	m.panels.Written, m.panels.Undoes = m.app.files.document.Scene(), len(m.app.labPast) > 0
	return &m.panels
}

func (m *labMode) do(asked action.Request) (bool, error) {
	a := m.app
	if known, err := (pupil{a}).do(asked); known {
		return true, err
	}
	switch asked := asked.(type) {
	case hud.Edit:
		return true, m.write(asked)
	case hud.TryQuestions:
		return true, m.try()
	}
	switch {
	case asked == action.Undo:
		return true, a.labPast.undo(a)
	case asked == action.ClearShots && len(a.session.Bench().Shots) > 0:
		a.labPast.keep(a)
	}
	return m.firing.do(asked)
}

// write changes the questions, and says at once if one can no longer be answered.
func (m *labMode) write(change hud.Edit) error {
	a := m.app
	if err := a.files.document.Do(change.Command); err != nil {
		return err
	}
	if err := quiz.Check(a.files.document.Scene()); err != nil {
		_, words := hud.Fault(err)
		a.ui.Notify(ui.Warn, words)
	}
	// These two are in the session's settings too, which are written back when the lab is saved.
	written := a.files.document.Scene().Lab
	return a.session.Change(func(to *sim.Settings) { to.Lab.Homework, to.Lab.Lesson = written.Homework, written.Lesson })
}

func (m *labMode) try() error {
	a := m.app
	if err := cmp.Or(a.files.keepSettings(), quiz.Check(a.files.document.Scene())); err != nil {
		return err
	}
	a.files.document.Game = nil
	return a.files.switchTo(a.files.document, false)
}

func (m *labMode) notice(event session.Event) action.Request {
	a := m.app
	if _, answered := event.(session.Answered); answered && a.session.Sitting().Paper.Scene.Lab.Homework {
		a.report(pupil{a}.keep())
	}
	if a.session.Attempt().Rules != nil {
		return judged(a, event)
	}
	return nil
}

func (m *labMode) rig() camera.Rig {
	return camera.NewSide(m.app.session.World().Scene().Cannon.Position)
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

// overview is build mode's camera, which takes in all that the lab was showing.
func (m *labMode) overview() camera.Rig {
	low, high, _, _ := m.panels.Framing()
	size := high.Sub(low)
	return camera.NewOrbit(low.Add(mgl64.Vec3{0.35 * size.X(), 0.45 * size.Y(), 0}), 0, mgl64.DegToRad(15), max(20, 1.15*size.X(), 1.8*size.Y()))
}
