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
