package body

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// KinematicPath is how a collider moves and turns, laid out in time. It repeats for ever.
type KinematicPath struct {
	corners  []vec.V   // the last is the first again
	times    []float64 // s into the period at which each corner is reached
	rotation vec.Quat  // at world time 0
	spin     vec.V
}

// NewKinematicPath returns the path of a body that goes through points at a speed, then straight back to
// its start, and turns with a spin. It is nil if the body would neither move nor turn.
func NewKinematicPath(b *Body, points []vec.V, speed float64, spin vec.V) *KinematicPath {
	const least = 1e-9 // m/s, m and rad/s
	r := &KinematicPath{corners: []vec.V{b.Centre}, times: []float64{0}, rotation: b.Rotation}
	for _, corner := range append(slices.Clip(points), b.Centre) {
		last := len(r.corners) - 1
		if length := corner.Sub(r.corners[last]).Len(); length > least && speed >= least {
			r.corners, r.times = append(r.corners, corner), append(r.times, r.times[last]+length/speed)
		}
	}
	if spin.Len() >= least {
		r.spin = spin
	} else if len(r.corners) < 3 {
		return nil
	}
	return r
}

// At returns the position and velocity at a world time, and how long that velocity lasts.
func (r *KinematicPath) At(time float64) (position, velocity vec.V, lasts float64) {
	if len(r.corners) < 3 {
		return r.corners[0], vec.V{}, math.Inf(1)
	}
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

// RotationAt returns the rotation at a world time.
func (r *KinematicPath) RotationAt(time float64) vec.Quat {
	if r.spin == (vec.V{}) {
		return r.rotation
	}
	return r.rotation.Turned(r.spin.Scale(time))
}

// Follow puts a body with a path where that has it at a moment.
func (b *Body) Follow(when Moment) {
	position, velocity, _ := b.Path.At(when.Since(0))
	b.Velocity, b.Spin = velocity, b.Path.spin
	b.Place(position, b.Path.RotationAt(when.Since(0)))
}

// Range returns the box around all the places of a collider.
func (b *Body) Range() broadphase.Box {
	if b.Path == nil {
		return b.Bounds(vec.V{}, 0)
	}
	box := broadphase.Empty()
	for _, corner := range b.Path.corners {
		box.SetUnion(&box, &broadphase.Box{Lo: corner, Hi: corner})
	}
	if b.Path.spin != (vec.V{}) {
		return box.Grown(b.Bound)
	}
	lo, hi := b.Extent()
	return broadphase.Box{Lo: box.Lo.Add(lo), Hi: box.Hi.Add(hi)}
}

// Meet sweeps a sphere past a collider, for a segment whose clock started at a moment.
func (b *Body) Meet(sweep shape.Sweep, started Moment) (shape.CastHit, bool) {
	r := b.Path
	if r == nil {
		sweep.Pivot = b.Centre
		return b.SphereCast(&sweep)
	}
	const (
		mostCorners = 64    // a path that shakes faster than this in a window is cut short
		pastCorner  = 1e-10 // s, so that rounding never leaves the sweep just before one
	)
	for corners, end := 0, sweep.To; ; corners++ {
		var lasts float64
		time := started.Since(0) + sweep.From
		sweep.Pivot, sweep.Velocity, lasts = r.At(time)
		sweep.Spin, sweep.Rotation = r.spin, r.RotationAt(time)
		if sweep.To = min(end, sweep.From+lasts+pastCorner); corners == mostCorners {
			last, _, _ := r.At(started.Since(0) + end)
			sweep.To, sweep.Velocity = end, last.Sub(sweep.Pivot).Scale(1/math.Max(end-sweep.From, pastCorner))
		}
		if touch, ok := b.SphereCast(&sweep); ok || sweep.To == end {
			return touch, ok
		}
		sweep.From = sweep.To
	}
}
