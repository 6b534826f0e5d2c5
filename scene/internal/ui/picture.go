package ui

import (
	"image"
	"image/color"
)

// Picture paints a part of the renderer's sheet of pictures, scaled to the width of a rounded rectangle.
func (c *DrawList) Picture(r Rect, radius float64, part image.Rectangle) {
	q := c.box(r, radius, color.NRGBA{0xff, 0xff, 0xff, 0xff})
	part = part.Inset(2) // clear of its neighbours on the sheet
	q.Glyph = [2]float32{float32(part.Min.X), float32(part.Min.Y)}
	q.Stroke = -min(float32(part.Dx())/q.Half[0], float32(part.Dy())/q.Half[1]) / 2 // the shader's sign of a picture: texels a pixel
	c.quads = append(c.quads, q)
}
