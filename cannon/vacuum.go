package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// vacuumAim is where the target will be at time t, raised by the shell's fall until then.
func (s *solver) vacuumAim(t float64) mgl64.Vec3 {
	aim := s.offsetAt(t)
	aim[1] += s.fall(t)
	return aim
}

// fall returns how far a shell drops from rest in time t in a vacuum.
func (s *solver) fall(t float64) float64 {
	square := t * (t + s.tickLead())
	if rate := s.Flight.Rate(); rate > 0 {
		_, part := math.Modf(t * rate)
		square += part * (1 - part) / (rate * rate) // a tick is a chord of the parabola
	}
	return s.Flight.Gravity * square / 2
}

// tickLead is the d, in seconds, for which the fall at each tick is g t (t + d) / 2.
func (s *solver) tickLead() float64 {
	switch s.Flight.Integrator {
	case flight.Euler:
		return -1 / s.Flight.Rate()
	case flight.SemiImplicit:
		return 1 / s.Flight.Rate()
	default:
		return 0
	}
}

// climbRate returns the upward speed that peaks at Apex in a vacuum.
func (s *solver) climbRate() float64 {
	g, rate := s.Flight.Gravity, s.Flight.Rate()
	if rate == 0 {
		return math.Sqrt(2 * g * s.Apex)
	}
	// The peak is at one of the two ticks around the parabola's.
	tick := max(1, math.Floor(rate*math.Sqrt(2*s.Apex/g)))
	early, late := tick/rate, (tick+1)/rate
	return min((s.Apex+s.fall(early))/early, (s.Apex+s.fall(late))/late)
}

func (s *solver) hitsInVacuum() Solutions {
	if shots, n := s.textbookShots(); n > 0 {
		if found := s.collect(shots[:n]); found.count == n {
			return found
		}
	}
	var c scan
	if s.Mode == Free {
		c = s.scanApexInVacuum()
	} else {
		c = s.scanQuartic()
	}
	return s.collect(c.roots())
}

// isTextbook reports whether the shell flies a true parabola at a still target.
func (s *solver) isTextbook() bool {
	return s.Flight.Gravity > 0 && s.Flight.Drag == 0 && s.Flight.Integrator == flight.Exact && s.targetIsStill()
}

// textbookShots returns the n shots that a closed form gives; 0 if it has none or does not apply.
func (s *solver) textbookShots() (shots [2]shot, n int) {
	g, x, y := s.Flight.Gravity, levelLength(s.offset), s.offset.Y()
	if !s.isTextbook() {
		return shots, 0
	}
	times := [2]float64{} // the square root of a negative number leaves NaN, which is skipped
	switch {
	case s.Mode == FixedAngle:
		times[0] = math.Sqrt(2 * (x*s.sin/s.cos - y) / g)
	case s.Barrel > 0:
	case s.Mode == Free:
		times[0] = math.Sqrt(2*s.Apex/g) + math.Sqrt(2*(s.Apex-y)/g)
	default:
		// The two times multiply to 2 distance / g, which spares the low arc a cancellation.
		spare, distance := s.Speed*s.Speed-g*y, s.offset.Len()
		times[1] = math.Sqrt(2*(spare+math.Sqrt((spare-g*distance)*(spare+g*distance)))) / g
		times[0] = 2 * distance / (g * times[1])
	}
	for _, t := range times {
		if t > 0 {
			shots[n] = shot{time: t, aim: s.vacuumAim(t)}
			n++
		}
	}
	return shots, n
}

// scanQuartic finds every shot at a fixed speed or angle. Squared, either condition
// is a quartic in time, whose turning points set its roots apart; the roots are
// then taken from the condition itself, which has no false ones.
func (s *solver) scanQuartic() scan {
	d, v, g := s.offset, s.TargetVelocity, s.Flight.Gravity
	rise := search.Square(d.Y(), v.Y()+g*s.tickLead()/2, g/2)
	run := search.Square(d.X(), v.X(), 0).Plus(1, search.Square(d.Z(), v.Z(), 0))
	quartic := rise.Plus(1, run).Plus(-1, search.Square(s.Barrel, s.Speed, 0))
	if s.Mode == FixedAngle {
		quartic = search.Quartic{}.Plus(s.cos*s.cos, rise).Plus(-s.sin*s.sin, run)
	}

	at := func(t float64) shot { return s.shotWith(t, s.vacuumAim(t)) }
	var c scan
	c.visit(at, 0)
	turns, n := quartic.Turns(s.MaxTime)
	rate := s.Flight.Rate()
	for _, t := range turns[:n] {
		if rate > 0 { // the quartic holds only at the ticks
			c.visit(at, math.Floor(t*rate)/rate)
		}
		c.visit(at, t)
		if rate > 0 {
			c.visit(at, min(math.Ceil(t*rate)/rate, s.MaxTime))
		}
	}
	c.visit(at, s.MaxTime)
	return c
}

// scanApexInVacuum finds the shots that leave the muzzle with the apex's upward speed.
func (s *solver) scanApexInVacuum() scan {
	climb := s.climbRate()
	return s.scanAllTimes(func(t float64) shot {
		aim := s.vacuumAim(t)
		rise := 0.0
		if length := aim.Len(); length > s.Barrel {
			rise = aim.Y() * (1 - s.Barrel/length)
		}
		return shot{t, aim, rise - climb*t}
	}, fineRatio, 0)
}
