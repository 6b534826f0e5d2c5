package file

import (
	"errors"
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics"
)

// MaxRounds is the most shots that each side of a duel can have.
const MaxRounds = 100

// Duel gives a scene a second cannon. Package scene documents the fields.
type Duel struct {
	Rounds int
	Rival  mgl64.Vec3
	Seed   int
}

func (d *Duel) keys() []field {
	return []field{
		{"rounds", countValue{&d.Rounds, span{0, MaxRounds, "shots each"}}},
		{"rival", vectorValue{&d.Rival, coordinateSpan}},
		{"seed", countValue{&d.Seed, seedSpan}},
	}
}

// Bases returns where a duel's two cannons stand. Another scene has its one twice.
func Bases(s *Scene) [2]mgl64.Vec3 {
	if s.Duel.Rounds == 0 {
		return [2]mgl64.Vec3{s.Cannon.Position, s.Cannon.Position}
	}
	return [2]mgl64.Vec3{s.Cannon.Position, s.Duel.Rival}
}

// Garrisons returns the indices of a duel's defenders. Each belongs to the nearer cannon.
func Garrisons(s *Scene) (sides [2][]int) {
	for i := range s.Colliders {
		if c := &s.Colliders[i]; c.Pattern == Defender && c.Strength > 0 {
			side := 0
			if c.Position.Sub(s.Duel.Rival).Len() < c.Position.Sub(s.Cannon.Position).Len() {
				side = 1
			}
			sides[side] = append(sides[side], i)
		}
	}
	return sides
}

func (s *Scene) checkDuel() error {
	const nearest = 5 // m
	place, apart := keyError{table: "duel"}, s.Duel.Rival.Sub(s.Cannon.Position)
	switch sides := Garrisons(s); {
	case s.Duel == Duel{}:
	case s.Duel.Rounds == 0:
		return place.about("rounds", errors.New("missing; it is how many shots each side has"))
	case s.Challenge != nil || s.Lab.On || s.Range.Weapon != "":
		return place.about("rounds", errors.New("a duel cannot also be a challenge, a lab or a range"))
	case portable.Hypot(apart.X(), apart.Z()) < nearest:
		return place.about("rival", fmt.Errorf("the second cannon must stand %d m or more to the side of the first", nearest))
	case s.Colliders != nil && min(len(sides[0]), len(sides[1])) == 0:
		return place.about("rival", errors.New(`each cannon needs a defender that is nearer to it: a collider with pattern = "defender" and a strength`))
	}
	return nil
}

// NewDefender returns a loose soldier in a tunic of some colour, with his centre at the origin.
// A fall of half a metre crushes him.
func NewDefender(tunic color.RGBA) Collider {
	c := NewCollider(physics.Shape{Kind: physics.Cylinder, Radius: 0.45, Height: 1.6})
	c.Pattern, c.Color, c.Material = Defender, tunic, physics.Material{Restitution: 0.05, Friction: 0.9, RollingResistance: 0.4}
	c.Mass, c.Strength, c.Pieces = 60, 300, 4
	return c
}
