package disk

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/cannonade3d/cannonade/scene/internal/store"
)

const newFileMode fs.FileMode = 0o666 // less the user's umask

var errHeldOpen = errors.New("another program has the file open; close it there, or save under another name")

// Save follows a symbolic link, and keeps the old file's permissions.
func (Store) Save(name string, data []byte, backUp bool) (backup string, err error) {
	path := followLinks(name)
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if err = create(path, newFileMode, bytes.NewReader(data)); errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("the folder %q does not exist", filepath.Dir(path))
		}
		return "", cause(err)
	case err != nil:
		return "", cause(err)
	case !old.Mode().IsRegular():
		return "", errors.New("it is not an ordinary file")
	case old.Mode().Perm()&0o200 == 0: // a rename would get past this, against its owner's wish
		return "", errors.New("the file is read-only")
	case backUp:
		if backup, err = copyAside(path, old.Mode().Perm()); err != nil {
			return "", fmt.Errorf("no backup could be made: %w", cause(err))
		}
	}
	if err = replace(path, old.Mode(), bytes.NewReader(data)); err == nil {
		return backup, nil
	}
	if backup != "" {
		_ = os.Remove(backup) // the file itself is still there
	}
	if heldOpen(path) {
		return "", errHeldOpen
	}
	return "", cause(err)
}

// replace gives a file new contents in one stroke: whenever it fails or the program dies, the file is the old
// one or the new one. It waits up to 2 s for a file that Windows holds, as it does while a virus scanner reads it.
func replace(path string, mode fs.FileMode, contents io.Reader) error {
	draft := path + "." + rand.Text()[:8]
	if err := create(draft, 0o600, contents); err != nil {
		return err
	}
	_ = os.Chmod(draft, mode) // some file systems have no modes
	err := robustio.Rename(draft, path)
	if err != nil {
		_ = robustio.RemoveAll(draft)
	}
	return err
}

// followLinks returns the file that a path leads to, even one that doesn't exist yet.
func followLinks(path string) string {
	const mostLinks = 40 // past which Stat reports the loop
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}

func copyAside(path string, mode fs.FileMode) (string, error) {
	old, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = old.Close() }() // only read from
	name := func(number int) string { return store.Numbered(path, ".", number) + ".bak" }
	return store.CreateFree(name, func(backup string) error { return create(backup, mode, old) })
}

// create writes a file that does not exist yet. After an error it leaves none.
func create(path string, mode fs.FileMode, contents io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, contents)
	if err = cmp.Or(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}

// cause drops the names from an error whose message gets one already.
func cause(err error) error { return cmp.Or(errors.Unwrap(err), err) }
