package cannon

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

// finder searches the flight times for the shots that meet a condition. It does not choose among them.
type finder struct {
	*setting
	flier *flier

	held    held
	recent  [2]shot       // the last two found in air, as corrections to their estimates
	trial   flight.Flight // the one that a condition is measuring
	overCap bool          // a shot was turned down for the engine's speed cap
}

func (f *finder) newScan(tolerance float64) scan {
	return scan{tolerance: tolerance, gun: &f.gun}
}

// shotWith completes a shot whose excess needs no flight.
func (f *finder) shotWith(t float64, aim mgl64.Vec3) shot {
	return shot{t, aim, f.held.condition.excess(f, aim, f.air.carryFor(t))}
}

// settledShotAt returns the shot for time t to full precision, whatever its excess.
func (f *finder) settledShotAt(t float64) shot {
	if f.air.Drag == 0 {
		aim, _ := f.linearAim(t)
		return shot{time: t, aim: aim}
	}
	return f.airShot(t, 0)
}

// confirmAll keeps the shots of a search that hit.
func (f *finder) confirmAll(shots []shot) Solutions {
	var found Solutions
	for _, candidate := range shots {
		if l, ok := f.confirm(candidate, f.held.condition); ok {
			found.insert(l)
		}
	}
	return found
}

// confirm fires a shot with exactly the value that a condition fixes, and reports whether it hits.
func (f *finder) confirm(candidate shot, c *condition) (Launch, bool) {
	g, aim := &f.gun, f.gun.mount.local(candidate.aim)
	yaw, pitch := anglesOf(aim)
	if g.limits.yaw.limited() {
		yaw = g.limits.yaw.snap(yaw, levelLength(aim), 2*f.tolerance)
	}
	set := c.pin(laying{yaw, pitch, f.speedOf(candidate)}, f.held.value)
	// Dropping a shell is a shot, but without gravity it would only sit on the target.
	moves := set.speed > 0 || set.speed == 0 && (f.air.Gravity > 0 || g.pace > 0)
	if !(moves && candidate.time > 0 && candidate.time <= f.maxTime) {
		return Launch{}, false
	}
	if set.speed > g.topSpeed && set.speed > g.topSpeedAlong(g.mount.direction(set.yaw, set.pitch)) {
		f.overCap = f.air.capBinds()
		return Launch{}, false
	}
	l := g.aim(set.yaw, set.pitch, set.speed)
	flown := f.flier.fly(l.Start())
	l.Time, l.End = candidate.time, f.flier.follow(&flown, candidate.time).Position
	// The search stops at the tolerance; the rest is room for rounding over a long flight.
	allowed := min(10*f.tolerance+1e-10*set.speed*l.Time, 1e-3)
	if l.End.Sub(f.target.at(l.Time)).Len() <= allowed {
		return l, true
	}
	if f.air.Drag == 0 && flown.Steps() > 0 && f.air.capBinds() {
		f.overCap = true // the shell reached the cap as it fell, which the closed form leaves out
	}
	return l, false
}
