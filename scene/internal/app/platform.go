package app

import (
	"image"
	"time"

	"github.com/g3n/engine/core"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/audio"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/store"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Platform is what the app runs on. It gives each event to App.Handle and then calls App.Frame, all on one thread.
type Platform interface {
	Now() time.Time
	Display() Display
	// Present shows the picture that has been drawn.
	Present()
	// Wake asks for a call of Frame soon. It alone may be called from another goroutine.
	Wake()
	ToggleFullscreen()
	// Clipboard is empty if it holds no text.
	Clipboard() string
	SetClipboard(text string)
	// Address is where others can open the app, with no fragment. It is empty if there is no such place.
	Address() string
	// Page returns cannonade.html, or why it is not at hand.
	Page() ([]byte, error)
	Store() store.Store
}

// Display is where the picture goes.
type Display struct {
	Pixels  image.Point // never zero
	Scale   float64     // the system's own, for text
	Refresh int         // Hz; 0 if it is not known
	Hidden  bool
	Touch   bool // the player uses fingers
	Calm    bool // the system asks for reduced motion
}

func (d Display) aspect() float64 { return float64(d.Pixels.X) / float64(d.Pixels.Y) }

// Painter draws on the display, as render.Renderer does.
type Painter interface {
	Draw(root core.INode, from camera.Camera, size image.Point, quality render.Quality) (calls int)
	DrawHUD(*ui.Context) (calls int)
	Capture(size image.Point) *image.RGBA
	KeepPicture(image.Image) image.Rectangle
	InSoftware() bool
	Err() error
}

// Speaker plays sounds, as audio.Player does.
type Speaker interface {
	Play(audio.Sound, audio.Listener)
	SetVolume(position float64)
	News() audio.News
}

// Place is a point of the display, as fractions of its size from the top left.
// Pointer units and pixels differ on a HiDPI screen, but fractions do not.
type Place struct{ X, Y float64 }

var nowhere = Place{-1, -1}

func (p Place) inside() bool { return p.X >= 0 && p.X <= 1 && p.Y >= 0 && p.Y <= 1 }

// EventKind is what the player did.
type EventKind uint8

// The kinds of event.
const (
	Exposed EventKind = iota // only a new picture is wanted
	Moved
	Pressed
	Released
	Scrolled
	Keyed
	Typed
	Pasted  // Text, from the clipboard
	Dropped // files, onto the display
	Closed  // the close button was used

	// What a finger does.
	Touched
	Slid
	Lifted
	Cancelled // the system has taken it, so it is no tap
)

// Button is one of the pointer's.
type Button uint8

// The buttons.
const (
	LeftButton Button = iota
	RightButton
	MiddleButton
)

// Event is one thing that the player did. Events are handled one by one, in
// order, so none is lost or misplaced however slow the frames are.
type Event struct {
	Kind    EventKind
	At      Place            // Moved, and a finger's
	Finger  int              // tells one from another
	Button  Button           // Pressed, Released
	Notches float64          // Scrolled
	Key     action.Keystroke // Keyed
	Text    string           // Typed, Pasted, or typed by that key
	Files   []string         // Dropped: names in the store
	Shift   bool             // Pressed, Keyed
}

func (e Event) click() bool { return e.Kind == Pressed && e.Button == LeftButton }
