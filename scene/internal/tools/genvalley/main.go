// Genvalley shapes the land of the valley scene, builds on it, and writes its file.
package main

//go:generate go run . ../../../../assets/scenes/valley.toml

import (
	"fmt"
	"image/color"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/file/land"
)

const (
	density   = 40.0 // kg/m³: light, so that a shell topples as much as it should
	toughness = 30   // J/kg: a block breaks in a fall of 3 m
)

var (
	plasters = []color.RGBA{{0xf6, 0xed, 0xd9, 0xff}, {0xf3, 0xdc, 0xa8, 0xff}, {0xee, 0xe4, 0xde, 0xff}}
	tiles    = []color.RGBA{{0xd9, 0x59, 0x43, 0xff}, {0xc4, 0x4b, 0x3c, 0xff}, {0xe2, 0x76, 0x48, 0xff}}
	granites = []color.RGBA{{0xa3, 0xa0, 0x9e, 0xff}, {0x8e, 0x8d, 0x92, 0xff}, {0xb5, 0xac, 0x9f, 0xff}}
	needles  = []color.RGBA{{0x2c, 0x70, 0x4c, 0xff}, {0x36, 0x82, 0x50, 0xff}, {0x27, 0x64, 0x4d, 0xff}}
	leaves   = []color.RGBA{{0x6f, 0xa9, 0x3f, 0xff}, {0xe0, 0xac, 0x3a, 0xff}, {0x8b, 0xb5, 0x42, 0xff}}
	slate    = []color.RGBA{{0x5d, 0x6f, 0x96, 0xff}}
	timber   = []color.RGBA{{0xb0, 0x80, 0x50, 0xff}, {0xa2, 0x73, 0x46, 0xff}}
	bark     = []color.RGBA{{0x7a, 0x5c, 0x43, 0xff}}
)

type site struct {
	*file.Scene
	random *rand.Rand
}

func (s site) between(low, high float64) float64 { return low + (high-low)*s.random.Float64() }

func (s site) ground(p place) float64 { return s.Unburied(mgl64.Vec3{p.X(), bed, p.Y()}).Y() }

func round(x float64) float64      { return math.Round(x*1000) / 1000 }
func tidy(v mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{round(v[0]), round(v[1]), round(v[2])} }

// put adds a fixed collider whose underside is at a height, turned by degrees.
func (s site) put(kind string, shape physics.Shape, p place, bottom, turn float64, tints []color.RGBA) *file.Collider {
	low, _ := shape.Bounds(mgl64.QuatIdent())
	c := file.NewCollider(shape)
	c.Name, c.Color = fmt.Sprintf("%s %d", kind, len(s.Colliders)), tints[s.random.IntN(len(tints))]
	c.Position, c.Rotation[1] = tidy(mgl64.Vec3{p.X(), bottom - low.Y(), p.Y()}), mgl64.DegToRad(turn)
	s.Colliders = append(s.Colliders, c)
	return &s.Colliders[len(s.Colliders)-1]
}

func loosen(c *file.Collider, pattern file.Pattern) {
	volume, _ := c.Shape.Volume()
	c.Mass, c.Pattern = math.Round(density*volume), pattern
	c.Material.Restitution, c.Material.Friction = 0.05, 0.9
	if pattern != file.Plain {
		c.Strength, c.Pieces = toughness*c.Mass, 4
	}
}

func box(x, y, z float64) physics.Shape {
	return physics.Shape{Kind: physics.Box, Size: tidy(mgl64.Vec3{x, y, z})}
}

func hull(points []mgl64.Vec3) physics.Shape {
	for i := range points {
		points[i] = tidy(points[i])
	}
	shape, err := physics.NewHull(points)
	if err != nil {
		log.Fatal(err)
	}
	return shape
}

// roof has eaves of a length and a depth, and a ridge along x.
func roof(length, depth, height, ridge float64) physics.Shape {
	x, z := length/2, depth/2
	return hull([]mgl64.Vec3{{-x, 0, -z}, {x, 0, -z}, {x, 0, z}, {-x, 0, z}, {-ridge / 2, height, 0}, {ridge / 2, height, 0}})
}

