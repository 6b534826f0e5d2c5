package edit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene"
)

// Ray is a line of sight through the pointer. Direction is a unit vector.
type Ray struct{ Origin, Direction mgl64.Vec3 }

const (
	sightRange = 1e6 // m: across the largest scene
	floorRange = 200 // m: farther along a bare level, one pixel is too many metres
)

var up = mgl64.Vec3{0, 1, 0}

// surfaces is the colliders, all standing still where the file puts them, for rays to meet.
// It is built when first needed after a change.
type surfaces struct {
	world   *physics.World
	without Item // left out, so that what is dragged doesn't land on itself
}

// solidWorld makes fixed bodies of valid colliders, tagged with their indices.
func solidWorld(colliders []scene.Collider, without Item) *physics.World {
	world, _ := physics.NewWorld(physics.WorldDef{}) // the zero definition is valid
	for i, c := range colliders {
		if Item(i) != without {
			_, _ = world.Add(physics.BodyDef{Shape: c.Shape, Position: c.Position, Rotation: c.Orientation(), Tag: i})
		}
	}
	return world
}

func (e *Editor) cast(r Ray, without Item) (physics.Hit, bool) {
	if !without.IsCollider() {
		without = Nothing
	}
	if e.surfaces.world == nil || e.surfaces.without != without {
		e.surfaces = surfaces{solidWorld(e.scene.Colliders, without), without}
	}
	return e.surfaces.world.CastRay(r.Origin, r.Direction, sightRange)
}

// Pick returns the nearest item along a ray.
func (e *Editor) Pick(r Ray) Item {
	item, _ := e.pick(r)
	return item
}

func (e *Editor) pick(r Ray) (item Item, point mgl64.Vec3) {
	item = Nothing
	hit, ok := e.cast(r, Nothing)
	if ok {
		item = Item(hit.Tag)
	} else {
		hit.Distance = sightRange
	}
	// The cannon counts as the ball inside its stand-in, unless the eye is in that.
	toCannon := e.Solid(Cannon).Position.Sub(r.Origin)
	along := toCannon.Dot(r.Direction)
	entry := along - math.Sqrt(cannonShape.Radius*cannonShape.Radius-toCannon.Dot(toCannon)+along*along)
	if entry > 0 && entry < hit.Distance { // false for the NaN of a miss
		item, hit.Distance = Cannon, entry
	}
	return item, r.Origin.Add(r.Direction.Mul(hit.Distance))
}

// level returns where a ray meets the level plane at a height.
func (r Ray) level(height float64) (physics.Hit, bool) {
	distance := (height - r.Origin.Y()) / r.Direction.Y()
	point := r.Origin.Add(r.Direction.Mul(distance))
	point[1] = height
	return physics.Hit{Distance: distance, Point: point, Normal: up}, distance > 0 && distance < floorRange
}

// reach is how far a solid extends from its centre along a unit direction.
func reach(c scene.Collider, direction mgl64.Vec3) float64 {
	// Any rotation will do that turns the direction to x.
	turn := mgl64.QuatIdent()
	if axis := direction.Cross(mgl64.Vec3{1, 0, 0}); axis.Len() > 0 {
		turn = mgl64.QuatRotate(math.Atan2(axis.Len(), direction.X()), axis.Normalize())
	} else if direction.X() < 0 {
		turn = mgl64.QuatRotate(math.Pi, up)
	}
	_, hi := c.Shape.Bounds(turn.Mul(c.Orientation()))
	return hi.X()
}

// steepestAxis is the axis that a surface faces most nearly; y for slopes up to 45°.
func steepestAxis(normal mgl64.Vec3) int {
	axis := 1
	for _, other := range []int{0, 2} {
		if math.Abs(normal[other]) > math.Abs(normal[axis])+1e-9 {
			axis = other
		}
	}
	return axis
}

func facesUp(normal mgl64.Vec3) bool { return steepestAxis(normal) == 1 && normal.Y() > 0 }

// restOn returns the centre at which a solid touches the plane of a hit. It snaps across the
// surface only, so that the solid neither sinks nor floats.
func restOn(c scene.Collider, hit physics.Hit, grid float64) mgl64.Vec3 {
	const finest = 0.001 // m
	spacing := max(grid, finest)
	var centre mgl64.Vec3
	for i, x := range hit.Point {
		centre[i] = math.Round(x/spacing) * spacing
	}
	axis := steepestAxis(hit.Normal)
	gap := centre.Sub(hit.Point).Dot(hit.Normal) - reach(c, hit.Normal.Mul(-1))
	centre[axis] -= gap / hit.Normal[axis]
	return tidyPoint(centre)
}

// settle is restOn for a scene: a solid put against a wall also keeps out of the floor below.
func (e *Editor) settle(c scene.Collider, hit physics.Hit, without Item) mgl64.Vec3 {
	centre := restOn(c, hit, e.Grid)
	if steepestAxis(hit.Normal) == 1 {
		return centre
	}
	above := mgl64.Vec3{centre.X(), hit.Point.Y(), centre.Z()}
	if floor, ok := e.cast(Ray{above, up.Mul(-1)}, without); ok && floor.Distance > 0 && facesUp(floor.Normal) {
		centre[1] = max(centre.Y(), restOn(c, floor, 0).Y())
	}
	return centre
}

// moved returns a solid at another centre, taking its path along.
func moved(c scene.Collider, centre mgl64.Vec3) scene.Collider {
	if centre == c.Position {
		return c
	}
	var points []mgl64.Vec3 // new, since the history shares the old ones
	for _, point := range c.Path.Points {
		points = append(points, tidyPoint(point.Add(centre.Sub(c.Position))))
	}
	c.Position, c.Path.Points = centre, points
	return c
}
