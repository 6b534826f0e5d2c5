// Gencastle lays the blocks of the castle scene, and writes its file.
package main

//go:generate go run . ../../../../assets/scenes/castle.toml

import (
	"fmt"
	"image/color"
	"log"
	"math"
	"os"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Places and sizes are in units of half a brick, so that all are whole or halves.
const (
	unit      = 0.7  // m
	density   = 40.0 // kg/m³: light, so that a shell topples as much as it should
	toughness = 25   // J/kg: a block breaks in a fall of 2.5 m
	lightest  = 20   // kg: a blast would throw a lighter block out of sight
	front     = -17  // the middle of the gate wall
	back      = -31
)

var (
	sandstones = []color.RGBA{{0xe9, 0xd7, 0xb4, 0xff}, {0xdf, 0xc8, 0x9e, 0xff}, {0xf0, 0xe2, 0xc6, 0xff}}
	slates     = []color.RGBA{{0x9a, 0xa8, 0xc9, 0xff}, {0xab, 0xb8, 0xd6, 0xff}, {0x8d, 0x9b, 0xbf, 0xff}}
	coral      = []color.RGBA{{0xf2, 0x69, 0x5c, 0xff}}
	gold       = []color.RGBA{{0xf7, 0xcf, 0x4d, 0xff}}
)

// patterns is what each kind of block is made of.
var patterns = map[string]file.Pattern{
	"wall": file.Stone, "merlon": file.Stone, "tower": file.Stone, "lintel": file.Wood, "roof": file.Wood, "orb": file.Iron,
}

type site struct{ *file.Scene }

// lay adds a loose body whose underside is at a course, and whose middle is at x, z.
func (s site) lay(kind string, shape physics.Shape, x, course, z float64, tints []color.RGBA) {
	low, high := shape.Bounds(mgl64.QuatIdent())
	size, number := high.Sub(low), len(s.Colliders)
	c := file.NewCollider(shape)
	c.Name, c.Color = fmt.Sprintf("%s %d", kind, number), tints[number*number%7%len(tints)]
	c.Position = tidy(mgl64.Vec3{x * unit, course*unit + size.Y()/2, z * unit})
	c.Mass = max(math.Round(10*density*size.X()*size.Y()*size.Z())/10, lightest)
	c.Material.Restitution, c.Material.Friction, c.Pattern = 0.05, 0.9, patterns[kind]
	if c.Pattern != file.Iron {
		c.Strength, c.Pieces = math.Round(toughness*c.Mass), int(mgl64.Clamp(math.Round(c.Mass/4.5), 4, 9))
	} else {
		c.Material.RollingResistance = 0.6 // as for the shell
	}
	s.Colliders = append(s.Colliders, c)
}

func (s site) block(kind string, x, course, z float64, size mgl64.Vec3, tints []color.RGBA) {
	s.lay(kind, physics.Shape{Kind: physics.Box, Size: tidy(size.Mul(unit))}, x, course, z, tints)
}

func tidy(v mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{math.Round(v[0]*1000) / 1000, math.Round(v[1]*1000) / 1000, math.Round(v[2]*1000) / 1000}
}

// bricks calls lay with the middle and length of each brick from one end of a
// course to the other. A staggered course starts with half a brick.
func bricks(from, to float64, staggered bool, lay func(middle, length float64)) {
	direction, length := math.Copysign(1, to-from), 2.0
	if staggered {
		length = 1
	}
	for left := math.Abs(to - from); left > 0; left, length = left-length, 2 {
		if left-length < 1 { // no slivers
			length = left
		}
		lay(to-direction*(left-length/2), length)
	}
}

// gateWall has an arch: three courses of jamb, two that reach inward, and a lintel.
func (s site) gateWall() {
	openings := []float64{2, 2, 2, 1.5, 1, 2}
	for course, opening := range openings {
		for _, side := range []float64{-1, 1} {
			bricks(side*opening, side*8, course == 1, func(x, length float64) {
				s.block("wall", x, float64(course), front, mgl64.Vec3{length, 1, 1}, sandstones)
			})
		}
	}
	s.block("lintel", 0, 5, front, mgl64.Vec3{4, 1, 1}, coral)
	for x := -7.0; x <= 7; x += 2 {
		s.block("merlon", x, 6, front, mgl64.Vec3{1, 1, 1}, sandstones)
	}
}

func (s site) sideWall(x float64) {
	const courses = 4
	for course := range courses {
		bricks(front-2, back+2, course%2 == 1, func(z, length float64) {
			s.block("wall", x, float64(course), z, mgl64.Vec3{1, 1, length}, sandstones)
		})
	}
	for z := front - 3.0; z > back+2; z -= 2 {
		s.block("merlon", x, courses, z, mgl64.Vec3{1, 1, 1}, sandstones)
	}
}

// tower is a hollow square. Each course is four bricks that chase one another,
// the other way round from the course below.
func (s site) tower(x, z, width float64, courses int) {
	reach := (width - 1) / 2
	for course := range courses {
		shift := 0.5 - float64(course%2)
		for _, side := range []float64{-1, 1} {
			s.block("tower", x+side*shift, float64(course), z+side*reach, mgl64.Vec3{width - 1, 1, 1}, slates)
			s.block("tower", x+side*reach, float64(course), z-side*shift, mgl64.Vec3{1, 1, width - 1}, slates)
		}
	}
	top := float64(courses)
	for _, step := range []float64{width + 0.6, width - 0.6, width - 1.8} {
		s.block("roof", x, top, z, mgl64.Vec3{step, 0.5, step}, coral)
		top += 0.5
	}
	s.lay("orb", physics.Shape{Kind: physics.Sphere, Radius: 0.4}, x, top, z, gold)
}

func castle() *file.Scene {
	s := site{file.New()}
	s.Title = "Castle"
	s.Cannon.Position, s.Cannon.Speed, s.Cannon.Angle = mgl64.Vec3{-4.5, 0, 1.5}, 18, mgl64.DegToRad(45)
	s.Cannon.Arc = cannon.Low
	s.Shell.Radius, s.Shell.Mass, s.Shell.Material.Restitution = 0.3, 3000, 0.4
	s.Shell.Blast = 360
	s.Shell.Material.RollingResistance = 0.6 // the next shot's ghosts wait for it to rest
	s.Camera = file.Camera{Target: mgl64.Vec3{-1.9, 5.1, -10.2}, Yaw: mgl64.DegToRad(40), Pitch: mgl64.DegToRad(12), Distance: 32.5}

	s.Cover = true

	s.softGround()
	s.gateWall()
	for _, x := range []float64{-10, 10} {
		s.sideWall(x)
		s.tower(x, front, 3, 9)
		s.tower(x, back, 3, 8)
	}
	s.tower(0, back+3, 4, 13)
	s.country()
	s.hardGround()
	s.gate()
	s.powder()
	s.glasshouse(12, -22)
	s.outwork(-13.5, -9.5)
	return s.Scene
}

// country adds hills and firs, in the camera's view and out of the way.
func (s site) country() {
	add := func(kind string, shape physics.Shape, bearing, distance, height float64, tint color.RGBA) {
		c := file.NewCollider(shape)
		c.Name, c.Color = fmt.Sprintf("%s %d", kind, len(s.Colliders)), tint
		c.Position = tidy(cannon.Direction(s.Camera.Yaw+mgl64.DegToRad(bearing), 0).Mul(distance).Add(mgl64.Vec3{0, height, 0}))
		s.Colliders = append(s.Colliders, c)
	}
	for i, bearing := range []float64{34, 12, -14, -38, 110, 180, -110} {
		far := float64(i % 2)
		radius, tint := 400+120*far, color.RGBA{0x79 - 15*uint8(far), 0xb0 - 11*uint8(far), 0x6c, 0xff}
		add("hill", physics.Shape{Kind: physics.Sphere, Radius: radius}, bearing, 950+300*far, 45+35*far-radius, tint)
	}
	for i := range 14 {
		bearing, distance, height := 8*float64(i)-60, 55+float64(i*i*37%61), 5+float64(i*7%4)
		add("fir", physics.Shape{Kind: physics.Cone, Radius: height * 5 / 16, Height: height}, bearing, distance, 0.8+height/2, color.RGBA{0x2f, 0x7d + 9*uint8(i%3), 0x57, 0xff})
		add("trunk", physics.Shape{Kind: physics.Cylinder, Radius: 0.3, Height: 0.8}, bearing, distance, 0.4, color.RGBA{0x7a, 0x5c, 0x43, 0xff})
	}
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: gencastle FILE")
	}
	text, err := castle().Encode()
	if err == nil {
		const heading = "# Towers, walls, a gate, glass and kegs to wreck. Written by scene/internal/tools/gencastle.\n"
		err = os.WriteFile(os.Args[1], append([]byte(heading), text...), 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}
