package ballistic

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/motion"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// trajectory is a sphere's flight since its last impact, and how far ahead that is known to be clear of colliders.
// It is searched in windows that depend on the launch alone, never on the world's steps.
type trajectory struct {
	launched body.Moment
	clear    float64 // s since the launch: the end of the last window, or the time of next
	blocked  bool    // by a collider, at clear
	rattles  uint8   // quick bounces in a row
	segment  motion.Segment
	next     obstacle

	launchVelocity vec.V
	launchHeight   float64

	// Under quick ticks, many windows share one look at the colliders.
	empty    broadphase.Box // holds none
	nextLook float64        // s since the launch
}

// obstacle is the next thing in a sphere's way. Its time counts from the launch.
type obstacle struct {
	shape.CastHit
	slot int32 // None for the edge of its floor
}

// offer makes next an obstacle, unless one was found that comes before it.
func (f *trajectory) offer(found *bool, slot int32, touch *shape.CastHit) {
	if !*found || touch.Time < f.next.Time || touch.Time == f.next.Time && slot < f.next.slot {
		f.next, *found = obstacle{*touch, slot}, true
	}
}

func (f *trajectory) noteRattle() {
	if f.rattles = min(f.rattles+1, mostRattles); f.next.Time > rattleTime {
		f.rattles = 0
	}
}

// age returns the seconds from the launch to the start of a step.
func (f *trajectory) age(step int64) float64 { return -f.launched.Since(step) }

// A window is short enough for its box to hold few colliders.
const (
	windowLength  = 16.0 // m
	windowLongest = 0.25 // s
	windowLeast   = stepTime / 2
)

// launch starts a free sphere's flight from its present state.
func (e *planner) launch(s sphere, when body.Moment) {
	s.State, s.layout = body.Flying, e.bodies.Layout
	if s.Shell {
		s.Velocity = s.Velocity.Limit(e.bodies.StableSpeed)
	}
	f := s.flight
	f.launched, f.clear, f.blocked = when, 0, false
	f.empty, f.nextLook = broadphase.Empty(), 0
	f.launchVelocity, f.launchHeight = s.Velocity, s.Centre.Y
	e.bodies.LawOf(s.Body).Launch(&f.segment, s.Centre, s.Velocity)
}

// planFlight ends the course that a flying sphere has set out on at its first obstacle, or else with the step.
func (e *planner) planFlight(s sphere, around *surroundings) {
	f, from := s.flight, s.course.From
	age := f.age(around.step)
	end, until := f.age(around.step+1), stepTime
	if s.ends = e.lookAhead(s, age+from, end, around); s.ends {
		end, until = f.next.Time, max(from, min(f.next.Time-age, stepTime))
	}
	s.moveTo(until, f.segment.Position(end), f.segment.Velocity(end), s.Spin)
}

// lookAhead reports whether a flying sphere meets a collider or a loose solid between two times since its
// launch, and if so leaves that in flight.next. Its segment then holds that moment, or else the time to.
func (e *planner) lookAhead(s sphere, from, to float64, around *surroundings) bool {
	f := s.flight
	if layout := around.layout(e.bodies); s.layout != layout {
		s.layout, f.clear, f.blocked = layout, max(from, f.segment.Start), false
		f.empty = broadphase.Empty()
	}
	for {
		if end := min(f.clear, to); (e.bodies.Solids.Len() > 0 || around.record != nil) && end > from && e.meetSolids(s, max(from, 0), end, around) {
			return true
		}
		if f.blocked || f.clear >= to {
			return f.blocked && f.clear <= to
		}
		from = max(from, f.clear)
		e.bodies.LawOf(s.Body).Seek(&f.segment, f.clear)
		e.searchWindow(s, around)
	}
}

