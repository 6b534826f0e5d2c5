package dynamics

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/narrowphase"
	"github.com/cannonade3d/cannonade/physics/internal/parallel"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// tracking knows which bodies are solved in this step, and keeps their boxes around them.
type tracking struct {
	bodies   *body.Set
	trackers []tracker // by slot
	solving  []int32   // the slots that are solved in this step
	refitted int       // boxes since the trees were built

	workers      []worker
	trackingLoop parallel.Loop[*tracking]
	moved        []int32 // slots that must look for new pairs
	round        uint8   // of updates to the pairs
}

// tracker says how far a body has moved, so that what was worked out about it need not be again.
type tracker struct {
	progress          // so far
	expected progress // at the end of this step, if the body keeps its velocity
	boxUntil float64  // the odometer up to which its box in the tree holds it
	jolt     float32  // N·s that it may hand on, if it was woken in this step
	member   int32    // its index in Engine.solving
	round    uint8    // of this step's updates in which it joined them, from 1; 0 if it has not
	reboxed  bool     // it has a new box since its pairs were looked at
}

// progress is the sums of a body's moves.
type progress struct {
	odometer float64 // m that any point of it can have gone
	swung    float64 // m: the part of that which is turning
	shifted  vec.V   // m that its centre of mass has gone
}

func (p progress) after(shift vec.V, swing float64) progress {
	return progress{p.odometer + (shift.Len() + swing), p.swung + swing, p.shifted.Add(shift)}
}

// jump counts a move of up to some metres in any direction.
func (p *progress) jump(distance float64) {
	p.odometer, p.swung = p.odometer+distance, p.swung+distance
}

// outgrown is a body that needs a new box in its tree.
type outgrown struct {
	slot int32
	box  broadphase.Box
}

// trackBodies takes in what has changed since the last step.
func (e *tracking) trackBodies() {
	set := e.bodies
	for _, slot := range e.solving {
		t := &e.trackers[slot]
		t.round, t.jolt, t.expected = 0, 0, t.progress
	}
	e.solving = e.solving[:0]
	for _, slot := range set.Movers {
		mover := &set.All[slot]
		mover.Stay()
		end, _, _ := mover.Path.At(set.Now().Since(0) + stepTime)
		mover.Velocity = end.Sub(mover.Centre).Scale(1 / stepTime)
		e.trackers[slot].expected.jump(math.Inf(1))
		if !mover.Sensor && set.Awake < set.Solids.Len()+set.Spheres.Len() {
			e.wakeAround(mover, mover.Velocity.Scale(stepTime))
		}
	}
	for i := range set.Compounds {
		if c := &set.Compounds[i]; c.Anchored && set.All[c.Parts[0].Slot].State == body.Solved {
			end, _, spin := set.AnchoredPose(c, body.Moment{Step: set.Steps + 1})
			c.Frame.Velocity, c.Frame.Spin = end.Sub(c.Frame.Centre).Scale(1/stepTime), spin
			set.ShareMotion(c)
		}
	}
	if e.refitted > 4*(set.Solids.Len()+set.Spheres.Len()) {
		set.Solids.Rebuild()
		set.Spheres.Rebuild()
		e.refitted = 0
	}
}

// wakeAround wakes the sleepers that an immovable body touches, or will touch as it travels.
func (e *tracking) wakeAround(b *body.Body, travel vec.V) {
	w, margin := &e.workers[0], 0.02+b.Margin()
	box := b.Bounds(travel, margin)
	e.bodies.Settle()
	e.bodies.LooseNear(&box, func(sleeper *body.Body) {
		w.pair = narrowphase.Pair{A: &sleeper.Solid, B: &b.Solid, Travel: travel.Neg(), Margin: sleeper.Margin() + b.Margin()}
		if sleeper.State == body.Asleep && w.pair.Collide(&w.manifolds) > 0 {
			e.bodies.Wake(sleeper)
		}
	})
}

