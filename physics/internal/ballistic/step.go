package ballistic

import (
	"unsafe"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/cache"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// sphereGrain is how many spheres are worth a thread.
const sphereGrain = 256

// Move takes the free spheres through a step in which all other bodies have made their moves. Each plans a
// course as if it were alone; then the events are played in time order, and those that they touch plan again.
func (e *Spheres) Move() {
	e.cut = e.cut[:0]
	if e.bodies.Awake == 0 {
		return
	}
	e.loop.Over(e, len(e.plans), sphereGrain, (*Spheres).planAll)
	free := 0
	for i := range e.workers {
		w := &e.workers[i]
		for _, slot := range w.tired {
			b := &e.bodies.All[slot]
			e.bodies.Sleep(b, b)
			b.Stay()
		}
		free, w.free, w.tired = free+w.free, 0, w.tired[:0]
	}
	e.pairAll(free)
	for i := range e.workers {
		e.collectEvents(&e.workers[i])
	}
	for len(e.events) > 0 {
		next := e.events.take()
		switch a := e.at(next.a); {
		case a.version != next.versionA:
		case next.b == body.None:
			e.reachObstacle(a)
		case e.at(next.b).version == next.versionB:
			e.collide(a, e.at(next.b), next.time)
		}
	}
}

func (e *Spheres) collectEvents(w *worker) {
	for _, next := range w.events {
		e.events.add(next)
	}
	w.events = w.events[:0]
}

func (e *Spheres) planAll(worker, from, to int) {
	w := &e.workers[worker]
	for i := from; i < to; i++ {
		e.prefetch(i, to)
		p := &e.plans[i]
		if p.slot == body.None {
			continue
		}
		s := sphere{&e.bodies.All[p.slot], p, &e.flights[i]}
		if p.impacts, p.free = 0, s.State.Free(); !p.free {
			continue
		}
		if s.NoteStillness() && e.canRest(s) {
			p.free, w.tired = false, append(w.tired, p.slot)
			continue
		}
		e.plan(s, 0)
		s.course.Bound(e.bodies.Spheres.Box(p.slot), s.Radius)
		w.noteEnd(s)
		w.free++
	}
}

// prefetch asks for the memory of spheres that are planned soon after one. Thousands do not fit in the
// cache, and planning would wait for each. It takes two stages, since each address is in the one before.
func (e *planner) prefetch(i, end int) {
	const (
		stride    = 4   // spheres
		bodyBytes = 192 // of a body, that a free sphere reads
	)
	if i+2*stride >= end {
		return
	}
	if p := &e.plans[i+2*stride]; p.free {
		cache.PrefetchStart(&e.bodies.All[p.slot], bodyBytes)
		cache.Prefetch(e.bodies.Spheres.Box(p.slot))
	}
	if p := &e.plans[i+stride]; p.free && e.bodies.All[p.slot].State == body.Flying {
		cache.PrefetchStart(&e.flights[i+stride], unsafe.Offsetof(trajectory{}.next))
	}
}

// canRest reports whether a slow sphere would stay where it stopped.
func (e *planner) canRest(s sphere) bool {
	pull := e.bodies.MeanAcceleration(s.Body, stepTime)
	if s.State == body.Flying {
		return s.Landed && pull == vec.V{} && s.Velocity == vec.V{} && s.Spin == vec.V{}
	}
	const level = 1e-4 // a gradient that is too slight to count
	steepest := min(s.material.RollingResistance, s.material.Friction) + level
	return s.layout == e.bodies.Layout && pull.Across(s.floorNormal).Len() <= -steepest*pull.Dot(s.floorNormal)
}

// plan sets a free sphere's course from a time in the step on.
func (e *planner) plan(s sphere, from float64) {
	s.setOut(e.bodies.Steps, from)
	if s.State == body.Rolling {
		e.planRoll(s)
	} else {
		e.planFlight(s, &surroundings{step: e.bodies.Steps})
	}
}

func (w *worker) noteEnd(s sphere) {
	if s.ends {
		w.events = append(w.events, event{time: s.course.Until, a: s.slot, b: body.None, versionA: s.version})
	}
}

// interrupt ends a sphere's course at a time in the step.
func (e *Spheres) interrupt(s sphere, time float64) {
	e.cut = append(e.cut, body.CutCourse{Course: s.course, Cut: time, Slot: s.slot})
	s.rewind(time)
}

// redirect plans again for a sphere that was interrupted.
func (e *Spheres) redirect(s sphere) {
	s.version++
	e.plan(s, s.course.Until)
	e.workers[0].noteEnd(s)
	e.announce(s)
}

// announce finds whom a sphere meets on its new course.
func (e *Spheres) announce(s sphere) {
	var box broadphase.Box
	s.course.Bound(&box, s.Radius)
	e.bodies.Spheres.Move(s.slot, &box)
	// One with another event at once goes nowhere, and will look for others after that.
	if s.course.Until > s.course.From || !s.ends {
		e.pairWithin(&e.workers[0], s, &box)
	}
	e.collectEvents(&e.workers[0])
}

// reachObstacle plays the event that ends a sphere's course.
func (e *Spheres) reachObstacle(s sphere) {
	o := &s.flight.next
	e.interrupt(s, s.course.Until)
	when, wasRolling := e.clock(s), s.State == body.Rolling
	if o.slot == body.None {
		e.leaveFloor(s)
		return
	}
	if !wasRolling {
		when = e.arrive(s)
	}
	other := &e.bodies.All[o.slot]
	if e.passes(s, other, &o.CastHit, when) {
		return
	}
	point, closing := s.meeting(&o.CastHit)
	e.bodies.Report(s.Body, other, when, point, o.Normal, o.Gap, closing)
	switch {
	case s.Stops:
		e.stop(s)
	case other.Loose():
		e.impact(s, other, o.CastHit, when)
	case e.bounce(s, other) && (!wasRolling || closing > gentleSpeed):
		e.release(s, when)
	case !wasRolling && s.flight.rattles < mostRattles && e.startRolling(s, o.slot):
		e.redirect(s)
	default:
		e.handOver(s, &o.CastHit)
	}
}

// clock returns the moment at which a sphere's course ends.
func (e *planner) clock(s sphere) body.Moment { return e.bodies.Now().Add(s.course.Until) }

// release sends a sphere on its way after an impact.
func (e *Spheres) release(s sphere, when body.Moment) {
	if s.State != body.Rolling || !e.startRolling(s, s.floor) {
		e.launch(s, when)
	}
	e.redirect(s)
}

// stop ends the life of a shell that stops at its first contact.
func (e *planner) stop(s sphere) {
	e.bodies.SetState(s.Body, body.Spent)
	s.Velocity, s.Spin = vec.V{}, vec.V{}
	s.version++
	s.Stay()
}

// handOver gives an interrupted sphere to the solver, which has done this step already. For the rest of
// it the sphere slides along the surface that it has met, if any, as far as other bodies let it.
func (e *Spheres) handOver(s sphere, surface *shape.CastHit) {
	from := s.course.Until
	rest := stepTime - from
	velocity, pull := s.Velocity, e.bodies.MeanAcceleration(s.Body, rest)
	if s.State == body.Rolling {
		pull = pull.Across(s.floorNormal)
	}
	if surface != nil {
		velocity = velocity.AddScaled(surface.Normal, max(0, surface.Velocity.Sub(velocity).Dot(surface.Normal)))
		pull = pull.AddScaled(surface.Normal, max(0, -pull.Dot(surface.Normal)))
	}
	set := e.bodies
	core := body.Core{Slot: s.slot, From: s.Centre, Radius: s.Radius, Elapsed: from}
	core.To = s.Centre.AddScaled(velocity.AddScaled(pull, rest/2), rest)
	share := min(set.Stop(&core, &set.Spheres), set.Stop(&core, &set.Solids), set.Stop(&core, &set.Colliders))
	end := core.To
	velocity = s.Velocity.AddScaled(pull, rest*share)
	if set.Air.Gravity > 0 {
		velocity = velocity.Limit(speedAfterRise(s.Velocity.LenSq(), end.Y-s.Centre.Y, set.Air.Gravity))
	}
	s.moveTo(stepTime, end, velocity, s.Spin)
	s.course, s.ends, s.Landed = body.Straight(from, core.From, end), false, true
	s.Origin = end.AddScaled(s.course.EndVelocity, -stepTime)
	s.version++
	set.SetState(s.Body, body.Solved)
	e.announce(s)
}
