package aim

import (
	"cmp"
	"math"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/internal/portable"
)

// aimRifle puts the crosshair on the target. Drop and lead are the player's to allow for.
func aimRifle(s *search) {
	shot, _ := s.sim.Rifle()
	eye, sight, distance := s.sim.Pivot(), cmp.Or(s.target.ray.direction, cannon.Direction(0, 0)), 0.0
	if s.aim.Target != nil {
		toTarget := s.aim.Target.Point.Sub(eye)
		if distance = toTarget.Len(); distance > 0 {
			s.aim.Status, sight = Manual, toTarget.Mul(1/distance)
		}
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
