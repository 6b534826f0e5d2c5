package dynamics

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/narrowphase"
	"github.com/cannonade3d/cannonade/physics/internal/parallel"
)

// pairing adds the pairs of bodies that are near each other, with their contacts.
type pairing struct {
	tracking
	pairs    []pair // in the order of their keys
	contacts contactPool

	pairingLoop parallel.Loop[*pairing]
	found       []pairKey
	merged      []pair
	starts      []int32 // by slot: where the pairs begin that have it first
}

// pairKey is the slots of two bodies. The first is loose; if both are, it has the higher slot.
type pairKey uint64

func keyOf(a, b *body.Body) pairKey {
	if !a.Loose() || b.Loose() && b.Slot > a.Slot {
		a, b = b, a
	}
	return pairKey(a.Slot)<<32 | pairKey(b.Slot)
}

func (k pairKey) slots() (a, b int32) { return int32(k >> 32), int32(k) }

// pair is two bodies whose boxes overlap, and neither of which is free.
type pair struct {
	key     pairKey
	expires float64    // the wear up to which its contacts, or the lack of any, hold
	mark    [3]float32 // what the measure needs
	contact int32      // the first, or None
	measure measure
	parted  bool // it is to be dropped
	nearest narrowphase.Nearest
}

// These bound the work when thousands are added in one place.
const (
	mostPairs     = 100_000 // besides pairsEach for each solved body
	pairsEach     = 24
	leastNew      = 8 // pairs that a body may always find at a time
	mostColliders = 256
	mostInside    = 8 // bodies with their centres in one, after which it looks no further
)

// findPairs adds the pairs of the bodies that have moved out of their boxes.
func (e *pairing) findPairs() {
	if len(e.moved) == 0 {
		return
	}
	e.starts = resized(e.starts, len(e.bodies.All)+1)
	at := 0
	for slot := range e.starts {
		for at < len(e.pairs) && e.pairs[at].key < pairKey(slot)<<32 {
			at++
		}
		e.starts[slot] = int32(at)
	}
	e.pairingLoop.Over(e, len(e.moved), bodyGrain/4, (*pairing).searchAround)
	found := e.found[:0]
	for i := range e.workers {
		w := &e.workers[i]
		found, w.found = append(found, w.found...), w.found[:0]
	}
	if e.found = found; len(found) == 0 {
		return
	}
	slices.Sort(found)
	old, merged := e.pairs, slices.Grow(e.merged[:0], len(e.pairs)+len(found))
	for _, key := range slices.Compact(found) {
		n := 0
		for n < len(old) && old[n].key < key {
			n++
		}
		merged, old = append(merged, old[:n]...), old[n:]
		merged = append(merged, pair{key: key, expires: math.Inf(-1), contact: body.None})
	}
	merged = append(merged, old...)
	e.pairs, e.merged = merged, e.pairs
}

func (e *pairing) searchAround(worker, from, to int) {
	set, w := e.bodies, &e.workers[worker]
	share := max(leastNew, (mostPairs+pairsEach*len(e.solving)-len(e.pairs))/len(e.moved))
	for _, slot := range e.moved[from:to] {
		a := &set.All[slot]
		if !hasPairs(a) {
			continue
		}
		box, centre, room, inside := set.TreeOf(a).Box(slot), a.CentreOfMass(), mostColliders, 0
		crowds := !a.Rubble() // which is born side by side
		visit := func(other int32) bool {
			if b := &set.All[other]; other != slot && hasPairs(b) {
				if key := keyOf(a, b); !e.hasPair(key) {
					w.found = append(w.found, key)
					room--
				}
				if crowds && b.Loose() && b.CentreOfMass().Sub(centre).LenSq() < a.Thickness*a.Thickness {
					inside++
				}
			}
			return room > 0 && inside < mostInside
		}
		set.Colliders.Overlapping(box, visit)
		room = share
		set.Solids.Overlapping(box, visit)
		room = share
		set.Spheres.Overlapping(box, visit)
	}
}

func hasPairs(b *body.Body) bool { return !b.State.Free() && b.State != body.Spent }

// hasPair needs the starts to be up to date.
func (e *pairing) hasPair(key pairKey) bool {
	first, _ := key.slots()
	return indexOf(e.pairs[e.starts[first]:e.starts[first+1]], key) >= 0
}

// indexOf returns where a pair is, or -1.
func indexOf(pairs []pair, key pairKey) int {
	if len(pairs) == 0 {
		return -1
	}
	at := 0
	for n := len(pairs); n > 1; n -= n / 2 {
		if pairs[at+n/2].key <= key {
			at += n / 2
		}
	}
	if pairs[at].key != key {
		return -1
	}
	return at
}

// dropDeparted forgets the bodies that have left the solver, since their slots now mean other bodies or other places.
func (e *pairing) dropDeparted() {
	departed := e.bodies.Departed
	if e.moved = departed.AppendTo(e.moved[:0]); len(e.moved) == 0 {
		return
	}
	for _, slot := range e.moved {
		e.trackers[slot] = tracker{}
	}
	e.dropPairs(func(p *pair) bool {
		a, b := p.key.slots()
		return departed.Has(a) || departed.Has(b)
	})
	clear(departed)
}

func (e *pairing) dropPairs(gone func(*pair) bool) {
	kept := 0
	for i := range e.pairs {
		if p := &e.pairs[i]; gone(p) {
			e.contacts.resize(&p.contact, 0, &e.contacts.vacant)
		} else {
			e.pairs[kept] = *p
			kept++
		}
	}
	e.pairs = e.pairs[:kept]
}
