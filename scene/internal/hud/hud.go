// Package hud lays out the panels over the picture. A pass reads a View and returns what
// the player has asked for. It changes only what the panels own, such as the open tab.
package hud

import (
	"image/color"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// View is all that a pass is about.
type View struct {
	Screen Screen
	Dialog Dialog // nil unless one is open
	Keys   action.Context
	On     func(action.Action) bool // whether the switch that an action flips is on

	Game     *session.View
	Camera   camera.Camera
	Pointer  *ui.Point // in fractions of the picture; nil unless keys have moved it
	Captions []scenegraph.Caption
	Timings  Timings

	File       File
	Challenges []Tile  // the built-in ones, in the order of play
	Level      Tile    // the one that is open; it has no name if the scene is another
	Rival      int     // the score to beat, or 0
	TextSize   int     // among TextSizes
	Volume     float64 // from 0 to 1
	ProbeTime  float64 // s along the last flight
	Newcomer   bool    // the player has never fired
	Unseen     bool    // the pass only takes an event, and will not be drawn
}

// File is where the scene is from.
type File struct {
	Name     string // a built-in name or a path
	Path     string // that path in full
	SavePath string
	Fault    error    // why the file does not load now; nil if it does
	Recent   []string // in full
}

// Screen is the panels of one mode, and what they keep from pass to pass.
type Screen interface {
	// layOut docks its cards in the order of their importance: see layout.go.
	layOut(*pass)
}

// Dialog holds up the rest until the app takes it out of the view. It asks for that with action.Dismiss.
type Dialog interface{ layOut(*pass) }

// pass is one pass of the HUD.
type pass struct {
	View
	UI    *ui.Context
	asked []action.Request

	crowded bool // a tall card is to come, so the panel must leave it more of a narrow screen
}

// LayOut makes one pass, after c.Begin, and returns what its input has asked for, in order.
func LayOut(c *ui.Context, view View) []action.Request {
	h := &pass{View: view, UI: c}
	view.Screen.layOut(h)
	h.fileFault()
	room := h.noticeRoom()
	if view.Dialog != nil {
		view.Dialog.layOut(h)
	}
	c.Notice(room) // over a dialog, which it may be about
	h.pointer()
	c.End()
	return h.asked
}

// pointer stands in for the system's, which keys do not move.
func (h *pass) pointer() {
	if h.Pointer != nil {
		at := ui.Point{X: h.Pointer.X * h.UI.Screen.W, Y: h.Pointer.Y * h.UI.Screen.H}
		h.UI.Ring(at, 8, 5, ui.Night)
		h.UI.Ring(at, 6.5, 2, ui.Ink)
	}
}

// LayOutPhoto makes a pass with no panels, and only what a screen draws of the world itself.
func LayOutPhoto(c *ui.Context, view View) {
	if screen, draws := view.Screen.(interface{ layOutPhoto(*pass) }); draws {
		screen.layOutPhoto(&pass{View: view, UI: c})
	}
}

// ask adds to what the pass returns. If a field's setter calls it, a refusal will name the field.
func (h *pass) ask(request action.Request) {
	if refusal := h.UI.Refusal(); refusal != "" {
		request = action.Entered{Asked: request, Refusal: refusal}
	}
	h.asked = append(h.asked, request)
}

// say chooses words that suit a mouse and keys, or fingers.
func (h *pass) say(mouse, touch string) string {
	if h.UI.Input.Touch {
		return touch
	}
	return mouse
}

// key is the name of an action's key, unless the player has none.
func (h *pass) key(of action.Action) string { return h.say(of.Key(), "") }

// Fault is the tone and the words of a notice about an error.
func Fault(err error) (color.NRGBA, string) { return ui.Bad, sentence(err.Error()) }

// capital gives text that starts with a lower-case Latin letter an upper-case one.
func capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// sentence makes a sentence of an error's text.
func sentence(text string) string { return capital(strings.TrimSuffix(text, ".")) + "." }
