// Package page makes cannonade.html, and copies of it that open on a code.
package page

import (
	"bytes"
	"errors"
	"html"
	"regexp"
)

// Name is that of the page's file.
const Name = "cannonade.html"

// head is the two elements that tell one copy from another, as they are written and as a browser gives them back.
var head = regexp.MustCompile(`<title>[^<]*</title>\s*<meta name="opens" content="[^"]*">`)

// OpeningOn returns a copy of the page, or of such a copy, that has a title and opens on a code.
func OpeningOn(page []byte, title, code string) ([]byte, error) {
	at := head.FindIndex(page[:min(len(page), bytes.Index(page, []byte("<style>"))+1)])
	if at == nil {
		return nil, errors.New(Name + " is not Cannonade's page")
	}
	own := "<title>" + html.EscapeString(title) + "</title>\n" + `<meta name="opens" content="` + html.EscapeString(code) + `">`
	return bytes.Join([][]byte{page[:at[0]], []byte(own), page[at[1]:]}, nil), nil
}

// Failures returns the messages in the script that loads the program.
func Failures(loader string) (messages []string) {
	for _, found := range regexp.MustCompile(`fail\("([^"]*)"`).FindAllStringSubmatch(loader, -1) {
		messages = append(messages, found[1])
	}
	return messages
}
