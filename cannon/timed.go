package cannon

import "fmt"

// SolveForTime returns the one launch that meets the target after the given seconds.
// It reads none of Mode, Angle, Speed and Apex. Its errors are those of [Solve].
func SolveForTime(p Problem, seconds float64) (l Launch, err error) {
	p.Mode, p.Apex = Free, 0
	s, err := begin(&p)
	if err != nil {
		return l, err
	}
	defer s.end(&err)
	if !(seconds > 0 && seconds <= s.maxTime) {
		return l, fmt.Errorf("the flight time must be more than 0 and at most %g s, not %g", s.maxTime, seconds)
	}
	// No speed gets anywhere in less, and dividing by less would overflow.
	const instant = 1e-30 // s
	var timed shot
	var hits bool
	s.search(func() {
		timed = s.finder.settledShotAt(max(seconds, instant))
		l, hits = s.finder.confirm(timed, &anyShot)
	})
	if hits && s.admits(l) {
		return l, nil
	}
	return Launch{}, s.explain(func(s *solver) *UnreachableError {
		e := &UnreachableError{Cause: BeyondLimits, Nearest: s.attempt(timed)}
		if timed.aim.Len() <= s.gun.barrel {
			e.Cause = TooClose
		}
		s.advise(e)
		return e
	})
}
