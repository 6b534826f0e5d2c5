package aim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// target is a pointer's spot through time, as far as the future is known. As a
// cannon.Path it is where the shell's centre must be.
type target struct {
	pointer
	sim    *sim.Simulation
	future []*physics.Record // of the steps through which it is followed

	moves   bool
	loose   bool              // it moves on no path, and farther than a body that only settles
	settles bool              // it moves, but no farther than that
	start   mgl64.Vec3        // where the point aimed at is now, if it is loose or settles
	struck  bool              // it stands through those steps, and is then knocked away
	whole   bool              // it rolls or spins, so the shot is at its middle and not at a point that turns away
	now     physics.BodyState // if it is loose
}

// wildSpin, in rad/s, is too quick for a point on a body to be followed.
const wildSpin = 2

// settling, in metres, is as far as a body sinks or creeps as it comes to rest.
const settling = 0.02

// A body that has only settled for standingSteps, and then moves by a jolt, in metres, in one step, has been struck.
const (
	standingSteps = 15
	jolt          = 0.003
)

// newTarget finds out whether a pointer's spot is to be led.
func newTarget(s *sim.Simulation, future []*physics.Record, p pointer) target {
	t := target{pointer: p, sim: s, moves: p.carried}
	if !p.carried || s.Entity(p.entity).Mass == 0 {
		return t
	}
	e := s.Entity(p.entity)
	now, here := s.World().State(e.Body)
	if !here { // it has left the world, and the aim stays where it was picked
		now.Position, now.Rotation = p.spot.Point.Sub(p.offset), p.facing
	}
	t.now, t.moves = now, now.Awake
	grip := p.facing.Conjugate().Rotate(p.offset)
	t.start = now.Position.Add(now.Rotation.Rotate(grip))
	last := t.start
	for step, record := range future {
		state, here := record.State(e.Body)
		if !here { // it will break
			t.struck = !t.loose && now.Body == e.Body
			break
		}
		point := state.Position.Add(state.Rotation.Rotate(grip))
		// A body that stands now is not chased to wherever an earlier shell will fling it.
		if t.struck = !t.loose && step >= standingSteps && point.Sub(last).Len() > jolt; t.struck {
			break
		}
		t.future, t.moves, last = future[:step+1], t.moves || state.Awake, point
		t.loose = t.loose || state.Awake && point.Sub(t.start).Len() > settling
	}
	t.loose = t.loose || now.Awake && len(t.future) == 0
	t.settles = t.moves && !t.loose
	t.whole = t.loose && (e.Shape.Kind == physics.Sphere || now.Spin.Len() > wildSpin)
	return t
}

// goneBy reports whether it will have been knocked away after some seconds.
func (t *target) goneBy(seconds float64) bool {
	return t.struck && seconds > float64(len(t.future))*physics.StepTime
}

// poseIn is where its entity will be after some seconds. A loose one is taken to stop where the known future does.
func (t *target) poseIn(seconds float64) sim.Pose {
	e, world := t.sim.Entity(t.entity), t.sim.World()
	if e.Mass == 0 {
		centre, _ := world.PathState(e.Body, world.Time()+seconds)
		return sim.Pose{Collider: t.entity, Position: centre, Rotation: world.PathRotation(e.Body, world.Time()+seconds)}
	}
	after := func(steps int) (state physics.BodyState) {
		if state, steps = t.now, min(steps, len(t.future)); t.moves && steps > 0 {
			state, _ = t.future[steps-1].State(e.Body)
		}
		return state
	}
	steps, share := math.Modf(mgl64.Clamp(seconds/physics.StepTime, 0, float64(len(t.future))))
	from, to := after(int(steps)), after(int(steps)+1)
	pose := sim.Pose{Collider: t.entity, Position: to.Position, Rotation: to.Rotation}
	if t.moves {
		pose.BlendFrom(&from, share)
	}
	return pose
}

// spotIn is the spot aimed at as it will be after some seconds.
func (t *target) spotIn(seconds float64) Spot {
	if !t.carried {
		return t.spot
	}
	pose, offset, normal := t.poseIn(seconds), t.offset, t.spot.Normal
	if pose.Rotation != t.facing && !t.whole {
		turn := pose.Rotation.Mul(t.facing.Conjugate())
		offset, normal = turn.Rotate(offset), turn.Rotate(normal)
	}
	point := pose.Position.Add(offset)
	if t.settles && !t.inAir() { // the surface may slide under the point, which goes only in or out
		point = t.start.Add(normal.Mul(point.Sub(t.start).Dot(normal)))
	}
	return Spot{point, normal, t.spot.Collider}
}

// At is where the shell's centre must be to touch the target after some seconds.
func (t *target) At(seconds float64) mgl64.Vec3 {
	clearance := t.sim.Scene().Shell.Radius
	switch {
	case t.whole:
		return t.poseIn(seconds).Position
	case t.loose:
		clearance *= 0.9 // its pose is known only at the ends of steps, and a graze must not become a miss
	}
	spot := t.spotIn(seconds)
	return spot.Point.Add(spot.Normal.Mul(clearance))
}

// reachedBy reports whether a launch's path gets to the target next, after some bounces.
func (t *target) reachedBy(path *physics.Prediction, launch cannon.Launch, bounces int) bool {
	contacts := path.Contacts
	if t.inAir() {
		free := len(contacts) == bounces || len(contacts) > bounces && contacts[bounces].Time >= launch.Time
		return free && path.Duration >= launch.Time && path.Duration > 0 && path.At(launch.Time).Position.Sub(launch.End).Len() <= tolerance
	}
	if len(contacts) <= bounces {
		return false
	}
	next := contacts[bounces]
	if t.loose {
		return t.is(next)
	}
	return next.Point.Sub(t.spotIn(next.Time).Point).Len() <= tolerance
}
