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
	stale := d.models.stale(d.files)
	if err == nil && !stale && !d.remade && bytes.Equal(source, d.source) {
		troubled := d.broken || d.incoming != nil
		if d.broken, d.incoming = false, nil; troubled {
			return Restored, nil
		}
		return NoNews, nil
	}
	if err == nil && !stale && d.incoming != nil && bytes.Equal(source, d.incoming.source) {
		return NoNews, nil
	}
	var arrived *file.Scene
	if err == nil {
		d.remade, d.models = d.remade || stale, trail{}
		arrived, err = file.ParseIn(d.name, source, d.models.through(d.files))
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
		d.source, d.ours, d.remade, d.incoming = d.incoming.source, false, false, nil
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
	watched  string            // its name when the watch began
	stops    map[string]func() // by path: the scene's file, and those of its models
	changed  atomic.Bool
}

// Update does what is due. With nothing due it asks nothing of the store.
func (r *Reloader) Update(d *Document) (news News, err error) {
	if d != r.document || d.name != r.watched {
		r.Stop()
		if r.document, r.watched = d, d.name; !d.isOrdinary() {
			return NoNews, nil
		}
		r.stops = map[string]func(){}
		if err := r.watch(d.name); err != nil {
			return Warning, fmt.Errorf("changes to %s will not be noticed: %w", d.name, err)
		}
	}
	if !r.changed.Swap(false) {
		return NoNews, nil
	}
	news, err = d.reload()
	const mostWatched = 32 // the system has few watches to give
	for _, path := range d.models.paths() {
		if r.stops[path] == nil && len(r.stops) < mostWatched {
			_ = r.watch(path) // without it, a save of the scene still reads the model again
		}
	}
	return news, err
}

func (r *Reloader) watch(path string) error {
	r.changed.Store(true) // since it was read
	stop, err := r.document.files.Watch(path, func() {
		r.changed.Store(true)
		r.Wake()
	})
	if r.stops[path] = stop; err != nil {
		r.stops[path] = func() {}
	}
	return err
}

// Stop ends the watch.
func (r *Reloader) Stop() {
	for _, stop := range r.stops {
		stop()
	}
	r.stops = nil
}
