package dynamics

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/cache"
	"github.com/cannonade3d/cannonade/physics/internal/narrowphase"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// findContacts brings the contacts of the solved bodies up to date, and wakes the sleepers that they touch.
func (e *linking) findContacts() {
	// Those that wake may touch further sleepers; after some rounds these wait for the next step.
	const mostRounds = 8
	for e.round = 0; ; {
		e.wakeJointed()
		added := e.enlist()
		e.findPairs()
		if !added {
			break
		}
		e.contacts.lend(e.workers, len(e.pairs)/32)
		e.linkingLoop.Over(e, len(e.pairs), pairGrain, (*linking).updatePairs)
		e.applyChanges()
		if !e.wakeDisturbed(e.round < mostRounds) {
			break
		}
	}
	for _, slot := range e.solving {
		e.trackers[slot].reboxed = false
	}
}

// updatePairs looks at the pairs that have a solved body since this round.
func (e *linking) updatePairs(worker, from, to int) {
	w := &e.workers[worker]
	due := w.due[:0]
	for i := from; i < to; i++ {
		p := &e.pairs[i]
		slotA, slotB := p.key.slots()
		ta, tb := &e.trackers[slotA], &e.trackers[slotB]
		switch {
		case ta.round != e.round && tb.round != e.round:
		case p.contact == body.None && (ta.reboxed || tb.reboxed) && !e.boxOf(slotA).Overlaps(e.boxOf(slotB)):
			p.parted = true
			w.parted++
		case !p.holds(ta, tb):
			due, p.expires = append(due, int32(i)), math.Inf(-1)
		case p.contact != body.None && (ta.round == 0 || tb.round == 0):
			due = append(due, int32(i))
		}
	}
	const ahead = 3 // pairs
	for n, i := range due {
		if n+ahead < len(due) {
			if at := e.pairs[due[n+ahead]].contact; at != body.None {
				cache.Prefetch(&e.contacts.all[at])
			}
		}
		e.updatePair(w, i)
	}
	w.due = due
}

// updatePair finds a pair's contacts if they have expired, and notes a sleeper that they disturb.
func (e *linking) updatePair(w *worker, index int32) {
	p := &e.pairs[index]
	slotA, slotB := p.key.slots()
	a, b := &e.bodies.All[slotA], &e.bodies.All[slotB]
	if !hasPairs(a) || !hasPairs(b) {
		p.parted = true
		w.parted++
		return
	}
	touched, touches := p.contact != body.None, true
	if math.IsInf(p.expires, -1) {
		before := *p
		count := e.collide(w, p, a, b)
		if touches = count > 0; len(e.workers) > 1 && count > len(w.vacant)+e.contacts.count(p.contact) {
			*p, w.changed = before, append(w.changed, index) // only one thread can enlarge the pool
		} else {
			e.setContacts(w, p, a, b, count)
		}
	}
	if a.State == body.Asleep {
		a, b = b, a
	}
	if b.State == body.Asleep && (touches || touched && b.Dozes) {
		e.disturb(w, a, b, !touches)
	}
}

// How far, in m, bodies may move before their contacts are found again. For rubble that is some steps' worth, up to a limit.
const (
	closeLeeway, roughLeeway = 0.002, 0.03
	roughSteps               = 3.5
)

// collide leaves a pair's manifolds with a worker, notes for how long they hold, and returns their number.
func (e *linking) collide(w *worker, p *pair, a, b *body.Body) (count int) {
	if e.apart(p.key, a, b) {
		p.expires = math.Inf(-1)
		return 0
	}
	pair, ta, tb := &w.pair, &e.trackers[a.Slot], &e.trackers[b.Slot]
	*pair = narrowphase.Pair{A: &a.Solid, B: &b.Solid, Travel: a.Velocity.Sub(b.Velocity).Scale(stepTime), Nearest: p.nearest}
	pair.Margin = a.Skin() + b.Skin() + e.fall()
	thickness := min(a.Thickness, b.Thickness)
	leeway, rough := min(closeLeeway, 0.02*thickness), a.Rubble() && (b.Rubble() || b.Kind == shape.Terrain && b.Path == nil)
	switch {
	case p.contact == body.None && farApart(pair, a, b):
		p.measureBy(byBalls, pair.Clearance.Normal)
	case rough:
		pair.Swing = ta.expected.swung - ta.swung + (tb.expected.swung - tb.swung)
		count = e.collideRoughly(w, p, a, b)
		leeway = max(leeway, min(roughSteps*(pair.Swing+pair.Travel.Len()), roughLeeway, 0.15*thickness))
		p.measureBy(byOffset, ta.shifted.Sub(tb.shifted))
	default:
		count, p.measure = e.collideClosely(w, p, a, b), byPaths
	}
	if room := pair.Clearance.Gap - pair.Margin; count == 0 && (room > leeway || p.measure == byBalls) {
		if leeway = room; p.measure != byBalls && pair.Clearance.Normal != (vec.V{}) {
			p.measureBy(byPlane, pair.Clearance.Normal)
		}
	}
	p.renew(ta, tb, leeway)
	return count
}

func (e *linking) collideClosely(w *worker, p *pair, a, b *body.Body) int {
	pair, marginA, marginB := &w.pair, a.Margin(), b.Margin()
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
	if p.contact != body.None && pair.Searches() {
		pair.Expected = e.contacts.separation(p.contact)
	}
	return pair.Collide(&w.manifolds)
}

func (e *linking) collideRoughly(w *worker, p *pair, a, b *body.Body) int {
	pair := &w.pair
	pair.TurnA, pair.TurnB, pair.Margin = a.Spin.Scale(stepTime), b.Spin.Scale(stepTime), 2*a.Skin()+e.fall()
	if p.contact != body.None {
		pair.Expected = e.contacts.separation(p.contact)
	} else if p.measure == byPlane {
		pair.Expected.Normal, _ = p.marked().Direction()
		pair.Expected.Gap = pair.Margin
	}
	return pair.CollideRoughly(&w.manifolds)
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
	if gap <= pair.Margin+max(0, -pair.Travel.Dot(normal)) {
		return false
	}
	pair.Clearance = narrowphase.Estimate{Normal: normal, Gap: gap}
	return true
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
	e.contacts.reclaim(e.workers)
	if parted > 0 {
		e.dropPairs(func(p *pair) bool { return p.parted })
	}
}
