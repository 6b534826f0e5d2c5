package lookahead

import (
	"sync"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// futureCap bounds the memory of a future's records, in bytes. It looks no further than they fit.
const futureCap = 128 << 20

// future is the steps that a world has yet to take, as a clone of it has recorded them.
type future struct {
	job

	mu      sync.Mutex        // guards the rest
	records []*physics.Record // the first is of the world's next step
	overdue int               // steps that the world has taken, and the clone has not
	wanted  int               // records
	bytes   int               // of those that there are
	ended   bool              // there will be no more
}

// newFuture takes a clone of the world as it is now.
func newFuture(clone *sim.Simulation) *future {
	f := new(future)
	f.step = func() bool {
		short := f.short()
		switch {
		case !short:
		case tooLarge(clone):
			f.add(nil)
		default:
			f.add(clone.StepRecorded())
		}
		return short
	}
	return f
}

func (f *future) short() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return !f.ended && f.bytes < futureCap && len(f.records) < f.wanted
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
		f.records, f.bytes = append(f.records, record), f.bytes+record.Bytes()
	}
}

// advance tells it that the world has taken some steps, and how many more are wanted from there.
func (f *future) advance(taken, wanted int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.wanted = wanted
	for ; taken > 0 && len(f.records) > 0 && !f.records[0].Final(); taken-- {
		f.records, f.bytes = f.records[1:], f.bytes-f.records[0].Bytes()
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
	return Forecast{f.records[:known:known], f.ended || known == steps || f.bytes >= futureCap}
}
