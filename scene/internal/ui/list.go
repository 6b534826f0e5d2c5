package ui

import "math"

// scroll is how far a list or a card has been scrolled: in rows or in points.
type scroll struct {
	first  float64 // a touchpad scrolls by fractions
	length float64 // of all that there was in the last pass
}

// Pitch is the distance between the rows of a list, and what a notch of the wheel scrolls.
func (c *Context) Pitch() float64 { return c.ForFinger(RowHeight) + 2 }

// List adds a list of count rows, of which at most visible are shown. The wheel, a bar and the
// focus scroll it, and a list that grows by one row shows its end. A list with another id starts at its top.
func (p *Panel) List(id string, count, visible int, row func(index int, r Rect)) {
	const barWidth = 12.0
	shown, pitch := min(count, visible), p.Pitch()
	if shown == 0 {
		return
	}
	area, s, hidden := p.Row(pitch*float64(shown)-2), p.scrollOf(id), float64(count-shown)
	if s.length > 0 && float64(count) == s.length+1 {
		s.first = hidden
	}
	s.length = float64(count)
	if p.Hovered(area) { // what is left over at an end scrolls the card
		wanted := s.first - p.Input.Wheel
		s.first = min(max(wanted, 0), hidden)
		p.Input.Wheel = s.first - wanted
	}
	if hidden > 0 {
		area.W -= barWidth
		p.scrollBar(id, Rect{area.Right() + barWidth - 6, area.Y, 6, area.H}, s, float64(shown))
	}
	s.first = min(max(s.first, 0), hidden)
	before := len(p.controls)
	for i := range shown {
		row(int(math.Round(s.first))+i, Rect{area.X, area.Y + pitch*float64(i), area.W, pitch - 2})
	}
	if rows := p.controls[before:]; len(rows) > 0 {
		if math.Round(s.first) > 0 {
			rows[0].beyond[0] = s
		}
		if math.Round(s.first) < hidden {
			rows[len(rows)-1].beyond[1] = s
		}
	}
}

// scrollBar shows which part is shown. A mouse can drag it; a finger drags the rows themselves.
func (c *Context) scrollBar(id string, bar Rect, s *scroll, shown float64) {
	thumb, hidden := Rect{bar.X, bar.Y, bar.W, max(bar.H*shown/s.length, 16)}, s.length-shown
	if !c.Input.Touch && bar.H > thumb.H {
		if held, _ := c.Drag(id, bar.Inset(-3)); held {
			s.first = (c.Input.Pointer.Y - bar.Y - thumb.H/2) / (bar.H - thumb.H) * hidden
		}
	}
	thumb.Y += (bar.H - thumb.H) * min(max(s.first/hidden, 0), 1)
	c.Fill(bar, 3, well)
	c.Fill(thumb, 3, Muted)
}

// PadList adds the room that a List with the same numbers left unused, so that what follows keeps its place.
func (p *Panel) PadList(count, visible int) {
	if p.bounds.H += p.Pitch() * float64(max(visible-count, 0)); count == 0 {
		p.bounds.H += gap - 2
	}
}

func (c *Context) scrollOf(id string) *scroll {
	if c.scrolls == nil {
		c.scrolls = map[string]*scroll{}
	}
	if c.scrolls[id] == nil {
		c.scrolls[id] = &scroll{}
	}
	return c.scrolls[id]
}
