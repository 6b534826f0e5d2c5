package ballistic

import (
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/parallel"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

const stepTime = body.StepTime

// planner is what the loose spheres of a set have besides their bodies. It finds the course of each by itself.
type planner struct {
	bodies  *body.Set
	plans   []plan // by Body.Sphere
	flights []trajectory
	index   []int32 // Body.Sphere by slot, which is quicker to reach here
	vacant  []int32
}

// Spheres adds their meetings, which it plays in time order.
type Spheres struct {
	planner
	recorder recorder

	loop    parallel.Loop[*Spheres]
	workers []worker
	events  eventQueue
	cut     []body.CutCourse // the courses of this step that have ended
	joined  []body.CutCourse
}

// worker is one thread's scratch memory.
type worker struct {
	free   int // spheres
	events []event
	tired  []int32 // slots of spheres that have come to rest
	_      [64]byte
}

// plan is what a sphere is doing. While it is free it has a clock of its own: its body is its state
// at the end of its course, which is its next event or else the end of the step. So a sphere that
// meets nothing, as most do, is visited only once a step.
type plan struct {
	slot      int32
	version   uint32 // counts changes of course, which outdate its events
	impacts   uint8  // on loose bodies in this step
	free      bool   // as the step began
	ends      bool   // the course ends in the event flight.next
	radius    float64
	course    body.Course
	startSpin vec.V
	planned   int64  // the step of the course
	layout    uint64 // Set.Layout when it last looked at the colliders
	support
}

// sphere is the parts of one sphere together.
type sphere struct {
	*body.Body
	*plan
	flight *trajectory
}

// New returns the spheres of a set that has none yet.
func New(bodies *body.Set) *Spheres { return &Spheres{planner: planner{bodies: bodies}} }

// SetPool gives it its threads, which a new one or a clone needs before it is used.
func (e *Spheres) SetPool(pool *parallel.Pool) {
	e.loop.Pool, e.workers = pool, make([]worker, pool.Workers())
}

// Clone returns an independent copy for a clone of the set.
func (e *Spheres) Clone(bodies *body.Set) *Spheres {
	c := New(bodies)
	c.plans, c.flights, c.vacant = slices.Clone(e.plans), slices.Clone(e.flights), slices.Clone(e.vacant)
	c.index = slices.Clone(e.index)
	return c
}

// Add takes in a loose sphere, and launches it unless it is held.
func (e *planner) Add(b *body.Body) {
	b.Sphere = int32(len(e.plans))
	if last := len(e.vacant) - 1; last >= 0 {
		b.Sphere, e.vacant = e.vacant[last], e.vacant[:last]
	} else {
		e.plans, e.flights = append(e.plans, plan{}), append(e.flights, trajectory{})
	}
	e.index = append(e.index, make([]int32, len(e.bodies.All)-len(e.index))...)
	e.index[b.Slot] = b.Sphere
	e.plans[b.Sphere], e.flights[b.Sphere] = plan{slot: b.Slot, radius: b.Radius, planned: -1, support: support{floor: body.None}}, trajectory{}
	if b.State == body.Solved {
		e.Launch(b)
	}
}

// Remove forgets a loose sphere.
func (e *planner) Remove(b *body.Body) {
	e.plans[b.Sphere] = plan{slot: body.None}
	e.vacant = append(e.vacant, b.Sphere)
}

// Launch starts a sphere's flight from its present state, between steps.
func (e *planner) Launch(b *body.Body) {
	e.bodies.SetState(b, body.Flying)
	e.launch(e.at(b.Slot), e.bodies.Now())
}

// SetFree lets a sphere that touches no loose body fly, or roll on the one collider that it touches, if it can.
func (e *planner) SetFree(slot, floor int32) {
	s := e.at(slot)
	s.flight.rattles, s.Passed = 0, nil
	if floor == body.None {
		e.Launch(s.Body)
		return
	}
	collider := &e.bodies.All[floor]
	if collider.Kind.Meshed() { // it may be hollow, which only the solver can follow
		return
	}
	distance, normal := collider.Nearest(s.Centre.Sub(collider.Centre))
	if carries(collider, s.Centre.AddScaled(s.Velocity.Across(normal), stepTime), distance, normal) {
		e.startRolling(s, floor)
	}
}

func (e *planner) at(slot int32) sphere {
	i := e.index[slot]
	return sphere{&e.bodies.All[slot], &e.plans[i], &e.flights[i]}
}

// courseOf returns a sphere's last course in this step. For one that the solver has moved, it fills scratch.
func (e *planner) courseOf(s sphere, scratch *body.Course) *body.Course {
	if s.planned == e.bodies.Steps {
		return &s.course
	}
	*scratch = body.Straight(0, s.Origin, s.Centre)
	return scratch
}

// Courses returns the courses of the spheres in the step that is under way, by slot and then in time order.
// It leaves out those that the solver moved or nothing did, if no impact changed that.
func (e *Spheres) Courses() []body.CutCourse {
	slices.SortStableFunc(e.cut, func(a, b body.CutCourse) int { return int(a.Slot - b.Slot) })
	all, cut := e.joined[:0], e.cut
	for i := range e.bodies.All {
		b := &e.bodies.All[i]
		for ; len(cut) > 0 && cut[0].Slot == b.Slot; cut = cut[1:] {
			all = append(all, cut[0])
		}
		if b.Sphere != body.None && b.Loose() && b.State != body.Spent && e.plans[b.Sphere].planned == e.bodies.Steps {
			all = append(all, body.CutCourse{Course: e.plans[b.Sphere].course, Cut: stepTime, Slot: b.Slot})
		}
	}
	e.joined = all
	return all
}

// setOut begins a course from the sphere's present state, at a time in the step.
func (s sphere) setOut(step int64, time float64) {
	c := &s.course
	c.From, c.Start, c.StartVelocity = time, s.Centre, s.Velocity
	c.Until, s.startSpin, s.planned, s.ends = time, s.Spin, step, false
}

// moveTo ends the course at a time in the step, in this state.
func (s sphere) moveTo(time float64, centre, velocity, spin vec.V) {
	c := &s.course
	if turn := s.Spin.Add(spin).Scale((time - c.Until) / 2); turn != (vec.V{}) {
		s.Rotation = s.Rotation.Turned(turn)
	}
	c.Until, c.End, c.EndVelocity = time, centre, velocity
	s.Centre, s.Velocity, s.Spin = centre, velocity, spin
}

// rewind takes a free sphere back along its course, to a time in the step.
func (s sphere) rewind(time float64) {
	if c := &s.course; time < c.Until {
		s.moveTo(time, c.At(time), c.VelocityAt(time), s.startSpin.Lerp(s.Spin, c.Share(time)))
	}
}
