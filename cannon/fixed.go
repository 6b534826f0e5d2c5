package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// solveFixed turns the barrel so that, for all the wind and the target's motion,
// the shell lands short, long or on the target, but not to one side.
func (s *solver) solveFixed() (Solutions, error) {
	best := s.turnToward()
	drift := s.drift(best.Launch)
	thrown := levelLength(best.End.Sub(s.From).Sub(drift))
	if drift.Len() > 0 && (!best.lands || drift.Len() > max(thrown, levelLength(best.way))/2) {
		best = s.lookAllRound(best)
	}
	if !best.lands {
		return Solutions{}, s.withAdvice(&UnreachableError{Cause: NeverLevel, Nearest: best.Launch})
	}
	return only(best.Launch), nil
}

// landing is a shot of Fixed mode.
type landing struct {
	Launch
	lands bool
	way   mgl64.Vec3 // what the barrel should point along: to the target, less the drift
	miss  float64    // m
}

func (s *solver) landingAt(yaw float64) landing {
	l, lands := s.land(s.aim(math.Remainder(yaw, 2*math.Pi), s.Angle, s.Speed))
	if !lands {
		l = s.passBy(l)
	}
	return landing{l, lands, s.offsetAt(l.Time).Sub(s.drift(l)), l.End.Sub(s.targetAt(l.Time)).Len()}
}

// turnToward starts at the target's bearing and turns until the barrel points along the way.
func (s *solver) turnToward() landing {
	const tolerance = 1e-9 // rad
	var last landing
	turnNeeded := func(yaw float64) float64 {
		last = s.landingAt(yaw)
		wanted, _ := anglesOf(last.way)
		return math.Remainder(wanted-yaw, 2*math.Pi)
	}
	yaw, _ := anglesOf(s.offset)
	from := search.Point{X: yaw, Y: turnNeeded(yaw)}
	for stride := 1.0; math.Abs(from.Y) > tolerance && stride < 1000; stride *= 2 {
		yaw = from.X + mgl64.Clamp(stride*from.Y, -1, 1)
		to := search.Point{X: yaw, Y: turnNeeded(yaw)}
		if (to.Y < 0) != (from.Y < 0) && math.Abs(to.Y) > tolerance {
			search.Root(turnNeeded, from, to, tolerance)
			break
		}
		from = to
	}
	return last
}

// lookAllRound is for a wind so strong that several yaws land in line with the target.
func (s *solver) lookAllRound(best landing) landing {
	const bearings = 16
	var last landing
	aside := func(yaw float64) float64 {
		last = s.landingAt(yaw)
		return last.way.Dot(Direction(yaw+math.Pi/2, 0))
	}
	from := search.Point{X: 0, Y: aside(0)}
	for i := 1.0; i <= bearings; i++ {
		yaw := 2 * math.Pi * i / bearings
		to := search.Point{X: yaw, Y: aside(yaw)}
		if (to.Y < 0) != (from.Y < 0) {
			search.Root(aside, from, to, s.tolerance)
			if last.lands && (!best.lands || last.miss < best.miss) {
				best = last
			}
		}
		from = to
	}
	return best
}

// land completes a launch with the moment at which it comes down through the target's
// height. A shell that never comes down may rise through that height, or keep to it.
func (s *solver) land(l Launch) (Launch, bool) {
	startHeight, climb := s.heightAboveTarget(0, l.Start()), s.TargetVelocity.Y()
	if s.Flight.Gravity == 0 && math.Abs(startHeight) <= s.tolerance {
		if l = s.passBy(l); math.Abs(s.heightAboveTarget(l.Time, flight.State{Position: l.End})) <= s.tolerance {
			return l, true
		}
	}
	f := s.fly(l.Start())
	t, lands := 0.0, false
	// With nothing to pull it back, a shell keeps gaining or keeps losing on the target.
	steady := s.Flight.Gravity == 0 && (s.Flight.Drag == 0 || s.Flight.Wind.Y() == climb)
	mayRise := l.Velocity.Y() > climb
	if !steady || !mayRise {
		var top flight.State
		t, top = s.peak(&f, climb)
		height := s.heightAboveTarget(t, top)
		if height >= 0 {
			sinking := math.Abs(top.Velocity.Y()-climb) + math.Sqrt(s.Flight.Gravity*height/2)
			t, lands = s.waitFor(&f, t, min(height/sinking, s.MaxTime/64), s.heightAboveTarget)
		}
		mayRise = !steady && (height >= 0 || !s.falls() || climb < 0)
	}
	if !lands && startHeight < 0 && mayRise {
		depth := func(t float64, at flight.State) float64 { return -s.heightAboveTarget(t, at) }
		t, lands = s.waitFor(&f, 0, -startHeight/(l.Speed+s.TargetVelocity.Len()), depth)
	}
	if lands {
		l.Time, l.End = t, f.At(t).Position
	}
	return l, lands
}

// drift returns how far the wind has carried a shell by its End, seen from above.
// Drag keeps the shell's level path through the air straight, which lets the
// launch's share of the way be told from the wind's.
func (s *solver) drift(l Launch) mgl64.Vec3 {
	wind := level(s.Flight.Wind)
	airspeed := level(l.Velocity).Sub(wind)
	if s.Flight.Drag == 0 || airspeed.LenSqr() < 1e-18 {
		return mgl64.Vec3{}
	}
	coasting := l.End.Sub(l.Muzzle).Sub(wind.Mul(l.Time)).Dot(airspeed) / airspeed.LenSqr()
	return wind.Mul(l.Time - coasting)
}

func level(v mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{v.X(), 0, v.Z()} }
