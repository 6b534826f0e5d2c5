package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	sideField = 20 * math.Pi / 180 // a long lens, so that a plane across the view is drawn to one scale
	sideRate  = 6.0                // 1/s

	// In picture heights.
	lowestEye   = 0.045 // over the ground
	highestLift = 0.3   // of the picture's middle over the eye

	minSpan, maxSpan = 0.2, 1e6 // m
)

// Stage is the part of the picture that a Side fills, in picture heights from the top left.
type Stage struct{ Left, Top, Right, Bottom float64 }

// Side is a camera that looks along -z at an upright plane, and keeps a box of that plane on a stage.
type Side struct {
	ground     float64 // m: the height that the eye stays above
	now, goal  framing
	yaw, tilt  float64    // radians that the player has turned it by
	pointer    mgl64.Vec2 // in picture heights
	byHand     bool       // the player has zoomed or panned, so it follows nothing
	everFramed bool
}

// framing pins a point of the world to a place of the picture, at a scale.
type framing struct {
	point mgl64.Vec3
	place mgl64.Vec2 // in picture heights
	span  float64    // m in the picture's height
}

// NewSide looks at a point on the ground, until it is given a box to follow.
func NewSide(foot mgl64.Vec3) *Side {
	first := framing{foot, mgl64.Vec2{0.5, 0.6}, 20}
	return &Side{ground: foot.Y(), now: first, goal: first}
}

// Follow puts a box's low corner at the stage's bottom left. The scale changes only when the box
// outgrows the stage or is lost on it, so that a shot that goes farther also looks it.
func (s *Side) Follow(low, high mgl64.Vec3, stage Stage) {
	const room, emptiest = 1.12, 0.55
	if s.byHand {
		return
	}
	size := high.Sub(low)
	needed := max(size.X()/max(stage.Right-stage.Left, 0.05), size.Y()/max(stage.Bottom-stage.Top, 0.05), minSpan)
	if !s.everFramed || needed > s.goal.span || needed < emptiest*s.goal.span {
		s.goal.span = room * needed
	}
	if s.goal.point, s.goal.place = low, (mgl64.Vec2{stage.Left, stage.Bottom}); !s.everFramed {
		s.now, s.everFramed = s.goal, true
	}
}

// Halt stops the camera where it is.
func (s *Side) Halt() { s.goal = s.now }

// Camera is the view for a picture of the given shape.
func (s *Side) Camera(aspect float64) Camera {
	f := s.now
	middle := f.point.Add(mgl64.Vec3{aspect/2 - f.place.X(), f.place.Y() - 0.5, 0}.Mul(f.span))
	distance := f.span / (2 * math.Tan(sideField/2))
	lift := min((middle.Y()-s.ground)/f.span-lowestEye, highestLift)
	pitch := math.Atan(lift*f.span/distance) - s.tilt
	c := Camera{Yaw: s.yaw, Pitch: max(pitch, -1.55), Field: sideField, Aspect: aspect, Focus: distance}
	c.Eye = middle.Sub(c.Orientation().Rotate(Forward).Mul(distance))
	return c
}

// Sight notes the pointer, which zooming keeps in place. It aims nothing.
func (s *Side) Sight(x, y, aspect float64, _ bool) (mgl64.Vec3, bool) {
	s.pointer = mgl64.Vec2{x * aspect, y}
	return mgl64.Vec3{}, false
}

// Turn orbits.
func (s *Side) Turn(dx, dy float64) {
	s.yaw, s.tilt = s.yaw-dx*math.Pi, mgl64.Clamp(s.tilt+dy*math.Pi, 0, 1.55)
}

// Pan slides the plane along with a drag.
func (s *Side) Pan(dx, dy float64) {
	s.now.place = s.now.place.Add(mgl64.Vec2{math.Copysign(1, math.Cos(s.yaw)) * dx, dy})
	s.goal, s.byHand = s.now, true
}

// Zoom moves in on the pointer.
func (s *Side) Zoom(notches float64) {
	span := mgl64.Clamp(s.now.span*math.Pow(ZoomPerNotch, notches), minSpan, maxSpan)
	s.now.place, s.now.span = s.pointer.Add(s.now.place.Sub(s.pointer).Mul(s.now.span/span)), span
	s.goal, s.byHand = s.now, true
}

// Ease carries the framing on by dt seconds.
func (s *Side) Ease(dt float64) {
	share, f := Easing(sideRate, dt), &s.now
	f.span *= math.Pow(s.goal.span/f.span, share)
	f.point = f.point.Add(s.goal.point.Sub(f.point).Mul(share))
	f.place = f.place.Add(s.goal.place.Sub(f.place).Mul(share))
}
