package lang

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	longest  = 2000   // bytes of a text that is translated
	mostWork = 12_000 // bytes in all the parts of one sentence that are read, so that no text holds up a frame

	// A phrase with fewer letters than this, such as "{1} to {2}", would also fit a player's own prose. Only names may fill it.
	tellingLetters = 12
	nameWords      = 3
)

// reading is one way to translate some text.
type reading struct {
	text    string
	letters int      // of the English that the catalogue accounts for
	left    []string // the parts that it does not, but for names
	strange int      // words in those parts and names
}

var (
	sentenceEnd = regexp.MustCompile(`[.!?] +|\n`)
	wordy       = regexp.MustCompile(`[A-Za-z]{3}\S*`)
	fileKey     = regexp.MustCompile(`^[a-z_.]+( \d+)?$|^\S+:\d+$`) // or a file's name and a line
	numbered    = regexp.MustCompile(`^([A-Za-z][a-z ]*)( \d+)$`)   // a collider's name
	joiners     = []string{": ", "; ", "  ", ", "}
)

// Sentences cuts a text after each sentence or line. A catalogue has each by itself, without its full stop.
func Sentences(text string) (sentences []string) {
	start := 0
	for _, end := range sentenceEnd.FindAllStringIndex(text, -1) {
		if isWhole(text[start:end[1]]) {
			sentences, start = append(sentences, text[start:end[1]]), end[1]
		}
	}
	return append(sentences, text[start:])
}

// Key is a sentence as a catalogue has it.
func Key(sentence string) string {
	if sentence = strings.TrimSpace(sentence); strings.HasSuffix(sentence, "..") {
		return sentence
	}
	return strings.TrimSuffix(sentence, ".")
}

func (l *Language) translate(english string) (whole reading) {
	if len(english) > longest {
		return reading{text: english}
	}
	for _, sentence := range Sentences(english) {
		key := Key(sentence)
		before, after, _ := strings.Cut(sentence, key)
		r := (&reader{Language: l, parts: map[string]reading{}}).read(key)
		if r.letters > 0 {
			after = l.punctuate(after)
		}
		whole.text, whole.left = whole.text+before+r.text+after, append(whole.left, r.left...)
	}
	return whole
}

func (l *Language) punctuate(english string) string {
	if own, differs := l.Punctuation[english]; differs {
		return own
	}
	return english
}

// reader finds the reading of one sentence that accounts for most of it.
type reader struct {
	*Language

	parts map[string]reading
	work  int
}

func (r *reader) read(text string) reading {
	best, known := r.parts[text]
	if known {
		return best
	}
	if r.work += len(text); r.work > mostWork {
		return reading{text: text, left: []string{text}, strange: len(text)}
	}
	best = reading{text: r.Figures(text)}
	if quoted := text != "" && (text[0] == '"' || strings.HasPrefix(text, isolate)) && token.FindString(text) == strings.TrimSuffix(text, isolateEnd); quoted || letters(text) < 2 {
		return best
	}
	if wordy.MatchString(text) {
		best.left, best.strange = []string{text}, len(wordy.FindAllString(text, -1))
	}
	r.parts[text] = best
	best = r.improve(best, text)
	if first, size := utf8.DecodeRuneInString(text); unicode.IsUpper(first) && best.letters < letters(text) { // it may have been made a sentence
		if lower := r.improve(best, string(unicode.ToLower(first))+text[size:]); lower.letters > best.letters {
			first, size = utf8.DecodeRuneInString(lower.text)
			best, best.text = lower, string(unicode.ToUpper(first))+lower.text[size:]
		}
	}
	r.parts[text] = best
	return best
}

// improve returns a better reading of a text if there is one.
func (r *reader) improve(best reading, text string) reading {
	if own := r.Phrases[text]; own != "" {
		return reading{text: own, letters: letters(text)}
	}
	if name := numbered.FindStringSubmatch(text); name != nil && r.Phrases[name[1]] != "" {
		return reading{text: r.Phrases[name[1]] + name[2], letters: letters(text)}
	}
	offer := func(other reading) {
		if other.letters > best.letters || other.letters == best.letters && len(other.left) < len(best.left) {
			best = other
		}
	}
	for i := 0; i < len(r.templates) && r.work <= mostWork; i++ {
		t := &r.templates[i]
		t.match(text, func(fillings []string) { offer(r.fill(t, fillings)) })
	}
	if subject := token.FindString(text); text[0] == '"' && strings.HasPrefix(text, subject+" ") { // what is said of it follows
		offer(r.join(subject, " ", text[len(subject)+1:]))
	}
	for _, joiner := range joiners {
		for at := 0; at < len(text) && r.work <= mostWork; at++ {
			if strings.HasPrefix(text[at:], joiner) && isWhole(text[:at]) {
				if offer(r.join(text[:at], joiner, text[at+len(joiner):])); joiner == ": " {
					break // the rest is the cause of what comes first
				}
			}
		}
	}
	return best
}

// nothing is a reading that any other is better than.
var nothing = reading{letters: -1}

func (r *reader) fill(t *template, fillings []string) reading {
	whole, own := reading{letters: t.letters}, slices.Clone(fillings)
	for i, filling := range fillings {
		if t.keeps(i) {
			continue
		}
		part := r.read(filling)
		if part.strange > 0 && strings.HasSuffix(t.fixed[i], "“") { // someone's own name for something
			continue
		}
		if part.strange > nameWords {
			whole.left = append(whole.left, part.left...)
		}
		own[i], whole.letters, whole.strange = part.text, whole.letters+part.letters, whole.strange+part.strange
	}
	if whole.strange > nameWords && t.letters < tellingLetters {
		return nothing
	}
	whole.text = t.filled(own)
	return whole
}

// join reads two phrases apart. A comma is in too many sentences to count, unless both are known.
func (r *reader) join(first, joiner, second string) reading {
	gap := len(second) - len(strings.TrimLeft(second, " "))
	joiner, second = joiner+second[:gap], second[gap:]
	a, b := reading{text: first}, r.read(second)
	if joiner != ": " || !fileKey.MatchString(first) { // which a file must spell in English
		a = r.read(first)
	}
	left := slices.Concat(a.left, b.left)
	if a.letters+b.letters == 0 || joiner == ", " && (len(left) > 0 || a.strange+b.strange > nameWords) {
		return nothing
	}
	return reading{a.text + r.punctuate(joiner) + b.text, a.letters + b.letters, left, a.strange + b.strange}
}
