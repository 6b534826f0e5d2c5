package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	orbitField  = 45 * math.Pi / 180
	minDistance = 2.0     // m
	maxDistance = 20000.0 // m
	zoomRate    = 12.0    // 1/s
)

// ZoomPerNotch is what each notch of the wheel leaves of the distance.
const ZoomPerNotch = 0.87

// Orbit is a camera that circles a target.
type Orbit struct {
	Ground Ground // which it stays above, and its target too

	target            mgl64.Vec3
	yaw, tilt         float64 // radians; tilt is how far it looks down
	distance, goal    float64 // m; the distance eases toward the goal
	to                *Orbit  // where it is gliding, if anywhere
	glided, glideTime float64 // s since it set out, and in all
}

// NewOrbit looks at target from the given angles and distance.
func NewOrbit(target mgl64.Vec3, yaw, tilt, distance float64) *Orbit {
	return &Orbit{target: target, yaw: yaw, tilt: tilt, distance: distance, goal: distance}
}

// Camera is the view for a picture of the given shape. A narrow picture keeps
// the width of a wide one and shows more above and below, up to a field of 92°.
func (o *Orbit) Camera(aspect float64) Camera {
	const wide, tallest = 1.6, 2.5
	field := 2 * math.Atan(math.Tan(orbitField/2)*min(max(wide/aspect, 1), tallest))
	c := Camera{Yaw: o.yaw, Pitch: -o.tilt, Field: field, Aspect: aspect, Focus: o.distance}
	target := o.target
	if o.Ground != nil {
		target[1] = max(target[1], o.Ground(target))
	}
	c.Eye = target.Sub(c.Orientation().Rotate(Forward).Mul(o.distance))
	return c.Above(o.Ground)
}

// Sight is the ray under a free pointer.
func (o *Orbit) Sight(x, y, aspect float64, free bool) (mgl64.Vec3, bool) {
	return o.Camera(aspect).Ray(x, y), free
}

// Turn follows a drag, given in picture heights.
func (o *Orbit) Turn(dx, dy float64) {
	o.to = nil
	o.yaw -= dx * math.Pi
	o.tilt = mgl64.Clamp(o.tilt+dy*math.Pi, 0.02, 1.55)
}

// Pan slides the ground along with a drag, given in picture heights.
func (o *Orbit) Pan(dx, dy float64) {
	o.to = nil
	span := 2 * o.distance * math.Tan(orbitField/2)
	slide := mgl64.Vec3{dx, 0, dy / max(math.Sin(o.tilt), 0.4)}.Mul(-span)
	o.target = o.target.Add(mgl64.QuatRotate(o.yaw, Up).Rotate(slide))
}

// Zoom moves in by the given notches of the wheel.
func (o *Orbit) Zoom(notches float64) {
	o.to = nil
	o.goal = mgl64.Clamp(o.goal*math.Pow(ZoomPerNotch, notches), minDistance, maxDistance)
}

// GlideTo sets out for another view, to be there after some seconds. The player stops that by moving the camera.
func (o *Orbit) GlideTo(other *Orbit, seconds float64) {
	o.to, o.glided, o.glideTime = other, 0, seconds
}

// Gliding reports whether it is on its way.
func (o *Orbit) Gliding() bool { return o.to != nil }

// Ease carries the zoom and any glide on by dt seconds.
func (o *Orbit) Ease(dt float64) {
	if to := o.to; to != nil {
		left := func() float64 { return (1 + math.Cos(math.Pi*min(o.glided/o.glideTime, 1))) / 2 }
		before := left()
		o.glided += dt
		share := 1 - left()/before
		o.target, o.yaw = o.target.Add(to.target.Sub(o.target).Mul(share)), TurnToward(o.yaw, to.yaw, share)
		o.tilt, o.distance = o.tilt+(to.tilt-o.tilt)*share, o.distance+(to.distance-o.distance)*share
		if o.goal = o.distance; left() == 0 {
			o.to = nil
		}
	}
	o.distance += (o.goal - o.distance) * Easing(zoomRate, dt)
}

// Easing is the share of a gap that closes in dt seconds at a rate per second.
// It gives the same motion at any frame rate.
func Easing(rate, dt float64) float64 { return -math.Expm1(-rate * dt) }

// TurnToward moves an angle a share of the way to its goal, the short way round.
func TurnToward(angle, goal, share float64) float64 {
	return angle + math.Remainder(goal-angle, 2*math.Pi)*share
}
