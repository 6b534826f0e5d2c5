package aim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// probe returns what a shell first touches on a straight way, at about a time from now. Blasts do not turn it.
func (s *search) probe(from, way mgl64.Vec3, length, when float64) (touch physics.Contact, found bool) {
	speed := min(100, s.sim.Flight().StableSpeed()/2)
	def := physics.BodyDef{
		Shape: physics.Shape{Kind: physics.Sphere, Radius: s.sim.Scene().Shell.Radius},
		Mass:  physics.MaxMass, Position: from, Velocity: way.Mul(speed), StopAtContact: true,
	}
	err := s.sim.World().PredictLater(s.future.Records, int(when/physics.StepTime), def, 1, length/speed, &s.trial)
	if err != nil || len(s.trial.Contacts) == 0 {
		return touch, false
	}
	return s.trial.Contacts[0], true
}

// followGround moves a target on soft ground down into the crater, or up onto the rim, that is there when
// the shell arrives. It reports whether it has.
func (s *search) followGround() bool {
	const above, below, least = 1.0, 5.0, 0.03 // m
	t := &s.target
	if t.inAir() || t.moves || !s.sim.Entity(t.entity).Soft {
		return false
	}
	up := s.sim.Entity(t.entity).Facing.Rotate(mgl64.Vec3{0, 1, 0})
	touch, found := s.probe(t.At(0).Add(up.Mul(above)), up.Mul(-1), above+below, s.aim.Launch.Time)
	if !found || sim.EntityOf(touch.OtherTag) != t.entity || math.Abs(touch.Point.Sub(t.spot.Point).Dot(t.spot.Normal)) < least {
		return false
	}
	moved := t.pointer
	moved.spot.Point, moved.spot.Normal = touch.Point, touch.Normal
	s.follow(moved)
	return true
}

// noteBreach marks a target on a fixed collider as knocked away, if there is a hole there when the shell arrives.
func (s *search) noteBreach() {
	t := &s.target
	if t.inAir() || t.carried {
		return
	}
	if whole := s.sim.Entity(s.sim.Entity(t.entity).Whole); whole.Strength > 0 {
		const skin = 0.01 // m
		touch, found := s.probe(t.At(0).Add(t.spot.Normal.Mul(skin)), t.spot.Normal.Mul(-1), 2*skin, s.aim.Launch.Time)
		t.struck = !found || s.trial.EndsOnLoose && touch.OtherTag > 0
	}
}
