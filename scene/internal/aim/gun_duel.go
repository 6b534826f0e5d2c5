package aim

import (
	"math"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// A duel's launches are whole numbers of these, so that a code holds them exactly in a few bytes.
const (
	AngleNotch = math.Pi / 18000 // radians
	SpeedNotch = 0.01            // m/s
)

// Notched is ByHand, to the nearest notches.
func Notched(s *sim.Simulation, yaw, pitch, speed float64) cannon.Launch {
	nearest := func(x, notch float64) float64 { return notch*math.Round(x/notch) + 0 } // adding 0 turns -0 into 0
	return ByHand(s, nearest(math.Remainder(yaw, 2*math.Pi), AngleNotch), nearest(pitch, AngleNotch), max(nearest(speed, SpeedNotch), SpeedNotch))
}

// aimInADuel turns the barrel straight at the target, and solves nothing.
func aimInADuel(s *search) {
	yaw := 0.0
	if s.target.set {
		way := s.target.spot.Point.Sub(s.sim.Pivot())
		s.aim.Status, yaw = Manual, math.Atan2(-way.X(), -way.Z())
	}
	s.aim.Launch = Notched(s.sim, yaw, s.Angle, s.Speed)
}
