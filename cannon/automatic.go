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
	lob := s.finder.automaticShot()
	return s.choose(lob, preference{cost: func(l Launch) float64 { return math.Abs(portable.Log(l.Time / lob.time)) }, higherFirst: true})
}

// automaticShot is Free mode with no apex given. It fixes the flight time rather than
// the apex: each time has exactly one shot, which moves smoothly with the target.
func (f *finder) automaticShot() shot {
	comfortable := 0.8 * f.gun.topSpeed
	overspeed := func(c shot) search.Point {
		return search.Point{X: c.time, Y: f.gun.aboveSpeed(c.aim, f.air.carryFor(c.time), comfortable)}
	}
	lob := f.settledShotAt(automaticTime(f.setting))
	// Wind or motion can bring the aim inside the barrel's length: wait for it to leave.
	moves := !f.allStill() || f.air.feltWind > 0
	for moves && lob.aim.Len() <= f.gun.barrel && lob.time < f.maxTime {
		lob = f.settledShotAt(min(1.25*lob.time, f.maxTime))
	}
	if overspeed(lob).Y <= 0 {
		return lob
	}
	// The lob strains the model's top speed: give way toward the slowest shot.
	slowest := f.slowestShot()
	if overspeed(slowest).Y >= 0 {
		return slowest
	}
	at := func(t float64) float64 { return overspeed(f.settledShotAt(t)).Y }
	return f.settledShotAt(search.Root(at, overspeed(lob), overspeed(slowest), 1000*f.tolerance))
}

// automaticTime returns the duration of a handsome lob, or with no gravity of a brisk straight shot.
func automaticTime(s *setting) float64 {
	g, targetSpeed := s.air.Gravity, s.target.pace
	longest := 0.99 * s.maxTime // with room to spare, since this shot is also given as advice
	if g == 0 {
		distance := max(s.target.offset.Len()-s.gun.barrel, 0)
		return min(max(distance, 1e-3)/(weightlessSpeed+distance/10+2*(targetSpeed+s.gun.pace)), longest)
	}
	t := lobTime(s, s.target.offset)
	if targetSpeed > 0 {
		t = leadingLobTime(s, t, longest)
	}
	// With fewer than a few ticks, a path has no top to come down from.
	return min(t+2*math.Abs(s.air.tickLead), longest)
}

// leadingLobTime turns the time of a lob at where the target is into that of a lob at where it will be.
// A fixed number of rounds, unlike a root among several, cannot jump as the target changes.
//
// Each round would send an accelerating target farther off. Seen from that target, its
// acceleration is only more gravity, so it is left out of the rounds and shortens the time.
func leadingLobTime(s *setting, t, longest float64) float64 {
	g, a := s.air.Gravity, s.target.acceleration
	bound := math.Inf(1)
	if s.target.path != nil {
		bound = 2 * (t + s.target.pace/g)
	}
	t += 2 * max(0, s.target.velocity.Y()) / g
	for range 4 {
		t = min(t, longest, bound)
		t = (t + 3*lobTime(s, s.target.offsetAt(t).Sub(a.Mul(t*t/2)))) / 4
	}
	return min(t, bound) * math.Sqrt(min(1, g/a.Add(mgl64.Vec3{0, g, 0}).Len()))
}

// lobTime returns the time to climb to the automatic apex and fall to the target. That
// apex gives about 55° on the level, and is always well above both muzzle and target.
func lobTime(s *setting, offset mgl64.Vec3) float64 {
	x, y := levelLength(offset), offset.Y()
	apex := (y+math.Sqrt(y*y+x*x/4))/2 + offset.Len()/10 + s.gun.barrel/2 + 0.1
	g, k := s.air.Gravity, s.air.Drag
	if k*(2*apex-y) < 1e-9 {
		return math.Sqrt(2*apex/g) + math.Sqrt(2*(apex-y)/g)
	}
	climb := math.Atan(math.Sqrt(math.Expm1(2 * k * apex)))
	descent := k*(apex-y) + math.Log1p(math.Sqrt(-math.Expm1(-2*k*(apex-y))))
	return (climb + descent) / math.Sqrt(g*k)
}
