package physics

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/bvh"
	"github.com/cannonade3d/cannonade/physics/internal/solid"
)

const (
	// gentleSpeed, in m/s, is the closing speed below which bodies lean on each other instead of knocking.
	gentleSpeed = 0.05
	// mostKnocks in one step mean a crowd, which the solver handles better.
	mostKnocks = 12
	// mostPartners bounds the work for a shell that is added on top of thousands.
	mostPartners = 32
)

// pairAllShells brings the shells' tree up to date, and notes the knocks on their first courses.
func (w *World) pairAllShells() {
	w.shells.renew(w.steps)
	w.share(w.shells.tree.Parts(), 1, func(w *World, worker *worker, part, _ int) {
		w.shells.tree.PairPart(part, func(a, b int32) bool { return w.pairByID(worker, a, b) })
	})
	w.share(w.shells.tree.JoinParts(), 1, func(w *World, worker *worker, seam, _ int) {
		w.shells.tree.PairSeam(seam, func(a, b int32) bool { return w.pairByID(worker, a, b) })
	})
}

func (w *World) pairByID(worker *worker, a, b int32) bool {
	return worker.pair(w.shells.members[a].shell, w.shells.members[b].shell, 0)
}

// pairFreeShells is quicker than pairAllShells when most shells sleep.
func (w *World) pairFreeShells(worker *worker, from, to int) {
	for _, b := range w.shells.members[from:to] {
		if b != nil && b.free() {
			w.pairShell(worker, b.shell, w.shells.tree.Box(b.id), 0)
		}
	}
}

// pairShell notes the knocks of a shell with those in a box, from a time in the step on.
func (w *World) pairShell(worker *worker, s *shell, box *bvh.Box, from float64) {
	found := 0
	w.shells.near(box, func(b *body) bool {
		if b != &s.body && (worker.pair(s, b.shell, from) || b.Centre.Sub(s.Centre).Len() < s.Radius) {
			found++
		}
		return found < mostPartners
	})
}

// pair notes when two shells meet on their courses, and reports whether they do.
// Gravity bends both alike, so each sees the other move in a straight line.
func (worker *worker) pair(a, b *shell, from float64) bool {
	if !a.free() || b.free() && b.id < a.id {
		a, b = b, a
	}
	fromB, until := b.span()
	from, until = max(from, a.course.from, fromB), min(until, a.course.until)
	if !a.free() || b.regime == spent || until < from {
		return false
	}
	start, end := a.centreAt(from).Sub(b.centreAt(from)), a.centreAt(until).Sub(b.centreAt(until))
	travel, touching := end.Sub(start), a.Radius+b.Radius
	excess, approach := start.LenSq()-touching*touching, -start.Dot(travel)
	discriminant := approach*approach - travel.LenSq()*excess
	time := from
	switch deep := touching * (1 - touchShare); {
	case approach > 0 && discriminant > 0 && excess <= approach+math.Sqrt(discriminant):
		time += (until - from) * max(0, excess) / (approach + math.Sqrt(discriminant))
	case end.LenSq() >= deep*deep:
		return false
	}
	worker.events = append(worker.events, event{time, a, b, a.version, b.version})
	return true
}

// knock plays the meeting of free shell a with shell b.
func (w *World) knock(a, b *shell, clock float64) {
	normal, distance := a.centreAt(clock).Sub(b.centreAt(clock)).Direction()
	if b.regime == asleep && b.nextAsleep == &b.body && !a.stops {
		// A shell that sleeps alone can take the knock at its exact time.
		b.stillFor, b.nextAsleep, b.knocks = 0, nil, 0
		w.sleepers--
		if b.floor == nil || b.layout != w.layout || !w.startRolling(b, b.floor) {
			b.regime = flying
		}
		b.setOut(clock)
	}
	if !b.free() {
		w.strike(a, &b.body, clock, solid.Touch{Normal: normal, Gap: distance - a.Radius - b.Radius})
		return
	}

	a.rewind(clock)
	b.rewind(clock)
	hit := impact{&a.body, &b.body, normal.Scale(-a.Radius), normal.Scale(b.Radius), normal}
	time, closing := w.Time()+clock, hit.closing()
	w.report(&a.body, &b.body, time, b.Centre.Add(hit.armB), normal, closing)
	if a.stops || b.stops {
		if !a.stops {
			a, b = b, a
		}
		if w.stop(a); b.stops {
			w.stop(b)
		} else {
			w.release(b, time)
		}
		return
	}
	a.knocks++
	b.knocks++
	hit.resolve()
	if -hit.closing() < leastRebound || max(a.knocks, b.knocks) > mostKnocks {
		w.handOver(a, a.velocity)
		w.handOver(b, b.velocity)
		return
	}
	w.release(a, time)
	w.release(b, time)
}

// strike plays the impact of a free shell on a body that the solver moves. That body
// takes its share of the blow from the start of the step.
func (w *World) strike(s *shell, other *body, clock float64, touch solid.Touch) {
	s.rewind(clock)
	normal, time := touch.Normal, w.Time()+clock
	if s.regime == flying && other.shell == nil {
		time = w.arrive(s)
	}
	point := s.Centre.AddScaled(normal, -s.Radius-touch.Gap)
	hit := impact{&s.body, other, point.Sub(s.Centre), point.Sub(other.Centre.AddScaled(other.drift, clock)), normal}
	closing := hit.closing()
	w.report(&s.body, other, time, point, normal, closing)
	if s.stops {
		w.stop(s)
		return
	}

	w.wake(other)
	if closing < gentleSpeed {
		c := &s.course
		s.moveTo(c.from, c.position, c.velocity, c.spin)
		w.handOver(s, s.velocity)
		return
	}
	hit.resolve()
	w.groupOf(other).tree.Move(other.id, other.reach(w.law.Gravity))
	// A shell that ploughs on must travel with what it struck, and only the solver can do that.
	s.knocks++
	deep := touch.Gap < -touchShare*s.Radius
	if deep || s.knocks > mostKnocks || !w.hops(s.velocity.Sub(other.drift).Dot(normal), normal) {
		w.handOver(s, other.drift)
		return
	}
	s.Centre = s.Centre.AddScaled(normal, max(0, -touch.Gap))
	w.release(s, time)
}
