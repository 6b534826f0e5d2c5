package ui

import (
	"math"
	"testing"
)

func TestADashGoesOnFromPieceToPiece(t *testing.T) {
	for _, pieces := range []int{1, 7, 500} {
		var c Context
		c.Begin(Input{}, 800, 600, 1)
		pen, inked := Pen{Width: 2, Pattern: Dashed}, 0.0
		for i := range pieces {
			pen.Line(&c.DrawList, Point{X: 120 * float64(i) / float64(pieces)}, Point{X: 120 * float64(i+1) / float64(pieces)})
		}
		for _, q := range c.Quads() {
			inked += 2 * float64(q.Half[0]-q.Radius)
		}
		if math.Abs(inked-60) > 1e-3 { // marks and gaps are equal
			t.Errorf("in %d pieces, %g of 120 are inked", pieces, inked)
		}
	}
}
