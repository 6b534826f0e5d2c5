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
	MaxImpacts  int
	MaxTime     float64 // s

	Impacts     []body.Impact
	Pushes      []float64 // s at which blasts reach it
	Arcs        []Arc     // the flights between all those
	Duration    float64
	EndsOnLoose bool
	SureFor     float64 // s

	plan   plan
	flight trajectory
}

// Arc is the start of a flight.
type Arc struct {
	Time               float64 // s from the start of the path
	Position, Velocity vec.V
}

// Predict works out the path of a shell that is added now. It takes the steps that Move would.
func (e *Spheres) Predict(p *Prediction) {
	e.followPath(p)
	known := len(p.Future)
	if p.SureFor = p.Duration; known > 0 && !p.Future[known-1].Final || known == 0 && !e.bodies.Settled() {
		p.SureFor = min(p.Duration, float64(known)*stepTime)
	}
}

func (e *Spheres) followPath(p *Prediction) {
	now := e.bodies.Now()
	p.Impacts, p.Pushes, p.Arcs, p.Duration, p.EndsOnLoose = p.Impacts[:0], p.Pushes[:0], p.Arcs[:0], 0, false
	p.plan, p.flight, p.Shell.Born = plan{}, trajectory{}, now.Step
	s, around := sphere{&p.Shell, &p.plan, &p.flight}, surroundings{step: now.Step, shells: p.AmongShells}
	e.bodies.Settle()
	for when := now; ; {
		e.launch(s, when)
		p.Arcs = append(p.Arcs, Arc{p.Duration, s.Centre, s.Velocity})
		var found bool
		if when, found = e.flyToImpact(s, p, &around); !found || when.Since(now.Step) > p.MaxTime {
			p.Duration = p.MaxTime
			return
		}
		o := &s.flight.next
		other := &e.bodies.All[o.slot]
		point, closing := s.meeting(&o.Touch)
		p.Impacts = append(p.Impacts, s.Describe(other, when, point, o.Normal, closing))
		p.Duration, p.EndsOnLoose = when.Since(now.Step), other.Loose()
		if p.EndsOnLoose || s.Stops || len(p.Impacts) == p.MaxImpacts || !e.bounce(s) {
			return
		}
	}
}

// flyToImpact takes a predicted shell step by step to its next impact, which it leaves in flight.next.
func (e *Spheres) flyToImpact(s sphere, p *Prediction, around *surroundings) (when body.Moment, found bool) {
	for from := s.course.Until; float64(around.step-e.bodies.Steps)*stepTime <= p.MaxTime; from = 0 {
		ahead := int(around.step - e.bodies.Steps)
		if around.still = ahead >= len(p.Future); len(p.Future) > 0 {
			around.record = p.Future[min(ahead, len(p.Future)-1)]
		}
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
		} else if ahead+1 < len(p.Future) {
			e.feelBlasts(s, p, p.Future[ahead+1].blasts, body.Moment{Step: around.step})
		}
	}
	return when, false
}

// feelBlasts pushes a predicted shell between two steps, as the world would. The blasts of
// the first record never count: they are over when the shell is added.
func (e *Spheres) feelBlasts(s sphere, p *Prediction, blasts []body.Blast, when body.Moment) {
	time, pushed := when.Since(e.bodies.Steps), false
	for i := range blasts {
		if impulse, point, reached := blasts[i].On(s.Body); reached && time <= p.MaxTime {
			s.Push(impulse, point.Sub(s.Centre))
			e.launch(s, when)
			pushed = true
		}
	}
	if pushed {
		p.Pushes, p.Arcs = append(p.Pushes, time), append(p.Arcs, Arc{time, s.Centre, s.Velocity})
	}
}

// meetSpheres returns when a predicted shell first meets a sphere on its course, and leaves that in flight.next.
func (e *Spheres) meetSpheres(s sphere, around *surroundings) (first float64, found bool) {
	if e.bodies.Spheres.Len() == 0 || !around.shells && e.bodies.Spheres.Len() == e.bodies.Shells {
		return 0, false
	}
	var box broadphase.Box
	s.course.Bound(&box, s.Radius)
	e.spheresNear(around, &box, func(other body.Segment) {
		distance := s.Radius + e.bodies.All[other.Slot].Radius
		time, ok := meet(&s.course, &other.Course, distance)
		if ok && time <= other.Cut && (!s.ends || time < s.course.Until) {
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
	box := sweptBounds(&shape.Sweep{Leg: &f.leg, Radius: s.Radius, From: from, To: f.clear})
	if !e.anyNear(around, &box) {
		around.step += steps
		s.Centre, s.Velocity = f.leg.Position(f.age(around.step)), f.leg.Velocity(f.age(around.step))
	}
}
