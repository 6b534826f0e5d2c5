package stage

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
	"github.com/cannonade3d/cannonade/scene/internal/view"
)

var (
	iron       = rgb(0x343b4f)
	brass      = rgb(0xf2b84b)
	rainColors = [...]color.NRGBA{rgb(0xf2695c), rgb(0xf59e42), rgb(0xf7cf4d), rgb(0x2fbfa8), rgb(0x45a7ee), rgb(0x6a78e6)}
)

// dotPixels is the largest radius, in pixels, at which a shell is drawn as a dot.
const dotPixels = 5.0

type solid struct {
	surface  render.Surface
	mesh     render.Mesh
	instance render.Instance
}

// ShapeInstance is the mesh that has a shape's exact outline, placed in the world.
func ShapeInstance(shape physics.Shape, centre mgl64.Vec3, frame view.Frame, tint color.NRGBA) (render.Mesh, render.Instance) {
	across := 2 * shape.Radius
	instance := render.Place(centre, frame, cube(across), tint)
	mesh := render.Sphere
	switch shape.Kind {
	case physics.Box:
		instance = render.Place(centre, frame, shape.Size, tint)
		instance.Edges = 1
		return render.Box, instance
	case physics.Cylinder:
		mesh, instance = render.Cylinder, render.Place(centre, frame, mgl64.Vec3{across, shape.Height, across}, tint)
	case physics.Cone:
		mesh, instance = render.Cone, render.Place(centre, frame, mgl64.Vec3{across, shape.Height, across}, tint)
	case physics.Torus:
		mesh, instance.Inflate = render.Torus, float32(shape.Tube/across)
	case physics.Sphere:
	}
	instance.Gloss = 0.14
	return mesh, instance
}

func solidOf(c *scene.Collider, centre mgl64.Vec3, rotation mgl64.Quat) solid {
	surface := [...]render.Surface{scene.Plain: render.Plain, scene.Grid: render.Grid, scene.Target: render.Target}[c.Pattern]
	mesh, instance := ShapeInstance(c.Shape, centre, view.Turned(rotation), color.NRGBA{c.Color.R, c.Color.G, c.Color.B, 0xff})
	return solid{surface, mesh, instance}
}

// ring is a torus about a frame's y axis.
func ring(centre mgl64.Vec3, frame view.Frame, radius, tube float64, tint color.NRGBA) render.Instance {
	_, instance := ShapeInstance(physics.Shape{Kind: physics.Torus, Radius: radius, Tube: tube}, centre, frame, tint)
	return instance
}

func (s *Stage) drawBodies(moment Moment) {
	p, file := &s.Picture, s.sandbox.Scene()
	for _, each := range s.still {
		p.Solid(each.surface, each.mesh, each.instance)
	}
	for i := range file.Colliders {
		if c := &file.Colliders[i]; c.Label != "" && c.Still() {
			s.label(c, c.Position)
		}
	}
	dotDistance := file.Shell.Radius * float64(moment.Height) / (2 * dotPixels * math.Tan(moment.Camera.Field/2))
	for pose := range s.sandbox.Poses(moment.Share) {
		if pose.Collider < 0 {
			s.drawShell(pose, dotDistance)
			continue
		}
		c := &file.Colliders[pose.Collider]
		each := solidOf(c, pose.Position, pose.Rotation)
		p.Solid(each.surface, each.mesh, each.instance)
		if c.Label != "" {
			s.label(c, pose.Position)
		}
	}
}

func (s *Stage) label(c *scene.Collider, centre mgl64.Vec3) {
	_, high := c.Shape.Bounds(c.Orientation())
	s.caption(centre.Add(view.Up.Mul(high.Y())), ui.Ink, c.Label)
}

// drawShell gives a near shell a band, which shows its spin.
func (s *Stage) drawShell(pose scene.Pose, dotDistance float64) {
	p, file := &s.Picture, s.sandbox.Scene()
	radius, tint := file.Shell.Radius, iron
	if pose.Rain {
		tint = rainColors[(pose.Shell-1)*len(rainColors)/file.Rain.Count]
	}
	eye := &p.Camera.Eye
	dx, dy, dz := pose.Position[0]-eye[0], pose.Position[1]-eye[1], pose.Position[2]-eye[2]
	if dx*dx+dy*dy+dz*dz > dotDistance*dotDistance {
		p.Dot(pose.Position, radius, tint)
		return
	}
	frame := view.Turned(pose.Rotation)
	ball := render.Place(pose.Position, frame, cube(2*radius), tint)
	ball.Gloss = 0.5
	p.Solid(render.Plain, render.Sphere, ball)
	if !pose.Rain {
		p.Solid(render.Plain, render.Sphere, render.Place(pose.Position, frame, mgl64.Vec3{2.06, 0.9, 2.06}.Mul(radius), brass))
	}
}
