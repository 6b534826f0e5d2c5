package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*/*.md")
	if err != nil || len(pages) < 10 {
		t.Fatalf("found %d pages: %v", len(pages), err)
	}
	link, heading := regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`), regexp.MustCompile(`(?m)^#+ (.*)$`)
	toAnchor := strings.NewReplacer(" ", "-", ",", "", "'", "", ":", "", "`", "", ".", "")
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, parts := range link.FindAllStringSubmatch(string(text), -1) {
			target, err := text, error(nil)
			if parts[1] != "" {
				target, err = os.ReadFile(filepath.Join(filepath.Dir(page), parts[1]))
			}
			found := parts[2] == ""
			for _, h := range heading.FindAllStringSubmatch(string(target), -1) {
				found = found || toAnchor.Replace(strings.ToLower(h[1])) == parts[2]
			}
			if err != nil || !found {
				t.Errorf("%s: %s leads nowhere (%v)", page, parts[0], err)
			}
		}
	}
}
