package app

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// mouse is the state of the pointer and its buttons.
type mouse struct {
	at       Place
	down     bool // the left button
	dragging bool // the camera
	panning  bool
	onHUD    bool // it stands for a finger that came down there
}

// Handle gives one event to the HUD and, unless the HUD takes it, to the world.
func (a *App) Handle(e Event) {
	a.display = a.platform.Display()
	before := a.mouse.at
	switch {
	case e.Kind >= Touched:
		a.fingers.handle(e)
		return
	case e.Kind == Moved:
		a.mouse.at = e.At
	case e.Kind == Dropped:
		a.do(dropped{files: e.Files})
	case e.Kind == Closed:
		a.do(quit{})
	case (e.Kind == Pressed || e.Kind == Released) && e.Button == LeftButton:
		a.mouse.down = e.Kind == Pressed
	case e.Key.Name == "Ctrl+V":
		e = Event{Kind: Pasted, Text: a.platform.Clipboard()}
	}
	keyed := e.Key.Shifted(e.Shift).In(a.mode().keys())
	_, asking := a.dialog.(*hud.Question)
	overrules := keyed == action.Save && !asking || keyed == action.ShowKeys && a.on(action.ShowKeys)
	a.do(a.layOut(e)...)
	if keyed != action.None && (!a.ui.HasKeys() || overrules) {
		a.do(keyed)
	}
	if _, inMenu := a.dialog.(*hud.Menu); e.Kind == Pasted && (!a.ui.HasKeys() || inMenu || a.dialog == &a.marker.marks) {
		a.do(pasted{text: e.Text})
	}
	a.moveCamera(e, before)
	a.point(e)
	if e.Kind == Keyed || e.click() {
		// A click that ended typing acts now. And if a dialog has opened or closed, the very next event must find it so.
		a.do(a.layOut(Event{})...)
	}
	a.stir()
}

// free reports whether the pointer is the world's, as the last pass of the HUD found.
func (a *App) free() bool { return !a.ui.HasPointer() && !a.mouse.onHUD && a.mouse.at.inside() }

// point tells the mode what the pointer does.
func (a *App) point(e Event) {
	a.eye.follow(a.mouse.at)
	a.eye.look(a.display.aspect())
	a.mode().point(e, a.free())
	a.dispatch()
}

// say chooses words that suit a mouse and keys, or fingers.
func (d Display) say(mouse, touch string) string {
	if d.Touch {
		return touch
	}
	return mouse
}

// ray is the direction from the eye through a place.
func (a *App) ray(at Place) mgl64.Vec3 { return a.eye.shown.Ray(at.X, at.Y) }

// layOut makes a pass of the HUD over an event, and returns what that asks for.
func (a *App) layOut(e Event) []action.Request {
	a.beginPass(e)
	view := a.view()
	view.Unseen = e.Kind == Moved
	return hud.LayOut(&a.ui, view)
}

func (a *App) beginPass(e Event) {
	size := a.display.Pixels
	scale := a.scale()
	a.ui.Begin(ui.Input{
		Now: a.platform.Now(), Pointer: ui.Point{X: a.mouse.at.X * float64(size.X) / scale, Y: a.mouse.at.Y * float64(size.Y) / scale},
		Pressed: e.click(), Down: a.mouse.down, Key: editKey(e, a.ui.Typing().ID != ""), Text: e.Text, Wheel: e.Notches, Touch: a.display.Touch,
	}, size.X, size.Y, scale)
}

// scale is the pixels to a point of the HUD.
func (a *App) scale() float64 {
	return hud.Enlarged(a.display.Pixels, hud.Scale(a.display.Pixels, a.display.Scale, a.display.Touch), hud.TextSizes[a.choices.TextSize])
}

func (a *App) view() hud.View {
	return hud.View{
		Screen: a.mode().screen(), Dialog: a.dialog, Keys: a.mode().keys(), On: a.on,
		Game: &a.session.View, Camera: a.eye.shown, Pointer: a.keyPointer.shown(), Captions: a.graph.Captions, Timings: a.painter.timings,
		File: a.files.view(), Challenges: a.contest.tiles, Level: a.contest.level(), Rival: a.rival.points(),
		TextSize: a.choices.TextSize, Volume: a.choices.Volume, ProbeTime: a.choices.ProbeTime, Newcomer: !a.choices.Taught,
	}
}

var editKeys = map[string]ui.EditKey{
	"Enter": ui.Enter, "Tab": ui.NextField, "Escape": ui.Escape, "Backspace": ui.Backspace, "Delete": ui.Delete,
	"←": ui.Left, "→": ui.Right, "↑": ui.Up, "↓": ui.Down, "PgUp": ui.PageUp, "PgDn": ui.PageDown, "Space": ui.Space,
	"Home": ui.Home, "End": ui.End, "Ctrl+A": ui.SelectAll,
}

func editKey(e Event, typing bool) ui.EditKey {
	if typing && e.Key.Name == "Ctrl+S" { // so that what was typed is saved
		return ui.Enter
	}
	key := editKeys[e.Key.Name]
	if key == ui.NextField && e.Shift {
		return ui.PreviousField
	}
	return key
}
