// Package disk is the store of a desktop: its file system.
package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/cannonade3d/cannonade/scene/internal/file/model"
)

// Store implements store.Store. Cannonade's own files are under the user's configuration folder.
type Store struct{}

// Read refuses a file that is far larger than any of Cannonade's, since one may have no end.
func (Store) Read(name string) ([]byte, error) {
	const most = 64 << 20 // bytes
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // only read from
	data, err := io.ReadAll(io.LimitReader(file, most+1))
	if len(data) > most {
		return nil, &fs.PathError{Op: "read", Path: name, Err: errors.New("the file is too large")}
	}
	return data, err
}

// ReadWithin reads one of a model's files.
func (Store) ReadWithin(folder, name string) ([]byte, error) { return model.Disk(folder, name) }

// Write replaces a file by renaming a new one.
func (Store) Write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	return replace(name, 0o600, bytes.NewReader(data))
}

// Create leaves no half of a file, which would pass for a whole one.
func (Store) Create(name string, data []byte) error {
	return create(name, newFileMode, bytes.NewReader(data))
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

// Claim holds a file beside the named one, which the system lets go however the program ends.
func (Store) Claim(name string) (release func(), err error) {
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return nil, err
	}
	lock, err := openLocked(name + ".lock")
	if err != nil {
		return nil, err
	}
	return func() { _ = lock.Close() }, nil // it is empty
}

// Modified follows links.
func (Store) Modified(name string) (time.Time, error) {
	info, err := os.Stat(name)
	if err != nil {
		return time.Time{}, err
	}
	return info.ModTime(), nil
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

// Recovery is in the temporary folder for a user who has no configuration folder.
func (s Store) Recovery() string {
	if folder, err := s.Own("recovery"); err == nil {
		return folder
	}
	return filepath.Join(os.TempDir(), fmt.Sprint("cannonade-recovery-", os.Getuid()))
}
