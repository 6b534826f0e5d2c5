package prefs

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/cannonade3d/cannonade/assets/text"
)

const currentVersion = 1

// A document is the file's contents: what this version makes of them, and every
// key as it was written, so that those of a later version survive a save.
type document struct {
	prefs Prefs
	keys  map[string]json.RawMessage
}

func blank() document { return document{defaults, map[string]json.RawMessage{}} }

// A switchKey is a setting that is on or off, with its name in the file.
type switchKey struct {
	name string
	on   *bool
}

func (p *Prefs) switches() []switchKey {
	return []switchKey{{"muted", &p.Muted}, {"shake", &p.Shake}, {"slow_collapse", &p.Drama}, {"taught", &p.Taught}}
}

func parse(data []byte) (document, error) {
	doc := blank()
	source, err := text.Decode(data)
	if err != nil || strings.TrimSpace(source) == "" {
		return doc, err
	}
	err = json.Unmarshal([]byte(source), &doc.keys)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return doc, fmt.Errorf("line %d: %w", 1+strings.Count(source[:syntax.Offset], "\n"), err)
	}
	if err != nil || doc.keys == nil {
		return doc, errors.New("it must be a JSON object, in braces")
	}

	version := currentVersion
	if !decodeKey(doc, "version", &version) || version < 1 {
		return doc, errors.New(`"version" must be a whole number from 1 up`)
	}
	var fault error
	if volume := &doc.prefs.Volume; !decodeKey(doc, "volume", volume) || *volume < 0 || *volume > 1 {
		*volume, fault = defaults.Volume, errors.New(`"volume" must be a number from 0 to 1`)
	}
	for _, key := range doc.prefs.switches() {
		if !decodeKey(doc, key.name, key.on) {
			fault = fmt.Errorf("%q must be true or false", key.name)
		}
	}
	if !decodeKey(doc, "language", &doc.prefs.Language) {
		fault = errors.New(`"language" must be a code, such as "es"`)
	}
	if size := &doc.prefs.TextSize; !decodeKey(doc, "text_size", size) || *size < 0 || *size > LargestText {
		*size, fault = 0, errors.New(`"text_size" must be 0, 1 or 2`)
	}
	if motion := &doc.prefs.Motion; !decodeKey(doc, "motion", motion) || *motion != "" && *motion != FullMotion && *motion != ReducedMotion {
		*motion, fault = "", errors.New(`"motion" must be "full" or "reduced"`)
	}
	var recent []string
	if !decodeKey(doc, "recent", &recent) {
		recent, fault = nil, errors.New(`"recent" must be a list of paths`)
	}
	copy(doc.prefs.Recent[:], recent)
	// A later version may allow values that this one does not.
	if version > currentVersion {
		return doc, nil
	}
	return doc, fault
}

// decodeKey reports whether the key is missing or has the right type.
func decodeKey[T int | float64 | bool | ~string | []string](doc document, name string, value *T) bool {
	raw, ok := doc.keys[name]
	return !ok || json.Unmarshal(raw, value) == nil
}

// encode returns the file with the changed settings. Other keys stay as they were.
func (doc document) encode(changed Prefs) ([]byte, error) {
	put := func(name, value string, differs bool) {
		if differs || doc.keys[name] == nil {
			doc.keys[name] = json.RawMessage(value)
		}
	}
	put("version", strconv.Itoa(currentVersion), false)
	put("volume", strconv.FormatFloat(changed.Volume, 'g', -1, 64), changed.Volume != doc.prefs.Volume)
	before := doc.prefs.switches()
	for i, key := range changed.switches() {
		if differs := *key.on != *before[i].on; differs || key.on != &changed.Drama { // a file need not have that one
			put(key.name, strconv.FormatBool(*key.on), differs)
		}
	}
	if changed.Language != doc.prefs.Language {
		code, _ := json.Marshal(changed.Language) // any text can be
		put("language", string(code), true)
	}
	if changed.TextSize != doc.prefs.TextSize {
		put("text_size", strconv.Itoa(changed.TextSize), true)
	}
	if changed.Motion != doc.prefs.Motion {
		put("motion", strconv.Quote(string(changed.Motion)), true)
	}
	if changed.Recent != doc.prefs.Recent {
		paths, _ := json.Marshal(changed.Recent.Paths()) // any text can be
		put("recent", string(paths), true)
	}
	data, err := json.MarshalIndent(doc.keys, "", "  ")
	return append(data, '\n'), err
}
