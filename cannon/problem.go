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
// Of Angle, Speed and Apex, only those that the mode takes are read.
type Problem struct {
	Mode           Mode
	From           mgl64.Vec3 // the pivot that the barrel turns about
	To             mgl64.Vec3 // the target at the moment of firing
	TargetVelocity mgl64.Vec3 // m/s, constant
	Barrel         float64    // m from the pivot to the muzzle
	Angle          float64    // rad above level, for Fixed and FixedAngle
	Speed          float64    // m/s, for Fixed and FixedSpeed
	Apex           float64    // m above the muzzle, for Free; 0 chooses one
	Flight         flight.Model

	// MaxTime is the longest flight to consider, in seconds; 0 means flight.MaxTime.
	// Setting it bounds the cost of a solve where a shell may drift without end.
	MaxTime float64
}

// Validate reports a value that is not a number or is past the limits.
func (p Problem) Validate() error {
	if err := p.Flight.Validate(); err != nil {
		return err
	}
	takesAngle := p.Mode == Fixed || p.Mode == FixedAngle
	takesSpeed := p.Mode == Fixed || p.Mode == FixedSpeed
	// Each test is negated so that NaN fails it.
	switch {
	case int(p.Mode) >= len(modeNames):
		return fmt.Errorf("unknown mode %d", p.Mode)
	case !(p.From.Len() <= MaxDistance):
		return tooFarOut("the pivot", p.From)
	case !(p.To.Len() <= MaxDistance):
		return tooFarOut("the target", p.To)
	case !(p.TargetVelocity.Len() <= flight.MaxSpeed):
		return fmt.Errorf("the target's speed must be at most %g m/s, not %g", flight.MaxSpeed, p.TargetVelocity.Len())
	case !(p.Barrel >= 0 && p.Barrel <= MaxBarrel):
		return fmt.Errorf("barrel must be from 0 to %g m, not %g", MaxBarrel, p.Barrel)
	case p.MaxTime != 0 && !(p.MaxTime >= minTime && p.MaxTime <= flight.MaxTime):
		return fmt.Errorf("the longest flight must be from %g to %g s, not %g", minTime, flight.MaxTime, p.MaxTime)
	case p.Mode == Free && !(p.Apex >= 0 && p.Apex <= MaxDistance):
		return fmt.Errorf("apex must be from 0 to %.0f m, not %g", MaxDistance, p.Apex)
	case takesAngle && !(math.Abs(p.Angle) <= math.Pi/2):
		return fmt.Errorf("angle must be from -90° to 90°, not %.10g°", mgl64.RadToDeg(p.Angle))
	case takesSpeed && p.Speed == 0:
		return errors.New("speed must be more than 0")
	case takesSpeed:
		return p.Flight.CheckSpeed(p.Speed)
	}
	return nil
}

func tooFarOut(what string, at mgl64.Vec3) error {
	return fmt.Errorf("%s must be within %.0f m of the origin, not at %g,%g,%g", what, MaxDistance, at[0], at[1], at[2])
}
