package cannon

import (
	"fmt"
	"math"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// explain says why the search found nothing.
func (s *solver) explain() *UnreachableError {
	var e *UnreachableError
	switch s.Mode {
	case FixedSpeed:
		e = s.explainSpeed()
	case FixedAngle:
		e = s.explainAngle()
	default:
		e = s.explainApex()
	}
	if s.offset.Len() <= s.Barrel && s.targetIsStill() {
		e.Cause = TooClose
	}
	if e.Cause == BeyondLimits {
		e.limits = fmt.Sprintf("%.6g m/s and %.6g s", s.topSpeed, s.MaxTime)
		if s.topSpeed < flight.MaxSpeed {
			e.limits += ", the limits at this tick rate"
		}
	}
	e.Nearest = s.passBy(e.Nearest)
	return e
}

// explainSpeed attempts the direction of the slowest shot that hits, which is the
// one that gets farthest toward the target and which the two arcs merge into.
func (s *solver) explainSpeed() *UnreachableError {
	slowest := s.slowestShot()
	yaw, pitch := anglesOf(slowest.aim)
	e := &UnreachableError{Cause: BeyondLimits, Nearest: s.aim(yaw, pitch, s.Speed)}
	needed := s.speedOf(slowest)
	if needed <= s.Speed || needed > s.topSpeed {
		return e
	}
	e.Cause, e.NeededSpeed, e.NeededAngle = TooSlow, needed, pitch
	if s.targetIsStill() {
		e.MaxRange, _, _ = s.farthest()
	}
	return e
}

// slowestShot starts from the best of the estimates and descends with real shots.
func (s *solver) slowestShot() shot {
	if g := s.Flight.Gravity; s.isTextbook() && s.Barrel == 0 {
		if t := math.Sqrt(2 * s.offset.Len() / g); t > 0 && t <= s.MaxTime {
			return s.settledShotAt(t)
		}
	}
	timeAt := func(logTime float64) float64 { return min(math.Exp(logTime), s.MaxTime) }
	// Logarithms tame the growth of the speed with the time and with drag.
	effort := func(logTime float64) float64 { return math.Asinh(s.speedOf(s.settledShotAt(timeAt(logTime)))) }
	best := search.Minimum(effort, math.Log(s.slowestEstimate()), 0.1, math.Log(s.earliestTime()/1000), math.Log(s.MaxTime), 1e-3)
	return s.settledShotAt(timeAt(best.X))
}

// slowestEstimate returns roughly the time of the slowest shot, at no cost in flights.
func (s *solver) slowestEstimate() float64 {
	best, least := s.MaxTime, math.Inf(1)
	for t := s.earliestTime() / 8; t < s.MaxTime*fineRatio; t *= fineRatio {
		t := min(t, s.MaxTime)
		if speed := s.speedOf(shot{time: t, aim: s.estimateAim(t)}); speed < least {
			best, least = t, speed
		}
	}
	return best
}

func (s *solver) explainAngle() *UnreachableError {
	e := s.withAdvice(&UnreachableError{Cause: BeyondLimits})
	lob := s.automaticShot()
	yaw, pitch := anglesOf(lob.aim)
	speed := s.speedOf(lob)
	_, sightLine := anglesOf(s.offset)
	switch {
	case e.NeededSpeed == 0:
	case s.Angle < pitch && (s.Angle <= sightLine || !s.targetIsStill() || s.Flight.Gravity == 0):
		e.Cause = AngleTooLow
		speed *= 3 // nearly straight: more would come little closer
	case s.Angle > pitch:
		e.Cause = AngleTooHigh
	}
	if !(speed > 0) {
		speed = weightlessSpeed
	}
	e.Nearest = s.aim(yaw, s.Angle, min(speed, s.topSpeed))
	return e
}

// explainApex attempts the automatic shot, slowed to about the apex if one is given.
func (s *solver) explainApex() *UnreachableError {
	lob := s.automaticShot()
	yaw, pitch := anglesOf(lob.aim)
	speed := s.speedOf(lob)
	if !(speed > 0) {
		speed = weightlessSpeed
	}
	e := &UnreachableError{Cause: BeyondLimits, Nearest: s.aim(yaw, pitch, min(speed, s.topSpeed))}
	if s.Apex == 0 || !s.falls() || s.withAdvice(e).NeededSpeed == 0 {
		return e
	}
	aboveApex := func(speed float64) float64 {
		f := s.fly(s.aim(yaw, pitch, speed).Start())
		return s.aboveApex(&f)
	}
	if full := (search.Point{X: e.Nearest.Speed, Y: aboveApex(e.Nearest.Speed)}); full.Y > 0 {
		e.Cause, e.NeededApex = ApexTooLow, full.Y+s.Apex
		e.Nearest = s.aim(yaw, pitch, search.Root(aboveApex, search.Point{Y: -s.Apex}, full, s.tolerance))
	}
	return e
}

// withAdvice adds to e the shot that Free mode would take, if there is one.
func (s *solver) withAdvice(e *UnreachableError) *UnreachableError {
	free := *s
	free.Mode = Free
	if found := free.collect([]shot{free.automaticShot()}); found.count > 0 {
		e.NeededSpeed, e.NeededAngle = found.At(0).Speed, found.At(0).Pitch
	}
	s.flights = free.flights
	return e
}
