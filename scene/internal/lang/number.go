package lang

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/cannonade3d/cannonade/assets/text"
)

var (
	// Something quoted, a number or a word: the last so that "v1.2" and "1.2.toml" are taken whole.
	token       = regexp.MustCompile(`"[^"]*"|“[^”]*”|\x{2068}[^\x{2069}]*|[\w./\\]*\w`)
	decimal     = regexp.MustCompile(`^\d+\.\d+(e\d*|[a-z]{1,2}(/s)?|/[\d.]+)?$`)
	listed      = regexp.MustCompile(`(\d), ([-−]?\d)`)
	thousands   = regexp.MustCompile(`^\s*[-+−]?[1-9]\d{0,2}\.\d{3}($|[^\d.,e])`)
	decimalSwap = strings.NewReplacer(".", ",")
)

// Figures gives the numbers in some text the language's decimal mark.
func (l *Language) Figures(english string) string {
	if l == nil || l.Decimal != "," || !strings.Contains(english, ".") {
		return english
	}
	own := token.ReplaceAllStringFunc(english, func(word string) string {
		if decimal.MatchString(word) {
			return decimalSwap.Replace(word)
		}
		return word
	})
	if own == english {
		return own
	}
	for range 2 { // since neighbours share a digit
		own = listed.ReplaceAllString(own, "$1; $2")
	}
	return own
}

// Number is text.Number for someone who writes this language. With a decimal comma, "1,045" is near one, and it is "1.045" that can be read in two ways.
func (l *Language) Number(typed, unit string) (float64, error) {
	value, err := text.Number(typed, unit)
	switch {
	case l == nil || l.Decimal != ",":
	case err == nil && thousands.MatchString(typed):
		return 0, fmt.Errorf("%.40q may be %g or %.0f; write the one you mean", strings.TrimSpace(typed), value, 1000*value)
	case err != nil && strings.Count(typed, ",") == 1:
		if value, err := text.Number(strings.Replace(typed, ",", ".", 1), unit); err == nil {
			return value, nil
		}
	}
	return value, err
}
