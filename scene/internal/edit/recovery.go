package edit

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/store"
)

// recoveryHeader makes a scene file a recovery file. It names the scene that was being
// edited, and has the SHA-256 of its source.
const recoveryHeader = "# Unsaved changes to %q, from %x\n"

// recoveryFile belongs to the window that has claimed it.
type recoveryFile struct {
	files   store.Store
	path    string
	unclaim func() // nil until the first write
}

func (f *recoveryFile) claim() (err error) {
	if f.unclaim == nil {
		f.unclaim, err = f.files.Claim(f.path)
	}
	return err
}

// snapshot returns a function that writes the document, as it is now, to its recovery file. Another goroutine may call it.
func (d *Document) snapshot() (write func() error) {
	if d.recovery == nil {
		d.recovery = &recoveryFile{files: d.files, path: filepath.Join(d.files.Recovery(), rand.Text()+".toml")}
	}
	f, name, source, scene := d.recovery, d.fullName(), d.source, d.Scene().Clone()
	return func() error {
		data, err := scene.Encode()
		if err = cmp.Or(err, f.claim()); err != nil {
			return err
		}
		return f.files.Write(f.path, append(fmt.Appendf(nil, recoveryHeader, name, sha256.Sum256(source)), data...))
	}
}

// release leaves the file for the next start.
func (f *recoveryFile) release() {
	if f.unclaim != nil {
		f.unclaim()
		f.unclaim = nil
	}
}

// remove also takes the claim's file, and any draft that a crash has left. What stays is only offered again.
func (f *recoveryFile) remove() {
	_ = f.files.Remove(f.path)
	f.release()
	folder := filepath.Dir(f.path)
	names, _ := f.files.List(folder)
	for _, name := range names {
		if strings.HasPrefix(name, filepath.Base(f.path)) {
			_ = f.files.Remove(filepath.Join(folder, name))
		}
	}
}

// fullName means the same from any folder.
func (d *Document) fullName() string {
	if IsFile(d.name) {
		return d.files.Abs(d.name)
	}
	return strings.ToLower(d.name)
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

// Offer returns unsaved edits to give back, or nil: the newest of this scene or,
// if it has none, of any scene.
func (d *Document) Offer() *Offer {
	folder := d.files.Recovery()
	names, _ := d.files.List(folder) // with no folder there is nothing to recover
	var offers []*Offer
	for _, name := range names {
		if filepath.Ext(name) != ".toml" {
			continue
		}
		if offer := readOffer(d.files, filepath.Join(folder, name)); offer != nil {
			offers = append(offers, offer)
		}
	}
	slices.SortFunc(offers, func(a, b *Offer) int { return b.When.Compare(a.When) })
	if i := slices.IndexFunc(offers, func(o *Offer) bool { return o.Name == d.fullName() }); i >= 0 {
		offers[i].Name = d.name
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
func readOffer(files store.Store, path string) *Offer {
	o := &Offer{file: &recoveryFile{files: files, path: path}}
	if o.file.claim() != nil {
		return nil
	}
	when, statErr := files.Modified(path)
	data, readErr := files.Read(path)
	header, data, _ := bytes.Cut(data, []byte("\n"))
	if _, err := fmt.Sscanf(string(header)+"\n", recoveryHeader, &o.Name, &o.digest); cmp.Or(statErr, readErr, err) != nil {
		o.Later()
		return nil
	}
	o.When, o.data = when, data
	return o
}

// Restore returns a document with the edits in it, still unsaved. The scene's own file
// is not touched; if it has changed meanwhile, saving keeps a backup of it.
func (o *Offer) Restore() (*Document, error) {
	edited, err := file.ParseIn(o.file.path, append([]byte("\n"), o.data...), o.file.files.ReadWithin) // the header's line still counts
	if err != nil {
		o.Later()
		return nil, err
	}
	d := &Document{files: o.file.files, name: o.Name}
	if d.isOrdinary() || file.IsBuiltIn(d.name) {
		if opened, err := Open(d.files, o.Name); err == nil {
			d = opened
		}
	}
	digest := sha256.Sum256(d.source)
	d.ours = d.ours && bytes.Equal(digest[:], o.digest)
	d.Editor, d.recovery = NewEditor(edited), o.file
	d.History.saved, d.History.solved = new(step), new(step) // which no undoing reaches
	return d, nil
}

// Discard deletes the edits.
func (o *Offer) Discard() { o.file.remove() }

// Later leaves the edits to be offered at the next start.
func (o *Offer) Later() { o.file.release() }
