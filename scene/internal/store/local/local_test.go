package local_test

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/scene/internal/progress"
	"github.com/cannonade3d/cannonade/scene/internal/store/local"
)

// browser has room for so many characters, which its tabs share.
type browser struct {
	items     map[string]string
	room      int
	downloads []string
}

func newBrowser(room int) *browser { return &browser{items: map[string]string{}, room: room} }

func (b *browser) Keys() []string                 { return slices.Collect(maps.Keys(b.items)) }
func (b *browser) RemoveItem(key string)          { delete(b.items, key) }
func (b *browser) Claim(string) bool              { return true }
func (b *browser) Download(name string, _ []byte) { b.downloads = append(b.downloads, name) }

func (b *browser) Item(key string) (string, bool) {
	value, found := b.items[key]
	return value, found
}

func (b *browser) SetItem(key, value string) error {
	used := len(value) - len(b.items[key])
	for _, each := range b.items {
		used += len(each)
	}
	if used > b.room {
		return local.ErrFull
	}
	b.items[key] = value
	return nil
}

func noise(length int) []byte {
	data := make([]byte, length)
	_, _ = rand.NewChaCha8([32]byte{byte(length)}).Read(data) // it cannot fail
	return data
}

func TestTwoTabsKeepEachOthersStars(t *testing.T) {
	b := newBrowser(1000)
	one, other := local.New(b), local.New(b)
	_, err1 := progress.Award(one, progress.Progress{Stars: progress.Stars{"a": 2}})
	_, err2 := progress.Award(other, progress.Progress{Stars: progress.Stars{"b": 3}})
	_, err3 := progress.Award(one, progress.Progress{Stars: progress.Stars{"c": 1}})
	stars, err4 := progress.Load(local.New(b))
	if err := errors.Join(err1, err2, err3, err4); err != nil || !maps.Equal(stars.Stars, progress.Stars{"a": 2, "b": 3, "c": 1}) {
		t.Errorf("after a reload there are %v: %v", stars, err)
	}
}

func TestCopiesGiveWayToUnsavedWork(t *testing.T) {
	b := newBrowser(4000)
	b.items["another page's"] = "stays"
	tab, work := local.New(b), noise(2001)
	if _, err := tab.Save("levels/saved.toml", noise(2000), true); err != nil || !slices.Equal(b.downloads, []string{"saved.toml"}) {
		t.Fatalf("it has downloaded %q: %v", b.downloads, err)
	}
	tab = local.New(b)
	name := tab.Recovery() + "/work.toml"
	if err := tab.Write(name, work); err != nil {
		t.Fatal(err)
	}
	if data, _ := tab.Read("saved.toml"); !bytes.Equal(data, noise(2000)) {
		t.Error("the tab has lost the file that gave way")
	}

	// What does not fit is reported. The tab keeps it, and the storage what was there.
	if err := tab.Write(name, noise(5000)); !errors.Is(err, local.ErrFull) {
		t.Errorf("too much gives %v", err)
	}
	here, _ := tab.Read(name)
	reloaded, _ := local.New(b).Read(name)
	if names, _ := tab.List(tab.Recovery()); len(here) != 5000 || !bytes.Equal(reloaded, work) || len(names) != 1 || b.items["another page's"] != "stays" {
		t.Errorf("the tab has %d bytes and a new one %d, in %q", len(here), len(reloaded), names)
	}
	if _, err := local.New(b).Read("saved.toml"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the copy is still stored: %v", err)
	}
}

func TestADamagedItemIsSetAside(t *testing.T) {
	b := newBrowser(1000)
	b.items["cannonade:/cannonade/progress.json"] = "H4sI, and then not"
	if _, err := progress.Load(local.New(b)); err == nil || !strings.Contains(err.Error(), "progress-damaged-1.json") {
		t.Errorf("it says %v", err)
	}
}

func TestStoredItemsKeepOpening(t *testing.T) {
	b := newBrowser(1000)
	b.items["cannonade:/cannonade/progress.json"] = "H4sIAAAAAAAAA6tWKkstKs7Mz1OyMtRRKi5JLCpWsqpWKs5MTU9VsjKqrQUApCAiIiEAAAA=" // from gzip and base64
	if stars, err := progress.Load(local.New(b)); err != nil || stars.Stars["siege"] != 2 {
		t.Errorf("it has %v: %v", stars, err)
	}
}
