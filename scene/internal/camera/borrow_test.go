package camera

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestTheChaseKeepsTheShellInTheMiddleAndGivesTheCameraBack(t *testing.T) {
	own, chase := NewOrbit(mgl64.Vec3{}, 1, 0.3, 40).Camera(1.6), Chase{On: true}
	chase.Launch(mgl64.Vec3{}, 0, 0.125, own)
	var shell mgl64.Vec3
	for now := 0.0; now < 2; now += 0.02 {
		shell = mgl64.Vec3{0, 10*now - 5*now*now, -10 * now}
		chase.Follow(shell, now, 0.02)
	}
	if x, y, _ := chase.Over(own).Project(shell); math.Hypot(x-0.5, y-0.5) > 1e-9 || chase.Over(own).Eye.Sub(shell).Len() > 10 {
		t.Errorf("the shell is at %g, %g", x, y)
	}
	chase.Land(2)
	for now := 2.0; now < 4; now += 0.02 {
		chase.Follow(shell, now, 0.02)
	}
	if chase.Over(own) != own {
		t.Error("the camera has not come back")
	}
}

func TestAReplayShowsTheShellAllTheWay(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 9))
	for range 200 {
		own := NewOrbit(mgl64.Vec3{}, 7*random.Float64(), 0.3, 40).Camera(16.0 / 9)
		reach, yaw := 5+60*random.Float64(), 7*random.Float64()
		f, rise := Flight{Landing: mgl64.QuatRotate(yaw, Up).Rotate(Forward).Mul(reach)}, reach*(0.02+3*random.Float64())
		var d Director
		for f.Spent = 0; f.Spent <= 1; f.Spent += 0.05 {
			f.Shell = f.Landing.Mul(f.Spent).Add(Up.Mul(4 * rise * f.Spent * (1 - f.Spent)))
			d.Direct(f, own, 1)
			for _, point := range []mgl64.Vec3{f.Shell, f.Landing} {
				if _, _, seen := d.Over(own).Project(point); !seen {
					t.Fatalf("%v of %+v is out of the picture", point, f)
				}
			}
		}
		if d.Release(1); d.Over(own) != own {
			t.Fatal("the camera has not come back")
		}
	}
}

func TestAWatchedShellIsSeenAndItsTargetKeepsItsPlace(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 1))
	for range 200 {
		own := NewOrbit(mgl64.Vec3{}, 7*random.Float64(), 0.3+0.5*random.Float64(), 40).Camera(0.5 + 1.5*random.Float64())
		x, y := 0.2+0.6*random.Float64(), 0.45+0.4*random.Float64()
		ray := own.Ray(x, y)
		target, rise := own.Eye.Sub(ray.Mul(own.Eye.Y()/ray.Y())), 200*random.Float64()
		var w Watch
		w.Launch(mgl64.Vec3{}, own)
		for spent := 0.0; spent <= 1; spent += 0.02 {
			shell := target.Mul(spent).Add(Up.Mul(4 * rise * spent * (1 - spent)))
			w.Follow(own, target, 0.1, shell)
			nowX, nowY, _ := w.Over(own).Project(target)
			if _, _, seen := w.Over(own).Project(shell); !seen || math.Hypot(nowX-x, nowY-y) > 1e-9 {
				t.Fatalf("a shell at %v is seen: %t; its target has gone from %g, %g to %g, %g", shell, seen, x, y, nowX, nowY)
			}
		}
		w.End()
		if w.Follow(own, target, 10, target); w.Over(own) != own {
			t.Fatal("the camera has not come back")
		}
	}
}

func TestAShakeIsSlightAndEnds(t *testing.T) {
	own, most := NewOrbit(mgl64.Vec3{}, 0, 0.3, 40).Camera(1.6), 0.0
	var shake Shake
	shake.Jolt(50)
	for range 100 {
		shake.Ease(0.005)
		x, y, _ := shake.Over(own).Project(mgl64.Vec3{})
		most = max(most, 720*math.Hypot(1.6*(x-0.5), y-0.5))
	}
	if most < 1 || most > 4 || shake.Over(own) != own {
		t.Errorf("the picture moved by %g pixels, and ends at %+v", most, shake.Over(own))
	}
}
