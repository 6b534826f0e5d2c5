// Package text reads what people type and what their editors save: files in
// any common encoding, numbers with units, and names with a slip of the finger in them.
package text

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Decode returns a file's text as UTF-8, without a byte order mark. It reads
// UTF-8 and UTF-16, each with or without the mark, and takes anything else as
// Windows-1252. Line ends stay as they are. Data that is not text is an error.
func Decode(data []byte) (string, error) {
	decoded, _, err := DecodeAs(data, "")
	return decoded, err
}

// DecodeAs is Decode from the encoding with a name that web browsers know, such as
// "windows-1251" or "gbk". Given no name it does as Decode does and, unless the text is
// UTF-8 or has a byte order mark, also returns the name that it assumed.
func DecodeAs(data []byte, encoding string) (decoded, assumed string, err error) {
	if encoding == "" {
		var certain bool
		if encoding, certain = encodingOf(data); !certain {
			assumed = encoding
		}
	}
	from, name := lookUp(encoding)
	if from == nil {
		return "", "", fmt.Errorf("unknown encoding %.40q; give a name such as utf-8, windows-1251, gbk or shift_jis", encoding)
	}
	result, err := from.NewDecoder().Bytes(data)
	switch {
	case err != nil:
		return "", "", fmt.Errorf("cannot decode the text: %w", err)
	case bytes.IndexByte(result, 0) >= 0:
		return "", "", errors.New("not a text file: it holds zero bytes; save it as plain text in UTF-8")
	case strings.HasPrefix(name, "utf-16") && len(data)%2 != 0:
		return "", "", errors.New("the UTF-16 text ends in the middle of a character")
	case name == "utf-8" && assumed == "" && !utf8.Valid(data):
		line := 1 + bytes.Count(result[:bytes.IndexRune(result, utf8.RuneError)], []byte("\n"))
		return "", "", fmt.Errorf("the text should be UTF-8, but line %d is in another encoding; save it again as UTF-8", line)
	}
	return strings.TrimLeft(string(result), "\uFEFF"), assumed, nil
}

func encodingOf(data []byte) (name string, certain bool) {
	for mark, name := range map[string]string{"\xef\xbb\xbf": "utf-8", "\xfe\xff": "utf-16be", "\xff\xfe": "utf-16le"} {
		if bytes.HasPrefix(data, []byte(mark)) {
			return name, true
		}
	}
	var zeros [2]int // at even and at odd offsets: the high bytes of unmarked UTF-16
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	for side, utf16 := range []string{"utf-16be", "utf-16le"} {
		if zeros[side] > max(len(data)/8, 8*zeros[1-side]) {
			return utf16, false
		}
	}
	if utf8.Valid(data) {
		return "utf-8", true
	}
	// If it starts with a long run of UTF-8 beyond ASCII, it is that, and damaged.
	const longRun = 1024
	start := slices.IndexFunc(data, func(b byte) bool { return b >= utf8.RuneSelf })
	for at := start; at < start+longRun; {
		char, size := utf8.DecodeRune(data[at:])
		if at += size; char == utf8.RuneError && size <= 1 {
			return "windows-1252", false
		}
	}
	return "utf-8", false
}
