package edit

import (
	"errors"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// looseDensity, in kg/m³, is light enough for the default shell to topple a metre cube.
const looseDensity = 20

// buildersBlast, in N·s, sets off a keg and breaks stone. A default shell's own blast does neither.
const buildersBlast = 300

var (
	stoneGrey  = color.RGBA{0xb4, 0xbc, 0xc8, 0xff}
	woodBrown  = color.RGBA{0xc2, 0x8a, 0x55, 0xff}
	ironGrey   = color.RGBA{0x5b, 0x63, 0x70, 0xff}
	grassGreen = color.RGBA{0x8f, 0xb9, 0x8b, 0xff}
)

// Palette is the colours that build mode offers: a row of bright ones, and a row of natural ones.
var Palette = []color.RGBA{
	{0xf5, 0x9e, 0x42, 0xff}, {0xe8, 0x5d, 0x5d, 0xff}, {0xf2, 0xcf, 0x5b, 0xff}, {0x6c, 0xc0, 0x70, 0xff}, {0x3f, 0xb8, 0xaf, 0xff},
	{0x4f, 0x8f, 0xe6, 0xff}, {0xa0, 0x7c, 0xe0, 0xff}, {0xf0, 0x86, 0xb8, 0xff}, {0xec, 0xe8, 0xdf, 0xff},
	{0xd9, 0xc4, 0x9a, 0xff}, woodBrown, {0x7d, 0x55, 0x38, 0xff}, {0xb5, 0x5a, 0x44, 0xff}, grassGreen,
	{0x3f, 0x7a, 0x52, 0xff}, stoneGrey, ironGrey, {0x34, 0x3b, 0x4f, 0xff},
}

var naturalColors = map[file.Pattern]color.RGBA{file.Stone: stoneGrey, file.Wood: woodBrown, file.Iron: ironGrey, file.Grass: grassGreen}

// Recolor paints the selection.
func Recolor(paint color.RGBA) Command {
	return Change(func(c *file.Collider) { c.Color = paint })
}

// NextColor paints the selection in the palette's next colour.
var NextColor = changeLike(func(c *file.Collider, lead file.Collider) {
	c.Color = Palette[(slices.Index(Palette, lead.Color)+1)%len(Palette)]
})

// Clothe gives the selection a pattern and, if that is a material's, the material's own colour.
func Clothe(pattern file.Pattern) Command {
	return Change(func(c *file.Collider) {
		c.Pattern = pattern
		if natural, has := naturalColors[pattern]; has {
			c.Color = natural
		}
	})
}

// SwitchLoose makes a fixed selection loose, with masses that suit the sizes, and a loose one fixed.
func SwitchLoose(e *Editor) error {
	if slices.ContainsFunc(e.Selection.colliders, func(item Item) bool { return len(e.Model.Solid(item).Path.Points) > 0 }) {
		return errors.New("a collider that follows a path cannot be loose")
	}
	return e.Do(changeLike(func(c *file.Collider, lead file.Collider) {
		if lead.Mass > 0 {
			fix(c)
		} else {
			loosen(c)
		}
	}))
}

// Weigh sets the mass of each selected collider; 0 makes it fixed.
func Weigh(kg float64) Command {
	return Change(func(c *file.Collider) {
		if c.Mass = kg; kg == 0 {
			fix(c)
		}
	})
}

// SwitchSensor makes the selection sensors, which are fixed, or solid again.
var SwitchSensor = changeLike(func(c *file.Collider, lead file.Collider) {
	if c.Sensor, c.Liquid = !lead.Sensor, false; c.Sensor {
		fix(c)
		strengthen(c, 0)
	}
})

// SwitchLiquid makes the selection liquids, which are fixed, or solid again.
var SwitchLiquid = changeLike(func(c *file.Collider, lead file.Collider) {
	if c.Liquid, c.Sensor = !lead.Liquid, false; c.Liquid {
		fix(c)
		strengthen(c, 0)
	}
})

// MakeOf gives the selection a material's look and strength.
func MakeOf(material file.Preset) Command { return Change(material.Apply) }

// MaterialOf returns the index of the preset whose pattern and strength a collider has, or -1.
func MaterialOf(c file.Collider) int {
	return slices.IndexFunc(file.Presets, func(p file.Preset) bool { return p.Pattern == c.Pattern && p.Strength == c.Strength })
}

// keepMaterial makes a collider of the preset that it was of in another shape, unless its pieces had been set by hand.
func keepMaterial(c *file.Collider, was file.Collider) {
	i, usual := MaterialOf(was), was
	if i < 0 {
		return
	}
	if file.Presets[i].Apply(&usual); usual.Pieces == was.Pieces {
		file.Presets[i].Apply(c)
		if c.Color = was.Color; c.Strength > 0 {
			c.Explosive = was.Explosive
		}
	}
}

// Strengthen sets what it takes to break each selected collider that can; 0 is never.
func Strengthen(joules float64) Command {
	return Change(func(c *file.Collider) {
		if file.CanBreak(c) {
			strengthen(c, joules)
		}
	})
}

func strengthen(c *file.Collider, joules float64) {
	if c.Strength = joules; joules == 0 {
		c.Pieces, c.Density, c.Explosive = 0, 0, 0
	}
}

// ChangeBreaking is Change for those that have a strength.
func ChangeBreaking(change func(*file.Collider)) Command {
	return Change(func(c *file.Collider) {
		if c.Strength > 0 {
			change(c)
		}
	})
}

func fix(c *file.Collider) { c.Mass, c.Velocity, c.Held = 0, mgl64.Vec3{}, false }

func loosen(c *file.Collider) {
	if c.Mass == 0 {
		c.Mass, c.Sensor, c.Liquid, c.Density = allowedMass(looseDensity*volume(c.Shape)), false, false, 0
	}
}

func allowedMass(kg float64) float64 { return mgl64.Clamp(tidy(kg), physics.MinMass, physics.MaxMass) }
