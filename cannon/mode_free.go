package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// freeMode is Free: it takes the shot that comes down from the given apex, or else the automatic one.
type freeMode struct{}

func (freeMode) name() string { return "free" }
func (freeMode) reads() given { return givenApex }

func (freeMode) hits(s *solver) Solutions {
	if !s.keepsApex() {
		if l, found := s.automaticLaunch(); found {
			return only(l)
		}
		return Solutions{}
	}
	found := s.finder.shotsWithApex(s.apex)
	// The last shot is the one that comes down on the target.
	return s.firstAdmitted(&found, func(l Launch) float64 { return -l.Time })
}

// explain attempts the automatic shot, slowed to about the apex if one is given.
func (freeMode) explain(s *solver) *UnreachableError {
	lob := s.attempt(s.finder.automaticShot())
	e := &UnreachableError{Cause: BeyondLimits, Nearest: lob}
	if !s.keepsApex() {
		return e
	}
	if s.advise(e); e.NeededSpeed == 0 {
		return e
	}
	aboveApex := func(speed float64) float64 {
		f := s.flier.fly(s.gun.aim(lob.Yaw, lob.Pitch, speed).Start())
		return s.flier.apexOf(&f) - s.apex
	}
	if full := (search.Point{X: lob.Speed, Y: aboveApex(lob.Speed)}); full.Y > 0 {
		e.Cause, e.NeededApex = ApexTooLow, full.Y+s.apex
		e.Nearest = s.gun.aim(lob.Yaw, lob.Pitch, search.Root(aboveApex, search.Point{Y: -s.apex}, full, s.tolerance))
	}
	return e
}

func (s *solver) keepsApex() bool { return s.apex > 0 && s.air.falls() }

var withApex = condition{
	excess: func(f *finder, aim mgl64.Vec3, c carry) float64 {
		rise := 0.0
		if length := aim.Len(); length > f.gun.barrel {
			rise = aim.Y() * (1 - f.gun.barrel/length)
		}
		return rise - f.held.value*c.duration
	},
	flownExcess: func(f *finder, trial *flight.Flight) float64 { return f.flier.apexOf(trial) - f.held.apex },
	pin:         anyShot.pin,
	keepsGrowing: func(f *finder, a, _ shot, _ float64) bool {
		return f.air.Gravity*a.time*a.time > 2*f.held.apex
	},
	textbook: func(f *finder) (times [2]float64) {
		if g := f.air.Gravity; f.gun.barrel == 0 {
			times[0] = math.Sqrt(2*f.held.apex/g) + math.Sqrt(2*(f.held.apex-f.target.offset.Y())/g)
		}
		return times
	},
}

func (f *finder) shotsWithApex(apex float64) Solutions {
	if !f.target.curved && f.target.velocity.Y() >= 0 && f.target.offset.Y() > apex+f.gun.barrel+10*f.tolerance {
		return Solutions{}
	}
	f.held = held{condition: &withApex, apex: apex, value: f.air.climbRate(apex) - f.gun.velocity.Y()}
	if f.air.Drag == 0 {
		return f.shotsWithoutDrag(f.fastestTime)
	}
	// Drag shortens the climb to an apex by about what it adds to the fall.
	estimates := f.scanWithoutDrag(f.fastestTime())
	if estimates.count > 0 {
		t := estimates.found[estimates.count-1].time
		// An apex has a second shot, which meets the target on the way up.
		if polished, closing, ok := f.polish(shot{time: t, aim: f.estimateAim(t)}); ok && closing.Y() < 0 {
			if l, hits := f.confirm(polished, &withApex); hits {
				return only(l)
			}
		}
	}
	found, _ := f.bracketShots(f.fastestTime(), estimates.lastNear)
	return found
}
