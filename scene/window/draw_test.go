package window_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/g3n/engine/camera"
	"github.com/g3n/engine/core"
	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/graphic"
	"github.com/g3n/engine/light"
	"github.com/g3n/engine/material"
	"github.com/g3n/engine/math32"
	"github.com/g3n/engine/renderer"
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/window"
)

func TestDrawCallsDoNotGrowWithTheBodies(t *testing.T) {
	t.Setenv("DISPLAY", newDesktop(t).display)
	calls := map[int]int{}
	for _, count := range []int{5, 2000} {
		var text strings.Builder
		fmt.Fprintf(&text, "format = 1\n[shell]\nlimit = 2000\n[rain]\ncount = %d\nposition = [0, 5, -200]\n", count)
		text.WriteString("[[collider]]\nshape = 'box'\nsize = [40, 1, 40]\nposition = [0, -0.5, 0]\n")
		for i := range count {
			fmt.Fprintf(&text, "[[collider]]\nshape = 'box'\nsize = [1, 1, 1]\nposition = [%d, 0, 90]\nmass = %d\n", 2*i, i%2)
		}
		path := filepath.Join(t.TempDir(), "crowd.toml")
		if err := os.WriteFile(path, []byte(text.String()), 0o666); err != nil {
			t.Fatal(err)
		}
		t.Run(fmt.Sprint(count), func(t *testing.T) {
			calls[count] = window.NewEasel(t, path, usualSize).Frame(render.High)
			if fault := gl.GetError(); fault != gl.NO_ERROR {
				t.Errorf("OpenGL error %#x", fault)
			}
		})
	}
	if calls[5] == 0 || calls[2000] != calls[5] {
		t.Errorf("draw calls by the number of bodies: %v", calls)
	}
}

// BenchmarkFrame is a whole frame of each scene, without its physics.
func BenchmarkFrame(b *testing.B) {
	for _, name := range []string{"playground", "castle", "valley", "gallery", "lab", "rain", "range"} {
		for quality, label := range []string{render.Low: "low", render.High: "high", render.Rough: "rough"} {
			b.Run(name+"/"+label, func(b *testing.B) {
				easel := window.NewEasel(b, name, usualSize)
				easel.Frame(render.Quality(quality)) // a software renderer compiles its shaders now
				for b.Loop() {
					easel.Frame(render.Quality(quality))
				}
				b.ReportMetric(1000*b.Elapsed().Seconds()/float64(b.N), "ms/frame")
			})
		}
	}
}

// BenchmarkRainAgainstMeshes draws the same 10,000 shells in our way and as one
// g3n mesh each. Ours is the whole frame, with the colliders, the shadows, the
// sky and the HUD; g3n draws only the shells.
func BenchmarkRainAgainstMeshes(b *testing.B) {
	easel := window.NewEasel(b, "rain", usualSize)
	scene, err := file.Load("rain")
	if err != nil {
		b.Fatal(err)
	}
	twin, err := sim.New(scene, 1)
	if err != nil {
		b.Fatal(err)
	}
	for range 120 { // until they rain on the colliders
		easel.Step()
		twin.Step()
	}
	easel.Frame(render.Low)
	for b.Loop() {
		easel.Frame(render.Low)
	}
	ours := b.Elapsed().Seconds() / float64(b.N)

	const frames = 8
	drawMeshes := meshPerShell(b, easel, twin)
	drawMeshes()
	start := time.Now()
	for range frames {
		drawMeshes()
	}
	theirs := time.Since(start).Seconds() / frames
	b.ReportMetric(1000*ours, "ms/frame")
	b.ReportMetric(1000*theirs, "g3n-ms/frame")
	b.ReportMetric(theirs/ours, "times-faster")
}

// meshPerShell returns a function that draws the shells with g3n's own renderer.
func meshPerShell(b *testing.B, easel *window.Easel, world *sim.Simulation) func() {
	gl.Disable(gl.BLEND)
	state, err := gls.New()
	if err != nil {
		b.Fatal(err)
	}
	state.SetCheckErrors(false)
	state.Viewport(0, 0, 1280, 720)
	engine := renderer.NewRenderer(state)
	if err := engine.AddDefaultShaders(); err != nil {
		b.Fatal(err)
	}
	root, white := core.NewNode(), math32.NewColor("white")
	sun := light.NewDirectional(white, 1)
	sun.SetPosition(0, 1, 1)
	root.Add(sun)
	sphere, paint := geometry.NewSphere(world.Scene().Shell.Radius, 14, 8), material.NewStandard(white) // coarser than our near shells
	for pose := range world.Poses(1) {
		mesh := graphic.NewMesh(sphere, paint)
		mesh.SetPosition(float32(pose.Position.X()), float32(pose.Position.Y()), float32(pose.Position.Z()))
		root.Add(mesh)
	}
	ours := easel.Camera
	eye, turn := camera.NewPerspective(float32(ours.Aspect), 1, 1000, float32(mgl64.RadToDeg(ours.Field)), camera.Vertical), ours.Orientation()
	eye.SetPosition(float32(ours.Eye.X()), float32(ours.Eye.Y()), float32(ours.Eye.Z()))
	eye.SetQuaternion(float32(turn.X()), float32(turn.Y()), float32(turn.Z()), float32(turn.W))
	return func() {
		state.Clear(gls.COLOR_BUFFER_BIT | gls.DEPTH_BUFFER_BIT)
		if err := engine.Render(root, eye); err != nil {
			b.Fatal(err)
		}
		gl.Finish()
	}
}
