package edit

import (
	"bytes"
	"path/filepath"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/file/model"
	"github.com/cannonade3d/cannonade/scene/internal/store"
)

// trail is the files of models that were looked for, by folder and name, with what each held: nil if it could not be read.
type trail map[[2]string][]byte

// through returns a store's files, and notes each that is asked for.
func (t trail) through(files store.Store) model.Files {
	return func(folder, name string) ([]byte, error) {
		data, err := files.ReadWithin(folder, name)
		t[[2]string{folder, name}] = data
		return data, err
	}
}

// stale reports whether any has changed, come or gone.
func (t trail) stale(files store.Store) bool {
	for place, was := range t {
		if now, _ := files.ReadWithin(place[0], place[1]); !bytes.Equal(now, was) {
			return true
		}
	}
	return false
}

// paths lists them, with the models' own files first.
func (t trail) paths() (paths []string) {
	for place := range t {
		if path := filepath.Join(place[0], place[1]); place[0] == "" {
			paths = slices.Insert(paths, 0, path)
		} else {
			paths = append(paths, path)
		}
	}
	return paths
}
