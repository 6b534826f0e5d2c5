package edit

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/natefinch/atomic"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// recoveryHeader makes a scene file a recovery file. It names the scene that was being
// edited, and has the SHA-256 of its source.
const recoveryHeader = "# Unsaved changes to %q, from %x\n"

// recoveryFile belongs to the window that holds its lock, which the system lets go
// however the program ends.
type recoveryFile struct {
	path string
	lock *os.File // nil until the first write
}

func newRecoveryFile(folder string) *recoveryFile {
	return &recoveryFile{path: filepath.Join(folder, rand.Text()+".toml")}
}

func (f *recoveryFile) claim() (err error) {
	if f.lock == nil {
		f.lock, err = openLocked(f.path + ".lock")
	}
	return err
}

// unsavedEdits is what another goroutine needs to write a recovery file.
type unsavedEdits struct {
	name   string
	source []byte
	scene  *file.Scene
}

func (d *Document) unsavedEdits() unsavedEdits {
	return unsavedEdits{d.name, d.source, d.scene.Clone()}
}

func (f *recoveryFile) write(edits unsavedEdits) error {
	data, err := edits.scene.Encode()
	if err != nil {
		return err
	}
	if err := cmp.Or(os.MkdirAll(filepath.Dir(f.path), 0o700), f.claim()); err != nil {
		return err
	}
	header := fmt.Sprintf(recoveryHeader, fullName(edits.name), sha256.Sum256(edits.source))
	return atomic.WriteFile(f.path, io.MultiReader(strings.NewReader(header), bytes.NewReader(data)))
}

// release leaves the file for the next start.
func (f *recoveryFile) release() {
	if f.lock != nil {
		_ = f.lock.Close() // it is empty
		f.lock = nil
	}
}

// remove also takes the lock, and any draft that a crash has left. What stays is only offered again.
func (f *recoveryFile) remove() {
	_ = os.Remove(f.path)
	f.release()
	folder, name := filepath.Split(f.path)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), name) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// fullName makes a scene's name mean the same from any folder.
func fullName(name string) string {
	if !IsFile(name) {
		return strings.ToLower(name)
	}
	if path, err := filepath.Abs(name); err == nil {
		return path
	}
	return name
}

// Offer is the unsaved edits of a window that is gone. No other window is offered them
// until Later is called or the program ends.
type Offer struct {
	Name string    // as a Document's
	When time.Time // of the last edit

	file   *recoveryFile
	digest []byte // of the source that was edited
	data   []byte
}

// Offer returns unsaved edits to give back, or nil: the newest of the scene that is open or,
// if it has none, of any scene.
func (k *Keeper) Offer(open *Document) *Offer {
	entries, _ := os.ReadDir(k.folder) // with no folder there is nothing to recover
	var offers []*Offer
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".toml" {
			continue
		}
		if offer := readOffer(filepath.Join(k.folder, entry.Name())); offer != nil {
			offers = append(offers, offer)
		}
	}
	slices.SortFunc(offers, func(a, b *Offer) int { return b.When.Compare(a.When) })
	if i := slices.IndexFunc(offers, func(o *Offer) bool { return o.Name == fullName(open.name) }); i >= 0 {
		offers[i].Name = open.name
		offers[0], offers[i] = offers[i], offers[0]
	}
	if len(offers) == 0 {
		return nil
	}
	for _, other := range offers[1:] {
		other.Later()
	}
	return offers[0]
}

// readOffer returns nil for a file that a running window has, or that is no recovery file.
func readOffer(path string) *Offer {
	o := &Offer{file: &recoveryFile{path: path}}
	if o.file.claim() != nil {
		return nil
	}
	info, statErr := os.Stat(path)
	data, readErr := os.ReadFile(path)
	header, data, _ := bytes.Cut(data, []byte("\n"))
	if _, err := fmt.Sscanf(string(header)+"\n", recoveryHeader, &o.Name, &o.digest); cmp.Or(statErr, readErr, err) != nil {
		o.Later()
		return nil
	}
	o.When, o.data = info.ModTime(), data
	return o
}

// Restore returns a document with the edits in it, still unsaved. The scene's own file
// is not touched; if it has changed meanwhile, saving keeps a backup of it.
func (o *Offer) Restore() (*Document, error) {
	edited, err := file.Parse(o.file.path, append([]byte("\n"), o.data...)) // the header's line still counts
	if err != nil {
		o.Later()
		return nil, err
	}
	d := &Document{name: o.Name}
	if d.isOrdinary() || file.IsBuiltIn(d.name) {
		if opened, err := Open(o.Name); err == nil {
			d = opened
		}
	}
	digest := sha256.Sum256(d.source)
	d.ours = d.ours && bytes.Equal(digest[:], o.digest)
	d.Editor, d.recovery = NewEditor(edited), o.file
	d.history.saved, d.history.solved = new(step), new(step) // which no undoing reaches
	return d, nil
}

// Discard deletes the edits.
func (o *Offer) Discard() { o.file.remove() }

// Later leaves the edits to be offered at the next start.
func (o *Offer) Later() { o.file.release() }
