// Package text reads what people type and what their editors save: files in
// any common encoding, and names with a slip of the finger in them.
package text

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Decode returns a file's text as UTF-8, without a byte order mark. It reads
// UTF-8 and UTF-16, each with or without the mark, and takes anything else as
// Windows-1252. Line ends stay as they are. Data that is not text is an error.
func Decode(data []byte) (string, error) {
	from, err := detectEncoding(data)
	if err != nil {
		return "", err
	}
	decoded, err := from.NewDecoder().Bytes(data)
	if err != nil {
		return "", fmt.Errorf("cannot decode the text: %w", err)
	}
	if bytes.IndexByte(decoded, 0) >= 0 {
		return "", errors.New("not a text file: it holds zero bytes; save it as plain text in UTF-8")
	}
	return strings.TrimLeft(string(decoded), "\uFEFF"), nil
}

func detectEncoding(data []byte) (encoding.Encoding, error) {
	if order, ok := utf16Order(data); ok {
		if len(data)%2 != 0 {
			return nil, errors.New("the UTF-16 text ends in the middle of a character")
		}
		return unicode.UTF16(order, unicode.IgnoreBOM), nil
	}
	if utf8.Valid(data) {
		return encoding.Nop, nil
	}
	if bytes.HasPrefix(data, []byte("\uFEFF")) {
		return nil, errors.New("the text is marked as UTF-8 but is partly in another encoding; save it again as UTF-8")
	}
	return charmap.Windows1252, nil
}

// utf16Order recognises UTF-16 by its mark, or else by the zero high bytes of
// its digits, punctuation and Latin letters, which all fall on the same side.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	var zeros [2]int // at even and at odd offsets
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	dominates := func(side int) bool { return zeros[side] > len(data)/8 && zeros[side] > 8*zeros[1-side] }
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), dominates(0):
		return unicode.BigEndian, true
	default:
		return unicode.LittleEndian, dominates(1)
	}
}
