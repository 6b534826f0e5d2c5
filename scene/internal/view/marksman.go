package view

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
)

// Marksman is the first-person view of a rifle range. With the bare eye the
// pointer picks the line of sight; through the scope the line of sight is the
// middle of the picture, and the pointer steers it.
type Marksman struct {
	eye        mgl64.Vec3
	yaw, pitch float64 // radians: where the bare eye looks
	power      float64 // the scope's magnification
	scoped     bool
	sight      mgl64.Vec3
	x, y       float64 // the pointer
}

// NewMarksman looks from eye along a yaw.
func NewMarksman(eye mgl64.Vec3, yaw float64) Marksman {
	return Marksman{eye: eye, yaw: yaw, pitch: eyePitch, power: startPower, sight: mgl64.QuatRotate(yaw, Up).Rotate(Forward)}
}

// Camera is the view for a picture of the given shape.
func (m *Marksman) Camera(aspect float64) Camera {
	c := Camera{Eye: m.eye, Yaw: m.yaw, Pitch: m.pitch, Field: eyeField * max(1, 1.78/aspect), Aspect: aspect, Focus: 60}
	c.Field = min(c.Field, 2)
	if m.scoped {
		c.Yaw, c.Pitch = Heading(m.sight)
		c.Field = eyeField / m.power
	}
	return c
}

// Point follows the pointer to a place on the picture. With steer false the
// line of sight stays, as it should while the pointer is busy elsewhere.
func (m *Marksman) Point(x, y, aspect float64, steer bool) {
	switch {
	case !steer:
	case m.scoped:
		m.sight = m.Camera(aspect).Ray(0.5+x-m.x, 0.5+y-m.y)
	default:
		m.sight = m.Camera(aspect).Ray(x, y)
	}
	m.x, m.y = x, y
}

// Sight is the unit line of sight.
func (m *Marksman) Sight() mgl64.Vec3 { return m.sight }

// Turn follows a drag, given in picture heights.
func (m *Marksman) Turn(dx, dy float64) {
	if m.scoped {
		m.sight = m.Camera(1).Ray(0.5-3*dx, 0.5-3*dy)
		return
	}
	m.yaw += dx * eyeField
	m.pitch = mgl64.Clamp(m.pitch+dy*eyeField, -1, 1)
}

// Scope reports the magnification, and whether the scope is in use.
func (m *Marksman) Scope() (power float64, scoped bool) { return m.power, m.scoped }

// ToggleScope raises or lowers the scope.
func (m *Marksman) ToggleScope() { m.scoped = !m.scoped }

// Zoom follows the wheel: it raises the scope, changes its power, and lowers it
// again below the least power.
func (m *Marksman) Zoom(notches float64) {
	if !m.scoped {
		m.scoped = notches > 0
		return
	}
	power := m.power * math.Pow(1.25, notches)
	m.scoped = power >= minPower
	m.power = mgl64.Clamp(power, minPower, maxPower)
}
