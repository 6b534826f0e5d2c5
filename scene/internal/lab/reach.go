package lab

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// battery is a cannon that fires at every angle.
type battery struct {
	world         flight.Model
	speed, height float64
}

// Reach is what one speed can do. It is empty if shells never come down.
type Reach struct {
	Ranges    [91]float64 // m, at each whole degree from 0° to 90°
	BestAngle float64     // degrees: that of the greatest range
	// Boundary runs round all that a shell can pass through, as it is seen from the side:
	// from the highest point down to the farthest landing.
	Boundary []mgl64.Vec3

	of battery
}

// reachOf flies a fan of shots, and wraps a convex outline round them. That needs no
// formula, so it holds in air and wind too.
func reachOf(b battery) Reach {
	const finestRate = 240 // Hz: shorter ticks cost more than the exact flight, and hardly differ from it
	reach := Reach{of: b}
	if b.world.Gravity == 0 {
		return reach
	}
	if b.world.Rate() > finestRate {
		b.world.Integrator = flight.Exact
	}
	var fan []Sample
	for degrees := range reach.Ranges {
		fan = append(fan, b.fly(float64(degrees))...)
		end := fan[len(fan)-1].Position
		reach.Ranges[degrees] = portable.Hypot(end.X(), end.Z())
	}
	reach.BestAngle = peakOf(reach.Ranges[:])
	reach.Boundary = outline(append(fan, b.fly(reach.BestAngle)...))
	return reach
}

func (b battery) fly(degrees float64) []Sample {
	const pieces = 96
	rise, run := math.Sincos(mgl64.DegToRad(degrees))
	launched := b.world.Launch(flight.State{Position: mgl64.Vec3{0, b.height, 0}, Velocity: mgl64.Vec3{run, rise, 0}.Mul(b.speed)})
	return samplePath(launched, landingTime(launched), pieces)
}

// peakOf is the index of the greatest value, refined by a parabola through it and its neighbours.
func peakOf(values []float64) float64 {
	i := slices.Index(values, slices.Max(values)) // the first, so the one before it is less
	if i == 0 || i == len(values)-1 {
		return float64(i)
	}
	rise, fall := values[i]-values[i-1], values[i]-values[i+1]
	return float64(i) + (rise-fall)/(2*(rise+fall))
}

// outline takes the outermost sample in each direction, turning from straight up through +x until it comes to the ground.
func outline(samples []Sample) (points []mgl64.Vec3) {
	const turns, groundLevel = 180, 1e-6 // m
	for turn := range turns {
		x, y := math.Sincos(math.Pi * float64(turn) / turns)
		outermost, at := math.Inf(-1), &samples[0].Position
		for i := range samples {
			if p := &samples[i].Position; p[0]*x+p[1]*y > outermost {
				outermost, at = p[0]*x+p[1]*y, p
			}
		}
		if points = append(points, mgl64.Vec3{at[0], at[1], 0}); at[1] < groundLevel {
			break
		}
	}
	return slices.Compact(points)
}