// house has four walls to a storey, the front one with a door or a window between its halves.
func (s site) house(kind string, middle place, turn, length, depth float64, storeys int, top physics.Shape, tints []color.RGBA) {
	const thick, tall, opening = 0.45, 1.9, 0.9
	plaster, level := plasters[s.random.IntN(len(plasters)):][:1], s.ground(middle)
	wall := func(x, z, along, across float64) {
		at := middle.Add(mgl64.Rotate2D(-mgl64.DegToRad(turn)).Mul2x1(place{x, z}))
		loosen(s.put(kind, box(along, tall, across), at, level, turn, plaster), file.Stone)
	}
	for range storeys {
		for _, side := range []float64{-1, 1} {
			wall(side*(length-thick)/2, 0, thick, depth-2*thick-0.02)
			wall(side*(length+opening)/4, (depth-thick)/2, (length-opening)/2, thick)
		}
		wall(0, -(depth-thick)/2, length, thick)
		if level += tall; storeys > 1 {
			loosen(s.put("floor", box(length+0.2, 0.25, depth+0.2), middle, level, turn, timber), file.Wood)
			level += 0.25
		}
	}
	loosen(s.put("roof", top, middle, level, turn, tints), file.Wood)
}

func (s site) buildVillage() {
	for _, h := range []struct {
		at      place
		turn    float64
		storeys int
	}{{place{-8, -1}, 35, 1}, {place{-3, 7.5}, 10, 1}, {place{4.5, 7}, -20, 1}, {place{9, -0.5}, -50, 2}, {place{-5, -8}, 20, 2}, {place{6.5, -8}, -25, 1}} {
		s.house("wall", village.Add(h.at), h.turn, 4.4, 3.2, h.storeys, roof(5.2, 4.2, 2, 4.6), tiles)
	}
	s.house("tower", village.Add(place{0.8, -3}), -10, 2.8, 2.8, 4, roof(3.4, 3.4, 5, 0), slate)
}

// buildBridge lays planks on two beams, square to the river.
func (s site) buildBridge(z float64) {
	const span, deck = 16.0, 1.5
	middle := place{riverAt(z), z}
	turn := math.Round(mgl64.RadToDeg(math.Atan(riverAt(z+0.5) - riverAt(z-0.5))))
	at := func(x, z float64) place { return middle.Add(mgl64.Rotate2D(-mgl64.DegToRad(turn)).Mul2x1(place{x, z})) }
	for _, side := range []float64{-1, 1} {
		s.put("beam", box(span, 0.3, 0.3), at(0, side*0.9), deck-0.3, turn, bark).Pattern = file.Wood
		for _, x := range []float64{-4.5, -1.5, 1.5, 4.5} {
			s.put("post", physics.Shape{Kind: physics.Cylinder, Radius: 0.16, Height: 4.4}, at(x, side*1.5), -2, 0, bark)
		}
	}
	for x := -span/2 + 0.4; x < span/2; x += 0.8 {
		if max(s.ground(at(x, 1.3)), s.ground(at(x, -1.3))) < deck-0.15 {
			loosen(s.put("plank", box(0.7, 0.15, 2.5), at(x, 0), deck, turn, timber), file.Wood)
		}
	}
}

// rock is rough all round, with a flat foot.
func (s site) rock(radius float64) physics.Shape {
	const corners = 16
	points := make([]mgl64.Vec3, corners)
	for i := range points {
		y := 1 - (2*float64(i)+1)/corners
		x, z := math.Sincos(2.4 * float64(i))
		across := math.Sqrt(1-y*y) * s.between(0.8, 1.15)
		points[i] = mgl64.Vec3{x * across, 0.85 * max(y, -0.55), z * across}.Mul(radius)
	}
	return hull(points)
}

// free reports whether a place is dry, and clear of the village, the cannon and the summit.
func (s site) free(p place) bool {
	return s.ground(p) > 0.7 && apart(p, village) > 15 && apart(p, bluff) > 9 && apart(p, summit) > 8
}

func (s site) scatterRocks() {
	var shapes [6]physics.Shape
	for i := range shapes {
		shapes[i] = s.rock(0.7 + 0.3*float64(i))
	}
	for count := 0; count < 44; {
		p := place{s.between(-45, 55), s.between(-90, 22)}
		if shore := fromRiver(p); shore > 3 && shore < 6 && math.Abs(p.Y()-bridgeAt) > 6 || s.free(p) && s.random.IntN(14) == 0 {
			shape := shapes[s.random.IntN(1+s.random.IntN(len(shapes)))]
			s.put("rock", shape, p, s.ground(p)-0.8*shape.Thickness(), float64(s.random.IntN(360)), granites)
			count++
		}
	}
	loosen(s.put("boulder", s.rock(1.5), summit, s.ground(summit), 0, granites), file.Plain)
}

