package ui

import (
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Font is one of the HUD's type styles.
type Font uint8

// The type styles.
const (
	Body Font = iota
	Small
	Strong
	Figure
	Title
	Large // for the back of a classroom
	fontCount

	// Adding fontCount to a style gives it in the next smaller size.
	sizeCount = 4
)

var fonts = [fontCount]struct {
	file []byte
	size float64 // points
}{
	Body:   {goregular.TTF, 13},
	Small:  {gomedium.TTF, 11},
	Strong: {gomedium.TTF, 13},
	Figure: {gomedium.TTF, 16},
	Title:  {gobold.TTF, 17},
	Large:  {gomedium.TTF, 21},
}

// size is in points.
func (f Font) size() float64 {
	const step, least = 0.1, 9
	return max(fonts[f%fontCount].size*(1-step*float64(f/fontCount)), least)
}

// Atlas is a sheet of glyphs, each drawn at its true pixel size so that text is
// crisp at any scale.
type Atlas struct {
	Image   *image.Alpha
	Changed bool // set when a glyph is added; whoever uploads the image clears it

	faces      [sizeCount * fontCount]font.Face // each is made when it is first needed
	glyphs     map[glyphKey]glyph
	scripts    otherScripts
	lines      map[lineKey][]placed // of those scripts
	line       []placed             // reused by layOut
	scale      float64
	pen        image.Point
	shelfDepth int
}

type glyphKey struct {
	font Font
	char rune
}

type lineKey struct {
	font Font
	text string
}

type glyph struct {
	bounds  image.Rectangle // pixels about the pen, on the baseline
	origin  image.Point     // in the atlas
	advance float64         // pixels
}

func newAtlas(scale float64) *Atlas {
	side := 512 * int(scale+1)
	return &Atlas{Image: image.NewAlpha(image.Rect(0, 0, side, side)), glyphs: map[glyphKey]glyph{}, Changed: true, scale: scale}
}

func (a *Atlas) face(f Font) font.Face {
	if a.faces[f] == nil {
		parsed, err := opentype.Parse(fonts[f%fontCount].file)
		if err == nil {
			a.faces[f], err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: f.size() * a.scale, DPI: 72, Hinting: font.HintingFull})
		}
		if err != nil {
			panic("ui: a built-in font is damaged: " + err.Error())
		}
	}
	return a.faces[f]
}

// layOut also returns, the first time that it sees a line, a character of it that no font has.
func (a *Atlas) layOut(f Font, text string) (line []placed, missing error) {
	if !a.isSimple(f, text) {
		const mostLines = 4096 // a readout makes new ones all the time
		if a.lines == nil || len(a.lines) == mostLines {
			a.lines = map[lineKey][]placed{}
		}
		if line = a.lines[lineKey{f, text}]; line == nil {
			line, missing = a.layOutOtherScripts(f, text)
			a.lines[lineKey{f, text}] = line
		}
		return line, missing
	}
	a.line = a.line[:0]
	x := 0.0
	for i, char := range text {
		g := a.glyph(f, char)
		a.line, x = append(a.line, placed{g, Point{X: x}, i}), x+g.advance
	}
	return a.line, nil
}

func (a *Atlas) glyph(f Font, char rune) glyph {
	key := glyphKey{f, char}
	g, known := a.glyphs[key]
	if known {
		return g
	}
	bounds, mask, from, advance, found := a.face(f).Glyph(fixed.Point26_6{}, char)
	if !found && char != '?' {
		g = a.glyph(f, '?')
	} else {
		g = a.add(bounds, mask, from)
		g.advance = float64(advance) / 64
	}
	a.glyphs[key] = g
	return g
}

// add copies a glyph's picture onto the sheet.
func (a *Atlas) add(bounds image.Rectangle, mask image.Image, from image.Point) glyph {
	origin, fits := a.reserve(bounds.Size())
	if !fits {
		return glyph{}
	}
	draw.Draw(a.Image, image.Rectangle{origin, origin.Add(bounds.Size())}, mask, from, draw.Src)
	a.Changed = true
	return glyph{bounds: bounds, origin: origin}
}

// reserve finds room for a glyph, filling the sheet shelf by shelf, and doubling it when it is full.
func (a *Atlas) reserve(size image.Point) (origin image.Point, fits bool) {
	side := a.Image.Rect.Dx()
	if a.pen.X+size.X > side {
		a.pen, a.shelfDepth = image.Pt(0, a.pen.Y+a.shelfDepth), 0
	}
	origin = a.pen
	a.pen.X += size.X
	a.shelfDepth = max(a.shelfDepth, size.Y)
	const largest = 8192 // pixels; some 100,000 Chinese characters at twice the usual scale
	if origin.Y+size.Y > side && 2*side <= largest {
		larger := image.NewAlpha(image.Rect(0, 0, 2*side, 2*side))
		draw.Draw(larger, a.Image.Rect, a.Image, image.Point{}, draw.Src)
		a.Image = larger
	}
	return origin, image.Rectangle{origin, origin.Add(size)}.In(a.Image.Rect)
}
