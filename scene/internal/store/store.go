// Package store is the named files that a platform keeps for the app.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
)

// Store is a tree of files. A name that is not absolute starts from the player's working folder.
// A file that is not there gives fs.ErrNotExist.
type Store interface {
	Read(name string) ([]byte, error)
	// Write replaces a file all at once, and makes its folder if there is none.
	Write(name string, data []byte) error
	// Create writes a new file whole or not at all. A name that is taken gives fs.ErrExist.
	Create(name string, data []byte) error
	Remove(name string) error
	// Lock waits until no other window holds a file.
	Lock(name string) (unlock func(), err error)

	// Type tells an ordinary file, which is 0, from a folder or a pipe. It follows links.
	Type(name string) (fs.FileMode, error)
	// List returns the names within a folder.
	List(folder string) ([]string, error)
	// Abs returns a name in full. A first folder of "~" is the player's home.
	Abs(name string) string
	// Own returns the full name of one of Cannonade's own files, such as the preferences.
	Own(name string) (string, error)
}

// CreateNumbered writes NAME-1.EXT, or the first name after it that is free, and returns that in full.
func CreateNumbered(files Store, name, extension string, data []byte) (string, error) {
	for number := 1; ; number++ {
		path := files.Abs(fmt.Sprintf("%s-%d%s", name, number, extension))
		if err := files.Create(path, data); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
}

// SetAside moves a damaged file to a name that no other has, and returns that.
func SetAside(files Store, name string) (string, error) {
	data, err := files.Read(name)
	if err != nil {
		return "", err
	}
	extension := filepath.Ext(name)
	aside, err := CreateNumbered(files, strings.TrimSuffix(name, extension)+"-damaged", extension, data)
	if err != nil {
		return "", err
	}
	return aside, files.Remove(name)
}
