package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	edge     = 0.93 // of the way from the picture's middle to its sides, within which a point is kept
	farthest = 60.0 // times its focus that a camera pulls back, at most

	// In 1/s.
	pullRate    = 6.0
	returnRate  = 3.0
	releaseRate = 14.0
)

// Watch pulls the player's camera back while a shot would leave its picture. It goes back along the line of sight
// to the target, so that the target stays under the pointer, and the pointer's ray stays the same line.
type Watch struct {
	on       bool
	released bool
	back     mgl64.Vec3 // the way to pull back, for each metre of depth
	depth    float64    // m by which it has
}

// Launch starts to watch, unless the player has chosen a view that the shell does not start in.
func (w *Watch) Launch(muzzle mgl64.Vec3, own Camera) {
	w.on, w.released = own.pullToHold(own.backFrom(own.Eye), muzzle) == 0, false
}

// End eases the camera back, since there is no more to see.
func (w *Watch) End() { w.on = false }

// Release gives it back quickly, since the player wants it.
func (w *Watch) Release() { w.on, w.released = false, true }

// Follow moves on by dt real seconds. The shell is always in the picture; what is ahead of it is eased into it.
func (w *Watch) Follow(own Camera, target mgl64.Vec3, dt float64, shell mgl64.Vec3, ahead ...mgl64.Vec3) {
	w.back = own.backFrom(target)
	least, goal, rate := 0.0, 0.0, returnRate
	if w.on {
		least = own.pullToHold(w.back, shell)
		goal = max(least, own.pullToHold(w.back, ahead...))
	}
	if w.released {
		rate = releaseRate
	} else if goal > w.depth {
		rate = pullRate
	}
	if w.depth = max(w.depth+(goal-w.depth)*Easing(rate, dt), least); goal == 0 && w.depth < own.Focus/1000 {
		w.depth = 0
	}
}

// Away reports whether the camera is pulled back.
func (w *Watch) Away() bool { return w.depth > 0 }

// Over returns the camera to draw with, given the player's.
func (w *Watch) Over(own Camera) Camera { return own.pulled(w.back, w.depth) }

// backFrom is the way to pull back that keeps a point at its place on the picture. A place near the edge would
// leave no room, and one over the horizon would take the eye under the ground, so those are moved in and down.
func (c Camera) backFrom(point mgl64.Vec3) mgl64.Vec3 {
	const side, top, bottom, dip = 0.75, 0.5, -0.8, 0.02
	half, local := math.Tan(c.Field/2), c.local(point)
	x, y := 0.0, 0.0
	if local.Z() < 0 {
		x, y = local.X()/-local.Z(), local.Y()/-local.Z()
	}
	x, y = mgl64.Clamp(x, -side*half*c.Aspect, side*half*c.Aspect), max(min(y, top*half, math.Tan(-c.Pitch-dip)), bottom*half)
	return c.Orientation().Rotate(mgl64.Vec3{-x, -y, 1})
}

// pullToHold is the least depth, in metres, by which to pull back along a way for some points to be in the picture.
func (c Camera) pullToHold(back mgl64.Vec3, points ...mgl64.Vec3) (depth float64) {
	half, way := edge*math.Tan(c.Field/2), c.Orientation().Conjugate().Rotate(back)
	for _, outward := range [...]mgl64.Vec3{{1, 0, half * c.Aspect}, {-1, 0, half * c.Aspect}, {0, 1, half}, {0, -1, half}} {
		for _, point := range points {
			depth = max(depth, c.local(point).Dot(outward)/way.Dot(outward))
		}
	}
	return min(depth, farthest*c.Focus)
}

func (c Camera) pulled(back mgl64.Vec3, depth float64) Camera {
	c.Eye, c.Focus = c.Eye.Add(back.Mul(depth)), c.Focus+depth
	return c
}
