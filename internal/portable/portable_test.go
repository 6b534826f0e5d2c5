package portable

import (
	"math"
	"math/rand/v2"
	"testing"
)

var special = []float64{
	0, math.Copysign(0, -1), 1, -1, 0.5, -0.5, 2, -2, 3, -3, 1.5, 709, 710, -745, -746, 1e-200, 1e200, 1e308, -1e308,
	math.MaxFloat64, math.Inf(1), math.Inf(-1), math.NaN(),
}

// agrees reports whether got is within so many units in the last place of want.
func agrees(got, want, ulps float64) bool {
	if math.IsNaN(want) || math.IsInf(want, 0) || want == 0 {
		return math.IsNaN(got) && math.IsNaN(want) || math.Float64bits(got) == math.Float64bits(want)
	}
	size := math.Abs(want)
	return math.Abs(got-want) <= ulps*(size-math.Nextafter(size, 0))
}

func TestFunctionsAgreeWithPackageMath(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(decades float64) float64 {
		return math.Copysign(math.Pow(10, decades*(2*random.Float64()-1)), random.Float64()-0.5)
	}
	check := func(name string, x, y, got, want, ulps float64) {
		t.Helper()
		if !agrees(got, want, ulps) {
			t.Fatalf("%s of %v (and %v) is %v, want %v", name, x, y, got, want)
		}
	}
	all := func(x, y float64) {
		t.Helper()
		if !(x > 709 && x < 710) { // where math's assembly overflows too soon
			check("Exp", x, 0, Exp(x), math.Exp(x), 3)
		}
		check("Log", x, 0, Log(x), math.Log(x), 2)
		check("Asinh", x, 0, Asinh(x), math.Asinh(x), 3)
		check("Hypot", x, y, Hypot(x, y), math.Hypot(x, y), 3)
		check("Pow", x, y, Pow(x, y), math.Pow(x, y), 8+4*math.Abs(float64(math.Ilogb(x))))
	}
	for _, x := range special {
		for _, y := range special {
			all(x, y)
		}
	}
	for range 50_000 {
		all(draw(3), draw(1))
		all(draw(300), draw(300))
	}
}

func TestTheSmallestNumbers(t *testing.T) {
	const least = math.SmallestNonzeroFloat64 // 2 to the power -1074
	if got := Log(least); !agrees(got, -1074*math.Ln2, 1) {
		t.Errorf("Log = %v", got)
	}
	if got := Hypot(3*least, 4*least); got != 5*least {
		t.Errorf("Hypot = %v", got)
	}
}
