package scenegraph

import (
	"image/color"
	"math"

	"github.com/g3n/engine/core"
	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/graphic"
	"github.com/g3n/engine/math32"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	quarterTurn = math.Pi / 2
	breech      = 0.36         // m of barrel behind the pivot
	wheelRadius = 0.5          // m
	labBarrel   = 1.3          // m that a lab's barrel seems to have
	labYaw      = -quarterTurn // which its base is turned by
)

// cannonModel is the cannon as a hierarchy of g3n meshes:
//
//	base → yaw axis → pitch axis → fire point
//	                             ↘ barrel, which recoils
//
// It stands on a turntable and a carriage or, in a lab, on a bare axle.
type cannonModel struct {
	base, yawAxis, pitchAxis, firePoint, barrel *core.Node
	turntable, carriage, axle                   *core.Node
	lane                                        *core.Node // on the ground under a lab's line of fire, to build by

	shapes                            *canvas
	rings                             map[float32]*geometry.Geometry // of radius 1, by their tubes
	iron, brass, oak, red, pale, soot *render.Material
}

type vec32 = mgl32.Vec3

func newCannonModel(shapes *canvas) *cannonModel {
	child := func(parent *core.Node) *core.Node {
		node := core.NewNode()
		parent.Add(node)
		return node
	}
	m := &cannonModel{
		base: core.NewNode(), shapes: shapes, rings: map[float32]*geometry.Geometry{},
		iron: paint(file.Iron, iron), brass: paint(file.Iron, brass), oak: paint(file.Wood, rgb(0xb9723f)),
		red: paint(file.Wood, rgb(0xd9483b)), pale: paint(file.Stone, rgb(0x8b93a7)), soot: paint(file.Plain, rgb(0x0c0e14)),
	}
	m.yawAxis = child(m.base)
	m.pitchAxis = child(m.yawAxis)
	m.firePoint, m.barrel = child(m.pitchAxis), child(m.pitchAxis)
	m.turntable, m.carriage, m.axle = child(m.base), child(m.yawAxis), child(m.yawAxis)
	m.pitchAxis.SetPositionY(sim.PivotHeight)
	m.barrel.SetRotationX(-quarterTurn) // meshes run along y, and the cannon looks along -z
	m.buildCarriage()
	m.buildAxle()
	m.lane = child(m.base)
	m.add(m.lane, box, paint(file.Plain, rgb(0xfbf3dc)), vec32{0, 0, -100}, vec32{0.2, 0.04, 200})
	return m
}

// paint is a pattern's material in one colour.
func paint(pattern file.Pattern, tint color.NRGBA) *render.Material {
	m := finishes[pattern].material()
	m.SetColor(&math32.Color{R: float32(tint.R) / 0xff, G: float32(tint.G) / 0xff, B: float32(tint.B) / 0xff})
	return m
}

// fit stands the cannon where a scene has it, with a barrel that suits its shells.
func (m *cannonModel) fit(scene *file.Scene) {
	m.base.SetPosition(render.Narrow(scene.Cannon.Position).Elem())
	m.base.SetScale(1, 1, 1)
	m.base.SetRotationY(0)
	m.firePoint.SetPositionZ(float32(-scene.Cannon.Barrel))
	m.barrel.RemoveAll(false)
	m.turntable.SetVisible(!scene.Lab.On)
	m.carriage.SetVisible(!scene.Lab.On)
	m.axle.SetVisible(scene.Lab.On)
	m.lane.SetVisible(scene.Lab.On)
	if scene.Lab.On {
		m.buildBarrel(labBarrel, 0.06)
		m.base.SetRotationY(labYaw)
		m.hang(scene.Cannon.Position.Add(camera.Up.Mul(scene.Lab.Height+scene.Shell.Radius)), 1)
		m.lane.SetPositionY(float32(sim.PivotHeight - scene.Lab.Height - scene.Shell.Radius))
		return
	}
	m.buildBarrel(float32(max(scene.Cannon.Barrel, 0.2)), float32(min(max(scene.Shell.Radius, 0.1), 0.3)))
}

// hang puts the pivot at a point, with the whole cannon magnified.
func (m *cannonModel) hang(pivot mgl64.Vec3, scale float64) {
	m.base.SetPosition(render.Narrow(pivot.Sub(camera.Up.Mul(scale * sim.PivotHeight))).Elem())
	m.base.SetScale(render.Narrow(cube(scale)).Elem())
}

