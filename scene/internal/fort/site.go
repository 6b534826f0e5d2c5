// Package fort builds forts from a seed: their ground, their buildings and their defenders. Codes name
// such a fort by its seed alone, so what a function here builds must not change; add another.
package fort

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Arm gives a scene the shell and the cover that the materials' strengths suit.
func Arm(s *file.Scene) {
	s.Cover, s.Shell.Radius, s.Shell.Mass, s.Shell.Blast = true, 0.3, 40, 1100
	s.Shell.Material = physics.Material{Restitution: 0.35, Friction: 0.6, RollingResistance: 0.7}
}

// Material is what a block is made of.
type Material struct {
	Name      string
	Pattern   file.Pattern
	Tints     []color.RGBA // none for the banner's
	Density   float64      // kg/m³
	Toughness float64      // J/kg: it breaks in a fall of a tenth of this, in metres
	Pieces    int
}

// The materials.
var (
	Stone = Material{"stone", file.Stone, []color.RGBA{{0xe4, 0xd5, 0xb6, 0xff}, {0xd8, 0xc5, 0xa0, 0xff}, {0xec, 0xe0, 0xc8, 0xff}}, 60, 14, 3}
	Wood  = Material{"timber", file.Wood, []color.RGBA{{0xc2, 0x8a, 0x55, 0xff}, {0xb0, 0x7a, 0x48, 0xff}}, 50, 14, 2}
	Glass = Material{"glass", file.Glass, []color.RGBA{{0xa8, 0xdc, 0xf0, 0xff}}, 60, 3, 5}
	Tiles = Material{"roof", file.Wood, nil, 10, 12, 3}
)

// Site is a level place to build on. In its own axes the enemy is toward +x, and the ground is at y = 0.
type Site struct {
	Scene  *file.Scene
	At     mgl64.Vec3
	Turn   float64 // degrees about y
	Banner color.RGBA
	Prefix string // of the colliders' names
	Random *rand.Rand
}

// Moved returns the site that is at a place of this one.
func (s Site) Moved(x, y, z float64) Site {
	s.At = s.Point(x, y, z)
	return s
}

// Point returns where a place of the site is in the world, to a millimetre.
func (s Site) Point(x, y, z float64) mgl64.Vec3 {
	return tidy(s.At.Add(mgl64.Rotate3DY(mgl64.DegToRad(s.Turn)).Mul3x1(mgl64.Vec3{x, y, z})))
}

func tidy(v mgl64.Vec3) mgl64.Vec3 {
	for i := range v {
		v[i] = math.Round(v[i]*1000)/1000 + 0 // adding 0 turns -0 into 0
	}
	return v
}

// Put adds a collider with its underside at a place, and returns it until the next is added.
func (s Site) Put(name string, c file.Collider, x, y, z float64) *file.Collider {
	low, _ := c.Shape.Bounds(mgl64.QuatIdent())
	c.Name = fmt.Sprint(s.Prefix, name, " ", len(s.Scene.Colliders)+1)
	c.Position, c.Rotation[1] = s.Point(x, y-low.Y(), z), mgl64.DegToRad(s.Turn)
	s.Scene.Colliders = append(s.Scene.Colliders, c)
	return &s.Scene.Colliders[len(s.Scene.Colliders)-1]
}

// Lay puts a loose shape of a material.
func (s Site) Lay(m Material, shape physics.Shape, x, y, z float64) *file.Collider {
	c := file.NewCollider(shape)
	if c.Color = s.Banner; m.Tints != nil {
		c.Color = m.Tints[s.Random.IntN(len(m.Tints))]
	}
	volume, _ := shape.Volume()
	c.Mass = max(math.Round(m.Density*volume), 1)
	c.Pattern, c.Strength, c.Pieces = m.Pattern, m.Toughness*c.Mass, m.Pieces
	c.Material.Restitution, c.Material.Friction = 0.05, 0.9
	return s.Put(m.Name, c, x, y, z)
}

// Box returns the shape of a block.
func Box(x, y, z float64) physics.Shape {
	return physics.Shape{Kind: physics.Box, Size: tidy(mgl64.Vec3{x, y, z})}
}

// Defender posts one, in the banner's colour.
func (s Site) Defender(x, y, z float64) { s.Put("defender", file.NewDefender(s.Banner), x, y, z) }

// Keg puts a powder keg that is as strong as the shell's blast.
func (s Site) Keg(x, y, z float64) {
	keg := file.NewKeg()
	keg.Mass, keg.Strength, keg.Pieces, keg.Explosive = 30, 400, 4, 1100
	s.Put("keg", keg, x, y, z)
}
