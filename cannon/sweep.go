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

// scanRatio takes shorter steps for a target that may turn at any moment.
func (s *solver) scanRatio(ratio float64) float64 {
	switch {
	case s.TargetPath != nil:
		return min(ratio, 1.06)
	case s.curved:
		return min(ratio, 1.2)
	}
	return ratio
}

// horizon is how long the target's motion so far says nothing of its motion to come.
func (s *solver) horizon() float64 {
	if s.curved {
		return s.MaxTime
	}
	return 0
}

// scanTimes visits the times of a sweep until no later shot can serve.
func (s *solver) scanTimes(at shotFunc, times sweep, tolerance float64) scan {
	c := scan{tolerance: tolerance}
	c.visit(at, 0)
	earliest, ratio := s.earliestTime(), times.ratio
	for t := times.first; ; {
		if t >= s.MaxTime { // a dip in the last step shows only with a visit on its far side
			c.visit(at, 0.999*t)
		}
		c.visit(at, t)
		if t >= s.MaxTime || t > max(earliest, times.until) && s.pastAllHits(c.before, c.last) {
			return c
		}
		step := t * (ratio - 1)
		if t < earliest { // little bends yet
			step = min(t*(max(ratio, fineRatio)*ratio*ratio-1), max(step, earliest-t))
		}
		// Where the aim passes near the pivot it swings fast, and needs shorter steps.
		if c.visited > 1 {
			step = min(step, max(2*(ratio-1)*s.swingTime(c.before, c.last), step/32))
		}
		t = min(t+step, s.MaxTime)
	}
}

// swingTime returns how soon after b the aim may have moved by its own length.
func (s *solver) swingTime(a, b shot) float64 {
	rate := b.aim.Sub(a.aim).Len() / (b.time - a.time)
	// The aim can pause for a moment while the wind sweeps the shell on.
	rate = max(rate, s.wind*min(1, s.Flight.Drag*s.wind*b.time), 1e-9)
	return b.aim.Len() / rate
}

// earliestTime is short enough that little bends before it, and that a shell at the speed held is not there yet.
func (s *solver) earliestTime() float64 {
	distance := max(s.offset.Len(), s.Barrel, 1e-3)
	pace := math.Sqrt(s.Flight.Gravity*distance) + s.targetPace + s.shooterSpeed + s.wind
	if s.condition == &atSpeed {
		pace += s.value
	}
	return min(distance/(4*max(pace, 1e-3)), s.MaxTime/4)
}

// fastestTime is shorter than any shot at any speed.
func (s *solver) fastestTime() float64 {
	return min(s.earliestTime(), max(s.offset.Len()-s.Barrel, 1e-3)/(2*s.stableSpeed))
}

// pastAllHits reports whether shots later than a and b can only get worse.
func (s *solver) pastAllHits(a, b shot) bool {
	g, k := s.Flight.Gravity, s.Flight.Drag
	if a.time < 2*math.Abs(s.tickLead) {
		return false // the first ticks show no trend
	}
	// Gravity bends the aim upward, which undoes nothing once the aim is above
	// level; and it stops bending when a shell has reached its terminal speed.
	if g > 0 && a.aim.Y() <= 0 && a.time*(math.Sqrt(g*k)+s.decay) < 6 {
		return false
	}
	// A trend counts only if it is steeper than the wind, or the fading of the shooter's velocity, can yet reverse.
	trend := 0.0
	if k > 0 {
		trend = min(s.wind, 1/(k*a.time))
	}
	if s.decay > 0 && !s.allStill() {
		trend += (s.shooterSpeed + s.wind) * portable.Exp(-s.decay*a.time)
	}
	trend *= b.time - a.time
	worsens := b.excess > 0 && b.excess-a.excess > trend
	if s.condition.keepsGrowing == nil {
		return worsens
	}
	if worsens && s.condition.keepsGrowing(s, a, b, trend) {
		return true
	}
	if k == 0 && s.capBinds() {
		return false // a shot above the cap is cheap to find, and is the reason to give
	}
	top := s.topSpeed + 2*s.shooterSpeed
	overspeed := s.aboveSpeed(a.aim, s.carryFor(a.time), top)
	tooFast := overspeed > 0 && s.aboveSpeed(b.aim, s.carryFor(b.time), top)-overspeed > trend
	s.overCap = s.overCap || tooFast && b.excess < 0 && s.capBinds()
	return tooFast
}
