package app

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/prefs"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// files is the open document: opening, saving, reloading and recovering it.
type files struct {
	app      *App
	document *edit.Document
	guard    *guard // nil in a tour or a screenshot
	keeps    hud.Keeps
	savePath string
	path     string // the document's name as a full path
	fault    error  // why its file does not load now
}

// quit asks to end the app.
type quit struct{ action.Asking }

// leave asks for something that drops the document, once the player has been asked about its changes.
type leave struct {
	action.Asking
	saveFirst bool
	then      action.Request
}

// takeFile asks to drop the unsaved changes for the file as another program saved it.
type takeFile struct{ action.Asking }

func (f *files) view() hud.File {
	return hud.File{Name: f.document.Name(), Path: f.path, SavePath: f.savePath, Fault: f.fault, Recent: f.app.choices.Recent.Paths()}
}

func (f *files) do(asked action.Request) (bool, error) {
	a := f.app
	switch asked := asked.(type) {
	case action.Open, quit:
		return true, f.askToLeave(asked)
	case leave:
		if asked.saveFirst {
			if err := f.save(); err != nil {
				return true, err
			}
		}
		return true, f.leave(asked.then)
	case action.Rename:
		f.savePath = asked.Path
	case action.Browse:
		if chooser, open := a.dialog.(*hud.Chooser); open {
			if file := browse(a.platform.Store(), chooser, asked.Typed); file != "" {
				return true, f.askToLeave(action.Open{Name: file})
			}
		}
	case hud.Keeps:
		switched := asked.Settings != f.keeps.Settings
		if f.keeps = asked; switched && asked.Settings {
			return true, f.keepSettings()
		}
	case takeFile:
		f.document.TakeFile()
		f.reloaded()
	case restore:
		return true, f.restore(asked.offer)
	case decline:
		asked.do()
	case action.Action:
		return f.perform(asked)
	default:
		return false, nil
	}
	return true, nil
}

func (f *files) perform(asked action.Action) (bool, error) {
	switch asked {
	case action.Save:
		return true, f.save()
	case action.NewScene:
		return true, f.askToLeave(asked)
	case action.OpenFile:
		if b, is := f.app.platform.(Browser); is {
			b.ChooseFiles()
			return true, nil
		}
		store := f.app.platform.Store()
		chooser := &hud.Chooser{Folder: store.Abs(filepath.Dir(f.document.SavePath()))}
		enter(store, chooser, chooser.Folder)
		f.app.dialog = chooser
		return true, nil
	default:
		return false, nil
	}
}

// adopt follows a session that has just opened a document's scene.
func (f *files) adopt(document *edit.Document) {
	a := f.app
	f.document, a.bench.open = document, false
	f.named()
	a.dispatch()
	a.playing.opened()
	a.resetCamera()
	a.playing.aimAfresh()
	f.showNotes()
	a.rival.meet()
	duels{a}.resume(document.Match)
}

// letGo ends any drag.
func (f *files) letGo() { f.app.report(f.document.Do(edit.LetGo)) }

// named follows the document's name.
func (f *files) named() {
	f.savePath, f.path, f.fault = f.document.SavePath(), f.app.platform.Store().Abs(f.document.Name()), nil
}

// play restarts the session on the document's scene. The camera stays, unless the scene's own has changed.
func (f *files) play() {
	a := f.app
	before, keys := a.session.World(), a.playing.keys()
	a.report(a.session.Reopen(f.document.Scene()))
	a.dispatch()
	_, orbits := a.eye.rig.(*camera.Orbit)
	if now := a.session.World(); a.playing.keys() != keys || now.Scene().Camera != before.Scene().Camera || !orbits && now.Pivot() != before.Pivot() {
		a.resetCamera()
	}
	a.eye.look(a.display.aspect())
	a.playing.aimAfresh()
	duels{a}.takeUp(nil)
}

