package session

import (
	"slices"

	"github.com/cannonade3d/cannonade/cannon/rifle"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// shootingRange is a game with a rifle. The bullet's path is what the player has to judge.
type shootingRange struct{ freePlay }

func (shootingRange) aids() Aids { return Aids{Bursts: true} }

// Sighting is what a rifle would do at the distance under its crosshair.
type Sighting struct {
	Distance float64     // m
	Arrival  rifle.Point // zero if the bullet does not get there
	Lead     float64     // m to hold ahead of a moving target; 0 for one that stands
}

// Sighting reports false if the crosshair is on nothing, or the gun is not a rifle.
func (s *View) Sighting() (sighting Sighting, ok bool) {
	shot, isRifle := s.box.Sim.Rifle()
	target := s.box.Aimer.Aim().Target
	if !isRifle || target == nil {
		return Sighting{}, false
	}
	sighting.Distance = target.Point.Sub(s.box.Sim.Pivot()).Len()
	sighting.Arrival, _ = shot.At(sighting.Distance) // zero beyond its reach, like the lead
	colliders := s.box.Sim.Scene().Colliders
	if i := slices.IndexFunc(colliders, func(c file.Collider) bool { return c.Name == target.Collider }); i >= 0 && !colliders[i].Still() {
		sighting.Lead, _ = shot.Lead(sighting.Distance, colliders[i].Path.Speed)
	}
	return sighting, true
}
