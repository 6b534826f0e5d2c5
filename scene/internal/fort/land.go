package fort

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/file/land"
	"github.com/cannonade3d/cannonade/scene/internal/file/model"
)

// Relief gives the ground's height at a place, from 0 to 50 m.
type Relief func(x, z float64) float64

// Levelled returns the relief with a level place for a fort, an oval of two half widths, which blends into it within some metres.
func (r Relief) Levelled(centre mgl64.Vec3, halfX, halfZ, blend float64) Relief {
	return func(x, z float64) float64 {
		beyond := (portable.Hypot((x-centre.X())/halfX, (z-centre.Z())/halfZ) - 1) * min(halfX, halfZ)
		return centre.Y() + (r(x, z)-centre.Y())*land.Ease(beyond/blend)
	}
}

// Land adds soft ground of 160 x 120 m about the origin, and around it the mountains of a seed.
// Its heights are rounded by up to 8 mm, so ask Ground where to build.
func Land(s *file.Scene, seed int, relief Relief) error {
	const halfX, halfZ, base, farCell = 80.0, 60.0, -6.0, 20.0
	noise := land.Noise(seed)
	height := func(x, z float64) float64 {
		return relief(x, z) * land.Ease((halfX-math.Abs(x))/20) * land.Ease((halfZ-math.Abs(z))/25)
	}
	far := func(x, z float64) float64 {
		if math.Abs(x) < halfX && math.Abs(z) < halfZ {
			return base
		}
		crest := max(1-1.6*math.Abs(noise.Layers(x/380+0.3, z/380+0.7, 4, 0.45)), 0)
		return land.Ease((portable.Hypot(x, z)-100)/650) * (12 + 118*crest*crest)
	}
	for _, each := range []struct {
		name string
		size mgl64.Vec3
		cell float64
		at   Relief
	}{{"ground", mgl64.Vec3{2 * halfX, 64, 2 * halfZ}, 1, height}, {"mountains", mgl64.Vec3{1800, 140, 1800}, farCell, far}} {
		const step = 15.0 / model.White // so that the heights pack well
		var heights []float32
		for z := -each.size.Z() / 2; z <= each.size.Z()/2; z += each.cell {
			for x := -each.size.X() / 2; x <= each.size.X()/2; x += each.cell {
				heights = append(heights, land.Round(step*math.Round((each.at(x, z)-base)/each.size.Y()/step)))
			}
		}
		shape, err := physics.NewTerrain(each.size, int(each.size.X()/each.cell)+1, heights)
		if err != nil {
			return err
		}
		c := file.NewCollider(shape)
		c.Name, c.Position[1], c.Soft = each.name, base, each.cell < farCell
		c.Material = physics.Material{Restitution: 0.15, Friction: 0.9, RollingResistance: 0.5}
		s.Colliders = append(s.Colliders, c)
	}
	return nil
}

// Ground returns the point of the land at a place.
func Ground(s *file.Scene, x, z float64) mgl64.Vec3 { return tidy(s.Unburied(mgl64.Vec3{x, -6, z})) }

// Fir plants one on the land, at a place of the site.
func (s Site) Fir(x, z float64) {
	at := s.Point(x, 0, z)
	s.At = Ground(s.Scene, at.X(), at.Z())
	height, tint := float64(4+s.Random.IntN(3)), color.RGBA{0x2c, 0x68 + 12*uint8(s.Random.IntN(3)), 0x4e, 0xff}
	for tier, share := range []float64{1, 0.75} {
		c := file.NewCollider(physics.Shape{Kind: physics.Cone, Radius: height * share * 3 / 8, Height: height * share})
		c.Color = tint
		s.Put("fir", c, 0, float64(tier)*height/2-0.3, 0)
	}
}
