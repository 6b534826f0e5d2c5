package sim

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Entity is a collider of a running scene. Its id is its place in the table. The scene's own come first,
// in the file's order, and any that is spawned follows. One that has left the world keeps its place.
type Entity struct {
	*file.Collider // as it was born
	Body           physics.Body
	Facing         mgl64.Quat // its rotation at birth
	Half           mgl64.Vec3 // m: half the size of its bounds then
}

// cast is what kinds of entity there have been.
type cast struct {
	loose  bool
	held   bool // one waits for the first shot
	driven bool // a fixed one moves by itself
	liquid bool
}

// In the world an entity's tag is its id plus one, and a shell's is minus its number.
func tagOf(id int) int { return id + 1 }

// EntityOf returns the id of the entity with a tag in the world, or -1 for a shell.
func EntityOf(tag int) int { return max(tag, 0) - 1 }

// Spawn adds a collider, which must not change afterward, and returns its id. It lasts until Reset.
func (s *Simulation) Spawn(c *file.Collider) (id int, err error) {
	id = len(s.entities)
	def := file.BodyDef(*c)
	def.Tag = tagOf(id)
	body, err := s.world.Add(def)
	if err != nil {
		return -1, fmt.Errorf("collider %q: %w", c.Name, err)
	}
	low, high := c.Shape.Bounds(def.Rotation)
	s.entities = append(s.entities, Entity{c, body, def.Rotation, high.Sub(low).Mul(0.5)})
	s.cast = cast{s.cast.loose || c.Mass > 0, s.cast.held || c.Held, s.cast.driven || c.Mass == 0 && !c.Still(), s.cast.liquid || c.Liquid}
	s.version.Edits++
	return id, nil
}

// Entities returns the table. Do not change it.
func (s *Simulation) Entities() []Entity { return s.entities }

// Entity returns one entity. Do not change it.
func (s *Simulation) Entity(id int) *Entity { return &s.entities[id] }

// HasLoose reports whether anything could move that is not on a known path.
func (s *Simulation) HasLoose() bool { return s.cast.loose || len(s.shells.shells) > 0 }

// Holding reports whether a shot would let bodies go.
func (s *Simulation) Holding() bool { return s.cast.held && s.shells.shots == 0 }

// Contact is a shell touching something.
type Contact struct {
	Time     float64    `json:"time"`  // s since firing
	Point    mgl64.Vec3 `json:"point"` // on the collider's surface
	Normal   mgl64.Vec3 `json:"normal"`
	Collider string     `json:"collider"` // its name; another shell is "shell 7"
}

// Named returns a contact with the name of what was touched.
func (s *Simulation) Named(c physics.Contact) Contact {
	named := Contact{Time: c.Time, Point: c.Point, Normal: c.Normal}
	switch other := poseOf(c.OtherTag); {
	case other.Rain:
		named.Collider = "rain"
	case other.Collider < 0:
		named.Collider = fmt.Sprintf("shell %d", other.Shell)
	default:
		named.Collider = s.entities[other.Collider].Name
	}
	return named
}
