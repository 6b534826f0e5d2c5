package ui

import "math"

const pitch = RowHeight + 2 // of a list's rows

// scroll is how far a list has been scrolled.
type scroll struct {
	first float64 // rows; a touchpad scrolls by fractions
	count int     // of the rows in the last pass
}

// List adds a list of count rows, of which at most visible are shown. The wheel and a bar
// scroll it, and a list that grows by one row shows its end. A list with another id starts at its top.
func (p *Panel) List(id string, count, visible int, row func(index int, r Rect)) {
	const barWidth = 8.0
	shown := min(count, visible)
	if shown == 0 {
		return
	}
	area, s := p.Row(pitch*float64(shown)-2), p.scrollOf(id, count)
	hidden := float64(count - shown)
	if p.Hovered(area) {
		s.first -= p.Input.Wheel
	}
	if hidden > 0 {
		var bar Rect
		area, bar = area.Cut(barWidth)
		thumb := Rect{bar.X + 2, bar.Y, bar.W - 2, max(bar.H*float64(shown)/float64(count), 16)}
		if held, _ := p.Drag(id, bar.Inset(-3)); held {
			s.first = (p.Input.Pointer.Y - bar.Y - thumb.H/2) / (bar.H - thumb.H) * hidden
		}
		thumb.Y += (bar.H - thumb.H) * min(max(s.first/hidden, 0), 1)
		p.Fill(Rect{thumb.X, bar.Y, thumb.W, bar.H}, 3, well)
		p.Fill(thumb, 3, Muted)
	}
	s.first = min(max(s.first, 0), hidden)
	for i := range shown {
		row(int(math.Round(s.first))+i, Rect{area.X, area.Y + pitch*float64(i), area.W, RowHeight})
	}
}

// PadList adds the room that a List with the same numbers left unused, so that what follows keeps its place.
func (p *Panel) PadList(count, visible int) {
	if p.bounds.H += pitch * float64(max(visible-count, 0)); count == 0 {
		p.bounds.H += gap - 2
	}
}

func (c *Context) scrollOf(id string, count int) *scroll {
	if c.lists == nil {
		c.lists = map[string]*scroll{}
	}
	s := c.lists[id]
	if s == nil {
		s = &scroll{count: count}
		c.lists[id] = s
	}
	if count == s.count+1 {
		s.first = float64(count)
	}
	s.count = count
	return s
}
