package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const top = "../../../.."

// To mend a failure, paste the lines into the catalogue and fill them in.
func TestNoCatalogueLacksAPhraseOrKeepsAStaleOne(t *testing.T) {
	phrases, err := collect(top)
	paths, _ := filepath.Glob(top + "/assets/languages/*.toml")
	if err != nil || len(paths) < 4 {
		t.Fatal(paths, err)
	}
	for _, path := range paths {
		if lines, err := report(path, phrases); err != nil || len(lines) > 0 {
			t.Errorf("%s: %v\n%s", filepath.Base(path), err, strings.Join(lines, "\n"))
		}
	}
}

func TestPhrasesAreFoundAsTheyAreWritten(t *testing.T) {
	root := t.TempDir()
	write := func(name, contents string) string {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil || os.WriteFile(path, []byte(contents), 0o600) != nil {
			t.Fatal("cannot write", path)
		}
		return path
	}
	write("scene/internal/hud/a.go", `package hud
import "some/path to"
func f() {
	button("Leap", "id")
	say("Kept " + name + " safe. " + key + " brings it back." + more)
	fail(fmt.Errorf("“%s” is %.1f%% too wide: %w", name, share, err))
	if name == "Not shown" { panic("never seen by a player") }
}`)
	all, err := collect(root)
	if err != nil {
		t.Fatal(err)
	}
	all = slices.DeleteFunc(all, func(p phrase) bool { return !strings.HasSuffix(p.from, "a.go") })
	got, err := report(write("xx.toml", `[language]
code = "xx"
name = "X"
decimal = "."
[phrases]
"Leap" = "Hop"
"id" = "ID"
"Kept it safe" = "An instance"
"Gone long ago" = "Stale"`), all)
	want := []string{
		`"Kept {1} safe" = ""  # scene/internal/hud/a.go`,
		`"{1} brings it back" = ""  # scene/internal/hud/a.go`,
		`"{1} is {#2}% too wide: {3}" = ""  # scene/internal/hud/a.go`,
		`# stale: "Gone long ago"`,
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v:\n%s", err, strings.Join(got, "\n"))
	}
}

// A finger does not click. Words that say so go in a call of say, beside those for touch, or in the list of keys.
func TestNoAdviceTellsAFingerToClick(t *testing.T) {
	forMouse := regexp.MustCompile(`(?m)say\("[^"]*"|//.*$|#.*$`)
	click := regexp.MustCompile(`(?i)"[^"\n]*\bclick\b[^"\n]*"`)
	for _, pattern := range []string{"scene/internal/hud/*.go", "scene/internal/app/*.go", "scene/internal/session/*.go", "scene/internal/campaign/*.go", "assets/*/*.toml"} {
		paths, _ := filepath.Glob(filepath.Join(top, pattern))
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if found := click.Find(forMouse.ReplaceAll(source, nil)); found != nil && !strings.HasSuffix(path, "_test.go") && !strings.Contains(path, "languages") {
				t.Errorf("%s has %s", path, found)
			}
		}
	}
}
