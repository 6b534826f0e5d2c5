package ui

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Number describes a value that is set by a slider or by typing.
type Number struct {
	Label, Unit string
	Value       float64
	Min, Max    float64 // the slider's ends; typing may go beyond them
	Decimals    int
}

// Number adds a slider with a field. It offers each new value to set; if the
// text is not a number or set refuses it, a notice says why.
func (p *Panel) Number(n Number, set func(float64) error) {
	row := p.Row(38)
	box := Rect{row.X + row.W - 68, row.Y, 68, 22}
	p.Text(Point{row.X, box.Centre().Y}, AlignLeft, Body, Ink, n.Label)
	p.Text(Point{box.X - 6, box.Centre().Y}, AlignRight, Small, Muted, n.Unit)

	var err error
	shown := strconv.FormatFloat(n.Value, 'f', n.Decimals, 64)
	if text, entered := p.TextField(n.Label, box, shown); entered {
		var typed float64
		if typed, err = parseNumber(text); err == nil {
			err = set(typed)
		}
	}
	if share, moved := p.slider(n.Label+" slider", Rect{row.X, row.Y + 23, row.W, 17}, (n.Value-n.Min)/(n.Max-n.Min)); moved {
		notches := math.Pow10(n.Decimals)
		if value := math.Round((n.Min+share*(n.Max-n.Min))*notches) / notches; value != n.Value {
			err = set(value)
		}
	}
	if err != nil {
		p.Notify(Bad, fmt.Sprintf("%s stays %s: %v", n.Label, shown, err))
	}
}

// parseNumber takes a decimal point or a decimal comma.
func parseNumber(text string) (float64, error) {
	value, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, fmt.Errorf("%q is not a number", text)
	}
	return value, nil
}

func (c *Context) slider(id string, r Rect, share float64) (newShare float64, moved bool) {
	const knob = 6.0
	left, width, middle := r.X+knob, r.W-2*knob, r.Centre().Y
	if c.Clicked(r) {
		c.dragged = id
	}
	if moved = c.dragged == id; moved {
		share = (c.Input.Pointer.X - left) / width
	}
	if !(share > 0) { // also a slider of no length
		share = 0
	}
	share = min(share, 1)
	at := Point{left + share*width, middle}
	c.Line(Point{r.X + 2, middle}, Point{r.X + r.W - 2, middle}, 4, hovered)
	c.Line(Point{r.X + 2, middle}, at, 4, Accent)
	c.Disc(at, knob, Ink)
	return share, moved
}
