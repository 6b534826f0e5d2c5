package disk

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
	"golang.org/x/text/unicode/norm"
)

// settleTime is how long a file must be left alone before it is read, so that it is not read half written.
const settleTime = 100 * time.Millisecond

// watcher awaits one change to a file.
type watcher struct {
	*fsnotify.Watcher
	targets []string // the file, and what it links to
}

// Watch begins afresh after each change. By then the file may be in another folder, and macOS,
// which watches each file by a handle of its own, may have lost the one that took its place.
func (s Store) Watch(name string, changed func()) (stop func(), err error) {
	path := s.Abs(name)
	w, err := newWatcher(path)
	if err != nil {
		return nil, err
	}
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for w.await(stopping) {
			if fresh, err := newWatcher(path); err == nil {
				_ = w.Close() // nothing was written
				w = fresh
			}
			changed()
		}
		_ = w.Close()
	}()
	return func() { close(stopping); <-stopped }, nil
}

// newWatcher watches folders, since editors save by renaming another file over the old. One that is gone is awaited in its parent.
func newWatcher(path string) (w watcher, err error) {
	if w.Watcher, err = fsnotify.NewWatcher(); err != nil {
		return w, err
	}
	for _, target := range slices.Compact([]string{path, followLinks(path)}) {
		folder := filepath.Dir(target)
		for !exists(folder) && folder != filepath.Dir(folder) {
			folder = filepath.Dir(folder)
		}
		resolved, err := filepath.EvalSymlinks(folder) // a folder reports under one name only
		if err == nil {
			err = w.Add(resolved)
		}
		if err != nil {
			return w, errors.Join(err, w.Close())
		}
		w.targets = append(w.targets, filepath.Join(resolved, strings.TrimPrefix(target, folder)))
	}
	return w, nil
}

// await reports true once the file has changed and settled, and false if it is stopped first.
func (w watcher) await(stopping <-chan struct{}) bool {
	var settled <-chan time.Time
	for {
		select {
		case event := <-w.Events:
			if slices.ContainsFunc(w.targets, func(target string) bool { return strings.HasPrefix(fold(target), fold(event.Name)) }) {
				settled = time.After(settleTime)
			}
		case <-w.Errors: //nolint:errcheck // whatever the cause, events were lost
			settled = time.After(settleTime)
		case <-settled:
			return true
		case <-stopping:
			return false
		}
	}
}

// fold ends a path with a separator, and ignores its letter case and how its accents are stored,
// as some file systems do; elsewhere that costs a needless look.
func fold(path string) string {
	return strings.ToLower(norm.NFC.String(filepath.Clean(path))) + string(filepath.Separator)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
