// Package search finds the roots and minima of functions of one variable.
package search

import "math"

// maxSteps is far more than halving needs to exhaust a float64.
const maxSteps = 200

// Point is an argument with the function's value there.
type Point struct{ X, Y float64 }

// Root returns an x between a and b, whose values differ in sign, where |f| is
// at most tolerance or as small as float64 allows. This is Chandrupatla's method:
// inverse quadratic interpolation where that is safe, and halving elsewhere.
func Root(f func(float64) float64, a, b Point, tolerance float64) float64 {
	best := nearerZero(a, b)
	share := a.Y / (a.Y - b.Y)
	for range maxSteps {
		margin := 0x1p-52 * max(math.Abs(a.X), math.Abs(b.X)) / math.Abs(b.X-a.X)
		if math.Abs(best.Y) <= tolerance || !(margin < 0.5) {
			break
		}
		x := a.X + min(max(share, margin), 1-margin)*(b.X-a.X)
		next, dropped := Point{x, f(x)}, a
		if (next.Y < 0) != (a.Y < 0) {
			dropped, b = b, a
		}
		a = next
		best, share = nearerZero(a, b), interpolate(a, b, dropped)
	}
	return best.X
}

func nearerZero(a, b Point) Point {
	if math.Abs(a.Y) < math.Abs(b.Y) {
		return a
	}
	return b
}

// interpolate returns how far to go from a toward b; c lies beyond a.
func interpolate(a, b, c Point) float64 {
	x, y := (a.X-b.X)/(c.X-b.X), (a.Y-b.Y)/(c.Y-b.Y)
	if y*y < x && (1-y)*(1-y) < 1-x {
		return a.Y/(b.Y-a.Y)*c.Y/(b.Y-c.Y) + (c.X-a.X)/(b.X-a.X)*a.Y/(c.Y-a.Y)*b.Y/(c.Y-b.Y)
	}
	return 0.5
}
