package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
	"github.com/cannonade3d/cannonade/internal/portable"
)

// weightlessSpeed, in m/s, is about how fast a straight shot closes on a nearby target.
const weightlessSpeed = 20

// automaticLaunch is the automatic shot or, if that is ruled out, the one nearest to it in time.
func (s *solver) automaticLaunch() (Launch, bool) {
	lob := s.automaticShot()
	return s.choose(lob, preference{cost: func(l Launch) float64 { return math.Abs(portable.Log(l.Time / lob.time)) }, higherFirst: true})
}

// automaticShot is Free mode with no apex given. It fixes the flight time rather than
// the apex: each time has exactly one shot, which moves smoothly with the target.
func (s *solver) automaticShot() shot {
	comfortable := 0.8 * s.topSpeed
	overspeed := func(c shot) search.Point {
		return search.Point{X: c.time, Y: s.aboveSpeed(c.aim, s.carryFor(c.time), comfortable)}
	}
	lob := s.settledShotAt(s.automaticTime())
	// Wind or motion can bring the aim inside the barrel's length: wait for it to leave.
	moves := !s.allStill() || s.wind > 0
	for moves && lob.aim.Len() <= s.Barrel && lob.time < s.MaxTime {
		lob = s.settledShotAt(min(1.25*lob.time, s.MaxTime))
	}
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
	g, targetSpeed := s.Flight.Gravity, s.targetPace
	longest := 0.99 * s.MaxTime // with room to spare, since this shot is also given as advice
	if g == 0 {
		distance := max(s.offset.Len()-s.Barrel, 0)
		return min(max(distance, 1e-3)/(weightlessSpeed+distance/10+2*(targetSpeed+s.shooterSpeed)), longest)
	}
	t := s.lobTime(s.offset)
	if targetSpeed > 0 {
		t = s.leadingLobTime(t, longest)
	}
	// With fewer than a few ticks, a path has no top to come down from.
	return min(t+2*math.Abs(s.tickLead), longest)
}

// leadingLobTime turns the time of a lob at where the target is into that of a lob at where it will be.
// A fixed number of rounds, unlike a root among several, cannot jump as the target changes.
//
// Each round would send an accelerating target farther off. Seen from that target, its
// acceleration is only more gravity, so it is left out of the rounds and shortens the time.
func (s *solver) leadingLobTime(t, longest float64) float64 {
	g, a := s.Flight.Gravity, s.TargetAcceleration
	bound := math.Inf(1)
	if s.TargetPath != nil {
		bound = 2 * (t + s.targetPace/g)
	}
	t += 2 * max(0, s.TargetVelocity.Y()) / g
	for range 4 {
		t = min(t, longest, bound)
		t = (t + 3*s.lobTime(s.offsetAt(t).Sub(a.Mul(t*t/2)))) / 4
	}
	return min(t, bound) * math.Sqrt(min(1, g/a.Add(mgl64.Vec3{0, g, 0}).Len()))
}

// lobTime returns the time to climb to the automatic apex and fall to the target. That
// apex gives about 55° on the level, and is always well above both muzzle and target.
func (s *solver) lobTime(offset mgl64.Vec3) float64 {
	x, y := levelLength(offset), offset.Y()
	apex := (y+math.Sqrt(y*y+x*x/4))/2 + offset.Len()/10 + s.Barrel/2 + 0.1
	g, k := s.Flight.Gravity, s.Flight.Drag
	if k*(2*apex-y) < 1e-9 {
		return math.Sqrt(2*apex/g) + math.Sqrt(2*(apex-y)/g)
	}
	climb := math.Atan(math.Sqrt(math.Expm1(2 * k * apex)))
	descent := k*(apex-y) + math.Log1p(math.Sqrt(-math.Expm1(-2*k*(apex-y))))
	return (climb + descent) / math.Sqrt(g*k)
}
