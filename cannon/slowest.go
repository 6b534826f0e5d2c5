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
	var slowest shot
	var found bool
	s.search(func() {
		slowest = s.finder.slowestShot()
		l, found = s.choose(slowest, preference{cost: func(l Launch) float64 { return l.Speed }})
	})
	if found {
		return l, nil
	}
	return Launch{}, s.explain(func(s *solver) *UnreachableError {
		return &UnreachableError{Cause: BeyondLimits, Nearest: s.attempt(slowest)}
	})
}

// slowestShot starts from the best of the estimates and descends with real shots.
func (f *finder) slowestShot() shot {
	if g := f.air.Gravity; f.isTextbook() && f.gun.barrel == 0 {
		if t := math.Sqrt(2 * f.target.offset.Len() / g); t > 0 && t <= f.maxTime {
			return f.settledShotAt(t)
		}
	}
	timeAt := func(logTime float64) float64 { return min(portable.Exp(logTime), f.maxTime) }
	// Logarithms tame the growth of the speed with the time and with drag.
	effort := func(logTime float64) float64 { return portable.Asinh(f.speedOf(f.settledShotAt(timeAt(logTime)))) }
	step := portable.Log(f.target.scanRatio(fineRatio)) / 2.6
	best := search.Minimum(effort, portable.Log(f.slowestEstimate()), step, portable.Log(f.earliestTime()/1000), portable.Log(f.maxTime), 1e-3)
	slowest := f.settledShotAt(timeAt(best.X))
	if slowest.aim.Len() <= f.gun.barrel {
		return f.leaveTheBarrel(slowest)
	}
	return slowest
}

// leaveTheBarrel moves a shot whose aim is inside the barrel's length to a time when it is
// just outside. The shell is then let go, with no speed to speak of.
func (f *finder) leaveTheBarrel(inside shot) shot {
	room := 100 * f.tolerance
	beyond := func(t float64) float64 { return f.settledShotAt(t).aim.Len() - f.gun.barrel - room }
	outside := search.Point{Y: f.target.offset.Len() - f.gun.barrel - room}
	for t := inside.time; outside.Y <= 0; {
		if t >= f.maxTime {
			return inside
		}
		t = min(2*t, f.maxTime)
		outside = search.Point{X: t, Y: beyond(t)}
	}
	return f.settledShotAt(search.Root(beyond, outside, search.Point{X: inside.time, Y: beyond(inside.time)}, room/2))
}

// slowestEstimate returns roughly the time of the slowest shot, at no cost in flights.
func (f *finder) slowestEstimate() float64 {
	best, least, ratio := f.maxTime, math.Inf(1), f.target.scanRatio(fineRatio)
	for t := f.earliestTime() / 8; t < f.maxTime*ratio; t *= ratio {
		t := min(t, f.maxTime)
		if speed := f.speedOf(shot{time: t, aim: f.estimateAim(t)}); speed < least {
			best, least = t, speed
		}
	}
	return best
}
