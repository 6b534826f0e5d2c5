package physics

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Path carries a fixed body along straight lines at a steady speed.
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

// corners returns the points of one round, without the start.
func (p Path) corners() (corners []vec.V) {
	for _, point := range p.Points {
		corners = append(corners, vec.From(point))
	}
	if !p.Loop {
		for _, point := range slices.Backward(p.Points) {
			corners = append(corners, vec.From(point))
		}
	}
	return corners
}

// PathState returns where a moving collider is at any world time, and its velocity then.
// For another body it returns the present values, and for one that is not there, zeros.
func (w *World) PathState(handle Body, time float64) (position, velocity mgl64.Vec3) {
	switch b := w.find(handle); {
	case b == nil:
		return position, velocity
	case b.Path == nil:
		return b.Centre.Vec3(), b.Velocity.Vec3()
	default:
		p, v, _ := b.Path.At(time)
		return p.Vec3(), v.Vec3()
	}
}

// PathRotation returns a turning collider's rotation at any world time.
// For another body it returns the present one, and for one that is not there, zeros.
func (w *World) PathRotation(handle Body, time float64) mgl64.Quat {
	if b := w.find(handle); b != nil && b.Path != nil {
		return b.Path.RotationAt(time).Quat()
	}
	state, _ := w.State(handle)
	return state.Rotation
}
