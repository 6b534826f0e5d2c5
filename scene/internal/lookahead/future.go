package lookahead

import (
	"sync"

	"github.com/cannonade3d/cannonade/physics"
)

// future is the steps that a world has yet to take, as a clone of it has recorded them.
type future struct {
	job

	mu      sync.Mutex        // guards the rest
	records []*physics.Record // the first is of the world's next step
	overdue int               // steps that the world has taken, and the clone has not
	wanted  int               // records
	ended   bool              // there will be no more
}

// newFuture takes the function that steps a clone of the world as it is now. That returns nil if it cannot go on.
func newFuture(next func() *physics.Record) *future {
	f := new(future)
	f.step = func() bool {
		short := f.short()
		if short {
			f.add(next())
		}
		return short
	}
	return f
}

func (f *future) short() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return !f.ended && len(f.records) < f.wanted
}

func (f *future) add(record *physics.Record) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.ended = record == nil || record.Final()
	switch {
	case record == nil:
	case f.overdue > 0 && !record.Final():
		f.overdue--
	default:
		f.records = append(f.records, record)
	}
}

// advance tells it that the world has taken some steps, and how many more are wanted from there.
func (f *future) advance(taken, wanted int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.wanted = wanted
	for ; taken > 0 && len(f.records) > 0 && !f.records[0].Final(); taken-- {
		f.records = f.records[1:]
	}
	if len(f.records) == 0 {
		f.overdue += taken
	}
}

// known returns what there is of so many steps.
func (f *future) known(steps int) Forecast {
	f.mu.Lock()
	defer f.mu.Unlock()
	known := min(steps, len(f.records))
	return Forecast{f.records[:known:known], f.ended || known == steps}
}
