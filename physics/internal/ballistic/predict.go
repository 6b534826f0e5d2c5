package ballistic

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Prediction is a question about a shell that is not in the set, and the answer.
type Prediction struct {
	Shell       body.Body
	Future      []*Record // of the coming steps; after them, loose bodies are taken to stay where they are
	AmongShells bool      // or else other shells are ignored
	Delay       int       // steps after which it is added
	MaxImpacts  int
	MaxTime     float64 // s

	Impacts     []body.Impact
	Pushes      []float64 // s at which blasts reach it, or it goes through something
	Arcs        []Arc     // the flights between all those
	Duration    float64
	EndsOnLoose bool
	SureFor     float64 // s

	passed float64 // s at which it first goes through something
	plan   plan
	flight trajectory
}

// Arc is the start of a flight.
type Arc struct {
	Time               float64 // s from the start of the path
	Position, Velocity vec.V
}

// mostPassages bounds a path that goes through things.
const mostPassages = 64

// Predict works out the path of a shell. It takes the steps that Move would.
func (e *Spheres) Predict(p *Prediction) {
	e.followPath(p)
	known := len(p.Future)
	if p.SureFor = p.Duration; known > 0 && !p.Future[known-1].Final || known == 0 && !e.bodies.Settled() {
		p.SureFor = min(p.Duration, float64(max(known-p.Delay, 0))*stepTime)
	}
	if p.passed < p.SureFor && !p.rehearsed() {
		p.SureFor = p.passed
	}
}

// isTwin reports whether a recorded body is the predicted shell itself.
func isTwin(shell, b *body.Body) bool {
	return b.Shell && b.Tag == shell.Tag && b.Tag != 0 && b.Born == shell.Born
}

// rehearsed reports whether the records have the shell in them, and so all that it does to the world.
func (p *Prediction) rehearsed() (found bool) {
	if p.Delay < len(p.Future) {
		start := broadphase.Around(p.Arcs[0].Position, p.Arcs[0].Position, p.Shell.Radius)
		p.Future[p.Delay].near(&start, func(entry *Entry, _ []body.CutCourse) { found = found || isTwin(&p.Shell, entry.body) })
	}
	return found
}

func (e *Spheres) followPath(p *Prediction) {
	now := e.bodies.Steps
	if len(p.Future) > 0 && !p.Future[0].Final && len(e.bodies.Movers) == 0 {
		now = p.Future[0].step // a world at rest may have idled since the records began, and they count by their own clock
	}
	born := now + int64(p.Delay)
	p.Impacts, p.Pushes, p.Arcs, p.Duration, p.EndsOnLoose = p.Impacts[:0], p.Pushes[:0], p.Arcs[:0], 0, false
	p.plan, p.flight, p.Shell.Born, p.passed = plan{}, trajectory{}, born, math.Inf(1)
	s, around := sphere{&p.Shell, &p.plan, &p.flight}, surroundings{step: born, shells: p.AmongShells}
	e.bodies.Settle()
	around.follow(p.Future, p.Delay)
	e.relaunch(s, p, &around, body.Moment{Step: born})
	if p.Delay > 0 { // the blasts of the first record are over when a shell is added
		e.feelBlasts(s, p, &around)
	}
	for {
		when, found := e.flyToImpact(s, p, &around)
		if !found || when.Since(born) > p.MaxTime {
			p.Duration = p.MaxTime
			return
		}
		if p.Duration = when.Since(born); !e.foresee(s, p, &around, when) {
			return
		}
		e.relaunch(s, p, &around, when)
	}
}

// foresee plays the impact that a predicted shell has arrived at, and reports whether its path goes on.
func (e *Spheres) foresee(s sphere, p *Prediction, around *surroundings, when body.Moment) bool {
	o := &s.flight.next
	other, inverseMass := around.find(e.bodies, o.slot)
	point, closing := s.meeting(&o.CastHit)
	energy := body.ImpactEnergy(closing, s.InverseMass+inverseMass)
	impact := s.Describe(other, when, point, o.Normal, closing, energy)
	impact.Through = s.GoesThrough(other, energy)
	if p.Impacts = append(p.Impacts, impact); impact.Through {
		s.GoThrough(other, o.Velocity, s.InverseMass+inverseMass, around.step)
		p.Pushes, p.passed = append(p.Pushes, p.Duration), min(p.passed, p.Duration)
		return len(p.Impacts) < mostPassages
	}
	p.EndsOnLoose = other.Loose()
	return !p.EndsOnLoose && !s.Stops && !other.BreaksAt(energy) && s.Passed == nil && len(p.Impacts) < p.MaxImpacts && e.bounce(s, other)
}

