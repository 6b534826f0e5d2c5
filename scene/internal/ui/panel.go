package ui

import (
	"image/color"
	"strings"
)

// Panel is a card that stacks rows from the top.
type Panel struct {
	*Context
	bounds Rect // grows with each row
}

// Card paints a panel's background, and keeps the pointer there from the world.
func (c *Context) Card(r Rect) {
	c.quads = append(c.quads, Quad{})
	c.finishCard(len(c.quads)-1, r)
}

func (c *Context) finishCard(index int, r Rect) {
	c.quads[index] = c.box(r, panelRadius, Fade(Night, 0.96))
	c.cards = append(c.cards, r)
	c.covered = c.covered || r.Contains(c.Input.Pointer)
}

// Row takes the next strip of the panel. One of RowHeight or more is taken to hold controls, and grows for a finger.
func (p *Panel) Row(height float64) Rect {
	if height >= RowHeight {
		height = p.ForFinger(height)
	}
	return p.Strip(height)
}

// Strip is a Row of just that height.
func (p *Panel) Strip(height float64) Rect {
	row := Rect{p.bounds.X + Padding, p.bounds.Y + p.bounds.H, p.Width(), height}
	p.bounds.H += height + gap
	return row
}

// Width is that of a row.
func (p *Panel) Width() float64 { return p.bounds.W - 2*Padding }

// Cells adds equal places for controls: in a row, or in as many as it takes to make each at least so wide, and wide enough for a finger.
func (p *Panel) Cells(count int, width, height, apart float64) []Rect {
	fitting := max(int((p.Width()+apart)/(p.ForFinger(width)+apart)), 1)
	rows := (count + fitting - 1) / fitting
	cells, row := make([]Rect, count), Rect{}
	for i := range cells {
		across := (count + rows - 1) / rows
		if i%across == 0 {
			row = p.Row(p.ForFinger(height))
		}
		cells[i] = row.Cell(i%across, across, apart)
	}
	return cells
}

// Heading starts a group of rows.
func (p *Panel) Heading(text string) {
	row := p.Row(16)
	p.Fit(Point{row.X, row.Y + 10}, AlignLeft, Small, Muted, p.final(strings.ToUpper(p.own(text))), row.W)
}

// Paragraph adds wrapped text.
func (p *Panel) Paragraph(f Font, ink color.NRGBA, text string) {
	lines := p.Wrap(f, text, p.Width())
	leading := p.face(f).size() + 4
	row := p.Strip(leading * float64(len(lines)))
	for i, line := range lines {
		p.Text(Point{row.X, row.Y + leading*(float64(i)+0.5)}, AlignLeft, f, ink, line)
	}
}

// Fact adds a name on the left and its value on the right.
func (p *Panel) Fact(name, value string) {
	row := p.Row(14)
	taken := p.Fit(Point{row.Right(), row.Centre().Y}, AlignRight, Strong, Ink, value, row.W)
	p.Fit(Point{row.X, row.Centre().Y}, AlignLeft, Body, Muted, name, row.W-taken-5)
}
