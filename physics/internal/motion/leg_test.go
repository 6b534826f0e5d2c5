package motion

import (
	"testing"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Sweeps rely on all three: no gaps, a true derivative, and a true bound on its change.
func TestSegmentsJoinAndDescribeTheirOwnPath(t *testing.T) {
	wind := vec.V{X: -4, Y: 1, Z: 9}
	for _, law := range []Law{
		{Gravity: 10},
		{Gravity: 10, Drag: 0.05, Wind: wind},
		{Gravity: 10, Drag: 0.05, Wind: wind, TickRate: 30},
		{Gravity: 10, Drag: 0.05, Wind: wind, TickRate: 30, SemiImplicit: true},
	} {
		var segment Segment
		law.Launch(&segment, vec.V{X: 1, Y: 2, Z: 3}, vec.V{X: 50, Y: 80})
		for {
			end := min(segment.End, 60)
			for _, share := range []float64{0.1, 0.5, 0.9} {
				const h = 1e-5
				at := segment.Start + share*(end-segment.Start)
				slope := segment.Position(at + h).Sub(segment.Position(at - h)).Scale(1 / (2 * h))
				if got := segment.PathVelocity(at); got.Sub(slope).Len() > 1e-5 {
					t.Fatalf("%+v at %g s: path velocity %v, but the position's slope is %v", law, at, got, slope)
				}
				bend := segment.PathVelocity(at+h).Sub(segment.PathVelocity(at-h)).Len() / (2 * h)
				if bend > segment.MaxAcceleration()+1e-6 {
					t.Fatalf("%+v at %g s: acceleration %g is over the bound %g", law, at, bend, segment.MaxAcceleration())
				}
			}
			if end == 60 {
				break
			}
			position, velocity := segment.Position(end), segment.Velocity(end)
			law.Next(&segment)
			if segment.Start != end || segment.Position(end).Sub(position).Len() > 1e-11 || segment.Velocity(end).Sub(velocity).Len() > 1e-11 {
				t.Fatalf("%+v: the flight jumps at %g s", law, end)
			}
		}
	}
}
