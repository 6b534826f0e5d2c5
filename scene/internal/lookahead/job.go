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

// work takes steps, one at least, until another like the last would overrun the budget. It reports whether more may be left.
func (j *job) work(budget time.Duration) (more bool) {
	var spent time.Duration
	for start := time.Now(); j.stepOnce(); {
		before := spent
		if spent = time.Since(start); spent+(spent-before) >= budget {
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
