// Package lang puts the window's text into the player's language.
//
// The program writes English everywhere, as its commands and its JSON must, and text is translated
// only when it is shown. A catalogue's keys are the English phrases. One with holes, such as
// "Saved {1}", is matched against the finished text, and what fills the holes is translated in turn.
// Whatever a catalogue lacks stays in English.
package lang

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"github.com/cannonade3d/cannonade/assets"
	"github.com/cannonade3d/cannonade/assets/text"
)

// English is the code of the language that needs no catalogue.
const English = "en"

// Language translates. Nil is English. It is not safe for concurrent use.
type Language struct {
	Catalogue

	templates []template
	known     map[string]reading // finished texts, since most are shown in every frame
}

// Catalogue is what a translator writes.
type Catalogue struct {
	About `toml:"language"`

	Punctuation map[string]string // in place of that which joins and ends English phrases
	Phrases     map[string]string // by their English; an empty one is not translated yet
}

// About is a catalogue's heading.
type About struct {
	Code    string // BCP 47, such as "es"
	Name    string // in the language itself
	Decimal string // "." or ","
}

// BuiltIn lists the languages that come with the program, English first.
func BuiltIn() []About {
	all := []About{{English, "English", "."}}
	names, _ := fs.Glob(assets.Languages, "languages/*.toml") // the pattern is valid
	for _, name := range names {
		data, _ := assets.Languages.ReadFile(name)
		heading, _, _ := bytes.Cut(data, []byte("\n[phrases]"))
		if l, err := Parse(heading); err == nil {
			all = append(all, l.About)
		}
	}
	return all
}

// Match returns the code of the built-in language that suits the first of some locales that any does.
// They may be written as systems do: "es-MX", "zh_CN.UTF-8".
func Match(locales ...string) (code string, found bool) {
	all := BuiltIn()
	for _, locale := range locales {
		locale, _, _ = strings.Cut(strings.ReplaceAll(locale, "@", "."), ".")
		wanted, sure := language.Make(locale).Base()
		for _, each := range all {
			if base, _ := language.Make(each.Code).Base(); base == wanted && sure == language.Exact {
				return each.Code, true
			}
		}
	}
	return English, false
}

// Load returns the built-in language for a locale.
func Load(locale string) (*Language, error) {
	code, found := Match(locale)
	if !found {
		var codes []string
		for _, each := range BuiltIn() {
			codes = append(codes, each.Code)
		}
		return nil, fmt.Errorf("there is no language %.40q; the choices are %s", locale, strings.Join(codes, ", "))
	}
	if code == English {
		return nil, nil //nolint:nilnil // which is English
	}
	data, err := assets.Languages.ReadFile(path.Join("languages", code+".toml"))
	if err != nil {
		return nil, err
	}
	return Parse(data)
}

// IsCatalogue tells one from a scene, which is TOML too.
func IsCatalogue(data []byte) bool {
	source, _ := text.Decode(data)
	return strings.Contains("\n"+source, "\n[language]")
}

// Parse reads a catalogue.
func Parse(data []byte) (*Language, error) {
	source, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	l := &Language{}
	err = toml.Unmarshal([]byte(source), &l.Catalogue)
	if syntax, is := errors.AsType[*toml.DecodeError](err); is {
		line, _ := syntax.Position()
		return nil, fmt.Errorf("line %d: %w", line, err)
	}
	if err != nil {
		return nil, err
	}
	if l.Code == "" || l.Name == "" || l.Decimal != "." && l.Decimal != "," {
		return nil, errors.New(`[language] needs a code, a name, and a decimal that is "." or ","`)
	}
	for _, english := range slices.Sorted(maps.Keys(l.Phrases)) {
		own := l.Phrases[english]
		if own == "" {
			continue
		}
		if !slices.Equal(holesOf(english), holesOf(own)) {
			return nil, fmt.Errorf("the translation of %.60q must have the same holes", english)
		}
		if hole.MatchString(english) {
			l.templates = append(l.templates, newTemplate(english, own))
		}
	}
	return l, nil
}

// Tag returns the language's code.
func (l *Language) Tag() string {
	if l == nil {
		return English
	}
	return l.Code
}

// Text translates finished English text, and gives its numbers the language's decimal mark.
func (l *Language) Text(english string) string {
	if l == nil {
		return english
	}
	own, known := l.known[english]
	if !known {
		const most = 4096 // a readout makes new ones all the time
		if l.known == nil || len(l.known) == most {
			l.known = map[string]reading{}
		}
		own = l.translate(english)
		l.known[english] = own
	}
	return own.text
}

// Untranslated returns what Text has lately left in English.
func (l *Language) Untranslated() (parts []string) {
	for _, each := range l.known {
		parts = append(parts, each.left...)
	}
	slices.Sort(parts)
	return slices.Compact(parts)
}

// Unicode's isolates, which are not drawn.
const isolate, isolateEnd = "\u2068", "\u2069"

// Verbatim marks text that is the player's own, such as a name, so that no language changes it.
func Verbatim(own string) string { return isolate + own + isolateEnd }

// Plain takes out the marks of Verbatim.
func Plain(marked string) string {
	return strings.ReplaceAll(strings.ReplaceAll(marked, isolate, ""), isolateEnd, "")
}
