package campaign

import (
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/file/land"
	"github.com/cannonade3d/cannonade/scene/internal/fort"
)

// plan is all that a fort is built from.
type plan struct {
	title, brief string
	seed         int     // of its country and its walls
	works        []*work // two side by side, and any third on a terrace behind. Par is a shot for each
	loadout      []file.ShellKind
	peeks        int
	hints        []string
	great        bool // it has a keep behind
}

// site is a fort as it is built, with what its builder knows of it.
type site struct {
	scene       *file.Scene
	leads       []click
	parts       []int // the colliders of its works
	first, last int   // those of the whole fort, with its paving and walls, are from first up to, but not with, last
}

// In metres.
const (
	fortZ      = -13.0
	gunRange   = 27.0
	plotWidth  = 15.0
	terraceX   = -12.5
	terraceTop = 6.0
)

var (
	soils = [...]color.RGBA{
		{0x84, 0xb8, 0x57, 0xff}, {0xc9, 0xa8, 0x4e, 0xff}, {0x5f, 0x9e, 0x62, 0xff},
		{0xe2, 0xc4, 0x8c, 0xff}, {0xe4, 0xec, 0xf2, 0xff}, {0x9c, 0x8a, 0xa8, 0xff}, {0xb9, 0x7c, 0x56, 0xff},
	}
	banners = [...]color.RGBA{
		{0xe5, 0x48, 0x3a, 0xff}, {0x3f, 0x83, 0xe8, 0xff}, {0x9b, 0x51, 0xd6, 0xff}, {0x16, 0xa5, 0x96, 0xff}, {0xe8, 0x4f, 0x9b, 0xff},
	}
)

// build is the same for a plan everywhere. Neighbouring seeds differ in their soil, their banner and their walls.
// It calls pause after each row of the land.
func (f plan) build(pause func() bool) (*site, error) {
	random := rand.New(rand.NewPCG(uint64(f.seed), 1))
	between := func(least, most int) float64 { return float64(least + random.IntN(most-least+1)) }
	s := file.New()
	home, gun := mgl64.Vec3{0, between(3, 9), fortZ}, mgl64.Vec3{between(-4, 4), 0, fortZ + gunRange}
	gun[1] = home.Y() + between(1, 2)
	if err := f.country(s, home, gun, between(-1, 2) > 0, pause); err != nil {
		return nil, err
	}
	built := &site{scene: s}
	yard := plot{fort.Site{Scene: s, At: fort.Ground(s, 0, fortZ), Turn: -90, Banner: banners[f.seed%len(banners)], Random: random}, 1, &built.leads}
	battery := yard.Site
	battery.At, battery.Banner = fort.Ground(s, gun.X(), gun.Z()), ironTint
	s.Cannon.Position = battery.Bastion(1.2)

	built.first = len(s.Colliders)
	side := sides[random.IntN(2)]
	for i, each := range f.works {
		p, rise := yard, 0.3+between(0, 2)*0.6
		x, z := between(-1, 1), side*plotWidth/2
		if p.hand, side = sides[random.IntN(2)], -side; i == 2 {
			x, z, rise = terraceX, 0, terraceTop
		}
		if each.bare {
			rise = 0
		} else {
			yard.rock(box(11.4, rise+2, plotWidth-0.6), x, -2, z)
		}
		p.Site = yard.Moved(x, rise, z)
		first := len(s.Colliders)
		for each.build(p); first < len(s.Colliders); first++ {
			built.parts = append(built.parts, first)
		}
	}
	f.walls(yard)
	built.last = len(s.Colliders)
	for range 16 {
		yard.Fir(between(-30, 14), sides[random.IntN(2)]*between(21, 44))
	}
	f.rule(s, yard.At)
	return built, s.Validate()
}

// country lays hills about the fort and the cannon, with a river or a dry valley between the two.
func (f plan) country(s *file.Scene, home, gun mgl64.Vec3, river bool, pause func() bool) error {
	noise, bed := land.Noise(f.seed), home.Y()-4
	if river {
		bed = -2.5
	}
	hills := fort.Relief(func(x, z float64) float64 {
		height := max(home.Y()-1+7*noise.Layers(x/30+0.3, z/30+0.6, 3, 0.45), 0.5) + 9*land.Ease((fortZ-14-z)/16)*(0.6+noise.At(x/21, 7.5))
		across := math.Abs(z - fortZ - 18 - 14*noise.At(x/38, 3.5)*land.Ease(math.Abs(x)/30))
		return max(height+(bed-height)*land.Ease(1.4-across/7), -2.5)
	})
	middle := home.Add(mgl64.Vec3{0, 0, -4})
	relief, row := hills.Levelled(gun, 3, 3, 5).Levelled(middle, 25, 14.5, 6), 0.0
	byRows := func(x, z float64) float64 {
		if z != row {
			row, _ = z, pause() // one that is given up is soon done anyway
		}
		return relief(x, z)
	}
	if err := fort.Land(s, f.seed, byRows); err != nil {
		return err
	}
	for i := range s.Colliders {
		s.Colliders[i].Color = soils[f.seed%len(soils)]
	}
	if river {
		water := file.NewCollider(box(140, 2, 44))
		water.Name, water.Position, water.Color, water.Liquid = "river", mgl64.Vec3{0, -1.4, fortZ + 18}, color.RGBA{0x4f, 0xa8, 0xd4, 0xff}, true
		s.Colliders = append(s.Colliders, water)
	}
	return nil
}

// rule makes the scene a challenge. The cannon's speed is fixed, so the player chooses the place, the shell and the arc.
func (f plan) rule(s *file.Scene, home mgl64.Vec3) {
	fort.Arm(s)
	s.Title, s.Challenge = f.title, file.NewChallenge()
	s.Cannon.Mode, s.Cannon.Arc, s.Cannon.Speed = cannon.FixedSpeed, low, 24
	s.Shell.Kind, s.Shell.Explode = file.Spelled(f.loadout[0])
	rules := s.Challenge
	rules.Brief, rules.Modes, rules.LockSpeed, rules.Ghosts = f.brief, []cannon.Mode{cannon.FixedSpeed}, true, false
	rules.Par, rules.Loadout, rules.Peeks, rules.Hints = len(f.works), f.loadout, f.peeks, f.hints
	for i := range s.Colliders {
		if c := &s.Colliders[i]; c.Pattern == file.Defender {
			s.Goals = append(s.Goals, file.Goal{Kind: file.Crush, Collider: c.Name})
		}
	}
	yaw := mgl64.Round(mgl64.RadToDeg(math.Atan2(s.Cannon.Position.X(), gunRange)), 0) + 9 // so that the arc is seen from its side
	s.Camera = file.Camera{Target: home.Add(mgl64.Vec3{0, 1, 0}), Yaw: mgl64.DegToRad(yaw), Pitch: mgl64.DegToRad(16), Distance: 45}
	if len(f.works) > 2 {
		s.Camera.Target[1], s.Camera.Distance = home.Y()+3, 49
	}
}
