package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	eyeField   = 24 * math.Pi / 180
	eyePitch   = 2.5 * math.Pi / 180 // puts the horizon under the chart
	minPower   = 2.0
	maxPower   = 40.0
	startPower = 10.0
	closeField = 18 * math.Pi / 180
	closePower = 3.0
	closePitch = 1.5 * math.Pi / 180

	// WidestScope is the field of the scope at its least power, in radians. The bare eye's is wider.
	WidestScope = eyeField / minPower
)

// Scope is the first-person view of a rifle range. With the bare eye the
// pointer picks the line of sight; through the scope the line of sight is the
// middle of the picture, and the pointer steers it.
type Scope struct {
	eye            mgl64.Vec3
	yaw, pitch     float64 // radians: where the bare eye looks
	field, breadth float64 // the bare eye sees at least so many radians upward, and so many times that across
	power          float64 // the scope's magnification
	scoped         bool
	sight          mgl64.Vec3
	x, y           float64 // the pointer
}

// NewScope looks from eye along a yaw.
func NewScope(eye mgl64.Vec3, yaw float64) *Scope {
	return &Scope{eye: eye, yaw: yaw, pitch: eyePitch, field: eyeField, breadth: 1.78, power: startPower, sight: mgl64.QuatRotate(yaw, Up).Rotate(Forward)}
}

// Closer narrows the bare eye's view to 20° across, if need be, so that a finger can pick a far target. It returns the scope.
func (s *Scope) Closer() *Scope {
	s.field, s.breadth, s.pitch, s.power = closeField, 1.15, closePitch, closePower
	return s
}

// Camera is the view for a picture of the given shape.
func (s *Scope) Camera(aspect float64) Camera {
	c := Camera{Eye: s.eye, Yaw: s.yaw, Pitch: s.pitch, Field: s.field * max(1, s.breadth/aspect), Aspect: aspect, Focus: 60}
	c.Field = min(c.Field, 2)
	if s.scoped {
		c.Yaw, c.Pitch = Heading(s.sight)
		c.Field = eyeField / s.power
	}
	return c
}

// Sight is the unit line of sight. It stays while the pointer is not free.
func (s *Scope) Sight(x, y, aspect float64, free bool) (mgl64.Vec3, bool) {
	switch {
	case !free:
	case s.scoped:
		s.sight = s.Camera(aspect).Ray(0.5+x-s.x, 0.5+y-s.y)
	default:
		s.sight = s.Camera(aspect).Ray(x, y)
	}
	s.x, s.y = x, y
	return s.sight, true
}

// Pan turns, since the eye stays where it is.
func (s *Scope) Pan(dx, dy float64) { s.Turn(dx, dy) }

// Ease does nothing: a scope follows the hand at once.
func (s *Scope) Ease(float64) {}

// Turn follows a drag, given in picture heights.
func (s *Scope) Turn(dx, dy float64) {
	if s.scoped {
		s.sight = s.Camera(1).Ray(0.5-3*dx, 0.5-3*dy)
		return
	}
	s.yaw += dx * eyeField
	s.pitch = mgl64.Clamp(s.pitch+dy*eyeField, -1, 1)
}

// Power is the magnification, or 0 while the scope is lowered.
func (s *Scope) Power() float64 {
	if !s.scoped {
		return 0
	}
	return s.power
}

// Toggle raises or lowers the scope.
func (s *Scope) Toggle() { s.scoped = !s.scoped }

// Zoom follows the wheel: it raises the scope, changes its power, and lowers it
// again below the least power.
func (s *Scope) Zoom(notches float64) {
	if !s.scoped {
		s.scoped = notches > 0
		return
	}
	power := s.power * math.Pow(1.25, notches)
	s.scoped = power >= minPower
	s.power = mgl64.Clamp(power, minPower, maxPower)
}
