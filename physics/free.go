package physics

import (
	"github.com/cannonade3d/cannonade/physics/internal/bvh"
	"github.com/cannonade3d/cannonade/physics/internal/cache"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// shellBatch is how many shells are worth a thread.
const shellBatch = 256

// moveFreeShells takes the flying and rolling shells through the step. Each plans a course as if it
// were alone; then the impacts are played in time order, and those shells that they touch plan again.
func (w *World) moveFreeShells() {
	if w.shells.count == 0 {
		return
	}
	w.share(len(w.shells.members), shellBatch, (*World).planShells)
	free, before := 0, len(w.solving)
	for _, worker := range w.crew.workers {
		free += worker.free
		w.solving = append(w.solving, worker.solving...)
		for i := range worker.tired {
			w.putToSleep(worker.tired[i : i+1])
		}
		worker.free, worker.solving, worker.tired = 0, worker.solving[:0], worker.tired[:0]
	}
	switch {
	case free > w.shells.count/8:
		w.pairAllShells()
	case free > 0 || len(w.solving) > before:
		w.shells.refresh(w.steps)
		w.share(len(w.shells.members), shellBatch, (*World).pairFreeShells)
	}
	for _, worker := range w.crew.workers {
		w.collectEvents(worker)
	}

	for len(w.events) > 0 {
		switch e := w.events.take(); {
		case e.void():
		case e.b == nil:
			w.reachObstacle(e.a)
		default:
			w.knock(e.a, e.b, e.time)
		}
	}
}

func (w *World) collectEvents(worker *worker) {
	w.events.add(worker.events)
	worker.events = worker.events[:0]
}

func (w *World) planShells(worker *worker, from, to int) {
	for i, b := range w.shells.members[from:to] {
		prefetchShells(w.shells.members[from+i : to])
		if b == nil || !b.awake() {
			continue
		}
		s := b.shell
		if b.regime == flying {
			b.stillFor = 0
		} else if b.regime == rolling && b.noteStillness() && s.layout == w.layout {
			worker.tired = append(worker.tired, b)
			continue
		}
		if s.knocks = 0; b.free() && w.plan(s, 0) {
			b.remembered = b.remembered[:0]
			worker.free++
			s.boundCourse(w.shells.tree.Box(b.id))
			worker.noteEnd(s)
			continue
		}
		b.regime, b.drift = solved, b.velocity
		*w.shells.tree.Box(b.id) = b.reach(w.law.Gravity)
		worker.solving = append(worker.solving, b)
	}
}

// prefetchShells asks for the memory of shells that are planned soon after the first. Thousands do not fit
// in the cache, and planning would wait for each. It takes three stages, since each address is in the one before.
func prefetchShells(next []*body) {
	const stride = 3 // shells
	if len(next) <= 3*stride {
		return
	}
	if b := next[3*stride]; b != nil {
		cache.Prefetch(&b.shell)
	}
	if b := next[2*stride]; b != nil && b.free() {
		cache.Prefetch(b.shell)
	}
	if b := next[stride]; b != nil && b.regime == flying {
		cache.Prefetch(b.shell.flight)
	}
}

// plan sets a free shell's course from a time in the step on, and reports whether it can stay free.
func (w *World) plan(s *shell, from float64) bool {
	s.setOut(from)
	if s.regime == rolling {
		return w.planRoll(s)
	}
	c, f := &s.course, s.flight
	age := w.Time() - f.launched
	end, until := age+StepTime, StepTime
	if c.ends = w.lookAhead(s, age+from, end, true); c.ends {
		end, until = f.next.Time, max(from, min(f.next.Time-age, StepTime))
	}
	s.moveTo(until, f.leg.Position(end), f.leg.Velocity(end), s.spin)
	return true
}

func (worker *worker) noteEnd(s *shell) {
	if s.course.ends {
		worker.events = append(worker.events, event{time: s.course.until, a: s, versionA: s.version})
	}
}

// redirect plans again for a shell whose motion has changed at its clock.
func (w *World) redirect(s *shell) {
	s.version++
	if !w.plan(s, s.course.until) {
		w.handOver(s, s.velocity)
		return
	}
	worker := w.crew.workers[0]
	worker.noteEnd(s)
	// A shell with another impact at once goes nowhere, and will look for others after that.
	if s.course.until > s.course.from || !s.course.ends {
		var box bvh.Box
		s.boundCourse(&box)
		w.shells.tree.Move(s.id, box)
		w.pairShell(worker, s, &box, s.course.from)
	}
	w.collectEvents(worker)
}

// reachObstacle plays the impact that ends a shell's course.
func (w *World) reachObstacle(s *shell) {
	o, clock := &s.flight.next, s.course.until
	if o.body.regime != fixed {
		w.strike(s, o.body, clock, o.Touch)
		return
	}
	time := w.Time() + clock
	if s.regime == flying {
		time = w.arrive(s)
	}
	point, closing := s.meeting()
	w.report(&s.body, o.body, time, point, o.Normal, closing)
	switch wasRolling := s.regime == rolling; {
	case s.stops:
		w.stop(s)
	case w.bounce(s) && (!wasRolling || closing > gentleSpeed):
		w.release(s, time)
	case !wasRolling && s.flight.rattles < mostRattles && w.startRolling(s, o.body):
		w.redirect(s)
	default:
		w.handOver(s, s.velocity)
	}
}

// release sends a free shell on its way after an impact at a world time.
func (w *World) release(s *shell, time float64) {
	if s.regime != rolling || !w.startRolling(s, s.floor) {
		w.launch(s, time)
	}
	w.redirect(s)
}

// stop ends the life of a shell that stops at its first contact.
func (w *World) stop(s *shell) {
	s.regime, s.velocity, s.spin = spent, vec.V{}, vec.V{}
	s.version++
	w.shells.tree.Move(s.id, bvh.Around(s.Centre, s.Centre, 0))
}

// handOver gives a free shell to the solver. The solver plays the whole step, so
// the shell is first taken back to where a velocity would have had it at the start.
func (w *World) handOver(s *shell, velocity vec.V) {
	clock := s.course.until
	if clock > 0 {
		back := velocity.Scale(-clock)
		back = back.Scale(w.clearShare(&s.body, s.Centre, back, &w.colliders))
		s.Centre = s.Centre.Add(back)
		w.partFromProps(s) // they have yet to drift out of its way
		s.velocity = s.velocity.Limit(speedAfterRise(s.velocity.LenSq(), back.Y, w.law.Gravity))
	}
	s.regime, s.landed, s.drift = solved, true, s.velocity
	s.version++
	w.solving = append(w.solving, &s.body)

	box, worker := s.reach(w.law.Gravity), w.crew.workers[0]
	w.shells.tree.Move(s.id, box)
	w.pairShell(worker, s, &box, clock)
	w.collectEvents(worker)
}
