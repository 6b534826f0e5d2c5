//go:build !js

package text

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// lookUp returns the encoding with a name that web browsers know, and its usual name; or nil.
func lookUp(name string) (encoding.Encoding, string) {
	found, err := htmlindex.Get(name)
	if err != nil {
		return nil, ""
	}
	name, _ = htmlindex.Name(found) // it is from the index
	return found, name
}
