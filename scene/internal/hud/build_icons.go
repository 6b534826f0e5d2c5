package hud

import (
	"cmp"
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// icon is a line drawing: each stroke lists x and y in turn, in points from the middle.
type icon [][]float64

// brushes is in the order of the actions that take them up.
var brushes = []struct {
	name string
	icon icon
}{
	{"box", icon{{-8, -4, 4, -4, 4, 8, -8, 8, -8, -4, -4, -8, 8, -8, 8, 4, 4, 8}, {4, -4, 8, -8}}},
	{"sphere", icon{ellipse(0, 8, 8, 0, 360), ellipse(0, 8, 3, 0, 180)}},
	{"cylinder", icon{ellipse(-6, 7, 2.5, 0, 360), slices.Concat([]float64{7, -6}, ellipse(6, 7, 2.5, 0, 180), []float64{-7, -6})}},
	{"cone", icon{slices.Concat([]float64{0, -9}, ellipse(6, 7.5, 2.5, 0, 180), []float64{0, -9})}},
	{"torus", icon{ellipse(0, 9.5, 6.5, 0, 360), ellipse(-0.5, 4, 1.8, 0, 360)}},
	{"capsule", icon{slices.Concat(ellipse(4, 5, 5, 0, 180), ellipse(-4, 5, 5, 180, 360), []float64{5, 4})}},
	{"wedge", icon{{5, -4, -9, 7, 5, 7, 5, -4, 9, -8, 9, 3, 5, 7}, {-9, 7, -5, 3, 9, -8}}},
	{edit.Rock, icon{{-9, 3, -5, -5, 2, -7, 8, -2, 9, 4, 5, 7, -6, 7, -9, 3}, {-5, -5, 0, -1, 8, -2}, {0, -1, -1, 7}}},
	{edit.Keg, icon{{-5, -6, -7, -2, -7, 4, -5, 8, 5, 8, 7, 4, 7, -2, 5, -6, -5, -6}, {-7, -2, 7, -2}, {-7, 4, 7, 4}, {0, -6, 1, -9, 4, -10}}},
	{edit.Defender, icon{ellipse(-5, 3, 3, 0, 360), {-5, -6, 5, -6}, {-4, 9, -3, -1, 3, -1, 4, 9, -4, 9}, {8, 9, 8, -10}}},
}

func brushName(c file.Collider) string { return cmp.Or(c.Name, c.Shape.Kind.String()) }

// ellipse is a stroke between two angles in degrees, clockwise from the right, about a point at a height.
func ellipse(y, halfWidth, halfHeight, from, to float64) (stroke []float64) {
	for degrees := from; degrees <= to; degrees += 20 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		stroke = append(stroke, halfWidth*cos, y+halfHeight*sin)
	}
	return stroke
}

func (i icon) paint(c *ui.Context, at ui.Point, lit bool) {
	ink := ui.Ink
	if lit {
		ink = ui.Night
	}
	for _, stroke := range i {
		for ; len(stroke) >= 4; stroke = stroke[2:] {
			c.Line(ui.Point{X: at.X + stroke[0], Y: at.Y + stroke[1]}, ui.Point{X: at.X + stroke[2], Y: at.Y + stroke[3]}, 1.3, ink)
		}
	}
}
