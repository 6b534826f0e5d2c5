package aim

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Spot is a point that is aimed at. In open air it has no normal, and no collider
// unless it is the middle of a ring.
type Spot struct {
	Point    mgl64.Vec3 `json:"point"`
	Normal   mgl64.Vec3 `json:"normal"`
	Collider string     `json:"collider"`
}

// pointer is what the player last pointed at.
type pointer struct {
	set     bool
	spot    Spot
	entity  int        // -1 in open air
	carried bool       // the entity can move, and the point goes with it
	offset  mgl64.Vec3 // of the point from such an entity's centre, when it was pointed at
	facing  mgl64.Quat // that entity's rotation then
	ray     ray        // of a Hover, or of a rifle at the sky
}

type ray struct {
	origin, direction mgl64.Vec3
	forgiving         bool // the player means the collider more than the point
}

func pointAt(s *sim.Simulation, spot Spot, entity int) pointer {
	p := pointer{set: true, spot: spot, entity: entity}
	if p.carried = entity >= 0 && !s.Entity(entity).Still(); p.carried {
		state, _ := s.World().State(s.Entity(entity).Body)
		p.offset, p.facing = spot.Point.Sub(state.Position), state.Rotation
	}
	return p
}

// inAir reports whether the shell is to pass through the point, not to touch it.
func (p *pointer) inAir() bool { return p.spot.Normal == mgl64.Vec3{} }

// is reports whether a contact is with the collider that is to be touched.
func (p *pointer) is(contact physics.Contact) bool {
	return !p.inAir() && p.entity >= 0 && sim.EntityOf(contact.OtherTag) == p.entity
}

func pick(s *sim.Simulation, origin, direction mgl64.Vec3) (spot Spot, entity int, found bool) {
	hit, found := s.World().CastRay(origin, direction.Normalize(), 4*physics.MaxCoordinate)
	if !found {
		return Spot{}, -1, false
	}
	entity = sim.EntityOf(hit.Tag)
	return Spot{hit.Point, hit.Normal, s.Entity(entity).Name}, entity, true
}

// Pick returns the first surface along a ray, and its entity. Shells are not seen.
func (a *Aimer) Pick(origin, direction mgl64.Vec3) (spot Spot, entity int, found bool) {
	return pick(a.sim, origin, direction)
}

// PointAlong aims at the first surface along a ray. If there is none, a cannon
// keeps its last aim, and a rifle looks along the ray.
func (a *Aimer) PointAlong(origin, direction mgl64.Vec3) error {
	direction, err := checkRay(origin, direction)
	if err != nil {
		return err
	}
	if spot, entity, found := a.Pick(origin, direction); found {
		a.pointer = pointAt(a.sim, spot, entity)
	} else if gunOf(a.sim).sighted {
		a.pointer = pointer{ray: ray{direction: direction}}
	}
	return nil
}

// Hover aims as a player with a pointer means to. A ray into a ring's hole aims through its middle. A pointer
// that stays still keeps its target while something passes in front. And where a shell cannot reach
// the very point, the aim moves to the nearest point of that collider that it can.
func (a *Aimer) Hover(origin, direction mgl64.Vec3) error {
	unit, err := checkRay(origin, direction)
	if err != nil || gunOf(a.sim).sighted {
		return a.PointAlong(origin, direction)
	}
	next, found := ringAlong(a.sim, origin, unit)
	if spot, entity, solid := a.Pick(origin, unit); solid && !found {
		next, found = pointAt(a.sim, spot, entity), true
	}
	if next.ray = (ray{origin, unit, true}); found && !a.pointer.outlasts(a.sim, &next) {
		a.pointer = next
	}
	return nil
}

// outlasts reports whether the next pointer is on another collider only because that one is moving by.
func (p *pointer) outlasts(s *sim.Simulation, next *pointer) bool {
	const steady = 0.002 // m and radians: about a pixel of the direction
	if !p.ray.forgiving || next.entity == p.entity || p.entity >= len(s.Entities()) ||
		next.ray.origin.Sub(p.ray.origin).Len() > steady || next.ray.direction.Sub(p.ray.direction).Len() > steady {
		return false
	}
	passer, _ := s.World().State(s.Entity(next.entity).Body)
	kept, here := s.World().State(s.Entity(p.entity).Body)
	stays := !p.carried || kept.Position.Add(kept.Rotation.Mul(p.facing.Conjugate()).Rotate(p.offset)).Sub(p.spot.Point).Len() <= settling
	return passer.Awake && here && stays
}

// PointAt aims at a point. If it lies on a collider the shell is to touch it;
// in open air the shell's centre is to pass through it.
func (a *Aimer) PointAt(point mgl64.Vec3) error {
	if err := checkPlace("the target", point); err != nil {
		return err
	}
	if err := a.sim.CheckInside(point); err != nil {
		return fmt.Errorf("the target at %w", err)
	}
	const probe = 0.01 // m
	for _, outward := range [...]mgl64.Vec3{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {0, -1, 0}} {
		spot, entity, found := a.Pick(point.Add(outward.Mul(probe)), outward.Mul(-1))
		if found && spot.Point.Sub(point).Len() <= 2*tolerance {
			a.pointer = pointAt(a.sim, spot, entity)
			return nil
		}
	}
	a.pointer = pointAt(a.sim, Spot{Point: point}, -1)
	return nil
}

// checkRay returns a ray's direction as a unit vector.
func checkRay(origin, direction mgl64.Vec3) (mgl64.Vec3, error) {
	// Scaling first keeps the length from overflowing or vanishing.
	longest := max(math.Abs(direction[0]), math.Abs(direction[1]), math.Abs(direction[2]))
	direction = direction.Mul(1 / longest).Normalize()
	err := checkPlace("the ray's origin", origin)
	if err == nil && math.IsNaN(direction.Len()) {
		err = errors.New("the ray has no direction: it must be finite and not zero")
	}
	return direction, err
}

func checkPlace(what string, point mgl64.Vec3) error {
	for _, x := range point {
		if !(math.Abs(x) <= physics.MaxCoordinate) {
			return fmt.Errorf("%s is at %v; each coordinate must be within %g m of the origin", what, point, physics.MaxCoordinate)
		}
	}
	return nil
}
