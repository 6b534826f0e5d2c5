package cannon

import (
	"cmp"
	"math"
)

// maxSolutions is reached by a target that dives past the cannon.
const maxSolutions = 4

// Solutions are the launches that solve a problem, the lowest first.
// Only [FixedSpeed] gives more than one.
type Solutions struct {
	launches [maxSolutions]Launch
	count    int
}

// Len returns the number of launches: at least 1 when [Solve] succeeds.
func (s Solutions) Len() int { return s.count }

// At returns launch i, counted from the lowest. Like a slice, it panics if there is none.
func (s Solutions) At(i int) Launch { return s.launches[:s.count][i] }

// Pick returns the lowest or the highest launch, or the zero Launch if there is none.
func (s Solutions) Pick(arc Arc) Launch {
	if arc == Low || s.count == 0 {
		return s.launches[0]
	}
	return s.launches[s.count-1]
}

func (s *Solutions) all() []Launch { return s.launches[:s.count] }

func only(l Launch) Solutions {
	return Solutions{launches: [maxSolutions]Launch{l}, count: 1}
}

// insert keeps the order, and drops a launch that is already there.
func (s *Solutions) insert(l Launch) {
	for _, known := range s.all() {
		if math.Abs(known.Time-l.Time) <= 1e-5*l.Time {
			return
		}
	}
	i := s.count
	for ; i > 0 && steeper(&s.launches[i-1], &l); i-- {
		s.launches[i] = s.launches[i-1]
	}
	s.launches[i] = l
	s.count++
}

// steeper compares two launches of one speed in the world, where a mount that leans has other pitches.
func steeper(a, b *Launch) bool {
	return a.Speed == b.Speed && cmp.Or(cmp.Compare(a.Velocity.Y(), b.Velocity.Y()), cmp.Compare(a.Pitch, b.Pitch)) > 0
}
