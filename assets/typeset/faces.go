package typeset

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// faces chooses the font of each character of a line.
type faces struct {
	own      *font.Face
	borrowed map[*font.Font]*font.Face // from the system
	byScript map[language.Script]*font.Face
	last     *font.Face
}

// prepare gives a whole script to a system font if the own font lacks one of its letters
// in this line, so that a word is not set in two fonts.
func (f *faces) prepare(line []rune) {
	f.byScript, f.last = map[language.Script]*font.Face{}, f.own
	for _, r := range line {
		if script := language.LookupScript(r); script.Strong() && f.byScript[script] == nil && !has(f.own, r) {
			f.byScript[script] = f.fromSystem(r)
		}
	}
}

// ResolveFace is called for a line's characters in order.
func (f *faces) ResolveFace(r rune) *font.Face {
	switch ofScript := f.byScript[language.LookupScript(r)]; {
	case unicode.IsMark(r) && has(f.last, r): // an accent stays with its letter
	case has(ofScript, r):
		f.last = ofScript
	case has(f.own, r):
		f.last = f.own
	default:
		if f.last = f.fromSystem(r); f.last == nil {
			f.last = f.own
		}
	}
	return f.last
}

// has is false of a font with only coloured pictures for the character.
func has(face *font.Face, r rune) bool {
	if face == nil {
		return false
	}
	id, ok := face.NominalGlyph(r)
	if ok {
		_, ok = face.GlyphDataOutline(id)
	}
	return ok
}

// system is shared by all setters, since a Chinese font is slow to load and large to keep.
var system struct {
	sync.Mutex
	fonts *fontscan.FontMap // nil until it is needed
}

// fromSystem may return nil, or a font that lacks the character.
func (f *faces) fromSystem(r rune) *font.Face {
	system.Lock()
	defer system.Unlock()
	if system.fonts == nil {
		system.fonts = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = system.fonts.UseSystemFonts(indexFolder()) // without them, Set reports the characters
		system.fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	}
	system.fonts.SetScript(language.LookupScript(r))
	shared := system.fonts.ResolveFace(r)
	if shared == nil {
		return nil
	}
	if f.borrowed[shared.Font] == nil { // a font may be shared between goroutines, and a face may not
		f.borrowed[shared.Font] = font.NewFace(shared.Font)
	}
	return f.borrowed[shared.Font]
}

// indexFolder must be one that can be written to, or fontscan gives no fonts at all.
var indexFolder = sync.OnceValue(func() string {
	cache, err := os.UserCacheDir()
	if folder := filepath.Join(cache, "cannonade"); err == nil && os.MkdirAll(folder, 0o700) == nil {
		return folder
	}
	return os.TempDir()
})
