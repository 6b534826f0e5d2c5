package ui

// Button lays out a button, lit when on, and reports a click on it.
func (c *Context) Button(r Rect, label string, on bool) bool {
	fill, ink := well, Ink
	switch {
	case on:
		fill, ink = Accent, Night
	case c.Hovered(r):
		fill = hovered
	}
	c.Fill(r, widgetRadius, fill)
	c.Fit(r.Centre(), AlignCentre, Strong, ink, label, r.W-4)
	return c.chosen(r, on)
}

// chosen is Clicked for a control that may be lit.
func (c *Context) chosen(r Rect, on bool) bool {
	clicked := c.Clicked(r)
	if on {
		c.last().State = Chosen
	}
	return clicked
}

// Choice adds a row of buttons with the chosen one lit (none if it is negative),
// and reports which was clicked.
func (p *Panel) Choice(chosen int, labels ...string) (index int, clicked bool) {
	least := RowHeight // long words take more rows
	for _, label := range labels {
		least = max(least, min(p.Measure(Strong+(sizeCount-1)*fontCount, label)+4, p.Width()/2-2))
	}
	for i, cell := range p.Cells(len(labels), least, RowHeight, 4) {
		if p.Button(cell, labels[i], i == chosen) {
			index, clicked = i, true
		}
	}
	return index, clicked
}

// Option adds a full-width button with its hotkey, if any, and reports a click.
func (p *Panel) Option(label, hotkey string, on bool) bool {
	row := p.Row(RowHeight)
	p.bounds.H -= 2 // options belong together
	return p.Item(row, label, hotkey, on)
}

// Item lays out a button with its label on the left and a note on the right, and reports a click.
func (c *Context) Item(r Rect, label, note string, on bool) bool {
	clicked := c.Button(r, "", on)
	c.Describe(label)
	ink, hint := Ink, Muted
	if on {
		ink, hint = Night, Night
	}
	c.Fit(Point{r.X + 10, r.Centre().Y}, AlignLeft, Strong, ink, label, r.W-24-c.Measure(Small, note))
	c.Text(Point{r.X + r.W - 10, r.Centre().Y}, AlignRight, Small, hint, note)
	return clicked
}

// Tabs adds a row of tabs, and keeps *chosen on the one last clicked.
func (p *Panel) Tabs(chosen *int, labels ...string) {
	row := p.Row(RowHeight)
	p.Fill(Rect{row.X, row.Y + row.H - 1, row.W, 1}, 0, hovered)
	for i, label := range labels {
		tab := row.Cell(i, len(labels), 0)
		if p.chosen(tab, i == *chosen) {
			*chosen = i
		}
		ink := Muted
		if i == *chosen || p.Hovered(tab) {
			ink = Ink
		}
		p.Fit(Point{tab.Centre().X, tab.Centre().Y - 2}, AlignCentre, Strong, ink, label, tab.W-3)
		if i == *chosen {
			p.Fill(Rect{tab.X + 4, tab.Y + tab.H - 2, tab.W - 8, 2}, 1, Accent)
		}
	}
}

// Switch adds an on/off switch for *on, and reports whether it was flipped.
func (p *Panel) Switch(label, hotkey string, on *bool) bool {
	row := p.Row(p.ForFinger(20))
	if p.Input.Touch {
		hotkey = ""
		p.bounds.H -= gap
	}
	flipped := p.Clicked(row)
	p.Describe(label)
	if flipped {
		*on = !*on
	}
	middle := row.Centre().Y
	track := Rect{row.X + row.W - 30, middle - 8, 30, 16}
	p.caption(row.X, track.X-8, middle, label, hotkey)
	if p.last().State = Off; *on {
		p.last().State = On
		p.Fill(track, 8, Accent)
		p.Disc(Point{track.X + 22, middle}, 6, Night)
	} else {
		p.Fill(track, 8, hovered)
		p.Disc(Point{track.X + 8, middle}, 6, Muted)
	}
	return flipped
}

// caption puts a label on the left of some room, and a hint on its right.
func (c *DrawList) caption(left, right, y float64, label, hint string) {
	const apart = 5
	if hint != "" {
		right -= apart + c.Fit(Point{right, y}, AlignRight, Small, Muted, hint, max((right-left)/2, right-left-apart-c.Measure(Body, label)))
	}
	c.Fit(Point{left, y}, AlignLeft, Body, Ink, label, right-left)
}
