package cannon

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
	"github.com/cannonade3d/cannonade/internal/portable"
)

// angleMode is FixedAngle: it takes the slowest shot at the given pitch.
type angleMode struct{}

func (angleMode) name() string { return "fixed-angle" }
func (angleMode) reads() given { return givenAngle }

func (angleMode) hits(s *solver) Solutions {
	found := s.finder.shotsAtAngle(s.angle)
	return s.firstAdmitted(&found, func(l Launch) float64 { return l.Speed })
}

func (angleMode) explain(s *solver) *UnreachableError {
	e := &UnreachableError{Cause: BeyondLimits}
	s.advise(e)
	lob := s.attempt(s.finder.automaticShot())
	speed := lob.Speed
	_, sightLine := s.gun.mount.anglesOf(s.target.offset)
	switch {
	case e.NeededSpeed == 0:
	case s.angle < lob.Pitch && (s.angle <= sightLine || !s.allStill() || s.air.Gravity == 0 || s.gun.mount.leans):
		e.Cause = AngleTooLow
		speed *= 3 // nearly straight: more would come little closer
	case s.angle > lob.Pitch:
		e.Cause = AngleTooHigh
	}
	e.Nearest = s.gun.aim(lob.Yaw, s.angle, speed)
	return e
}

var atAngle = condition{
	excess: func(f *finder, aim mgl64.Vec3, _ carry) float64 { return f.aboveAngle(aim) },
	pin:    func(l laying, pitch float64) laying { l.pitch = pitch; return l },
	keepsGrowing: func(f *finder, a, b shot, trend float64) bool {
		return f.aboveAngle(b.aim.Sub(a.aim)) > trend && b.aim.Len()-a.aim.Len() > trend
	},
	textbook: func(f *finder) (times [2]float64) {
		if offset := f.target.offset; !f.gun.mount.leans {
			times[0] = math.Sqrt(2 * (levelLength(offset)*f.held.sin/f.held.cos - offset.Y()) / f.air.Gravity)
		}
		return times
	},
	quartic: func(f *finder, aim quadratic) search.Quartic {
		m := &f.gun.mount
		rise, run := quadratic{m.local(aim[0]), m.local(aim[1]), m.local(aim[2])}.squares()
		return search.Quartic{}.Plus(f.held.cos*f.held.cos, rise).Plus(-f.held.sin*f.held.sin, run)
	},
}

// aboveAngle returns the distance of aim from the cone that the barrel sweeps at the pitch held.
func (f *finder) aboveAngle(aim mgl64.Vec3) float64 {
	aim = f.gun.mount.local(aim)
	return aim.Y()*f.held.cos - levelLength(aim)*f.held.sin
}

func (f *finder) shotsAtAngle(pitch float64) Solutions {
	f.held = held{condition: &atAngle, value: pitch, wanders: f.gun.mount.leans}
	f.held.sin, f.held.cos = math.Sincos(pitch)
	if found := f.alongTheBarrel(); found.count > 0 {
		return found
	}
	if f.air.Drag == 0 {
		return f.shotsWithoutDrag(f.fastestTime)
	}
	estimates := f.scanEstimates(shot{}, f.fastestTime(), 0.05)
	if found, all := f.polishAll(&estimates); all && found.count > 0 && (!f.gun.isTurret() || slices.ContainsFunc(found.all(), f.gun.limits.allow)) || f.surelyMisses(&estimates) {
		return found
	}
	found, near := f.bracketShots(f.fastestTime(), estimates.lastNear)
	if found.count > 0 || near.Max == 0 || f.air.rate == 0 {
		return found
	}
	// Each tick puts a ripple in the pitch, and where the pitch nearly fits, a ripple may reach it.
	const visits = 100
	from, to := near.Min/fineRatio, min(near.Max*fineRatio, f.maxTime)
	c := f.newScan(f.tolerance / 10)
	for i := range visits + 1 {
		c.visit(f.looseShotAt, from*portable.Pow(to/from, float64(i)/visits))
	}
	return f.confirmAll(c.roots())
}

// alongTheBarrel covers a target that the barrel points straight at. Where nothing
// bends the path, many speeds hit it, and no search could single one out.
func (f *finder) alongTheBarrel() Solutions {
	if math.Abs(f.aboveAngle(f.target.offset)) > f.tolerance {
		return Solutions{}
	}
	// Straight down takes less time than a lob, and Euler's first tick is always straight.
	lob, overCap := f.automaticShot().time, f.overCap
	defer func() { f.overCap = overCap }() // these are guesses, not shots that the target calls for
	limited := max(f.target.offset.Len()-f.gun.barrel, 0) / f.gun.limits.speeds().clamp(f.target.offset.Len()/lob)
	var first Solutions
	for _, t := range [...]float64{lob, lob / 2, lob / 8, lob / 64, -f.air.tickLead, limited * 1.01, limited / 1.01} {
		if !(t > 0 && t <= f.maxTime) {
			continue
		}
		l, ok := f.confirm(f.settledShotAt(t), &atAngle)
		if ok && f.gun.limits.allow(l) {
			return only(l)
		}
		if ok && first.count == 0 {
			first = only(l)
		}
	}
	return first
}
