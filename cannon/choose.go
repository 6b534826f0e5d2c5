package cannon

// preference ranks the shots of a caller who leaves the flight time open.
type preference struct {
	cost func(Launch) float64
	// higherFirst takes any clear arc above a blocked one before it looks below.
	higherFirst bool
}

// choose returns the ideal shot or, if a limit or an obstacle rules it out, the best that is left.
func (s *solver) choose(ideal shot, prefer preference) (Launch, bool) {
	l, hits := s.finder.confirm(ideal, &anyShot)
	if hits && s.admits(l) {
		return l, true
	}
	var limits edges
	limits.find(&s.finder)
	from := ideal.time
	if s.refusal.cause != Blocked && limits.count > 0 {
		if l = limits.takeCheapest(prefer.cost); s.admits(l) {
			return l, true
		}
		from = l.Time
	}
	if s.refusal.cause == 0 && prefer.higherFirst {
		return l, false // no lob hits, and no other time would
	}
	best, found := s.clearArc(from, timeStep)
	if !found || !prefer.higherFirst {
		if lower, ok := s.clearArc(from, -timeStep); ok && (!found || prefer.cost(lower) < prefer.cost(best)) {
			best, found = lower, true
		}
	}
	for !found && limits.count > 0 {
		best = limits.takeCheapest(prefer.cost)
		found = s.admits(best)
	}
	return best, found
}
