package scenegraph

import (
	"fmt"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/render"
)

// outline is how a shape is drawn.
type outline struct {
	mesh    *mesh
	size    mgl64.Vec3 // that the mesh is scaled to
	inflate float64    // m
	flat    float64    // m: the radius of the largest mark that lies on its curved part
}

type shape = physics.Shape

// A new shape is one more line.
var outlines = [...]func(*shape) outline{
	physics.Box:      func(s *shape) outline { return outline{box, s.Size, 0, math.Inf(1)} },
	physics.Wedge:    func(s *shape) outline { return outline{wedge, s.Size, 0, math.Inf(1)} },
	physics.Sphere:   func(s *shape) outline { return outline{sphere, cube(2 * s.Radius), 0, s.Radius / 3} },
	physics.Cylinder: func(s *shape) outline { return outline{cylinder, upright(s), 0, s.Radius / 3} },
	physics.Cone:     func(s *shape) outline { return outline{cone, upright(s), 0, s.Radius / 3} },
	physics.Torus:    func(s *shape) outline { return outline{torus, cube(2 * s.Radius), s.Tube, s.Tube / 2} },
	physics.Capsule: func(s *shape) outline {
		return outline{capsule, cube(max(s.Height-2*s.Radius, 1e-4)), s.Radius, s.Radius / 3}
	},
}

func upright(s *shape) mgl64.Vec3 { return mgl64.Vec3{2 * s.Radius, s.Height, 2 * s.Radius} }

func outlineOf(s *shape) outline {
	if int(s.Kind) >= len(outlines) || outlines[s.Kind] == nil {
		panic(fmt.Sprintf("scenegraph: a %v has no line in outlines", s.Kind))
	}
	return outlines[s.Kind](s)
}

// placeShape returns the mesh that has a shape's exact outline, placed in the world.
func placeShape(s *shape, centre mgl64.Vec3, frame camera.Frame, tint color.NRGBA) (*mesh, render.Instance) {
	o := outlineOf(s)
	instance := place(centre, frame, o.size, tint)
	instance.Inflate = float32(o.inflate)
	return o.mesh, instance
}

// noFloor is under anything in a world.
const noFloor = -10 * physics.MaxCoordinate

// place makes an instance of the given size along a frame's axes.
func place(origin mgl64.Vec3, frame camera.Frame, size mgl64.Vec3, tint color.NRGBA) render.Instance {
	return render.Instance{
		X: render.Narrow(frame.X.Mul(size[0])), Y: render.Narrow(frame.Y.Mul(size[1])), Z: render.Narrow(frame.Z.Mul(size[2])),
		Origin: render.Narrow(origin), Floor: noFloor, Color: tint,
	}
}

// ring is a torus about a frame's y axis.
func ring(centre mgl64.Vec3, frame camera.Frame, radius, tube float64, tint color.NRGBA) render.Instance {
	instance := place(centre, frame, cube(2*radius), tint)
	instance.Inflate = float32(tube)
	return instance
}

func cube(edge float64) mgl64.Vec3 { return mgl64.Vec3{edge, edge, edge} }

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}
