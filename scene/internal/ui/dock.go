package ui

import (
	"math"
	"slices"
)

// Corner is the part of an area that a card keeps to, as shares of its width and height.
type Corner struct{ X, Y float64 }

// The corners, and the middles of the top and the bottom.
var (
	TopLeft     = Corner{0, 0}
	Top         = Corner{0.5, 0}
	TopRight    = Corner{1, 0}
	BottomLeft  = Corner{0, 1}
	Bottom      = Corner{0.5, 1}
	BottomRight = Corner{1, 1}
)

// Want is the room that a card asks for.
type Want struct {
	Within      Rect
	At          Corner
	Least, Most float64 // its width
	Height      float64 // the least that is of use
}

// Room is where a card may lie: it takes the whole width, and as much of the height as it needs.
type Room struct {
	Rect
	Down float64 // the share of the spare height that is left above it
}

// Room finds the place nearest to a corner that no card of this pass has taken. So cards that are laid out
// in the order of their importance never overlap, on any screen.
func (c *Context) Room(w Want) (room Room, found bool) {
	const apart, slack = 8.0, 0.01
	fromEdge := func(r Rect) Rect { // its own inverse
		if w.At.Y == 1 {
			r.Y = -r.Y - r.H
		}
		return r
	}
	area := fromEdge(w.Within)
	taken, starts := make([]Rect, len(c.cards)), []float64{area.Y}
	for i, card := range c.cards {
		taken[i] = fromEdge(card).Inset(-apart)
		starts = append(starts, max(taken[i].Bottom(), area.Y))
	}
	slices.Sort(starts)
	anchor := c.Screen.W * w.At.X
	for _, y := range starts {
		band, left, right := Rect{area.X, y, area.W, w.Height}.Inset(slack), area.X, area.Right()
		for _, card := range taken {
			if card.Overlaps(band) && card.Centre().X < anchor {
				left = max(left, card.Right())
			} else if card.Overlaps(band) {
				right = min(right, card.X)
			}
		}
		if right-left < w.Least-slack || band.Bottom() > area.Bottom() {
			continue
		}
		free := Rect{Y: y, W: min(w.Most, right-left), H: area.Bottom() - y}
		free.X = min(max(anchor-w.At.X*free.W, left), right-free.W)
		for _, card := range taken {
			if card.Overlaps(free.Inset(slack)) {
				free.H = card.Y - y
			}
		}
		return Room{fromEdge(free), w.At.Y}, true
	}
	return Room{}, false
}

// Fit is the place of a card of some height.
func (r Room) Fit(height float64) Rect {
	height = min(height, r.H)
	return Rect{r.X, r.Y + r.Down*(r.H-height), r.W, height}
}

// Dock lays out a card as tall as the rows that fill adds, and returns its bounds. If the room is too low, the rows scroll.
// The pointer finds the rows where the last pass with that id has shown them.
func (c *Context) Dock(id string, room Room, fill func(*Panel)) Rect {
	s := c.scrollOf("dock " + id)
	view := func() (card Rect, top float64) {
		card = room.Fit(s.length)
		s.first = min(max(s.first, 0), s.length-card.H)
		return card, card.Y - math.Round(s.first*c.scale)/c.scale
	}
	card, top := view()
	quads, labels, controls, typing := len(c.quads), len(c.labels), len(c.controls), c.field.shown
	c.quads = append(c.quads, Quad{})
	p := Panel{c, Rect{room.X, top, room.W, Padding}}
	if s.length > room.H {
		c.window = &card
	}
	fill(&p)
	c.window, s.length, typing = nil, p.bounds.H+Padding-gap, c.field.shown && !typing
	if c.Hovered(card) {
		s.first -= c.Input.Wheel * c.Pitch()
	}
	if c.modal && !c.disabled {
		s.first += map[EditKey]float64{PageUp: -0.8, PageDown: 0.8}[c.Input.Key] * room.H
	}
	reveal := func(r Rect) { s.first = min(max(s.first, r.Bottom()-top+Padding-room.H), r.Y-top-Padding) }
	if f := c.focus(); typing {
		reveal(c.field.box)
	} else if f.moved && f.index >= controls && f.index < len(c.controls) {
		reveal(c.controls[f.index].Rect)
	}

	card, settled := view()
	down := math.Round((settled-top)*c.scale) / c.scale
	if typing {
		c.field.box.Y += down
	}
	for i := range c.controls[controls:] {
		control := &c.controls[controls+i]
		control.Y += down
		control.Seen = control.within(card)
	}
	c.move(quads+1, labels, down, card)
	c.finishCard(quads, card)
	c.passages = append(c.passages, passage{Passage{ID: id}, labels, len(c.labels)})
	if s.length > card.H {
		c.scrollBar("bar of "+id, Rect{card.Right() - 9, card.Y + Padding, 6, card.H - 2*Padding}, s, card.H)
	}
	return card
}

// within is the part of r at the heights of another. Its height is 0 if there is none.
func (r Rect) within(other Rect) Rect {
	top := max(r.Y, other.Y)
	return Rect{r.X, top, r.W, max(min(r.Bottom(), other.Bottom())-top, 0)}
}

// move lowers the quads and labels from some on, and cuts them off at the top and the bottom of a card.
func (c *DrawList) move(quads, labels int, down float64, card Rect) {
	for i := quads; i < len(c.quads); i++ {
		c.quads[i].Centre[1] += float32(math.Round(down * c.scale))
		c.quads[i].Clip = [2]float32{float32((card.Y + 2) * c.scale), float32((card.Bottom() - 2) * c.scale)}
	}
	kept := c.labels[:labels]
	for _, label := range c.labels[labels:] {
		if label.At.Y += down; label.At.Y >= card.Y && label.At.Y < card.Bottom() {
			kept = append(kept, label)
		}
	}
	c.labels = kept
}
