package model

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // a texture's formats
	"image/png"
	"sync"

	_ "golang.org/x/image/bmp" // likewise
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // likewise

	"github.com/cannonade3d/cannonade/physics"
)

const (
	maxTextureSide = 8192 // pixels, in the file
	drawnSide      = 2048 // pixels, as it is drawn
	maxPixels      = 4 * maxTextureSide * maxTextureSide
)

// Texture is a picture that is decoded only if it is drawn.
type Texture struct {
	// Image returns the picture, made no larger than 2,048 pixels a side, or nil if it is damaged.
	Image func() *image.NRGBA
}

// texture returns nil, with a note, for one that cannot be drawn.
func (r *reading) texture(name string, read func() ([]byte, error)) *Texture {
	if known, seen := r.textures[name]; seen {
		return known
	}
	r.textures[name] = nil
	data, err := read()
	if err == nil {
		err = r.checkTexture(data)
	}
	if err != nil {
		r.note("the texture %s is left out: %v", quote(name), err)
		return nil
	}
	r.textures[name] = &Texture{sync.OnceValue(func() *image.NRGBA { return decodeTexture(data) })}
	return r.textures[name]
}

func (r *reading) checkTexture(data []byte) error {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat):
		return errors.New("it is not a PNG, JPEG, WebP or BMP picture")
	case err != nil:
		return fmt.Errorf("it is damaged: %w", err)
	case min(size.Width, size.Height) < 1 || max(size.Width, size.Height) > maxTextureSide:
		return fmt.Errorf("it has %d x %d pixels, and the limit is %d a side", size.Width, size.Height, maxTextureSide)
	case r.pixels+size.Width*size.Height > maxPixels:
		return fmt.Errorf("the model's textures have too many pixels: the limit is %d", maxPixels)
	}
	r.pixels += size.Width * size.Height
	return nil
}

func decodeTexture(data []byte) *image.NRGBA {
	whole, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	from := whole.Bounds()
	drawn := image.NewNRGBA(image.Rect(0, 0, min(from.Dx(), drawnSide), min(from.Dy(), drawnSide)))
	draw.ApproxBiLinear.Scale(drawn, drawn.Rect, whole, from, draw.Src, nil)
	return drawn
}

// readHeights takes a pixel's brightness for its height, whatever its opacity.
func readHeights(r *reading, data []byte) error {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	switch _, format, _ := image.DecodeConfig(bytes.NewReader(data)); {
	case err != nil && format != "" && format != "png":
		return fmt.Errorf("it is a %s picture under another name; save it as PNG", format)
	case err != nil:
		return fmt.Errorf("it is not a PNG picture, or is damaged: %w", err)
	case max(size.Width, size.Height) > physics.MaxGrid:
		return fmt.Errorf("%d x %d heights are too many: the limit is %d x %[3]d", size.Width, size.Height, physics.MaxGrid)
	case min(size.Width, size.Height) < 2:
		return fmt.Errorf("%d x %d heights are too few: a terrain needs 2 x 2", size.Width, size.Height)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return fmt.Errorf("the picture is damaged: %w", err)
	}
	r.Columns, r.Heights = size.Width, make([]float32, 0, size.Width*size.Height)
	brightness := brightnessOf(picture)
	for y := range size.Height {
		for x := range size.Width {
			r.Heights = append(r.Heights, Share(int(brightness(x, y))))
		}
	}
	return nil
}

// White is the level of a 16-bit picture that stands for a height of 1.
const White = 0xffff

// Share returns the height that a level of a 16-bit picture stands for.
func Share(level int) float32 { return float32(float64(level) / White) }

func brightnessOf(picture image.Image) func(x, y int) uint32 {
	luma := func(r, g, b uint32) uint32 { return (19595*r + 38470*g + 7471*b + 1<<15) >> 16 } // as color.Gray16Model
	narrow := func(c color.NRGBA) uint32 { return luma(0x101*uint32(c.R), 0x101*uint32(c.G), 0x101*uint32(c.B)) }
	switch p := picture.(type) {
	case *image.NRGBA:
		return func(x, y int) uint32 { return narrow(p.NRGBAAt(x, y)) }
	case *image.NRGBA64:
		return func(x, y int) uint32 { c := p.NRGBA64At(x, y); return luma(uint32(c.R), uint32(c.G), uint32(c.B)) }
	case *image.Paletted:
		return func(x, y int) uint32 { return narrow(color.NRGBAModel.Convert(p.At(x, y)).(color.NRGBA)) }
	}
	solid := picture.(image.RGBA64Image) // as are all of package image's
	return func(x, y int) uint32 { c := solid.RGBA64At(x, y); return luma(uint32(c.R), uint32(c.G), uint32(c.B)) }
}
