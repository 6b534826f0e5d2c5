package file

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/colornames"

	"github.com/cannonade3d/cannonade/assets/text"
	"github.com/cannonade3d/cannonade/scene/internal/tomltree"
)

// value is one field of a Scene as a file sees it. The numeric kinds are in number.go.
type value interface {
	read(*tomltree.Node) error // sets the field, if the node is of the right form
	check() error              // holds the field to its limits
	encode() string            // gives the field as TOML
}

type switchValue struct{ at *bool }

func (v switchValue) check() error   { return nil }
func (v switchValue) encode() string { return strconv.FormatBool(*v.at) }

func (v switchValue) read(n *tomltree.Node) error {
	if n.Kind != tomltree.Bool {
		return wrongKind(n, "true or false, without quotes")
	}
	*v.at = n.Value == "true"
	return nil
}

type textValue struct{ at *string }

var tomlEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func (v textValue) encode() string { return `"` + tomlEscapes.Replace(*v.at) + `"` }

func (v textValue) check() error { return checkText(*v.at, maxText) }

func checkText(line string, limit int) error {
	switch length := utf8.RuneCountInString(line); {
	case length > limit:
		return fmt.Errorf("%d characters are too many: the limit is %d", length, limit)
	case !utf8.ValidString(line) || strings.ContainsFunc(line, unicode.IsControl):
		return errors.New("must be one line of text, with no tabs or control characters")
	}
	return nil
}

func (v textValue) read(n *tomltree.Node) error {
	if n.Kind != tomltree.Text {
		return wrongKind(n, "text in quotes")
	}
	*v.at = n.Value
	return nil
}

// weaponValue is text that is kept in the lower case of the rifles' names.
type weaponValue struct{ textValue }

func (v weaponValue) read(n *tomltree.Node) error {
	err := v.textValue.read(n)
	*v.at = foldWord(*v.at)
	return err
}

// choice is a type whose values have names in a file.
type choice interface {
	comparable
	fmt.Stringer
}

type choiceValue[T choice] struct {
	at      *T
	choices []T
}

func choiceOf[T choice](at *T, choices ...T) choiceValue[T] { return choiceValue[T]{at, choices} }

func (v choiceValue[T]) encode() string { return `"` + (*v.at).String() + `"` }

func (v choiceValue[T]) check() error {
	if slices.Contains(v.choices, *v.at) {
		return nil
	}
	return v.unknown((*v.at).String())
}

func (v choiceValue[T]) read(n *tomltree.Node) error {
	if n.Kind != tomltree.Text {
		return wrongKind(n, "one of "+strings.Join(v.names(), ", ")+", in quotes")
	}
	i := text.Match(n.Value, v.names())
	if i < 0 {
		return v.unknown(n.Value)
	}
	*v.at = v.choices[i]
	return nil
}

func (v choiceValue[T]) names() []string {
	names := make([]string, len(v.choices))
	for i, choice := range v.choices {
		names[i] = choice.String()
	}
	return names
}

func (v choiceValue[T]) unknown(word string) error {
	return fmt.Errorf("%s is unknown; %s", quoteBriefly(word), suggestFrom(word, v.names()))
}

type colorValue struct{ at *color.RGBA }

func (v colorValue) check() error   { return nil }
func (v colorValue) encode() string { return fmt.Sprintf(`"#%02x%02x%02x"`, v.at.R, v.at.G, v.at.B) }

func (v colorValue) read(n *tomltree.Node) error {
	const forms = `"#rrggbb", "#rgb" or a name such as "tomato"`
	if n.Kind != tomltree.Text {
		return wrongKind(n, forms)
	}
	word := strings.ReplaceAll(foldWord(n.Value), " ", "")
	if named, ok := colornames.Map[word]; ok {
		*v.at = named
		return nil
	}
	digits := strings.TrimPrefix(word, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if rgb, err := hex.DecodeString(digits); err == nil && len(rgb) == 3 {
		*v.at = color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}
		return nil
	}
	if name, ok := text.Nearest(word, colornames.Names); ok {
		return fmt.Errorf("%s is not a colour; did you mean %q?", quoteBriefly(n.Value), name)
	}
	return wrongKind(n, forms)
}

// ParseColor reads a colour as a scene file writes it, without the quotes.
func ParseColor(written string) (c color.RGBA, err error) {
	err = colorValue{&c}.read(&tomltree.Node{Kind: tomltree.Text, Value: written})
	return c, err
}

func foldWord(word string) string { return strings.ToLower(strings.TrimSpace(word)) }
