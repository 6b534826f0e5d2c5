package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
)

// speedMode is FixedSpeed: it takes every shot at the given speed.
type speedMode struct{}

func (speedMode) name() string { return "fixed-speed" }
func (speedMode) reads() given { return givenSpeed }

func (speedMode) hits(s *solver) (admitted Solutions) {
	if s.speed > s.air.speedCap+s.gun.pace {
		s.finder.overCap = true
		return admitted
	}
	found := s.finder.shotsAtSpeed(s.speed)
	for _, l := range found.all() {
		if s.admits(l) {
			admitted.insert(l)
		}
	}
	return admitted
}

// explain attempts the direction of the slowest shot that hits, which is the
// one that gets farthest toward the target and which the two arcs merge into.
func (speedMode) explain(s *solver) *UnreachableError {
	slowest := s.finder.slowestShot()
	yaw, pitch := s.gun.mount.anglesOf(slowest.aim)
	e := &UnreachableError{Cause: BeyondLimits, Nearest: s.gun.aim(yaw, pitch, s.speed)}
	needed := s.speedOf(slowest)
	if needed > s.gun.topSpeedAlong(s.gun.mount.direction(yaw, pitch)) {
		s.finder.overCap = s.air.capBinds()
		return e
	}
	if needed <= s.speed {
		if s.finder.overCap {
			s.advise(e)
		}
		return e
	}
	e.Cause = TooSlow
	e.needs(s.gun.aim(yaw, pitch, needed), &s.gun)
	if s.target.isStill() {
		e.MaxRange, _, _ = farthest(&s.flier, s.speed)
	}
	if s.target.offset.Y() != 0 {
		e.detail = " at the target's height"
	}
	if s.air.decay > 0 {
		e.detail += " against the damping"
	}
	return e
}

var atSpeed = condition{
	excess: func(f *finder, aim mgl64.Vec3, c carry) float64 { return f.gun.aboveSpeed(aim, c, f.held.value) },
	pin:    func(l laying, speed float64) laying { l.speed = speed; return l },
	textbook: func(f *finder) (times [2]float64) {
		if f.gun.barrel > 0 {
			return times
		}
		// The two times multiply to 2 distance / g, which spares the low arc a cancellation.
		g := f.air.Gravity
		spare, distance := f.held.value*f.held.value-g*f.target.offset.Y(), f.target.offset.Len()
		times[1] = math.Sqrt(2*(spare+math.Sqrt((spare-g*distance)*(spare+g*distance)))) / g
		times[0] = 2 * distance / (g * times[1])
		return times
	},
	quartic: func(f *finder, aim quadratic) search.Quartic {
		rise, run := aim.squares()
		return rise.Plus(1, run).Plus(-1, search.Square(f.gun.barrel, f.held.value, 0))
	},
}

func (f *finder) shotsAtSpeed(speed float64) Solutions {
	f.held = held{condition: &atSpeed, value: speed}
	if beyondTheParabolas(f.setting, speed) {
		return Solutions{}
	}
	if f.air.Drag == 0 {
		return f.shotsWithoutDrag(f.earliestTime)
	}
	first := f.earliestTime()
	estimates := f.scanEstimates(shot{}, first, speedDoubt(f.setting))
	if found, sure := f.polishArcs(&estimates); sure || f.surelyMisses(&estimates) {
		return found
	}
	// Near maximum range a small error merges the arcs or hides both. Measure it there.
	t := f.slowestEstimate()
	estimates = f.scanEstimates(shot{time: t, aim: f.settledShotAt(t).aim.Sub(f.estimateAim(t))}, first, 0.3)
	if found, sure := f.polishArcs(&estimates); sure || f.surelyMisses(&estimates) {
		return found
	}
	found, _ := f.bracketShots(first, estimates.lastNear)
	return found
}

// speedDoubt is least for a level shot in still air. The estimate is worst for a long fall.
func speedDoubt(s *setting) float64 {
	distance, pace := s.target.offset.Len(), s.air.feltWind+s.gun.pace+s.target.pace
	return 0.09 + (0.35*max(0, -s.target.offset.Y())+0.2*pace*pace/s.air.Gravity)/distance
}

// polishArcs reports whether the estimates have led to all the arcs.
func (f *finder) polishArcs(estimates *scan) (found Solutions, sure bool) {
	found, all := f.polishAll(estimates)
	// A second arc is ruled out only when nothing bends the path or moves the target.
	straight := f.air.Gravity == 0 && f.air.feltWind == 0 && f.allStill()
	return found, all && found.count == estimates.count && (found.count >= 2 || found.count == 1 && straight)
}

// beyondTheParabolas is a quick no for a still target without wind: it is out of reach even of
// a shell in a vacuum from the nearest point that the muzzle can get to, with a tick's head start.
func beyondTheParabolas(s *setting, speed float64) bool {
	if !s.allStill() || s.air.feltWind > 0 {
		return false
	}
	g := s.air.Gravity
	if s.air.rate > 0 {
		speed += g / s.air.rate
	}
	return speed*speed < g*(s.target.offset.Y()+s.target.offset.Len()-2*s.gun.barrel-10*s.tolerance)
}
