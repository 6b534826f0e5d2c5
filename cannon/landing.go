package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

// land completes a launch with the moment at which it comes down through the target's
// height. A shell that never comes down may rise through that height, or keep to it.
func (s *flier) land(l Launch) (Launch, bool) {
	startHeight := s.target.heightAbove(0, l.Start())
	if s.air.Gravity == 0 && math.Abs(startHeight) <= s.tolerance {
		if l = s.passBy(l); math.Abs(s.target.heightAbove(l.Time, flight.State{Position: l.End})) <= s.tolerance {
			return l, true
		}
	}
	f := s.fly(l.Start())
	var t float64
	var lands bool
	if s.target.curved {
		t, lands = s.meetCurvedHeight(&f, l, startHeight)
	} else {
		t, lands = s.meetSteadyHeight(&f, l, startHeight)
	}
	if lands {
		l.Time, l.End = t, s.follow(&f, t).Position
	}
	return l, lands
}

func (s *flier) meetSteadyHeight(f *flight.Flight, l Launch, startHeight float64) (t float64, meets bool) {
	climb := s.target.velocity.Y()
	// With nothing to pull it back, a shell keeps gaining or keeps losing on the target.
	steady := s.air.Gravity == 0 && (s.air.Drag == 0 || s.air.Wind.Y() == climb) && s.air.decay*climb == 0
	mayRise := l.Velocity.Y() > climb
	if !steady || !mayRise {
		t, top := s.peak(f, climb, s.maxTime)
		above := s.target.heightAbove(t, top) >= 0
		if above {
			if t, meets = s.descend(f, t, top); meets {
				return t, true
			}
		}
		mayRise = !steady && (above || !s.air.falls() || climb < 0)
	}
	if startHeight < 0 && mayRise {
		return s.rise(f, l, startHeight)
	}
	return 0, false
}

// meetCurvedHeight prefers a descent after the shell's own apex, since such a target may cross its height at any time.
func (s *flier) meetCurvedHeight(f *flight.Flight, l Launch, startHeight float64) (float64, bool) {
	if t, top := s.peak(f, 0, s.maxTime); t < s.maxTime && s.target.heightAbove(t, top) >= 0 {
		if t, meets := s.descend(f, t, top); meets {
			return t, true
		}
	}
	if startHeight >= 0 {
		return s.descend(f, 0, l.Start())
	}
	up, rises := s.rise(f, l, startHeight)
	if after := up * 1.001; rises && after < s.maxTime {
		if down, meets := s.descend(f, after, s.follow(f, after)); meets && down > after {
			return down, true
		}
	}
	return up, rises
}

// descend waits for a shell that is above the target at time t to come down to its height.
func (s *flier) descend(f *flight.Flight, t float64, at flight.State) (float64, bool) {
	height := s.target.heightAbove(t, at)
	sinking := math.Abs(at.Velocity.Y()-s.target.velocityAt(t).Y()) + math.Sqrt(s.air.Gravity*height/2)
	return s.waitFor(f, t, min(height/sinking, s.maxTime/64), s.maxTime, s.target.heightAbove)
}

// rise waits for a shell that starts below the target to get up to its height.
func (s *flier) rise(f *flight.Flight, l Launch, startHeight float64) (float64, bool) {
	depth := func(t float64, at flight.State) float64 { return -s.target.heightAbove(t, at) }
	return s.waitFor(f, 0, -startHeight/(l.Speed+s.gun.pace+s.target.pace), s.maxTime, depth)
}

// drift returns how far the wind and the shooter's velocity have carried a shell by its End, seen
// from above: all of its level way but what lies along the barrel. Drag keeps the level path through
// the air straight, which tells the two apart. With damping as well that is only nearly so, but
// an error along the barrel does not change the yaw at which the shell lands in line with the target.
func (s *flier) drift(l Launch) mgl64.Vec3 {
	duration, _ := s.air.response.At(l.Time)
	if s.air.Drag == 0 {
		return level(s.gun.velocity).Mul(duration)
	}
	wind, shooter := level(s.air.Wind), level(s.gun.velocity)
	airspeed := level(l.Velocity).Sub(wind)
	if wind.LenSqr()+shooter.LenSqr() == 0 || airspeed.LenSqr() < 1e-18 {
		return mgl64.Vec3{}
	}
	way := level(l.End.Sub(l.Muzzle))
	coasting := mgl64.Clamp(way.Sub(wind.Mul(duration)).Dot(airspeed)/airspeed.LenSqr(), 0, duration)
	return way.Sub(level(l.Velocity).Sub(shooter).Mul(coasting))
}
