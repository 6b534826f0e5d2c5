package motion

import (
	"testing"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Sweeps rely on all three: no gaps, a true derivative, and a true bound on its change.
func TestLegsJoinAndDescribeTheirOwnPath(t *testing.T) {
	wind := vec.V{X: -4, Y: 1, Z: 9}
	for _, law := range []Law{
		{Gravity: 10},
		{Gravity: 10, Drag: 0.05, Wind: wind},
		{Gravity: 10, Drag: 0.05, Wind: wind, TickRate: 30},
		{Gravity: 10, Drag: 0.05, Wind: wind, TickRate: 30, SemiImplicit: true},
	} {
		var leg Leg
		law.Launch(&leg, vec.V{X: 1, Y: 2, Z: 3}, vec.V{X: 50, Y: 80})
		for {
			end := min(leg.End, 60)
			for _, share := range []float64{0.1, 0.5, 0.9} {
				const h = 1e-5
				at := leg.Start + share*(end-leg.Start)
				slope := leg.Position(at + h).Sub(leg.Position(at - h)).Scale(1 / (2 * h))
				if got := leg.PathVelocity(at); got.Sub(slope).Len() > 1e-5 {
					t.Fatalf("%+v at %g s: path velocity %v, but the position's slope is %v", law, at, got, slope)
				}
				bend := leg.PathVelocity(at+h).Sub(leg.PathVelocity(at-h)).Len() / (2 * h)
				if bend > leg.MaxAcceleration()+1e-6 {
					t.Fatalf("%+v at %g s: acceleration %g is over the bound %g", law, at, bend, leg.MaxAcceleration())
				}
			}
			if end == 60 {
				break
			}
			position, velocity := leg.Position(end), leg.Velocity(end)
			law.Next(&leg)
			if leg.Start != end || leg.Position(end).Sub(position).Len() > 1e-11 || leg.Velocity(end).Sub(velocity).Len() > 1e-11 {
				t.Fatalf("%+v: the flight jumps at %g s", law, end)
			}
		}
	}
}
