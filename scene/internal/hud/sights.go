package hud

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

var reticleInk = color.NRGBA{0x0b, 0x0d, 0x14, 0xff}

func (h riflePass) scopeRadius() float64 { return 0.47 * min(h.UI.Screen.W, h.UI.Screen.H) }

// scopedCaptions keeps the captions off the tube and the reticle. News goes into a corner of the view.
func (h riflePass) scopedCaptions() {
	centre, radius := h.UI.Screen.Centre(), h.scopeRadius()
	h.captions(func(caption scenegraph.Caption) bool {
		at, _ := h.onScreen(caption.At)
		x, y, half := at.X-centre.X, at.Y-18-centre.Y, h.UI.Measure(ui.Small, caption.Text)/2+16
		return caption.Loud || math.Hypot(x, y) > radius || math.Abs(x) < half || math.Abs(y) < 18
	})
	if i := slices.IndexFunc(h.Captions, func(c scenegraph.Caption) bool { return c.Loud }); i >= 0 {
		h.UI.Tag(ui.Point{X: centre.X + 0.42*radius, Y: centre.Y - 0.5*radius}, h.Captions[i].Ink, h.Captions[i].Text)
	}
}

// sights paints the bullets' marks, and the crosshair or the scope over them.
func (h riflePass) sights() {
	h.bulletMarks()
	h.reticle()
}

func (h riflePass) reticle() {
	if h.Scope > 0 {
		h.scope()
		return
	}
	const far = 1000 // m
	if place, seen := h.onScreen(h.Game.World().Pivot().Add(h.Game.World().Sight().Mul(far))); seen && !h.Game.Watching() {
		h.cross(place, 4, 12, 3.5, ui.Fade(ui.Ink, 0.8))
		h.cross(place, 4, 12, 1.5, reticleInk)
	}
}

func (h riflePass) cross(centre ui.Point, inner, outer, width float64, ink color.NRGBA) {
	for _, arm := range [...]ui.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		h.UI.Line(ui.Point{X: centre.X + inner*arm.X, Y: centre.Y + inner*arm.Y}, ui.Point{X: centre.X + outer*arm.X, Y: centre.Y + outer*arm.Y}, width, ink)
	}
}

// scope paints the tube and a reticle with a tick for each milliradian.
func (h riflePass) scope() {
	c, centre, radius := h.UI, h.UI.Screen.Centre(), h.scopeRadius()
	h.cross(centre, 3, radius, 1, reticleInk)
	h.cross(centre, 0.62*radius, radius, 4, reticleInk)
	mil := c.Screen.H / h.Camera.Field / 1000
	for i := 1; float64(i)*mil < 0.6*radius; i++ {
		offset, half := float64(i)*mil, 2.0
		if i%5 == 0 {
			half = 6
		} else if mil < 6 {
			continue
		}
		for _, signed := range [...]float64{-offset, offset} {
			c.Line(ui.Point{X: centre.X - half, Y: centre.Y + signed}, ui.Point{X: centre.X + half, Y: centre.Y + signed}, 1, reticleInk)
			c.Line(ui.Point{X: centre.X + signed, Y: centre.Y - half}, ui.Point{X: centre.X + signed, Y: centre.Y + half}, 1, reticleInk)
		}
	}
	corner := math.Hypot(c.Screen.W, c.Screen.H)
	c.Ring(centre, corner, corner-radius, reticleInk)
	c.Ring(centre, radius+5, 5, ui.Fade(ui.Muted, 0.35))
	c.Tag(ui.Point{X: centre.X + 0.5*radius, Y: centre.Y + 0.5*radius}, ui.Ink, fmt.Sprintf("%.0f×, ticks 1 mrad", h.Scope))
}

// bulletMarks paints each hole, and ties the newest to where the crosshair was.
func (h riflePass) bulletMarks() {
	marks := h.Game.World().Marks()
	for i, mark := range marks {
		hole, seen := h.onScreen(mark.Point)
		if !seen {
			continue
		}
		if i < len(marks)-1 {
			h.UI.Disc(hole, 2, ui.Fade(reticleInk, 0.7))
			continue
		}
		if aimed, seen := h.onScreen(mark.Crosshair); seen {
			h.UI.Line(aimed, hole, 1.5, reticleInk)
			h.UI.Ring(aimed, 4, 1.5, ui.Ink)
		}
		h.UI.Disc(hole, 4.5, reticleInk)
		h.UI.Disc(hole, 3, ui.Accent)
		if h.Scope == 0 { // the readout says the same
			h.UI.Tag(ui.Point{X: hole.X + 72, Y: hole.Y + 22}, ui.Accent, fmt.Sprintf("%s, %.3f s", aboveOrBelow(mark.Height), mark.Time))
		}
	}
}
