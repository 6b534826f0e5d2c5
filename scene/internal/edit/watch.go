package edit

import (
	"bytes"
	"os"

	"github.com/cannonade3d/cannonade/scene"
)

// News is what Poll found.
type News uint8

// The kinds of news.
const (
	NoNews   News = iota
	Reloaded      // the editor now has the scene that was saved on disk
	Conflict      // the file changed under unsaved edits, which stay unless TakeFile is called
	Broken        // the file does not load, and the last good scene stays
	Restored      // the file is again what it was before it broke or conflicted
)

// Poll looks for a save by another program, at the cost of one stat when there is none. It
// reports each once, when two calls in a row find the file alike, so that it doesn't read
// one that is half written. The error comes with Broken.
func (d *Document) Poll() (News, error) {
	now := d.stat()
	if alike(now, d.seen) {
		d.glimpsed = nil
		return NoNews, nil
	}
	if d.glimpsed == nil || !alike(now, *d.glimpsed) {
		d.glimpsed = &now
		return NoNews, nil
	}
	if now == nil && exists(d.name) { // something that reading could block on
		d.seen = nil
		return NoNews, nil
	}
	troubled := d.broken || d.incoming != nil
	d.seen, d.glimpsed, d.incoming = now, nil, nil
	arrived, err := d.read()
	switch d.broken = err != nil; {
	case d.broken:
		return Broken, err
	case bytes.Equal(arrived.source, d.source) && troubled:
		return Restored, nil
	case bytes.Equal(arrived.source, d.source):
		return NoNews, nil
	}
	d.incoming = arrived
	if d.Dirty() {
		return Conflict, nil
	}
	d.TakeFile()
	return Reloaded, nil
}

// TakeFile settles a Conflict by dropping the unsaved edits for the scene on disk.
func (d *Document) TakeFile() {
	if d.incoming != nil {
		d.replace(d.incoming.scene)
		d.source, d.ours, d.incoming = d.incoming.source, false, nil
	}
}

// stat returns nil unless the document has a regular file.
func (d *Document) stat() os.FileInfo {
	if scene.IsBuiltIn(d.name) {
		return nil
	}
	if info, err := os.Stat(d.name); err == nil && info.Mode().IsRegular() {
		return info
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// alike also tells files apart by identity: a rename can bring an equal size and time.
func alike(a, b os.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()) && a.Mode() == b.Mode()
}
