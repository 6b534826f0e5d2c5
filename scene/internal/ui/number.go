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
	box, track := Rect{row.Right() - 68, row.Y, 68, 22}, Rect{row.X, row.Y + 23, row.W, 17}
	if p.Input.Touch { // side by side, each as tall as the row
		track, box = row.Cut(60)
	}
	p.caption(row.X, box.X-6, row.Y+11, n.Label, n.Unit)

	shown := strconv.FormatFloat(n.Value, 'f', n.Decimals, 64)
	if typed := math.Round(n.Value*1e4) / 1e4; math.Abs(typed-n.Value) < 1e-9 && len(decimals(typed)) > len(shown) {
		shown = decimals(typed)
	}
	p.numberField(n.Label, n.Label, n.Unit, box, shown, set)
	p.field.unsigned = p.field.unsigned || p.field.id == n.Label && n.Min >= 0
	if way := map[EditKey]float64{Up: 1, Down: -1}[p.Input.Key]; way != 0 && p.field.id == n.Label { // these keys are its slider
		p.offer(n.Label, shown, func() error { return set(n.stepped(way)) })
		p.field, p.nextField = field{}, n.Label // which opens it again on the new value
	}
	if share, moved := p.slider(n.Label+" slider", track, (n.Value-n.Min)/(n.Max-n.Min)); moved {
		notches := math.Pow10(n.Decimals)
		if value := math.Round((n.Min+share*(n.Max-n.Min))*notches) / notches; value != n.Value {
			p.offer(n.Label, shown, func() error { return set(value) })
		}
	}
}

// stepped is the next round value on one side, within the slider's ends.
func (n Number) stepped(way float64) float64 {
	const mostSteps = 120
	decimals := n.Decimals
	for (n.Max-n.Min)*math.Pow10(decimals) > mostSteps {
		decimals--
	}
	notches := math.Pow10(decimals)
	return min(max((math.Round(n.Value*notches)+way)/notches, min(n.Min, n.Value)), max(n.Max, n.Value))
}

// Quantity adds one line with a label and a field, for a number that has no use for a slider.
func (p *Panel) Quantity(label, unit string, value float64, set func(float64) error) {
	rest, box := p.Row(p.ForFinger(22)).Cut(68)
	p.caption(rest.X, box.X-6, box.Centre().Y, label, unit)
	p.NumberFields(label, unit, box, []float64{value}, func(_ int, typed float64) error { return set(typed) })
}

// Numbers adds a row of fields for values that belong together, under a label and a
// hint. It offers a typed value to set as Number does, with its index.
func (p *Panel) Numbers(label, hint, unit string, values []float64, set func(int, float64) error) {
	row := p.Row(18 + p.ForFinger(22))
	p.caption(row.X, row.Right(), row.Y+7, label, hint)
	p.NumberFields(label, unit, Rect{row.X, row.Y + 18, row.W, row.H - 18}, values, set)
}

// NumberFields lays out the fields of Numbers alone. The label is for messages, and must be unique.
func (c *Context) NumberFields(label, unit string, r Rect, values []float64, set func(int, float64) error) {
	for i, value := range values {
		c.numberField(label+"/"+strconv.Itoa(i), label, unit, r.Cell(i, len(values), 4), decimals(value), func(typed float64) error { return set(i, typed) })
	}
}

// decimals writes as many as a value needs, up to four.
func decimals(value float64) string {
	return strconv.FormatFloat(math.Round(value*1e4)/1e4+0, 'f', -1, 64) // adding 0 turns -0 into 0
}

// Blank lays out the field of an answer, which is empty until it is given.
func (p *Panel) Blank(label, unit string, box Rect, value float64, given bool, set func(float64) error) {
	shown := ""
	if given {
		shown = decimals(value)
	}
	p.Outline(box, widgetRadius, 1, Muted)
	if entry, entered := p.TextField(label, box, p.Language.Figures(shown)); entered && entry != "" {
		typed, err := p.Language.Number(entry, unit)
		if err == nil {
			err = set(typed)
		}
		if err != nil {
			p.Notify(Bad, fmt.Sprintf("%s: %v", label, err))
		}
	}
	p.field.unsigned = p.field.unsigned || p.field.id == label && unit != "°"
}

// Invite gives a field the focus as soon as the player types: anything, or else a number.
func (p *Panel) Invite(id string, number bool) {
	typed := p.Input.Text
	if !p.wasBusy && !p.disabled && strings.TrimSpace(typed) != "" && len(typed) < 5 && (!number || strings.Trim(typed, "0123456789.,-") == "") {
		p.nextField, p.wasBusy = id, true
	}
}

// offer calls a widget's setter, and says why the value stays as it is shown if that refuses.
func (c *Context) offer(label, shown string, set func() error) {
	c.refusal = label + " stays " + shown
	if err := set(); err != nil {
		c.Notify(Bad, fmt.Sprintf("%s: %v", c.refusal, err))
	}
	c.refusal = ""
}

// Refusal is how a message starts that refuses the value that a widget is offering. It is empty outside a setter.
func (c *Context) Refusal() string { return c.refusal }

func (c *Context) numberField(id, label, unit string, box Rect, shown string, set func(float64) error) {
	if entry, entered := c.TextField(id, box, c.Language.Figures(shown)); entered {
		c.offer(label, shown, func() error {
			typed, err := c.Language.Number(entry, unit)
			if err != nil {
				return err
			}
			return set(typed)
		})
	}
}

func (c *Context) slider(id string, r Rect, share float64) (newShare float64, moved bool) {
	knob := 6.0
	if c.Input.Touch {
		knob = 8.5
	}
	left, width, middle := r.X+knob, r.W-2*knob, r.Bottom()-8.5
	if moved, _ = c.Drag(id, r); moved {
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
