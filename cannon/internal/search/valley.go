package search

import "math"

// Valley brackets a minimum: Low lies between Left and Right and above neither.
type Valley struct{ Left, Low, Right Point }

// Width returns the length of the bracket.
func (v Valley) Width() float64 { return v.Right.X - v.Left.X }

// Depth returns how far a convex function can fall below Low inside the bracket.
func (v Valley) Depth() float64 {
	left, right := v.Low.X-v.Left.X, v.Right.X-v.Low.X
	return max((v.Left.Y-v.Low.Y)*right/left, (v.Right.Y-v.Low.Y)*left/right)
}

// Descend narrows the valley of f until done accepts it or float64 runs out.
func (v Valley) Descend(f func(float64) float64, done func(Valley) bool) Valley {
	for range maxSteps {
		x := v.nextProbe()
		if done(v) || !(v.Left.X < x && x < v.Right.X) || x == v.Low.X {
			break
		}
		switch p := (Point{x, f(x)}); {
		case p.Y < v.Low.Y && x < v.Low.X:
			v.Low, v.Right = p, v.Low
		case p.Y < v.Low.Y:
			v.Left, v.Low = v.Low, p
		case x < v.Low.X:
			v.Left = p
		default:
			v.Right = p
		}
	}
	return v
}

// nextProbe returns the vertex of the parabola through the three points, but keeps
// clear of Low, so that a good guess is answered by a cut of the longer side.
func (v Valley) nextProbe() float64 {
	const clearance, lopsided = 0.05, 25
	left, right := v.Low.X-v.Left.X, v.Right.X-v.Low.X
	longer := math.Copysign(max(left, right), right-left)
	if math.Abs(longer) > lopsided*min(left, right) {
		return v.Low.X + longer*math.Sqrt(min(left, right)/max(left, right))
	}
	fall, rise := (v.Left.Y-v.Low.Y)*right, (v.Right.Y-v.Low.Y)*left
	step := (fall*right - rise*left) / (2 * (fall + rise))
	if !(math.Abs(step) >= clearance*math.Abs(longer)) {
		step = clearance * longer
	}
	return v.Low.X + step
}

// Minimum walks downhill from start, in steps that double from step, and returns
// the first minimum of f between lo and hi, located to within width.
func Minimum(f func(float64) float64, start, step, lo, hi, width float64) Point {
	at := func(x float64) Point {
		x = min(max(x, lo), hi)
		return Point{x, f(x)}
	}
	if start <= lo {
		step = math.Abs(step)
	} else if start+step > hi {
		step = -step
	}
	behind := at(start)
	low := at(behind.X + step)
	if low.Y > behind.Y {
		behind, low, step = low, behind, -step
	}
	for low.X > lo && low.X < hi {
		ahead := at(low.X + step)
		if ahead.Y > low.Y {
			return descendBetween(f, behind, low, ahead, width)
		}
		behind, low, step = low, ahead, 2*step
	}
	// The walk ended at a limit, perhaps by stepping over a minimum.
	inside := at(low.X - math.Copysign(width, step))
	if inside.Y >= low.Y || math.Abs(behind.X-low.X) <= width {
		return low
	}
	return descendBetween(f, behind, inside, low, width)
}

func descendBetween(f func(float64) float64, a, low, b Point, width float64) Point {
	if a.X > b.X {
		a, b = b, a
	}
	return Valley{a, low, b}.Descend(f, func(v Valley) bool { return v.Width() <= width }).Low
}
