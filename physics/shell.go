package physics

import (
	"github.com/cannonade3d/cannonade/physics/internal/bvh"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// shell is a sphere that flies by the flight model. While it is free it has a clock of its own:
// its body is its state at the end of its course, which is its next impact or else the end of the step.
// So a shell that meets nothing, as most do, is visited only once a step.
type shell struct {
	course course
	// While it rolls.
	floor       *body
	floorNormal vec.V
	clearing    vec.V   // a place that it has been
	clearance   float64 // m that it can go from there without meeting another collider

	layout  uint64 // World.layout when it last looked at the colliders
	version uint32 // counts changes of course, which outdate its events
	knocks  uint8  // against loose bodies in this step
	stops   bool   // at its first contact
	landed  bool   // it has rolled or rested
	flight  *trajectory
	body
}

// shellDetails is the memory that a shell keeps apart from itself.
type shellDetails struct {
	flight  trajectory
	details details
}

// course is a stretch of a step over which nothing happens to a shell.
type course struct {
	from, until              float64 // s into the step
	position, velocity, spin vec.V   // at from
	ends                     bool    // in the impact flight.next
}

func (w *World) initShell(s *shell, store *shellDetails, def *BodyDef) {
	*s = shell{stops: def.StopAtContact, flight: &store.flight}
	store.flight = trajectory{}
	s.init(def, &store.details, w.Time())
	s.shell = s
	w.launch(s, w.Time())
}

// setOut begins a course from the shell's present state, at a time in the step.
func (s *shell) setOut(time float64) {
	c := &s.course
	c.from, c.until, c.ends = time, time, false
	c.position, c.velocity, c.spin = s.Centre, s.velocity, s.spin
}

// moveTo ends the course at a time in the step, in this state.
func (s *shell) moveTo(time float64, centre, velocity, spin vec.V) {
	s.rotation = s.rotation.Turned(s.spin.Add(spin).Scale((time - s.course.until) / 2))
	s.course.until, s.Centre, s.velocity, s.spin = time, centre, velocity, spin
}

// share returns how much of the course is done at a time in the step.
func (c *course) share(time float64) float64 {
	if time >= c.until {
		return 1
	}
	return (time - c.from) / (c.until - c.from)
}

// span returns the part of the step for which centreAt holds.
func (s *shell) span() (from, until float64) {
	if s.free() {
		return s.course.from, s.course.until
	}
	return 0, StepTime
}

// centreAt follows the parabola through the ends of the course, which is exact in a vacuum
// and on a floor. A shell that is not free is taken to drift.
func (s *shell) centreAt(time float64) vec.V {
	if !s.free() {
		return s.Centre.AddScaled(s.drift, time)
	}
	c := &s.course
	share := c.share(time)
	sag := (c.until - c.from) * share * (1 - share) / 2
	return c.position.Lerp(s.Centre, share).AddScaled(s.velocity.Sub(c.velocity), -sag)
}

// rewind takes a free shell back along its course, to a time in the step.
func (s *shell) rewind(time float64) {
	if c := &s.course; time < c.until {
		share := c.share(time)
		s.moveTo(time, s.centreAt(time), c.velocity.Lerp(s.velocity, share), c.spin.Lerp(s.spin, share))
	}
}

// boundCourse makes box the box around a free shell for all of its course.
func (s *shell) boundCourse(box *bvh.Box) {
	c := &s.course
	sag := s.velocity.Sub(c.velocity).Len() * (c.until - c.from) / 8
	box.SetAround(c.position, s.Centre, s.Radius+sag)
}
