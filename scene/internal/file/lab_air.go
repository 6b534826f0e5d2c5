package file

import (
	"math"

	"github.com/cannonade3d/cannonade/internal/portable"
)

const sphereDragCoefficient = 0.47

// The two lowest layers of the standard atmosphere, in metres.
const lowestAltitude, tropopause, highestAltitude = -500, 11_000, 20_000

// AirDensity is that of the 1976 standard atmosphere at an altitude in metres, in kg/m³.
func AirDensity(altitude float64) float64 {
	const (
		seaDensity     = 1.225                         // kg/m³
		seaTemperature = 288.15                        // K
		lapse          = 0.0065                        // K/m, up to the tropopause; above it the temperature holds
		weight         = 9.80665 * 0.0289644 / 8.31432 // K/m: gravity × air's molar mass / the gas constant
	)
	temperature := seaTemperature - lapse*min(altitude, tropopause)
	return seaDensity * portable.Pow(temperature/seaTemperature, weight/lapse-1) * portable.Exp(-weight*max(altitude-tropopause, 0)/temperature)
}

// DragOf is a shell's drag in a lab's air, per metre.
func DragOf(l Lab, shell Shell) float64 {
	area := math.Pi * shell.Radius * shell.Radius
	return AirDensity(l.Altitude) * SpelledOutLab(l).DragCoefficient * area / (2 * shell.Mass)
}
