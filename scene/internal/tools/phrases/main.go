// Command phrases compares the catalogues with the text in the source and in the built-in scenes. From the top folder,
//
//	go run ./scene/internal/tools/phrases [FILE.toml...]
//
// prints what each lacks, as lines to paste into it and fill in, and names the phrases that nothing shows any more.
// With no files it takes those in assets/languages.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/lang"
)

func main() {
	log.SetFlags(0)
	phrases, err := collect(".")
	if err != nil {
		log.Fatal(err)
	}
	paths := os.Args[1:]
	if len(paths) == 0 {
		paths, _ = filepath.Glob("assets/languages/*.toml") // the pattern is valid
	}
	for _, path := range paths {
		lines, err := report(path, phrases)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("# %s: %d to mend\n", path, len(lines))
		for _, line := range lines {
			fmt.Println(line)
		}
	}
}

// report returns a line for each phrase that a catalogue lacks, and for each that it has no use for.
func report(path string, phrases []phrase) (lines []string, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	l, err := lang.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	unused := maps.Clone(l.Phrases)
	for _, p := range phrases {
		if delete(unused, p.english); p.prose && l.Phrases[p.english] == "" {
			lines = append(lines, fmt.Sprintf("%q = \"\"  # %s", p.english, p.from))
		}
	}
	for _, english := range slices.Sorted(maps.Keys(unused)) {
		// A catalogue may say one case of a phrase in a way of its own.
		if !slices.ContainsFunc(phrases, func(p phrase) bool { return lang.Fits(english, p.english) }) {
			lines = append(lines, fmt.Sprintf("# stale: %q", english))
		}
	}
	return lines, nil
}
