package ui

import (
	"image/color"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cannonade3d/cannonade/scene/internal/lang"
)

// Align is the share of a text's width that lies left of its anchor.
type Align float64

// The usual alignments.
const (
	AlignLeft   Align = 0
	AlignCentre Align = 0.5
	AlignRight  Align = 1
)

// capHeight is the height of the Go fonts' capitals, in ems.
const capHeight = 0.72

// Label is a line of text, and the place of its middle.
type Label struct {
	Text string
	At   Point
	Size Point // the height is that of capitals
}

// placed is a glyph on a line.
type placed struct {
	glyph
	at     Point // pixels from the line's start on the baseline
	source int   // the offset of its character in the text
}

// layOut returns a line's glyphs in the order of the text. The slice is good until the next call.
func (c *DrawList) layOut(f Font, text string) []placed {
	line, missing := c.atlas.layOut(c.face(f), text)
	if missing != nil && !c.warned {
		c.missing, c.warned = missing, true
	}
	return line
}

// face is the style that stands for another on this screen. A phone is not read from the back of a classroom.
func (c *DrawList) face(f Font) Font {
	if f == Large && c.Cramped() {
		return Strong
	}
	return f
}

// Measure is the width of a line of text.
func (c *DrawList) Measure(f Font, text string) float64 { return c.width(f, c.own(text)) }

// own is some text as it is shown. The methods that are not exported take only that.
func (c *DrawList) own(text string) string { return lang.Plain(c.Language.Text(text)) }

// final keeps what has been translated from being so again.
func (c *DrawList) final(text string) string {
	if c.Language == nil {
		return text
	}
	return lang.Verbatim(text)
}

func (c *DrawList) width(f Font, text string) float64 {
	width := 0.0
	for _, g := range c.layOut(f, text) {
		width += g.advance
	}
	return width / c.scale
}

// Text paints one line, with the middle of its capitals at the anchor's height.
func (c *DrawList) Text(anchor Point, align Align, f Font, ink color.NRGBA, text string) {
	c.paint(anchor, align, f, ink, c.own(text))
}

// Fit is Text that keeps within a width, by smaller type and then by an ellipsis. It returns the width that it took.
func (c *DrawList) Fit(anchor Point, align Align, f Font, ink color.NRGBA, text string, width float64) float64 {
	f, text = c.face(f), c.own(text)
	for smaller := f; smaller < sizeCount*fontCount; smaller += fontCount {
		if c.width(smaller, text) <= width {
			return c.paint(anchor, align, smaller, ink, text)
		}
	}
	return c.paint(anchor, align, f+fontCount, ink, c.shorten(f+fontCount, text, width))
}

func (c *DrawList) paint(anchor Point, align Align, f Font, ink color.NRGBA, text string) (width float64) {
	width, height := c.width(f, text), c.face(f).size()*capHeight
	c.labels = append(c.labels, Label{text, Point{anchor.X + float64(AlignCentre-align)*width, anchor.Y}, Point{width, height}})
	x := math.Round((anchor.X - float64(align)*width) * c.scale)
	baseline := math.Round((anchor.Y + height/2) * c.scale)
	for _, g := range c.layOut(f, text) {
		if !g.bounds.Empty() {
			w, h := float32(g.bounds.Dx())/2, float32(g.bounds.Dy())/2
			c.quads = append(c.quads, Quad{
				Centre: [2]float32{float32(x+g.at.X) + float32(g.bounds.Min.X) + w, float32(baseline+g.at.Y) + float32(g.bounds.Min.Y) + h},
				Half:   [2]float32{w, h}, Axis: [2]float32{1, 0},
				Glyph: [2]float32{float32(g.origin.X), float32(g.origin.Y)}, Color: ink,
			})
		}
	}
	return width
}

// fitting is how many bytes of text fit in width.
func (c *DrawList) fitting(f Font, text string, width float64) int {
	for _, g := range c.layOut(f, text) {
		if width -= g.advance / c.scale; width < 0 && g.source > 0 {
			return g.source
		}
	}
	return len(text)
}

// Shorten cuts text to width, with an ellipsis where it was cut.
func (c *DrawList) Shorten(f Font, text string, width float64) string {
	return c.final(c.shorten(f, c.own(text), width))
}

func (c *DrawList) shorten(f Font, text string, width float64) string {
	if c.fitting(f, text, width) == len(text) {
		return text
	}
	return text[:c.fitting(f, text, width-c.width(f, "…"))] + "…"
}

// ShortenFront is Shorten that keeps the end of a path, and does not translate it.
func (c *DrawList) ShortenFront(f Font, text string, width float64) string {
	excess := c.width(f, text) - width
	if excess <= 0 {
		return c.final(text)
	}
	rest := text[c.fitting(f, text, excess+c.width(f, "…")):]
	_, straddling := utf8.DecodeRuneInString(rest)
	return c.final("…" + rest[straddling:])
}

// Wrap breaks text into lines of at most width, at spaces where it can.
func (c *DrawList) Wrap(f Font, text string, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(c.own(text), "\n") {
		for paragraph != "" {
			end := c.fitting(f, paragraph, width)
			if end < len(paragraph) {
				end = breakBefore(paragraph, end)
			}
			lines = append(lines, c.final(strings.TrimRight(paragraph[:end], " ")))
			paragraph = strings.TrimLeft(paragraph[end:], " ")
		}
	}
	return lines
}

// breakBefore returns the last place up to an offset where a line may end: at a space, or beside a Chinese character
// unless that parts a mark from its words. With none it returns the offset.
func breakBefore(text string, end int) int {
	for at := end; at > 0; {
		before, size := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(text[at:])
		if before == ' ' || (isWide(before) || isWide(after)) && !unicode.In(after, unicode.Po, unicode.Pe, unicode.Pf) && !unicode.In(before, unicode.Ps, unicode.Pi) {
			return at
		}
		at -= size
	}
	return end
}

// isWide reports whether a character is of a script that has no spaces, or is one of its marks.
func isWide(char rune) bool {
	return char >= 0x3000 && (char < 0x3100 || char >= 0xff00 && char <= 0xff60 || unicode.Is(unicode.Han, char))
}

// Tag paints a small caption on a pill, readable over any part of the world.
func (c *DrawList) Tag(centre Point, ink color.NRGBA, text string) {
	width := c.Measure(Small, text) + 14
	centre.X = min(max(centre.X, width/2), c.Screen.W-width/2)
	c.Fill(Rect{centre.X - width/2, centre.Y - 9, width, 18}, 9, Fade(Night, 0.92))
	c.Text(centre, AlignCentre, Small, ink, text)
}
