package edit

import (
	"bytes"
	"fmt"
	"sync/atomic"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// News is what has happened to a document's files.
type News uint8

// The kinds of news. Broken and Warning come with an error.
const (
	NoNews   News = iota
	Reloaded      // the editor now has the scene that was saved on disk
	Conflict      // the file changed under unsaved edits, which stay unless TakeFile is called
	Broken        // the file does not load, and the last good scene stays
	Restored      // the file is again what it was before it broke or conflicted
	Warning       // the file cannot be watched
)

// reload reads the file again, and reports each change to it once.
func (d *Document) reload() (News, error) {
	if !d.isOrdinary() {
		return NoNews, nil
	}
	source, err := file.SourceBy(d.files.Read, d.name)
	if err == nil && bytes.Equal(source, d.source) {
		troubled := d.broken || d.incoming != nil
		if d.broken, d.incoming = false, nil; troubled {
			return Restored, nil
		}
		return NoNews, nil
	}
	if err == nil && d.incoming != nil && bytes.Equal(source, d.incoming.source) {
		return NoNews, nil
	}
	var arrived *file.Scene
	if err == nil {
		arrived, err = file.Parse(d.name, source)
	}
	if d.broken, d.incoming = err != nil, nil; d.broken {
		return Broken, err
	}
	if d.incoming = (&arrival{arrived, source}); d.History.Dirty() {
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

// isOrdinary is false of a new or built-in scene, and of a pipe or the like, on which reading
// could block. It is true of a file that is missing.
func (d *Document) isOrdinary() bool {
	kind, err := d.files.Type(d.name)
	return IsFile(d.name) && (err != nil || kind.IsRegular())
}

// Reloader follows what other programs do to the file of the document that a window shows.
type Reloader struct {
	Wake func() // is called, from any goroutine, when Update has something to do, and never after Stop

	document *Document
	watched  string // its name when the watch began
	stop     func()
	changed  atomic.Bool
}

// Update does what is due. With nothing due it asks nothing of the store.
func (r *Reloader) Update(d *Document) (news News, err error) {
	if d != r.document || d.name != r.watched {
		r.Stop()
		if r.document, r.watched = d, d.name; !d.isOrdinary() {
			return NoNews, nil
		}
		r.changed.Store(true) // since it was read
		r.stop, err = d.files.Watch(d.name, func() {
			r.changed.Store(true)
			r.Wake()
		})
		if err != nil {
			return Warning, fmt.Errorf("changes to %s will not be noticed: %w", d.name, err)
		}
	}
	if r.changed.Swap(false) {
		return d.reload()
	}
	return NoNews, nil
}

// Stop ends the watch.
func (r *Reloader) Stop() {
	if r.stop != nil {
		r.stop()
		r.stop = nil
	}
}
