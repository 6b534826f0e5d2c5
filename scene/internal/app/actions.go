package app

import (
	"fmt"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/prefs"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// doer is a part of the app that does some requests. It reports false for one that is not its own.
type doer func(action.Request) (known bool, err error)

// do gives each request to the first part that knows it, and its events to the listeners.
func (a *App) do(requests ...action.Request) {
	for _, asked := range requests {
		entered, inField := asked.(action.Entered)
		if inField {
			asked = entered.Asked
		}
		if err := a.route(asked); err != nil && inField {
			a.ui.Notify(ui.Bad, fmt.Sprintf("%s: %v", entered.Refusal, err))
		} else {
			a.report(err)
		}
		a.dispatch()
	}
}

func (a *App) route(asked action.Request) error {
	for _, part := range [...]doer{a.mode().do, a.rival.do, a.doOwn, a.files.do, a.marker.do, importer{a}.do, a.choices.do, a.contest.do, a.speech.do, duels{a}.do, sharing{a}.do, a.clipper.do, a.keyPointer.do, a.eye.do} {
		if known, err := part(asked); known {
			return err
		}
	}
	return fmt.Errorf("nothing here does the request %T", asked)
}

func (a *App) doOwn(asked action.Request) (known bool, err error) {
	if export, is := asked.(action.Export); is {
		return true, a.export(export)
	}
	switch asked {
	case action.ResetCamera:
		a.resetCamera()
	case action.Build:
		a.bench.toggle()
	case action.Fullscreen:
		a.platform.ToggleFullscreen()
	case action.Screenshot:
		err = a.takePhoto()
	case action.ShowKeys:
		if a.on(action.ShowKeys) {
			a.dialog = nil
		} else {
			a.dialog = hud.KeyOverview{}
		}
	case action.TextSize:
		a.choices.TextSize = (a.choices.TextSize + 1) % len(hud.TextSizes)
	case action.ReduceMotion:
		a.choices.Motion = map[bool]prefs.Motion{false: prefs.ReducedMotion, true: prefs.FullMotion}[a.on(action.ReduceMotion)]
	case action.Dismiss:
		a.dialog = nil
	default:
		return false, nil
	}
	return true, err
}

// on reports whether the switch that an action flips is on.
func (a *App) on(flips action.Action) bool {
	switch on := a.choices.flag(flips); {
	case on != nil:
		return *on
	case flips == action.ReduceMotion:
		return a.choices.Motion == prefs.ReducedMotion || a.choices.Motion == "" && a.display.Calm
	case flips == action.ShowKeys:
		return a.dialog == hud.KeyOverview{}
	default:
		return a.eye.on(flips) || a.session.On(flips)
	}
}
