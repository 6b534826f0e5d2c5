package scenegraph

import (
	"math"
	"testing"

	"github.com/g3n/engine/math32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

func staged(t *testing.T, name string, target mgl64.Vec3) (*Graph, Moment, *session.Session) {
	t.Helper()
	scene, err := file.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	game, err := session.New(scene, 1)
	if err == nil {
		err = game.Sandbox().Aimer.PointAt(target)
	}
	if err != nil {
		t.Fatal(err)
	}
	g := New(&game.View)
	g.Show(game.World(), Cannon())
	return g, Moment{Options: DefaultOptions, Camera: camera.NewOrbit(mgl64.Vec3{}, 0, 0.4, 25).Camera(1.6), Height: 720}, game
}

func TestTheFirePointIsWhereTheShellStarts(t *testing.T) {
	for _, target := range []mgl64.Vec3{{3, 0, -6}, {-9, 0, 12}} {
		s, moment, _ := staged(t, "playground", target)
		s.Compose(moment)
		var at math32.Vector3
		s.cannon.firePoint.WorldPosition(&at)
		if muzzle := s.world.Aim().Launch.Muzzle; muzzle.Sub(mgl64.Vec3{float64(at.X), float64(at.Y), float64(at.Z)}).Len() > 1e-5 {
			t.Errorf("the fire point is at %v, and the muzzle at %v", at, muzzle)
		}
	}
}

func TestTheArcsBoxesLieAlongTheParabola(t *testing.T) {
	counts := map[float64]int{}
	for _, distance := range []float64{6, 18} {
		s, moment, _ := staged(t, "playground", mgl64.Vec3{0, 0, distance})
		s.Compose(moment)
		launch := s.world.Aim().Launch
		for _, box := range s.canvas.arc.graphics[detail{box, 20}].Items {
			time := (float64(box.Origin.Z()) - launch.Muzzle.Z()) / launch.Velocity.Z()
			if time > launch.Time {
				break
			}
			counts[distance]++
			height := launch.Muzzle.Y() + launch.Velocity.Y()*time - 5*time*time
			slope := math.Atan2(launch.Velocity.Y()-10*time, launch.Velocity.Z())
			if math.Abs(float64(box.Origin.Y())-height) > 1e-4 || math.Abs(math.Atan2(float64(box.Y.Y()), float64(box.Y.Z()))-slope) > 1e-4 {
				t.Fatalf("a box at %v along %v, after %g s", box.Origin, box.Y, time)
			}
		}
		rise := launch.Velocity.Y() * launch.Velocity.Y() / 20
		if flight := s.session.FirstFlight(); !flight.Turns || math.Abs(flight.Apex.Y()-launch.Muzzle.Y()-rise) > 1e-9 {
			t.Errorf("the apex is at %v, want %g m over the muzzle", flight.Apex, rise)
		}
	}
	if counts[6] < 8 || counts[18] < 2*counts[6] {
		t.Errorf("boxes by distance: %v", counts)
	}
}

func TestAFrameOfAimingAllocatesOnlyItsTarget(t *testing.T) {
	s, moment, game := staged(t, "playground", mgl64.Vec3{0, 0, 8})
	x := 0.0
	if allocations := testing.AllocsPerRun(50, func() {
		x += 0.01
		game.Point(mgl64.Vec3{x, 5, 8}, mgl64.Vec3{0, -1, 0})
		s.Compose(moment)
	}); allocations > 1 { // the aim's own target
		t.Errorf("%g allocations a frame", allocations)
	}
}
