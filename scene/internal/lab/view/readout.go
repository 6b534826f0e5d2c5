package view

import (
	"image/color"
	"math"

	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

type readoutRow struct {
	left, right       string
	leftInk, rightInk color.NRGBA
}

// readoutRows is a moment's time, position and velocity, and then what its arrows stand for.
func (p *Pass) readoutRows(r reading) []readoutRow {
	now := r.sample()
	rows := []readoutRow{{"t  " + digits(now.Time, 3) + " s", "v  " + digits(now.Velocity.Len(), 3) + " m/s", ui.Ink, velocityInk}}
	axes := "xy"
	if r.shot.Drifts() {
		axes += "z"
	}
	for axis, letter := range axes {
		name := string(letter) + "  "
		rows = append(rows, readoutRow{name + digits(now.Position[axis], 3) + " m", "v" + name + digits(now.Velocity[axis], 3) + " m/s", ui.Ink, velocityInk})
	}
	rows = append(rows, readoutRow{right: "θ  " + digits(lab.Climb(now), 2) + "°", rightInk: velocityInk})
	for _, v := range p.dynamics(r) {
		text := threeFigures(v.value.Len())
		if p.show.Parts {
			text = threeFigures(v.value[0])
			for _, part := range v.value[1:len(axes)] {
				text += ", " + threeFigures(part)
			}
		}
		rows = append(rows, readoutRow{left: v.name + "  " + text + " " + v.unit, leftInk: v.ink})
	}
	return rows
}

// drawReadout writes out the studied moment at the top right of the stage, if there is a probe or an
// arrow to read. It is no panel: the pointer goes through it.
func (p *Pass) drawReadout() (card ui.Rect) {
	const indent = 40.0
	column, leading := 132.0, 26.0
	if p.UI.Cramped() {
		column, leading = 84, 18
	}
	c, r := p.UI, p.studied()
	if p.probed().shot == nil && !p.show.Velocity && !p.show.Acceleration && !p.show.Forces {
		return card
	}
	rows, width := p.readoutRows(r), indent+2.3*column
	for _, row := range rows {
		width = max(width, indent+c.Measure(ui.Large, row.left)+ui.Padding)
	}
	card = ui.Rect{X: c.Screen.W - ui.Margin - width, Y: p.free.Y, W: width, H: 14 + leading*float64(len(rows))}
	if at, _ := p.place(r.sample().Position); card.Inset(-20).Contains(at) {
		card.X = p.free.X
	}
	for _, other := range c.LastCards() { // such as a notice
		if other.Overlaps(card) && other.Y < card.Y+card.H/2 {
			card.Y = other.Bottom() + 8
		}
	}
	c.Fill(card, 12, ui.Night)
	if r.shot != p.next {
		badge(c, ui.Point{X: card.X + indent/2, Y: card.Y + 7 + leading/2}, r.shot)
	}
	for i, row := range rows {
		at := ui.Point{X: card.X + indent, Y: card.Y + 7 + leading*(float64(i)+0.5)}
		c.Text(at, ui.AlignLeft, ui.Large, row.leftInk, row.left)
		c.Text(shifted(at, column, 0), ui.AlignLeft, ui.Large, row.rightInk, row.right)
	}
	return card
}

func threeFigures(value float64) string {
	if math.Abs(value) < 1e-6 {
		return "0"
	}
	return lab.Decimals(value, min(max(2-int(math.Floor(math.Log10(math.Abs(value)))), 0), 6))
}
