package physics

import (
	"sync"
	"sync/atomic"

	"github.com/cannonade3d/cannonade/physics/internal/collide"
	"github.com/cannonade3d/cannonade/physics/internal/solver"
)

// crew shares a loop among threads. A job's result must not depend on which worker takes
// which part. Its goroutines end with each loop, so a world leaves none behind.
type crew struct {
	workers []*worker

	job         func(w *World, worker *worker, from, to int)
	size, batch int
	next        atomic.Int64
	busy        sync.WaitGroup
}

// worker is one thread's scratch memory, kept from step to step.
type worker struct {
	start func() // made once, since making it allocates

	free      int // shells
	solving   []*body
	events    []event
	manifolds []collide.Manifold
	contacts  []contact
	disturbed []*body // sleepers that something is about to touch
	tired     []*body // rolling shells that have come to rest
	solver    solver.Solver
}

func (c *crew) hire(w *World, threads int) {
	for range threads {
		hired := new(worker)
		hired.start = func() {
			c.work(w, hired)
			c.busy.Done()
		}
		c.workers = append(c.workers, hired)
	}
}

// share runs job over the range from 0 to size, in batches that are each worth waking a thread.
func (w *World) share(size, batch int, job func(w *World, worker *worker, from, to int)) {
	c := &w.crew
	c.job, c.size, c.batch = job, size, batch
	c.next.Store(0)
	for _, helper := range c.workers[1:max(1, min(len(c.workers), size/batch))] {
		c.busy.Add(1)
		go helper.start()
	}
	c.work(w, c.workers[0])
	c.busy.Wait()
}

func (c *crew) work(w *World, worker *worker) {
	for {
		from := int(c.next.Add(int64(c.batch))) - c.batch
		if from >= c.size {
			return
		}
		c.job(w, worker, from, min(from+c.batch, c.size))
	}
}
