package sim

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/fracture"
)

// stock is all the entities of a scene, before any is in a world. It never changes.
type stock struct {
	entities  []Entity
	colliders int // the scene's own

	loose     bool
	held      bool // one waits for the first shot
	driven    bool // a fixed one moves by itself
	liquid    bool
	breakable int
	soft      []int
	popUps    []int // a trial's targets

	shellBounce float64 // its restitution

	// The costly parts, which the next version of the scene may have again.
	cuts  map[fracture.Cut][]fracture.Piece
	fined map[refinement]physics.Shape
}

// cutVariants is in how many ways equal colliders are cut. They share their pieces' shapes, which are drawn as instances.
const cutVariants = 3

var grains = map[file.Pattern]fracture.Grain{file.Wood: fracture.Splinters, file.Keg: fracture.Splinters, file.Glass: fracture.Shards}

// newStock cuts the pieces of a valid scene, and takes what it can from the stock before.
func newStock(scene *file.Scene, before *stock) (*stock, error) {
	s := &stock{colliders: len(scene.Colliders), cuts: map[fracture.Cut][]fracture.Piece{}, fined: map[refinement]physics.Shape{}}
	s.shellBounce = scene.Shell.Material.Restitution
	for id := range scene.Colliders {
		if scene.Colliders[id].Soft {
			s.soft = append(s.soft, id)
		}
	}
	for id := range scene.Colliders {
		c := &scene.Colliders[id]
		if c.Soft {
			fine, err := recall(s.fined, before.fined, refinement{c.Shape, len(s.soft)}, refinement.finer)
			if err != nil {
				return nil, fmt.Errorf("collider %q: %w", c.Name, err)
			}
			c = new(*c)
			c.Shape = fine
		}
		if c.Stays > 0 {
			s.popUps = append(s.popUps, id)
		}
		s.entities = append(s.entities, entityOf(c, id))
		s.loose, s.held, s.liquid = s.loose || c.Mass > 0, s.held || c.Held, s.liquid || c.Liquid
		s.driven = s.driven || c.Mass == 0 && !c.Still()
	}
	subjects, _ := file.SubjectsOf(scene)
	for _, subject := range subjects {
		s.entities[subject.Collider].kept = true
		if subject.By >= 0 {
			s.entities[subject.By].kept = true
		}
	}
	for id := range scene.Colliders {
		c := &scene.Colliders[id]
		if c.Strength == 0 {
			continue
		}
		cut := fracture.Cut{Shape: c.Shape, Pieces: file.PiecesOf(c), Grain: grains[c.Pattern], Seed: uint64(id % cutVariants), Wear: s.entities[id].wear()}
		cells, err := recall(s.cuts, before.cuts, cut, fracture.Cut.Do)
		if err != nil {
			return nil, fmt.Errorf("collider %q: %w", c.Name, err)
		}
		s.addPieces(id, cells)
	}
	return s, nil
}

// recall returns what work gives for a key, from either map if it is there, and leaves it in the first.
func recall[K comparable, V any](now, before map[K]V, key K, work func(K) (V, error)) (value V, err error) {
	value, known := now[key]
	if !known {
		value, known = before[key]
	}
	if !known {
		value, err = work(key)
	}
	now[key] = value
	return value, err
}

func entityOf(c *file.Collider, whole int) Entity {
	facing := c.Orientation()
	low, high := c.Shape.Bounds(facing)
	return Entity{Collider: c, Facing: facing, Half: high.Sub(low).Mul(0.5), Middle: high.Add(low).Mul(0.5), Whole: whole, LooseMass: c.Mass}
}

func (s *stock) addPieces(id int, cells []fracture.Piece) {
	whole := s.entities[id]
	volume, _ := whole.Shape.Volume()
	mass := whole.Mass
	if mass == 0 {
		mass = volume * file.DensityOf(whole.Collider)
	}
	s.entities[id].First, s.entities[id].Last = len(s.entities), len(s.entities)+len(cells)
	s.breakable++
	for i := range cells {
		cell := &cells[i]
		piece := entityOf(&file.Collider{
			Name: fmt.Sprintf("%s/%d", whole.Name, i+1), Shape: cell.Worn,
			Position: whole.Position.Add(whole.Facing.Rotate(cell.Offset)), Rotation: whole.Rotation,
			Color: whole.Color, Pattern: whole.Pattern, Material: whole.Material,
			Mass: mgl64.Clamp(mass*cell.Share, physics.MinMass, physics.MaxMass),
		}, id)
		piece.Offset, piece.LooseMass, piece.cell, piece.kept = cell.Offset, piece.Mass, cell, whole.kept
		s.entities = append(s.entities, piece)
	}
}

// heft is the mass, in kg, that takes a blast's impulse for a whole collider. Of a large fixed one only a part does.
func heft(c *file.Collider) float64 {
	const part = 1.0 // m³
	if c.Mass > 0 {
		return c.Mass
	}
	volume, _ := c.Shape.Volume()
	return file.DensityOf(c) * min(volume, max(part, volume/float64(file.PiecesOf(c))))
}