// pose shows the cannon, turned by angles in radians and with its barrel drawn back by some metres.
func (m *cannonModel) pose(yaw, pitch, recoil float64) {
	m.base.SetVisible(true)
	m.yawAxis.SetRotationY(float32(yaw))
	m.pitchAxis.SetRotationX(float32(pitch))
	m.barrel.SetPositionZ(float32(recoil))
}

func (m *cannonModel) add(parent *core.Node, shape mesh, paint *render.Material, at, size vec32) *graphic.Mesh {
	if size.X() < 2 {
		shape += coarse
	}
	part := graphic.NewMesh(m.shapes.geometry(shape), paint)
	part.SetPosition(at.Elem())
	part.SetScale(size.Elem())
	parent.Add(part)
	return part
}

func (m *cannonModel) addRing(parent *core.Node, paint *render.Material, y, radius, tube float32) {
	share := math32.Round(100*tube/radius) / 100
	if m.rings[share] == nil {
		m.rings[share] = geometry.NewTorus(1, float64(share), 6, 20+int(12*radius), 2*math.Pi)
	}
	part := graphic.NewMesh(m.rings[share], paint)
	part.SetPositionY(y)
	part.SetRotationX(quarterTurn)
	part.SetScale(radius, radius, radius)
	parent.Add(part)
}

func (m *cannonModel) buildCarriage() {
	m.add(m.turntable, cylinder, m.pale, vec32{0, 0.04, 0}, vec32{2.7, 0.08, 2.7})
	m.addRing(m.turntable, m.brass, 0.08, 1.22, 0.03)
	m.add(m.carriage, cylinder, m.iron, vec32{0, 0.1, 0}, vec32{2.3, 0.06, 2.3})
	m.add(m.carriage, box, m.red, vec32{0, 0.25, 0.25}, vec32{0.9, 0.14, 1.5})
	for _, side := range []float32{-1, 1} {
		for step, length := range []float32{1.5, 1.1, 0.66} {
			m.add(m.carriage, box, m.red, vec32{side * 0.47, 0.42 + 0.24*float32(step), length/2 - 0.4}, vec32{0.15, 0.24, length})
		}
		m.buildWheel(m.carriage, vec32{side * 0.7, wheelRadius + 0.2, -0.05})
	}
	m.add(m.carriage, cylinder, m.brass, vec32{0, sim.PivotHeight, 0}, vec32{0.2, 1.2, 0.2}).SetRotationZ(quarterTurn)
}

func (m *cannonModel) buildAxle() {
	m.add(m.axle, cylinder, m.brass, vec32{0, sim.PivotHeight, 0}, vec32{0.16, 0.8, 0.16}).SetRotationZ(quarterTurn)
	for _, side := range []float32{-1, 1} {
		m.buildWheel(m.axle, vec32{side * 0.42, sim.PivotHeight, 0})
	}
}

func (m *cannonModel) buildWheel(parent *core.Node, at vec32) {
	wheel := core.NewNode()
	wheel.SetPosition(at.Elem())
	wheel.SetRotationZ(quarterTurn)
	parent.Add(wheel)
	m.addRing(wheel, m.oak, 0, wheelRadius-0.04, 0.075)
	m.addRing(wheel, m.iron, 0, wheelRadius+0.015, 0.055)
	m.add(wheel, cylinder, m.brass, vec32{}, vec32{0.22, 0.26, 0.22})
	for spoke := range 4 {
		m.add(wheel, box, m.oak, vec32{}, vec32{2*wheelRadius - 0.1, 0.06, 0.06}).SetRotationY(float32(spoke) * quarterTurn / 2)
	}
}

func (m *cannonModel) buildBarrel(length, bore float32) {
	wide := 2 * (bore + 0.19)
	m.add(m.barrel, taper, m.iron, vec32{0, (length - breech) / 2, 0}, vec32{wide, length + breech, wide})
	m.add(m.barrel, sphere, m.iron, vec32{0, -breech, 0}, vec32{wide, wide * 0.8, wide})
	m.add(m.barrel, sphere, m.brass, vec32{0, -breech - wide*0.46, 0}, vec32{0.18, 0.18, 0.18})
	m.add(m.barrel, cylinder, m.soot, vec32{0, length, 0}, vec32{wide * 0.6, 0.01, wide * 0.6})
	m.addRing(m.barrel, m.iron, length-0.03, wide*0.37, 0.07)
	for _, share := range []float32{0.02, 0.42, 0.86} {
		m.addRing(m.barrel, m.brass, share*(length+breech)-breech, wide*(0.5-0.12*share), 0.032)
	}
}
