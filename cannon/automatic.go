package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
)

// weightlessSpeed, in m/s, is about how fast a straight shot closes on a nearby target.
const weightlessSpeed = 20

// automaticShot is Free mode with no apex given. It fixes the flight time rather than
// the apex: each time has exactly one shot, which moves smoothly with the target.
func (s *solver) automaticShot() shot {
	comfortable := 0.8 * s.topSpeed
	overspeed := func(c shot) search.Point {
		return search.Point{X: c.time, Y: s.aboveSpeed(c.aim, s.carryFor(c.time), comfortable)}
	}
	lob := s.settledShotAt(s.automaticTime())
	if overspeed(lob).Y <= 0 {
		return lob
	}
	// The lob strains the model's top speed: give way toward the slowest shot.
	slowest := s.slowestShot()
	if overspeed(slowest).Y >= 0 {
		return slowest
	}
	at := func(t float64) float64 { return overspeed(s.settledShotAt(t)).Y }
	return s.settledShotAt(search.Root(at, overspeed(lob), overspeed(slowest), 1000*s.tolerance))
}

// automaticTime returns the duration of a handsome lob, or with no gravity of a brisk straight shot.
func (s *solver) automaticTime() float64 {
	g, targetSpeed := s.Flight.Gravity, s.TargetVelocity.Len()
	if g == 0 {
		distance := max(s.offset.Len()-s.Barrel, 0)
		if distance == 0 && targetSpeed > 0 {
			return min((2*s.Barrel+1)/targetSpeed, s.MaxTime) // when it is clear of the muzzle
		}
		return min(max(distance, 1e-3)/(weightlessSpeed+distance/10+2*targetSpeed), s.MaxTime)
	}
	// The lob is for where the target will be. A fixed number of rounds, unlike a
	// root among several, cannot jump as the target changes.
	t := s.lobTime(s.offset)
	if targetSpeed > 0 {
		t += 2 * max(0, s.TargetVelocity.Y()) / g
		for range 4 {
			t = (t + 3*s.lobTime(s.offsetAt(t))) / 4
		}
	}
	// With fewer than a few ticks, a path has no top to come down from.
	return min(t+2*math.Abs(s.tickLead()), s.MaxTime)
}

// lobTime returns the flight time in a vacuum under the automatic apex: about 55°
// on the level, and always well above both the muzzle and the target.
func (s *solver) lobTime(offset mgl64.Vec3) float64 {
	x, y := levelLength(offset), offset.Y()
	apex := (y+math.Sqrt(y*y+x*x/4))/2 + offset.Len()/10 + s.Barrel/2 + 0.1
	return (math.Sqrt(apex) + math.Sqrt(apex-y)) * math.Sqrt(2/s.Flight.Gravity)
}
