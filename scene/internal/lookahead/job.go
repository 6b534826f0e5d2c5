package lookahead

import (
	"math"
	"sync"
	"sync/atomic"
	"time"
)

// job is work that is done a step at a time: by its owner, within a budget, or by a goroutine of its own.
type job struct {
	step func() (worked bool) // reports false if there is nothing to do for now

	stepping sync.Mutex // held through a step
	detached atomic.Bool
	dropped  atomic.Bool
}

const unlimited = time.Duration(math.MaxInt64)

// work takes steps, one at least, until the budget is spent. It reports whether more may be left.
func (j *job) work(budget time.Duration) (more bool) {
	for start := time.Now(); j.stepOnce(); {
		if time.Since(start) >= budget {
			return true
		}
	}
	return false
}

func (j *job) stepOnce() bool {
	j.stepping.Lock()
	defer j.stepping.Unlock()
	return !j.dropped.Load() && j.step()
}

// detach leaves the work that there is to a goroutine, unless one is at it.
func (j *job) detach() {
	if j.detached.CompareAndSwap(false, true) {
		go func() {
			j.work(unlimited)
			j.detached.Store(false)
		}()
	}
}
