package window

import (
	"image"
	"runtime"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/g3n/engine/core"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/app"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/render"
)

// Easel is the window's drawing, for tests that run in this process. It stands between the app and the renderer.
type Easel struct {
	*render.Renderer
	Camera camera.Camera // of the last frame

	app     *app.App
	quality render.Quality
	calls   int
}

// NewEasel opens a scene in a window on DISPLAY, until the test ends.
func NewEasel(tb testing.TB, name string, size image.Point) *Easel {
	runtime.LockOSThread()
	d, e := &display{}, &Easel{}
	var err error
	if e.app, err = app.New(d, name, nil); err == nil {
		err = d.open(size, false)
	}
	if err == nil {
		tb.Cleanup(d.close)
		e.Renderer, err = render.New()
	}
	if err == nil {
		err = e.app.Start(e, app.Qualities{})
	}
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

func (e *Easel) Draw(root core.INode, from camera.Camera, size image.Point, _ render.Quality) int {
	e.Camera, e.calls = from, e.Renderer.Draw(root, from, size, e.quality)
	return e.calls
}

func (e *Easel) Capture(image.Point) *image.RGBA { return nil }

// Step lets a step of the world pass.
func (e *Easel) Step() {
	e.app.Handle(app.Event{Kind: app.Keyed, Key: action.Keystroke{Name: action.Step.Key()}})
}

// Frame draws one whole frame, HUD included, and returns the number of draw calls of the world.
func (e *Easel) Frame(quality render.Quality) int {
	e.quality = quality
	e.app.Screenshot()
	gl.Finish()
	return e.calls
}
