package window

import (
	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
)

const panPerKey = 0.03 // picture heights

var arrowPans = map[string]place{"Left": {1, 0}, "Right": {-1, 0}, "Up": {0, 1}, "Down": {0, -1}}

func (a *app) hotkey(e event) {
	if a.bench != nil && a.buildKey(e) {
		return
	}
	action := e.action()
	if e.key == "Space" {
		action = hud.Pause
	}
	if pan, isArrow := arrowPans[e.key]; isArrow {
		a.eye.drag(pan.x*panPerKey, pan.y*panPerKey, true)
	} else if !e.repeated || action == hud.Step {
		a.Perform(action)
	}
}

// Perform does what a hotkey or a button asks for. It ignores an action that it
// does not know, since any key can be taken for one.
func (a *app) Perform(action hud.Action) {
	if a.bench != nil && a.performInBuild(action) {
		return
	}
	settings := a.sandbox.Settings()
	if mode, chooses := action.Mode(); chooses {
		if _, onRange := a.sandbox.Rifle(); !onRange {
			settings.Mode = mode
			a.hud.Report(a.sandbox.Set(settings))
			a.log.mode(a.sandbox.Settings().Mode)
		}
		return
	}
	switch action {
	case hud.OtherArc:
		settings.Arc = map[cannon.Arc]cannon.Arc{cannon.High: cannon.Low, cannon.Low: cannon.High}[settings.Arc]
		a.hud.Report(a.sandbox.Set(settings))
	case hud.Explode:
		settings.Explode = !settings.Explode
		a.hud.Report(a.sandbox.Set(settings))
	case hud.Step:
		a.hud.Paused = true
		a.step()
		a.clock.share = 1
	case hud.Reset:
		a.hud.Report(a.sandbox.Reset())
		a.stage.Reset()
	case hud.Build:
		a.later = append(a.later, a.switchBuilding)
	case hud.Save:
		a.save()
	case hud.Scope:
		a.eye.marksman.ToggleScope()
	case hud.ResetCamera:
		a.eye = newEye(a.sandbox)
	case hud.Fullscreen:
		a.display.toggleFullscreen()
	case hud.Screenshot:
		a.later = append(a.later, a.takeScreenshot)
	default:
		a.hud.Toggle(action)
	}
}
