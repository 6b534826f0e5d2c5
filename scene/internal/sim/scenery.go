package sim

import (
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// scenery is the colliders of a world, and what breaks, blows up and digs them.
type scenery struct {
	*stock
	world    *physics.World
	entities []Entity
	cover    bool
	cannons  [2]mgl64.Vec3 // their bases: the same twice, but in a duel

	broken  int   // of the scene's own colliders
	rubble  int   // loose pieces in the world
	stirred int   // steps in which some of them moved, by which they age
	lit     []int // entities
	began   int   // the step of the first shot
	Wreckage

	armed  []Blast // yet to go off in this step
	shaken []ball  // places where something fixed has gone in this step
}

// Wreckage is what has become of a scene's colliders. Do not change it.
type Wreckage struct {
	// These are of the last step, and good until the next.
	Breaks []Break
	Blasts []Blast
	Splits []mgl64.Vec3 // where cluster shells have

	Craters []Blast // the last keptCraters that dug
	// Layout is another whenever a fixed entity has come, gone or been dug. It is 0 at the start.
	Layout int
}

// Wreckage returns what has broken and exploded.
func (s *Simulation) Wreckage() *Wreckage { return &s.scenery.Wreckage }

// layouts numbers them across all simulations, so that two branches of one past never have the same. No result depends on it.
var layouts atomic.Int64

func (s *scenery) relaid() { s.Layout = int(layouts.Add(1)) }

// newScenery puts a scene's own colliders into an empty world.
func newScenery(world *physics.World, scene *file.Scene, from *stock) (scenery, error) {
	s := scenery{stock: from, world: world, entities: slices.Clone(from.entities), cover: scene.Cover, cannons: file.Bases(scene)}
	for id := range from.colliders {
		if s.entities[id].Stays > 0 { // it pops up later
			continue
		}
		if err := s.add(id, file.BodyDef(*s.entities[id].Collider)); err != nil {
			return s, fmt.Errorf("collider %q: %w", s.entities[id].Name, err)
		}
	}
	s.pinHovering()
	return s, nil
}

// clone returns an independent copy for a clone of the world.
func (s *scenery) clone(world *physics.World) scenery {
	c := *s
	c.world, c.entities, c.lit, c.armed, c.shaken = world, slices.Clone(s.entities), slices.Clone(s.lit), nil, nil
	c.Wreckage = Wreckage{Craters: s.Craters, Layout: s.Layout}
	return c
}

// add puts an entity into the world.
func (s *scenery) add(id int, def physics.BodyDef) error {
	e := &s.entities[id]
	def.Tag, def.Strength, def.Brittle = tagOf(id), e.Strength, e.Pattern == file.Glass
	body, err := s.world.Add(def)
	if err != nil {
		return err
	}
	if e.Body, e.Present, e.Born = body, true, s.world.Time(); e.Piece() && e.Mass > 0 {
		e.fresh, s.rubble = s.stirred, s.rubble+1
	}
	return nil
}

// remove takes an entity out of the world.
func (s *scenery) remove(id int) {
	e := &s.entities[id]
	if !e.Present {
		return
	}
	s.world.Remove(e.Body)
	if e.Present = false; e.Piece() && e.Mass > 0 {
		s.rubble--
	}
}

// heirAt returns the piece of a broken entity that has a point of its own axes, or is nearest to it.
func (s *scenery) heirAt(whole int, point mgl64.Vec3) (heir int) {
	e := &s.entities[whole]
	heir = e.First
	for id := e.First + 1; id < e.Last; id++ {
		if s.entities[id].cell.Gap(point) < s.entities[heir].cell.Gap(point) {
			heir = id
		}
	}
	return heir
}

// toLocal returns a point of the world in a body's own axes.
func toLocal(body *physics.BodyState, point mgl64.Vec3) mgl64.Vec3 {
	return body.Rotation.Conjugate().Rotate(point.Sub(body.Position))
}

func toWorld(body *physics.BodyState, point mgl64.Vec3) mgl64.Vec3 {
	return body.Position.Add(body.Rotation.Rotate(point))
}
