package physics

import (
	"fmt"
	"slices"

	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/physics/internal/ballistic"
	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/dynamics"
	"github.com/cannonade3d/cannonade/physics/internal/motion"
	"github.com/cannonade3d/cannonade/physics/internal/parallel"
	"github.com/cannonade3d/cannonade/physics/internal/sensor"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// StepTime is the length of one World.Step, in seconds.
const StepTime = body.StepTime

// Revision rises whenever the same calls come to give other results. A replay holds only under the
// revision that it was recorded with. Releases without this constant count as 1.
const Revision = 3

// MaxThreads is the most threads that a World can be given.
const MaxThreads = 256

// WorldDef describes a world to NewWorld.
type WorldDef struct {
	Flight  flight.Model
	Threads int // that a Step may use; 0 means 1. The results do not depend on it
}

// World is a set of bodies and their time. It is not safe for concurrent use,
// not even by calls that only ask. It needs no closing.
type World struct {
	model    flight.Model
	threads  int
	bodies   *body.Set
	dynamics *dynamics.Engine
	spheres  *ballistic.Spheres
	sensors  sensor.Watch

	blasts       []body.Blast // since the last step
	contacts     []Contact    // of the last step
	breaks       []Break
	sensorEvents []SensorEvent
}

// NewWorld returns an empty world at time 0.
func NewWorld(def WorldDef) (*World, error) {
	w := &World{bodies: new(body.Set)}
	w.dynamics, w.spheres = dynamics.New(w.bodies), ballistic.New(w.bodies)
	if err := firstError(w.SetThreads(def.Threads), def.Flight.Validate()); err != nil {
		return nil, err
	}
	w.setModel(def.Flight)
	return w, nil
}

// Clone returns an independent copy that goes on with the same bits, and in which the same handles work.
func (w *World) Clone() *World {
	c := &World{
		model: w.model, bodies: w.bodies.Clone(), sensors: w.sensors.Clone(), blasts: slices.Clone(w.blasts),
		contacts: slices.Clone(w.contacts), breaks: slices.Clone(w.breaks), sensorEvents: slices.Clone(w.sensorEvents),
	}
	c.dynamics, c.spheres = w.dynamics.Clone(c.bodies), w.spheres.Clone(c.bodies)
	c.setThreads(w.threads)
	return c
}

// SetThreads changes how many threads a Step may use; 0 means 1.
func (w *World) SetThreads(threads int) error {
	if threads < 0 || threads > MaxThreads {
		return fmt.Errorf("threads is %d; it must be from 0 to %d", threads, MaxThreads)
	}
	w.setThreads(max(1, threads))
	return nil
}

func (w *World) setThreads(threads int) {
	pool := parallel.NewPool(threads)
	w.threads = threads
	w.dynamics.SetPool(pool)
	w.spheres.SetPool(pool)
}

// SetFlight changes gravity, air and integrator, and wakes every body that feels the change. Shells in the air go
// on from where they are, no faster than the new model's StableSpeed.
func (w *World) SetFlight(model flight.Model) error {
	if err := model.Validate(); err != nil || model == w.model {
		return err
	}
	reweighed := model.Gravity != w.model.Gravity
	w.setModel(model)
	for i := range w.bodies.All {
		if b := &w.bodies.All[i]; b.State == body.Flying {
			w.spheres.Launch(b)
		} else if reweighed || b.Shell { // only shells feel the air
			w.bodies.Wake(b)
		}
	}
	return nil
}

func (w *World) setModel(model flight.Model) {
	w.model, w.bodies.StableSpeed, w.bodies.Vacuum = model, model.StableSpeed(), motion.Law{Gravity: model.Gravity}
	w.bodies.Air = motion.Law{
		Gravity: model.Gravity, Drag: model.Drag, Wind: vec.From(model.Wind),
		TickRate: model.Rate(), SemiImplicit: model.Integrator == flight.SemiImplicit,
	}
}

// Time returns the seconds stepped so far.
func (w *World) Time() float64 { return w.bodies.Now().Since(0) }

// AtRest reports whether nothing moves: no loose body is awake, and no collider has a path or a spin, and nothing is pending.
func (w *World) AtRest() bool {
	return w.bodies.Awake == 0 && len(w.bodies.Movers) == 0 && !w.bodies.Pending
}

// SetPending says whether the caller's own rules are going to change the world, as when a fuse burns.
// While they are, no Record is Final, and a prediction is sure only as far as its records go.
func (w *World) SetPending(pending bool) { w.bodies.Pending = pending }

// Step advances the world by StepTime.
func (w *World) Step() { w.step(false) }

// step moves what the solver has first. Then the free spheres go from one impact to the next, against the
// moves that the others have made; so until a sphere meets something, nothing else depends on it.
// It returns the spheres' courses, if they are wanted.
func (w *World) step(wantCourses bool) (courses []body.CutCourse) {
	w.bodies.Impacts, w.bodies.Breaks, w.blasts = w.bodies.Impacts[:0], w.bodies.Breaks[:0], w.blasts[:0]
	w.dynamics.Move()
	w.spheres.Move()
	freed := w.dynamics.Finish()
	if wantCourses || len(w.bodies.Sensors) > 0 {
		courses = w.spheres.Courses()
	}
	w.updateSensors(courses)
	w.contacts, w.breaks = appendContacts(w.contacts[:0], w.bodies.Impacts), appendBreaks(w.breaks[:0], w.bodies.Breaks)
	w.bodies.Steps++
	for _, f := range freed {
		w.spheres.SetFree(f.Slot, f.Floor)
	}
	return courses
}
