package camera

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

type vec = mgl64.Vec3

func TestRaysAgreeWithMathGLAtAnyPixelDensity(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		orbit := NewOrbit(vec{1, 2, 3}, 7*random.Float64(), 1.5*random.Float64(), 5+50*random.Float64())
		camera := orbit.Camera(800.0 / 600)
		x, y := 800*random.Float64(), 600*random.Float64() // in a window of 800x600...
		point := camera.Eye.Add(camera.Ray(x/800, y/600).Mul(20))
		pixel := mgl64.Project(point, mgl64.LookAtV(camera.Eye, vec{1, 2, 3}, Up), mgl64.Perspective(camera.Field, camera.Aspect, 1, 100), 0, 0, 1600, 1200)
		if math.Hypot(pixel.X()-2*x, 1200-pixel.Y()-2*y) > 1e-6 { // ...with a framebuffer of 1600x1200
			t.Fatalf("the pointer at %g, %g picks what is drawn at %v", x, y, pixel)
		}
		if clip := camera.WorldToClip().Mul4x1(point.Vec4(1)); math.Hypot(400*(1+clip.X()/clip.W())-x, 300*(1-clip.Y()/clip.W())-y) > 1e-6 {
			t.Fatalf("%g, %g is drawn at the clip coordinates %v", x, y, clip)
		}
		if backX, backY, seen := camera.Project(point); !seen || math.Hypot(800*backX-x, 600*backY-y) > 1e-6 {
			t.Fatalf("%g, %g projects back to %g, %g", x, y, 800*backX, 600*backY)
		}
	}
}

func TestStandingIsAlwaysAValidFrame(t *testing.T) {
	for _, up := range []vec{{0, 1, 0}, {0, -1, 0}, {1e-9, 1, 0}, {0, 0, 1}, {1, 2, 3}} {
		for _, toward := range []vec{up, up.Mul(-1), {}, {5, 0, 0}, {0, 1, 0}, up.Add(vec{0, -0.1, 0})} {
			f := Standing(up, toward)
			if !(f.Y.Sub(up.Normalize()).Len() < 1e-12 && f.X.Cross(f.Y).Sub(f.Z).Len() < 1e-9 && math.Abs(f.Z.Len()-1) < 1e-9) {
				t.Errorf("up %v, toward %v: %+v", up, toward, f)
			}
		}
	}
}

func TestStandingFacesTheCannonAndDoesNotFlip(t *testing.T) {
	if f := Standing(Up, vec{3, 9, 4}); f.Z.Add(vec{0.6, 0, 0.8}).Len() > 1e-12 {
		t.Errorf("forward is %v", f.Z.Mul(-1))
	}
	// The cursor slides along a wall, through the point that faces the cannon squarely.
	wall := vec{0, 0, 1}
	for _, along := range []vec{{1, 0, 0}, {1, 1, 0}, {1, -3, 0}} {
		last := Standing(wall, along.Mul(-5).Add(wall.Mul(10)))
		for slide := -5.0; slide < 5; slide += 0.005 {
			f := Standing(wall, along.Mul(slide).Add(wall.Mul(10)))
			if f.Z.Sub(last.Z).Len() > 0.1 {
				t.Fatalf("along %v it flips at %g", along, slide)
			}
			last = f
		}
	}
}

func TestTheBarrelTurnsTheShortWay(t *testing.T) {
	from := mgl64.DegToRad(179)
	if turn := mgl64.RadToDeg(TurnToward(from, -from, 1) - from); math.Abs(turn-2) > 1e-9 {
		t.Errorf("from 179° to -179° it turns %g°", turn)
	}
}

func TestZoomEasesAlikeAtAnyFrameRate(t *testing.T) {
	for _, rate := range []int{15, 60, 240} {
		orbit := NewOrbit(vec{}, 0, 0.5, 20)
		orbit.Zoom(1)
		for range rate / 3 {
			orbit.Ease(1 / float64(rate))
		}
		goal := 20 * ZoomPerNotch
		if got, want := orbit.Camera(1).Eye.Len(), goal+(20-goal)*math.Exp(-zoomRate/3); math.Abs(got-want) > 1e-9 {
			t.Errorf("at %d frames a second the distance is %g, want %g", rate, got, want)
		}
	}
}

func TestTheScopeKeepsTheLineOfSight(t *testing.T) {
	m := NewScope(vec{0, 1.6, 0}, 0)
	before, _ := m.Sight(0.7, 0.4, 1.5, true)
	m.Toggle()
	m.Sight(0.7, 0.4, 1.5, true)
	if middle := m.Camera(1.5).Ray(0.5, 0.5); middle.Sub(before).Len() > 1e-12 {
		t.Errorf("the scope looks along %v, and the eye looked along %v", middle, before)
	}
}
