//go:build !js

package ui

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"github.com/cannonade3d/cannonade/assets/typeset"
)

// otherScripts is the part of an atlas for text that the built-in fonts cannot show by themselves.
type otherScripts struct {
	setters [fontCount]*typeset.Setter
	glyphs  map[outlineKey]glyph
}

type outlineKey struct {
	outline *typeset.Outline
	em      float64
}

func (s *otherScripts) setter(f Font) *typeset.Setter {
	if f %= fontCount; s.setters[f] == nil {
		var err error
		if s.setters[f], err = typeset.New(fonts[f].file); err != nil {
			panic("ui: a built-in font is damaged: " + err.Error())
		}
	}
	return s.setters[f]
}

func (a *Atlas) isSimple(f Font, text string) bool { return a.scripts.setter(f).IsSimple(text) }

// Lacks returns an error if no font has some character of a text.
func Lacks(text string) error {
	_, missing := new(otherScripts).setter(Body).Set(text)
	return missing
}

func (a *Atlas) layOutOtherScripts(f Font, text string) (line []placed, missing error) {
	em := f.size() * a.scale
	glyphs, missing := a.scripts.setter(f).Set(text)
	for _, g := range glyphs {
		drawn := a.outlineGlyph(g.Outline, em)
		drawn.advance = g.Advance * em
		line = append(line, placed{drawn, Point{math.Round(g.X * em), math.Round(-g.Y * em)}, g.Source})
	}
	slices.SortStableFunc(line, func(a, b placed) int { return a.source - b.source })
	return line, missing
}

// outlineGlyph fills an outline at em pixels to the em.
func (a *Atlas) outlineGlyph(outline *typeset.Outline, em float64) glyph {
	s, key := &a.scripts, outlineKey{outline, em}
	if g, known := s.glyphs[key]; known || len(outline.Contours) == 0 {
		return g
	}
	var bounds image.Rectangle
	for _, p := range slices.Concat(outline.Contours...) {
		x, y := int(math.Floor(p.X()*em)), int(math.Floor(-p.Y()*em))
		bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
	}
	filler := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, contour := range outline.Contours {
		to := filler.MoveTo
		for _, p := range contour {
			to(float32(p.X()*em-float64(bounds.Min.X)), float32(-p.Y()*em-float64(bounds.Min.Y)))
			to = filler.LineTo
		}
		filler.ClosePath()
	}
	mask := image.NewAlpha(filler.Bounds())
	filler.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	if s.glyphs == nil {
		s.glyphs = map[outlineKey]glyph{}
	}
	s.glyphs[key] = a.add(bounds, mask, image.Point{})
	return s.glyphs[key]
}
