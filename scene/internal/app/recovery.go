package app

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/prefs"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// guard looks after the document's files while someone plays.
type guard struct {
	autosaver edit.Autosaver
	reloader  edit.Reloader
}

// restore asks to take up unsaved building.
type restore struct {
	action.Asking
	offer *edit.Offer
}

// decline asks not to, for now or for good.
type decline struct {
	restore
	forGood bool
}

func (d decline) do() {
	if d.forGood {
		d.offer.Discard()
	} else {
		d.offer.Later()
	}
}

// welcome starts guarding unsaved building, and offers back any that an earlier run left behind.
func (f *files) welcome() {
	a := f.app
	a.report(a.choices.remember(f.document.Name(), prefs.Recent.With))
	f.guard = &guard{reloader: edit.Reloader{Wake: a.platform.Wake}}
	offer := f.document.Offer()
	if offer == nil {
		return
	}
	takeUp := restore{offer: offer}
	a.dialog = &hud.Question{
		Title:   "Take up your unsaved building?",
		Text:    "Changes to " + cmp.Or(offer.Name, "a new scene") + " from " + offer.When.Format("2006-01-02 15:04") + " were never saved.",
		Answers: []hud.Answer{{Label: "Restore", Asks: takeUp}, {Label: "Discard", Asks: decline{takeUp, true}}, {Label: "Ask next time", Asks: decline{takeUp, false}}},
	}
}

func (f *files) restore(offer *edit.Offer) error {
	document, err := offer.Restore()
	if err == nil {
		err = f.switchTo(document, true)
	}
	if err == nil {
		f.app.ui.Notify(ui.Good, f.app.display.say("Your changes are back, and not saved yet: "+action.Save.Key()+" saves them.", "Your changes are back, and not saved yet."))
	}
	return err
}

// Autosave writes any unsaved changes to the recovery file at once, for a platform that may be ended without notice.
func (a *App) Autosave() error {
	if a.files.guard == nil {
		return nil
	}
	return a.files.guard.autosaver.Flush(a.files.document)
}

// rescue keeps unsaved changes when the app ends without having asked about them.
func (f *files) rescue(messages io.Writer) error {
	if f.guard == nil {
		return nil
	}
	if f.guard.reloader.Stop(); f.app.done || !f.document.History.Dirty() {
		return f.guard.autosaver.Flush(nil)
	}
	lost := f.app.Autosave()
	path, err := f.document.Rescue()
	if err != nil && lost != nil {
		return errors.Join(lost, err)
	}
	if err != nil {
		path = f.app.platform.Store().Recovery()
	}
	if messages != nil {
		fmt.Fprintln(messages, "Your unsaved changes are in", path)
	}
	return lost
}
