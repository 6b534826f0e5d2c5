package ui

// Finger is the least width and height of a control on a touch screen, in points.
const Finger = 40.0

// ControlSet is the controls of a pass over its picture, and which of them has the pointer or the keyboard.
type ControlSet struct {
	DrawList
	Input Input

	controls         []Control
	dragged, dropped string // the widget that holds the pointer, and the one that has let go of it in this pass
	field            field
	nextField        string   // the field that is to have the focus next
	foci             [2]focus // of the screen, and of its dialog
	passages         []passage
	firstLabel       int   // that is not under a dialog
	window           *Rect // the card being laid out, if its rows scroll
	modal            bool  // a dialog has been laid out in this pass
	disabled         bool  // the widgets being laid out lie under a dialog
}

// Control is a place where a pass takes a click.
type Control struct {
	Rect
	Seen  Rect // the part that is not scrolled out of its card
	Kind  ControlKind
	State State
	Name  string // in the player's language; it has one only while some control has the focus

	field   string     // its id, if it is one
	skipped bool       // by the focus
	beyond  [2]*scroll // of its list, if that has more rows before it, or after it
}

// State is what a screen reader is told of a control besides its name.
type State uint8

// The states.
const (
	Plain State = iota
	Chosen
	On
	Off
)

// ControlKind is what a finger on a control means.
type ControlKind uint8

// The kinds of control.
const (
	Tapped  ControlKind = iota
	Dragged             // from side to side
	Trigger             // fires for as long as it is held
)

// Controls lists those of the pass that are not under a dialog.
func (c *ControlSet) Controls() []Control { return c.controls }

// ControlAt returns the last control at a place, or the zero value.
func (c *ControlSet) ControlAt(at Point) (found Control) {
	for _, each := range c.controls {
		if each.Seen.Contains(at) {
			found = each
		}
	}
	return found
}

// ForFinger is a control's width or height, made large enough for a finger on a touch screen.
func (c *ControlSet) ForFinger(length float64) float64 {
	if c.Input.Touch {
		return max(length, Finger)
	}
	return length
}

// Hovered reports whether the pointer is free to act on r.
func (c *ControlSet) Hovered(r Rect) bool {
	return !c.disabled && c.dragged == "" && r.Contains(c.Input.Pointer) && (c.window == nil || c.window.Contains(c.Input.Pointer))
}

// Clicked makes r a control, and reports whether the left button went down on it.
func (c *ControlSet) Clicked(r Rect) bool { return c.Pressed(r, Tapped) }

// Pressed is Clicked for a control of any kind.
func (c *ControlSet) Pressed(r Rect, kind ControlKind) bool {
	if !c.disabled {
		c.controls = append(c.controls, Control{Rect: r, Seen: r, Kind: kind, skipped: kind == Dragged})
	}
	return c.Input.Pressed && c.Hovered(r)
}

// last is the control that was last laid out, or a spare one under a dialog.
func (c *ControlSet) last() *Control {
	if c.disabled {
		return &Control{}
	}
	return &c.controls[len(c.controls)-1]
}

// Drag gives a widget the pointer from a click on r, wherever it strays, and reports the pass in which it lets go.
func (c *ControlSet) Drag(id string, r Rect) (held, dropped bool) {
	if c.Pressed(r, Dragged) {
		c.dragged = id
	}
	return c.dragged == id, c.dropped == id
}

// Probed reports whether the pointer is on a plot that is read by pointing, or a finger is drawn along it.
// The arrow keys move the pointer there while it has the focus.
func (c *ControlSet) Probed(id string, r Rect) bool {
	held, _ := c.Drag(id, r)
	const steps = 20
	if nudge, f := c.Nudge(), c.focus(); c.hasFocus() {
		f.along = min(max(f.along+nudge/steps, 0), 1)
		c.Input.Pointer, held = Point{r.X + f.along*r.W, r.Centre().Y}, true
	}
	return held || c.Hovered(r)
}