func (e *planner) searchWindow(s sphere, around *surroundings) {
	f := s.flight
	sweep := shape.Sweep{Segment: &f.segment, Radius: s.Radius, From: f.clear}
	length := max(windowLeast, min(windowLongest, windowLength/f.segment.PathVelocity(f.clear).Len()))
	sweep.To = min(f.segment.End, f.clear+length)
	box := sweptBounds(&sweep)
	if f.segment.End-f.segment.Start < windowLeast && e.inEmptySpace(f, &box, around) {
		f.clear = sweep.To
		return
	}
	around.colliders(e.bodies).Overlapping(&box, func(slot int32) bool {
		// Every collider gets the whole window, so the result does not depend on their order.
		collider := around.collider(e.bodies, slot)
		if touch, ok := collider.Meet(sweep, f.launched); ok && !s.Ignores(collider) {
			f.offer(&f.blocked, slot, &touch)
		}
		return true
	})
	if f.clear = sweep.To; f.blocked {
		f.clear = f.next.Time
	}
}

// inEmptySpace reports whether the box of a window is known to hold no collider. Now and then it looks ahead for such space.
func (e *planner) inEmptySpace(f *trajectory, box *broadphase.Box, around *surroundings) bool {
	if f.clear >= f.nextLook && !f.empty.Contains(box) {
		ahead := f.segment.PathVelocity(f.clear).Scale(stepTime)
		space := broadphase.Box{Lo: box.Lo.Add(ahead), Hi: box.Hi.Add(ahead)}
		space.SetUnion(&space, box)
		f.empty = space.Grown(e.bodies.Air.Gravity * stepTime * stepTime)
		around.colliders(e.bodies).Overlapping(&f.empty, func(int32) bool {
			f.empty, f.nextLook = broadphase.Empty(), f.clear+stepTime
			return false
		})
	}
	return f.empty.Contains(box)
}

func sweptBounds(sweep *shape.Sweep) broadphase.Box {
	segment, duration := sweep.Segment, sweep.To-sweep.From
	return broadphase.Around(segment.Position(sweep.From), segment.Position(sweep.To), sweep.Radius+segment.MaxAcceleration()*duration*duration/8)
}

// meetSolids reports whether a sphere's segment meets a loose solid between two times in one step, and leaves it in flight.next.
func (e *planner) meetSolids(s sphere, from, to float64, around *surroundings) (found bool) {
	f := s.flight
	sweep := shape.Sweep{Segment: &f.segment, Radius: s.Radius, From: from, To: to}
	box, elapsed := sweptBounds(&sweep), from-f.age(around.step)
	e.solidsNear(around, &box, func(b *body.Body, solid shape.Moving) {
		solid.Carry(&sweep, elapsed, stepTime)
		if touch, ok := solid.SphereCast(&sweep); ok && !s.Ignores(b) {
			f.offer(&found, b.Slot, &touch)
		}
	})
	return found
}

// arrive puts a flying sphere at its next obstacle, and returns the moment.
func (e *planner) arrive(s sphere) body.Moment {
	f, law := s.flight, e.bodies.LawOf(s.Body)
	s.Centre, s.Velocity = f.segment.Position(f.next.Time), f.segment.PathVelocity(f.next.Time)
	// Euler's rule gains energy in flight, on which a shell would bounce for ever.
	switch v := &s.Velocity; {
	case law.TickRate == 0:
	case law.Drag == 0 || law.Wind == vec.V{}:
		*v = v.Limit(speedAfterRise(f.launchVelocity.LenSq(), s.Centre.Y-f.launchHeight, law.Gravity))
	case !law.SemiImplicit:
		// The wind gives energy too. The rule's part is the height that it adds: half a tick of the vertical speed lost.
		gained := max(0, f.launchVelocity.Y-v.Y) / law.TickRate / 2
		v.Y = math.Copysign(speedAfterRise(v.Y*v.Y, gained, law.Gravity), v.Y)
	}
	return f.launched.Add(f.next.Time)
}

func speedAfterRise(speedSq, rise, gravity float64) float64 {
	return math.Sqrt(max(0, speedSq-2*gravity*rise))
}
