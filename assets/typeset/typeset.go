// Package typeset turns a line of text in any script into outlines. It uses a given font
// where it can, and the system's fonts for the rest.
package typeset

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
)

// Glyph is a shape in its place on a line. Lengths are in ems, from the left end of the baseline, with y up.
type Glyph struct {
	Outline *Outline // the same pointer for the same shape
	X, Y    float64
	Advance float64 // its share of the line's width
	Source  int     // the offset in the text of the first byte that it stands for
}

// Setter sets text. It is not safe for concurrent use.
type Setter struct {
	faces     faces
	outlines  map[glyphID]*Outline
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
}

// New returns a setter that prefers the font in a TrueType or OpenType file.
func New(fontFile []byte) (*Setter, error) {
	own, err := font.ParseTTF(bytes.NewReader(fontFile))
	if err != nil {
		return nil, err
	}
	return &Setter{faces: faces{own: own, borrowed: map[*font.Font]*font.Face{}}, outlines: map[glyphID]*Outline{}}, nil
}

// IsSimple reports whether the setter's own font can show the text one character after
// another, so that there is no need for Set.
func (s *Setter) IsSimple(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		if r < unicode.MaxASCII {
			return false
		}
		_, found := s.faces.own.NominalGlyph(r)
		return !found || unicode.In(r, unicode.Mark, unicode.Hebrew, unicode.Arabic)
	})
}

// Set returns a line's glyphs from left to right. A character that no font has becomes a
// question mark, and the error names the first such. The first call that needs the
// system's fonts indexes them, which can take seconds unless the user's cache has the index.
func (s *Setter) Set(text string) (glyphs []Glyph, missing error) {
	var runes []rune
	var offsets []int
	var composed norm.Iter // a font that has é may lack the accent alone
	for composed.InitString(norm.NFC, text); !composed.Done(); {
		offset := composed.Pos()
		for _, r := range string(composed.Next()) {
			runes, offsets = append(runes, r), append(offsets, offset)
		}
	}
	s.faces.prepare(runes)
	for i, r := range runes {
		if unicode.IsControl(r) {
			runes[i] = ' '
		} else if !unicode.In(r, unicode.Space, unicode.Cf, unicode.Variation_Selector) && !has(s.faces.ResolveFace(r), r) {
			if runes[i] = '?'; missing == nil {
				missing = fmt.Errorf("no installed font has the character %U; install one for its script", r)
			}
		}
	}
	x := 0.0
	for _, run := range s.shape(runes) {
		for _, g := range run.Glyphs {
			glyphs = append(glyphs, Glyph{s.outline(run.Face, g.GlyphID), x + ems(g.XOffset), ems(g.YOffset), ems(g.Advance), offsets[g.TextIndex()]})
			x += ems(g.Advance)
		}
	}
	return glyphs, missing
}

const em = 256 << 6 // the size of shaping: large, so that rounding is slight

func ems(length fixed.Int26_6) float64 { return float64(length) / em }

// shape returns runs of one font and direction each, from left to right.
func (s *Setter) shape(runes []rune) []shaping.Output {
	if len(runes) == 0 {
		return nil
	}
	var runs, turned []shaping.Output // the second is those that go against the line, so far
	direction := directionOf(runes)
	add := func(input shaping.Input, against bool) {
		if !against {
			runs, turned = append(runs, turned...), nil
		}
		switch run := s.shaper.Shape(input); {
		case input.RunStart == input.RunEnd:
		case against:
			turned = slices.Insert(turned, 0, run)
		default:
			runs = append(runs, run)
		}
	}
	for _, input := range s.segmenter.Split(shaping.Input{Text: runes, RunEnd: len(runes), Direction: direction, Size: em}, &s.faces) {
		if direction == di.DirectionLTR && input.Direction == direction && len(turned) > 0 { // a number belongs to the words before it
			number := input
			number.RunEnd = input.RunStart + utf8.RuneCountInString(leadingNumber.FindString(string(runes[input.RunStart:input.RunEnd])))
			add(number, true)
			if input.RunStart = number.RunEnd; input.RunStart == input.RunEnd {
				continue
			}
		}
		add(input, input.Direction != direction)
	}
	if runs = append(runs, turned...); direction == di.DirectionRTL {
		slices.Reverse(runs)
	}
	return runs
}

var leadingNumber = regexp.MustCompile(`^\d+([.,:]\d+)*%?`)

// directionOf is that of a line's first letter that has one.
func directionOf(runes []rune) di.Direction {
	for _, r := range runes {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.L:
			return di.DirectionLTR
		case bidi.R, bidi.AL:
			return di.DirectionRTL
		default:
		}
	}
	return di.DirectionLTR
}
