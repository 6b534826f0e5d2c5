package text

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the candidate that word is most likely a misspelling or a
// part of, ignoring letter case; of equally near ones, the first. It reports
// false when none is near enough to be worth suggesting.
func Nearest(word string, candidates []string) (string, bool) {
	word = strings.ToLower(word)
	nearest, fewest, found := "", 0, false
	for _, candidate := range candidates {
		edits, near := editsBetween(word, strings.ToLower(candidate))
		if near && (!found || edits < fewest) {
			nearest, fewest, found = candidate, edits, true
		}
	}
	return nearest, found
}

// editsBetween counts the letters to change, and says whether that is few for
// words of this length.
func editsBetween(word, candidate string) (edits int, near bool) {
	typed, wanted := utf8.RuneCountInString(word), utf8.RuneCountInString(candidate)
	if typed > 3*wanted { // keeps a huge word from costing quadratic time
		return 0, false
	}
	edits = levenshtein.ComputeDistance(word, candidate)
	const shortestPart = 3
	isPart := min(typed, wanted) >= shortestPart &&
		(strings.Contains(candidate, word) || strings.HasPrefix(word, candidate))
	return edits, isPart || edits < wanted && edits <= max(2, wanted/3)
}
