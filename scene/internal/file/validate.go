package file

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/rifle"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// Validate reports the first value that a scene file may not have. A valid scene makes a Sandbox.
func (s *Scene) Validate() error {
	for _, table := range s.spelledOut().tables() {
		if err := checkKeys(keyError{table: table.name}, table.keys); err != nil {
			return err
		}
	}
	if err := cmp.Or(s.checkFlight(), s.checkRain(), s.checkRange(), s.checkLab(), checkCount("collider", len(s.Colliders), MaxColliders)); err != nil {
		return err
	}
	for i := range s.Colliders {
		if err := s.Colliders[i].check(keyError{table: "collider", index: i + 1}); err != nil {
			return err
		}
	}
	return cmp.Or(s.checkPieces(), s.checkJoints(), s.checkChallenge(), s.checkQuestions(), s.checkDuel(), s.checkTrial())
}

// ValidateSettings is Validate for the tables of settings alone: it does not look at the colliders, nor at what names them.
func ValidateSettings(s Scene) error {
	s.Colliders, s.Joints, s.Challenge, s.Goals, s.Solutions, s.Questions = nil, nil, nil, nil, nil, nil
	return s.Validate()
}

// spelledOut returns a shallow copy with the tick rate that a flight.Model means by 0.
func (s *Scene) spelledOut() *Scene {
	spelled := *s
	spelled.World.TickRate = cmp.Or(s.World.TickRate, flight.DefaultTickRate)
	return &spelled
}

func checkKeys(place keyError, keys []field) error {
	for _, key := range keys {
		if err := key.value.check(); err != nil {
			return place.about(key.name, err)
		}
	}
	return nil
}

func (s *Scene) checkFlight() error {
	if err := (flight.Model{Wind: s.World.Wind}).Validate(); err != nil {
		return &keyError{table: "world", key: "wind", cause: err}
	}
	// Each value is within its limits by now, so only the ticks can be at fault.
	if err := cmp.Or(s.World.Validate(), s.World.CheckSpeed(s.Cannon.Speed)); err != nil {
		return &keyError{table: "world", key: "integrator", cause: err}
	}
	return nil
}

func (s *Scene) checkRange() error {
	if s.Range == (Range{}) {
		return nil
	}
	if s.Range.Weapon == "" {
		return &keyError{table: "range", key: "zero", cause: errors.New("needs a weapon to zero")}
	}
	weapon, err := rifle.Find(rifle.Weapons(), s.Range.Weapon)
	if err != nil {
		return &keyError{table: "range", key: "weapon", cause: err}
	}
	if _, err := weapon.Shot(rifle.Setup{Zero: s.Range.Zero}); err != nil {
		return &keyError{table: "range", key: "zero", cause: err}
	}
	return nil
}

func checkCount(table string, count, limit int) error {
	if count > limit {
		return &keyError{table: table, index: limit + 1, cause: fmt.Errorf("%d %ss are too many: the limit is %d", count, table, limit)}
	}
	return nil
}

func (c *Collider) check(place keyError) error {
	if err := checkKeys(place, c.keys()); err != nil {
		return err
	}
	loose, moves := c.Mass > 0, len(c.Path.Points) > 0
	switch kind := c.Shape.Kind; {
	case kind == physics.Torus && c.Shape.Tube > c.Shape.Radius:
		return place.about("tube", fmt.Errorf("%g is more than the radius, %g", c.Shape.Tube, c.Shape.Radius))
	case kind == physics.Capsule && c.Shape.Height < 2*c.Shape.Radius:
		return place.about("height", fmt.Errorf("%g is less than twice the radius; it is the whole height, with both ends", c.Shape.Height))
	case loose && c.Sensor:
		return place.about("sensor", errors.New("a sensor cannot be loose, so it takes no mass"))
	case c.Liquid && (loose || c.Sensor):
		return place.about("liquid", errors.New("a liquid takes no mass, and is no sensor"))
	case c.Soft && kind != physics.Terrain:
		return place.about("soft", errors.New("only a terrain can be soft"))
	case !loose && c.Held:
		return place.about("held", errors.New("only a loose collider can be held; give it a mass"))
	case !loose && c.Velocity != mgl64.Vec3{}:
		return place.about("velocity", errors.New("only a loose collider has one; give it a mass, or a path to follow"))
	case loose && ruleOf(kind).looseSince == 0:
		return place.about("mass", fmt.Errorf("a %v cannot be loose; every shape can but a torus and a terrain", kind))
	case loose && c.Mass < physics.MinMass:
		return place.about("mass", fmt.Errorf("%g is too light: the limit is %g kg, or 0 for a fixed collider", c.Mass, physics.MinMass))
	case loose && moves:
		return place.about("path", errors.New("a loose collider cannot follow a path; remove its mass or its path"))
	case !moves && c.Path.Speed != 0:
		return place.about("speed", errors.New("needs a path to move along"))
	}
	if err := BodyDef(*c).Validate(); err != nil {
		return place.about("", err)
	}
	return c.checkBreaking(place)
}
