package joint

import (
	"github.com/cannonade3d/cannonade/physics/internal/rigid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// measureBall sets three rows, which hold the two points together.
func measureBall(t *tie) {
	a, b, apart := t.poseA.arm, t.poseB.arm, t.poseA.point.Sub(t.poseB.point)
	t.rows[0].along(rigid.Row{Direction: vec.V{X: 1}, LeverA: vec.V{Y: a.Z, Z: -a.Y}, LeverB: vec.V{Y: b.Z, Z: -b.Y}}, apart.X)
	t.rows[1].along(rigid.Row{Direction: vec.V{Y: 1}, LeverA: vec.V{X: -a.Z, Z: a.X}, LeverB: vec.V{X: -b.Z, Z: b.X}}, apart.Y)
	t.rows[2].along(rigid.Row{Direction: vec.V{Z: 1}, LeverA: vec.V{X: a.Y, Y: -a.X}, LeverB: vec.V{X: b.Y, Y: -b.X}}, apart.Z)
}
