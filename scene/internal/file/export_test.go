package file

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// For the tests that play a scene, which need package scene and so cannot be inside this one.
var (
	Sample           = sample
	RequireRoundTrip = requireRoundTrip
	AsUTF16          = asUTF16
)

// pushToLimits sets some of the numbers to their least, their most, or anything between.
func pushToLimits(keys []field, random *rand.Rand) {
	push := func(at *float64, span span) {
		between := span.least + (span.most-span.least)*math.Pow(random.Float64(), 8)
		if choice := random.IntN(9); choice < 3 {
			*at = span.fromFile([]float64{span.least, span.most, between}[choice])
		}
	}
	for _, key := range keys {
		switch v := key.value.(type) {
		case numberValue:
			push(v.at, v.span)
		case vectorValue:
			push(&v.at[random.IntN(3)], v.span)
		}
	}
}

// SceneAtTheLimits returns a valid scene with many of its numbers at their least or most.
func SceneAtTheLimits(random *rand.Rand) *Scene {
	for {
		s := New()
		for _, table := range s.tables() {
			pushToLimits(table.keys, random)
		}
		s.Range, s.Rain.Count, s.Shell.Explode = Range{}, random.IntN(10), random.IntN(4) == 0
		s.World.Integrator = flight.Integrator(random.IntN(3))
		s.Cannon.Mode = cannon.Mode(random.IntN(4))
		if s.Validate() != nil {
			continue
		}
		for len(s.Colliders) < 6 {
			c := NewCollider(physics.Shape{Kind: shapeKinds[random.IntN(int(physics.Hull))], Size: mgl64.Vec3{2, 2, 2}, Radius: 1, Height: 2, Tube: 0.5})
			c.Position = mgl64.Vec3{float64(random.IntN(3)), 0, -4} // they overlap
			pushToLimits(c.keys(), random)
			c.Rises, c.Stays = 0, 0 // only a range has targets that pop up
			if c.Path.Speed > 0 {
				c.Path.Points = []mgl64.Vec3{c.Position.Add(mgl64.Vec3{math.Pow(10, float64(4-random.IntN(16))), 0, 0})}
			}
			if c.check(keyError{}) == nil && c.lowestFormat() == 1 {
				s.Colliders = append(s.Colliders, c)
			}
		}
		return s
	}
}
