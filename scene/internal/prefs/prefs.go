// Package prefs remembers the player's settings between runs, in preferences.json.
package prefs

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"

	"github.com/cannonade3d/cannonade/scene/internal/store"
)

// Prefs is what is remembered.
type Prefs struct {
	Volume   float64 // the slider's position, from 0 to 1
	Muted    bool
	Shake    bool // the camera shakes
	Drama    bool // a great collapse has a moment of slow motion
	Taught   bool // the first-run hints have been followed
	TextSize int  // from 0 to LargestText
	Motion   Motion
	Recent   Recent
	Language string // its code; empty for the system's
}

// LargestText is the last of the text sizes.
const LargestText = 2

// Motion is how much may move for show. If it is empty, that is as the system asks.
type Motion string

// The choices of motion.
const (
	FullMotion    Motion = "full"
	ReducedMotion Motion = "reduced"
)

var defaults = Prefs{Volume: 0.7, Shake: true, Drama: true}

// errSetAside marks the one failure to read after which it is safe to write.
var errSetAside = errors.New("the defaults are used, and the file is kept")

// Load returns the stored settings, or the defaults if there are none. The values
// are usable even with an error. A damaged file is renamed, as the error says.
func Load(files store.Store) (Prefs, error) {
	path, err := locate(files)
	if err != nil {
		return defaults, err
	}
	doc, err := read(files, path)
	return doc.prefs, err
}

// Update reads the stored settings afresh, applies change and stores them, so that
// two windows do not undo each other's other settings. If the file was damaged, it
// is renamed, the change is stored over the defaults, and the error says so.
func Update(files store.Store, change func(*Prefs)) error {
	path, err := locate(files)
	if err != nil {
		return err
	}
	doc, readErr := read(files, path)
	if readErr != nil && !errors.Is(readErr, errSetAside) {
		return readErr
	}
	changed := doc.prefs
	change(&changed)
	if math.IsNaN(changed.Volume) {
		changed.Volume = doc.prefs.Volume
	}
	changed.Volume = min(max(changed.Volume, 0), 1)
	if err := write(files, path, doc, changed); err != nil {
		return errors.Join(readErr, fmt.Errorf("cannot save the preferences: %w", err))
	}
	return readErr
}

func locate(files store.Store) (string, error) {
	path, err := files.Own("preferences.json")
	if err != nil {
		return "", fmt.Errorf("there is no folder for the preferences: %w", err)
	}
	return path, nil
}

func read(files store.Store, path string) (document, error) {
	data, err := files.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return blank(), nil
	}
	if err != nil {
		return blank(), fmt.Errorf("cannot read the preferences: %w", err)
	}
	doc, damage := parse(data)
	if damage == nil {
		return doc, nil
	}
	aside, err := store.SetAside(files, path)
	if err != nil {
		return blank(), fmt.Errorf("%s is damaged (%w), and cannot be set aside: %w", path, damage, err)
	}
	return blank(), fmt.Errorf("%s is damaged (%w): %w as %s", path, damage, errSetAside, filepath.Base(aside))
}

func write(files store.Store, path string, doc document, changed Prefs) error {
	data, err := doc.encode(changed)
	if err != nil {
		return err
	}
	return files.Write(path, data)
}
