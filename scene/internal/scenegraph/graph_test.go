package scenegraph

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/g3n/engine/math32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/render"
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

// stage is a session and its graph, joined as the app joins them.
type stage struct {
	*testing.T
	*Graph
	Moment
	game *session.Session
}

func stageText(t *testing.T, text string) *stage {
	t.Helper()
	path := filepath.Join(t.TempDir(), "stage.toml")
	if err := os.WriteFile(path, []byte("format = 3\n"+text), 0o600); err != nil {
		t.Fatal(err)
	}
	g, moment, game := staged(t, path, mgl64.Vec3{0, 0, -8})
	game.Unhurried = true
	s := &stage{t, g, moment, game}
	s.pass(0.01)
	return s
}

// pass lets some real seconds go by, and composes a picture.
func (s *stage) pass(seconds float64) {
	for ; seconds > 0; seconds -= 0.02 {
		s.game.Advance(0.02)
		for _, event := range s.game.Events() {
			s.Notice(event)
		}
		if outcome, _ := s.game.Outcome(); outcome != nil {
			outcome.Wait()
		}
		s.Update(0.02, Player{})
	}
	s.Compose(s.Moment)
}

// aimAt points, and waits for the ghosts to have played.
func (s *stage) aimAt(x, y, z float64) {
	s.Helper()
	if err := s.game.Sandbox().Aimer.PointAt(mgl64.Vec3{x, y, z}); err != nil {
		s.Fatal(err)
	}
	s.pass(8)
}

// fire returns how long the shell will fly.
func (s *stage) fire() float64 {
	flight := s.game.FirstFlight().Time
	s.game.Perform(action.Fire)
	return flight
}

// calls counts the graphics that have something to draw.
func (s *stage) calls() (count int) {
	for _, each := range s.list.graphics.entries {
		count += min(len(each.value.Items), 1)
	}
	return count
}

const flatGround = "[[collider]]\nshape = 'box'\nsize = [80, 1, 80]\nposition = [0, -0.5, 0]\n"

func TestGhostsAndTheNextArcLeaveACollapseToBeSeen(t *testing.T) {
	text := flatGround
	for y := 0.5; y < 4; y++ {
		text += fmt.Sprintf("[[collider]]\nshape = 'box'\nsize = [1, 1, 1]\nposition = [0, %g, -10]\nmass = 2\n", y)
	}
	s := stageText(t, text)
	s.game.Perform(action.Foresee)
	s.aimAt(0, 2.5, -9.5)
	strongestArc := func() (alpha uint8) {
		for _, each := range append(s.list.items(s.list.arc, box), s.list.items(s.list.guides, box)...) {
			alpha = max(alpha, each.Color.A)
		}
		return alpha
	}
	if ghosts := len(s.list.items(s.list.ghosts[1], nil)); ghosts < 2 || strongestArc() != 0xff {
		t.Fatalf("before the shot there are %d ghosts, and the arc's alpha is %d", ghosts, strongestArc())
	}
	s.pass(s.fire() + 0.4)
	if ghosts := len(s.list.items(s.list.ghosts[1], nil)); ghosts > 0 || strongestArc() > 0x30 {
		t.Errorf("during the collapse there are %d ghosts, and the arc's alpha is %d", ghosts, strongestArc())
	}
	if s.pass(10); strongestArc() != 0xff {
		t.Errorf("after it the arc's alpha is %d", strongestArc())
	}
}

func TestAShellInAPondThrowsSprayAndNoDust(t *testing.T) {
	s := stageText(t, flatGround+"[[collider]]\nshape = 'box'\nsize = [6, 0.2, 6]\nposition = [0, 0, -8]\nliquid = true\n")
	s.aimAt(0, 0.1, -8)
	s.pass(s.fire() + 0.4)
	highest := float32(0)
	for _, each := range s.list.puffs.Items {
		if each.Centre.Z() > -5 { // the cannon's smoke
			continue
		}
		if highest = max(highest, each.Centre.Y()); each.Color.B < each.Color.R {
			t.Fatalf("there is a puff of %v", each.Color)
		}
	}
	if rings := len(s.list.items(s.list.marks, torus)); highest < 1 || rings < 2 {
		t.Errorf("the spray is %g m high, with %d rings", highest, rings)
	}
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
		for _, box := range s.list.items(s.list.arc, box) {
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

// items lists the copies of a mesh in a layer, or of every mesh.
func (c *drawList) items(in *layer, of *mesh) (all []render.Instance) {
	for key, each := range c.graphics.entries {
		if key.layer == in && (of == nil || key.mesh == of) {
			all = append(all, each.value.Items...)
		}
	}
	return all
}
