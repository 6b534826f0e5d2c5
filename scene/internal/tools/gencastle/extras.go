package main

import (
	"fmt"
	"image/color"
	"log"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Places and sizes in this file are in metres.
const (
	yard   = 80.0   // the width of the soft ground
	meadow = 4000.0 // and of the hard ground round it
)

var (
	yardBase = mgl64.Vec3{0, -1, -10}
	green    = color.RGBA{0x8f, 0xc1, 0x6a, 0xff}
)

func box(x, y, z float64) physics.Shape {
	return physics.Shape{Kind: physics.Box, Size: mgl64.Vec3{x, y, z}}
}

// put adds a collider, and numbers its name.
func (s site) put(kind string, c file.Collider, at mgl64.Vec3) string {
	c.Name, c.Position = fmt.Sprintf("%s %d", kind, len(s.Colliders)), tidy(at)
	s.Colliders = append(s.Colliders, c)
	return c.Name
}

// madeOf returns a fixed collider of one of the presets.
func madeOf(material string, shape physics.Shape) file.Collider {
	c := file.NewCollider(shape)
	file.Presets[slices.IndexFunc(file.Presets, func(p file.Preset) bool { return p.Name == material })].Apply(&c)
	c.Material.Restitution, c.Material.Friction = 0.05, 0.7
	return c
}

func turf(shape physics.Shape) file.Collider {
	c := file.NewCollider(shape)
	c.Pattern, c.Color, c.Material.Restitution = file.Grass, green, 0.2
	return c
}

func (s site) softGround() {
	level, err := physics.NewTerrain(mgl64.Vec3{yard, 1, yard}, 2, []float32{1, 1, 1, 1})
	if err != nil {
		log.Fatal(err)
	}
	c := turf(level)
	c.Name, c.Position, c.Soft = "ground", yardBase, true
	s.Colliders = append(s.Colliders, c)
}

// hardGround is four slabs round the soft ground, deeper than any crater.
func (s site) hardGround() {
	const depth, reach = 10, (meadow + yard) / 4
	for _, side := range []float64{-1, 1} {
		s.put("meadow", turf(box((meadow-yard)/2, depth, meadow)), mgl64.Vec3{side * reach, -depth / 2, yardBase.Z()})
		s.put("meadow", turf(box(yard, depth, (meadow-yard)/2)), mgl64.Vec3{0, -depth / 2, yardBase.Z() + side*reach})
	}
}

// gate hangs two timber leaves on the jambs.
func (s site) gate() {
	const width, height = 1.34, 2.05
	for _, side := range []float64{-1, 1} {
		leaf := madeOf("wood", box(width, height, 0.14))
		leaf.Color, leaf.Mass, leaf.Strength, leaf.Pieces = color.RGBA{0x9a, 0x62, 0x38, 0xff}, 20, 200, 9
		pin := mgl64.Vec3{side * 2 * unit, 1.5 * unit, front * unit}
		jamb := slices.IndexFunc(s.Colliders, func(c file.Collider) bool { return c.Position.Sub(pin).Len() < 0.6*unit })
		hinge := file.NewJoint(physics.Hinge, tidy(pin), tidy(pin))
		hinge.Between = []string{s.put("gate", leaf, mgl64.Vec3{side * (0.02 + width/2), height / 2, pin.Z()}), s.Colliders[jamb].Name}
		hinge.Axis, hinge.BreakForce = mgl64.Vec3{0, 1, 0}, 20_000
		hinge.MotorTorque = 0.2 // its friction, or a splinter would swing on it for ever
		s.Joints = append(s.Joints, hinge)
	}
}

// powder is a trail of kegs along the near wall and round its tower, and a store under the keep.
func (s site) powder() {
	for _, at := range [][2]float64{{9.6, -9}, {8.6, -11.3}, {8.1, -13.8}, {7.9, -16.3}, {8, -18.8}, {0.5, -17.7}, {-0.5, -17.7}} {
		keg := file.NewKeg()
		keg.Mass, keg.Strength, keg.Explosive = 30, 400, 380 // a falling chip does not set it off
		s.put("keg", keg, mgl64.Vec3{at[0], keg.Shape.Height / 2, at[1]})
	}
}

// glasshouse has four panes and a roof.
func (s site) glasshouse(x, z float64) {
	const width, height, thick = 2.6, 2, 0.06
	pane := func(shape physics.Shape, offset mgl64.Vec3) {
		c := madeOf("glass", shape)
		c.Pieces, c.Density = 14, 300
		s.put("pane", c, offset.Add(mgl64.Vec3{x, 0, z}))
	}
	for _, side := range []float64{-1, 1} {
		pane(box(width, height, thick), mgl64.Vec3{0, height / 2, side * (width - thick) / 2})
		pane(box(thick, height, width-2*thick), mgl64.Vec3{side * (width - thick) / 2, height / 2, 0})
	}
	roof := madeOf("wood", physics.Shape{Kind: physics.Cone, Radius: 1.9, Height: 1.6})
	roof.Color, roof.Pieces = coral[0], 10
	s.put("roof", roof, mgl64.Vec3{x, height + 0.8, z})
}

// outwork is a fixed wall, which loses only the part that is hit.
func (s site) outwork(x, z float64) {
	c := madeOf("stone", box(7, 3, 0.5))
	c.Color, c.Strength, c.Pieces, c.Rotation = sandstones[1], 600, 48, mgl64.Vec3{0, mgl64.DegToRad(25), 0}
	s.put("outwork", c, mgl64.Vec3{x, 1.5, z})
}
