package window

import (
	"runtime"
	"time"

	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/stage"
)

const maxThreads = 4

// app ties the window's parts together.
type app struct {
	display       *display
	renderer      *render.Renderer
	moving, still render.Quality // for a picture in motion, and for one at rest
	hud           *hud.HUD
	log           shotLog
	timings       hud.Timings

	document      *edit.Document
	lastWatch     time.Time      // when its file was last looked at
	bench         *workbench     // nil while firing
	firstSettings scene.Settings // the sandbox's, before the player changed any

	sandbox *scene.Sandbox
	stage   *stage.Stage
	eye     eye
	clock   clock

	hand      hand
	lastInput time.Time
	later     []func() // what must wait until the HUD's pass is over
	quit      bool
}

func newApp(options Options) *app {
	a := &app{log: shotLog{writer: options.Log}, hand: hand{at: nowhere}, lastInput: time.Now()}
	a.hud = hud.New(a)
	return a
}

// start runs a scene from its beginning, and looks at it as the scene says.
func (a *app) start(nameOrPath string) error {
	document, err := edit.Open(nameOrPath)
	if err != nil {
		return err
	}
	if err := a.restart(document.Scene()); err != nil {
		return err
	}
	a.document, a.bench, a.eye = document, nil, newEye(a.sandbox)
	a.hud.FileName, a.hud.FileFault = document.SavePath(), nil
	a.hud.ShowFirstTab()
	return nil
}

// restart runs a scene from its beginning, and leaves the camera alone.
func (a *app) restart(file *scene.Scene) (err error) {
	var sandbox *scene.Sandbox
	if a.sandbox == nil {
		sandbox, err = scene.NewThreadedSandbox(file, min(runtime.GOMAXPROCS(0), maxThreads))
	} else {
		sandbox, err = a.sandbox.Next(file)
	}
	if err != nil {
		return err
	}
	a.sandbox, a.stage, a.clock = sandbox, stage.New(sandbox), clock{}
	a.firstSettings = sandbox.Settings()
	return nil
}

// OpenScene switches to a built-in scene.
func (a *app) OpenScene(name string) {
	a.leave(func() {
		a.later = append(a.later, func() {
			a.hud.Report(a.start(name))
			a.aimAtSomething()
		})
	})
}

// aimAtSomething gives a new scene an aim before the pointer has.
func (a *app) aimAtSomething() {
	camera, at := a.eye.camera(a.display.aspect()), a.tourStops()[3]
	a.hud.Report(a.sandbox.PointAlong(camera.Eye, camera.Ray(at.x, at.y)))
}
