// Package cannon aims a cannon: it finds the yaw, pitch and speed that send a
// shell to a target, allowing together for the barrel, drag, wind, the target's
// motion and the way a game engine steps its bodies.
//
// Units are metres, seconds and radians; the axes are right-handed with y up.
// Every function is safe for concurrent use, and the same problem always gets
// the same answer.
package cannon

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

// Solve returns the launches that hit the target; in [Fixed] mode, the one launch
// that is turned toward it. If there is none, the error is an [*UnreachableError].
// Any other error is a bad value in the problem.
func Solve(p Problem) (Solutions, error) {
	if err := p.Validate(); err != nil {
		return Solutions{}, err
	}
	s := newSolver(p)
	return s.solve()
}

// solver is the working state of one call of Solve.
type solver struct {
	Problem
	offset    mgl64.Vec3 // from the pivot to the target at the moment of firing
	topSpeed  float64    // m/s; the most that the flight model allows
	tolerance float64    // m; a miss this small is a hit
	sin, cos  float64    // of Angle
	recent    [2]shot    // the last two found in air, as corrections to their estimates
	flights   int        // flown so far: the measure of a solve's cost
}

func newSolver(p Problem) solver {
	p.MaxTime = min(cmp.Or(p.MaxTime, flight.MaxTime), MaxTicks/p.Flight.Rate())
	// Less than this moves nothing, but would fill the flights with slow subnormal numbers.
	const speck = 1e-40
	if p.Flight.Gravity < speck {
		p.Flight.Gravity = 0
	}
	if p.Flight.Drag < speck {
		p.Flight.Drag = 0
	}
	s := solver{Problem: p, offset: p.To.Sub(p.From), topSpeed: p.Flight.StableSpeed()}
	s.tolerance = 1e-6 + 1e-11*(p.From.Len()+s.offset.Len())
	s.sin, s.cos = math.Sincos(p.Angle)
	return s
}

func (s *solver) solve() (Solutions, error) {
	if s.Mode == Fixed {
		return s.solveFixed()
	}
	if found := s.hits(); found.count > 0 {
		return found, nil
	}
	return Solutions{}, s.explain()
}

func (s *solver) hits() Solutions {
	if s.Mode == Free && (s.Apex == 0 || !s.falls()) {
		return s.collect([]shot{s.automaticShot()})
	}
	if s.Mode == FixedAngle {
		if found := s.alongTheBarrel(); found.count > 0 {
			return found
		}
	}
	if s.Flight.Drag == 0 {
		return s.hitsInVacuum()
	}
	return s.hitsInAir()
}

// alongTheBarrel covers a target that the barrel points straight at. Where nothing
// bends the path, many speeds hit it, and no search could single one out.
func (s *solver) alongTheBarrel() Solutions {
	if math.Abs(s.aboveAngle(s.offset)) > s.tolerance {
		return Solutions{}
	}
	// Straight down takes less time than a lob, and Euler's first tick is always straight.
	lob := s.automaticShot().time
	for _, t := range [...]float64{lob, lob / 2, lob / 8, lob / 64, -s.tickLead()} {
		if t <= 0 {
			continue
		}
		if l, ok := s.confirm(s.settledShotAt(t)); ok {
			return only(l)
		}
	}
	return Solutions{}
}

// collect confirms the shots that a search found, and keeps those that the mode returns.
func (s *solver) collect(shots []shot) Solutions {
	var found Solutions
	for _, candidate := range shots {
		l, ok := s.confirm(candidate)
		switch {
		case !ok:
		case s.Mode == FixedSpeed:
			found.insert(l)
		case found.count == 0,
			s.Mode == Free, // the last shot is the one that comes down on the target
			s.Mode == FixedAngle && l.Speed < found.launches[0].Speed:
			found = only(l)
		}
	}
	return found
}

// confirm fires a shot with exactly the values that the mode fixes, and reports whether it hits.
func (s *solver) confirm(candidate shot) (Launch, bool) {
	yaw, pitch := anglesOf(candidate.aim)
	speed := s.speedOf(candidate)
	switch s.Mode {
	case FixedAngle:
		pitch = s.Angle
	case FixedSpeed:
		speed = s.Speed
	default:
	}
	// Dropping a shell is a shot, but without gravity it would only sit on the target.
	moves := speed > 0 || speed == 0 && s.Flight.Gravity > 0
	if !(moves && speed <= s.topSpeed && candidate.time > 0 && candidate.time <= s.MaxTime) {
		return Launch{}, false
	}
	l := s.aim(yaw, pitch, speed)
	f := s.fly(l.Start())
	l.Time, l.End = candidate.time, f.At(candidate.time).Position
	// The search stops at the tolerance; the rest is room for rounding over a long flight.
	allowed := min(10*s.tolerance+1e-10*speed*l.Time, 1e-3)
	return l, l.End.Sub(s.targetAt(l.Time)).Len() <= allowed
}

// aim returns a launch without its Time and End.
func (s *solver) aim(yaw, pitch, speed float64) Launch {
	direction := Direction(yaw, pitch)
	return Launch{Yaw: yaw, Pitch: pitch, Speed: speed, Muzzle: s.From.Add(direction.Mul(s.Barrel)), Velocity: direction.Mul(speed)}
}

func (s *solver) fly(start flight.State) flight.Flight {
	s.flights++
	return s.Flight.Launch(start)
}

func (s *solver) targetAt(t float64) mgl64.Vec3 { return s.To.Add(s.TargetVelocity.Mul(t)) }

// offsetAt returns the way from the pivot to the target at time t.
func (s *solver) offsetAt(t float64) mgl64.Vec3 { return s.offset.Add(s.TargetVelocity.Mul(t)) }

func (s *solver) targetIsStill() bool { return s.TargetVelocity == mgl64.Vec3{} }

// falls reports whether a shell ever comes down, which takes gravity that beats any updraft.
func (s *solver) falls() bool {
	updraft := max(0, s.Flight.Wind.Y())
	return s.Flight.Gravity > s.Flight.Drag*updraft*updraft
}
