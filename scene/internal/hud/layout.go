package hud

import (
	"image"
	"math"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/prefs"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// A screen is made of these places. Each takes the nearest room that the earlier ones have left, and scrolls if that
// is too low, so a new card needs no thought for phones.
//
//	panel   notice   toolbar
//	                 cards
//	corner  footer   trigger
//
// On a narrow screen the footer and the cards take the whole width, and stack up from the bottom.

const (
	// PanelWidth is the width of the panel on the left, in points.
	PanelWidth = 244.0

	noticeWidth = 520.0
	triggerSize = 76.0
	lowestCard  = 60.0
)

// Scale is the pixels to a HUD point. It grows with the window from 1 at 1280x720, and is at least the screen's own scale.
// With a mouse it is a little less if that makes room for the whole HUD. Otherwise it is less only on the smallest phones.
func Scale(pixels image.Point, own float64, touch bool) float64 {
	width, height := float64(pixels.X), float64(pixels.Y)
	scale := max(own, 1, min(width/1280, height/720))
	if roomy := min(width/900, height/640); !touch && roomy >= 0.8*own {
		scale = min(scale, roomy)
	}
	return Enlarged(pixels, scale, 1)
}

// Enlarged is a scale times a factor, as far as that leaves a phone's room.
func Enlarged(pixels image.Point, scale, factor float64) float64 {
	scale = min(scale*factor, float64(pixels.X)/388, float64(pixels.Y)/320)
	return max(math.Floor(scale*8)/8, 0.5) // in steps, as each scale needs its own glyphs
}

// TextSizes is what the player may enlarge the HUD by, as for a projector.
var TextSizes = [prefs.LargestText + 1]float64{1, 1.375, 1.75}

// narrow reports whether there is no room for a card beside the panel.
func (h *pass) narrow() bool { return h.UI.Screen.W < 600 }

// stageArea is the part of the screen beside the panel, or all of a narrow one.
func (h *pass) stageArea() ui.Rect {
	area := h.UI.Screen.Inset(ui.Margin)
	if !h.narrow() {
		area.X, area.W = area.X+PanelWidth+ui.Margin, area.W-PanelWidth-ui.Margin
	}
	return area
}

// dock lays out a card, unless there is no room for it.
func (h *pass) dock(id string, want ui.Want, fill func(*ui.Panel)) (shown bool) {
	room, found := h.UI.Room(want)
	if found {
		h.UI.Dock(id, room, fill)
	}
	return found
}

// panel lays out the foldable panel on the left. On a narrow screen it leaves the middle to the world.
func (h *pass) panel(fill func(*ui.Panel)) {
	area := h.UI.Screen.Inset(ui.Margin)
	if h.narrow() && h.crowded {
		area.H *= 0.24
	} else if h.narrow() {
		area.H *= 0.42
	}
	h.dock("panel", ui.Want{Within: area, At: ui.TopLeft, Most: PanelWidth}, func(p *ui.Panel) {
		if h.header(p); !h.On(action.Collapse) {
			fill(p)
		}
	})
}

// card lays out a card of some width under the toolbar.
func (h *pass) card(id string, width float64, fill func(*ui.Panel)) {
	want := ui.Want{Within: h.stageArea(), At: ui.TopRight, Least: width, Most: width, Height: lowestCard}
	if room, found := h.underPanel(200); found && h.UI.Cramped() { // a phone on its side, whose targets are on the right
		h.UI.Dock(id, room, fill)
		return
	}
	if h.narrow() {
		want.At, want.Least, want.Most = ui.Bottom, want.Within.W, want.Within.W
	}
	h.dock(id, want, fill)
}

// corner finds room of some height under the panel, for what a screen can do without.
func (h *pass) corner(height float64) (ui.Room, bool) {
	room, found := h.underPanel(height)
	return room, found && !h.UI.Cramped()
}

func (h *pass) underPanel(height float64) (ui.Room, bool) {
	area := h.UI.Screen.Inset(ui.Margin)
	area.W = PanelWidth
	room, found := h.UI.Room(ui.Want{Within: area, At: ui.BottomLeft, Least: PanelWidth, Most: PanelWidth, Height: height})
	return room, found && !h.narrow()
}

// trigger lays out the button that fires on a touch screen, where a finger on the world only aims.
func (h *pass) trigger() {
	if !h.UI.Input.Touch {
		return
	}
	c, area := h.UI, h.stageArea()
	button := ui.Rect{X: area.Right() - triggerSize, Y: area.Bottom() - triggerSize, W: triggerSize, H: triggerSize}
	c.Card(button)
	c.Fill(button.Inset(4), 9, ui.Good)
	label := "Fire"
	if h.Game.Replaying() {
		label = "Back"
	}
	if c.Text(button.Centre(), ui.AlignCentre, ui.Title, ui.Night, label); c.Pressed(button, ui.Trigger) {
		h.ask(action.Fire)
	}
}

// noticeRoom is under the toolbar, between the panel and the cards. With no room there, a notice goes over them.
func (h *pass) noticeRoom() ui.Room {
	area := h.stageArea()
	under := toolbarHeight(h.UI) + 8
	area.Y, area.H = area.Y+under, area.H-under
	room, found := h.UI.Room(ui.Want{Within: area, At: ui.Top, Least: 260, Most: noticeWidth, Height: lowestCard})
	if !found {
		room.Rect = area
	}
	return room
}
