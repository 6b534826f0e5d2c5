package search

import "math"

// Quartic is the sum of its [i] × x^i.
type Quartic [5]float64

// Square returns (a + b x + c x²)².
func Square(a, b, c float64) Quartic {
	return Quartic{a * a, 2 * a * b, b*b + 2*a*c, 2 * b * c, c * c}
}

// Plus returns q + weight × other.
func (q Quartic) Plus(weight float64, other Quartic) Quartic {
	for i := range q {
		q[i] += weight * other[i]
	}
	return q
}

// Turns returns, in order, the n places between 0 and limit where q changes
// direction. Each stretch that they mark off holds at most one root.
func (q Quartic) Turns(limit float64) (turns [3]float64, n int) {
	slope := Quartic{q[1], 2 * q[2], 3 * q[3], 4 * q[4]}
	if slope[1] == 0 && slope[2] == 0 && slope[3] == 0 {
		return turns, 0
	}
	ends, last := slope.Turns(limit)
	ends[last] = limit
	from := Point{0, slope[0]}
	for _, x := range ends[:last+1] {
		to := Point{x, slope.at(x)}
		if from.Y != 0 && math.Signbit(from.Y) != math.Signbit(to.Y) {
			turns[n] = Root(slope.at, from, to, 0)
			n++
		}
		from = to
	}
	return turns, n
}

func (q Quartic) at(x float64) float64 { return q[0] + x*(q[1]+x*(q[2]+x*(q[3]+x*q[4]))) }
