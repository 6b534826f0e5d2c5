package main

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"os"

	"github.com/ericpauley/go-quantize/quantize"
	"golang.org/x/image/draw"
)

const (
	frameDelay  = 5 // hundredths of a second, as the tour has 20 frames a second
	transparent = 0 // its index in the palette
	// unnoticed is the change in a pixel, summed over red, green and blue, that
	// is not worth the bytes to show.
	unnoticed = 30
)

var frameBounds = image.Rect(0, 0, 656, 369)

func shrink(frame *image.RGBA) *image.RGBA {
	small := image.NewRGBA(frameBounds)
	draw.CatmullRom.Scale(small, frameBounds, frame, frame.Rect, draw.Src, nil)
	return small
}

// appendFrames adds a take. Its frames share a palette, and each after the first
// holds only the pixels that changed.
func appendFrames(animation *gif.GIF, frames []*image.RGBA) {
	if len(frames) == 0 {
		return
	}
	palette, indices := paletteFor(frames), map[color.RGBA]uint8{}
	shown := image.NewRGBA(frameBounds)
	for _, frame := range frames {
		changes := image.NewPaletted(frameBounds, palette)
		for i := range changes.Pix {
			x, y := i%frameBounds.Dx(), i/frameBounds.Dx()
			now := frame.RGBAAt(x, y)
			if distance(now, shown.RGBAAt(x, y)) <= unnoticed {
				changes.Pix[i] = transparent
				continue
			}
			wanted := dither(now, x, y)
			index, known := indices[wanted]
			if !known {
				index = uint8(palette.Index(wanted))
				indices[wanted] = index
			}
			changes.Pix[i] = index
			shown.SetRGBA(x, y, now)
		}
		animation.Image, animation.Delay = append(animation.Image, changes), append(animation.Delay, frameDelay)
	}
}

// paletteFor chooses colours from a few frames spread over the take.
func paletteFor(frames []*image.RGBA) color.Palette {
	const samples = 6
	height := frameBounds.Dy()
	strip := image.NewRGBA(image.Rect(0, 0, frameBounds.Dx(), samples*height))
	for i := range samples {
		draw.Draw(strip, frameBounds.Add(image.Pt(0, i*height)), frames[(len(frames)-1)*i/(samples-1)], image.Point{}, draw.Src)
	}
	palette := append(make(color.Palette, 0, 160), color.Transparent)
	// Each colour counts once, or the sky and the ground would take most of the palette.
	counted := map[color.RGBA]bool{}
	once := func(_ image.Image, x, y int) uint32 {
		c := strip.RGBAAt(x, y)
		if counted[c] {
			return 0
		}
		counted[c] = true
		return 1
	}
	return quantize.MedianCutQuantizer{Aggregation: quantize.Mean, Weighting: once}.Quantize(palette, strip)
}

// dither hides bands in gradients. Its pattern stands still, so it costs nothing
// where the picture does.
func dither(c color.RGBA, x, y int) color.RGBA {
	shift := [2][2]int{{-5, 2}, {5, -2}}[y%2][x%2]
	move := func(value uint8) uint8 { return uint8(min(max(int(value)+shift, 0), 0xff)) }
	return color.RGBA{move(c.R), move(c.G), move(c.B), c.A}
}

func distance(a, b color.RGBA) int {
	apart := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return apart(a.R, b.R) + apart(a.G, b.G) + apart(a.B, b.B) + apart(a.A, b.A)
}

// save writes the animation, and returns its size in bytes.
func save(path string, animation *gif.GIF) (int, error) {
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, animation); err != nil {
		return 0, err
	}
	return file.Len(), os.WriteFile(path, file.Bytes(), 0o666)
}
