package physics

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/bvh"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// route is a Path laid out in time. It repeats for ever.
type route struct {
	corners []vec.V   // the last is the first again
	times   []float64 // s into the period at which each corner is reached
}

// newRoute returns nil for a path that goes nowhere.
func newRoute(start vec.V, path Path) *route {
	const leastSpeed, leastLength = 1e-9, 1e-9 // m/s and m
	if path.Speed < leastSpeed {
		return nil
	}
	r := &route{corners: []vec.V{start}, times: []float64{0}}
	goTo := func(corner vec.V) {
		last := len(r.corners) - 1
		if length := corner.Sub(r.corners[last]).Len(); length > leastLength {
			r.corners, r.times = append(r.corners, corner), append(r.times, r.times[last]+length/path.Speed)
		}
	}
	for _, point := range path.Points {
		goTo(vec.From(point))
	}
	if !path.Loop {
		for _, point := range slices.Backward(path.Points) {
			goTo(vec.From(point))
		}
	}
	goTo(start)
	if len(r.corners) < 3 {
		return nil
	}
	return r
}

// at returns the position and velocity at a world time, and how long that velocity lasts.
func (r *route) at(time float64) (position, velocity vec.V, lasts float64) {
	period := r.times[len(r.times)-1]
	phase := math.Mod(time, period)
	if phase < 0 {
		phase += period
	}
	if !(phase < period) {
		phase = 0
	}
	// The first corner that is reached later than phase.
	next, _ := slices.BinarySearch(r.times, math.Nextafter(phase, period))
	from, since := r.corners[next-1], r.times[next-1]
	velocity = r.corners[next].Sub(from).Scale(1 / (r.times[next] - since))
	return from.AddScaled(velocity, phase-since), velocity, r.times[next] - phase
}

// bounds returns the box around every position on the route.
func (r *route) bounds() bvh.Box {
	box := bvh.Empty()
	for _, corner := range r.corners {
		box.SetUnion(&box, &bvh.Box{Lo: corner, Hi: corner})
	}
	return box
}
