package cannon

import (
	"math"

	"github.com/cannonade3d/cannonade/internal/portable"
)

// Obstacles is the caller's world. Clear reports whether a launch gets to the target
// untouched; [Launch.AppendPoints] gives the arc to sweep. It is asked only about launches
// that are within the limits and, but in [Fixed] mode, hit; some dozens at most in one solve.
//
// [Free] without an apex tries higher arcs, up to four times as long in flight, and then flatter ones, down to an eighth.
// [SolveLeastSpeed] tries both ways and takes the slower. The arcs are about 3° apart, so a narrower gap may be
// overlooked. The result lies a little beyond the first arc that clears, and glides as the target moves.
type Obstacles interface {
	Clear(Launch) bool
}

// ClearFunc is a function as [Obstacles].
type ClearFunc func(Launch) bool

// Clear calls f.
func (f ClearFunc) Clear(l Launch) bool { return f(l) }

// refusal is the first launch that would have served but for an obstacle or, failing that, a limit.
type refusal struct {
	cause  Cause
	launch Launch
}

// admits reports whether the gun can fire a launch and nothing is in its way.
func (s *solver) admits(l Launch) bool {
	switch {
	case !s.gun.limits.allow(l):
		if s.refusal.cause == 0 {
			s.refusal = refusal{OutsideLimits, l}
		}
	case s.obstacles != nil && !s.obstacles.Clear(l):
		if s.refusal.cause != Blocked {
			s.refusal = refusal{Blocked, l}
		}
	default:
		return true
	}
	return false
}

// firstAdmitted returns the launch of least rank among those that are admitted, if any.
func (s *solver) firstAdmitted(found *Solutions, rank func(Launch) float64) Solutions {
	for left := found.all(); len(left) > 0; left = left[1:] {
		for i := range left {
			if rank(left[i]) < rank(left[0]) {
				left[0], left[i] = left[i], left[0]
			}
		}
		if s.admits(left[0]) {
			return only(left[0])
		}
	}
	return Solutions{}
}

// The arcs that are tried differ in flight time, here as natural logarithms of
// its ratio to the blocked arc's. Each time has one arc, found without a search.
const (
	timeStep    = 0.12 // about 3° of pitch
	highestArc  = 1.4  // four times as long
	flattestArc = -2.1 // an eighth as long
	clearance   = 0.04 // beyond the first arc that just clears
	refinements = 5    // halvings of timeStep in search of that arc
)

// clearArc looks to one side of a flight time for an arc that is admitted. It settles
// a little past the edge of what is in the way, so the arc glides as the target does.
func (s *solver) clearArc(seconds, step float64) (best Launch, found bool) {
	clears := func(stretch float64) bool {
		t := seconds * portable.Exp(stretch)
		if t > s.maxTime {
			return false
		}
		l, hits := s.finder.confirm(s.finder.settledShotAt(t), &anyShot)
		if !hits || !s.admits(l) {
			return false
		}
		best = l
		return true
	}
	for open := step; open < highestArc && open > flattestArc; open += step {
		if !clears(open) {
			continue
		}
		closed := open - step
		for range refinements {
			if middle := (closed + open) / 2; clears(middle) {
				open = middle
			} else {
				closed = middle
			}
		}
		clears(open + math.Copysign(min(clearance, math.Abs(open)), step))
		return best, true
	}
	return best, false
}
