package aim

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/internal/portable"
)

// aimRifle puts the crosshair on the target. Drop and lead are the player's to allow for.
func aimRifle(s *search) {
	shot, _ := s.sim.Rifle()
	eye := s.sim.Pivot()
	sight, distance := sightOf(eye, s.aim.Target, s.target.ray)
	if distance > 0 {
		s.aim.Status = Manual
	}
	start := shot.Launch(eye, sight)
	v := start.Velocity
	s.aim.Launch = cannon.Launch{
		Yaw: math.Atan2(-v.X(), -v.Z()), Pitch: math.Atan2(v.Y(), portable.Hypot(v.X(), v.Z())), Speed: v.Len(),
		Muzzle: start.Position, Velocity: v, End: start.Position,
	}
	if arrival, err := shot.At(distance); err == nil {
		s.aim.Launch.Time, s.aim.Launch.End = arrival.Time, shot.Flight().At(start, arrival.Time).Position
	}
}

// Sight returns the unit vector along which a rifle looks.
func (a *Aimer) Sight() mgl64.Vec3 {
	sight, _ := sightOf(a.sim.Pivot(), a.Aim().Target, a.pointer.ray)
	return sight
}

// sightOf gives a distance of 0 if the crosshair is on nothing.
func sightOf(eye mgl64.Vec3, target *Spot, along ray) (sight mgl64.Vec3, distance float64) {
	if target != nil {
		toTarget := target.Point.Sub(eye)
		if distance = toTarget.Len(); distance > 0 {
			return toTarget.Mul(1 / distance), distance
		}
	}
	return cmp.Or(along.direction, cannon.Direction(0, 0)), 0
}
