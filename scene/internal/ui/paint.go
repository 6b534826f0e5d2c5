package ui

import (
	"image/color"
	"math"

	"github.com/cannonade3d/cannonade/scene/internal/lang"
)

// Quad is a rounded rectangle or a glyph, in pixels. Its layout is the one that
// the HUD shader reads.
type Quad struct {
	Centre, Half [2]float32
	Axis         [2]float32 // the direction of its width
	Glyph        [2]float32 // the corner of a glyph in the atlas; negative for a shape
	Radius       float32    // of the corners
	Stroke       float32    // the outline's width; 0 fills
	Clip         [2]float32 // the heights between which it is drawn; both 0 for all
	Color        color.NRGBA
}

// DrawList is the picture of a pass, and the fonts that it is set in.
type DrawList struct {
	Screen   Rect
	Language *lang.Language // into which all text is put, unless it is lang.Verbatim

	scale   float64
	atlas   *Atlas
	quads   []Quad
	labels  []Label
	missing error // a character that no font has, until that is reported
	warned  bool  // of one
}

func (c *DrawList) restart(width, height int, scale float64) {
	if c.atlas == nil || scale != c.scale {
		c.atlas = newAtlas(scale)
	}
	c.Screen, c.scale = Rect{W: float64(width) / scale, H: float64(height) / scale}, scale
	c.quads, c.labels = c.quads[:0], c.labels[:0]
}

// Cramped reports whether the screen is as small as a phone's.
func (c *DrawList) Cramped() bool { return min(c.Screen.W, c.Screen.H) < 520 }

// Quads is the picture, back to front.
func (c *DrawList) Quads() []Quad { return c.quads }

// Labels is its words, in the same order.
func (c *DrawList) Labels() []Label { return c.labels }

// Atlas holds the glyphs that the quads refer to.
func (c *DrawList) Atlas() *Atlas { return c.atlas }

// box snaps r to whole pixels, which keeps edges sharp.
func (c *DrawList) box(r Rect, radius float64, fill color.NRGBA) Quad {
	left, top := math.Round(r.X*c.scale), math.Round(r.Y*c.scale)
	w, h := math.Round(r.W*c.scale), math.Round(r.H*c.scale)
	return Quad{
		Centre: [2]float32{float32(left + w/2), float32(top + h/2)},
		Half:   [2]float32{float32(w / 2), float32(h / 2)},
		Axis:   [2]float32{1, 0}, Glyph: [2]float32{-1, -1},
		Radius: float32(min(radius*c.scale, w/2, h/2)), Color: fill,
	}
}

// Fill paints a rounded rectangle.
func (c *DrawList) Fill(r Rect, radius float64, fill color.NRGBA) {
	c.quads = append(c.quads, c.box(r, radius, fill))
}

// Outline paints a band of the given width just inside a rounded rectangle.
func (c *DrawList) Outline(r Rect, radius, width float64, ink color.NRGBA) {
	q := c.box(r, radius, ink)
	q.Stroke = float32(width * c.scale)
	c.quads = append(c.quads, q)
}

// Line paints a line with round ends.
func (c *DrawList) Line(from, to Point, width float64, ink color.NRGBA) {
	dx, dy := (to.X-from.X)*c.scale, (to.Y-from.Y)*c.scale
	length, radius := math.Hypot(dx, dy), width*c.scale/2
	axis := [2]float32{1, 0}
	if length > 0 {
		axis = [2]float32{float32(dx / length), float32(dy / length)}
	}
	c.quads = append(c.quads, Quad{
		Centre: [2]float32{float32(from.X*c.scale + dx/2), float32(from.Y*c.scale + dy/2)},
		Half:   [2]float32{float32(length/2 + radius), float32(radius)},
		Axis:   axis, Glyph: [2]float32{-1, -1}, Radius: float32(radius), Color: ink,
	})
}

// Disc paints a filled circle.
func (c *DrawList) Disc(centre Point, radius float64, fill color.NRGBA) {
	c.Line(centre, centre, 2*radius, fill)
}

// Ring paints a band of the given width just inside a circle.
func (c *DrawList) Ring(centre Point, radius, width float64, ink color.NRGBA) {
	c.Disc(centre, radius, ink)
	c.quads[len(c.quads)-1].Stroke = float32(width * c.scale)
}
