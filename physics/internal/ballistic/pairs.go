package ballistic

import (
	"math"
	"unsafe"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/cache"
	"github.com/cannonade3d/cannonade/physics/internal/motion"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
)

const (
	// mostPartners bounds the work for a sphere that is added on top of thousands.
	mostPartners = 32
	// rebuildEvery so many steps, the tree is built anew. Refitting is cheaper, but lets the branches grow into each other.
	rebuildEvery = 24
)

// pairAll brings the spheres' tree up to date, and notes the impacts on their first courses.
func (e *Spheres) pairAll(free int) {
	if free == 0 {
		return
	}
	tree := &e.bodies.Spheres
	if e.bodies.Steps%rebuildEvery == 0 {
		tree.Rebuild()
	}
	if free <= tree.Len()/8 {
		tree.Refit()
		e.loop.Over(e, len(e.plans), sphereGrain, (*Spheres).pairFree)
		return
	}
	e.loop.Over(e, tree.Parts(), 1, func(e *Spheres, worker, from, to int) {
		for part := from; part < to; part++ {
			e.bodies.Spheres.PairPart(part, func(found broadphase.Pairs) int { return e.pairFirstCourses(&e.workers[worker], &found) })
		}
	})
	e.loop.Over(e, tree.JoinParts(), 1, func(e *Spheres, worker, from, to int) {
		for seam := from; seam < to; seam++ {
			e.bodies.Spheres.PairSeam(seam, func(found broadphase.Pairs) int { return e.pairFirstCourses(&e.workers[worker], &found) })
		}
	})
}

// pairFirstCourses is pair for several, and returns how many meet. Two free spheres need nothing of their bodies.
func (e *Spheres) pairFirstCourses(w *worker, found *broadphase.Pairs) (met int) {
	pairs := found.IDs[:found.Count]
	for _, slots := range pairs {
		for _, slot := range slots {
			cache.PrefetchStart(&e.plans[e.index[slot]], unsafe.Offsetof(plan{}.startSpin))
		}
	}
	for _, slots := range pairs {
		a, b := e.at(min(slots[0], slots[1])), e.at(max(slots[0], slots[1]))
		if a.free && b.free && !farApart(a.plan, b.plan) && w.noteMeeting(a, b, &b.course) || a.free != b.free && e.pair(w, a, b) {
			met++
		}
	}
	return met
}

// farApart is a quick test for two spheres that go through the whole step without coming near.
func farApart(a, b *plan) bool {
	p, q := &a.course, &b.course
	start, bend := p.Start.Sub(q.Start), p.EndVelocity.Sub(p.StartVelocity).Sub(q.EndVelocity.Sub(q.StartVelocity))
	reach := a.radius + b.radius + p.End.Sub(q.End).Sub(start).RoughLen() + bend.RoughLen()*stepTime
	return p.Until == q.Until && start.LenSq() > reach*reach
}

// pairFree is quicker than pairing the whole tree when few spheres are free.
func (e *Spheres) pairFree(worker, from, to int) {
	for i := from; i < to; i++ {
		if p := &e.plans[i]; p.free {
			e.pairWithin(&e.workers[worker], e.at(p.slot), e.bodies.Spheres.Box(p.slot))
		}
	}
}

// pairWithin notes the impacts of a sphere on those in a box.
func (e *Spheres) pairWithin(w *worker, s sphere, box *broadphase.Box) {
	found := 0
	e.bodies.Spheres.Overlapping(box, func(slot int32) bool {
		if other := e.at(slot); slot != s.slot && (e.pair(w, s, other) || other.Centre.Sub(s.Centre).LenSq() < s.Radius*s.Radius) {
			found++
		}
		return found < mostPartners
	})
}

// pair notes when two spheres meet on their courses, if one is free, and reports whether they do.
func (e *Spheres) pair(w *worker, a, b sphere) bool {
	if !a.State.Free() || b.State.Free() && b.slot < a.slot {
		a, b = b, a
	}
	if !a.State.Free() || b.State == body.Spent {
		return false
	}
	var scratch body.Course
	return w.noteMeeting(a, b, e.courseOf(b, &scratch))
}

func (w *worker) noteMeeting(a, b sphere, courseB *body.Course) bool {
	time, ok := meet(&a.course, courseB, a.radius+b.radius)
	if ok = ok && !a.Ignores(b.Body) && !b.Ignores(a.Body); ok {
		w.events = append(w.events, event{time, a.slot, b.slot, a.version, b.version})
	}
	return ok
}

// meet returns when two spheres run into each other on their courses, with their centres a distance apart.
// Spheres that overlap deeply for all of the time meet at its start.
func meet(a, b *body.Course, distance float64) (time float64, ok bool) {
	from, until := max(a.From, b.From), min(a.Until, b.Until)
	if until < from {
		return 0, false
	}
	start, end := a.At(from).Sub(b.At(from)), a.At(until).Sub(b.At(until))
	travel, duration := end.Sub(start), until-from
	startSq, travelSq, approach := start.LenSq(), travel.LenSq(), -start.Dot(travel)

	// Gravity bends the courses of two flying spheres alike, so that each sees the other go straight.
	// Otherwise the bend counts, unless they begin so near that it would have them touch again and again.
	const straight = 1e-9 // m
	bend := a.Acceleration().Sub(b.Acceleration()).Scale(duration * duration)
	if sag := bend.RoughLen() / 8; sag > straight && startSq > (distance+sag)*(distance+sag) {
		nearest := start.AddScaled(travel, max(0, min(approach/(travelSq+1e-300), 1)))
		if nearest.LenSq() > (distance+sag)*(distance+sag) {
			return 0, false
		}
		var segment motion.Segment
		segment.Parabola(start, travel.AddScaled(bend, -0.5), bend)
		point := shape.Solid{Kind: shape.Sphere}
		touch, ok := point.SphereCast(&shape.Sweep{Segment: &segment, Radius: distance, To: 1})
		return from + duration*touch.Time, ok
	}

	excess := startSq - distance*distance
	discriminant := approach*approach - travelSq*excess
	if approach > straight*distance && discriminant > 0 && excess <= approach+math.Sqrt(discriminant) {
		return from + duration*max(0, excess)/(approach+math.Sqrt(discriminant)), true
	}
	deep := distance * (1 - touchShare)
	return from, end.LenSq() < deep*deep
}

// touchBetween returns how sphere a touches sphere b at a time on their courses.
func touchBetween(a, b *body.Course, distance, time float64) shape.CastHit {
	normal, apart := a.At(time).Sub(b.At(time)).Direction()
	return shape.CastHit{Normal: normal, Gap: apart - distance, Velocity: b.VelocityAt(time)}
}
