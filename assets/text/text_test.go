package text_test

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/cannonade3d/cannonade/assets/text"
)

const sample = "name = \"Benét–Mercié €\"\r\n"

func inUTF16(s string, order binary.ByteOrder) string {
	data, _ := binary.Append(nil, order, utf16.Encode([]rune(s))) // it cannot fail on a []uint16
	return string(data)
}

func TestDecodeGivesTheSameTextFromEveryEncoding(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":              sample,
		"UTF-8 with mark":    "\uFEFF" + sample,
		"UTF-16LE":           inUTF16(sample, binary.LittleEndian),
		"UTF-16BE":           inUTF16(sample, binary.BigEndian),
		"UTF-16LE with mark": inUTF16("\uFEFF"+sample, binary.LittleEndian),
		"UTF-16BE with mark": inUTF16("\uFEFF"+sample, binary.BigEndian),
		"Windows-1252":       "name = \"Ben\xe9t\x96Merci\xe9 \x80\"\r\n",
	} {
		if got, err := text.Decode([]byte(data)); err != nil || got != sample {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestDecodeRefusesWhatIsNotText(t *testing.T) {
	for data, cause := range map[string]string{
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR":               "not a text file",
		inUTF16("\uFEFF"+sample, binary.LittleEndian) + "x": "middle of a character",
		"\uFEFFBen\xe9t": "another encoding",
	} {
		if _, err := text.Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", data, err, cause)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte(inUTF16(sample, binary.BigEndian)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if got, err := text.Decode(data); err == nil && !utf8.ValidString(got) {
			t.Errorf("%q is not UTF-8", got)
		}
	})
}

func TestNearest(t *testing.T) {
	candidates := []string{"box", "sphere", "cone", "size", "restitution", "rolling_resistance", "color"}
	for word, want := range map[string]string{
		"SPHERE": "sphere", "shpere": "sphere", "szie": "size", "colour": "color", "restituton": "restitution",
		"rolling": "rolling_resistance", "boxes": "box", "pyramid": "", "": "", strings.Repeat("x", 1<<20): "",
	} {
		if got, ok := text.Nearest(word, candidates); got != want || ok != (want != "") {
			t.Errorf("Nearest(%.20q) = %q, %v; want %q", word, got, ok, want)
		}
	}
}
