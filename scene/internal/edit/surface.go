package edit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Ray is a line of sight through the pointer. Direction is a unit vector.
type Ray struct{ Origin, Direction mgl64.Vec3 }

const (
	sightRange = 1e6 // m: across the largest scene
	floorRange = 200 // m: farther along a bare plane, one pixel is too many metres
)

var up, down = mgl64.Vec3{0, 1, 0}, mgl64.Vec3{0, -1, 0}

// surfaces is the colliders, all standing still where the file puts them, for rays to meet.
// They are built when first needed after a change.
type surfaces struct{ solids, sensors *physics.World }

// worldOf makes fixed bodies of some valid colliders, tagged with their indices. With no test, it takes them all.
func worldOf(colliders []file.Collider, wanted func(Item) bool) *physics.World {
	world, _ := physics.NewWorld(physics.WorldDef{}) // the zero definition is valid
	for i := range colliders {
		if c := &colliders[i]; wanted == nil || wanted(Item(i)) {
			_, _ = world.Add(physics.BodyDef{Shape: c.Shape, Position: c.Position, Rotation: c.Orientation(), Tag: i})
		}
	}
	return world
}

func (m *Model) isSensor(item Item) bool { return m.scene.Colliders[item].Sensor }

// solidSurfaces is what things can be put on, which a sensor is not.
func (m *Model) solidSurfaces() *physics.World {
	if m.surfaces.solids == nil {
		m.surfaces = surfaces{worldOf(m.scene.Colliders, func(item Item) bool { return !m.isSensor(item) }), worldOf(m.scene.Colliders, m.isSensor)}
	}
	return m.surfaces.solids
}

// grounds is the solid ones alone.
func (m *Model) grounds() *physics.World {
	return worldOf(m.scene.Colliders, func(item Item) bool { return m.IsBackdrop(item) && !m.isSensor(item) })
}

// Pick returns the cannon or the collider along a ray.
func (m *Model) Pick(r Ray) Item {
	item, _ := m.pick(r)
	return item
}

func (m *Model) pick(r Ray) (item Item, distance float64) {
	item, distance = Nothing, sightRange
	if hit, ok := r.cast(m.solidSurfaces()); ok {
		item, distance = Item(hit.Tag), hit.Distance
	}
	if hit, ok := r.cast(m.surfaces.sensors); ok && hit.Distance < distance && !m.encloses(Item(hit.Tag), item) {
		item, distance = Item(hit.Tag), hit.Distance
	}
	// The cannon counts as the ball inside its stand-in, unless the eye is in that.
	toCannon := m.Solid(Cannon).Position.Sub(r.Origin)
	along := toCannon.Dot(r.Direction)
	entry := along - math.Sqrt(cannonShape.Radius*cannonShape.Radius-toCannon.Dot(toCannon)+along*along)
	if entry > 0 && entry < distance { // false for the NaN of a miss
		return Cannon, entry
	}
	return item, distance
}

// encloses reports whether an item has its centre in the box around a sensor, where it could not otherwise be picked.
func (m *Model) encloses(sensor, item Item) bool {
	if m.IsBackdrop(item) {
		return false
	}
	around := m.Solid(sensor)
	own := around.Orientation().Conjugate().Rotate(centreOf(new(m.Solid(item))).Sub(centreOf(&around)))
	_, half := file.Middle(around.Shape)
	return math.Abs(own.X()) < half.X() && math.Abs(own.Y()) < half.Y() && math.Abs(own.Z()) < half.Z()
}

func (r Ray) at(distance float64) mgl64.Vec3 { return r.Origin.Add(r.Direction.Mul(distance)) }

func (r Ray) cast(world *physics.World) (physics.Hit, bool) {
	return world.CastRay(r.Origin, r.Direction, sightRange)
}

// plane returns where a ray meets the plane through a point, unless that is behind it or far from the point.
func (r Ray) plane(through, normal mgl64.Vec3) (mgl64.Vec3, bool) {
	distance := through.Sub(r.Origin).Dot(normal) / r.Direction.Dot(normal)
	return r.at(distance), distance > 0 && r.at(distance).Sub(through).Len() < floorRange
}

// level returns where a ray meets the level plane at a height.
func (r Ray) level(height float64) (physics.Hit, bool) {
	distance := (height - r.Origin.Y()) / r.Direction.Y()
	point := r.at(distance)
	point[1] = height
	return physics.Hit{Distance: distance, Point: point, Normal: up}, distance > 0 && distance < floorRange
}

// facing is the normal of the upright plane that faces a ray most nearly, along x or z.
func (r Ray) facing() mgl64.Vec3 {
	if math.Abs(r.Direction.X()) > math.Abs(r.Direction.Z()) {
		return mgl64.Vec3{1, 0, 0}
	}
	return mgl64.Vec3{0, 0, 1}
}

// passes returns how far along a ray it comes nearest to the line between two points, and by what angle it misses.
func (r Ray) passes(from, to mgl64.Vec3) (distance, radians float64) {
	start, line := from.Sub(r.Origin), to.Sub(from)
	if seen := across(line, r.Direction); seen.Len() > 0 {
		start = start.Add(line.Mul(mgl64.Clamp(-start.Dot(seen)/seen.Dot(seen), 0, 1)))
	}
	distance = start.Dot(r.Direction)
	return distance, math.Atan2(across(start, r.Direction).Len(), distance)
}
