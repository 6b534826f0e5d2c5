package physics

import (
	"github.com/cannonade3d/cannonade/physics/internal/bvh"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// shell is a sphere that flies by the flight model. While it is free it has a clock of its own:
// its body is its state at that time within the step, and its course takes it to its next impact.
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
	body
	flight *trajectory // apart, so that the shells that roll lie closer in memory
}

// course is a stretch of a step over which nothing happens to a shell.
type course struct {
	from, until              float64 // s into the step
	position, velocity, spin vec.V   // at until
	start                    vec.V   // where it was planned
	began                    float64 // and when
	ends                     bool    // in the impact flight.next
}

func (w *World) initShell(s *shell, flight *trajectory, def *BodyDef) {
	*s = shell{stops: def.StopAtContact, flight: flight}
	*flight = trajectory{}
	s.init(def, w.Time())
	s.shell = s
	w.launch(s, w.Time())
}

// coast sets the course of a shell that is not free, for free ones to meet it by.
func (s *shell) coast() {
	s.drift = s.velocity
	s.course = course{
		until: StepTime, position: s.Centre.AddScaled(s.velocity, StepTime), velocity: s.velocity, spin: s.spin,
	}
}

// share returns how much of the course is done at a time in the step.
func (c *course) share(time float64) float64 {
	if time >= c.until {
		return 1
	}
	return (time - c.from) / (c.until - c.from)
}

// centreAt follows the parabola through the ends of the course, which is exact in a vacuum and on a floor.
func (s *shell) centreAt(time float64) vec.V {
	c := &s.course
	share := c.share(time)
	sag := (c.until - c.from) * share * (1 - share) / 2
	return s.Centre.Lerp(c.position, share).AddScaled(c.velocity.Sub(s.velocity), -sag)
}

// advance moves a free shell along its course to a time in the step.
func (s *shell) advance(time float64) {
	c := &s.course
	s.rotation = s.rotation.Turned(s.spin.Add(c.spin).Scale((time - c.from) / 2))
	if share := c.share(time); share == 1 {
		s.Centre, s.velocity, s.spin = c.position, c.velocity, c.spin
	} else {
		s.Centre = s.centreAt(time)
		s.velocity, s.spin = s.velocity.Lerp(c.velocity, share), s.spin.Lerp(c.spin, share)
	}
	c.from = time
}

// courseBounds returns the box around a free shell for all of its course.
func (s *shell) courseBounds() bvh.Box {
	c := &s.course
	return bvh.Around(s.Centre, c.position, s.Radius+sag(c.velocity.Sub(s.velocity), c.until-c.from))
}

// sag returns how far a parabola strays from its chord, given its change of velocity.
func sag(change vec.V, duration float64) float64 { return change.Len() * duration / 8 }
