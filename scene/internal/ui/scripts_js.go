package ui

import (
	"image"
	"math"
	"strconv"
	"strings"
	"syscall/js"
	"unicode"
	"unicode/utf8"
)

// otherScripts is the part of an atlas for text that the built-in fonts cannot show by themselves.
// A page cannot read the system's fonts, so the browser draws such text on a canvas.
type otherScripts struct {
	canvas js.Value // its 2D context
	runs   map[lineKey]glyph
}

func (a *Atlas) isSimple(f Font, text string) bool {
	return !strings.ContainsFunc(text, func(char rune) bool { return !a.has(f, char) })
}

func (a *Atlas) has(f Font, char rune) bool {
	if char < unicode.MaxASCII {
		return true
	}
	_, found := a.face(f).GlyphAdvance(char)
	return found && !unicode.IsMark(char)
}

// Lacks returns nil, since a browser does not tell what its fonts lack.
func Lacks(string) error { return nil }

// layOutOtherScripts takes each Chinese character by itself. What lies between them is one run, since its letters may join or go from right to left.
func (a *Atlas) layOutOtherScripts(f Font, text string) (line []placed, missing error) {
	x := 0.0
	for start := 0; start < len(text); {
		run := text[start:]
		if end := strings.IndexFunc(run, isWide); end > 0 {
			run = run[:end]
		} else if end == 0 {
			_, size := utf8.DecodeRuneInString(run)
			run = run[:size]
		}
		simple, whole := a.isSimple(f, run), glyph{}
		if !simple {
			whole = a.drawRun(f, run)
			whole.advance /= float64(utf8.RuneCountInString(run)) // so that a line can be cut within it
		}
		for i, char := range run {
			g := whole
			if whole = (glyph{advance: whole.advance}); simple {
				g = a.glyph(f, char)
			}
			line, x = append(line, placed{g, Point{X: math.Round(x)}, start + i}), x+g.advance
		}
		start += len(run)
	}
	return line, nil
}

func (a *Atlas) drawRun(f Font, run string) glyph {
	s, em := &a.scripts, f.size()*a.scale
	if g, known := s.runs[lineKey{f, run}]; known {
		return g
	}
	widest := a.Image.Rect.Dx()
	if s.runs == nil {
		canvas := js.Global().Get("document").Call("createElement", "canvas")
		canvas.Set("width", widest)
		canvas.Set("height", widest/4)
		s.canvas, s.runs = canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true}), map[lineKey]glyph{}
	}
	s.canvas.Set("font", strconv.FormatFloat(em, 'f', 2, 64)+"px sans-serif")
	advance := s.canvas.Call("measureText", run).Get("width").Float()
	bounds := image.Rect(-1, -int(1.2*em), min(int(advance)+2, widest-1), int(0.5*em))
	s.canvas.Call("clearRect", 0, 0, bounds.Dx(), bounds.Dy())
	s.canvas.Call("fillText", run, -bounds.Min.X, -bounds.Min.Y)
	mask := image.NewRGBA(bounds.Sub(bounds.Min))
	js.CopyBytesToGo(mask.Pix, s.canvas.Call("getImageData", 0, 0, bounds.Dx(), bounds.Dy()).Get("data"))
	g := a.add(bounds, mask, image.Point{})
	g.advance = advance
	s.runs[lineKey{f, run}] = g
	return g
}
