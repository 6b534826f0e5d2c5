package lang

import (
	"regexp"
	"slices"
	"strings"
)

// A hole is {1} for any text or, in English, {#1} for a number. A translation has {=1} for text that must stay as it is.
var (
	hole   = regexp.MustCompile(`\{([#=]?)([1-9])\}`)
	number = regexp.MustCompile(`^[-+−]?(\d[\d,]*\.?\d*(e[-+]?\d+)?|Inf|NaN)$`)
)

func holesOf(phrase string) (numbers []string) {
	for _, found := range hole.FindAllStringSubmatch(phrase, -1) {
		numbers = append(numbers, found[2])
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// template is a phrase with holes.
type template struct {
	fixed   []string   // the English before, between and after them
	holes   [][]string // each as the expression matched it
	letters int        // in what is fixed
	own     string
}

func newTemplate(english, own string) template {
	t := template{fixed: hole.Split(english, -1), holes: hole.FindAllStringSubmatch(english, -1), own: own}
	t.letters = letters(strings.Join(t.fixed, ""))
	return t
}

// Fits reports whether a phrase is an instance of an English one with holes.
func Fits(phrase, english string) (fits bool) {
	if t := newTemplate(english, ""); t.letters > 0 {
		t.match(phrase, func([]string) { fits = true })
	}
	return fits
}

// match gives each way in which a text fills the holes, up to a few.
func (t *template) match(text string, each func(fillings []string)) {
	rest, begins := strings.CutPrefix(text, t.fixed[0])
	if !begins || !strings.HasSuffix(rest, t.fixed[len(t.holes)]) {
		return
	}
	tries := 200
	var fill func(rest string, fillings []string)
	fill = func(rest string, fillings []string) {
		i := len(fillings)
		if i == len(t.holes) {
			if rest == "" {
				each(fillings)
			}
			return
		}
		next := t.fixed[i+1]
		for end := 0; end <= len(rest) && tries > 0; end++ {
			gap := strings.Index(rest[end:], next)
			if i == len(t.holes)-1 {
				gap = len(rest) - len(next) - end
			}
			if end += gap; gap < 0 {
				return
			}
			if tries--; isWhole(rest[:end]) && (t.holes[i][1] != "#" || number.MatchString(rest[:end])) && strings.HasPrefix(rest[end:], next) {
				fill(rest[end+len(next):], append(fillings[:i:i], rest[:end]))
			}
		}
	}
	fill(rest, nil)
}

// keeps reports whether the translation takes what fills a hole as it is.
func (t *template) keeps(i int) bool { return strings.Contains(t.own, "{="+t.holes[i][2]+"}") }

func (t *template) filled(fillings []string) string {
	return hole.ReplaceAllStringFunc(t.own, func(found string) string {
		return fillings[slices.IndexFunc(t.holes, func(h []string) bool { return h[2] == found[len(found)-2:len(found)-1] })]
	})
}

// isWhole is false of a text that starts or ends within a quotation.
func isWhole(text string) bool {
	return (strings.Count(text, `"`)-strings.Count(text, `\"`))%2 == 0 && strings.Count(text, "“") == strings.Count(text, "”") &&
		strings.Count(text, isolate) == strings.Count(text, isolateEnd)
}

func letters(text string) (count int) {
	for _, b := range []byte(text) {
		if b|0x20 >= 'a' && b|0x20 <= 'z' {
			count++
		}
	}
	return count
}
