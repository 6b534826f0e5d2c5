// Package camera is the geometry of looking: the camera, its rays, and how the
// cursor and the barrel are turned. It does not touch OpenGL.
package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The unit vectors of the world, and of a camera that has not turned.
var (
	Right   = mgl64.Vec3{1, 0, 0}
	Up      = mgl64.Vec3{0, 1, 0}
	Forward = mgl64.Vec3{0, 0, -1}
)

// Camera is a perspective view. Places on its picture are given as fractions of
// the picture's size from the top left, so they mean the same at any resolution.
type Camera struct {
	Eye        mgl64.Vec3
	Yaw, Pitch float64 // radians, as for the cannon
	Field      float64 // radians from the top of the picture to the bottom
	Aspect     float64 // width over height
	Focus      float64 // metres to what it looks at
}

// Orientation turns the camera's own axes into the world's.
func (c Camera) Orientation() mgl64.Quat {
	return mgl64.QuatRotate(c.Yaw, Up).Mul(mgl64.QuatRotate(c.Pitch, Right))
}

// WorldToClip is the matrix that the picture is drawn with. It has no far plane.
func (c Camera) WorldToClip() mgl64.Mat4 {
	near := c.Focus / 60
	projection := mgl64.Perspective(c.Field, c.Aspect, near, 2*near)
	const slack = 1e-6 // keeps the horizon inside the clip volume in float32
	projection[10], projection[14] = slack-1, (slack-2)*near
	return projection.Mul4(c.Orientation().Conjugate().Mat4()).Mul4(mgl64.Translate3D(c.Eye.Mul(-1).Elem()))
}

// Ray is the unit direction from the eye through a place on the picture.
func (c Camera) Ray(x, y float64) mgl64.Vec3 {
	half := math.Tan(c.Field / 2)
	return c.Orientation().Rotate(mgl64.Vec3{(2*x - 1) * half * c.Aspect, (1 - 2*y) * half, -1}).Normalize()
}

// Project is the place of a point on the picture; seen is false outside it.
func (c Camera) Project(point mgl64.Vec3) (x, y float64, seen bool) {
	local := c.local(point)
	if local.Z() >= 0 {
		return 0, 0, false
	}
	height := -2 * local.Z() * math.Tan(c.Field/2)
	x, y = 0.5+local.X()/(height*c.Aspect), 0.5-local.Y()/height
	return x, y, x >= 0 && x <= 1 && y >= 0 && y <= 1
}

// MaySee reports whether any of a ball can be in the picture.
func (c Camera) MaySee(centre mgl64.Vec3, radius float64) bool {
	local, up := c.local(centre), math.Tan(c.Field/2)
	within := func(off, slope float64) bool { return math.Abs(off)+slope*local.Z() <= radius*math.Sqrt(1+slope*slope) }
	return within(local.X(), up*c.Aspect) && within(local.Y(), up)
}

// local is a point along the camera's own axes.
func (c Camera) local(point mgl64.Vec3) mgl64.Vec3 {
	return c.Orientation().Conjugate().Rotate(point.Sub(c.Eye))
}

// Span is how many metres the picture's height covers at a point's distance.
func (c Camera) Span(point mgl64.Vec3) float64 {
	return 2 * point.Sub(c.Eye).Len() * math.Tan(c.Field/2)
}

// Heading is the yaw and pitch of a direction.
func Heading(direction mgl64.Vec3) (yaw, pitch float64) {
	return math.Atan2(-direction.X(), -direction.Z()), math.Atan2(direction.Y(), math.Hypot(direction.X(), direction.Z()))
}
