package search

import (
	"math"
	"testing"
)

func TestRoot(t *testing.T) {
	for name, c := range map[string]struct {
		f            func(float64) float64
		lo, hi, want float64
		calls        int
	}{
		"smooth":   {math.Cos, 0, 3, math.Pi / 2, 10},
		"lopsided": {func(x float64) float64 { return math.Exp(x) - 2 }, 0, 100, math.Ln2, 25},
		"flat":     {func(x float64) float64 { return (x - 1) * (x - 1) * (x - 1) }, 0, 5, 1, 70},
		"jump":     {func(x float64) float64 { return math.Copysign(1, 2-x) }, 0, 5, 2, 60},
	} {
		calls := 0
		counted := func(x float64) float64 { calls++; return c.f(x) }
		got := Root(counted, Point{c.lo, c.f(c.lo)}, Point{c.hi, c.f(c.hi)}, 0)
		if math.Abs(got-c.want) > 1e-14 || calls > c.calls {
			t.Errorf("%s: %v after %d calls, want %v within %d", name, got, calls, c.want, c.calls)
		}
	}
}

func TestMinimum(t *testing.T) {
	for name, c := range map[string]struct {
		f    func(float64) float64
		want float64
	}{
		"smooth":       {func(x float64) float64 { return math.Exp(x) - 3*x }, math.Log(3)},
		"kinked":       {func(x float64) float64 { return max(-2-x, 9*(x+2)) }, -2},
		"at a limit":   {func(x float64) float64 { return -x }, 5},
		"near a limit": {func(x float64) float64 { return math.Abs(x + 4.99) }, -4.99},
	} {
		for _, start := range []float64{-5, 0, 5} {
			if got := Minimum(c.f, start, 0.3, -5, 5, 1e-6); math.Abs(got.X-c.want) > 1e-6 {
				t.Errorf("%s from %g: %v, want %v", name, start, got.X, c.want)
			}
		}
	}
}

func TestTurns(t *testing.T) {
	// (x² - 4x + 3)² has its minima at 1 and 3, and a maximum between them.
	q := Square(3, -4, 1)
	for limit, count := range map[float64]int{0.5: 0, 2.5: 2, 1000: 3} {
		turns, n := q.Turns(limit)
		if n != count {
			t.Fatalf("%d turns before %g, want %d", n, limit, count)
		}
		for i, x := range turns[:n] {
			if math.Abs(x-float64(i+1)) > 1e-12 {
				t.Errorf("turn %d is at %v", i+1, x)
			}
		}
	}
	if _, n := q.Plus(-1, q).Turns(10); n != 0 {
		t.Errorf("the zero polynomial has %d turns", n)
	}
}

func TestMinimumLeavesALimitThatItStartsOn(t *testing.T) {
	for _, step := range []float64{-5, -0.1, 0.1, 5} {
		for _, start := range []float64{0, 1} {
			if got := Minimum(func(x float64) float64 { return (x - 0.3) * (x - 0.3) }, start, step, 0, 1, 1e-4); math.Abs(got.X-0.3) > 1e-4 {
				t.Errorf("from %g by %g: %v", start, step, got)
			}
		}
	}
}
