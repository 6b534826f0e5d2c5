package physics

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/bvh"
	"github.com/cannonade3d/cannonade/physics/internal/solid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// A shell that rolls alone on a flat face needs no solver: one formula gives its whole course.
// Most shells spend most of their lives so.

const (
	// touchShare is the share of its radius within which a shell counts as touching.
	touchShare = 0.02
	// clearingWidth, in m, is how far around a rolling shell looks for other colliders at a time.
	clearingWidth = 2
)

// startRolling sets a shell down on a collider, and reports whether it is in a state to roll there.
func (w *World) startRolling(s *shell, floor *body) bool {
	distance, normal := floor.Nearest(s.Centre.Sub(floor.Centre))
	gap, leaving := distance-s.Radius, s.velocity.Dot(normal)
	if floor.route != nil || normal.Y <= 0 || math.Abs(gap) > touchShare*s.Radius || w.hops(math.Abs(leaving), normal) {
		return false
	}
	s.Centre, s.velocity = s.Centre.AddScaled(normal, -gap), s.velocity.AddScaled(normal, -leaving)
	if s.floor != floor || s.layout != w.layout {
		s.clearance = 0
	}
	s.regime, s.landed, s.floor, s.floorNormal, s.layout = rolling, true, floor, normal, w.layout
	return true
}

// planRoll sets the course of a rolling shell, and reports whether the floor carries it all the way.
func (w *World) planRoll(s *shell) bool {
	c, normal := &s.course, s.floorNormal
	duration := StepTime - c.from
	fall := w.meanAcceleration(&s.body, duration).Scale(duration)
	pressure := -fall.Dot(normal)
	if pressure < 0 || s.layout != w.layout {
		return false
	}
	material := s.material.against(s.floor.material)
	velocity, spin := roll(s.velocity.Add(fall).Across(normal), s.spin, normal, s.Radius, pressure, material)
	end := s.Centre.AddScaled(s.velocity.Add(velocity), duration/2)

	// A convex floor is flat between two places with the same tangent plane.
	const flatness = 1e-7 // m, and rad
	distance, endNormal := s.floor.Nearest(end.Sub(s.floor.Centre))
	if math.Abs(distance-s.Radius) > flatness || endNormal.Sub(normal).LenSq() > flatness*flatness {
		return false
	}
	s.moveTo(StepTime, end, velocity, spin)
	travel := math.Sqrt(max(s.velocity.LenSq(), c.velocity.LenSq())) * duration // at most
	room := s.clearance - travel
	crowded := room < 0 || c.position.Sub(s.clearing).LenSq() > room*room
	if duration > 0 && (crowded || w.props.count > 0) {
		w.lookAlongFloor(s, travel, crowded)
	}
	return true
}

// roll returns a sphere's motion after friction and rolling resistance have acted on it.
// The pressure is the floor's impulse for each kilogram, in m/s.
func roll(velocity, spin, normal vec.V, radius, pressure float64, material Material) (newVelocity, newSpin vec.V) {
	// Friction cannot change the angular momentum about the point of contact; here it is in m/s.
	momentum := spin.Scale(sphereInertia * radius).Add(normal.Cross(velocity))
	resistance, friction := material.RollingResistance*pressure, material.Friction*pressure
	if resistance > 0 {
		momentum = momentum.Sub(momentum.Limit(resistance))
	}
	newVelocity = momentum.Cross(normal).Scale(1 / (1 + sphereInertia))
	if newVelocity.Sub(velocity).LenSq() <= friction*friction {
		twist := normal.Scale(momentum.Dot(normal) / sphereInertia)
		return newVelocity, normal.Cross(newVelocity).Add(twist).Scale(1 / radius)
	}
	newVelocity, newSpin = grip(velocity, spin, normal, radius, friction)
	return newVelocity, newSpin.Sub(newSpin.Limit(resistance / (sphereInertia * radius)))
}

// lookAlongFloor cuts a rolling shell's course short at the first prop, or other collider, in its way.
func (w *World) lookAlongFloor(s *shell, travel float64, atColliders bool) {
	c, f := &s.course, s.flight
	duration := c.until - c.from
	f.launched = w.Time() + c.from
	f.leg.Parabola(c.position, c.velocity, s.velocity.Sub(c.velocity).Scale(1/duration))
	if atColliders {
		// A hair less than the radius lets it cross the seam between two level floors.
		sweep := solid.Sweep{Leg: &f.leg, Radius: s.Radius * (1 - 1e-9), To: duration}
		s.clearing, s.clearance = c.position, travel+clearingWidth
		around := bvh.Around(c.position, c.position, s.Radius+s.clearance)
		w.colliders.near(&around, func(collider *body) bool {
			if collider == s.floor {
				return true
			}
			gap := 0.0 // a moving collider could be anywhere by the next look
			if collider.route == nil {
				gap, _ = collider.Nearest(c.position.Sub(collider.Centre))
				gap -= s.Radius
			}
			if s.clearance = min(s.clearance, gap); gap <= travel {
				if met, ok := collider.meet(sweep, f.launched); ok && (!c.ends || met.before(&f.next)) {
					f.next, c.ends = met, true
				}
			}
			return true
		})
	}
	if c.ends {
		duration = f.next.Time
	}
	if w.meetProps(s, 0, duration, true) || c.ends {
		s.rewind(c.from + f.next.Time)
		c.ends = true
	}
}
