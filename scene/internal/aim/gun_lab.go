package aim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
)

const labYaw = -math.Pi / 2 // along +x

// aimLauncher aims a lab's gun. Until something else is pointed at, it fires in the lab's plane, at the lab's target.
func aimLauncher(s *search) {
	switch {
	case s.target.set:
	case modes[s.Mode].byHand:
		s.aim.Status, s.aim.Launch = Manual, labLaunch(s)
		return
	default:
		s.follow(labTarget(s))
	}
	aimCannon(s)
}

// labTarget is placed so that a shell that meets it has its underside at the target's height.
func labTarget(s *search) pointer {
	foot, up := s.sim.Scene().Cannon.Position.Add(mgl64.Vec3{s.Lab.TargetDistance, 0, 0}), mgl64.Vec3{0, 1, 0}
	spot := Spot{Point: foot, Normal: up}
	if s.Lab.TargetHeight != 0 {
		spot = Spot{Point: foot.Add(up.Mul(s.Lab.TargetHeight + s.Radius))}
	}
	under, entity, found := pick(s.sim, spot.Point.Add(up.Mul(tolerance)), up.Mul(-1))
	if !found || under.Point.Sub(spot.Point).Len() > tolerance {
		return pointAt(s.sim, spot, -1)
	}
	spot.Collider = under.Collider
	return pointAt(s.sim, spot, entity)
}

// labLaunch has the fixed angle and speed, and lasts until the shell touches something.
func labLaunch(s *search) cannon.Launch {
	rise, run := math.Sincos(s.Angle)
	launch := cannon.Launch{Yaw: labYaw, Pitch: s.Angle, Speed: s.Speed, Muzzle: s.sim.Pivot(), Velocity: mgl64.Vec3{run, rise, 0}.Mul(s.Speed)}
	path := s.tryOut(launch, 1, s.longestFlight())
	launch.Time, launch.End = path.Duration, path.At(path.Duration).Position
	return launch
}
