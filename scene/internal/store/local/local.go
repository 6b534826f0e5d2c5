// Package local is the store of a browser. Cannonade's own files are items of its storage. The player's files have
// no folders: they are copies of those that were opened or downloaded, kept in the storage while there is room.
// What the storage refuses stays in memory, so it lasts as long as the tab.
package local

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// Browser is what the store asks of one.
type Browser interface {
	Keys() []string
	Item(key string) (value string, found bool)
	SetItem(key, value string) error // fails with ErrFull or ErrForbidden
	RemoveItem(key string)

	// Claim holds a name until the tab ends, unless another tab had it when this one started.
	Claim(name string) bool
	Download(name string, data []byte)
}

// The failures of a browser's storage.
var (
	ErrFull      = errors.New("the browser's storage is full")
	ErrForbidden = errors.New("the browser does not let this page store anything")
)

const (
	// MaxSize is the most bytes of a file that is taken in.
	MaxSize = 64 << 20

	prefix    = "cannonade:" // other pages may share the storage
	ownFolder = "/cannonade/"
	mostKept  = 1 << 20 // bytes of a player's file; the storage has about five times as many
)

// Store implements store.Store.
type Store struct {
	browser Browser
	memory  map[string]entry // the player's files, and what the storage has refused
}

type entry struct {
	data     []byte
	modified time.Time
	fault    error // why it cannot be read
}

// New returns the store of a tab.
func New(b Browser) *Store { return &Store{b, map[string]entry{}} }

// encode gives an item's value: a gzip file, which has a date and a checksum, in base64.
func (e entry) encode() string {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // the level is valid, and a buffer takes all
	w.ModTime = e.modified
	_, _ = w.Write(e.data)
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

// decode leaves a damaged value as it is, for the file's own reader to report and set aside.
func decode(value string) entry {
	if r, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(value))); err == nil {
		if data, err := io.ReadAll(io.LimitReader(r, MaxSize)); err == nil {
			return entry{data: data, modified: r.ModTime}
		}
	}
	return entry{data: []byte(value)}
}

func isOwn(name string) bool { return strings.HasPrefix(name, ownFolder) }

func (s *Store) find(name string) (entry, error) {
	name = s.Abs(name)
	if e, found := s.memory[name]; found {
		return e, nil
	}
	if value, found := s.browser.Item(prefix + name); found {
		return decode(value), nil
	}
	return entry{}, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

// stored lists the files in the storage.
func (s *Store) stored() (names []string) {
	for _, key := range s.browser.Keys() {
		if name, ours := strings.CutPrefix(key, prefix); ours {
			names = append(names, name)
		}
	}
	return names
}

// Take adds a file of the player's, or the reason why it could not be read.
func (s *Store) Take(name string, data []byte, fault error) {
	name = s.Abs(name)
	e := entry{data, time.Now(), fault}
	s.memory[name] = e
	if s.browser.RemoveItem(prefix + name); fault == nil && len(data) <= mostKept {
		_ = s.set(name, e) // the player has the original
	}
}

// set makes room, if it must, by dropping the oldest of the player's files from the storage.
func (s *Store) set(name string, e entry) error {
	value := e.encode()
	err := s.browser.SetItem(prefix+name, value)
	if !errors.Is(err, ErrFull) {
		return err
	}
	copies := slices.DeleteFunc(s.stored(), isOwn)
	for _, each := range copies {
		s.memory[each], _ = s.find(each) // it is listed
	}
	slices.SortFunc(copies, func(a, b string) int { return s.memory[a].modified.Compare(s.memory[b].modified) })
	for _, oldest := range copies {
		s.browser.RemoveItem(prefix + oldest)
		if err = s.browser.SetItem(prefix+name, value); err == nil {
			break
		}
	}
	return err
}

// Read returns a file's bytes.
func (s *Store) Read(name string) ([]byte, error) {
	e, err := s.find(name)
	if e.fault != nil {
		return nil, &fs.PathError{Op: "read", Path: name, Err: e.fault}
	}
	return e.data, err
}

// ReadWithin is Read, as there are no folders.
func (s *Store) ReadWithin(_, name string) ([]byte, error) { return s.Read(path.Base(name)) }

// Write can be read back in this tab even after it has failed.
func (s *Store) Write(name string, data []byte) error {
	name = s.Abs(name)
	e := entry{data: bytes.Clone(data), modified: time.Now()}
	err := s.set(name, e)
	if delete(s.memory, name); err != nil {
		s.memory[name] = e
	}
	return err
}

// Create writes a file whose name is free.
func (s *Store) Create(name string, data []byte) error {
	if _, err := s.find(name); err == nil {
		return &fs.PathError{Op: "create", Path: name, Err: fs.ErrExist}
	}
	return s.Write(name, data)
}

// Save downloads a file. It needs no backup, since the browser overwrites nothing without asking.
func (s *Store) Save(name string, data []byte, _ bool) (backup string, err error) {
	s.browser.Download(path.Base(name), data)
	s.Take(name, bytes.Clone(data), nil)
	return "", nil
}

// Remove deletes a file.
func (s *Store) Remove(name string) error {
	_, err := s.find(name)
	delete(s.memory, s.Abs(name))
	s.browser.RemoveItem(prefix + s.Abs(name))
	return err
}

// Lock holds nothing: a file is read and written back within one task of the browser, and a player acts in one tab at a time.
func (*Store) Lock(string) (unlock func(), err error) { return func() {}, nil }

// Claim lasts as long as the tab, so that one which has only been hidden keeps its unsaved work to itself.
func (s *Store) Claim(name string) (release func(), err error) {
	if !s.browser.Claim(prefix + name) {
		return nil, errors.New("another tab has " + name)
	}
	return func() {}, nil
}

// Watch never calls back, since a page cannot see the originals.
func (*Store) Watch(string, func()) (stop func(), err error) { return func() {}, nil }

// Type finds only ordinary files.
func (s *Store) Type(name string) (fs.FileMode, error) {
	_, err := s.find(name)
	return 0, err
}

// Modified is to the second.
func (s *Store) Modified(name string) (time.Time, error) {
	e, err := s.find(name)
	return e.modified, err
}

// List returns the names of the files in a folder, in order.
func (s *Store) List(folder string) (names []string, err error) {
	for _, name := range slices.AppendSeq(s.stored(), maps.Keys(s.memory)) {
		if path.Dir(name) == folder {
			names = append(names, path.Base(name))
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// Abs drops the folders of a player's file, so a scene finds a model that was opened with it, wherever it says that is.
func (*Store) Abs(name string) string {
	if name = path.Clean(name); isOwn(name) {
		return name
	}
	return path.Base(name)
}

// Own never fails.
func (*Store) Own(name string) (string, error) { return ownFolder + name, nil }

// Recovery is a folder of Cannonade's own.
func (*Store) Recovery() string { return ownFolder + "recovery" }
