package edit

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Item is what an editor can work on: a collider's index, or one of the constants.
type Item int

// The items that are not colliders.
const (
	Nothing Item = -1 - iota
	Cannon
	Brush // the shape that a click adds
	Joint // the one that Selection.Joint returns
)

// IsCollider reports whether the item is an index into the scene's colliders.
func (i Item) IsCollider() bool { return i >= 0 }

// cannonShape stands in for the cannon when it is pointed at or put down.
var cannonShape = physics.Shape{Kind: physics.Cylinder, Radius: 1, Height: 1.5}

// Model is the scene under edit, and what rays meet in it.
type Model struct {
	scene    *file.Scene
	revision int
	surfaces surfaces
}

// Revision grows whenever the scene changes.
func (m *Model) Revision() int { return m.revision }

// Solid returns a collider or, for the cannon, a cylinder around it.
func (m *Model) Solid(item Item) file.Collider {
	if item != Cannon {
		return m.scene.Colliders[item]
	}
	c := file.NewCollider(cannonShape)
	c.Name, c.Position = "cannon", m.scene.Cannon.Position.Add(mgl64.Vec3{0, cannonShape.Height / 2, 0})
	return c
}

// groundSize is the metres across, both ways, past which a collider is taken for a ground.
const groundSize = 20

// IsBackdrop reports whether an item is Nothing or a ground, which a slip of the hand should not carry away.
func (m *Model) IsBackdrop(item Item) bool {
	return item == Nothing || item.IsCollider() && isGround(&m.scene.Colliders[item])
}

func isGround(c *file.Collider) bool {
	low, high := c.Shape.Bounds(c.Orientation())
	return c.Shape.Kind == physics.Terrain || min(high.X()-low.X(), high.Z()-low.Z()) > groundSize
}

// apply takes the scene from one state to another.
func (m *Model) apply(from, to state) {
	colliders := splice(m.scene.Colliders, from.colliders, to.colliders)
	*m.scene = to.rest
	m.scene.Colliders, m.surfaces = colliders, surfaces{}
	m.revision++
}

// splice changes a list of colliders in place, in one pass however many come or go.
func splice(colliders []file.Collider, from, to []placed) []file.Collider {
	for ; len(from) > 0 && len(to) > 0 && from[0].item == to[0].item; from, to = from[1:], to[1:] {
		colliders[to[0].item] = to[0].Collider
	}
	for gone, c := range from { // close each gap
		end := len(colliders)
		if gone+1 < len(from) {
			end = int(from[gone+1].item)
		}
		copy(colliders[int(c.item)-gone:], colliders[c.item+1:end])
	}
	colliders = slices.Grow(colliders, len(to))[:len(colliders)-len(from)+len(to)]
	end := len(colliders)
	for earlier, c := range slices.Backward(to) { // open each gap
		copy(colliders[c.item+1:end], colliders[int(c.item)-earlier:])
		colliders[c.item], end = c.Collider, int(c.item)
	}
	return colliders
}
