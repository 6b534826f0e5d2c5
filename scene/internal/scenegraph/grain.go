package scenegraph

import (
	"image"
	"math"
	"sync"

	"github.com/cannonade3d/cannonade/scene/internal/render"
)

const grainSide = 256 // texels

// grain is a grey texture that tiles, made from noise. Half way is no change of colour.
type grain struct {
	metres  float32 // that one tile covers
	texture func() *render.Texture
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
	return grain{metres, sync.OnceValue(func() *render.Texture {
		tile := image.NewGray(image.Rect(0, 0, grainSide, grainSide))
		for i := range tile.Pix {
			value := 0.5 + change(float64(i%grainSide)/grainSide, float64(i/grainSide)/grainSide)
			tile.Pix[i] = uint8(0xff * min(max(value, 0), 1))
		}
		return render.NewTile(tile)
	})}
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
		hash := (uint32(column)+right)%across*0x9e3779b1 ^ (uint32(row)+below)%down*0x85ebca6b ^ across*0x27d4eb2f
		hash = (hash ^ hash>>15) * 0x2c1b3c6d
		return float64(int32((hash^hash>>13)*0x297a2d39)) / math.MaxInt32
	}
	blend := func(a, b, share float64) float64 { return a + (b-a)*share*share*(3-2*share) }
	return blend(blend(corner(0, 0), corner(1, 0), u), blend(corner(0, 1), corner(1, 1), u), v)
}
