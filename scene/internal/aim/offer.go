package aim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/bank"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// offeredColliders is how many of those nearest to the target are searched for a bank.
const offeredColliders = 12

// offerBank adds a clear bank to a blocked aim, if one of the colliders near the target gives one.
func (s *search) offerBank() {
	if s.stops() {
		return
	}
	s.budget = min(s.budget, aimBudget/3) // the player has not asked for this
	for _, near := range nearestBankable(s.sim, s.aim.Target.Point) {
		for _, side := range s.faces.sidesOf(s.sim, near.entity) {
			if s.budget <= 0 {
				return
			}
			problem := banker{s, side}.problem()
			problem.Quick = true
			if result := bank.Solve(problem); result.Outcome == bank.Found {
				banker{s, side}.note(result.Launch, true)
				s.aim.OtherPath, s.aim.Advice = &s.trial, fmt.Sprintf(" A bank off “%s” is clear.", s.sim.Entity(near.entity).Name)
				return
			}
		}
	}
}

type neighbour struct {
	entity   int
	distance float64 // m to its bounds
}

// nearestBankable lists the entities nearest to a point, the nearest first.
func nearestBankable(s *sim.Simulation, point mgl64.Vec3) []neighbour {
	nearest := make([]neighbour, 0, offeredColliders+1)
	for id := range s.Entities() {
		e := s.Entity(id)
		if !bankable(e) {
			continue
		}
		gap := point.Sub(centrePath{s, id}.At(0)).Sub(e.Middle)
		for axis := range gap {
			gap[axis] -= mgl64.Clamp(gap[axis], -e.Half[axis], e.Half[axis])
		}
		place, _ := slices.BinarySearchFunc(nearest, gap.Len(), func(n neighbour, d float64) int { return cmp.Compare(n.distance, d) })
		nearest = slices.Insert(nearest, place, neighbour{id, gap.Len()})
		nearest = nearest[:min(len(nearest), offeredColliders)]
	}
	return nearest
}
