package cannon

import "fmt"

// SolveForTime returns the one launch that meets the target after the given
// seconds. It reads none of Mode, Angle, Speed and Apex. A longer time makes a
// higher arc, so this is the way to look for one that clears an obstacle.
func SolveForTime(p Problem, seconds float64) (Launch, error) {
	p.Mode, p.Apex = Free, 0
	if err := p.Validate(); err != nil {
		return Launch{}, err
	}
	s := newSolver(p)
	if !(seconds > 0 && seconds <= s.MaxTime) {
		return Launch{}, fmt.Errorf("the flight time must be more than 0 and at most %g s, not %g", s.MaxTime, seconds)
	}
	launch, hits := s.confirm(s.settledShotAt(seconds))
	if !hits {
		return Launch{}, fmt.Errorf("no shell meets the target after %g s: it would be inside the barrel, or need more than %g m/s", seconds, s.topSpeed)
	}
	return launch, nil
}
