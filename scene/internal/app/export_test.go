package app

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lang"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Session lets a test read the game, and set it up.
func (a *App) Session() *session.Session { return a.session }

// Scene is the document's, as it is built.
func (a *App) Scene() *file.Scene { return a.files.document.Scene() }

// Crash ends the app with no time to rescue anything, as the system does when it lets go of a killed program's locks.
func (a *App) Crash() error {
	a.files.guard.reloader.Stop()
	return a.Autosave()
}

// Do does requests as if keys had asked.
func (a *App) Do(requests ...action.Request) { a.do(requests...) }

// DropFocus takes the keyboard off the controls, and leaves a dialog open.
func (a *App) DropFocus() {
	a.ui.Begin(ui.Input{Pressed: true}, 1, 1, a.scale())
	a.layOut(Event{})
}

// Use changes the language, and nothing else.
func (a *App) Use(l *lang.Language) { a.ui.Language = l }
