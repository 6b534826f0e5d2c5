package window

import (
	"image"
	"runtime"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/view"
)

// Easel is the window's drawing, for tests that run in this process.
type Easel struct{ app *app }

// NewEasel opens a scene in a window of 1280x720 on DISPLAY, until the test ends.
func NewEasel(tb testing.TB, name string) Easel {
	runtime.LockOSThread()
	a := newApp(Options{})
	err := a.start(name)
	if err == nil {
		a.display, err = openDisplay(image.Pt(1280, 720))
	}
	if err == nil {
		tb.Cleanup(a.display.close)
		a.renderer, err = render.New()
	}
	if err != nil {
		tb.Fatal(err)
	}
	a.aimAtSomething()
	return Easel{a}
}

func (e Easel) Sandbox() *scene.Sandbox { return e.app.sandbox }

func (e Easel) Camera() view.Camera { return e.app.eye.camera(e.app.display.aspect()) }

// Draw draws one whole frame, HUD included, and returns the number of draw calls.
func (e Easel) Draw(quality render.Quality) int {
	e.app.draw(0, quality)
	gl.Finish()
	return e.app.timings.DrawCalls
}
