package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const maxCaptions = 60 // more could not be read

// onScreen is where a point of the world is drawn.
func (h *HUD) onScreen(point mgl64.Vec3) (place ui.Point, seen bool) {
	x, y, seen := h.subject.Camera.Project(point)
	return ui.Point{X: x * h.UI.Screen.W, Y: y * h.UI.Screen.H}, seen
}

// captions puts each caption above its point, and higher if another is there.
func (h *HUD) captions() {
	h.placed = h.placed[:0]
	for _, caption := range h.subject.Captions {
		anchor, seen := h.onScreen(caption.At)
		if !seen || !h.throughScope(anchor) || len(h.placed) == maxCaptions {
			continue
		}
		text := h.UI.Shorten(ui.Small, caption.Text, 200)
		width := h.UI.Measure(ui.Small, text) + 16
		box := ui.Rect{X: anchor.X - width/2, Y: anchor.Y - 28, W: width, H: 20}
		for slices.ContainsFunc(h.placed, box.Overlaps) {
			box.Y -= 7
		}
		h.placed = append(h.placed, box)
		h.UI.Line(ui.Point{X: anchor.X, Y: anchor.Y - 2}, ui.Point{X: anchor.X, Y: box.Y + box.H - 1}, 1, ui.Fade(ui.Night, 0.5))
		h.UI.Tag(box.Centre(), caption.Ink, text)
	}
}
