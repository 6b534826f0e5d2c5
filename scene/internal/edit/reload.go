package edit

import (
	"bytes"
	"os"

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
	Warning       // the file cannot be watched, or the recovery file cannot be written
)

// reload reads the file again, and reports each change to it once.
func (d *Document) reload() (News, error) {
	if !d.isOrdinary() {
		return NoNews, nil
	}
	source, err := file.Source(d.name)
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
	if d.incoming = (&arrival{arrived, source}); d.Dirty() {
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
	info, err := os.Stat(d.name)
	return IsFile(d.name) && (err != nil || info.Mode().IsRegular())
}
