package physics

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/body"
)

// The limits of what a world accepts. Within them a step never panics, hangs or makes a NaN.
const (
	MinDimension  = 1e-3          // m: the least edge, radius, height or tube
	MaxDimension  = 1e5           // m: the greatest
	MaxCoordinate = 1e6           // m from the origin along each axis
	MaxSpeed      = body.MaxSpeed // m/s, of a body or along a path
	MaxSpin       = body.MaxSpin  // rad/s
	MinMass       = 1e-6          // kg, of a loose body
	MaxMass       = 1e9           // kg
	MaxFriction   = 10
	MaxPathPoints = 10000
	MaxTriangles  = 2_000_000 // of a model
	MaxGrid       = 4097      // heights along each side of a terrain
)

// The limits of a hull.
const (
	maxHullPoints  = 100_000
	maxHullCorners = 1024
)

// The limits of a joint.
const (
	maxForce      = 1e12 // N, and as much in N·m, N/m and N·s/m
	minStiffness  = 1e-6 // N/m
	maxMotorSpeed = 100  // rad/s or m/s
	maxAngle      = 1000 * 2 * math.Pi
)

// checkRange also refuses NaN. The unit, if any, starts with a space.
func checkRange(name string, value, least, most float64, unit string) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("%s is %g%s; it must be from %g to %g%s", name, value, unit, least, most, unit)
}

func checkPoint(name string, p mgl64.Vec3) error {
	for _, x := range p {
		if !(math.Abs(x) <= MaxCoordinate) {
			return fmt.Errorf("%s is %v; each coordinate must be within %g m of the origin", name, p, MaxCoordinate)
		}
	}
	return nil
}

func checkMotion(velocity, spin mgl64.Vec3) error {
	return firstError(checkRange("speed", velocity.Len(), 0, MaxSpeed, " m/s"), checkRange("spin", spin.Len(), 0, MaxSpin, " rad/s"))
}

func checkRotation(rotation mgl64.Quat) error {
	if length := rotation.Len(); math.IsNaN(length) || math.IsInf(length, 0) {
		return fmt.Errorf("rotation is %v; it must be finite", rotation)
	}
	return nil
}

// firstError keeps messages to one cause, where errors.Join would list them all.
func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
