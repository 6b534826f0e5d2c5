package ui

import (
	"math"
	"slices"
)

// focus is the control that the keyboard is on. Tab moves it through the controls in the order of their layout, and
// Enter or Space clicks it, so whatever asks Clicked is in reach. Controls have no identity from pass to pass, so
// it stays with the nearest that has the same name, or else with the nearest.
type focus struct {
	on    bool
	index int // among the controls of the last pass
	name  string
	at    Point
	moved bool    // by this pass's key
	along float64 // the share of a plot that is probed
}

// focus returns the dialog's while one is open. The screen's waits under it.
func (c *ControlSet) focus() *focus {
	if c.modal {
		return &c.foci[1]
	}
	return &c.foci[0]
}

// Focused returns the control that has the focus, as the pass has left it.
func (c *ControlSet) Focused() (control Control, found bool) {
	if f := c.focus(); f.on && f.index < len(c.controls) {
		return c.controls[f.index], true
	}
	return Control{}, false
}

// steer turns a key into a move of the focus or a click, by the controls of the last pass. It reports whether the key is used up.
func (c *ControlSet) steer(in *Input) (used bool) {
	f, typing := c.focus(), c.field.shown
	control, focused := c.Focused()
	arrows := c.modal && !typing && control.Kind != Dragged // elsewhere they are the game's
	switch key := in.Key; {
	case in.Pressed:
		c.foci = [2]focus{}
		return false
	case key == NextField || arrows && (key == Right || key == Down):
		c.step(1)
	case key == PreviousField || arrows && (key == Left || key == Up):
		c.step(-1)
	case key == Escape && f.on && !typing && !c.modal:
		*f = focus{}
	case typing || !focused:
		return false
	case control.Kind == Dragged:
		return key == Left || key == Right
	case key == Enter || key == Space:
		in.Pointer, in.Pressed, f.moved = control.Seen.Centre(), control.Seen.H > 0, control.Seen.H == 0
	default:
		return false
	}
	if !typing { // a field must see the Tab that ends it
		in.Key, in.Text = NoKey, ""
	}
	return true
}

// step moves the focus to the next control, or the one before. Beyond the ends of a screen it is on none.
func (c *ControlSet) step(by int) {
	f, count := c.focus(), len(c.controls)
	from := f.index
	if typed := slices.IndexFunc(c.controls, func(each Control) bool { return each.field == c.field.id }); c.field.shown && typed >= 0 {
		from = typed
	} else if !f.on || from >= count {
		from = (count+1)*(1-by)/2 - 1
	} else if list := c.controls[from].beyond[(1+by)/2]; list != nil { // the list moves, and the focus stays
		list.first, from = math.Round(list.first)+float64(by), from-by
	}
	*f, c.nextField = focus{}, ""
	for tried, i := 0, from+by; tried < count && (c.modal || i >= 0 && i < count); tried, i = tried+1, i+by {
		if i = (i + count) % count; !c.controls[i].skipped {
			*f, c.nextField = focus{on: true, index: i, moved: true}, c.controls[i].field
			return
		}
	}
}

// Nudge puts the control that was last dragged in the keyboard's reach, and returns -1 or 1 for an arrow key on it.
func (c *ControlSet) Nudge() float64 {
	if c.disabled {
		return 0
	}
	c.last().skipped = false
	if !c.hasFocus() {
		return 0
	}
	return map[EditKey]float64{Left: -1, Right: 1}[c.Input.Key]
}

// hasFocus reports whether the control that was last laid out has.
func (c *ControlSet) hasFocus() bool {
	return !c.disabled && c.focus().on && c.focus().index == len(c.controls)-1
}

// End ends a pass. It finds the focus again, and rings it in light and dark, which shows on any colour.
func (c *ControlSet) End() {
	f := c.focus()
	if !c.modal {
		c.foci[1] = focus{}
	} else if !f.on && c.foci[0].on && len(c.controls) > 0 { // the keyboard has opened it
		c.step(1)
	}
	if !f.on || len(c.controls) == 0 {
		return
	}
	c.nameControls()
	if !f.moved || f.index >= len(c.controls) {
		f.index = c.nearest(f.name, f.at)
	}
	control := c.controls[f.index]
	if f.name, f.at, f.moved = control.Name, control.Centre(), false; control.Seen.H > 0 {
		c.Outline(control.Seen.Inset(-4.5), widgetRadius+4, 5, Night)
		c.Outline(control.Seen.Inset(-3.5), widgetRadius+3, 2.5, Ink)
	}
}

func (c *ControlSet) nearest(name string, at Point) (index int) {
	least := math.Inf(1)
	for i, each := range c.controls {
		away := math.Abs(each.Centre().X-at.X) + math.Abs(each.Centre().Y-at.Y)
		if name == "" || each.Name != name {
			away += c.Screen.W + c.Screen.H
		}
		if away < least && !each.skipped {
			index, least = i, away
		}
	}
	return index
}
