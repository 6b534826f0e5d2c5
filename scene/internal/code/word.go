package code

import (
	"encoding/base64"
	"errors"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

const (
	prefix      = "cnd"
	version     = 1
	checkDigits = 8
	maxLength   = MaxSize / 2 * 3 // characters: what does not deflate grows by a third
)

var (
	errNone    = errors.New("there is no Cannonade code in that text; a code starts with cnd1-")
	errDamaged = errors.New("the code is damaged or cut: its checksum does not match; copy all of it again, as it was sent")

	heading = regexp.MustCompile(`^` + prefix + `(\d{1,3})-(?:(\d{1,12})-)?`)

	// start is a whole heading, however it is wrapped.
	start = regexp.MustCompile(strings.ReplaceAll(`c_n_d_(\d_)+-_(\d_)+-`, "_", `[\s>=]*`))

	// What a mail program puts where it breaks a line, besides white space and the marks of a quotation.
	softBreaks = strings.NewReplacer("=\r\n", "", "=\n", "", "\\\r\n", "", "\\\n", "", "%0A", "", "%0D", "", "%20", "", `\_`, "_", `\-`, "-")
)

func seal(packed []byte) string {
	body := base64.RawURLEncoding.EncodeToString(packed)
	return fmt.Sprintf("%s%d-%d-%s%s", prefix, version, len(body)+checkDigits, body, checksum(body))
}

func checksum(body string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(body))) }

func unwrap(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '>' || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) { // the last are soft hyphens and spaces of no width
			return -1
		}
		return r
	}, softBreaks.Replace(text))
}

// find splits an unwrapped text at the start of its first code.
func find(text string) (before, code string) {
	for at := 0; ; at += len(prefix) {
		skipped := strings.Index(text[at:], prefix)
		if skipped < 0 {
			return text, ""
		}
		if at += skipped; heading.MatchString(text[at:min(len(text), at+32)]) {
			return text[:at], text[at:]
		}
	}
}

// word is the letters, digits, - and _ that a text starts with.
func word(text string) string {
	end := strings.IndexFunc(text, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_'
	})
	if end < 0 {
		return text
	}
	return text[:end]
}

// Is reports whether a scene's name is meant as a code, whole or not, or as a link to one, and not as a file's path.
func Is(name string) bool {
	before, code := find(unwrap(name))
	return code != "" && word(code) == code && (before == "" || strings.HasSuffix(before, "#"))
}

// Find returns the first code in a text by itself, if it is whole.
func Find(text string) (string, error) {
	packed, err := unseal(text)
	if err != nil {
		return "", err
	}
	return seal(packed), nil
}

// Split returns where each code of a text starts, whole or not.
func Split(text string) (offsets []int) {
	for _, found := range start.FindAllStringIndex(text, -1) {
		offsets = append(offsets, found[0])
	}
	return offsets
}

func unseal(text string) (packed []byte, err error) {
	if len(text) > 2*maxLength {
		return nil, errTooLarge
	}
	_, code := find(unwrap(text))
	head := heading.FindStringSubmatch(code[:min(len(code), 32)])
	if head == nil {
		return nil, errNone
	}
	body := word(code[len(head[0]):])
	made, _ := strconv.Atoi(head[1])               // these are digits,
	length, _ := strconv.ParseInt(head[2], 10, 64) // or none
	switch {
	case made > version:
		return nil, fmt.Errorf("the code is of version %d, and this program reads version %d; update Cannonade", made, version)
	case made < version || length <= checkDigits:
		return nil, errDamaged
	case length > maxLength:
		return nil, errTooLarge
	case int64(len(body)) < length:
		return nil, fmt.Errorf("the code is cut short: it has %d of its %d characters; copy all of it again", len(head[0])+len(body), len(head[0])+int(length))
	}
	body, check := body[:length-checkDigits], body[length-checkDigits:length]
	if check != checksum(body) {
		return nil, errDamaged
	}
	if packed, err = base64.RawURLEncoding.DecodeString(body); err != nil {
		return nil, errMalformed
	}
	return packed, nil
}
