package scenegraph

import (
	"image"
	"math"

	"github.com/cannonade3d/cannonade/scene/internal/render"
)

const grainSide = 256 // texels

// grain is a grey texture that tiles, made from noise. Half way is no change of colour.
type grain struct {
	metres  float32 // that one tile covers
	texture *render.Texture
}

var (
	stoneGrain = newGrain(2.5, func(x, y float64) float64 {
		pits := max(noise(x, y, 64, 64)-0.45, 0)
		return 0.16*fractal(x, y, 5, 5, 5) - 0.3*pits
	})
	woodGrain = newGrain(2, func(x, y float64) float64 {
		rings := math.Abs(math.Sin(math.Pi * (14*y + 1.6*fractal(x, y, 2, 4, 2))))
		return 0.22*(math.Sqrt(rings)-0.75) + 0.08*noise(x, y, 4, 96)
	})
	ironGrain  = newGrain(1.5, func(x, y float64) float64 { return 0.12 * fractal(x, y, 8, 8, 4) })
	grassGrain = newGrain(140, func(x, y float64) float64 { return 0.11 * fractal(x, y, 4, 4, 6) })
	cloudGrain = newGrain(1, func(x, y float64) float64 { return 0.34 * fractal(x, y, 5, 5, 5) })
)

// newGrain takes the change of brightness at each place of the unit square.
func newGrain(metres float32, change func(x, y float64) float64) grain {
	return grain{metres, render.NewTile(func() *image.Gray {
		tile := image.NewGray(image.Rect(0, 0, grainSide, grainSide))
		for i := range tile.Pix {
			value := 0.5 + change(float64(i%grainSide)/grainSide, float64(i/grainSide)/grainSide)
			tile.Pix[i] = uint8(0xff * min(max(value, 0), 1))
		}
		return tile
	})}
}

var (
	// mottleTile is four noises that have nothing to do with each other.
	mottleTile = newColorTile(grainSide/2, func(x, y float64) (channels [4]float64) {
		for i, cells := range [...]uint32{4, 5, 7, 3} {
			channels[i] = 0.42 * fractal(x, y, cells, cells, 5)
		}
		return channels
	})
	// facetTile is flat chips, each with its own tilt and shade.
	facetTile = newColorTile(grainSide*3/4, func(x, y float64) (channels [4]float64) {
		const cells = 12
		nearest := math.Inf(1)
		for i := range 9 {
			column, row := math.Floor(x*cells)+float64(i%3-1), math.Floor(y*cells)+float64(i/3-1)
			random := func(salt uint32) float64 { return hash(uint32(column+cells)%cells, uint32(row+cells)%cells, salt) / 2 }
			dx, dy := column+0.5+random(4)-x*cells, row+0.5+random(5)-y*cells
			if apart := dx*dx + dy*dy; apart < nearest {
				nearest, channels = apart, [...]float64{random(0), random(1), random(2), random(3)}
			}
		}
		return channels
	})
)

// newColorTile takes each channel's change from the middle, at each place of the unit square.
func newColorTile(side int, change func(x, y float64) [4]float64) *render.Texture {
	return render.NewColorTile(func() *image.NRGBA {
		tile := image.NewNRGBA(image.Rect(0, 0, side, side))
		for i := range side * side {
			for channel, value := range change(float64(i%side)/float64(side), float64(i/side)/float64(side)) {
				tile.Pix[4*i+channel] = uint8(0xff * min(max(0.5+value, 0), 1))
			}
		}
		return tile
	})
}

// fractal sums octaves of noise, each twice as fine as the last.
func fractal(x, y float64, across, down uint32, octaves int) (sum float64) {
	for octave, weight := 0, 1.0; octave < octaves; octave, weight = octave+1, 0.6*weight {
		sum += weight * noise(x, y, across<<octave, down<<octave)
	}
	return sum / 1.4
}

// noise runs smoothly between values from -1 to 1, on a lattice of cells across and down the unit square.
func noise(x, y float64, across, down uint32) float64 {
	column, u := math.Modf(x * float64(across))
	row, v := math.Modf(y * float64(down))
	corner := func(right, below uint32) float64 {
		return hash((uint32(column)+right)%across, (uint32(row)+below)%down, across)
	}
	blend := func(a, b, share float64) float64 { return a + (b-a)*share*share*(3-2*share) }
	return blend(blend(corner(0, 0), corner(1, 0), u), blend(corner(0, 1), corner(1, 1), u), v)
}

// hash is a number from -1 to 1 that looks random.
func hash(column, row, salt uint32) float64 {
	bits := column*0x9e3779b1 ^ row*0x85ebca6b ^ salt*0x27d4eb2f
	bits = (bits ^ bits>>15) * 0x2c1b3c6d
	return float64(int32((bits^bits>>13)*0x297a2d39)) / math.MaxInt32
}
