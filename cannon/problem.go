package cannon

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

// Limits of a problem, in metres. Package flight has those of speed, time and air.
const (
	MaxDistance = 1e7 // of the pivot and the target from the origin, and of the apex
	MaxBarrel   = 1000.0
)

// MaxTicks limits a flight under a tick integrator, so that every solve ends soon.
// It is shorter than flight.MaxTime from 278 Hz up.
const MaxTicks = 1_000_000

// minTime, in seconds, is the least MaxTime.
const minTime = 0.001

// Problem is a cannon, a target and the air between them.
type Problem struct {
	// Mode says which of Angle, Speed and Apex are read. It does not follow from
	// those that are set: the zero Mode is Free, which ignores Angle and Speed.
	Mode           Mode
	From           mgl64.Vec3 // the pivot that the barrel turns about
	To             mgl64.Vec3 // the target at the moment of firing
	TargetVelocity mgl64.Vec3 // m/s, at that moment
	Barrel         float64    // m from the pivot to the muzzle
	Angle          float64    // rad above level, or the mount's level; ignored unless Mode is Fixed or FixedAngle
	Speed          float64    // m/s; ignored unless Mode is Fixed or FixedSpeed
	Apex           float64    // m above the muzzle, or 0 to choose one; ignored unless Mode is Free
	Flight         flight.Model

	// MaxTime is the longest flight to consider, in seconds; 0 means flight.MaxTime.
	// Setting it bounds the cost of a solve where a shell may drift without end.
	MaxTime float64

	// FromVelocity is the shooter's, in m/s. The shell leaves with it on top of what the gun gives.
	FromVelocity mgl64.Vec3

	// TargetAcceleration, in m/s², is constant, and at most flight.MaxGravity.
	TargetAcceleration mgl64.Vec3

	// TargetPath, if set, replaces To, TargetVelocity and TargetAcceleration.
	TargetPath Path

	// PitchLimits (rad) and SpeedLimits (m/s) are what the gun can do. Where the mode leaves
	// a choice, the nearest shot within them is taken. A speed's Max of 0 is no upper limit.
	PitchLimits, SpeedLimits Limits

	// YawLimits (rad, within a whole turn of 0) are a turret's stops. It turns counter-clockwise
	// from Min to Max, so one that faces backward has 150° and 210°, or 150° and -150°.
	YawLimits Limits

	// Up is the mount's own up, of any length; zero is level. Every yaw and pitch, of the problem
	// and of its launches, is then the mount's. Its axes are the world's, after the shortest turn from y to Up.
	Up mgl64.Vec3

	// Obstacles, if set, has the last word on each launch. Where the mode leaves a choice,
	// higher and then flatter arcs are tried until it accepts one.
	Obstacles Obstacles

	// Budget, if more than 0, bounds the work of a solve, which then gives up with [ErrBudget].
	// Its unit is one tick of one trial flight, about 10 ns. Unlike a deadline, it gives the
	// same answer on every run.
	Budget int
}

// Validate reports a value that is not a number or is past the limits.
func (p Problem) Validate() error {
	if err := p.Flight.Validate(); err != nil {
		return err
	}
	// Each test is negated so that NaN fails it.
	switch {
	case int(p.Mode) >= len(modes):
		return fmt.Errorf("unknown mode %d", p.Mode)
	case !(p.From.Len() <= MaxDistance):
		return tooFarOut("the pivot", p.From)
	case !(p.Barrel >= 0 && p.Barrel <= MaxBarrel):
		return fmt.Errorf("barrel must be from 0 to %g m, not %g", MaxBarrel, p.Barrel)
	case p.MaxTime != 0 && !(p.MaxTime >= minTime && p.MaxTime <= flight.MaxTime):
		return fmt.Errorf("the longest flight must be from %g to %g s, not %g", minTime, flight.MaxTime, p.MaxTime)
	case !(max(math.Abs(p.Up[0]), math.Abs(p.Up[1]), math.Abs(p.Up[2])) <= math.MaxFloat64):
		return fmt.Errorf("the mount's up must be finite, not %g,%g,%g", p.Up[0], p.Up[1], p.Up[2])
	case p.Budget < 0:
		return fmt.Errorf("the budget must be 0 or more, not %d", p.Budget)
	}
	limits := p.limits()
	for _, err := range [...]error{p.checkTarget(), p.checkShooter(), limits.check()} {
		if err != nil {
			return err
		}
	}
	return p.checkGiven(modes[p.Mode].reads(), &limits)
}

func (p *Problem) checkShooter() error {
	if p.FromVelocity == (mgl64.Vec3{}) {
		return nil
	}
	if top := min(p.Flight.StableSpeed(), p.Flight.SpeedCap()); !(p.FromVelocity.Len() < top) {
		return fmt.Errorf("the shooter's speed must be less than %g m/s, the most that a shell can have, not %s", top, sizeOf(p.FromVelocity))
	}
	return nil
}

// given is a set of the values that a mode may read.
type given uint8

const (
	givenAngle given = 1 << iota
	givenSpeed
	givenApex
)

func (p *Problem) checkGiven(reads given, limits *gunLimits) error {
	angle, speed := reads&givenAngle != 0, reads&givenSpeed != 0
	switch {
	case reads&givenApex != 0 && !(p.Apex >= 0 && p.Apex <= MaxDistance):
		return fmt.Errorf("apex must be from 0 to %.0f m, not %g", MaxDistance, p.Apex)
	case angle && !(math.Abs(p.Angle) <= math.Pi/2):
		return fmt.Errorf("angle must be from -90° to 90°, not %s", inDegrees(p.Angle))
	case angle && !limits.pitches().holds(p.Angle):
		return fmt.Errorf("the angle of %.10g° is outside the gun's limits: %s", mgl64.RadToDeg(p.Angle), limits.inWords())
	case !speed:
		return nil
	case p.Speed == 0:
		return errors.New("speed must be more than 0")
	}
	if err := p.Flight.CheckSpeed(p.Speed); err != nil {
		return err
	}
	if !limits.speeds().holds(p.Speed) {
		return fmt.Errorf("the speed of %g m/s is outside the gun's limits: %s", p.Speed, limits.inWords())
	}
	if p.FromVelocity != (mgl64.Vec3{}) {
		if err := p.Flight.CheckSpeed(p.Speed + p.FromVelocity.Len()); err != nil {
			return fmt.Errorf("with the shooter's speed added: %w", err)
		}
	}
	return nil
}

func tooFarOut(what string, at mgl64.Vec3) error {
	return fmt.Errorf("%s must be within %.0f m of the origin, not at %g,%g,%g", what, MaxDistance, at[0], at[1], at[2])
}

// sizeOf writes the length of a vector or, if that overflows, the vector.
func sizeOf(v mgl64.Vec3) string {
	if length := v.Len(); length <= math.MaxFloat64 {
		return fmt.Sprint(length)
	}
	return fmt.Sprintf("%g,%g,%g", v[0], v[1], v[2])
}
