package dynamics

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/narrowphase"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// disturbance is a sleeper that a solved body touches, or is about to.
type disturbance struct {
	sleeper  int32
	stillFor uint8 // steps that the solved body has been slow
}

// findContacts brings the contacts of the solved bodies up to date, and wakes the sleepers that they touch.
func (e *linking) findContacts() {
	// Those that wake may touch further sleepers; after some rounds these wait for the next step.
	const mostRounds = 8
	for e.round = 0; ; {
		e.wakeJointed()
		added := e.enlist()
		e.findPairs()
		if !added {
			return
		}
		e.linkingLoop.Over(e, len(e.pairs), pairGrain, (*linking).updatePairs)
		e.applyChanges()
		if !e.wakeDisturbed(e.round < mostRounds) {
			return
		}
	}
}

// updatePairs looks at the pairs that have a solved body since this round.
func (e *linking) updatePairs(worker, from, to int) {
	w, all := &e.workers[worker], e.bodies.All
	for i := from; i < to; i++ {
		p := &e.pairs[i]
		slotA, slotB := p.key.slots()
		ta, tb := &e.trackers[slotA], &e.trackers[slotB]
		if ta.round != e.round && tb.round != e.round {
			continue
		}
		fresh := ta.expected+tb.expected < p.expires
		if fresh && ta.round != 0 && tb.round != 0 {
			continue
		}
		a, b := &all[slotA], &all[slotB]
		if !hasPairs(a) || !hasPairs(b) {
			p.parted = true
			w.parted++
			continue
		}
		touches := p.contact != body.None
		if !fresh {
			count := e.collide(w, p, a, b)
			if touches = count > 0; e.contacts.count(p.contact) != count && len(e.workers) > 1 {
				w.changed = append(w.changed, int32(i)) // only one thread can change the pool
			} else {
				e.setContacts(w, p, a, b, count)
			}
		}
		if touches && a.State == body.Asleep {
			w.disturbed = append(w.disturbed, disturbance{slotA, b.StillFor})
		} else if touches && b.State == body.Asleep {
			w.disturbed = append(w.disturbed, disturbance{slotB, a.StillFor})
		}
	}
}

// collide leaves a pair's manifolds with a worker, notes for how long they hold, and returns their number.
func (e *linking) collide(w *worker, p *pair, a, b *body.Body) int {
	pair := &w.pair
	*pair = narrowphase.Pair{A: &a.Solid, B: &b.Solid, Travel: a.Velocity.Sub(b.Velocity).Scale(stepTime), Nearest: p.nearest}
	if p.expires = math.Inf(-1); e.apart(p.key, a, b) {
		return 0
	}
	marginA, marginB := a.Margin(), b.Margin()
	pair.TurnA, pair.Swing = turnOf(a)
	if b.Loose() {
		turn, swing := turnOf(b)
		pair.TurnB, pair.Swing = turn, pair.Swing+swing
	} else if b.Path == nil {
		marginB, pair.Swing = marginA, 2*pair.Swing
	}
	pair.Margin = marginA + marginB + e.fall()
	if a.Kind == shape.Sphere && b.Kind == shape.Sphere && a.Centre.X == b.Centre.X && a.Centre.Z == b.Centre.Z {
		// Spheres that were added in one place spread out in all level directions.
		sin, cos := math.Sincos(float64(a.Slot)*2.39996 + float64(b.Slot))
		pair.Apart = vec.V{X: cos, Z: sin}
	}
	count := 0
	if !farApart(pair, a, b) {
		if p.contact != body.None && pair.Searches() {
			pair.Expected = e.contacts.separation(p.contact)
		}
		count = pair.Collide(&w.manifolds)
	}
	if count == 0 && !e.bodies.TreeOf(a).Box(a.Slot).Overlaps(e.bodies.TreeOf(b).Box(b.Slot)) {
		p.parted = true
		w.parted++
	}
	ta, tb := &e.trackers[a.Slot], &e.trackers[b.Slot]
	leeway := max(min(0.002, 0.02*min(a.Thickness, b.Thickness)), pair.Clearance-pair.Margin)
	if expires := ta.odometer + tb.odometer + leeway; ta.expected+tb.expected < expires {
		p.expires = expires
	}
	return count
}

// turnOf returns a loose body's turn in a step, and how far that can swing it, if it is convex and has corners.
func turnOf(b *body.Body) (turn vec.V, swing float64) {
	if b.Kind == shape.Sphere || !b.Kind.Convex() {
		return turn, 0
	}
	turn = b.Spin.Scale(stepTime)
	return turn, b.Swing(turn.Len())
}

// farApart reports whether the balls around two loose solids stay apart in this step, and if so notes the clearance.
func farApart(pair *narrowphase.Pair, a, b *body.Body) bool {
	if !b.Loose() || a.Kind == shape.Sphere && b.Kind == shape.Sphere {
		return false
	}
	normal, distance := a.CentreOfMass().Sub(b.CentreOfMass()).Direction()
	gap := distance - a.Span() - b.Span()
	pair.Clearance = gap
	return gap > pair.Margin-pair.Swing+max(0, -pair.Travel.Dot(normal))
}

// applyChanges does what the workers have left to one thread.
func (e *linking) applyChanges() {
	parted := 0
	for i := range e.workers {
		w := &e.workers[i]
		for _, index := range w.changed {
			p := &e.pairs[index]
			slotA, slotB := p.key.slots()
			a, b := &e.bodies.All[slotA], &e.bodies.All[slotB]
			e.setContacts(w, p, a, b, e.collide(w, p, a, b))
		}
		parted, w.parted, w.changed = parted+w.parted, 0, w.changed[:0]
	}
	if parted > 0 {
		e.dropPairs(func(p *pair) bool { return p.parted })
	}
}

// wakeDisturbed leaves each woken island as ready to sleep as the liveliest body that woke it. Were
// its wait to start afresh, neighbours at rest would keep each other awake in turn.
func (e *linking) wakeDisturbed(allowed bool) (woke bool) {
	all := e.workers[0].disturbed
	for i := range e.workers[1:] {
		w := &e.workers[i+1]
		all, w.disturbed = append(all, w.disturbed...), w.disturbed[:0]
	}
	if e.workers[0].disturbed = all[:0]; !allowed {
		return false
	}
	slices.SortFunc(all, func(a, b disturbance) int { return int(a.stillFor) - int(b.stillFor) })
	for _, d := range all {
		e.bodies.WakeStill(&e.bodies.All[d.sleeper], d.stillFor)
	}
	return len(all) > 0
}