// save writes the scene, and says so.
func (f *files) save() error {
	a := f.app
	if !a.bench.open {
		a.report(f.keepSettings())
	}
	a.report(f.keepCamera())
	warning := f.proveSolution() + wastedShot(f.document.Scene())
	_, downloads := a.platform.(Browser)
	save := f.document.Save
	if downloads {
		save = f.document.SaveWhole
	}
	backup, err := save(f.savePath)
	if err != nil {
		return err
	}
	f.named()
	f.showing(f.document.Name())
	message := "Saved " + f.document.Name() + "."
	if downloads {
		message = fmt.Sprintf("Saved %s to your downloads.", f.document.Name())
	}
	if backup != "" {
		message += " The old file is kept as " + filepath.Base(backup) + "."
	}
	tone := ui.Good
	if warning != "" {
		tone = ui.Warn
	}
	a.report(a.choices.remember(f.document.Name(), prefs.Recent.With))
	a.ui.Notify(tone, message+warning)
	return nil
}

// askToLeave does something that drops the document, once any unsaved changes are saved or given up.
func (f *files) askToLeave(then action.Request) error {
	f.letGo()
	if f.app.dialog = nil; !f.document.History.Dirty() {
		return f.leave(then)
	}
	f.app.dialog = &hud.Question{
		Title:   "Save your changes?",
		Text:    "They would go to " + f.savePath + ".",
		Answers: []hud.Answer{{Label: "Save", Asks: leave{saveFirst: true, then: then}}, {Label: "Don't save", Asks: leave{then: then}}, {Label: "Cancel"}},
	}
	return nil
}

func (f *files) leave(then action.Request) error {
	switch then := then.(type) {
	case action.Open:
		return f.open(then)
	case comeBack:
		return f.app.labPast.restore(f.app)
	case quit:
		f.app.done = true
		return nil
	default:
		return f.switchTo(edit.New(f.app.platform.Store()), true)
	}
}

// open goes on building, if that is what the player was doing.
func (f *files) open(asked action.Open) error {
	a := f.app
	if a.contest.awaits(asked) {
		return nil
	}
	document, err := edit.Open(a.platform.Store(), asked.Name)
	if errors.Is(err, fs.ErrNotExist) {
		a.report(a.choices.remember(asked.Name, prefs.Recent.Without))
	}
	if err == nil {
		err = f.switchTo(document, a.bench.open && document.Game == nil)
	}
	if err != nil {
		return err
	}
	if f.showing(asked.Name); asked.Then != action.None {
		a.do(asked.Then)
	}
	return a.choices.remember(asked.Name, prefs.Recent.With)
}

// switchTo plays a document, or builds on it. After an error the old one stays.
func (f *files) switchTo(document *edit.Document, building bool) error {
	past := slices.Clone(f.app.labPast)
	past.keep(f.app)
	if err := f.app.session.Open(document.Scene()); err != nil {
		return err
	}
	f.app.labPast = past
	if f.adopt(document); building {
		f.app.bench.toggle()
	}
	return nil
}

// watch keeps the recovery file up to date, and follows what other programs do to the scene's file.
func (f *files) watch() {
	if f.guard == nil {
		return
	}
	a := f.app
	a.report(f.guard.autosaver.Update(f.document, a.platform.Now()))
	news, err := f.guard.reloader.Update(f.document)
	if news == edit.Warning {
		a.report(err)
	}
	if news == edit.NoNews || news == edit.Warning {
		return
	}
	if _, asking := a.dialog.(*hud.Question); asking { // about the file as it was
		a.dialog = nil
	}
	f.fault = err
	a.stir()
	switch news {
	case edit.Reloaded:
		f.reloaded()
	case edit.Conflict:
		f.letGo()
		a.dialog = &hud.Question{
			Title:   "The file has changed",
			Text:    f.document.Name() + " was saved by another program, and you have unsaved changes here. Saving yours keeps a backup of it.",
			Answers: []hud.Answer{{Label: "Save mine", Asks: action.Save}, {Label: "Drop mine", Asks: takeFile{}}, {Label: "Keep editing"}},
		}
	default:
	}
}

func (f *files) reloaded() {
	f.play()
	f.app.ui.Notify(ui.Good, "Reloaded "+f.document.Name()+".")
	f.showNotes()
}

// showNotes says what the scene's models lack.
func (f *files) showNotes() {
	for _, note := range f.document.Scene().Notes() {
		f.app.ui.Notify(ui.Warn, note)
	}
}
