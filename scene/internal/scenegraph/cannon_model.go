package scenegraph

import (
	"image/color"
	"math"

	"github.com/g3n/engine/core"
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

// cannonModel is the cannon as a hierarchy of g3n nodes:
//
//	base → yaw axis → pitch axis → fire point
//	                             ↘ barrel, which recoils
//
// It stands on a turntable and a carriage or, in a lab, on a bare axle.
type cannonModel struct {
	base, yawAxis, pitchAxis, firePoint, barrel *core.Node
	turntable, carriage, axle                   *core.Node
	lane                                        *core.Node // on the ground under a lab's line of fire, to build by

	muzzle *part // its ring, which has the colour of the shell
	list   *drawList
}

// part is a node that shows a mesh. It is drawn as an instance, together with every other of its mesh and pattern.
type part struct {
	core.Node
	paint
	mesh *mesh
	tube float32 // of a torus, as a share of its diameter
}

type paint struct {
	pattern file.Pattern
	tint    color.NRGBA
}

var (
	ironPaint, brassPaint = paint{file.Iron, iron}, paint{file.Iron, brass}
	oakPaint, redPaint    = paint{file.Wood, rgb(0xb9723f)}, paint{file.Wood, rgb(0xd9483b)}
)

type vec32 = mgl32.Vec3

func newCannonModel(list *drawList) *cannonModel {
	child := func(parent *core.Node) *core.Node {
		node := core.NewNode()
		parent.Add(node)
		return node
	}
	m := &cannonModel{base: core.NewNode(), list: list}
	m.yawAxis = child(m.base)
	m.pitchAxis = child(m.yawAxis)
	m.firePoint, m.barrel = child(m.pitchAxis), child(m.pitchAxis)
	m.turntable, m.carriage, m.axle = child(m.base), child(m.yawAxis), child(m.yawAxis)
	m.pitchAxis.SetPositionY(sim.PivotHeight)
	m.barrel.SetRotationX(-quarterTurn) // meshes run along y, and the cannon looks along -z
	m.buildCarriage()
	m.buildAxle()
	m.lane = child(m.base)
	addPart(m.lane, box, paint{file.Plain, rgb(0xfbf3dc)}, vec32{0, 0, -100}, vec32{0.2, 0.04, 200})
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

func (m *cannonModel) load(kind file.ShellKind) { m.muzzle.tint = ShellColor(kind) }

// hang puts the pivot at a point, with the whole cannon magnified.
func (m *cannonModel) hang(pivot mgl64.Vec3, scale float64) {
	m.base.SetPosition(render.Narrow(pivot.Sub(camera.Up.Mul(scale * sim.PivotHeight))).Elem())
	m.base.SetScale(render.Narrow(cube(scale)).Elem())
}

// pose draws the cannon, turned by angles in radians and with its barrel drawn back by some metres.
func (m *cannonModel) pose(yaw, pitch, recoil float64) {
	m.yawAxis.SetRotationY(float32(yaw))
	m.pitchAxis.SetRotationX(float32(pitch))
	m.barrel.SetPositionZ(float32(recoil))
	m.base.UpdateMatrixWorld()
	m.draw(m.base)
}

func (m *cannonModel) draw(node core.INode) {
	if !node.Visible() {
		return
	}
	if p, is := node.(*part); is {
		w := p.MatrixWorld()
		x := vec32(w[0:3])
		m.list.solid(p.pattern, p.mesh, render.Instance{
			X: x, Y: vec32(w[4:7]), Z: vec32(w[8:11]), Origin: vec32(w[12:15]), Inflate: p.tube * x.Len(), Floor: noFloor, Color: p.tint,
		})
	}
	for _, child := range node.Children() {
		m.draw(child)
	}
}

func addPart(parent *core.Node, shape *mesh, with paint, at, size vec32) *part {
	p := &part{paint: with, mesh: shape}
	p.Init(p)
	p.SetPosition(at.Elem())
	p.SetScale(size.Elem())
	parent.Add(p)
	return p
}

func addRing(parent *core.Node, with paint, y, radius, tube float32) *part {
	p := addPart(parent, torus, with, vec32{0, y, 0}, vec32{2, 2, 2}.Mul(radius))
	p.tube = tube / (2 * radius)
	return p
}

func (m *cannonModel) buildCarriage() {
	addPart(m.turntable, cylinder, paint{file.Stone, rgb(0x8b93a7)}, vec32{0, 0.04, 0}, vec32{2.7, 0.08, 2.7})
	addRing(m.turntable, brassPaint, 0.08, 1.22, 0.03)
	addPart(m.carriage, cylinder, ironPaint, vec32{0, 0.1, 0}, vec32{2.3, 0.06, 2.3})
	addPart(m.carriage, box, redPaint, vec32{0, 0.25, 0.25}, vec32{0.9, 0.14, 1.5})
	for _, side := range []float32{-1, 1} {
		for step, length := range []float32{1.5, 1.1, 0.66} {
			addPart(m.carriage, box, redPaint, vec32{side * 0.47, 0.42 + 0.24*float32(step), length/2 - 0.4}, vec32{0.15, 0.24, length})
		}
		addWheel(m.carriage, vec32{side * 0.7, wheelRadius + 0.2, -0.05})
	}
	addPart(m.carriage, cylinder, brassPaint, vec32{0, sim.PivotHeight, 0}, vec32{0.2, 1.2, 0.2}).SetRotationZ(quarterTurn)
}

func (m *cannonModel) buildAxle() {
	addPart(m.axle, cylinder, brassPaint, vec32{0, sim.PivotHeight, 0}, vec32{0.16, 0.8, 0.16}).SetRotationZ(quarterTurn)
	for _, side := range []float32{-1, 1} {
		addWheel(m.axle, vec32{side * 0.42, sim.PivotHeight, 0})
	}
}

func addWheel(parent *core.Node, at vec32) {
	wheel := core.NewNode()
	wheel.SetPosition(at.Elem())
	wheel.SetRotationZ(quarterTurn)
	parent.Add(wheel)
	addRing(wheel, oakPaint, 0, wheelRadius-0.04, 0.075)
	addRing(wheel, ironPaint, 0, wheelRadius+0.015, 0.055)
	addPart(wheel, cylinder, brassPaint, vec32{}, vec32{0.22, 0.26, 0.22})
	for spoke := range 4 {
		addPart(wheel, box, oakPaint, vec32{}, vec32{2*wheelRadius - 0.1, 0.06, 0.06}).SetRotationY(float32(spoke) * quarterTurn / 2)
	}
}

func (m *cannonModel) buildBarrel(length, bore float32) {
	wide := 2 * (bore + 0.19)
	addPart(m.barrel, taper, ironPaint, vec32{0, (length - breech) / 2, 0}, vec32{wide, length + breech, wide})
	addPart(m.barrel, sphere, ironPaint, vec32{0, -breech, 0}, vec32{wide, wide * 0.8, wide})
	addPart(m.barrel, sphere, brassPaint, vec32{0, -breech - wide*0.46, 0}, vec32{0.18, 0.18, 0.18})
	addPart(m.barrel, cylinder, paint{file.Plain, rgb(0x0c0e14)}, vec32{0, length, 0}, vec32{wide * 0.6, 0.01, wide * 0.6})
	m.muzzle = addRing(m.barrel, ironPaint, length-0.03, wide*0.37, 0.07)
	for _, share := range []float32{0.02, 0.42, 0.86} {
		addRing(m.barrel, brassPaint, share*(length+breech)-breech, wide*(0.5-0.12*share), 0.032)
	}
}
