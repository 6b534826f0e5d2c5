package fort

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// In metres.
const (
	Plot = 3.6 // the side of a building
	room = 2.2 // from a floor to the ceiling
	slab = 0.3
)

// A storey is built on a site, and returns the one on top of it. Each is open at its sides, so that a defender shows.

// StoneStorey has a wall toward the enemy, another behind, and a ceiling.
func (s Site) StoneStorey(ceiling Material) Site {
	const thick = 0.6
	for _, corner := range corners {
		s.Lay(Stone, Box(thick, room, Plot/2-0.02), corner[0]*(Plot-thick)/2, 0, corner[1]*Plot/4)
	}
	return s.ceil(ceiling)
}

// TimberStorey has four posts, and a ceiling.
func (s Site) TimberStorey() Site {
	for _, corner := range corners {
		s.Lay(Wood, Box(post, room, post), corner[0]*(Plot-post)/2, 0, corner[1]*(Plot-post)/2)
	}
	return s.ceil(Wood)
}

// GlassStorey is a timber one with a pane on each side.
func (s Site) GlassStorey() Site {
	const thick, wide = 0.12, Plot - 2*post - 0.1
	for _, side := range []float64{-1, 1} {
		s.Lay(Glass, Box(thick, room-0.05, wide), side*(Plot-post)/2, 0, 0)
		s.Lay(Glass, Box(wide, room-0.05, thick), 0, 0, side*(Plot-post)/2)
	}
	return s.TimberStorey()
}

const post = 0.5 // m thick

var corners = [...][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}

func (s Site) ceil(m Material) Site {
	m.Pieces++
	s.Lay(m, Box(Plot, slab, Plot), 0, room, 0)
	return s.Moved(0, room+slab, 0)
}

// Roof has a ridge of some length across the line of fire, or none for a spire.
func (s Site) Roof(height, ridge float64) {
	points := []mgl64.Vec3{{0, height, -ridge / 2}, {0, height, ridge / 2}}
	for _, corner := range corners {
		points = append(points, mgl64.Vec3{corner[0] * 2.1, 0, corner[1] * 2.1})
	}
	shape, _ := physics.NewHull(points) // it has a volume
	s.Lay(Tiles, shape, 0, 0, 0)
}

// Battlements puts a merlon at each corner.
func (s Site) Battlements() {
	const side = 0.9
	for _, corner := range corners {
		s.Lay(Stone, Box(side, side, side), corner[0]*(Plot-side)/2, 0, corner[1]*(Plot-side)/2)
	}
}

// Each building has one defender.

// Tower is tall, with its defender under a spire.
func (s Site) Tower() {
	top := s.StoneStorey(Wood).TimberStorey()
	top.Defender(0, 0, 0)
	top.TimberStorey().Roof(3, 0)
}

// Keep has its defender under two storeys of stone.
func (s Site) Keep() {
	s.Defender(0, 0, 0)
	s.StoneStorey(Stone).StoneStorey(Stone).Battlements()
}

// Hall is low, and of stone.
func (s Site) Hall() {
	s.Defender(0, 0, 0)
	s.StoneStorey(Wood).Roof(1.8, 3.6)
}

// Magazine has its defender above the powder.
func (s Site) Magazine() {
	s.Keg(0, 0, 1.2)
	s.Keg(0, 0, -1.2)
	top := s.StoneStorey(Wood)
	top.Defender(0, 0, 0)
	top.TimberStorey().Roof(1.6, 1.6)
}

// Lookout has its defender in the open.
func (s Site) Lookout() {
	top := s.TimberStorey().TimberStorey()
	top.Defender(0, 0, 0)
	top.Battlements()
}

// Glasshouse shelters its defender from one blast.
func (s Site) Glasshouse() {
	s.Defender(0, 0, 0)
	s.GlassStorey().Roof(1.5, 3.6)
}

// Wall runs across the line of fire, with the site at its middle, and has a merlon on each brick of the top course.
func (s Site) Wall(bricks, courses int) {
	const thick, high, long = 0.9, 1.1, 2.2
	for course := range courses + 1 {
		for i := range bricks {
			z, length := (float64(i)-float64(bricks-1)/2)*long, long-0.02
			if course == courses {
				length = thick
			}
			s.Lay(Stone, Box(thick, min(high, length), length), 0, float64(course)*high, z)
		}
	}
}

// Bastion is a round pier that nothing can break or undermine. It returns the place for a cannon on top.
func (s Site) Bastion(height float64) mgl64.Vec3 {
	const footing, crown = 4.5, 0.5
	pier := file.NewCollider(physics.Shape{Kind: physics.Cylinder, Radius: 1.8, Height: footing + height - crown})
	pier.Pattern, pier.Color, pier.Material.Restitution = file.Stone, color.RGBA{0x9a, 0xa2, 0xb4, 0xff}, 0.2
	s.Put("bastion", pier, 0, -footing, 0)
	pier.Shape.Radius, pier.Shape.Height, pier.Pattern, pier.Color = 2.1, crown, file.Iron, s.Banner
	s.Put("bastion", pier, 0, height-crown, 0)
	return s.Point(0, height, 0)
}
