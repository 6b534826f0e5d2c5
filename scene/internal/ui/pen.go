package ui

import (
	"image/color"
	"math"
)

// Pattern tells lines apart where their colours would not.
type Pattern uint8

// The patterns.
const (
	Solid Pattern = iota
	Dashed
	Dotted
)

// patterns has the length of a mark and of the gap after it, in widths of the line. Round ends add one to the mark.
var patterns = [...]struct{ mark, gap float64 }{Dashed: {3, 3}, Dotted: {0, 2.2}}

// Pen draws a curve piece by piece, and carries its pattern on from each to the next.
type Pen struct {
	Width   float64
	Ink     color.NRGBA
	Pattern Pattern

	next float64 // points along the next piece at which a mark starts; negative if one is under way
}

// Line draws a piece.
func (p *Pen) Line(c *DrawList, from, to Point) {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	if p.Pattern == Solid || !(length < 4*(c.Screen.W+c.Screen.H)) { // one from far off the screen would take too many marks
		c.Line(from, to, p.Width, p.Ink)
		return
	}
	at := func(along float64) Point {
		share := min(max(along, 0), length) / length
		return Point{from.X + share*(to.X-from.X), from.Y + share*(to.Y-from.Y)}
	}
	mark, gap := patterns[p.Pattern].mark*p.Width, patterns[p.Pattern].gap*p.Width
	for ; p.next < length && length > 0; p.next += mark + gap {
		if c.Line(at(p.next), at(p.next+mark), p.Width, p.Ink); p.next+mark > length {
			break
		}
	}
	p.next -= length
}
