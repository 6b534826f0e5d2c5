// Package disk is the store of a desktop: its file system.
package disk

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/rogpeppe/go-internal/lockedfile"
)

// Store implements store.Store. Cannonade's own files are under the user's configuration folder.
type Store struct{}

// Read returns a file's contents.
func (Store) Read(name string) ([]byte, error) { return os.ReadFile(name) }

// Write replaces a file by renaming a new one.
func (Store) Write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(name, bytes.NewReader(data))
}

// Create leaves no half of a file, which would pass for a whole one.
func (Store) Create(name string, data []byte) error {
	out, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = out.Write(data)
	if err = errors.Join(err, out.Close()); err != nil {
		return errors.Join(err, os.Remove(name))
	}
	return nil
}

// Remove deletes a file.
func (Store) Remove(name string) error { return os.Remove(name) }

// Lock holds a file beside the named one, since that may be replaced.
func (Store) Lock(name string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return nil, err
	}
	return lockedfile.MutexAt(name + ".lock").Lock()
}

// Type returns the type bits of a file's mode.
func (Store) Type(name string) (fs.FileMode, error) {
	info, err := os.Stat(name)
	if err != nil {
		return 0, err
	}
	return info.Mode().Type(), nil
}

// List returns the names within a folder.
func (Store) List(folder string) (names []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names, err
}

// Abs leaves a name as it is if there is no working folder.
func (Store) Abs(name string) string {
	if rest, fromHome := strings.CutPrefix(name, "~"); fromHome && (rest == "" || os.IsPathSeparator(rest[0])) {
		home, _ := os.UserHomeDir() // without one, the name is not found
		name = home + rest
	}
	if full, err := filepath.Abs(name); err == nil {
		return full
	}
	return name
}

// Own follows a link, since replacing it would cut it off from the file that its owner keeps elsewhere.
func (Store) Own(name string) (string, error) {
	folder, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, "cannonade", name)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return path, nil
}
