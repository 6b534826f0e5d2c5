// Package progress keeps the player's stars and best scores, in progress.json.
package progress

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/cannonade3d/cannonade/assets/text"
	"github.com/cannonade3d/cannonade/scene/internal/store"
)

const (
	currentVersion = 2
	mostStars      = 3
)

// Stars is the most that has been earned in each challenge, by its name.
type Stars map[string]int

// Best is a highest score, and the code of the game that made it.
type Best struct {
	Points int    `json:"points"`
	Replay string `json:"replay"`
}

// Progress is all that is kept, by the names of built-in scenes. Version 1 has only the stars.
type Progress struct {
	Stars   Stars           `json:"stars"`
	Bests   map[string]Best `json:"bests,omitempty"`
	Spoiled map[string]bool `json:"spoiled,omitempty"` // its solution has been shown, at the cost of the third star
	Peeked  map[string]int  `json:"peeked,omitempty"`  // how many of its peeks have been had
}

// Add takes whatever is better in another, and reports whether anything was.
func (p *Progress) Add(gain Progress) (grown bool) {
	stars := keepBetter(&p.Stars, gain.Stars, func(now, was int) bool { return now > was })
	bests := keepBetter(&p.Bests, gain.Bests, func(now, was Best) bool { return now.Points > was.Points })
	spoiled := keepBetter(&p.Spoiled, gain.Spoiled, func(now, was bool) bool { return now && !was })
	peeked := keepBetter(&p.Peeked, gain.Peeked, func(now, was int) bool { return now > was })
	return stars || bests || spoiled || peeked
}

func keepBetter[M ~map[string]V, V any](kept *M, offered M, better func(now, was V) bool) (grown bool) {
	if *kept == nil {
		*kept = M{}
	}
	for name, now := range offered {
		if better(now, (*kept)[name]) {
			(*kept)[name], grown = now, true
		}
	}
	return grown
}

// document is the file's contents.
type document struct {
	Version int `json:"version"`
	Progress
}

var (
	errSetAside = errors.New("progress starts afresh, and the file is kept")
	errNewer    = errors.New("is from a newer Cannonade, and is left as it is; update to keep your stars")
)

// Load returns what is stored, which is usable even with an error. A damaged file is
// renamed, as the error says.
func Load(files store.Store) (Progress, error) { return Award(files, Progress{}) }

// Award stores whatever of a gain is better than what is stored, and returns it all as Load
// does. Windows take turns at the file, so that none loses another's stars.
func Award(files store.Store, gain Progress) (Progress, error) {
	all, err := update(files, gain)
	if all.Add(gain) {
		err = fmt.Errorf("the stars are not saved: %w", err)
	}
	return all, err
}

// update returns what the file holds afterwards.
func update(files store.Store, gain Progress) (Progress, error) {
	path, err := files.Own("progress.json")
	if err != nil {
		return Progress{}, err
	}
	if all, damage, err := read(files, path); damage == nil && (err != nil || !all.Add(gain)) {
		return all, err // nothing is to be written, so a folder that is read-only will do
	}
	unlock, err := files.Lock(path)
	if err != nil {
		return Progress{}, err
	}
	defer unlock()

	before, damage, err := read(files, path)
	if damage != nil {
		err = setAside(files, path, damage)
	}
	var all Progress
	if all.Add(before); !all.Add(gain) || err != nil && !errors.Is(err, errSetAside) {
		return before, err
	}
	if failure := write(files, path, all); failure != nil {
		return before, errors.Join(failure, err)
	}
	return all, err
}

// read tells a file that is damaged from one that cannot be read.
func read(files store.Store, path string) (_ Progress, damage, err error) {
	data, err := files.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Progress{}, nil, nil
	}
	if err != nil {
		return Progress{}, nil, err
	}
	var doc document
	source, damage := text.Decode(data)
	if damage == nil {
		damage = json.Unmarshal([]byte(source), &doc)
	}
	switch {
	case doc.Version > currentVersion:
		return Progress{}, nil, fmt.Errorf("%s %w", path, errNewer)
	case damage != nil:
		return Progress{}, damage, nil
	case doc.Version < 1 || doc.Stars == nil:
		return Progress{}, errors.New(`it needs a "version" and "stars"`), nil
	}
	for name, count := range doc.Stars {
		if count < 0 || count > mostStars {
			return Progress{}, fmt.Errorf("%.40q has %d stars", name, count), nil
		}
	}
	return doc.Progress, nil, nil
}

func setAside(files store.Store, path string, damage error) error {
	aside, err := store.SetAside(files, path)
	if err != nil {
		return fmt.Errorf("%s is damaged (%w), and cannot be set aside: %w", path, damage, err)
	}
	return fmt.Errorf("%s is damaged (%w): %w as %s", path, damage, errSetAside, filepath.Base(aside))
}

// write gives the lowest version that holds it all, so that an older release goes on with the file for as long as it can.
func write(files store.Store, path string, all Progress) error {
	doc := document{currentVersion, all}
	if len(all.Bests)+len(all.Spoiled)+len(all.Peeked) == 0 {
		doc.Version = 1
	}
	data, err := json.MarshalIndent(doc, "", "  ")
	if err != nil {
		return err
	}
	return files.Write(path, append(data, '\n'))
}
