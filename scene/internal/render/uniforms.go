package render

import (
	"image"
	"math"

	"github.com/g3n/engine/camera"
	"github.com/g3n/engine/math32"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/view"
)

// towardSun is high enough that a shadow falls near what casts it.
var towardSun = mgl64.Vec3{-0.42, 0.8, 0.43}.Normalize()

// uniforms is the Scene block of common.glsl.
type uniforms struct {
	viewProjection              math32.Matrix4
	shadowProjection            mgl32.Mat4
	eye, right, up, sun, screen mgl32.Vec4
}

// lens turns a view into the matrices of a g3n camera.
type lens struct {
	camera           *camera.Camera
	view, projection math32.Matrix4
}

func (l *lens) fill(u *uniforms, p *Picture, size image.Point, shadowSide int32) {
	c := p.Camera
	eye, turn := narrow(c.Eye), c.Orientation()
	l.camera.SetPosition(eye[0], eye[1], eye[2])
	l.camera.SetQuaternion(float32(turn.X()), float32(turn.Y()), float32(turn.Z()), float32(turn.W))
	l.camera.SetAspect(float32(c.Aspect))
	l.camera.SetFov(float32(mgl64.RadToDeg(c.Field)))
	l.camera.SetNear(float32(c.Focus / 60))
	l.camera.SetFar(float32(max(2*p.Reach, 40*c.Focus)))
	l.camera.ViewMatrix(&l.view)
	l.camera.ProjMatrix(&l.projection)
	u.viewProjection.MultiplyMatrices(&l.projection, &l.view)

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
	wide := mgl64.Ortho(x-radius, x+radius, y-radius, y+radius, -centre.Z()-3*radius, -centre.Z()+3*radius).Mul4(sunView)
	for i, value := range wide {
		projection[i] = float32(value)
	}
	return projection, texel
}
