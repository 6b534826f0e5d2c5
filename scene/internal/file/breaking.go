package file

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

// The limits on pieces.
const (
	MaxPieces      = 200    // of one collider
	MaxScenePieces = 30_000 // of all together
)

const (
	defaultPieces  = 8
	defaultDensity = 40    // kg/m³: light enough for the default shell to move the pieces
	leastPiece     = 0.01  // m: the width of a piece, were they all alike
	leastBreakable = 0.002 // m of thickness
)

func (c *Collider) breakingKeys() []field {
	return []field{
		{"strength", numberValue{&c.Strength, span{0, 1e15, "J"}}},
		{"pieces", countValue{&c.Pieces, span{0, MaxPieces, "pieces"}}},
		{"density", numberValue{&c.Density, span{0, 30_000, "kg/m³"}}},
		{"explosive", numberValue{&c.Explosive, span{0, 1e9, "N·s"}}},
	}
}

// PiecesOf returns how many pieces a collider breaks into, or 0 if it never breaks.
func PiecesOf(c *Collider) int {
	if c.Strength == 0 {
		return 0
	}
	return cmp.Or(c.Pieces, defaultPieces)
}

// DensityOf returns that of a collider's pieces, in kg/m³.
func DensityOf(c *Collider) float64 {
	if c.Mass == 0 {
		return cmp.Or(c.Density, defaultDensity)
	}
	volume, _ := c.Shape.Volume()
	return c.Mass / volume
}

// CanBreak reports whether a collider may be given a strength: it is solid and convex.
func CanBreak(c *Collider) bool {
	kind := c.Shape.Kind
	return !c.Sensor && !c.Liquid && kind != physics.Torus && kind != physics.Model && kind != physics.Terrain
}

// checkBreaking takes a collider that is otherwise valid.
func (c *Collider) checkBreaking(place keyError) error {
	needsStrength := errors.New("only what breaks has that; give the collider a strength, in J")
	switch {
	case c.Strength == 0 && c.Pieces != 0:
		return place.about("pieces", needsStrength)
	case c.Strength == 0 && c.Explosive != 0:
		return place.about("explosive", needsStrength)
	case c.Strength == 0 && c.Density != 0:
		return place.about("density", errors.New("only the pieces of a fixed collider have one; for a loose collider, give its mass"))
	case c.Strength == 0:
		return nil
	case c.Sensor || c.Liquid:
		return place.about("strength", errors.New("a sensor or a liquid cannot break"))
	case !CanBreak(c):
		return place.about("strength", fmt.Errorf("a %v cannot break; only a convex shape can", c.Shape.Kind))
	case c.Pieces == 1:
		return place.about("pieces", errors.New("a thing breaks into 2 pieces at least"))
	}
	thickness := 2 * c.Shape.Thickness()
	if thickness < leastBreakable {
		return place.about("strength", fmt.Errorf("the collider is too thin to break: the limit is %g m", leastBreakable))
	}
	volume, _ := c.Shape.Volume()
	if most := math.Floor(volume/(leastPiece*leastPiece*min(thickness, leastPiece)) + 1e-9); float64(PiecesOf(c)) > most {
		return place.about("pieces", fmt.Errorf("%d pieces are too many for so small a collider: each must be %g m across, so the limit is %g", PiecesOf(c), leastPiece, most))
	}
	return nil
}

func (s *Scene) checkPieces() error {
	total := 0
	for i := range s.Colliders {
		if total += PiecesOf(&s.Colliders[i]); total > MaxScenePieces {
			cause := fmt.Errorf("the colliders up to this one have %d pieces, which are too many: the limit is %d in all", total, MaxScenePieces)
			return &keyError{table: "collider", index: i + 1, key: "pieces", cause: cause}
		}
	}
	return nil
}

// Preset is a material by name. Its strength suits the default shell.
type Preset struct {
	Name     string
	Pattern  Pattern
	Color    color.RGBA
	Strength float64 // J; 0 never breaks
	perCube  float64 // pieces to a cubic metre
}

// Presets lists the materials, the weakest first.
var Presets = []Preset{
	{"glass", Glass, color.RGBA{0xa8, 0xdc, 0xf0, 0xff}, 20, 16},
	{"wood", Wood, color.RGBA{0xc2, 0x8a, 0x55, 0xff}, 150, 7},
	{"stone", Stone, color.RGBA{0xb4, 0xbc, 0xc8, 0xff}, 300, 7},
	{"iron", Iron, color.RGBA{0x5b, 0x63, 0x70, 0xff}, 0, 0},
}

// Apply makes a collider of the material, with as many pieces as suit its size. One that cannot break only gets the look.
func (p Preset) Apply(c *Collider) {
	c.Pattern, c.Color, c.Strength, c.Pieces, c.Explosive = p.Pattern, p.Color, 0, 0, 0
	if p.Strength == 0 || !CanBreak(c) {
		c.Density = 0
		return
	}
	// A plate breaks by its area, as if it were this thick.
	const plate, most = 0.5, 60 // m, and pieces
	volume, _ := c.Shape.Volume()
	volume *= max(1, plate/(2*c.Shape.Thickness()))
	c.Strength, c.Pieces = p.Strength, int(mgl64.Clamp(math.Round(p.perCube*volume), 4, most))
}

// NewKeg returns a loose powder keg with its centre at the origin. It sets off others within 3 m.
func NewKeg() Collider {
	c := NewCollider(physics.Shape{Kind: physics.Cylinder, Radius: 0.35, Height: 0.9})
	c.Pattern, c.Color, c.Material.Restitution = Keg, color.RGBA{0xb8, 0x44, 0x30, 0xff}, 0.1
	c.Mass, c.Strength, c.Pieces, c.Explosive = 15, 120, 7, 300
	return c
}
