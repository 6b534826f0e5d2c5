package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

const (
	flipTime   = 0.25 // s that a target takes to stand up, or to lie down
	fallSpin   = 3.0  // radians a second at which one that is hit starts to fall
	fallenTime = 1.5  // s after which it is cleared away
)

// TrialTime returns the seconds since the first shot, by which a trial's targets come and go. It reports false before that.
func (s *Simulation) TrialTime() (seconds float64, begun bool) {
	return float64(stepsOf(s.world)-s.scenery.began) * physics.StepTime, s.shells.shots > 0
}

// runPopUps brings in and takes out a trial's targets, and reports whether any is up or yet to come.
// One that goes upward is thrown, and flies freely. The rest are carried until they are hit.
func (s *Simulation) runPopUps() (pending bool) {
	now, begun := s.TrialTime()
	if !begun {
		return false
	}
	things := &s.scenery
	for _, id := range things.popUps {
		e := s.Entity(id)
		if e.leaves == 0 && now >= e.Rises {
			e.leaves = e.Rises + e.Stays
			_ = things.add(id, file.BodyDef(*e.Collider)) // the scene is valid
		}
		for _, impact := range s.impacts {
			if impact.On.Collider == id && !e.Felled {
				e.Felled, e.leaves = true, now+fallenTime
				e.fell(s.world)
			}
		}
		switch {
		case !e.Present:
		case now >= e.leaves:
			things.remove(id)
		case !e.Felled && e.Velocity.Y() <= 0:
			e.carry(s.world, now-e.Rises)
		}
		pending = pending || e.Present || e.leaves == 0
	}
	return pending
}

// hinge is the middle of the lower edge of a target's back, in its own axes.
func (e *Entity) hinge() mgl64.Vec3 {
	low, _ := e.Shape.Bounds(mgl64.QuatIdent())
	return mgl64.Vec3{0, low.Y(), low.Z()}
}

// carry puts a target where it is at an age: along its way, and turned about its hinge as it comes and goes.
func (e *Entity) carry(world *physics.World, age float64) {
	lying := 1 - min(age, e.Stays-age, flipTime)/flipTime
	turned := e.Facing.Mul(mgl64.QuatRotate(-lying*lying*math.Pi/2, mgl64.Vec3{1, 0, 0}))
	at := e.Position.Add(e.Velocity.Mul(age)).Add(e.Facing.Rotate(e.hinge())).Sub(turned.Rotate(e.hinge()))
	_ = world.SetPose(e.Body, at, turned) // one that is refused has run out of the world
	_ = world.SetVelocity(e.Body, e.Velocity, mgl64.Vec3{})
}

// fell tips a target backward, wherever the bullet has struck it.
func (e *Entity) fell(world *physics.World) {
	state, _ := world.State(e.Body)
	spin := state.Rotation.Rotate(mgl64.Vec3{-fallSpin, 0, 0})
	_ = world.SetVelocity(e.Body, state.Velocity.Sub(spin.Cross(state.Rotation.Rotate(e.hinge()))), spin) // it is loose
}
