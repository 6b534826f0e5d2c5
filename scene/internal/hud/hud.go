// Package hud lays out the panels over the picture. A pass reads a View and returns what
// the player has asked for. It changes only what the panels own, such as the open tab.
package hud

import (
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// PanelWidth is the width of the panel on the left, in points.
const PanelWidth = 244.0

// View is all that a pass is about.
type View struct {
	Screen Screen
	Dialog Dialog // nil unless one is open
	Keys   action.Context
	On     func(action.Action) bool // whether the switch that an action flips is on

	Game     *session.View
	Camera   camera.Camera
	Captions []scenegraph.Caption
	Timings  Timings

	File       File
	Challenges []Tile  // the built-in ones, in the order of play
	Volume     float64 // from 0 to 1
	ProbeTime  float64 // s along the last flight
	Newcomer   bool    // the player has never fired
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
	// layOut returns the width that its cards take at the top right.
	layOut(*pass) float64
}

// Dialog holds up the rest until the app takes it out of the view. It asks for that with action.Dismiss.
type Dialog interface{ layOut(*pass) }

// pass is one pass of the HUD.
type pass struct {
	View
	UI    *ui.Context
	asked []action.Request
}

// LayOut makes one pass, after c.Begin, and returns what its input has asked for, in order.
func LayOut(c *ui.Context, view View) []action.Request {
	h := &pass{View: view, UI: c}
	room := h.fileFault(h.noticeArea(view.Screen.layOut(h)))
	if view.Dialog != nil {
		view.Dialog.layOut(h)
	}
	c.Notice(room) // over a dialog, which it may be about
	return h.asked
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

// stageArea is the part of the screen beside the panel.
func (h *pass) stageArea() ui.Rect {
	area := h.UI.Screen.Inset(ui.Margin)
	area.X, area.W = area.X+PanelWidth+ui.Margin, area.W-PanelWidth-ui.Margin
	return area
}

// noticeArea is the part of the stage under the toolbar, clear of cards of some width on the right.
func (h *pass) noticeArea(cards float64) ui.Rect {
	area := h.stageArea()
	area.Y, area.W = area.Y+toolbarHeight+8, area.W-cards-ui.Margin
	return area
}

// Scale is the pixels to a HUD point. It grows with the window from 1 at
// 1280x720, is at least the screen's own scale, and is less where the HUD would not fit.
func Scale(pixels image.Point, own float64) float64 {
	width, height := float64(pixels.X), float64(pixels.Y)
	scale := min(max(own, 1, min(width/1280, height/720)), width/900, height/640)
	return max(math.Floor(scale*8)/8, 0.5) // in steps, as each scale needs its own glyphs
}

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
