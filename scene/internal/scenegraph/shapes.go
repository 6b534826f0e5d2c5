package scenegraph

import (
	"fmt"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/render"
)

type shape = physics.Shape

// figure is a collider, and where it came from if it is a piece.
type figure struct {
	*file.Collider
	whole  *shape     // nil unless it is a piece of that
	offset mgl64.Vec3 // m: where its origin was in the whole
}

// outline is how a figure is drawn.
type outline struct {
	mesh    *mesh
	size    mgl64.Vec3 // that the mesh is scaled to; one in the table has its own, and this is only for its grain
	inflate float64    // m
	flat    float64    // m: the radius of the largest mark that lies on its curved part
	offset  mgl64.Vec3 // m from the collider's origin to the mesh's
	start   int        // in the table
	edges   float32    // of one in the table
}

// meshes is those that are made from shapes. Equal shapes share one, and it is freed when none is drawn.
type meshes struct {
	table  render.Table
	hulls  registry[shape, hull]
	models registry[modelKey, *mesh]
	lands  registry[int, land] // by entity
}

func (m *meshes) sweep() {
	free := func(p *patch) { m.table.GiveBack(p.run) }
	m.hulls.sweep(func(h *hull) { m.table.GiveBack(h.run) })
	m.models.sweep(func(**mesh) {})
	for _, each := range m.lands.entries {
		each.value.patches.sweep(free)
	}
	m.lands.sweep(func(*land) {}) // one that was not drawn has no patches left
}

// outline has a case for each kind of shape.
func (m *meshes) outline(f figure) outline {
	s := &f.Shape
	upright := mgl64.Vec3{2 * s.Radius, s.Height, 2 * s.Radius}
	switch s.Kind {
	case physics.Box:
		return outline{mesh: box, size: s.Size, flat: math.Inf(1)}
	case physics.Wedge:
		return outline{mesh: wedge, size: s.Size, flat: math.Inf(1)}
	case physics.Sphere:
		return outline{mesh: sphere, size: cube(2 * s.Radius), flat: s.Radius / 3}
	case physics.Cylinder:
		return outline{mesh: cylinder, size: upright, flat: s.Radius / 3}
	case physics.Cone:
		return outline{mesh: cone, size: upright, flat: s.Radius / 3}
	case physics.Torus:
		return outline{mesh: torus, size: cube(2 * s.Radius), inflate: s.Tube, flat: s.Tube / 2}
	case physics.Capsule:
		return outline{mesh: capsule, size: cube(max(s.Height-2*s.Radius, 1e-4)), inflate: s.Radius, flat: s.Radius / 3}
	case physics.Hull:
		return m.hull(f)
	case physics.Model:
		return m.model(f)
	case physics.Terrain: // its ghost; the thing itself is a land
		return outline{mesh: box, size: s.Size, offset: camera.Up.Mul(s.Size.Y() / 2), flat: math.Inf(1)}
	}
	panic(fmt.Sprintf("scenegraph: a %v has no outline", s.Kind))
}

// place returns the mesh that has a figure's exact outline, placed in the world.
func (m *meshes) place(f figure, centre mgl64.Vec3, frame camera.Frame, tint color.NRGBA) (*mesh, render.Instance) {
	o := m.outline(f)
	instance := place(centre.Add(frame.Out(o.offset)), frame, o.size, tint)
	instance.Inflate, instance.Start, instance.Edges = float32(o.inflate), float32(o.start), o.edges
	return o.mesh, instance
}

// extent is the middle of the box around a turned shape, from its origin, and half that box's size.
func extent(s *shape, rotation mgl64.Quat) (middle, half mgl64.Vec3) {
	low, high := s.Bounds(rotation)
	return between(low, high, 0.5), high.Sub(low).Mul(0.5)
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
