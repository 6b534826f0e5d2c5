// Package portable has the functions of package math that differ from one processor to another, in
// forms that do not. Whatever affects a result calls these, and the linter holds it to that.
//
// Package math has assembly for Exp, Log and Hypot, and builds Pow, Asinh and others on them. Its
// Sqrt, its trigonometry, Expm1 and Log1p are the same everywhere, provided that the compiler does
// not fuse x*y + z: see Fuses. Special cases are those of package math.
package portable

import "math"

// ln 2 in two parts. The first has 32 bits, so its product with any exponent is exact.
const (
	ln2High = 0x1.62e42feep-1
	ln2Low  = math.Ln2 - ln2High
)

// Exp returns e to the power x.
func Exp(x float64) float64 {
	const beyond = 750 // Exp of this overflows, and of its negative underflows
	switch {
	case math.Abs(x) < math.Ln2/2:
		return 1 + math.Expm1(x)
	case math.Abs(x) < beyond:
		twos := math.Floor(x*math.Log2E + 0.5)
		return math.Ldexp(1+math.Expm1(x-twos*ln2High-twos*ln2Low), int(twos))
	case x < 0:
		return 0
	}
	return x * math.Inf(1)
}

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	switch {
	case x < 0:
		return math.NaN()
	case x == 0:
		return math.Inf(-1)
	}
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = 2*fraction, exponent-1
	}
	twos := float64(exponent)
	return twos*ln2High + (math.Log1p(fraction-1) + twos*ln2Low)
}

// Pow returns x to the power y.
func Pow(x, y float64) float64 {
	whole, fraction := math.Modf(y)
	// math.Pow only multiplies for a whole power, and takes no logarithm in its special cases.
	if !(x > 0) || math.IsInf(x, 0) || !(math.Abs(fraction) > 0) {
		return math.Pow(x, y)
	}
	return math.Pow(x, whole) * Exp(fraction*Log(x))
}

// Hypot returns the length of (x, y), without needless overflow or underflow.
func Hypot(x, y float64) float64 {
	if square := x*x + y*y; square > 0x1p-900 && square < 0x1p900 {
		return math.Sqrt(square)
	}
	return extremeHypot(math.Abs(x), math.Abs(y))
}

func extremeHypot(x, y float64) float64 {
	if x > math.MaxFloat64 || y > math.MaxFloat64 {
		return math.Inf(1)
	}
	scale := 0x1p600
	if max(x, y) > 1 {
		scale = 0x1p-600
	}
	x, y = x*scale, y*scale
	return math.Sqrt(x*x+y*y) / scale
}

// Asinh returns the inverse hyperbolic sine of x.
func Asinh(x float64) float64 {
	size := math.Abs(x)
	if size > 1e9 { // the 1 under the root is lost
		return math.Copysign(Log(size)+math.Ln2, x)
	}
	return math.Copysign(math.Log1p(size+size*size/(1+math.Sqrt(1+size*size))), x)
}
