package bank

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/internal/portable"
)

// point is a bank's unknowns: the launch velocity, and the logarithms of the seconds before and after the bounce.
type point [5]float64

func (x point) velocity() mgl64.Vec3 { return mgl64.Vec3(x[:3]) }
func (x point) before() float64      { return portable.Exp(x[3]) }
func (x point) after() float64       { return portable.Exp(x[4]) }

func (x point) plus(y point) point {
	for i := range x {
		x[i] += y[i]
	}
	return x
}

func (x point) times(factor float64) point {
	for i := range x {
		x[i] *= factor
	}
	return x
}

func (x point) minus(y point) point                 { return x.plus(y.times(-1)) }
func (x point) toward(y point, share float64) point { return x.plus(y.minus(x).times(share)) }
func (x point) timesApart(y point) float64          { return portable.Hypot(x[3]-y[3], x[4]-y[4]) }

func (x point) length() float64 {
	return math.Sqrt(x[0]*x[0] + x[1]*x[1] + x[2]*x[2] + x[3]*x[3] + x[4]*x[4])
}

// residual is, in metres, the shell's gap to the plane at the bounce, and its miss at the target.
type residual [4]float64

func (e residual) with(fifth float64) point { return point{e[0], e[1], e[2], e[3], fifth} }

// across is the fifth equation that keeps a bank's times on the line through a point, square to a heading.
func across(through, heading point) func(point) float64 {
	return func(x point) float64 { return (x[3]-through[3])*heading[3] + (x[4]-through[4])*heading[4] }
}

// newton drives the residual and a closing equation to zero, halving any step that does not help.
func (s *search) newton(x point, f func(point) (residual, bool), closing func(point) float64, tolerance float64) (point, bool) {
	now, ok := f(x)
	for steps := 0; ok && steps < 12; steps++ {
		all := now.with(closing(x))
		if all.length() <= tolerance {
			return x, true
		}
		slopes, smooth := differentiate(x, now, f, closing)
		if !smooth {
			break
		}
		step := slopes.solve(all)
		step = step.times(min(1, 1/portable.Hypot(step[3], step[4])))
		ok = false
		for halvings := 0; !ok && halvings < 5; halvings++ {
			next := x.minus(step)
			if e, flown := f(next); flown && e.with(closing(next)).length() < all.length() {
				x, now, ok = next, e, true
			}
			step = step.times(0.5)
		}
	}
	return x, false
}

// matrix is a Jacobian, by rows.
type matrix [5]point

func differentiate(x point, now residual, f func(point) (residual, bool), closing func(point) float64) (slopes matrix, ok bool) {
	here := now.with(closing(x))
	for j := range x {
		nudge, nudged := 1e-5, x
		if j < 3 {
			nudge *= x.velocity().Len()
		}
		nudged[j] += nudge
		e, ok := f(nudged)
		if !ok {
			return slopes, false
		}
		for i, change := range e.with(closing(nudged)).minus(here) {
			slopes[i][j] = change / nudge
		}
	}
	return slopes, true
}

// solve returns the x for which m x = b, by elimination with row pivoting. It is not finite if m is singular.
func (m *matrix) solve(b point) (x point) {
	rows := *m
	for i := range rows {
		pivot := i
		for r := i + 1; r < len(rows); r++ {
			if math.Abs(rows[r][i]) > math.Abs(rows[pivot][i]) {
				pivot = r
			}
		}
		rows[i], rows[pivot], b[i], b[pivot] = rows[pivot], rows[i], b[pivot], b[i]
		for r := i + 1; r < len(rows); r++ {
			factor := rows[r][i] / rows[i][i]
			for j := i; j < len(rows); j++ {
				rows[r][j] -= factor * rows[i][j]
			}
			b[r] -= factor * b[i]
		}
	}
	for i := len(rows) - 1; i >= 0; i-- {
		for j := i + 1; j < len(rows); j++ {
			b[i] -= rows[i][j] * x[j]
		}
		x[i] = b[i] / rows[i][i]
	}
	return x
}
