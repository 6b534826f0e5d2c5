package dynamics

import (
	"cmp"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// An island sleeps and wakes as a whole. But in a heap of rubble some chip is always sliding, so there each piece dozes
// off once it and all that it touches are still. A blow wakes it, and goes on to its neighbours as a weaker jolt.

const (
	joltShare  = 0.25 // of its momentum, that a body may hand on to each neighbour
	leastShove = 0.25 // m/s that a jolt must be worth to a dozing body, to wake it
)

// disturbance is a sleeper that a solved body touches, or is about to.
type disturbance struct {
	sleeper  int32
	jolt     float32 // N·s that it may hand on
	stillFor uint8   // steps that the solved body has been slow
}

// disturb notes that a solved body touches a sleeper, or has just left it.
func (e *linking) disturb(w *worker, by, sleeper *body.Body, left bool) {
	own, handed := by.Astir()*e.bodies.Rigid(by).Mass, float64(e.trackers[by.Slot].jolt)
	if !sleeper.Dozes || left || own > 0 || handed > leastShove*sleeper.Mass {
		w.disturbed = append(w.disturbed, disturbance{sleeper.Slot, float32(joltShare * max(own, handed)), by.StillFor})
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
	slices.SortFunc(all, func(a, b disturbance) int { return cmp.Compare(a.stillFor, b.stillFor) })
	for _, d := range all {
		e.trackers[d.sleeper].jolt = max(e.trackers[d.sleeper].jolt, d.jolt)
		e.bodies.WakeStill(&e.bodies.All[d.sleeper], d.stillFor)
	}
	return len(all) > 0
}

// noteStillness finds the islands that may sleep, and lets rubble doze.
func (e *partition) noteStillness() {
	set, heaps := e.bodies, false
	for i := range e.members {
		m, b := &e.members[i], e.bodyOf(int32(i))
		is := &e.islands[m.island]
		// A body that nothing holds is falling or drifting, however slowly.
		held := is.grounded || set.Air.Gravity == 0 && b.Velocity == vec.V{} && b.Spin == vec.V{}
		m.still = b.NoteStillness() && held
		m.calm, m.chip, is.restless = m.still, m.rubble, is.restless || !m.still
		heaps = heaps || is.heap()
	}
	if heaps {
		e.doze()
	}
}

// heap reports whether the island's rubble may doze.
func (is *island) heap() bool { return is.rubble > fewBodies || is.onDozers }

// doze puts the calm rubble of heaps to sleep, but for what touches a whole body, whose weight and
// stiffness would jump with it. A machine can push however slowly, so the heap that it works in stays awake.
func (e *partition) doze() {
	for _, l := range e.links {
		if min(l.a, l.b) >= 0 {
			p, q := &e.members[l.a], &e.members[l.b]
			p.calm, q.calm = p.calm && q.still, q.calm && p.still
			p.chip, q.chip = p.chip && q.rubble, q.chip && p.rubble
		}
	}
	worked := false
	for _, t := range e.ties {
		if is, j := e.islandOf(t.a, t.b), &e.joints.all[t.joint]; j.MotorMost*j.MotorSpeed != 0 || t.a >= 0 && !e.members[t.a].calm || t.b >= 0 && !e.members[t.b].calm {
			is.worked = true
		}
	}
	for i := range e.members {
		m, is := &e.members[i], &e.islands[e.members[i].island]
		if worked = worked || is.worked && is.onDozers; m.calm && m.chip && is.heap() && !is.worked {
			e.bodies.Doze(e.bodyOf(int32(i)))
		}
	}
	for i := 0; worked && i < len(e.links); i++ {
		if l := e.links[i]; e.islandOf(l.a, l.b).worked && e.bodyOf(min(l.a, l.b)).Dozes {
			e.bodies.Wake(e.bodyOf(min(l.a, l.b)))
			e.islandOf(l.a, l.b).restless = true
		}
	}
}
