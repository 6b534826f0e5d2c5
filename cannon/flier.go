package cannon

import (
	"math"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// flier flies shells, finds the moments at which things happen to them, and counts what that costs.
type flier struct {
	*setting
	flights int // launched so far

	// In the unit of Problem.Budget. The one ends the solve, and the other only a part of it; 0 is no end.
	spent, budget, allowance int
}

// exhausted is the panic that ends the part of a solve that within began.
type exhausted struct{}

// within gives a part of a solve so much work at most, and reports whether that was enough.
func (s *flier) within(work int, part func()) (finished bool) {
	outer := s.allowance
	defer func() {
		if s.allowance = outer; finished {
			return
		}
		if stop := recover(); stop != nil && stop != (exhausted{}) {
			panic(stop)
		}
	}()
	s.allowance = s.spent + work
	part()
	return true
}

// Apex returns when the shell is highest under a model, and its state then.
// That is time 0 if it never climbs, and the longest time allowed if it never stops.
func (l Launch) Apex(m flight.Model) (float64, flight.State) {
	p := Problem{Flight: m}
	s := solvers.Get().(*solver)
	defer solvers.Put(s)
	s.init(&p)
	f := m.Launch(l.Start())
	return s.flier.peak(&f, 0, s.maxTime)
}

func (s *flier) fly(start flight.State) flight.Flight {
	s.flights++
	return s.air.Launch(start)
}

// follow is f.At, charged to the budget.
func (s *flier) follow(f *flight.Flight, t float64) flight.State {
	const call, exactStep = 8, 10 // in ticks
	before := f.Steps()
	state := f.At(t)
	steps := f.Steps() - before
	if s.air.rate == 0 {
		steps *= exactStep
	}
	if s.spent += call + steps; s.budget > 0 && s.spent > s.budget {
		panic(abandon{ErrBudget})
	}
	if s.allowance > 0 && s.spent > s.allowance {
		panic(exhausted{})
	}
	return state
}

// peak finds the moment, up to until, at which the shell stops gaining on something that climbs at a steady rate.
func (s *flier) peak(f *flight.Flight, climb, until float64) (float64, flight.State) {
	start := f.At(0)
	lead := start.Velocity.Y() - climb
	// This much braking is never exceeded, so the first step falls short of the peak.
	braking := s.air.Gravity + s.air.Drag*start.Velocity.Sub(s.air.Wind).LenSqr() + s.air.decay*math.Abs(start.Velocity.Y())
	t, _ := s.waitFor(f, 0, lead/braking, until, func(_ float64, at flight.State) float64 { return at.Velocity.Y() - climb })
	rate := s.air.rate
	if rate == 0 {
		return t, s.follow(f, t)
	}
	// A path of straight legs peaks at one of the ticks on either side.
	early, late := math.Floor(t*rate)/rate, math.Ceil(t*rate)/rate
	a, b := s.follow(f, early), s.follow(f, late)
	if b.Position.Y()-a.Position.Y() > climb*(late-early) {
		return late, b
	}
	return early, a
}

// apexOf returns how far a flight rises, even if it does so after the problem's MaxTime.
func (s *flier) apexOf(f *flight.Flight) float64 {
	_, top := s.peak(f, 0, min(flight.MaxTime, MaxTicks/s.air.rate))
	return top.Position.Y() - f.At(0).Position.Y()
}

// passBy completes a launch with the moment at which it first stops nearing the target.
func (s *flier) passBy(l Launch) Launch {
	f, distance := s.fly(l.Start()), s.target.offset.Len()
	closing := l.Speed + s.gun.pace + s.target.pace + math.Sqrt(s.air.Gravity*distance)
	l.Time, _ = s.waitFor(&f, 0, distance/(4*closing), s.maxTime, func(t float64, at flight.State) float64 {
		return s.target.at(t).Sub(at.Position).Dot(at.Velocity.Sub(s.target.velocityAt(t)))
	})
	l.End = s.follow(&f, l.Time).Position
	return l
}

// waitFor returns the first time after from at which measure is down to zero, or
// until and false. It begins with the step given, and leaves f just before the
// time it returns, so that the whole search costs little more than one flight.
func (s *flier) waitFor(f *flight.Flight, from, step, until float64, measure func(float64, flight.State) float64) (float64, bool) {
	behind := search.Point{X: from, Y: measure(from, s.follow(f, from))}
	if behind.Y <= 0 {
		return from, true
	}
	tolerance := 1e-10 * behind.Y
	scout := func(t float64) float64 {
		ahead := *f
		value := measure(t, s.follow(&ahead, t))
		if value > 0 {
			*f = ahead
		}
		return value
	}
	if !(step > 1e-9) {
		step = 1e-9
	}
	for behind.X < until {
		t := min(behind.X+step, until)
		next := search.Point{X: t, Y: scout(t)}
		if next.Y <= 0 {
			return search.Root(scout, behind, next, tolerance), true
		}
		// Go a little past where the trend points, but at most twice as far as last time.
		growth := 2.0
		if next.Y < behind.Y {
			growth = min(growth, 1.1*next.Y/(behind.Y-next.Y))
		}
		behind, step = next, max(step*growth, 1e-6*t)
	}
	return until, false
}
