package ui

// Finger is the least width and height of a control on a touch screen, in points.
const Finger = 40.0

// Control is a place where a pass takes a click.
type Control struct {
	Rect
	Seen Rect // the part that is not scrolled out of its card
	Kind ControlKind
}

// ControlKind is what a finger on a control means.
type ControlKind uint8

// The kinds of control.
const (
	Tapped  ControlKind = iota
	Dragged             // from side to side
	Trigger             // fires for as long as it is held
)

// Controls lists those of the pass that are not under a dialog.
func (c *Context) Controls() []Control { return c.controls }

// ControlAt returns the last control at a place, or the zero value.
func (c *Context) ControlAt(at Point) (found Control) {
	for _, each := range c.controls {
		if each.Seen.Contains(at) {
			found = each
		}
	}
	return found
}

// ForFinger is a control's width or height, made large enough for a finger on a touch screen.
func (c *Context) ForFinger(length float64) float64 {
	if c.Input.Touch {
		return max(length, Finger)
	}
	return length
}

// Hovered reports whether the pointer is free to act on r.
func (c *Context) Hovered(r Rect) bool {
	return !c.disabled && c.dragged == "" && r.Contains(c.Input.Pointer) && (c.window == nil || c.window.Contains(c.Input.Pointer))
}

// Clicked makes r a control, and reports whether the left button went down on it.
func (c *Context) Clicked(r Rect) bool { return c.Pressed(r, Tapped) }

// Pressed is Clicked for a control of any kind.
func (c *Context) Pressed(r Rect, kind ControlKind) bool {
	if !c.disabled {
		c.controls = append(c.controls, Control{r, r, kind})
	}
	return c.Input.Pressed && c.Hovered(r)
}

// Drag gives a widget the pointer from a click on r, wherever it strays, and reports the pass in which it lets go.
func (c *Context) Drag(id string, r Rect) (held, dropped bool) {
	if c.Pressed(r, Dragged) {
		c.dragged = id
	}
	return c.dragged == id, c.dropped == id
}

// Probed reports whether the pointer is on a plot that is read by pointing, or a finger is drawn along it.
func (c *Context) Probed(id string, r Rect) bool {
	held, _ := c.Drag(id, r)
	return held || c.Hovered(r)
}
