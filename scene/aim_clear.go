package scene

import (
	"fmt"
	"math"

	"github.com/cannonade3d/cannonade/cannon"
)

// The arcs that are tried differ in flight time, here as natural logarithms of
// its ratio to the blocked arc's. Each time has one arc, found without a search.
const (
	timeStep    = 0.12 // about 3° of pitch
	highestArc  = 1.4  // four times as long
	flattestArc = -2.1 // an eighth as long
	clearance   = 0.04 // beyond the first arc that just clears
	refinements = 5    // halvings of timeStep in search of that arc
)

// clearArc looks for an arc on which the shell gets to the target untouched:
// above the blocked one first, then below. It settles a little past the edge of
// what is in the way, so the arc glides as the pointer does.
func (s *Sandbox) clearArc(problem cannon.Problem, blocked cannon.Launch) (best cannon.Launch, found bool) {
	clears := func(stretch float64) bool {
		seconds := blocked.Time * math.Exp(stretch)
		problem.To = s.centreIn(seconds)
		launch, err := cannon.SolveForTime(problem, seconds)
		if err != nil || !s.lands(launch) {
			return false
		}
		best = launch
		return true
	}
	for _, step := range [...]float64{timeStep, -timeStep} {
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
	}
	return best, false
}

// offerOtherArc adds the other arc at the fixed speed to the aim, if it is clear.
func (s *Sandbox) offerOtherArc(problem cannon.Problem) {
	other := cannon.Low
	if s.settings.Arc == cannon.Low {
		other = cannon.High
	}
	if launch, err := s.lead(problem, other); err == nil && s.lands(launch) {
		s.aimer.aim.OtherPath = &s.aimer.trial
		s.aimer.aim.Advice = fmt.Sprintf(" The %v arc is clear.", other)
	}
}
