package cannon

import "errors"

// ErrBudget is the error of a solve that has used up its [Problem.Budget].
var ErrBudget = errors.New("the solve needs more work than its budget allows")

// Solve returns the launches that hit the target; in [Fixed] mode, the one launch
// that is turned toward it. If there is none, the error is an [*UnreachableError].
// Any other error is a bad value in the problem, or [ErrBudget].
func Solve(p Problem) (found Solutions, err error) {
	s, err := begin(&p)
	if err != nil {
		return found, err
	}
	defer s.end(&err)
	return s.solve()
}

// CanReach reports whether [Solve] would succeed. It does not work out why a target
// is out of reach or what would reach it, so a no costs less than a yes, except near the edge of reach in air.
// The error is a bad value in the problem, or [ErrBudget].
func CanReach(p Problem) (reaches bool, err error) {
	s, err := begin(&p)
	if err != nil {
		return false, err
	}
	defer s.end(&err)
	s.search(func() { reaches = s.mode.hits(s).count > 0 })
	return reaches, nil
}

func (s *solver) solve() (found Solutions, err error) {
	if s.search(func() { found = s.mode.hits(s) }); found.count > 0 {
		return found, nil
	}
	return Solutions{}, s.explain(s.mode.explain)
}
