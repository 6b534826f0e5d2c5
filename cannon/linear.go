package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
)

// Without drag a flight is linear in its launch, damped or not, so each time's shot has a closed form.

func (f *finder) linearShotAt(t float64) shot {
	aim, duration := f.linearAim(t)
	return shot{t, aim, f.held.condition.excess(f, aim, carry{duration: duration})}
}

// shotsWithoutDrag finds the shots that meet the condition held. If it has
// to scan for them, it begins at the time that first returns.
func (f *finder) shotsWithoutDrag(first func() float64) Solutions {
	if shots, n := f.textbookShots(); n > 0 {
		if found := f.confirmAll(shots[:n]); found.count == n {
			return found
		}
	}
	var c scan
	if f.held.condition.quartic != nil && f.air.decay == 0 && f.target.path == nil {
		c = f.scanQuartic()
	} else {
		c = f.scanWithoutDrag(first())
	}
	return f.confirmAll(c.roots())
}

func (f *finder) scanWithoutDrag(first float64) scan {
	ratio := fineRatio
	if f.allStill() && !f.held.wanders {
		ratio = coarseRatio // the excess turns once at most
	}
	return f.scanTimes(f.linearShotAt, sweep{first, f.target.scanRatio(ratio), f.target.horizon()}, f.tolerance/1e4)
}

// textbookShots returns the n shots that a closed form gives; 0 if it has none or does not apply.
func (f *finder) textbookShots() (shots [2]shot, n int) {
	if f.air.decay > 0 && f.air.Gravity > 0 && f.allStill() {
		return f.dampedShot(f.held.condition.textbook(f))
	}
	if !f.isTextbook() {
		return shots, 0
	}
	for _, t := range f.held.condition.textbook(f) {
		if t > 0 {
			shots[n] = f.settledShotAt(t)
			n++
		}
	}
	return shots, n
}

// dampedShot looks beside the time of a condition's only textbook shot, which mild damping moves little.
// Between still points the excess rises through zero just once.
func (f *finder) dampedShot(textbook [2]float64) (shots [2]shot, n int) {
	const reach = 1.15
	if t := textbook[0]; t > 0 && textbook[1] == 0 {
		if early, late := f.linearShotAt(t/reach), f.linearShotAt(t*reach); early.excess < 0 && late.excess > 0 {
			c := f.newScan(f.tolerance / 1e4)
			c.refine(f.linearShotAt, early.point(), late.point())
			return [2]shot{c.found[0]}, 1
		}
	}
	return shots, 0
}

// quadratic is an aim that is the sum of its [i] × t^i.
type quadratic [3]mgl64.Vec3

// squares returns those of the aim's rise and of its run.
func (q quadratic) squares() (rise, run search.Quartic) {
	square := func(axis int) search.Quartic { return search.Square(q[0][axis], q[1][axis], q[2][axis]) }
	return square(1), square(0).Plus(1, square(2))
}

// scanQuartic finds every undamped shot at a fixed speed or angle. Squared, either condition
// is a quartic in time, whose turning points set its roots apart; the roots are
// then taken from the condition itself, which has no false ones.
func (f *finder) scanQuartic() scan {
	aim := quadratic{f.target.offset, f.target.velocity.Sub(f.gun.velocity), f.target.acceleration.Mul(0.5)}
	aim[1][1] += f.air.Gravity * f.air.tickLead / 2
	aim[2][1] += f.air.Gravity / 2
	turns, n := f.held.condition.quartic(f, aim).Turns(f.maxTime)

	c := f.newScan(0)
	at := f.linearShotAt
	c.visit(at, 0)
	for _, t := range turns[:n] {
		if f.air.rate > 0 { // the quartic holds only at the ticks
			c.visit(at, math.Floor(t*f.air.rate)/f.air.rate)
		}
		c.visit(at, t)
		if f.air.rate > 0 {
			c.visit(at, min(math.Ceil(t*f.air.rate)/f.air.rate, f.maxTime))
		}
	}
	c.visit(at, f.maxTime)
	return c
}
