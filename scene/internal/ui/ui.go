// Package ui is the HUD's widget kit. It is immediate: each pass lays the
// widgets out from the program's own state, handles one input event, and leaves
// a list of quads to draw. It does not touch OpenGL.
//
// Lengths are in points: framebuffer pixels divided by the scale.
package ui

import (
	"slices"
	"time"
)

// Point is a place on the screen, from its top left corner.
type Point struct{ X, Y float64 }

// Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float64 }

// Contains reports whether p is inside r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

// Overlaps reports whether r and other share any area.
func (r Rect) Overlaps(other Rect) bool {
	return r.X < other.X+other.W && other.X < r.X+r.W && r.Y < other.Y+other.H && other.Y < r.Y+r.H
}

// Right is the x of r's right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of its lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre is the middle of r.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset shrinks r on every side.
func (r Rect) Inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Cell is the i-th of n equal columns of r, with gaps between them.
func (r Rect) Cell(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Cut takes a strip of a width off the right of r, and returns what is left beyond a small gap, and the strip.
// The strip is at least square, so a row that has grown for a finger has room for one there.
func (r Rect) Cut(width float64) (rest, strip Rect) {
	width = max(width, r.H)
	return Rect{r.X, r.Y, r.W - width - 4, r.H}, Rect{r.X + r.W - width, r.Y, width, r.H}
}

// EditKey is a key that a text field, a dialog or the focus understands.
type EditKey uint8

// The editing keys.
const (
	NoKey EditKey = iota
	Enter
	Escape
	Backspace
	Delete
	Left
	Right
	Up
	Down
	PageUp
	PageDown
	Space
	Home
	End
	SelectAll
	NextField
	PreviousField
)

// Input is what one pass sees: the pointer, and at most one event.
type Input struct {
	Now     time.Time
	Pointer Point
	Pressed bool    // the left button went down
	Down    bool    // the left button is held
	Wheel   float64 // notches, away from the player
	Key     EditKey
	Text    string // typed or pasted
	Touch   bool   // the player uses fingers
}

// Context holds what outlives a pass: the notice, and how far each card has scrolled.
type Context struct {
	ControlSet

	notice       notice
	refusal      string // while a field or a slider offers a value
	waitingPress *Point // a click that ended typing in the last pass, and acts in this one
	scrolls      map[string]*scroll
	cards        []Rect
	lastCards    []Rect
	covered      bool // the pointer is over a panel
	wasBusy      bool // a field, a dialog or the focus had the input when the pass began
}

// Begin starts a pass over a framebuffer of the given size in pixels. End must follow it.
func (c *Context) Begin(input Input, width, height int, scale float64) {
	c.restart(width, height, scale)
	steered := c.steer(&input)
	if !slices.ContainsFunc(c.controls, func(each Control) bool { return each.field == c.nextField }) {
		c.nextField = ""
	}
	c.Input, c.controls = c.typingFirst(input), c.controls[:0]
	c.cards, c.lastCards = c.lastCards[:0], c.cards
	c.passages, c.firstLabel = c.passages[:0], 0
	if !c.field.shown {
		c.field = field{}
	}
	if c.dropped = ""; !input.Down {
		c.dragged, c.dropped = "", c.dragged
	}
	c.wasBusy, c.disabled = c.field.id != "" || c.nextField != "" || c.modal || steered, c.modal
	c.covered, c.modal, c.field.shown = false, false, false
}

// typingFirst holds back a click outside the focused field for one pass, so that what was
// typed is entered before the click can hide the field or change what it is about.
func (c *Context) typingFirst(input Input) Input {
	switch at := c.waitingPress; {
	case at != nil:
		input.Pointer, input.Pressed, c.waitingPress = *at, true, nil
	case input.Pressed && c.field.shown && !c.field.box.Contains(input.Pointer):
		input.Pressed, c.waitingPress = false, new(input.Pointer)
	}
	return input
}

// Cards lists the parts of the screen that the panels of the pass cover.
func (c *Context) Cards() []Rect { return c.cards }

// LastCards is Cards as the pass before left them, for what is drawn under the panels.
func (c *Context) LastCards() []Rect { return c.lastCards }

// HasPointer reports whether the pointer is the HUD's and not the world's. The
// click that ends typing is the HUD's too, wherever it falls.
func (c *Context) HasPointer() bool {
	return c.covered || c.dragged != "" || c.modal || c.waitingPress != nil
}

// Covers reports whether a click at a place would be the HUD's.
func (c *Context) Covers(at Point) bool {
	return c.modal || c.field.shown || slices.ContainsFunc(c.cards, func(card Rect) bool { return card != c.notice.card && card.Contains(at) })
}

// HasKeys reports whether the pass's key went to a field, a dialog or the focus.
func (c *Context) HasKeys() bool { return c.wasBusy }
