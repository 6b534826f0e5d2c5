// Package progress keeps the player's stars, in progress.json.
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
	currentVersion = 1
	mostStars      = 3
)

// Stars is the most that has been earned in each challenge, by its name.
type Stars map[string]int

// document is the file's contents.
type document struct {
	Version int   `json:"version"`
	Stars   Stars `json:"stars"`
}

var (
	errSetAside = errors.New("progress starts afresh, and the file is kept")
	errNewer    = errors.New("is from a newer Cannonade, and is left as it is; update to keep your stars")
)

// Load returns the stored stars, which are usable even with an error. A damaged file is
// renamed, as the error says.
func Load(files store.Store) (Stars, error) { return Award(files, "", 0) }

// Award stores the stars of a challenge, unless it has as many already, and returns them all
// as Load does. Windows take turns at the file, so that none loses another's stars.
func Award(files store.Store, name string, stars int) (Stars, error) {
	all, err := update(files, name, stars)
	if all == nil {
		all = Stars{}
	}
	if stars > all[name] {
		all[name] = stars
		err = fmt.Errorf("the stars are not saved: %w", err)
	}
	return all, err
}

func update(files store.Store, name string, stars int) (Stars, error) {
	path, err := files.Own("progress.json")
	if err != nil {
		return nil, err
	}
	if all, damage, err := read(files, path); damage == nil && (err != nil || stars <= all[name]) {
		return all, err // nothing is to be written, so a folder that is read-only will do
	}
	unlock, err := files.Lock(path)
	if err != nil {
		return nil, err
	}
	defer unlock()

	all, damage, err := read(files, path)
	if damage != nil {
		all, err = Stars{}, setAside(files, path, damage)
	}
	if stars <= all[name] || err != nil && !errors.Is(err, errSetAside) {
		return all, err
	}
	before := all[name]
	all[name] = stars
	if failure := write(files, path, all); failure != nil {
		all[name] = before
		return all, errors.Join(failure, err)
	}
	return all, err
}

// read tells a file that is damaged from one that cannot be read.
func read(files store.Store, path string) (stars Stars, damage, err error) {
	data, err := files.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Stars{}, nil, nil
	}
	if err != nil {
		return nil, nil, err
	}
	var doc document
	source, damage := text.Decode(data)
	if damage == nil {
		damage = json.Unmarshal([]byte(source), &doc)
	}
	switch {
	case doc.Version > currentVersion:
		return nil, nil, fmt.Errorf("%s %w", path, errNewer)
	case damage != nil:
		return nil, damage, nil
	case doc.Version < 1 || doc.Stars == nil:
		return nil, errors.New(`it needs a "version" and "stars"`), nil
	}
	for name, count := range doc.Stars {
		if count < 0 || count > mostStars {
			return nil, fmt.Errorf("%.40q has %d stars", name, count), nil
		}
	}
	return doc.Stars, nil, nil
}

func setAside(files store.Store, path string, damage error) error {
	aside, err := store.SetAside(files, path)
	if err != nil {
		return fmt.Errorf("%s is damaged (%w), and cannot be set aside: %w", path, damage, err)
	}
	return fmt.Errorf("%s is damaged (%w): %w as %s", path, damage, errSetAside, filepath.Base(aside))
}

func write(files store.Store, path string, stars Stars) error {
	data, err := json.MarshalIndent(document{currentVersion, stars}, "", "  ")
	if err != nil {
		return err
	}
	return files.Write(path, append(data, '\n'))
}
