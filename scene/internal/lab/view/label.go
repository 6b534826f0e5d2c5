package view

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const labelHeight = 28.0

// label is text on a pill, which finds a free place near its anchor.
type label struct {
	anchor ui.Point
	side   ui.Point // of the anchor that it is to be on: each of X and Y is -1, 0 or 1
	drop   float64  // points that it hangs lower, on a leader; it then keeps to its row
	text   string
	ink    color.NRGBA
	shot   *lab.Shot // whose badge it carries, if any
}

var above, below, leftOf, rightOf = ui.Point{Y: -1}, ui.Point{Y: 1}, ui.Point{X: -1}, ui.Point{X: 1}

func (p *Pass) say(anchor, side ui.Point, ink color.NRGBA, text string) {
	p.labels = append(p.labels, label{anchor: anchor, side: side, ink: ink, text: text})
}

// sayCaptions sets the colliders' labels as large as the lab's own.
func (p *Pass) sayCaptions() {
	const most = 30
	for _, caption := range p.Captions[:min(len(p.Captions), most)] {
		if at, ok := p.seen(caption.At.Sub(p.origin)); ok {
			p.say(at, above, caption.Ink, p.UI.Shorten(ui.Large, caption.Text, 300))
		}
	}
}

// drawLabels gives the later labels the better places, and leaves out those that find none.
func (p *Pass) drawLabels(keepClear ui.Rect) {
	boxes := slices.Concat(p.UI.LastCards(), p.kept, []ui.Rect{keepClear})
	cards := len(boxes)
	var placed []label
	for _, l := range slices.Backward(p.labels) {
		if box, found := p.placeLabel(l, boxes); found {
			boxes, placed = append(boxes, box), append(placed, l)
			// A label right under its landing needs no leader, which would cross the ruler's numbers.
			nearest := ui.Point{X: min(max(l.anchor.X, box.X+10), box.X+box.W-10), Y: min(max(l.anchor.Y, box.Y), box.Y+box.H)}
			if distance(nearest, l.anchor) > 24 && (l.drop == 0 || nearest.X != l.anchor.X) {
				p.UI.Line(l.anchor, nearest, 1.5, p.leaderInk(l))
			}
		}
	}
	for i, l := range placed {
		box := boxes[cards+i]
		p.UI.Fill(box, box.H/2, ui.Night)
		if p.ink != ui.Night {
			p.UI.Outline(box, box.H/2, 1, p.faint(guide))
		}
		if l.shot != nil {
			badge(p.UI, ui.Point{X: box.X + box.H/2, Y: box.Centre().Y}, l.shot)
		}
		p.UI.Text(ui.Point{X: box.X + box.W - 10, Y: box.Centre().Y}, ui.AlignRight, ui.Large, l.ink, l.text)
	}
}

func (p *Pass) leaderInk(l label) color.NRGBA {
	if l.shot != nil {
		return inkOf(l.shot)
	}
	return p.faint(0.5)
}

func (p *Pass) placeLabel(l label, taken []ui.Rect) (ui.Rect, bool) {
	const gap, stride, tries = 12.0, 8.0, 80
	first := ui.Rect{W: p.UI.Measure(ui.Large, l.text) + 20, H: labelHeight}
	if l.shot != nil {
		first.W += labelHeight - 6
	}
	first.X = l.anchor.X - first.W/2 + l.side.X*(first.W/2+gap)
	first.Y = l.anchor.Y - first.H/2 + l.side.Y*(first.H/2+gap) + l.drop
	left, right := p.free.X, p.UI.Screen.W-4
	first.X = min(first.X, right-first.W)
	if bottom := p.free.Bottom() + 8; l.anchor.Y < bottom {
		first.Y = min(first.Y, bottom-first.H-4)
	}
	if l.anchor.X > left {
		first.X = max(first.X, left)
	}
	for try := range tries {
		box, shift := first, stride*float64((try+1)/2*(1-try%2*2))
		if l.drop > 0 {
			box.X -= shift
		} else {
			box.Y += shift
		}
		if box.X >= min(left, first.X) && box.X+box.W <= right && box.Y >= 0 && !slices.ContainsFunc(taken, box.Inset(-1.5).Overlaps) {
			return box, true
		}
	}
	return first, false
}

// badge is a shot's number on its colour.
func badge(c *ui.Context, centre ui.Point, shot *lab.Shot) {
	font := ui.Figure
	if shot.Number > 99 {
		font = ui.Small
	}
	c.Disc(centre, 11.5, inkOf(shot))
	c.Text(centre, ui.AlignCentre, font, ui.Ink, strconv.Itoa(shot.Number))
}

// digits writes a number with some decimals, or with fewer if it would have more than five figures.
func digits(value float64, decimals int) string {
	whole := int(math.Log10(max(math.Abs(value), 1))) + 1
	return lab.Decimals(value, max(min(decimals, 5-whole), 0))
}

// brief is digits without zeros at the end of the decimals.
func brief(value float64, decimals int) string {
	text := digits(value, decimals)
	if strings.Contains(text, ".") {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}
