// Package window plays a scene in a desktop window. It turns input into calls
// on a scene.Sandbox and draws the result; the rules are all the sandbox's.
package window

import (
	"context"
	"errors"
	"image"
	"io"
	"runtime"

	"github.com/cannonade3d/cannonade/scene/internal/render"
)

// The window system must be called from the thread that the program started on.
func init() { runtime.LockOSThread() }

// ErrNoWindow is the cause of every failure to open the window.
var ErrNoWindow = errors.New("no window could be opened")

// Options says what to play, and how.
type Options struct {
	Scene   string      // a built-in name or a file's path
	Size    image.Point // in the window system's units
	Quality Quality
	Log     io.Writer // receives the shot log, one Write a line; nil for none
	// Messages, if not nil, is told where unsaved changes went when the context ends.
	Messages io.Writer

	// Tour plays a short visit of the four modes, and returns.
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
	a := newApp(options)
	if err := a.start(options.Scene); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.rescue(options.Messages)) }()
	if a.display, err = openDisplay(options.Size); err != nil {
		return err
	}
	defer a.display.close()
	if a.renderer, err = render.New(); err != nil {
		return errors.Join(ErrNoWindow, err)
	}
	a.chooseQuality(options.Quality)

	a.update(event{})
	a.aimAtSomething()
	a.frame(0, a.moving)
	a.log.ready()
	switch {
	case options.Tour:
		a.tour(ctx, options.Frames)
	case options.Screenshot == "":
		a.loop(ctx)
	}
	if options.Screenshot != "" {
		err = a.saveScreenshot(options.Screenshot)
	}
	return errors.Join(err, a.log.err)
}