// relaunch starts a predicted shell's next arc.
func (e *Spheres) relaunch(s sphere, p *Prediction, around *surroundings, when body.Moment) {
	e.launch(s, when)
	s.layout, p.Arcs = around.layout(e.bodies), append(p.Arcs, Arc{when.Since(s.Born), s.Centre, s.Velocity})
}

// follow takes the record of a step, which is so many ahead.
func (a *surroundings) follow(future []*Record, ahead int) {
	if a.still = ahead >= len(future); len(future) > 0 {
		a.record = future[min(ahead, len(future)-1)]
		a.changed = a.record.colliders
	}
}

// flyToImpact takes a predicted shell step by step to its next impact, which it leaves in flight.next.
func (e *Spheres) flyToImpact(s sphere, p *Prediction, around *surroundings) (when body.Moment, found bool) {
	for from := s.course.Until; float64(around.step-s.Born)*stepTime <= p.MaxTime; from = 0 {
		s.setOut(around.step, from)
		e.planFlight(s, around)
		if time, ok := e.meetSpheres(s, around); ok {
			s.rewind(time)
			return body.Moment{Step: around.step, Offset: time}, true
		}
		if s.ends {
			return e.arrive(s), true
		}
		if around.step++; around.still {
			e.skipClearSteps(s, around)
			continue
		}
		around.follow(p.Future, int(around.step-s.Born)+p.Delay)
		e.feelBlasts(s, p, around)
	}
	return when, false
}

// feelBlasts pushes a predicted shell before a step, as the world would.
func (e *Spheres) feelBlasts(s sphere, p *Prediction, around *surroundings) {
	when := body.Moment{Step: around.step}
	if around.still || when.Since(s.Born) > p.MaxTime {
		return
	}
	pushed := false
	for i := range around.record.blasts {
		if impulse, point, reached := around.record.blasts[i].On(s.Body); reached {
			s.Push(impulse, point.Sub(s.Centre))
			e.launch(s, when)
			pushed = true
		}
	}
	if pushed {
		p.Pushes = append(p.Pushes, when.Since(s.Born))
		e.relaunch(s, p, around, when)
	}
}

// meetSpheres returns when a predicted shell first meets a sphere on its course, and leaves that in flight.next.
func (e *Spheres) meetSpheres(s sphere, around *surroundings) (first float64, found bool) {
	if set := e.bodies; around.record == nil && (set.Spheres.Len() == 0 || !around.shells && set.Spheres.Len() == set.Shells) {
		return 0, false
	}
	// In a rehearsal the other's course is cut at this very meeting, which a bomblet's path has only to rounding.
	const hair = 1e-10 // s
	var box broadphase.Box
	s.course.Bound(&box, s.Radius)
	e.spheresNear(around, &box, func(b *body.Body, other body.CutCourse) {
		distance := s.Radius + b.Radius
		time, ok := meet(&s.course, &other.Course, distance)
		if ok && time <= other.Cut+hair && (!s.ends || time < s.course.Until) && !s.Ignores(b) && !isTwin(s.Body, b) {
			touch := touchBetween(&s.course, &other.Course, distance, time)
			touch.Time = time
			s.flight.offer(&found, other.Slot, &touch)
		}
	})
	return s.flight.next.Time, found
}

// skipClearSteps passes over the steps within the shell's window, if no loose body is near it.
func (e *Spheres) skipClearSteps(s sphere, around *surroundings) {
	f := s.flight
	from := f.age(around.step)
	steps := int64(math.Floor((f.clear-from)/stepTime - 1e-6))
	if steps < 1 {
		return
	}
	box := sweptBounds(&shape.Sweep{Segment: &f.segment, Radius: s.Radius, From: from, To: f.clear})
	if !e.anyNear(around, &box) {
		around.step += steps
		s.Centre, s.Velocity = f.segment.Position(f.age(around.step)), f.segment.Velocity(f.age(around.step))
	}
}
