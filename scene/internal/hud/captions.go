package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const maxCaptions = 60 // more could not be read

// onScreen is where a point of the world is drawn.
func (h *pass) onScreen(point mgl64.Vec3) (place ui.Point, seen bool) {
	x, y, seen := h.Camera.Project(point)
	return ui.Point{X: x * h.UI.Screen.W, Y: y * h.UI.Screen.H}, seen
}

// captions puts each caption above its point, and higher if another is there. Hidden may be nil.
func (h *pass) captions(hidden func(scenegraph.Caption) bool) {
	var placed []ui.Rect
	for _, caption := range h.Captions {
		anchor, seen := h.onScreen(caption.At)
		if !seen || hidden != nil && hidden(caption) || len(placed) == maxCaptions {
			continue
		}
		if caption.Loud {
			placed = append(placed, h.headline(anchor, caption))
			continue
		}
		text := h.UI.Shorten(ui.Small, caption.Text, 200)
		width := h.UI.Measure(ui.Small, text) + 16
		box := ui.Rect{X: anchor.X - width/2, Y: anchor.Y - 28, W: width, H: 20}
		for slices.ContainsFunc(placed, box.Overlaps) {
			box.Y -= 7
		}
		placed = append(placed, box)
		h.UI.Line(ui.Point{X: anchor.X, Y: anchor.Y - 2}, ui.Point{X: anchor.X, Y: box.Y + box.H - 1}, 1, ui.Fade(ui.Night, 0.5))
		h.UI.Tag(box.Centre(), caption.Ink, text)
	}
}

// headline sets news large, clear above the cursor that may be at the same point.
func (h *pass) headline(anchor ui.Point, caption scenegraph.Caption) ui.Rect {
	width := h.UI.Measure(ui.Figure, caption.Text) + 24
	pill := ui.Rect{X: min(max(anchor.X-width/2, 0), h.UI.Screen.W-width), Y: anchor.Y - 84, W: width, H: 28}
	h.UI.Fill(pill, pill.H/2, ui.Fade(ui.Night, 0.92))
	h.UI.Text(pill.Centre(), ui.AlignCentre, ui.Figure, caption.Ink, caption.Text)
	return pill
}
