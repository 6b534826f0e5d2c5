package camera

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func hills(p mgl64.Vec3) float64 { return 8 + 8*math.Sin(p.X()/15)*math.Cos(p.Z()/11) }

func TestACameraStaysAboveHillsAndOnItsTarget(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		target := mgl64.Vec3{100 * random.Float64(), 0, 100 * random.Float64()}
		orbit := NewOrbit(target, 7*random.Float64(), 0.02+random.Float64()/2, 3+60*random.Float64())
		orbit.Ground, target[1] = hills, hills(target)
		c := orbit.Camera(1.6)
		if x, y, _ := c.Project(target); c.Eye.Y() < hills(c.Eye)+c.Focus/60 || math.Hypot(x-0.5, y-0.5) > 1e-9 {
			t.Fatalf("from %v, over ground at %g m, the target is at (%g, %g)", c.Eye, hills(c.Eye), x, y)
		}
		eye := c.Overlooking(hills).Eye
		for share := 0.25; share <= 1; share += 0.01 {
			if at := target.Add(eye.Sub(target).Mul(share)); at.Y() < hills(at) {
				t.Fatalf("a hill at %v hides %v from %v", at, target, eye)
			}
		}
	}
}
