package stage

import (
	"image/color"
	"math"

	"github.com/g3n/engine/core"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/view"
)

const (
	turnRate       = 22.0 // 1/s
	recoilTime     = 0.6  // s
	recoilDistance = 0.38 // m
	quarterTurn    = math.Pi / 2
)

var (
	oak   = rgb(0xb9723f)
	red   = rgb(0xd9483b)
	stone = rgb(0x8b93a7)
	soot  = rgb(0x0c0e14)
)

// cannonModel is the cannon as a g3n node hierarchy:
//
//	base → yaw axis → pitch axis → fire point
//	                             ↘ barrel, which recoils
type cannonModel struct {
	base, yawAxis, pitchAxis, firePoint, barrel *core.Node

	parts      []part
	yaw, pitch float64 // radians, as shown: they trail the aim
	firedAt    float64 // the sandbox's time
}

// part is a mesh that hangs on the hierarchy.
type part struct {
	*core.Node
	mesh    render.Mesh
	tint    color.NRGBA
	inflate float32
}

func newCannonModel(file *scene.Scene) *cannonModel {
	child := func(parent *core.Node) *core.Node {
		node := core.NewNode()
		parent.Add(node)
		return node
	}
	m := &cannonModel{base: core.NewNode(), pitch: file.Cannon.Angle, firedAt: math.Inf(-1)}
	m.yawAxis = child(m.base)
	m.pitchAxis = child(m.yawAxis)
	m.firePoint, m.barrel = child(m.pitchAxis), child(m.pitchAxis)
	at := file.Cannon.Position
	m.base.SetPosition(float32(at.X()), float32(at.Y()), float32(at.Z()))
	m.pitchAxis.SetPositionY(scene.PivotHeight)
	m.firePoint.SetPositionZ(float32(-file.Cannon.Barrel))
	m.barrel.SetRotationX(-quarterTurn) // meshes run along y, and the cannon looks along -z
	m.buildCarriage()
	m.buildBarrel(float32(max(file.Cannon.Barrel, 0.2)), float32(min(max(file.Shell.Radius, 0.1), 0.24)))
	return m
}

func (m *cannonModel) add(parent *core.Node, mesh render.Mesh, tint color.NRGBA, at, size mgl32.Vec3) *core.Node {
	node := core.NewNode()
	node.SetPosition(at.Elem())
	node.SetScale(size.Elem())
	parent.Add(node)
	m.parts = append(m.parts, part{Node: node, mesh: mesh, tint: tint})
	return node
}

func (m *cannonModel) addRing(parent *core.Node, tint color.NRGBA, y, radius, tube float32) {
	m.add(parent, render.Torus, tint, mgl32.Vec3{0, y, 0}, mgl32.Vec3{2, 2, 2}.Mul(radius))
	m.parts[len(m.parts)-1].inflate = tube / (2 * radius)
}

func (m *cannonModel) buildCarriage() {
	type v = mgl32.Vec3
	m.add(m.base, render.Cylinder, stone, v{0, 0.04, 0}, v{2.7, 0.08, 2.7})
	m.addRing(m.base, brass, 0.08, 1.22, 0.03)
	m.add(m.yawAxis, render.Cylinder, iron, v{0, 0.1, 0}, v{2.3, 0.06, 2.3})
	m.add(m.yawAxis, render.Box, red, v{0, 0.25, 0.25}, v{0.9, 0.14, 1.5})
	for _, side := range []float32{-1, 1} {
		for step, length := range []float32{1.5, 1.1, 0.66} {
			m.add(m.yawAxis, render.Box, red, v{side * 0.47, 0.42 + 0.24*float32(step), length/2 - 0.4}, v{0.15, 0.24, length})
		}
		m.buildWheel(side)
	}
	m.add(m.yawAxis, render.Cylinder, brass, v{0, scene.PivotHeight, 0}, v{0.2, 1.2, 0.2}).SetRotationZ(quarterTurn)
}

func (m *cannonModel) buildWheel(side float32) {
	type v = mgl32.Vec3
	const radius = 0.5
	wheel := core.NewNode()
	wheel.SetPosition(side*0.7, radius+0.2, -0.05)
	wheel.SetRotationZ(quarterTurn)
	m.yawAxis.Add(wheel)
	m.addRing(wheel, oak, 0, radius-0.04, 0.075)
	m.addRing(wheel, iron, 0, radius+0.015, 0.055)
	m.add(wheel, render.Cylinder, brass, v{}, v{0.22, 0.26, 0.22})
	for spoke := range 4 {
		m.add(wheel, render.Box, oak, v{}, v{2*radius - 0.1, 0.06, 0.06}).SetRotationY(float32(spoke) * quarterTurn / 2)
	}
}

func (m *cannonModel) buildBarrel(length, bore float32) {
	type v = mgl32.Vec3
	const breech = 0.36 // m behind the pivot
	wide := 2 * (bore + 0.19)
	m.add(m.barrel, render.Taper, iron, v{0, (length - breech) / 2, 0}, v{wide, length + breech, wide})
	m.add(m.barrel, render.Sphere, iron, v{0, -breech, 0}, v{wide, wide * 0.8, wide})
	m.add(m.barrel, render.Sphere, brass, v{0, -breech - wide*0.46, 0}, v{0.18, 0.18, 0.18})
	m.add(m.barrel, render.Cylinder, soot, v{0, length, 0}, v{wide * 0.6, 0.01, wide * 0.6})
	m.addRing(m.barrel, iron, length-0.03, wide*0.37, 0.07)
	for _, share := range []float32{0.02, 0.42, 0.86} {
		m.addRing(m.barrel, brass, share*(length+breech)-breech, wide*(0.5-0.12*share), 0.032)
	}
}

// follow turns the barrel toward a launch, the short way, for dt seconds.
func (m *cannonModel) follow(launch cannon.Launch, dt float64) {
	share := view.Easing(turnRate, dt)
	m.yaw = view.TurnToward(m.yaw, launch.Yaw, share)
	m.pitch += (launch.Pitch - m.pitch) * share
}

// fire snaps the barrel onto the shot, since a shot never waits for it.
func (m *cannonModel) fire(launch cannon.Launch, now float64) {
	m.yaw, m.pitch, m.firedAt = launch.Yaw, launch.Pitch, now
}

func (m *cannonModel) draw(p *render.Picture, now float64) {
	recoil := 0.0
	if share := (now - m.firedAt) / recoilTime; share > 0 && share < 1 {
		recoil = recoilDistance * min(share*12, 1) * (1 - share) * (1 - share)
	}
	m.yawAxis.SetRotationY(float32(m.yaw))
	m.pitchAxis.SetRotationX(float32(m.pitch))
	m.barrel.SetPositionZ(float32(recoil))
	m.base.UpdateMatrixWorld()
	for _, each := range m.parts {
		world := mgl32.Mat4(each.MatrixWorld())
		instance := render.Instance{
			X: world.Col(0).Vec3(), Y: world.Col(1).Vec3(), Z: world.Col(2).Vec3(), Origin: world.Col(3).Vec3(),
			Inflate: each.inflate, Color: each.tint,
		}
		if each.mesh != render.Box {
			instance.Gloss = 0.35
		}
		p.Solid(render.Plain, each.mesh, instance)
	}
}
