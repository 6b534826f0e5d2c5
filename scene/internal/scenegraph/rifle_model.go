package scenegraph

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// rifleBuild is what tells one weapon from another at a glance. None is a likeness.
type rifleBuild struct {
	wood   uint32
	barrel float64 // m ahead of the bolt
	girth  float64 // m across it
	jacket float64 // m across what cools it, or 0
	bolted bool    // it is reloaded by hand
}

var rifleBuilds = map[string]rifleBuild{
	"g98":          {0xa5683a, 0.85, 0.02, 0, true},
	"springfield":  {0x7d4a2c, 0.76, 0.02, 0, true},
	"arisaka":      {0xb0583a, 0.88, 0.018, 0, true},
	"tankgewehr":   {0xc08a52, 1.1, 0.036, 0, true},
	"m1907":        {0x8a5632, 0.62, 0.022, 0, false},
	"bar":          {0x6f4428, 0.8, 0.028, 0, false},
	"m1917":        {0x6f4428, 0.78, 0.024, 0.095, false},
	"benet-mercie": {0x8a5632, 0.82, 0.026, 0.058, false},
}

// heldRifle draws a rifle whose bolt is at a point, and whose barrel runs along its frame's -z.
type heldRifle struct {
	list  *drawList
	bolt  mgl64.Vec3
	frame camera.Frame
	scale float64
}

func (r *heldRifle) at(x, y, ahead float64) mgl64.Vec3 {
	return r.bolt.Add(r.frame.Out(mgl64.Vec3{x, y, -ahead}.Mul(r.scale)))
}

// rod adds a mesh that runs along the barrel, from one distance ahead of the bolt to another.
func (r *heldRifle) rod(m *mesh, with paint, y, from, to, width, height float64) {
	lengthwise := camera.Frame{X: r.frame.X, Y: r.frame.Z.Mul(-1), Z: r.frame.Y}
	r.list.put(r.list.held[with.pattern], m, place(r.at(0, y, (from+to)/2), lengthwise, mgl64.Vec3{width, to - from, height}.Mul(r.scale), with.tint))
}

func (r *heldRifle) ball(with paint, centre mgl64.Vec3, width float64) {
	r.list.put(r.list.held[with.pattern], sphere, place(centre, r.frame, cube(width*r.scale), with.tint))
}

// draw takes how far the bolt is open, from 0 to 1, and returns where the muzzle is.
func (r *heldRifle) draw(weapon string, open float64) (muzzle mgl64.Vec3) {
	build := rifleBuilds[weapon]
	wood, steel, bright := paint{file.Plain, rgb(build.wood)}, paint{file.Iron, rgb(0x4a5266)}, paint{file.Iron, rgb(0xb9c2d4)}
	r.rod(cylinder, steel, 0, 0.1, build.barrel, build.girth, build.girth)
	r.rod(box, steel, build.girth/2+0.008, build.barrel-0.04, build.barrel-0.02, 0.004, 0.02) // the front sight
	r.rod(cylinder, wood, -0.045, -0.45, -0.05, 0.05, 0.085)
	if build.jacket > 0 {
		r.rod(box, steel, -0.015, -0.1, 0.2, 0.06, 0.08)
		r.rod(cylinder, paint{file.Iron, rgb(0x66704a)}, -0.01, 0.2, 0.8*build.barrel, build.jacket, build.jacket)
		r.rod(cylinder, brassPaint, -0.01, 0.78*build.barrel, 0.81*build.barrel, 1.06*build.jacket, 1.06*build.jacket)
	} else {
		r.rod(taper, wood, -0.022, -0.08, 0.78*build.barrel, 0.062, 0.07)
		r.rod(cylinder, steel, 0.004, -0.05, 0.17, 0.036, 0.036)
		for _, share := range [...]float64{0.45, 0.76} {
			r.rod(cylinder, steel, -0.016, share*build.barrel, share*build.barrel+0.025, 0.062-0.014*share, 0.074-0.014*share)
		}
	}
	if build.bolted {
		back := 0.08 * max(2*open-1, 0)
		sin, cos := math.Sincos(1.3 * min(2*open, 1)) // the handle lifts before it is drawn back
		r.rod(cylinder, bright, 0.008, -0.08-back, 0.08-back, 0.03, 0.03)
		for i := range 4 {
			reach := 0.02 + 0.011*float64(i)
			r.ball(bright, r.at(reach*cos, 0.008+reach*sin, -back), 0.013+0.011*float64(i/3))
		}
	}
	const scope = 0.058 // m over the barrel
	r.rod(cylinder, ironPaint, scope, 0.02, 0.24, 0.026, 0.026)
	r.rod(taper, ironPaint, scope, -0.03, 0.03, 0.04, 0.04)
	r.rod(cylinder, ironPaint, scope, 0.22, 0.29, 0.038, 0.038)
	r.rod(cylinder, paint{file.Iron, rgb(0x6fb6e8)}, scope, -0.032, -0.03, 0.03, 0.03)
	for _, ahead := range [...]float64{0.06, 0.17} {
		r.rod(cylinder, brassPaint, scope, ahead, ahead+0.015, 0.031, 0.031)
		r.rod(box, steel, scope/2, ahead, ahead+0.015, 0.014, scope/2)
	}
	return r.at(0, 0, build.barrel+0.04)
}
