package clip

import (
	"image"
	"image/color"
	"math"

	"github.com/ericpauley/go-quantize/quantize"
)

// transparent is the index that leaves a pixel as it was.
const transparent = 0

type rgb [3]uint8

func (c rgb) apart(other rgb) int {
	return int(max(c[0], other[0])-min(c[0], other[0])) + int(max(c[1], other[1])-min(c[1], other[1])) + int(max(c[2], other[2])-min(c[2], other[2]))
}

// cell is a colour to six bits a channel, after it is made lighter by some levels.
func (c rgb) cell(lighter int) (cell int) {
	for _, level := range c {
		cell = cell<<6 | min(max(int(level)+lighter, 0), 0xff)>>2
	}
	return cell
}

// palette is a frame's colours.
type palette struct {
	colours [256]rgb
	used    int
	ofCell  [1 << 18]uint8 // transparent until it is asked for
}

// choose counts each cell once, or the sky and the ground would take most of the colours, and a thin arc none.
func (p *palette) choose(picture *image.RGBA) {
	const stride = 4 * 3 // bytes: every third pixel
	var samples []uint8
	clear(p.ofCell[:])
	for i := 0; i < len(picture.Pix); i += stride {
		if seen := &p.ofCell[rgb(picture.Pix[i:i+3]).cell(0)]; *seen == 0 {
			*seen, samples = 1, append(samples, picture.Pix[i], picture.Pix[i+1], picture.Pix[i+2], 0xff)
		}
	}
	clear(p.ofCell[:])
	strip := &image.RGBA{Pix: samples, Stride: len(samples), Rect: image.Rect(0, 0, len(samples)/4, 1)}
	chosen := quantize.MedianCutQuantizer{Aggregation: quantize.Mean}.Quantize(append(make(color.Palette, 0, len(p.colours)), color.Black), strip)
	for i, each := range chosen {
		r, g, b, _ := each.RGBA()
		p.colours[i] = rgb{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8)}
	}
	p.used = len(chosen)
}

func (p *palette) nearest(c rgb, lighter int) uint8 {
	cell := c.cell(lighter)
	if p.ofCell[cell] == transparent {
		r, g, b, least := cell>>12<<2+2, cell>>6&63<<2+2, cell&63<<2+2, math.MaxInt
		for i := 1; i < p.used; i++ {
			dr, dg, db := r-int(p.colours[i][0]), g-int(p.colours[i][1]), b-int(p.colours[i][2])
			if apart := dr*dr + dg*dg + db*db; apart < least {
				least, p.ofCell[cell] = apart, uint8(i)
			}
		}
	}
	return p.ofCell[cell]
}