// plantWoods puts firs in stands on the slopes, and broad trees on the valley's floor.
func (s site) plantWoods() {
	var trees []place
	for len(trees) < 230 {
		p := place{s.between(-105, 120), s.between(-185, 8)}
		level, stand := s.ground(p), noise.At(p.X()/37+4, p.Y()/37)
		steep := math.Abs(s.ground(p.Add(place{1, 0}))-level)+math.Abs(s.ground(p.Add(place{0, 1}))-level) > 0.9
		inView := p.Y() > village.Y()-10 && p.X() > bluff.X()-6 && p.X() < village.X()+12+0.35*(village.Y()-p.Y())
		crowded := false
		for _, other := range trees {
			crowded = crowded || apart(other, p) < 3
		}
		if !s.free(p) || steep || crowded || level > 34 || s.random.Float64() > land.Ease(stand*5) || inView {
			continue
		}
		trees = append(trees, p)
		height := math.Round(s.between(9, 15)) / 2
		cone := func(share float64) physics.Shape {
			return physics.Shape{Kind: physics.Cone, Radius: round(0.3 * height * share), Height: round(0.75 * height * share)}
		}
		if level < 3.5 && p.Y() > -110 {
			s.put("trunk", physics.Shape{Kind: physics.Cylinder, Radius: 0.22, Height: 2.4}, p, level-0.4, 0, bark)
			s.put("tree", physics.Shape{Kind: physics.Sphere, Radius: round(0.28 * height)}, p, level+1.3, 0, leaves)
			continue
		}
		tint := needles[s.random.IntN(len(needles)):][:1]
		s.put("fir", cone(1), p, level-0.1, 0, tint)
		s.put("fir", cone(0.75), p, level+0.36*height, 0, tint)
	}
}

const bridgeAt = 0.0 // z

func valley() (*file.Scene, error) {
	s := site{file.New(), rand.New(rand.NewPCG(3, 1))}
	s.Title = "Valley"
	const side = 256.0
	middle := place{8, -72}
	floor, err := terrain("valley", middle, mgl64.Vec3{side, 64, side}, 257, heightAt)
	if err != nil {
		return nil, err
	}
	beyond, err := terrain("mountains", middle, mgl64.Vec3{8 * side, 200, 8 * side}, 161, func(p place) float64 {
		// It dips under the valley gently, since a cliff would show as a line of rock.
		inside := max(side/2-max(math.Abs(p.X()-middle.X()), math.Abs(p.Y()-middle.Y())), 0)
		return max(heightAt(p)-0.03*inside*inside, bed)
	})
	if err != nil {
		return nil, err
	}
	river := file.NewCollider(box(110, 2, 560))
	river.Name, river.Position, river.Color, river.Liquid = "river", mgl64.Vec3{0, -1, -120}, color.RGBA{0x4f, 0xa8, 0xd4, 0xff}, true
	floor.Soft = true
	s.Colliders = []file.Collider{floor, beyond, river}

	s.Cannon.Position, s.Cannon.Speed = tidy(mgl64.Vec3{bluff.X(), s.ground(bluff), bluff.Y()}), 28
	s.Shell.Radius, s.Shell.Mass, s.Shell.Blast = 0.3, 150, 900
	s.Shell.Material.Restitution = 0.4
	s.Camera = file.Camera{Target: mgl64.Vec3{-1, 15.5, -20}, Pitch: mgl64.DegToRad(8.5), Distance: 72}
	s.buildVillage()
	s.buildBridge(bridgeAt)
	s.scatterRocks()
	s.plantWoods()
	return s.Scene, nil
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: genvalley FILE")
	}
	var text []byte
	s, err := valley()
	if err == nil {
		text, err = s.Encode()
	}
	if err == nil {
		const heading = "# A river, rocks, and a village behind a hill. Written by scene/internal/tools/genvalley.\n"
		err = os.WriteFile(os.Args[1], append([]byte(heading), text...), 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}
