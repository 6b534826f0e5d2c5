package cannon

import (
	"fmt"

	"github.com/cannonade3d/cannonade/physics/flight"
)

// explain says why the search found nothing. What is particular to the mode comes from own.
func (s *solver) explain(own func(*solver) *UnreachableError) *UnreachableError {
	switch s.refusal.cause {
	case Blocked:
		return &UnreachableError{Cause: Blocked, Nearest: s.refusal.launch}
	case OutsideLimits:
		e := &UnreachableError{Nearest: s.refusal.launch}
		s.blameLimits(e)
		return e
	default:
	}
	var e *UnreachableError
	explained := !s.gaveUp && s.flier.within(reasonWork, func() { e = own(s) })
	if !explained {
		e = &UnreachableError{Cause: BeyondLimits, Nearest: s.roughAttempt()}
	}
	if e.Cause == BeyondLimits && e.NeededSpeed == 0 && s.refusal.cause == OutsideLimits {
		s.blameLimits(e) // they have refused the advice, so the gun cannot hit in any mode
		return e
	}
	if s.target.offset.Len() <= s.gun.barrel && s.allStill() && s.mode != (fixedMode{}) {
		e.Cause = TooClose
	} else {
		s.blameEngine(e)
	}
	switch {
	case s.gaveUp:
		e.Cause, e.detail = BeyondLimits, "no shot was found "+inTime
	case e.Cause != BeyondLimits:
	case !explained:
		e.detail = "out of reach"
	default:
		e.detail = fmt.Sprintf("out of reach: no such shot hits within %.6g m/s and %.6g s", s.gun.topSpeed, s.maxTime)
		if s.air.stableSpeed < min(flight.MaxSpeed, s.air.speedCap) {
			e.detail += ", the limits at this tick rate"
		}
	}
	e.Nearest = s.flier.passBy(s.gun.fireable(e.Nearest))
	return e
}

// roughAttempt takes no flight.
func (s *solver) roughAttempt() Launch {
	t := automaticTime(&s.setting)
	l := s.attempt(shot{time: t, aim: s.estimateAim(t)})
	if s.mode.reads()&givenAngle != 0 {
		l.Pitch = s.angle
	}
	if s.mode.reads()&givenSpeed != 0 {
		l.Speed = s.speed
	}
	return l
}

// blameLimits completes e with the shot that the gun cannot fire.
func (s *solver) blameLimits(e *UnreachableError) {
	e.Cause, e.Nearest, e.detail = OutsideLimits, s.flier.passBy(s.gun.fireable(e.Nearest)), s.gun.limits.inWords()
	e.needs(s.refusal.launch, &s.gun)
}

// blameEngine replaces the cause where it is the engine's damping or speed cap that stops the shot.
func (s *solver) blameEngine(e *UnreachableError) {
	if s.air.Engine == flight.NoEngine {
		return
	}
	theCap := fmt.Sprintf("%v's speed cap of %.6g m/s", s.air.Engine, s.air.speedCap)
	speed, named := s.gun.topSpeed, fmt.Sprintf("the top speed of %.6g m/s", s.gun.topSpeed)
	if s.air.capBinds() {
		speed, named = s.air.speedCap, theCap
	}
	slower := s.mode.reads()&givenSpeed != 0 && s.speed < speed
	if slower {
		speed, named = s.speed, fmt.Sprintf("%.6g m/s", s.speed)
	}
	switch stop, short := s.stopsShort(speed); {
	case short && s.mode != fixedMode{}:
		e.Cause, e.detail = Damped, fmt.Sprintf("at %s: damping stops the shell within %.2f m", named, stop)
		if slower && s.finder.overCap {
			e.detail += ", and a hit takes more than " + theCap
		}
	case s.finder.overCap:
		e.Cause, e.detail = SpeedCap, theCap
	}
}

// stopsShort returns the level distance at which damping stops a shell of some speed,
// and whether the target stays beyond it. A wind may carry a shell any distance.
func (s *solver) stopsShort(speed float64) (stop float64, short bool) {
	stop = s.gun.barrel + (speed+s.gun.pace)*s.air.response.Reach()
	recedes := !s.target.curved && level(s.target.offset).Dot(s.target.velocity) >= 0
	return stop, recedes && levelLength(s.target.offset) > stop && s.air.Drag*levelLength(s.air.Wind) == 0
}

// advise adds to e the shot that Free mode would take if nothing were in its way, if there is one.
func (s *solver) advise(e *UnreachableError) {
	obstacles, overCap := s.obstacles, s.finder.overCap
	s.obstacles = nil
	s.flier.within(reasonWork/2, func() {
		if l, found := s.automaticLaunch(); found {
			e.needs(l, &s.gun)
			s.finder.overCap = overCap
		}
	})
	s.obstacles = obstacles
}
