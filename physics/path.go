package physics

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"
)

// Path carries a fixed body along straight lines at a steady speed, without turning it.
// The body is at its BodyDef.Position at world time 0. With no points or no speed it stays there.
type Path struct {
	Points []mgl64.Vec3 // m: where the body goes after BodyDef.Position, in world coordinates
	Speed  float64      // m/s
	Loop   bool         // return straight from the last point to the start, instead of back and forth
}

// Validate reports the first value that is out of range.
func (p Path) Validate() error {
	if len(p.Points) > MaxPathPoints {
		return fmt.Errorf("path has %d points; the limit is %d", len(p.Points), MaxPathPoints)
	}
	for _, point := range p.Points {
		if err := checkPoint("path point", point); err != nil {
			return err
		}
	}
	return checkRange("path speed", p.Speed, 0, MaxSpeed, " m/s")
}
