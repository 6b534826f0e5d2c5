package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
	"github.com/cannonade3d/cannonade/internal/portable"
)

// angleMode is FixedAngle: it takes the slowest shot at the given pitch.
type angleMode struct{}

func (angleMode) name() string { return "fixed-angle" }
func (angleMode) reads() given { return givenAngle }

func (angleMode) hits(s *solver) Solutions {
	found := s.shotsAtAngle(s.Angle)
	return s.firstAdmitted(&found, func(l Launch) float64 { return l.Speed })
}

func (angleMode) explain(s *solver) *UnreachableError {
	e := &UnreachableError{Cause: BeyondLimits}
	s.advise(e)
	lob := s.attempt(s.automaticShot())
	speed := lob.Speed
	_, sightLine := anglesOf(s.offset)
	switch {
	case e.NeededSpeed == 0:
	case s.Angle < lob.Pitch && (s.Angle <= sightLine || !s.allStill() || s.Flight.Gravity == 0):
		e.Cause = AngleTooLow
		speed *= 3 // nearly straight: more would come little closer
	case s.Angle > lob.Pitch:
		e.Cause = AngleTooHigh
	}
	e.Nearest = s.aim(lob.Yaw, s.Angle, speed)
	return e
}

var atAngle = condition{
	excess: func(s *solver, aim mgl64.Vec3, _ carry) float64 { return s.aboveAngle(aim) },
	pin:    func(s *solver, _, speed float64) (float64, float64) { return s.value, speed },
	keepsGrowing: func(s *solver, a, b shot, trend float64) bool {
		return s.aboveAngle(b.aim.Sub(a.aim)) > trend && b.aim.Len()-a.aim.Len() > trend
	},
	textbook: func(s *solver) [2]float64 {
		return [2]float64{math.Sqrt(2 * (levelLength(s.offset)*s.sin/s.cos - s.offset.Y()) / s.Flight.Gravity)}
	},
	quartic: func(s *solver, rise, run search.Quartic) search.Quartic {
		return search.Quartic{}.Plus(s.cos*s.cos, rise).Plus(-s.sin*s.sin, run)
	},
}

// aboveAngle returns the distance of aim from the cone that the barrel sweeps at the pitch held.
func (s *solver) aboveAngle(aim mgl64.Vec3) float64 {
	return aim.Y()*s.cos - levelLength(aim)*s.sin
}

func (s *solver) shotsAtAngle(pitch float64) Solutions {
	s.held = held{condition: &atAngle, value: pitch}
	s.sin, s.cos = math.Sincos(pitch)
	if found := s.alongTheBarrel(); found.count > 0 {
		return found
	}
	if s.Flight.Drag == 0 {
		return s.shotsWithoutDrag(s.fastestTime)
	}
	estimates := s.scanEstimates(shot{}, s.fastestTime(), 0.05)
	if found, all := s.polishAll(&estimates); all && found.count > 0 || s.surelyMisses(&estimates) {
		return found
	}
	found, near := s.bracketShots(s.fastestTime(), estimates.lastNear)
	if found.count > 0 || near.Max == 0 || s.rate == 0 {
		return found
	}
	// Each tick puts a ripple in the pitch, and where the pitch nearly fits, a ripple may reach it.
	const visits = 100
	from, to := near.Min/fineRatio, min(near.Max*fineRatio, s.MaxTime)
	c := scan{tolerance: s.tolerance / 10}
	for i := range visits + 1 {
		c.visit(s.looseShotAt, from*portable.Pow(to/from, float64(i)/visits))
	}
	return s.confirmAll(c.roots())
}

// alongTheBarrel covers a target that the barrel points straight at. Where nothing
// bends the path, many speeds hit it, and no search could single one out.
func (s *solver) alongTheBarrel() Solutions {
	if math.Abs(s.aboveAngle(s.offset)) > s.tolerance {
		return Solutions{}
	}
	// Straight down takes less time than a lob, and Euler's first tick is always straight.
	lob, overCap := s.automaticShot().time, s.overCap
	defer func() { s.overCap = overCap }() // these are guesses, not shots that the target calls for
	limited := max(s.offset.Len()-s.Barrel, 0) / s.speeds().clamp(s.offset.Len()/lob)
	var first Solutions
	for _, t := range [...]float64{lob, lob / 2, lob / 8, lob / 64, -s.tickLead, limited * 1.01, limited / 1.01} {
		if !(t > 0 && t <= s.MaxTime) {
			continue
		}
		l, ok := s.confirm(s.settledShotAt(t), &atAngle)
		if ok && s.withinLimits(l) {
			return only(l)
		}
		if ok && first.count == 0 {
			first = only(l)
		}
	}
	return first
}
