package aim

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	// A collider with bounds of up to this half diagonal, in metres, is a thing that the player means as a
	// whole. On a larger one, such as the ground, they mean the place.
	largestThing = 5.0
	farthestMove = 2.0 // m over a thing
)

// aimNearby moves a blocked aim to the nearest point of the same collider that the player can see and a shell
// can reach, if there is one. A knock on its top moves no loose thing, so that comes last.
func (s *search) aimNearby() {
	meant, was, contacts := s.target, s.aim, s.predictPath().Contacts
	if meant.inAir() || meant.loose || len(contacts) == 0 || !meant.is(contacts[0]) && s.passing(contacts[0]) {
		return
	}
	offer := s.trial // which the aim may point to
	s.trial, s.budget = physics.Prediction{}, aimBudget
	var tops []Spot
	for spot := range spotsAround(s.sim, meant.entity, was.Target.Point, meant.ray.origin) {
		const level = 0.9 // a normal's height
		if spot.Normal.Y() > level && was.Target.Normal.Y() <= level && s.sim.Entity(meant.entity).Mass > 0 {
			tops = append(tops, spot)
		} else if s.aimAt(pointAt(s.sim, spot, meant.entity)) {
			return
		}
	}
	for _, spot := range tops {
		if s.aimAt(pointAt(s.sim, spot, meant.entity)) {
			return
		}
	}
	s.target, s.aim, s.trial = meant, was, offer
}

// spotsAround yields spots of an entity that an eye sees, in ever wider rings around its line of sight to a point.
func spotsAround(s *sim.Simulation, entity int, point, eye mgl64.Vec3) iter.Seq[Spot] {
	const spokes, widening = 12, 1.4
	radius, size := s.Scene().Shell.Radius, s.Entity(entity).Half.Len()
	reach := min(2*size, farthestMove)
	if size > largestThing {
		reach = 2 * radius
	}
	facing := mgl64.QuatBetweenVectors(mgl64.Vec3{0, 0, -1}, point.Sub(eye))
	return func(yield func(Spot) bool) {
		for off := min(radius, reach) / 4; off <= reach; off *= widening {
			for spoke := range spokes {
				across, up := math.Sincos(2 * math.Pi * float64(spoke) / spokes)
				spot, met, _ := pick(s, eye, point.Add(facing.Rotate(mgl64.Vec3{across, up, 0}).Mul(off)).Sub(eye))
				if met == entity && spot.Point.Sub(point).Len() <= 2*reach && !yield(spot) {
					return
				}
			}
		}
	}
}

// passing reports whether a contact is with something that is in the way only for now.
func (s *search) passing(contact physics.Contact) bool {
	state, _ := s.sim.World().State(contact.Other)
	return state.Awake || sim.EntityOf(contact.OtherTag) < 0
}

// aimAt makes a pointer the target, and takes the solver's arc to it if that is clear.
func (s *search) aimAt(p pointer) bool {
	const solveCost = aimBudget / 200
	if s.budget <= 0 {
		return false
	}
	s.follow(p)
	problem := s.problem()
	problem.Budget, s.budget = 10*solveCost, s.budget-solveCost
	_, launch, err := s.solveOnce(problem)
	if err != nil || !s.lands(launch, 0) {
		return false
	}
	s.aim = Aim{Status: OnTarget, Target: s.aim.Target, Launch: launch, Path: &s.path}
	return true
}
