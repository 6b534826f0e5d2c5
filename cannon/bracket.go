package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// In air a mode first polishes the roots of a cheap estimate with real flights.
// If that leaves any doubt, it brackets the roots with real flights alone.

// polishAll returns the shots that the roots of an estimate lead to, and whether each led to one.
func (f *finder) polishAll(estimates *scan) (found Solutions, all bool) {
	for i, guess := range estimates.roots() {
		if estimates.found[i], _, all = f.polish(guess); !all {
			return found, false
		}
	}
	return f.confirmAll(estimates.roots()), all
}

// bracketShots scans from time first, and at least as far as a curved target's last near time.
// It also returns the span of the times whose shots nearly meet the condition.
func (f *finder) bracketShots(first, lastNear float64) (found Solutions, near Limits) {
	const nearly = 0.02 // rad
	near.Min = math.Inf(1)
	at := func(t float64) shot {
		c := f.looseShotAt(t)
		if t > 0 && math.Abs(c.excess) < nearly*c.aim.Len() {
			near = Limits{min(near.Min, t), max(near.Max, t)}
		}
		return c
	}
	c := f.scanTimes(at, sweep{first, f.target.scanRatio(fineRatio), min(lastNear, f.target.horizon())}, f.tolerance/10)
	return f.confirmAll(c.roots()), near
}

// looseShotAt is settled just enough to be sure of the sign of its excess.
func (f *finder) looseShotAt(t float64) shot { return f.airShot(t, 0.02) }

// airShot finds the shot for time t with real flights. It may stop when the miss
// is down to looseness times the shot's excess.
func (f *finder) airShot(t, looseness float64) shot {
	if t == 0 {
		if f.held.condition.flownExcess != nil {
			return shot{aim: f.target.offset} // no flight to measure: a scan passes over it
		}
		return f.shotWith(0, f.target.offset)
	}
	// The estimate's error changes slowly, so that of the last two shots predicts it.
	estimate := f.estimateAim(t)
	if (looseness == 0 || f.held.condition.flownExcess == nil) && f.isHopeless(t, estimate) {
		return f.shotWith(t, estimate)
	}
	older, newer := f.recent[0], f.recent[1]
	correction := newer.aim
	if span := newer.time - older.time; span != 0 {
		ahead := mgl64.Clamp((t-newer.time)/span, -3, 3)
		correction = correction.Add(newer.aim.Sub(older.aim).Mul(ahead))
	}
	found := f.settle(shot{time: t, aim: estimate.Add(correction)}, looseness)
	f.recent = [2]shot{newer, {time: t, aim: found.aim.Sub(estimate)}}
	return found
}

// isHopeless reports whether a time's flights are long, and its estimate so far beyond
// the top speed that they would only say by how much.
func (f *finder) isHopeless(t float64, estimate mgl64.Vec3) bool {
	const long = 100 // ticks
	if t*f.air.rate < long {
		return false
	}
	const worst = 3
	k, fastest, wind := f.air.Drag, f.gun.topSpeed+2*f.gun.pace, f.air.Wind.Len()
	doubt := min(1.2+4*k*estimate.Len(), worst) // the estimate is as good as the air is thin
	if !(estimate.Len()-f.gun.barrel > doubt*f.air.carryFor(t).distance(fastest)) {
		return false
	}
	// In thick air it may be wrong by any factor, so the target must also be beyond a shell that drag alone slows.
	coasting := math.Log1p(k*(fastest+wind)*t)/k + wind*t
	return doubt < worst || levelLength(f.target.offsetAt(t))-f.gun.barrel > 2*coasting
}
