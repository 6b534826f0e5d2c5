package render

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/view"
)

// towardSun is high enough that a shadow falls near what casts it.
var towardSun = mgl64.Vec3{-0.42, 0.8, 0.43}.Normalize()

// uniforms is the Scene block of common.glsl.
type uniforms struct {
	viewProjection              mgl32.Mat4
	shadowProjection            mgl32.Mat4
	eye, right, up, sun, screen mgl32.Vec4
}

func (u *uniforms) fill(p *Picture, size image.Point, shadowSide int32) {
	c := p.Camera
	eye, turn := narrow(c.Eye), c.Orientation()
	fromWorld := turn.Conjugate().Mat4().Mul4(mgl64.Translate3D(c.Eye.Mul(-1).Elem()))
	u.viewProjection = narrowMatrix(mgl64.Perspective(c.Field, c.Aspect, c.Focus/60, max(2*p.Reach, 40*c.Focus)).Mul4(fromWorld))

	axes, half := view.Turned(turn), math.Tan(c.Field/2)
	var texel float64
	u.shadowProjection, texel = fitShadows(c, shadowSide)
	u.eye = eye.Vec4(float32(1 / max(45*c.Focus, 1200)))
	u.right = narrow(axes.X).Vec4(float32(half * c.Aspect))
	u.up = narrow(axes.Y).Vec4(float32(half))
	u.sun = narrow(towardSun).Vec4(float32(texel))
	u.screen = mgl32.Vec4{float32(size.X), float32(size.Y), 1 / float32(shadowSide)}
}

// fitShadows aims the shadow map at what the camera looks at. Its size moves in
// steps and its centre in whole texels, so that shadow edges don't crawl.
func fitShadows(c view.Camera, side int32) (projection mgl32.Mat4, texel float64) {
	const step = 1.2
	radius := math.Pow(step, math.Ceil(math.Log(max(1.25*c.Focus, 16))/math.Log(step)))
	texel = 2 * radius / float64(side)
	sunView := mgl64.LookAtV(towardSun, mgl64.Vec3{}, view.Up)
	centre := mgl64.TransformCoordinate(c.Eye.Add(c.Ray(0.5, 0.5).Mul(1.1*c.Focus)), sunView)
	x, y := texel*math.Round(centre.X()/texel), texel*math.Round(centre.Y()/texel)
	box := mgl64.Ortho(x-radius, x+radius, y-radius, y+radius, -centre.Z()-3*radius, -centre.Z()+3*radius)
	return narrowMatrix(box.Mul4(sunView)), texel
}

func narrowMatrix(wide mgl64.Mat4) (m mgl32.Mat4) {
	for i, value := range wide {
		m[i] = float32(value)
	}
	return m
}
