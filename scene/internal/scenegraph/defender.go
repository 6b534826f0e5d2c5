package scenegraph

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// drawDefender fills a collider's bounds with a soldier who has a tunic of its colour. He faces its +x and +z, where the enemy and the camera are.
func (s *solid) drawDefender(p *drawList) {
	middle, half := file.Middle(s.Shape)
	skin, steel, leather := rgb(0xf6c9a0), rgb(0xc9d1de), rgb(0x5a4030)
	add := func(pattern file.Pattern, shape *mesh, at, size mgl64.Vec3, tint color.NRGBA) {
		for axis := range half {
			at[axis], size[axis] = middle[axis]+at[axis]*half[axis], size[axis]*half[axis]
		}
		p.solid(pattern, shape, place(s.centre.Add(s.frame.Out(at)), s.frame, size, tint))
	}
	add(file.Plain, taper, mgl64.Vec3{0, -0.33, 0}, mgl64.Vec3{2, 1, 2}, s.tint())
	add(file.Plain, cylinder, mgl64.Vec3{0, -0.42, 0}, mgl64.Vec3{1.9, 0.12, 1.9}, leather)
	add(file.Plain, sphere, mgl64.Vec3{0, 0.42, 0}, mgl64.Vec3{1.55, 0.85, 1.55}, skin)
	add(file.Iron, sphere, mgl64.Vec3{0, 0.68, 0}, mgl64.Vec3{1.55, 0.64, 1.55}, steel)
	add(file.Iron, cylinder, mgl64.Vec3{0, 0.62, 0}, mgl64.Vec3{2, 0.06, 2}, steel)
	for _, side := range [...]float64{-1, 1} {
		add(file.Plain, sphere, mgl64.Vec3{0.5 + 0.2*side, 0.44, 0.5 - 0.2*side}, mgl64.Vec3{0.22, 0.14, 0.22}, iron)
		add(file.Plain, sphere, mgl64.Vec3{0.15 + 0.3*side, -0.87, 0.15 - 0.3*side}, mgl64.Vec3{0.9, 0.26, 0.9}, leather)
	}
}
