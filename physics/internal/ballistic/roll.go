package ballistic

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// A sphere that rolls alone on a flat face needs no solver: one formula gives its whole course.
// Most shells spend most of their lives so.

const (
	// touchShare is the share of its radius within which a sphere counts as touching.
	touchShare = 0.02
	// clearingWidth, in m, is how far around a rolling sphere looks for other colliders at a time.
	clearingWidth = 2
	// flatness, in m and rad, is how far a floor may stray from a plane.
	flatness = 1e-7
)

// support is what a sphere rolls on.
type support struct {
	floor       int32 // a slot
	floorNormal vec.V
	material    body.Material // of the contact
	clearing    vec.V         // a place that it has been
	clearance   float64       // m that it can go from there on its floor without meeting another collider
}

// startRolling sets a sphere down on a collider, and reports whether it is in a state to roll there.
func (e *planner) startRolling(s sphere, slot int32) bool {
	floor := &e.bodies.All[slot]
	if floor.Kind.Meshed() {
		return false
	}
	distance, normal := floor.Nearest(s.Centre.Sub(floor.Centre))
	gap, leaving := distance-s.Radius, s.Velocity.Dot(normal)
	if floor.Path != nil || normal.Y <= 0 || math.Abs(gap) > touchShare*s.Radius || e.hops(s, math.Abs(leaving), normal) {
		return false
	}
	s.Centre, s.Velocity = s.Centre.AddScaled(normal, -gap), s.Velocity.AddScaled(normal, -leaving)
	if s.floor != slot || s.layout != e.bodies.Layout || s.floorNormal != normal {
		s.support = support{floor: slot, floorNormal: normal, material: s.Material.Against(floor.Material)}
	}
	e.bodies.SetState(s.Body, body.Rolling)
	s.Landed, s.layout = true, e.bodies.Layout
	return true
}

// carries reports whether a floor is at a distance from a point, along a normal.
// A convex floor is flat between two such places.
func carries(floor *body.Body, point vec.V, distance float64, normal vec.V) bool {
	d, n := floor.Nearest(point.Sub(floor.Centre))
	return math.Abs(d-distance) <= flatness && n.Sub(normal).LenSq() <= flatness*flatness
}

// planRoll ends the course that a rolling sphere has set out on at its first event, or else with the step.
func (e *planner) planRoll(s sphere) {
	c, normal := &s.course, s.floorNormal
	duration := stepTime - c.From
	fall := e.bodies.MeanAcceleration(s.Body, duration).Scale(duration)
	normalImpulse := -fall.Dot(normal)
	if normalImpulse < 0 || s.layout != e.bodies.Layout {
		s.moveTo(c.From, s.Centre, s.Velocity, s.Spin)
		s.flight.next, s.ends = obstacle{slot: body.None}, true
		return
	}
	velocity, spin := roll(s.Velocity.Add(fall).Across(normal), s.Spin, normal, s.Radius, normalImpulse, &s.material)
	s.moveTo(stepTime, s.Centre.AddScaled(s.Velocity.Add(velocity), duration/2), velocity, spin)
	travel := math.Sqrt(greater(velocity.LenSq(), c.StartVelocity.LenSq())) * duration // at most
	room := s.clearance - travel
	crowded := room <= 0 || c.Start.Sub(s.clearing).LenSq() > room*room
	if duration > 0 && (crowded || e.bodies.Solids.Len() > 0) {
		e.lookAlongFloor(s, travel, crowded)
	}
}

func greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

// roll returns a sphere's motion after friction and rolling resistance have acted on it.
// The floor's normal impulse is for each kilogram, in m/s.
func roll(velocity, spin, normal vec.V, radius, normalImpulse float64, material *body.Material) (newVelocity, newSpin vec.V) {
	const inertia = shape.SphereInertia
	// Friction cannot change the angular momentum about the point of contact; here it is in m/s.
	momentum := spin.Scale(inertia * radius).Add(normal.Cross(velocity))
	resistance, friction := material.RollingResistance*normalImpulse, material.Friction*normalImpulse
	if resistance > 0 {
		momentum = momentum.Sub(momentum.Limit(resistance))
	}
	newVelocity = momentum.Cross(normal).Scale(1 / (1 + inertia))
	if newVelocity.Sub(velocity).LenSq() <= friction*friction {
		twist := normal.Scale(momentum.Dot(normal) * (1 / inertia))
		return newVelocity, normal.Cross(newVelocity).Add(twist).Scale(1 / radius)
	}
	slip := velocity.AddScaled(spin.Cross(normal), -radius)
	change := slip.Scale(-inertia / (1 + inertia)).Limit(friction)
	newSpin = spin.AddScaled(change.Cross(normal), 1/(inertia*radius))
	return velocity.Add(change), newSpin.Sub(newSpin.Limit(resistance / (inertia * radius)))
}

