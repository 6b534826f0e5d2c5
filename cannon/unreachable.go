package cannon

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Cause is why a target cannot be hit.
type Cause uint8

const (
	// TooSlow means that the speed is too low for the distance, the height or the target's pace.
	TooSlow Cause = iota + 1
	// AngleTooLow means that at this angle every shell passes under the target.
	AngleTooLow
	// AngleTooHigh means that at this angle every shell passes over the target or falls short.
	AngleTooHigh
	// ApexTooLow means that the target is above the apex.
	ApexTooLow
	// TooClose means that the barrel reaches past the target.
	TooClose
	// NeverLevel means that the shell of [Fixed] mode never meets the target's height.
	NeverLevel
	// BeyondLimits means that a hit takes more speed or time than the limits allow.
	BeyondLimits
	// SpeedCap means that the shot is faster than the engine lets a body move.
	SpeedCap
	// Damped means that the target is beyond the range at which the engine's damping stops a shell.
	Damped
	// OutsideLimits means that only shots outside the gun's limits of yaw, pitch and speed hit.
	OutsideLimits
	// Blocked means that the obstacles refuse every shot that was found.
	Blocked
	// CannotFace means that in [Fixed] mode, on a mount that leans, no yaw turns the barrel toward the target.
	CannotFace
)

var causeNames = []string{
	"unknown", TooSlow: "too-slow", AngleTooLow: "angle-too-low", AngleTooHigh: "angle-too-high",
	ApexTooLow: "apex-too-low", TooClose: "too-close", NeverLevel: "never-level", BeyondLimits: "beyond-limits",
	SpeedCap: "speed-cap", Damped: "damped", OutsideLimits: "outside-limits", Blocked: "blocked", CannotFace: "cannot-face",
}

// String returns a name for scripts, such as "too-slow".
func (c Cause) String() string { return nameOf(c, "Cause", causeNames) }

// UnreachableError is a sound problem that has no solution.
type UnreachableError struct {
	Cause Cause

	// Nearest is the best attempt with the values that the mode fixes, and can always
	// be fired. Its Time and End are where it first stops nearing the target.
	// For Blocked it is the shot that would hit if nothing were in the way.
	Nearest Launch

	// NeededSpeed (m/s) and NeededAngle (rad) make a shot that does hit, and for
	// TooSlow and Damped the slowest one. For OutsideLimits it is one that the gun cannot fire.
	// Both are 0 if there is none within the limits.
	NeededSpeed, NeededAngle float64

	// NeededYaw (rad) is the yaw of that shot.
	NeededYaw float64

	// NeededApex, for ApexTooLow, is the apex of that shot in metres above the muzzle.
	NeededApex float64

	// MaxRange, for TooSlow or Damped at a still target, is what [MaxRange] gives; 0 if it gives none.
	MaxRange float64

	detail string // the part of the message that the fields above do not hold
	turret bool   // the message gives the yaw too
}

// needs sets the shot that would hit.
func (e *UnreachableError) needs(l Launch, g *gun) {
	e.NeededYaw, e.NeededAngle, e.NeededSpeed, e.turret = l.Yaw, l.Pitch, l.Speed, g.isTurret()
}

const inTime = "in the work that a solve may take; a lower tick rate or a shorter longest flight takes less"

// Error says why, and what would reach.
func (e *UnreachableError) Error() string {
	why := "out of reach"
	switch e.Cause {
	case TooSlow:
		why = fmt.Sprintf("out of reach at %.6g m/s", e.Nearest.Speed)
		if e.MaxRange > 0 {
			why += fmt.Sprintf(", which carries %.2f m at most%s", e.MaxRange, e.detail)
		}
		return why + e.speedNeeded()
	case Damped:
		return "out of reach " + e.detail + e.speedNeeded()
	case SpeedCap:
		why = "out of reach: the shot is faster than " + e.detail
	case OutsideLimits:
		why = "out of reach with " + e.detail
	case Blocked:
		why = "every arc that was tried is blocked"
	case ApexTooLow:
		why = "the target is above the apex"
		if e.NeededApex > 0 {
			return fmt.Sprintf("%s; an apex of %.2f m reaches it", why, e.NeededApex)
		}
	case AngleTooLow:
		why = fmt.Sprintf("at %.6g° every shell passes under the target", mgl64.RadToDeg(e.Nearest.Pitch))
	case AngleTooHigh:
		why = fmt.Sprintf("%.6g° is too steep for this target", mgl64.RadToDeg(e.Nearest.Pitch))
	case CannotFace:
		why = fmt.Sprintf("on this slope no yaw turns a barrel at %.6g° toward the target", mgl64.RadToDeg(e.Nearest.Pitch))
	case TooClose:
		why = "the target is too close: it is not beyond the muzzle"
	case NeverLevel:
		why = "this shot never meets the target's height"
	case BeyondLimits:
		why = e.detail
	}
	if e.NeededSpeed == 0 {
		return why
	}
	if e.turret {
		return fmt.Sprintf("%s; a yaw of %.1f° and a pitch of %.1f° at %.2f m/s reach it",
			why, mgl64.RadToDeg(e.NeededYaw), mgl64.RadToDeg(e.NeededAngle), e.NeededSpeed)
	}
	return fmt.Sprintf("%s; %.1f° at %.2f m/s reaches it", why, mgl64.RadToDeg(e.NeededAngle), e.NeededSpeed)
}

func (e *UnreachableError) speedNeeded() string {
	if e.NeededSpeed == 0 {
		return ""
	}
	// Rounded up, so that the figure can be typed in as it stands.
	return fmt.Sprintf("; it takes %.2f m/s", math.Ceil(e.NeededSpeed*100)/100)
}
