package scene

import (
	"fmt"
	"math"

	"github.com/cannonade3d/cannonade/cannon"
)

const (
	pitchStep     = 4 * math.Pi / 180 // between the arcs that are tried
	steepestPitch = 88 * math.Pi / 180
	clearance     = 1.5 * math.Pi / 180 // beyond the first arc that just clears
	refinements   = 5                   // halvings of pitchStep in search of that arc
	// fastestClearing, as a multiple of the blocked arc's speed, rules out shots
	// so flat or so steep that they are absurd.
	fastestClearing = 6
)

// clearArc looks for a pitch at which the shell gets to the target untouched:
// above the blocked launch's first, then below. It settles a little past the
// edge of what is in the way, so the arc glides as the pointer does.
func (s *Sandbox) clearArc(problem cannon.Problem, blocked cannon.Launch) (cannon.Launch, bool) {
	problem.Mode = cannon.FixedAngle
	var best cannon.Launch
	try := func(pitch float64) (solved, lands bool) {
		problem.Angle = pitch
		if math.Abs(pitch) > steepestPitch {
			return false, false
		}
		launch, err := s.lead(problem, cannon.High)
		if err != nil || launch.Speed > fastestClearing*blocked.Speed {
			return false, false
		}
		if lands = s.lands(launch); lands {
			best = launch
		}
		return true, lands
	}
	for _, step := range [...]float64{pitchStep, -pitchStep} {
		// Near the ends of the range of pitches the steps shrink, to leave little untried.
		for closed := blocked.Pitch; math.Abs(step) > pitchStep/8; {
			open := closed + step
			switch solved, lands := try(open); {
			case !solved:
				step /= 2
				continue
			case !lands:
				closed = open
				continue
			}
			for range refinements {
				middle := (closed + open) / 2
				if _, lands := try(middle); lands {
					open = middle
				} else {
					closed = middle
				}
			}
			try(open + math.Copysign(min(clearance, math.Abs(open-blocked.Pitch)), step))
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
