package physics

import (
	"cmp"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/collide"
	"github.com/cannonade3d/cannonade/physics/internal/solver"
)

// contact is a patch where solved body a may touch b in this step.
type contact struct {
	a, b     *body
	manifold collide.Manifold
	outcome  solver.Outcome
}

// rememberedContact is what a contact exerted in the last step that its body a was solved.
type rememberedContact struct {
	other  Body
	part   int
	forces solver.Forces
}

// disturbance is a sleeper that a solved body is about to touch.
type disturbance struct {
	sleeper  *body
	stillFor float64 // s that the solved body has been slow
}

// contactSpan is where a body's contacts lie in a worker's list.
type contactSpan struct {
	worker   *worker
	from, to int
}

// The most patches that one body finds with each group, and the most for all bodies together
// unless that leaves each fewer than leastPatches. They bound the work when thousands are added in one place.
const (
	mostColliderPatches = 256
	mostLoosePatches    = 32
	mostPatches         = 200_000
	leastPatches        = 8
)

// findContacts lists the contacts of the solved bodies, and wakes the sleepers that they touch.
func (w *World) findContacts() {
	// Those that wake may touch further sleepers; after some rounds these wait for the next step.
	const mostRounds = 4
	for round := 1; ; round++ {
		slices.SortFunc(w.solving, func(a, b *body) int { return int(a.handle.slot - b.handle.slot) })
		w.solving = slices.Compact(w.solving) // one that woke in this step may be listed twice
		for i, b := range w.solving {
			b.order = int32(i)
		}
		for _, worker := range w.crew.workers {
			worker.contacts, worker.disturbed = worker.contacts[:0], worker.disturbed[:0]
		}
		w.islands.spans = resized(w.islands.spans, len(w.solving))
		w.share(len(w.solving), bodyBatch, (*World).collideBodies)
		if round == mostRounds {
			return
		}
		sleepers := w.sleepers
		w.wakeDisturbed()
		if w.sleepers == sleepers {
			return
		}
	}
}

// wakeDisturbed leaves each woken island as ready to sleep as the liveliest body that woke it. Were
// its wait to start afresh, neighbours at rest would keep each other awake in turn.
func (w *World) wakeDisturbed() {
	all := w.crew.workers[0]
	for _, worker := range w.crew.workers[1:] {
		all.disturbed = append(all.disturbed, worker.disturbed...)
	}
	slices.SortFunc(all.disturbed, func(a, b disturbance) int { return cmp.Compare(a.stillFor, b.stillFor) })
	for _, d := range all.disturbed {
		woken := len(w.solving)
		w.wake(d.sleeper)
		for _, b := range w.solving[woken:] {
			b.stillFor = d.stillFor
		}
	}
}

func (w *World) collideBodies(worker *worker, from, to int) {
	share := max(leastPatches, mostPatches/len(w.solving))
	for _, a := range w.solving[from:to] {
		box, first := a.reach(w.law.Gravity), len(worker.contacts)
		limit := first + min(share, mostColliderPatches)
		visit := func(b *body) bool {
			if b.regime == fixed || b.regime == asleep || b.regime == solved && a.owns(b) {
				w.collide(worker, a, b)
			}
			return len(worker.contacts) < limit
		}
		w.colliders.near(&box, visit)
		for _, g := range [...]*group{&w.props, &w.shells} {
			limit = len(worker.contacts) + min(share, mostLoosePatches)
			g.near(&box, visit)
		}
		w.islands.spans[a.order] = contactSpan{worker, first, len(worker.contacts)}
	}
}

// owns reports whether the contacts of two solved bodies belong to b. The smaller
// one has them, so that a raft does not have to list all that it carries.
func (b *body) owns(other *body) bool {
	return b.Radius < other.Radius || b.Radius == other.Radius && b.order > other.order
}

func (w *World) collide(worker *worker, a, b *body) {
	velocity := a.velocity.Sub(b.velocity)
	pair := collide.Pair{A: &a.Solid, B: &b.Solid, Margin: 2 * a.margin()}
	if b.regime == fixed {
		velocity = a.velocity.Sub(b.drift)
	} else {
		pair.Margin = a.margin() + b.margin()
	}
	pair.Margin += w.law.Gravity * StepTime * StepTime
	pair.Travel = velocity.Scale(StepTime)
	worker.manifolds = pair.AppendManifolds(worker.manifolds[:0])
	for i := range worker.manifolds {
		if b.regime == asleep {
			worker.disturbed = append(worker.disturbed, disturbance{b, a.stillFor})
			return
		}
		worker.contacts = append(worker.contacts, contact{a: a, b: b, manifold: worker.manifolds[i]})
	}
}

// lastForces returns what the contact exerted in the step before, or nil if it is new.
func (c *contact) lastForces() *solver.Forces {
	for i := range c.a.remembered {
		if r := &c.a.remembered[i]; r.other == c.b.handle && r.part == c.manifold.Part {
			return &r.forces
		}
	}
	return nil
}

// resized returns a slice of n elements with any values, reusing memory where it can.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