// Introduce makes the loose bodies around a new collider see it.
func (e *tracking) Introduce(collider *body.Body) {
	set := e.bodies
	if set.Solids.Len()+set.Spheres.Len() == 0 {
		return
	}
	e.wakeAround(collider, vec.V{})
	set.LooseNear(set.Colliders.Box(collider.Slot), func(b *body.Body) { set.Placed.Add(b.Slot) })
}

// enlist adds the bodies that have come to be solved to this step, gives them
// boxes that hold their moves, and lists those that must look for new pairs.
func (e *tracking) enlist() (added bool) {
	set, before := e.bodies, len(e.solving)
	e.round++
	e.solving = set.Solving.AppendTo(e.solving[:0])
	e.trackingLoop.Over(e, len(e.solving), bodyGrain, (*tracking).expectMoves)
	e.refit()
	e.moved = set.Placed.AppendTo(e.moved[:0])
	clear(set.Placed)
	return len(e.solving) > before
}

func (e *tracking) expectMoves(worker, from, to int) {
	for i := from; i < to; i++ {
		b, t := &e.bodies.All[e.solving[i]], &e.trackers[e.solving[i]]
		if t.member = int32(i); t.round != 0 {
			continue
		}
		b.Stay()
		travel := b.Velocity.Scale(stepTime)
		t.round, t.expected = e.round, t.after(travel, b.Swing(b.Spin.Len()*stepTime))
		if 2*t.expected.odometer-t.odometer >= t.boxUntil || e.bodies.Placed.Has(b.Slot) {
			e.enclose(&e.workers[worker], b, travel, b.Margin()+e.fall())
		}
	}
}

// fall returns the most, in m, that gravity adds to a step's move.
func (e *tracking) fall() float64 { return e.bodies.Air.Gravity * stepTime * stepTime }

// enclose makes sure that a body's box holds it over a travel, with a margin. A new box has room to spare.
func (e *tracking) enclose(w *worker, b *body.Body, travel vec.V, margin float64) {
	const stepsAhead = 2
	var own broadphase.Box
	own.Lo, own.Hi = b.Extent()
	need, box, t := own.Swept(b.Centre, travel, margin), e.bodies.TreeOf(b).Box(b.Slot), &e.trackers[b.Slot]
	spare := min(0.05, b.Thickness/4)
	size, needed := box.Hi.Sub(box.Lo).RoughLen(), need.Hi.Sub(need.Lo).RoughLen()
	if !box.Contains(&need) || size > 2*needed+6*spare {
		grown := own.Swept(b.Centre, b.Velocity.Scale(stepsAhead*stepTime), margin+spare)
		grown.SetUnion(&grown, &need)
		w.outgrown, box = append(w.outgrown, outgrown{b.Slot, grown}), &grown
	}
	below, above := need.Lo.Sub(box.Lo), box.Hi.Sub(need.Hi)
	t.boxUntil = t.odometer + min(below.X, below.Y, below.Z, above.X, above.Y, above.Z)
}

// refit puts the new boxes into the trees.
func (e *tracking) refit() {
	set := e.bodies
	for i := range e.workers {
		w := &e.workers[i]
		for j := range w.outgrown {
			o := &w.outgrown[j]
			set.TreeOf(&set.All[o.slot]).Move(o.slot, &o.box)
			set.Placed.Add(o.slot)
			e.trackers[o.slot].reboxed = true
		}
		e.refitted, w.outgrown = e.refitted+len(w.outgrown), w.outgrown[:0]
	}
}

// side returns a body as a link names it.
func (e *tracking) side(slot int32) int32 {
	if t := &e.trackers[slot]; t.round != 0 {
		return t.member
	}
	return ^slot
}

func (e *tracking) bodyOf(side int32) *body.Body {
	if side < 0 {
		return &e.bodies.All[^side]
	}
	return &e.bodies.All[e.solving[side]]
}

func (e *tracking) boxOf(slot int32) *broadphase.Box {
	return e.bodies.TreeOf(&e.bodies.All[slot]).Box(slot)
}
