package render

import (
	"image"
	"image/draw"

	"github.com/g3n/engine/gls"

	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// overlay is the HUD as a graphic.
type overlay struct {
	quads            *Instanced[ui.Quad]
	glyphs, pictures *Texture
	atlas            *ui.Atlas   // the one in glyphs
	sheet            *image.RGBA // the pictures, in rows
	next             image.Point // where the last one ends, at its top
}

func newOverlay() overlay {
	o := overlay{
		glyphs:   &Texture{format: greys, filter: gls.LINEAR, wrap: gls.CLAMP_TO_EDGE},
		pictures: &Texture{format: colours, filter: gls.LINEAR_MIPMAP_LINEAR, wrap: gls.CLAMP_TO_EDGE, size: image.Pt(1, 1), texels: make([]byte, 4)},
		sheet:    &image.RGBA{},
	}
	paint := NewTranslucent("hud")
	paint.SetDepthTest(false)
	paint.Textures = []*Texture{o.glyphs, o.pictures}
	o.quads = NewInstanced[ui.Quad](Square, paint)
	return o
}

// KeepPicture adds a picture to the sheet that the HUD paints from, and returns its part of it.
func (r *Renderer) KeepPicture(picture image.Image) image.Rectangle {
	old := r.overlay.sheet
	const widest = 2048 // pixels: the largest texture that every WebGL 2 has
	part := image.Rectangle{Max: picture.Bounds().Size()}.Add(r.overlay.next)
	if part.Max.X > widest {
		part = part.Sub(part.Min).Add(image.Pt(0, old.Rect.Max.Y))
	}
	r.overlay.next = image.Pt(part.Max.X, part.Min.Y)
	sheet := image.NewRGBA(old.Rect.Union(part))
	draw.Draw(sheet, old.Rect, old, image.Point{}, draw.Src)
	draw.Draw(sheet, part, picture, picture.Bounds().Min, draw.Src)
	r.overlay.sheet = sheet
	r.overlay.pictures.set(sheet.Rect.Size(), sheet.Pix)
	return part
}

// DrawHUD draws the last pass of the HUD over the world, and returns the number of draw calls.
func (r *Renderer) DrawHUD(hud *ui.Context) int {
	o := &r.overlay
	if atlas := hud.Atlas(); atlas.Changed || atlas != o.atlas {
		o.glyphs.set(atlas.Image.Rect.Size(), atlas.Image.Pix)
		o.atlas, atlas.Changed = atlas, false
	}
	if o.quads.Items = hud.Quads(); len(o.quads.Items) == 0 || r.Lost() {
		return 0
	}
	r.device.send(o.quads)
	return r.render(o.quads, lowPass)
}
