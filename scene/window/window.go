// Package window plays a scene in a desktop window. It is a platform for the app: GLFW's
// events, OpenGL, the sound device and the file system. It holds no rules.
package window

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/jeandeaual/go-locale"

	"github.com/cannonade3d/cannonade/scene/internal/app"
	"github.com/cannonade3d/cannonade/scene/internal/audio"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/render"
)

// The window system must be called from the thread that the program started on.
func init() { runtime.LockOSThread() }

// ErrNoWindow is the cause of every failure to open the window.
var ErrNoWindow = errors.New("no window could be opened")

// Options says what to play, and how.
type Options struct {
	Scene   string      // a built-in name, a file's path or a code
	Size    image.Point // in the window system's units
	Quality Quality
	// Language is a code such as "es", or the path of a catalogue. If it is empty, the player's last choice or the system's is taken.
	Language string
	Log      io.Writer // receives the shot log, one Write a line; nil for none
	// Messages, if not nil, is told where unsaved changes went when the context ends.
	Messages io.Writer

	// Duel opens the duel that was left unfinished, or a new one, in place of Scene.
	Duel bool

	// Tour plays a short visit of the four modes, after one of the ghosts if they are on, and returns.
	Tour bool
	// Frames, if not nil, receives each frame of the tour, 20 to a second of play.
	Frames func(*image.RGBA)
	// Screenshot names a PNG file for the tour's last frame or, without a tour,
	// for the first frame, after which Play returns.
	Screenshot string
}

// Play runs until the window is closed or the context ends. Call it from the
// main goroutine.
func Play(ctx context.Context, options Options) (err error) {
	d := &display{}
	a, err := app.New(d, options.Scene, options.Log)
	if err != nil {
		return err
	}
	system, _ := locale.GetLocales() // with none it is English
	if err := a.Speak(options.Language, system); err != nil {
		return err
	}
	filming := options.Screenshot != "" || options.Frames != nil // which wants the very size that was asked for
	if err := d.start(a, options.Size, !filming, options.Quality); err != nil {
		return err
	}
	defer d.close()
	defer func() { err = errors.Join(err, a.Close(options.Messages)) }()
	switch {
	case options.Tour:
		a.Ready()
		a.Tour(func(wait time.Duration) bool { return d.idle(wait) && ctx.Err() == nil }, options.Frames)
	case options.Screenshot == "":
		speaker := audio.Open()
		defer speaker.Close()
		if a.Welcome(speaker, lookahead.Background); options.Duel {
			a.Duel()
		}
		a.Ready()
		d.run(ctx, a)
	default:
		a.Ready()
	}
	if options.Screenshot != "" {
		return writePNG(options.Screenshot, a.Screenshot())
	}
	return nil
}

// start opens the window, and shows the app's first frame in it.
func (d *display) start(a *app.App, size image.Point, fit bool, quality Quality) error {
	if err := d.open(size, fit); err != nil {
		return err
	}
	renderer, err := render.New()
	if err == nil {
		err = a.Start(renderer, quality.choose(renderer.InSoftware()))
	}
	if err != nil {
		d.close()
		return errors.Join(ErrNoWindow, err)
	}
	return nil
}

// run gives the app its events and its frames.
func (d *display) run(ctx context.Context, a *app.App) {
	d.frame = func() {
		a.Handle(app.Event{})
		a.Frame()
	}
	for !a.Done() && ctx.Err() == nil {
		for _, e := range d.await(a.Frame()) {
			a.Handle(e)
		}
	}
}

// idle lets some time pass, and reports false if the window is closed meanwhile.
func (d *display) idle(wait time.Duration) bool {
	for deadline := time.Now().Add(wait); ; {
		if slices.ContainsFunc(d.await(time.Until(deadline)), func(e app.Event) bool { return e.Kind == app.Closed }) {
			return false
		}
		if !time.Now().Before(deadline) {
			return true
		}
	}
}

func writePNG(path string, picture image.Image) error {
	file, err := os.Create(path)
	if err == nil {
		err = errors.Join(png.Encode(file, picture), file.Close())
	}
	if err != nil {
		return fmt.Errorf("the screenshot was not saved: %w", err)
	}
	return nil
}
