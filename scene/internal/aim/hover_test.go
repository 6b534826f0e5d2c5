package aim_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

type vec = mgl64.Vec3

func open(t *testing.T, name string) (*sandbox.Sandbox, vec) {
	t.Helper()
	scene, err := file.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	box, err := sandbox.New(scene, 1)
	if err != nil {
		t.Fatal(err)
	}
	c := scene.Camera
	return box, c.Target.Sub(cannon.Direction(c.Yaw, -c.Pitch).Mul(c.Distance))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func named(box *sandbox.Sandbox, name string) *sim.Entity {
	return box.Sim.Entity(slices.IndexFunc(box.Sim.Entities(), func(e sim.Entity) bool { return e.Name == name }))
}

func run(box *sandbox.Sandbox, seconds float64) {
	for range int(seconds / physics.StepTime) {
		box.Sim.Step()
	}
}

func TestHoverMovesFromTheFootOfADrumToWhereAShellFits(t *testing.T) {
	for _, mode := range file.Modes[1:] {
		box, eye := open(t, "playground")
		settings := box.Sim.Settings()
		settings.Mode = mode
		must(t, box.Sim.Set(settings))
		drum := named(box, "teal drum")
		foot := drum.Position.Add(vec{0.6 * drum.Shape.Radius, 0.02 - drum.Shape.Height/2, 0.8 * drum.Shape.Radius})
		if must(t, box.Aimer.PointAlong(eye, foot.Sub(eye))); box.Aimer.Aim().Status != aim.Blocked {
			t.Fatalf("%v: PointAlong has moved the aim", mode)
		}
		must(t, box.Aimer.Hover(eye, foot.Sub(eye)))
		shot, actual, _, err := box.ShootFor(0)
		must(t, err)
		// No shell gets lower on the drum than its own radius.
		radius := box.Sim.Scene().Shell.Radius
		if got := actual[0]; shot.Status != aim.OnTarget || got.Collider != drum.Name || got.Point.Sub(shot.Target.Point).Len() > 0.001 ||
			got.Point.Y() < radius || got.Point.Sub(foot).Len() > 1.5*radius {
			t.Errorf("%v: %s, and it touched %+v", mode, shot.Status, got)
		}
	}
}

func TestHoverOnTheFarSideOfABannerKnocksItDown(t *testing.T) {
	for _, height := range []float64{-0.3, 0, 0.4} {
		box, eye := open(t, "siege")
		run(box, 2)
		banner := named(box, "red banner")
		must(t, box.Aimer.Hover(eye, banner.Position.Add(vec{0, height, 0}).Sub(eye)))
		shot, actual, _, err := box.ShootFor(7)
		must(t, err)
		state, _ := box.Sim.World().State(banner.Body)
		if shot.Status != aim.OnTarget || actual[0].Collider != banner.Name || state.Rotation.Rotate(vec{0, 1, 0}).Y() > 0.7 && state.Position.Y() > 5 {
			t.Errorf("at %g m: %s, touching %+v, and the banner is %+v", height, shot.Status, actual[0], state)
		}
	}
}

func TestHoverDoesNotWanderOverTheGround(t *testing.T) {
	box, _ := open(t, "playground")
	drum := named(box, "teal drum")
	behind := drum.Position.Add(vec{0, -drum.Shape.Height / 2, -drum.Shape.Radius - 1})
	settings := box.Sim.Settings()
	settings.Mode, settings.Arc = cannon.FixedSpeed, cannon.Low
	must(t, box.Sim.Set(settings))
	must(t, box.Aimer.Hover(behind.Add(vec{0, 20, 0}), vec{0, -1, 0}))
	if got := box.Aimer.Aim(); got.Status != aim.Blocked || got.Target.Point.Sub(behind).Len() > 1e-9 || got.OtherPath == nil ||
		got.OtherPath.Contacts[0].Point.Sub(behind).Len() > 0.001 {
		t.Errorf("%+v", got)
	}
}

func TestAStillPointerKeepsItsTargetWhileSailsPass(t *testing.T) {
	box, eye := open(t, "windmill")
	door := named(box, box.Sim.Scene().Goals[0].Collider)
	along, passes := door.Position.Sub(eye), 0
	var kept *aim.Spot
	for range 600 {
		box.Sim.Step()
		must(t, box.Aimer.Hover(eye, along))
		target := *box.Aimer.Aim().Target
		if kept == nil && target.Collider != "sail" {
			kept = &target
		}
		if under, _, _ := box.Aimer.Pick(eye, along); kept != nil && under.Collider == "sail" {
			passes++
		}
		if kept != nil && target != *kept {
			t.Fatalf("at %g s the target went from %+v to %+v", box.Sim.Time(), *kept, target)
		}
	}
	if passes == 0 {
		t.Fatal("no sail passed")
	}
	for under, _, _ := box.Aimer.Pick(eye, along.Add(vec{0, 0.2, 0})); under.Collider != "sail"; under, _, _ = box.Aimer.Pick(eye, along.Add(vec{0, 0.2, 0})) {
		box.Sim.Step()
	}
	if must(t, box.Aimer.Hover(eye, along.Add(vec{0, 0.2, 0}))); box.Aimer.Aim().Target.Collider != "sail" {
		t.Error("a pointer that moves cannot take a sail")
	}
}

func TestTheBellSwings(t *testing.T) {
	for _, height := range []float64{-1.2, 0, 1} {
		box, eye := open(t, "ring-the-bell")
		bell, lowest := named(box, "bell"), 1.0
		must(t, box.Aimer.Hover(eye, bell.Position.Add(vec{0, height, 0}).Sub(eye)))
		_, err := box.Fire()
		must(t, err)
		for range 300 {
			box.Sim.Step()
			state, _ := box.Sim.World().State(bell.Body)
			lowest = min(lowest, state.Rotation.Rotate(vec{0, 1, 0}).Y())
		}
		if swing := mgl64.RadToDeg(math.Acos(lowest)); swing < 15 || swing > 75 {
			t.Errorf("hit %g m over its middle, it swings by %.0f°", height, swing)
		}
	}
}
