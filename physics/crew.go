package physics

import (
	"runtime"
	"sync/atomic"
	"time"

	"github.com/cannonade3d/cannonade/physics/internal/collide"
	"github.com/cannonade3d/cannonade/physics/internal/solver"
)

// crew shares a loop among threads. A job's result must not depend on which worker takes which part.
//
// Waking a thread takes as long as a small loop, so the helpers wait actively between the loops of one
// step, and nobody waits for a helper to start. They end with the step: a world leaves none behind.
type crew struct {
	workers []*worker // the first is the caller's
	onDuty  atomic.Bool

	job         func(w *World, worker *worker, from, to int)
	size, batch int
	first       int64 // the job's first batch

	// Batches are numbered on through all jobs, so a late helper cannot mistake one job for another.
	offered, taken, done atomic.Int64
}

// worker is one thread's scratch memory, kept from step to step.
type worker struct {
	help    func() // made once, since making it allocates
	helping atomic.Bool

	free      int // shells
	solving   []*body
	events    []event
	manifolds []collide.Manifold
	contacts  []contact
	disturbed []disturbance
	tired     []*body // rolling shells that have come to rest
	solver    solver.Solver
}

func (c *crew) hire(w *World, threads int) {
	for range threads {
		hired := new(worker)
		hired.help = func() { c.help(w, hired) }
		c.workers = append(c.workers, hired)
	}
}

// share runs job over the range from 0 to size, in batches that are each worth a thread.
func (w *World) share(size, batch int, job func(w *World, worker *worker, from, to int)) {
	c, batches := &w.crew, (size+batch-1)/batch
	c.job, c.size, c.batch, c.first = job, size, batch, c.offered.Load()
	end := c.offered.Add(int64(batches))
	c.onDuty.Store(true)
	for _, helper := range c.workers[1:max(1, min(len(c.workers), size/batch))] {
		if helper.helping.CompareAndSwap(false, true) {
			go helper.help()
		}
	}
	for c.done.Load() < end {
		if !c.takeBatch(w, c.workers[0]) {
			runtime.Gosched()
		}
	}
}

func (c *crew) help(w *World, worker *worker) {
	const patience = time.Millisecond
	for busy := time.Now(); c.onDuty.Load() && time.Since(busy) < patience; {
		if c.takeBatch(w, worker) {
			busy = time.Now()
		} else {
			runtime.Gosched()
		}
	}
	worker.helping.Store(false)
}

// takeBatch does a batch of the job, and reports whether there was one left.
func (c *crew) takeBatch(w *World, worker *worker) bool {
	for next := c.taken.Load(); next < c.offered.Load(); next = c.taken.Load() {
		if c.taken.CompareAndSwap(next, next+1) {
			from := int(next-c.first) * c.batch
			c.job(w, worker, from, min(from+c.batch, c.size))
			c.done.Add(1)
			return true
		}
	}
	return false
}
