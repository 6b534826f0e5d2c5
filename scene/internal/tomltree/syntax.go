package tomltree

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// lastKey finds the key and the start of the value that a line ends in.
var lastKey = regexp.MustCompile(`([\w-]+)[ \t]*=[ \t]*([^=]*)$`)

// slips are the usual mistakes in a value, told by how it starts.
var slips = []struct {
	start *regexp.Regexp
	cause string
}{
	{regexp.MustCompile(`^(?i:true|false)\b`), "true and false are written in lower case, with nothing after them"},
	{regexp.MustCompile(`^[“”„‘’]`), `text needs straight quotes, "like this", not curly ones`},
	{regexp.MustCompile(`^(\pL|#[[:xdigit:]]{3})`), `text needs quotes, "like this"`},
	{regexp.MustCompile(`^[-+]?\d+,\d+\s*(#|$)`), "a number takes a decimal point, as in 0.5, not a comma"},
	{regexp.MustCompile(`^(\(|[-+]?[\d.]+\s*,\s*[-+]?[\d.])`), "a list needs square brackets, as in [1, 2, 3]"},
	{regexp.MustCompile(`^(\[[^\]]*[\s,]|\[)?[-+]?\.\d`), "a number needs a digit before its point, as in 0.5"},
	{regexp.MustCompile(`^(\[[^\]]*)?[−–]`), "a minus sign is the plain hyphen, -"},
	{regexp.MustCompile(`^[-+]?[\d.]+\s*([a-df-zA-DF-Z]|°)`), "a number is written without its unit"},
	{regexp.MustCompile(`^(#|\s*$)`), "the value is missing"},
}

// syntaxError restates the parser's message about the text at an offset, naming the
// key there and, for a common slip, its mend.
func syntaxError(text string, offset int, message string) error {
	fault := &Error{Line: 1 + strings.Count(text[:offset], "\n"), Cause: "not valid TOML: " + message}
	if strings.Contains(message, "nested more than") { // the parser's own, far looser limit
		return tooDeep(fault.Line)
	}
	if char, _ := utf8.DecodeRuneInString(text[offset:]); char >= utf8.RuneSelf { // the parser names only its first byte
		fault.Cause = fmt.Sprintf("not valid TOML: %#U can only be inside quotes or a comment", char)
		if unicode.IsSpace(char) {
			fault.Cause = fmt.Sprintf("%U is a special space, as copied from a web page; retype it as a plain one", char)
		}
	}
	const reach = 200 // bytes either side: a line can be as long as the file
	start := max(strings.LastIndexByte(text[:offset], '\n')+1, offset-reach)
	match := lastKey.FindStringSubmatch(text[start:offset])
	if match == nil {
		return fault
	}
	fault.Key = strings.ToLower(match[1])
	rest, _, _ := strings.Cut(text[offset:min(len(text), offset+reach)], "\n")
	for _, slip := range slips {
		if slip.start.MatchString(match[2] + rest) {
			fault.Cause = slip.cause
			break
		}
	}
	return fault
}
