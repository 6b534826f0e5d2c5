package duel

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/file/land"
	"github.com/cannonade3d/cannonade/scene/internal/fort"
)

const series = "duel"

func init() { file.RegisterSeries(series, Field) }

// Name returns that of the built-in scene with a seed's field.
func Name(seed int) string { return fmt.Sprint(series, "-", seed) }

// Banners are the colours of the two sides.
var Banners = [2]color.RGBA{{0xe5, 0x48, 0x3a, 0xff}, {0x3f, 0x83, 0xe8, 0xff}}

// Field returns two forts on hills. Half a turn about the middle brings each side onto the other, so neither has the better ground.
func Field(seed int) (*file.Scene, error) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	between := func(low, high int) float64 { return float64(low + random.IntN(high-low+1)) }
	home := mgl64.Vec3{-between(26, 33), between(7, 12), 0}
	noise, middle, slant := land.Noise(seed), between(-7, 13), between(-6, 6)/10
	relief := fort.Relief(func(x, z float64) float64 {
		swell := noise.Layers(x/33+0.3, z/33+0.6, 3, 0.45) + noise.Layers(-x/33+0.3, -z/33+0.6, 3, 0.45)
		ridge := land.Ease(1-math.Abs(x+slant*z)/17) * land.Ease(1.3-math.Abs(z)/30)
		return max(home.Y()-4+5*swell+middle*ridge, 0.5)
	})
	s := file.New()
	if err := fort.Land(s, seed, relief.Levelled(home, 15.5, 11.5, 9).Levelled(mgl64.Vec3{-home.X(), home.Y(), 0}, 15.5, 11.5, 9)); err != nil {
		return nil, err
	}
	home = fort.Ground(s, home.X(), 0)
	var bases [2]mgl64.Vec3
	for side, prefix := range [...]string{"red ", "blue "} {
		site := fort.Site{Scene: s, At: home, Turn: 180 * float64(side), Banner: Banners[side], Prefix: prefix, Random: rand.New(rand.NewPCG(uint64(seed), 3))}
		site.At[0] *= float64(1 - 2*side)
		bases[side] = build(site)
	}
	fort.Arm(s)
	s.Shell.Mass *= 2 // or a roof would stop a ball that is well aimed
	s.Title, s.World.Drag, s.Duel = fmt.Sprint("Duel ", seed), 0.004, file.Duel{Rounds: 16, Rival: bases[1], Seed: seed}
	s.Cannon.Position, s.Cannon.Mode, s.Cannon.Angle, s.Cannon.Speed, s.Shell.Explode = bases[0], cannon.Fixed, mgl64.DegToRad(50), 22, true
	s.Camera = file.Camera{Target: mgl64.Vec3{0, home.Y() + 6, 0}, Pitch: mgl64.DegToRad(16), Distance: 80}
	return s, nil
}

// build returns the place of the fort's cannon, which nothing of the fort stands before.
func build(site fort.Site) mgl64.Vec3 {
	base := site.Moved(8, 0, 0).Bastion(4.5)
	courses := 1 + site.Random.IntN(3)
	for _, z := range []float64{-4.7, 4.7} {
		site.Moved(8, 0, z).Wall(2, courses)
	}
	buildings := []func(fort.Site){fort.Site.Tower, fort.Site.Keep, fort.Site.Hall, fort.Site.Magazine, fort.Site.Lookout, fort.Site.Glasshouse, fort.Site.Keep}
	site.Random.Shuffle(len(buildings), func(i, j int) { buildings[i], buildings[j] = buildings[j], buildings[i] })
	for i, plot := range [][2]float64{{3, -5.2}, {3, 5.2}, {-2.5, 0}, {-8, -5.2}, {-8, 5.2}, {-2.5, -9}, {-2.5, 9}} {
		buildings[i](site.Moved(plot[0], 0, plot[1]))
	}
	for range 22 {
		x, z := float64(site.Random.IntN(60)-30), float64(-17-site.Random.IntN(26))
		site.Fir(x, z)
	}
	return base
}
