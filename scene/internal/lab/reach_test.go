package lab_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
)

func TestReachInAVacuumIsTheParabolaOfSafety(t *testing.T) {
	random, c := rand.New(rand.NewPCG(14, 2)), class{TB: t}
	for i := range 12 {
		g, v, h := 1+24*random.Float64(), 2+58*random.Float64(), float64(i%2)*30*random.Float64()
		reach, arrival := lab.ReachOf(flight.Model{Gravity: g}, v, h), math.Sqrt(v*v+2*g*h)
		for _, p := range reach.Boundary {
			c.near("the boundary's height", p.Y(), h+v*v/(2*g)-g*p.X()*p.X()/(2*v*v), 1e-3*(h+v*v/g))
		}
		c.near("the farthest", reach.Boundary[len(reach.Boundary)-1].X(), v*arrival/g, 1e-6*v*arrival/g)
		c.near("its angle", reach.BestAngle, mgl64.RadToDeg(math.Atan(v/arrival)), 0.02)
		c.near("the range at 0°", reach.Ranges[0], v*math.Sqrt(2*h/g), 1e-6)
	}
}

func TestReachInAirIsWhereTheSolverRunsOut(t *testing.T) {
	for _, world := range []flight.Model{
		{Gravity: 9.8, Drag: 0.0057}, {Gravity: 9.8, Drag: 0.134}, {Gravity: 9.8, Drag: 0.02, Wind: mgl64.Vec3{6, 0, 0}}, {Gravity: 9.8, Drag: 0.02, Wind: mgl64.Vec3{-4, 0, 0}},
	} {
		from, boundary := mgl64.Vec3{0, 1, 0}, lab.ReachOf(world, 40, 1).Boundary
		if len(boundary) < 30 {
			t.Fatalf("%+v: the boundary is %v", world, boundary)
		}
		for i := 0; i < len(boundary); i += 4 {
			for scale, want := range map[float64]bool{0.995: true, 1.005: false} {
				to := from.Add(boundary[i].Sub(from).Mul(scale))
				if got, err := cannon.CanReach(cannon.Problem{Mode: cannon.FixedSpeed, From: from, To: to, Speed: 40, Flight: world}); err != nil || got != want {
					t.Errorf("%+v: reaching %v is %v, want %v; error %v", world, to, got, want, err)
				}
			}
		}
	}
}

func TestWithoutGravityThereIsNoBoundary(t *testing.T) {
	if reach := lab.ReachOf(flight.Model{}, 10, 0); reach.Boundary != nil {
		t.Errorf("the boundary is %v", reach.Boundary)
	}
}

// It is worked out again for each frame of a drag.
func BenchmarkReach(b *testing.B) {
	for name, drag := range map[string]float64{"vacuum": 0, "baseball": 0.0058, "table tennis": 0.134} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				lab.ReachOf(flight.Model{Gravity: 9.81, Drag: drag}, 40, 1)
			}
		})
	}
}
