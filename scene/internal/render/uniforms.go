package render

import (
	"image"
	"image/color"
	"math"

	"github.com/g3n/engine/core"
	"github.com/g3n/engine/light"
	"github.com/g3n/engine/math32"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
)

// uniforms is the block that common.glsl declares, in its order.
type uniforms struct {
	viewProjection, shadowProjection        mgl32.Mat4
	eye, right, up, sun, screen             mgl32.Vec4
	skyColor, sunColor, flashColor, flashAt mgl32.Vec4
	haze                                    mgl32.Vec4
}

// Haze is a node that gives the sky and the distance another colour than the Earth's, and no clouds.
type Haze struct {
	*core.Node
	Color color.NRGBA // transparent on Earth
}

// light reads a node, if it is a light. The shaders take one of each kind.
func (u *uniforms) light(node core.INode) {
	shade := func(c math32.Color, by float32) mgl32.Vec4 { return mgl32.Vec4{c.R, c.G, c.B}.Mul(by) }
	switch at := node.GetNode().Position(); each := node.(type) {
	case *Haze:
		u.haze = mgl32.Vec4{float32(each.Color.R), float32(each.Color.G), float32(each.Color.B), float32(each.Color.A)}.Mul(1.0 / 0xff)
	case *light.Ambient:
		u.skyColor = shade(each.Color(), each.Intensity())
	case *light.Directional:
		u.sunColor, u.sun = shade(each.Color(), each.Intensity()), mgl32.Vec4{at.X, at.Y, at.Z}.Normalize()
	case *light.Point:
		u.flashColor, u.flashAt = shade(each.Color(), each.Intensity()), mgl32.Vec4{at.X, at.Y, at.Z}
	}
}

// look follows the lights.
func (u *uniforms) look(c camera.Camera, size image.Point, shadowSide int) {
	axes, half := camera.Turned(c.Orientation()), math.Tan(c.Field/2)
	shadows, texel := fitShadows(c, Widen(u.sun.Vec3()), shadowSide)
	u.viewProjection, u.shadowProjection = narrowMatrix(c.WorldToClip()), narrowMatrix(shadows)
	u.eye = Narrow(c.Eye).Vec4(float32(1 / max(26*c.Focus, 900)))
	u.right, u.up = Narrow(axes.X).Vec4(float32(half*c.Aspect)), Narrow(axes.Y).Vec4(float32(half))
	u.sun[3], u.screen = float32(texel), mgl32.Vec4{float32(size.X), float32(size.Y), 1 / float32(shadowSide)}
}

// fitShadows aims the shadow map at what the camera looks at. Its size moves in
// steps and its centre in whole texels, so that shadow edges don't crawl.
func fitShadows(c camera.Camera, towardSun mgl64.Vec3, side int) (projection mgl64.Mat4, texel float64) {
	const step = 1.2
	radius := math.Pow(step, math.Ceil(math.Log(max(0.95*c.Focus, 16))/math.Log(step)))
	texel = 2 * radius / float64(side)
	sunView := mgl64.LookAtV(towardSun, mgl64.Vec3{}, camera.Up)
	centre := mgl64.TransformCoordinate(c.Eye.Add(c.Ray(0.5, 0.5).Mul(1.1*c.Focus)), sunView)
	x, y := texel*math.Round(centre.X()/texel), texel*math.Round(centre.Y()/texel)
	box := mgl64.Ortho(x-radius, x+radius, y-radius, y+radius, -centre.Z()-3*radius, -centre.Z()+3*radius)
	return box.Mul4(sunView), texel
}

func narrowMatrix(wide mgl64.Mat4) (m mgl32.Mat4) {
	for i, value := range wide {
		m[i] = float32(value)
	}
	return m
}
