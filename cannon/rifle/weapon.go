// Package rifle models the bullets of Battlefield 1: how far they drop, how
// long they fly, and which rifle's gets there first.
//
// The game steps a bullet 60 times a second under gravity and quadratic drag,
// which is [flight.Euler]. The bullet starts a little under the line of sight,
// with a small upward speed that zeroes the rifle.
//
// Units are metres, seconds and radians. Distances run along a level line of
// sight, and heights are measured from it. Everything is safe for concurrent use.
package rifle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/cannonade3d/cannonade/assets"
	"github.com/cannonade3d/cannonade/assets/text"
)

// Weapon holds the figures that decide a bullet's flight.
type Weapon struct {
	Name          string  // short, for commands and files: "g98"
	Title         string  // for people: "Gewehr 98"
	Speed         float64 // m/s along the line of sight, at the muzzle
	Drag          float64 // per metre
	VerticalSpeed float64 // m/s upward at the muzzle
	SightHeight   float64 // m from the muzzle up to the line of sight
	Gravity       float64 // m/s²
	Assumed       Figures // those that are not published
}

const maxNameLength = 100 // characters

// NewWeapon returns a weapon with the game's sight height and gravity, and the
// Gewehr 98's upward speed, marked as assumed.
func NewWeapon(name string, speed, drag float64) Weapon {
	return Weapon{
		Name: name, Title: name, Speed: speed, Drag: drag,
		VerticalSpeed: 1.045, SightHeight: 0.045, Gravity: 12,
		Assumed: VerticalSpeed,
	}
}

// AssumedNote says which figures are assumed, as in "upward speed assumed".
// It is empty when all are published.
func (w Weapon) AssumedNote() string {
	var words []string
	for _, f := range figures {
		if w.Assumed&f.bit != 0 {
			words = append(words, f.words)
		}
	}
	if len(words) == 0 {
		return ""
	}
	last := len(words) - 1
	if last == 0 {
		return words[0] + " assumed"
	}
	return strings.Join(words[:last], ", ") + " and " + words[last] + " assumed"
}

// Validate reports a name that is unfit to print or a figure out of range.
func (w Weapon) Validate() error {
	if strings.TrimSpace(w.Name) == "" {
		return errors.New("the name is empty")
	}
	for _, name := range []string{w.Name, w.Title} {
		if utf8.RuneCountInString(name) > maxNameLength {
			return fmt.Errorf("the name %.20q… is longer than the limit of %d characters", name, maxNameLength)
		}
		if !utf8.ValidString(name) || strings.ContainsFunc(name, isUnprintable) {
			return fmt.Errorf("the name %q holds a character that cannot be printed", name)
		}
	}
	for _, f := range figures {
		if err := f.check(*f.field(&w)); err != nil {
			return err
		}
	}
	return nil
}

// isUnprintable spares the joiners, which are part of the spelling of emoji and of some scripts.
func isUnprintable(r rune) bool { return !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r) }

var builtIn = sync.OnceValue(func() []Weapon {
	weapons, err := ReadWeapons(strings.NewReader(assets.Weapons))
	if err != nil {
		panic("rifle: the embedded weapons table is broken: " + err.Error())
	}
	return weapons
})

// Weapons returns the built-in weapons, the Gewehr 98 first.
func Weapons() []Weapon { return slices.Clone(builtIn()) }

// Find returns the first weapon with that name, in any letter case. Failing
// that it tries titles too, and ignores accents, spaces and punctuation. The
// error for an unknown name suggests the nearest.
func Find(weapons []Weapon, name string) (Weapon, error) {
	typed, bare := tidyText(name), bareLetters(name)
	for _, matches := range []func(Weapon) bool{
		func(w Weapon) bool { return strings.EqualFold(w.Name, typed) },
		func(w Weapon) bool {
			return bare != "" && (bareLetters(w.Name) == bare || bareLetters(w.Title) == bare)
		},
	} {
		if i := slices.IndexFunc(weapons, matches); i >= 0 {
			return weapons[i], nil
		}
	}
	return Weapon{}, unknownWeapon(weapons, name)
}

func unknownWeapon(weapons []Weapon, name string) error {
	var names, spellings []string
	for _, w := range weapons {
		names = append(names, w.Name)
		spellings = append(spellings, w.Name, w.Title)
	}
	if nearest, ok := text.Nearest(name, spellings); ok {
		return fmt.Errorf("unknown weapon %.100q; did you mean %q?", name, names[slices.Index(spellings, nearest)/2])
	}
	const mostListed = 12
	if len(names) > mostListed {
		names = append(names[:mostListed], "…")
	}
	return fmt.Errorf("unknown weapon %.100q; the weapons are %s", name, strings.Join(names, ", "))
}

// bareLetters keeps only letters and digits, in lower case and without accents.
func bareLetters(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(s))
}

// tidyText removes the differences that cannot be seen: runs of white space,
// zero-width characters, and accents stored apart from their letters.
func tidyText(s string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) && isUnprintable(r) {
			return -1
		}
		return r
	}, s)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}
