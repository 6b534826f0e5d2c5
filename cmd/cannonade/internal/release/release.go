// Package release is for tests. It holds the program to a stored description of the last
// release, so that whatever was written against that release keeps working.
//
// To describe a new release, put its scene files and challenges in a new folder of testdata/scenes,
// give TestReleasedOutputFields commands that fill its new fields, and run, on a display:
//
//	go test ./cmd/cannonade ./cmd/cannonade/internal/release -run Released -record
package release

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

var recording = flag.Bool("record", false, "store the program as it is now as the released one")

// stored returns the description in a file, which becomes now under -record.
func stored(t *testing.T, path string, now []byte) []byte {
	t.Helper()
	if *recording {
		if err := os.WriteFile(path, now, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Keeps fails for each line of a stored description that is not among the facts. New facts pass.
func Keeps(t *testing.T, path string, facts []string) {
	t.Helper()
	facts = slices.Compact(slices.Sorted(slices.Values(facts)))
	for line := range strings.Lines(string(stored(t, path, []byte(strings.Join(facts, "\n")+"\n")))) {
		if line = strings.TrimSpace(line); !slices.Contains(facts, line) {
			t.Errorf("released, but now gone or changed: %s", line)
		}
	}
}

// Fields describes a JSON value by the path and type of each field: "rows[].time_s number".
func Fields(t *testing.T, prefix string, document []byte) []string {
	t.Helper()
	var fields []string
	walkJSON(t, document, func(path string, value json.RawMessage) {
		kind, named := map[byte]string{'"': "string", 't': "boolean", 'f': "boolean", 'n': "null"}[value[0]]
		if !named {
			kind = "number"
		}
		fields = append(fields, prefix+" "+path+" "+kind)
	})
	return fields
}

// walkJSON visits every single value in a document, in a fixed order.
func walkJSON(t *testing.T, document []byte, visit func(path string, value json.RawMessage)) {
	t.Helper()
	var walk func(path string, value json.RawMessage)
	walk = func(path string, value json.RawMessage) {
		var object map[string]json.RawMessage
		var list []json.RawMessage
		switch {
		case value[0] == '{' && json.Unmarshal(value, &object) == nil:
			for _, key := range slices.Sorted(maps.Keys(object)) {
				walk(path+"."+key, object[key])
			}
		case value[0] == '[' && json.Unmarshal(value, &list) == nil:
			for _, item := range list {
				walk(path+"[]", item)
			}
		default:
			visit(path, value)
		}
	}
	if !json.Valid(document) {
		t.Fatalf("not JSON: %q", document)
	}
	walk("", bytes.TrimSpace(document))
}