// lookAlongFloor cuts a rolling sphere's course short at the first loose solid in its way. If
// it is crowded, other colliders and the edge of its floor count too.
func (e *planner) lookAlongFloor(s sphere, travel float64, crowded bool) {
	c, f := &s.course, s.flight
	duration := c.Until - c.From
	f.launched = e.bodies.Now().Add(c.From)
	f.segment.Parabola(c.Start, c.StartVelocity, c.Acceleration())
	if crowded {
		e.findEdge(s, travel)
		e.findColliders(s, travel)
	}
	if s.ends {
		duration = f.next.Time
	}
	if e.bodies.Solids.Len() > 0 && e.meetSolids(s, 0, duration, &surroundings{step: e.bodies.Steps}) || s.ends {
		s.rewind(c.From + f.next.Time)
		s.ends = true
	}
}

// findEdge notes when the floor stops carrying a sphere, and otherwise how far around it is sure to.
func (e *planner) findEdge(s sphere, travel float64) {
	c, floor := &s.course, &e.bodies.All[s.floor]
	s.clearing, s.clearance = c.Start, min(travel+clearingWidth, floor.FlatAround(c.Start.Sub(floor.Centre)))
	if s.clearance > travel || carries(floor, c.End, s.Radius, s.floorNormal) {
		return
	}
	on, off := c.From, c.Until
	for range 24 {
		if middle := (on + off) / 2; carries(floor, c.At(middle), s.Radius, s.floorNormal) {
			on = middle
		} else {
			off = middle
		}
	}
	s.flight.offer(&s.ends, body.None, &shape.CastHit{Time: on - c.From})
}

// findColliders notes the first other collider that a rolling sphere meets, and how far the nearest is.
func (e *planner) findColliders(s sphere, travel float64) {
	c, f := &s.course, s.flight
	// A hair less than the radius lets it cross the seam between two level floors.
	sweep := shape.Sweep{Segment: &f.segment, Radius: s.Radius - 2*flatness, To: c.Until - c.From}
	around := broadphase.Around(c.Start, c.Start, s.Radius+max(travel, s.clearance))
	e.bodies.Colliders.Overlapping(&around, func(slot int32) bool {
		if slot == s.floor {
			return true
		}
		collider, gap := &e.bodies.All[slot], 0.0 // a moving collider could be anywhere by the next look
		if collider.Path == nil {
			gap, _ = collider.Nearest(c.Start.Sub(collider.Centre))
			gap -= s.Radius
		}
		if s.clearance = min(s.clearance, gap); gap <= travel {
			if touch, ok := collider.Meet(sweep, f.launched); ok {
				f.offer(&s.ends, slot, &touch)
			}
		}
		return true
	})
}

// leaveFloor lets an interrupted sphere roll on to a collider that is level with its floor, or else fly.
func (e *Spheres) leaveFloor(s sphere) {
	heading, _ := s.Velocity.Direction()
	ahead, next := s.Centre.AddScaled(heading, touchShare*s.Radius), int32(math.MaxInt32)
	if s.flight.noteRattle(); s.flight.rattles < mostRattles/2 && s.layout == e.bodies.Layout {
		box := broadphase.Around(ahead, ahead, s.Radius+2*flatness)
		e.bodies.Colliders.Overlapping(&box, func(slot int32) bool {
			if floor := &e.bodies.All[slot]; slot != s.floor && floor.Path == nil && !floor.Kind.Meshed() && carries(floor, ahead, s.Radius, s.floorNormal) {
				next = min(next, slot)
			}
			return true
		})
	}
	if next == math.MaxInt32 {
		e.launch(s, e.clock(s))
	} else {
		s.floor, s.material, s.clearance = next, s.Material.Against(e.bodies.All[next].Material), 0
	}
	e.redirect(s)
}
