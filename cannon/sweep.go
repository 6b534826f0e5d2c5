package cannon

import (
	"math"

	"github.com/cannonade3d/cannonade/internal/portable"
)

// Ratios between the flight times that a scan visits.
const (
	coarseRatio = 2.0
	fineRatio   = 1.3
)

// sweep is the times that a scan visits, in seconds.
type sweep struct {
	first float64
	ratio float64 // about, of each to the one before
	until float64 // it goes at least this far
}

// scanTimes visits the times of a sweep until no later shot can serve.
func (f *finder) scanTimes(at shotFunc, times sweep, tolerance float64) scan {
	c := f.newScan(tolerance)
	c.visit(at, 0)
	earliest, ratio := f.earliestTime(), times.ratio
	for t := times.first; ; {
		if t >= f.maxTime { // a dip in the last step shows only with a visit on its far side
			c.visit(at, 0.999*t)
		}
		c.visit(at, t)
		if t >= f.maxTime || t > max(earliest, times.until) && f.pastAllHits(c.before, c.last) {
			return c
		}
		step := t * (ratio - 1)
		if t < earliest { // little bends yet
			step = min(t*(max(ratio, fineRatio)*ratio*ratio-1), max(step, earliest-t))
		}
		// Where the aim passes near the pivot it swings fast, and needs shorter steps.
		if c.visited > 1 {
			step = min(step, max(2*(ratio-1)*f.swingTime(c.before, c.last), step/32))
		}
		t = min(t+step, f.maxTime)
	}
}

// swingTime returns how soon after b the aim may have moved by its own length.
func (f *finder) swingTime(a, b shot) float64 {
	rate := b.aim.Sub(a.aim).Len() / (b.time - a.time)
	// The aim can pause for a moment while the wind sweeps the shell on.
	rate = max(rate, f.air.feltWind*min(1, f.air.Drag*f.air.feltWind*b.time), 1e-9)
	return b.aim.Len() / rate
}

// earliestTime is short enough that little bends before it, and that a shell at the speed held is not there yet.
func (f *finder) earliestTime() float64 {
	distance := max(f.target.offset.Len(), f.gun.barrel, 1e-3)
	pace := math.Sqrt(f.air.Gravity*distance) + f.target.pace + f.gun.pace + f.air.feltWind
	if f.held.condition == &atSpeed {
		pace += f.held.value
	}
	return min(distance/(4*max(pace, 1e-3)), f.maxTime/4)
}

// fastestTime is shorter than any shot at any speed.
func (f *finder) fastestTime() float64 {
	return min(f.earliestTime(), max(f.target.offset.Len()-f.gun.barrel, 1e-3)/(2*f.air.stableSpeed))
}

// pastAllHits reports whether shots later than a and b can only get worse.
func (f *finder) pastAllHits(a, b shot) bool {
	g, k := f.air.Gravity, f.air.Drag
	if a.time < 2*math.Abs(f.air.tickLead) {
		return false // the first ticks show no trend
	}
	// Gravity bends the aim upward, which undoes nothing once the aim is above
	// level; and it stops bending when a shell has reached its terminal speed.
	if g > 0 && a.aim.Y() <= 0 && a.time*(math.Sqrt(g*k)+f.air.decay) < 6 {
		return false
	}
	// A trend counts only if it is steeper than the wind, or the fading of the shooter's velocity, can yet reverse.
	trend := 0.0
	if k > 0 {
		trend = min(f.air.feltWind, 1/(k*a.time))
	}
	if f.air.decay > 0 && !f.allStill() {
		trend += (f.gun.pace + f.air.feltWind) * portable.Exp(-f.air.decay*a.time)
	}
	trend *= b.time - a.time
	worsens := !f.held.wanders && b.excess > 0 && b.excess-a.excess > trend
	if f.held.condition.keepsGrowing == nil && !f.held.wanders {
		return worsens
	}
	if worsens && f.held.condition.keepsGrowing(f, a, b, trend) {
		return true
	}
	if k == 0 && f.air.capBinds() {
		return false // a shot above the cap is cheap to find, and is the reason to give
	}
	top := f.gun.topSpeed + 2*f.gun.pace
	overspeed := f.gun.aboveSpeed(a.aim, f.air.carryFor(a.time), top)
	tooFast := overspeed > 0 && f.gun.aboveSpeed(b.aim, f.air.carryFor(b.time), top)-overspeed > trend
	f.overCap = f.overCap || tooFast && b.excess < 0 && !f.held.wanders && f.air.capBinds()
	return tooFast
}
