package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/file/land"
	"github.com/cannonade3d/cannonade/scene/internal/file/model"
)

// Places are x and z in metres. The river's surface is at y = 0.
type place = mgl64.Vec2

var (
	bluff   = place{-21, 2} // where the cannon stands
	summit  = place{9, -23}
	village = place{33, -43}
)

const (
	noise        = land.Noise(5)
	bluffHeight  = 9.0
	summitHeight = 15.0
	greenHeight  = 3.0 // of the village
	bed          = -4.0
)

// riverAt returns the x of the river's middle.
func riverAt(z float64) float64 {
	return -15 + 34*land.Ease((z+22)/52) - 11*math.Sin((z+24)/21)*land.Ease(-(z+12)/40) + 22*land.Ease(-(z+70)/120)
}

// fromRiver is about how far a place is from the river's middle.
func fromRiver(p place) float64 {
	drift := riverAt(p.Y()+0.5) - riverAt(p.Y()-0.5)
	return math.Abs(p.X()-riverAt(p.Y())) / math.Sqrt(1+drift*drift)
}

func apart(p, q place) float64 { return portable.Hypot(p.X()-q.X(), p.Y()-q.Y()) }

// near is 1 within a distance of a centre, and falls to 0 at another.
func near(p, centre place, within, beyond float64) float64 {
	return land.Ease((beyond - apart(p, centre)) / (beyond - within))
}

// crests is noise from 0 to about 1 with sharp ridges, a length apart.
func crests(p place, length float64) (sum float64) {
	p = p.Mul(1 / length)
	for weight, last := 0.55, 1.0; weight > 0.02; weight *= 0.47 {
		crest := 1 - 1.9*math.Abs(noise.At(p.X(), p.Y()))
		sum, last = sum+weight*last*crest*crest, min(0.4+crest, 1)
		p = place{1.6*p.X() + 1.2*p.Y() + 3.3, 1.6*p.Y() - 1.2*p.X() + 9.1}
	}
	return sum
}

func heightAt(p place) float64 {
	mix := func(from, to, share float64) float64 { return from + (to-from)*share }
	off := math.Abs(p.X() - 8)
	height := 1.9 + 2.2*noise.Layers(p.X()/31, p.Y()/31, 3, 0.45)
	height += land.Ease((off-32)/85) * (10 + 38*crests(p, 95)) * (1 - 0.6*land.Ease(apart(p, place{})/600))
	height += land.Ease((apart(p, place{})-330)/520) * (15 + 190*crests(p, 520))
	spur := place{p.X() + 0.5*(p.Y()-summit.Y()), p.Y()} // it lies across the line of fire
	height += near(spur, summit, 0, 22) * (11 + 5*crests(p, 23))
	height += near(p, bluff.Add(place{-14, 3}), 4, 30) * (7 + 5*crests(p, 27))
	height = mix(height, summitHeight, near(p, summit, 1.5, 7))
	height = mix(height, bluffHeight, near(p, bluff, 3.5, 10))
	height = mix(height, greenHeight, near(p, village, 13.5, 21))
	shore := fromRiver(p) + 2*noise.At(p.X()/9, p.Y()/9)
	return max(mix(-1.7, height, max(land.Ease(shore/10), land.Ease(-(p.Y()+330)/100), land.Ease((p.Y()-100)/70))), bed)
}

// terrain samples a square of the land.
func terrain(name string, middle place, size mgl64.Vec3, columns int, at func(place) float64) (file.Collider, error) {
	const step = 15.0 / model.White // so that the heights pack well
	var heights []float32
	for i := range columns * columns {
		p := place{float64(i%columns)/float64(columns-1) - 0.5, float64(i/columns)/float64(columns-1) - 0.5}.Mul(size.X())
		heights = append(heights, land.Round(step*math.Round((at(middle.Add(p))-bed)/size.Y()/step)))
	}
	shape, err := physics.NewTerrain(size, columns, heights)
	c := file.NewCollider(shape)
	c.Name, c.Position = name, mgl64.Vec3{middle.X(), bed, middle.Y()}
	c.Material = physics.Material{Restitution: 0.2, Friction: 0.8, RollingResistance: 0.08}
	return c, err
}
