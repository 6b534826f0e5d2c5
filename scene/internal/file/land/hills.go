// Package land makes a terrain's heights from a seed, and writes any heights as short text.
package land

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/file/model"
)

// Grid is a terrain's heights as shares of its size, in rows from -z.
type Grid struct {
	Columns int
	Heights []float32
}

// Rows counts the grid's rows.
func (g Grid) Rows() int { return len(g.Heights) / max(g.Columns, 1) }

// Hills returns rolling hills that reach 1, and fall to 0 at the rim. Scene files name them by their
// seed alone, so no bit of them may ever change.
func Hills(seed, columns, rows int) Grid {
	const across = 3.5 // hills along the longer side
	noise, cell := Noise(seed), across/float64(max(columns, rows)-1)
	rim := min(0.6, cell*float64(min(columns, rows)-1)/4)
	raw := make([]float64, 0, columns*rows)
	for row := range rows {
		for column := range columns {
			x, z := float64(column)*cell, float64(row)*cell
			inland := Ease(float64(min(column, columns-1-column))*cell/rim) * Ease(float64(min(row, rows-1-row))*cell/rim)
			x, z = x+0.3*noise.At(x+17.3, z+5.1), z+0.3*noise.At(x+3.7, z+41.9)
			swell := max(0.55+noise.Layers(x+0.37, z+0.61, 4, 0.4), 0)
			raw = append(raw, inland*(0.02+swell*swell))
		}
	}
	grid, top := Grid{columns, make([]float32, len(raw))}, slices.Max(raw)
	for i, height := range raw {
		if height > 0 {
			grid.Heights[i] = Round(height / top)
		}
	}
	return grid
}

// Round returns the nearest height that Pack writes in few bytes.
func Round(share float64) float32 { return model.Share(int(math.Round(share * model.White))) }

// Ease goes smoothly from 0 to 1 as t does, and stays there.
func Ease(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}

// Noise is a seed's gradient noise over the plane.
type Noise uint64

// At returns a smooth value within ±1, whose bumps are about 1 apart.
func (n Noise) At(x, z float64) float64 {
	left, near := math.Floor(x), math.Floor(z)
	x, z = x-left, z-near
	slope := func(right, far int64) float64 {
		h := uint64(n)*0x9e3779b97f4a7c15 + uint64(int64(left)+right)*0xd1b54a32d192ed03 + uint64(int64(near)+far)*0x8cb92ba72f3d8dd7
		h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
		h = (h ^ h>>27) * 0x94d049bb133111eb
		return (float64(int16(h>>48))*(x-float64(right)) + float64(int16(h>>32))*(z-float64(far))) / (1 << 15)
	}
	blend := func(a, b, t float64) float64 { return a + (b-a)*t*t*t*(t*(6*t-15)+10) }
	return blend(blend(slope(0, 0), slope(1, 0), x), blend(slope(0, 1), slope(1, 1), x), z)
}

// Layers adds ever finer noise, each layer fainter than the last by a factor.
func (n Noise) Layers(x, z float64, count int, fade float64) (sum float64) {
	for layer, weight := 0, 1.0; layer < count; layer, weight = layer+1, weight*fade {
		sum += weight * n.At(x, z)
		x, z = 1.6*x+1.2*z+7.7, 1.6*z-1.2*x+3.1 // turned, so that the lattices do not line up
	}
	return sum
}
