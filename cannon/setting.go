package cannon

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

// setting is what stays the same throughout a solve. Its methods take no flight.
type setting struct {
	air       air
	gun       gun
	target    target
	maxTime   float64 // s
	tolerance float64 // m; a miss this small is a hit
}

func (s *setting) init(p *Problem) {
	s.air.init(p.Flight, p.FromVelocity)
	s.gun.init(p, &s.air)
	s.maxTime = min(cmp.Or(p.MaxTime, flight.MaxTime), MaxTicks/s.air.rate)
	s.target.init(p, s.maxTime)
	s.tolerance = 1e-6 + 1e-11*(p.From.Len()+s.target.offset.Len())
}

// allStill reports whether neither the target nor the shooter moves.
func (s *setting) allStill() bool { return s.target.isStill() && s.gun.pace == 0 }

// isTextbook reports whether the shell flies a true parabola between still points.
func (s *setting) isTextbook() bool {
	return s.air.Gravity > 0 && s.air.Drag == 0 && s.air.rate == 0 && s.allStill()
}

// speedOf is negative for a shot whose target is inside the barrel's length.
func (s *setting) speedOf(candidate shot) float64 {
	return s.air.carryFor(candidate.time).speed(candidate.aim.Len() - s.gun.barrel)
}

// attempt fires along a shot that may not be possible, at a speed that is.
func (s *setting) attempt(c shot) Launch {
	yaw, pitch := s.gun.mount.anglesOf(c.aim)
	speed := s.speedOf(c)
	if !(speed > 0) {
		speed = weightlessSpeed
	}
	return s.gun.aim(yaw, pitch, min(speed, s.gun.topSpeed))
}

// linearAim is the aim without drag: where the target will be at time t, raised by the shell's fall until
// then and set back by what the shooter's own velocity contributes. It also returns the carry's duration.
func (s *setting) linearAim(t float64) (aim mgl64.Vec3, duration float64) {
	duration, fall := s.air.response.At(t)
	aim, u := s.target.offsetAt(t), &s.gun.velocity
	return mgl64.Vec3{aim[0] - u[0]*duration, aim[1] - u[1]*duration + s.air.Gravity*fall, aim[2] - u[2]*duration}, duration
}

// estimateAim guesses the aim for time t from the length of the path through the air.
func (s *setting) estimateAim(t float64) mgl64.Vec3 {
	m, barrel := &s.air, s.gun.barrel
	if t == 0 || m.Drag == 0 {
		aim, _ := s.linearAim(t)
		return aim
	}
	target := s.target.offsetAt(t)
	duration, fall := m.response.At(t)
	chord := max(0, target.Sub(m.Wind.Mul(duration)).Len()-barrel)
	lob := lobSpeed * m.Gravity * duration
	sag := t * lob / math.Sqrt(1+lobSpeed*lob*m.Drag*t) // no more than a fall at terminal speed
	braking := min(m.Drag*math.Sqrt(chord*chord+sag*sag), maxBraking)

	// The shares of the launch velocity's effect, and of the fall, that drag leaves.
	coasting, falling := 1.0, 1.0
	if braking > 1e-4 {
		slowdown := math.Expm1(braking)
		coasting = braking / slowdown
		falling = 2 * (braking - slowdown/(slowdown+1)) / (braking * braking)
	}
	aim := target.Sub(m.Wind.Mul(duration * (1 - coasting))).Sub(s.gun.velocity.Mul(duration * coasting))
	aim[1] += falling * m.Gravity * fall
	length := aim.Len()
	if length <= barrel {
		return aim
	}
	speed := (length - barrel) / (duration * coasting)
	return aim.Mul((barrel + m.carryOver(duration).coast(speed)) / length)
}

// lobSpeed × g t stands for the mean vertical speed of a flight that lasts t.
const lobSpeed = 0.3
