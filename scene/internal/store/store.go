// Package store is the named files that a platform keeps for the app.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// Store is a tree of files. A name that is not absolute starts from the player's working folder.
// A file that is not there gives fs.ErrNotExist.
type Store interface {
	Read(name string) ([]byte, error)
	// ReadWithin reads one of a model's files, and follows no link out of the folder. With no folder, name is any path.
	ReadWithin(folder, name string) ([]byte, error)
	// Write replaces a file all at once, and makes its folder if there is none.
	Write(name string, data []byte) error
	// Create writes a new file whole or not at all. A name that is taken gives fs.ErrExist.
	Create(name string, data []byte) error
	// Save is Write for a file that the player has asked for, into a folder that exists. With backUp, what was there is first
	// copied to the first of NAME.bak, NAME.2.bak and so on that is free, which it returns. A failure changes nothing.
	Save(name string, data []byte, backUp bool) (backup string, err error)
	Remove(name string) error
	// Lock waits until no other window holds a file.
	Lock(name string) (unlock func(), err error)
	// Claim is Lock that fails at once if another window holds the file. A claim ends with its window, however that ends.
	// Only at the start is one asked for that another window could hold.
	Claim(name string) (release func(), err error)
	// Watch calls changed, from any goroutine, whenever a file may have changed, come or gone; never after stop has returned.
	Watch(name string, changed func()) (stop func(), err error)

	// Type tells an ordinary file, which is 0, from a folder or a pipe. It follows links.
	Type(name string) (fs.FileMode, error)
	// Modified returns when a file was last written.
	Modified(name string) (time.Time, error)
	// List returns the names within a folder.
	List(folder string) ([]string, error)
	// Abs returns a name in full. A first folder of "~" is the player's home.
	Abs(name string) string
	// Own returns the full name of one of Cannonade's own files, such as the preferences.
	Own(name string) (string, error)
	// Recovery returns the folder for unsaved changes.
	Recovery() string
}

// CreateFree calls create with name(1), name(2) and so on until one is not taken, and returns that.
func CreateFree(name func(number int) string, create func(name string) error) (string, error) {
	for number := 1; ; number++ {
		if err := create(name(number)); !errors.Is(err, fs.ErrExist) {
			return name(number), err
		}
	}
}

// Numbered adds a number to a stem, unless it is 1.
func Numbered(stem, separator string, number int) string {
	if number == 1 {
		return stem
	}
	return stem + separator + strconv.Itoa(number)
}

// CreateNumbered writes NAME-1.EXT, or the first name after it that is free, and returns that in full.
func CreateNumbered(files Store, name, extension string, data []byte) (string, error) {
	numbered := func(number int) string { return files.Abs(fmt.Sprintf("%s-%d%s", name, number, extension)) }
	return CreateFree(numbered, func(path string) error { return files.Create(path, data) })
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
