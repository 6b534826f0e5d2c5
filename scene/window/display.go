package window

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/cannonade3d/cannonade/scene/internal/app"
	"github.com/cannonade3d/cannonade/scene/internal/page"
	"github.com/cannonade3d/cannonade/scene/internal/store"
	"github.com/cannonade3d/cannonade/scene/internal/store/disk"
)

// display is the window itself, and the app's platform. It is opened with GLFW directly, since g3n's
// wrapper insists on eight samples a pixel, which a software renderer cannot afford.
type display struct {
	*glfw.Window
	queue    []app.Event
	frame    func() // lets the app draw from within a wait for events; nil if it is not to
	moving   moveTimer
	windowed image.Rectangle // where to return to from full screen
	refresh  int             // Hz, of the window's monitor; 0 if unknown
}

// open shows the window. With fit, it is made to fit the screen.
func (d *display) open(size image.Point, fit bool) (err error) {
	// GLFW's binding reports some failures by panicking in the next call.
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("%v", failure)
		}
		if err != nil {
			err = fmt.Errorf("%w: %w", ErrNoWindow, err)
		}
	}()
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display (DISPLAY is not set); the commands shoot, solve and table need none")
	}
	if err := initGLFW(); err != nil {
		return err
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	glfw.WindowHint(glfw.AutoIconify, glfw.False) // full screen stays up while another monitor is used
	glfw.WindowHint(glfw.Visible, glfw.False)     // until it has its size
	window, err := glfw.CreateWindow(size.X, size.Y, "Cannonade", nil, nil)
	if window == nil {
		glfw.Terminate()
		return errors.Join(errors.New("the display has no OpenGL 3.3"), err)
	}
	window.MakeContextCurrent()
	glfw.SwapInterval(1)
	d.Window = window
	sharpenTimers()
	if fit {
		d.fit(size)
	}
	d.Show()
	d.noteMonitor()
	d.listen()
	return nil
}

// initGLFW returns the failure that glfw.Init keeps to itself.
func initGLFW() (err error) {
	defer func() {
		if recover() != nil {
			err = fmt.Errorf("the display %q does not answer", os.Getenv("DISPLAY"))
		}
	}()
	if err = glfw.Init(); err == nil {
		glfw.DefaultWindowHints()
	}
	return err
}

func (d *display) close() { glfw.Terminate() }

func (d *display) Now() time.Time           { return time.Now() }
func (d *display) Present()                 { d.SwapBuffers() }
func (d *display) Wake()                    { glfw.PostEmptyEvent() }
func (d *display) Address() string          { return "" }
func (d *display) SetClipboard(text string) { d.SetClipboardString(text) }
func (d *display) Store() store.Store       { return disk.Store{} }

// Page is beside the program in an archive, and in dist after "make page".
func (d *display) Page() ([]byte, error) {
	program, _ := os.Executable() // without it, the working folder is tried
	for _, folder := range []string{".", "../dist"} {
		if html, err := os.ReadFile(filepath.Join(filepath.Dir(program), folder, page.Name)); err == nil {
			return html, nil
		}
	}
	return nil, fmt.Errorf(`%s is not beside the program; "make page" writes it`, page.Name)
}

func (d *display) Display() app.Display {
	width, height := d.GetFramebufferSize()
	scale, _ := d.GetContentScale()
	return app.Display{Pixels: image.Pt(max(width, 1), max(height, 1)), Scale: float64(scale), Refresh: d.refresh, Hidden: d.GetAttrib(glfw.Iconified) == glfw.True}
}

// await waits for an event, at most for some time, and returns those that have come.
func (d *display) await(wait time.Duration) (events []app.Event) {
	d.moving.allowed = true
	if wait > 0 {
		glfw.WaitEventsTimeout(wait.Seconds())
	} else {
		glfw.PollEvents()
	}
	d.moving.stop()
	events, d.queue = d.queue, nil
	return events
}

// keepDrawing is called as the window moves or changes its size. Some systems do not return from the wait
// for events until the player lets go of it.
func (d *display) keepDrawing() {
	if d.frame != nil && d.moving.allowed {
		d.moving.start(d.frame)
	}
}
