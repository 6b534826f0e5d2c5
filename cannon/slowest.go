package cannon

import (
	"math"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
	"github.com/cannonade3d/cannonade/internal/portable"
)

// SolveLeastSpeed returns the slowest launch that hits, within the limits and clear of the
// obstacles. It reads none of Mode, Angle, Speed and Apex. Its errors are those of [Solve].
// Without gravity the slowest shot is often the longest, so set MaxTime.
func SolveLeastSpeed(p Problem) (l Launch, err error) {
	p.Mode, p.Apex = Free, 0
	s, err := begin(&p)
	if err != nil {
		return l, err
	}
	defer s.end(&err)
	slowest := s.slowestShot()
	if l, found := s.choose(slowest, preference{cost: func(l Launch) float64 { return l.Speed }}); found {
		return l, nil
	}
	return Launch{}, s.explain(func(s *solver) *UnreachableError {
		return &UnreachableError{Cause: BeyondLimits, Nearest: s.attempt(slowest)}
	})
}

// slowestShot starts from the best of the estimates and descends with real shots.
func (s *solver) slowestShot() shot {
	if g := s.Flight.Gravity; s.isTextbook() && s.Barrel == 0 {
		if t := math.Sqrt(2 * s.offset.Len() / g); t > 0 && t <= s.MaxTime {
			return s.settledShotAt(t)
		}
	}
	timeAt := func(logTime float64) float64 { return min(portable.Exp(logTime), s.MaxTime) }
	// Logarithms tame the growth of the speed with the time and with drag.
	effort := func(logTime float64) float64 { return portable.Asinh(s.speedOf(s.settledShotAt(timeAt(logTime)))) }
	step := portable.Log(s.scanRatio(fineRatio)) / 2.6
	best := search.Minimum(effort, portable.Log(s.slowestEstimate()), step, portable.Log(s.earliestTime()/1000), portable.Log(s.MaxTime), 1e-3)
	slowest := s.settledShotAt(timeAt(best.X))
	if slowest.aim.Len() <= s.Barrel {
		return s.leaveTheBarrel(slowest)
	}
	return slowest
}

// leaveTheBarrel moves a shot whose aim is inside the barrel's length to a time when it is
// just outside. The shell is then let go, with no speed to speak of.
func (s *solver) leaveTheBarrel(inside shot) shot {
	room := 100 * s.tolerance
	beyond := func(t float64) float64 { return s.settledShotAt(t).aim.Len() - s.Barrel - room }
	outside := search.Point{Y: s.offset.Len() - s.Barrel - room}
	for t := inside.time; outside.Y <= 0; {
		if t >= s.MaxTime {
			return inside
		}
		t = min(2*t, s.MaxTime)
		outside = search.Point{X: t, Y: beyond(t)}
	}
	return s.settledShotAt(search.Root(beyond, outside, search.Point{X: inside.time, Y: beyond(inside.time)}, room/2))
}

// slowestEstimate returns roughly the time of the slowest shot, at no cost in flights.
func (s *solver) slowestEstimate() float64 {
	best, least, ratio := s.MaxTime, math.Inf(1), s.scanRatio(fineRatio)
	for t := s.earliestTime() / 8; t < s.MaxTime*ratio; t *= ratio {
		t := min(t, s.MaxTime)
		if speed := s.speedOf(shot{time: t, aim: s.estimateAim(t)}); speed < least {
			best, least = t, speed
		}
	}
	return best
}
