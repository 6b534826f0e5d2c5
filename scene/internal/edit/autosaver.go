package edit

import (
	"fmt"
	"time"
)

// recoveryPause is the least time between two writes of the recovery file, so that a drag does not make one a frame.
const recoveryPause = 500 * time.Millisecond

// Autosaver keeps the unsaved edits of the document that a window shows in a recovery file. The zero value is ready.
type Autosaver struct {
	document *Document
	kept     int        // the revision last handed to be written, while the document has a recovery file
	writing  chan error // the result of the write under way; nil when there is none
	nextAt   time.Time  // of the next write, at the earliest
	failing  bool       // the last write failed, and that has been reported
}

// Update starts a write if one is due, and returns the first of a run of failures. Call it several times a
// second. Passing another document than before gives up the unsaved edits of the earlier one.
func (a *Autosaver) Update(d *Document, now time.Time) (failure error) {
	if !a.follow(d) {
		return nil
	}
	if len(a.writing) > 0 {
		err := a.finishWrite()
		if !a.failing {
			failure = err
		}
		a.failing = err != nil
	}
	if a.writing == nil && (d.recovery == nil || a.kept != d.Model.revision) && !now.Before(a.nextAt) {
		write, result := d.snapshot(), make(chan error, 1)
		a.kept, a.writing, a.nextAt = d.Model.revision, result, now.Add(recoveryPause)
		go func() { result <- write() }()
	}
	return failure
}

// follow deletes a recovery file that is no longer wanted, and reports whether a document has unsaved edits.
func (a *Autosaver) follow(d *Document) (dirty bool) {
	dirty = d != nil && d.History.Dirty()
	if old := a.document; old != nil && old.recovery != nil && (old != d || !dirty) {
		_ = a.finishWrite()
		old.recovery.remove()
		old.recovery = nil
	}
	if d != a.document {
		a.document, a.kept = d, 0
	}
	return dirty
}

func (a *Autosaver) finishWrite() error {
	if a.writing == nil {
		return nil
	}
	err := <-a.writing
	a.writing = nil
	return atRisk(err)
}

func atRisk(err error) error {
	if err != nil {
		return fmt.Errorf("unsaved changes would not survive a crash: %w", err)
	}
	return nil
}

// Flush writes a document's unsaved edits now, and leaves them to be offered at the next
// start. Pass nil if the player has given them up. A later edit takes the file back.
func (a *Autosaver) Flush(d *Document) error {
	if !a.follow(d) {
		return nil
	}
	_ = a.finishWrite() // the next one replaces it
	err := d.snapshot()()
	d.recovery.release()
	return atRisk(err)
}
