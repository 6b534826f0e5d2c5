package joint

import (
	"github.com/cannonade3d/cannonade/physics/internal/rigid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// measureSlider holds A's point on a line that B carries.
func measureSlider(t *tie) {
	a, b := &t.poseA, &t.poseB
	apart := a.point.Sub(b.point)
	b.arm = b.arm.Add(apart) // B is pushed where A is
	set := func(e *equation, direction vec.V) {
		e.along(rigid.Row{Direction: direction, LeverA: a.arm.Cross(direction), LeverB: b.arm.Cross(direction)}, apart.Dot(direction))
	}
	axis, across := b.turned.Rotate(t.Axis), b.turned.Rotate(t.across)
	set(&t.rows[0], across)
	set(&t.rows[1], axis.Cross(across))
	if t.align(t.rows[2:]); len(t.rows) > 5 {
		set(&t.rows[5], axis)
	}
}

func offsetOf(j *Joint, a, b pose) float64 { return a.point.Sub(b.point).Dot(b.turned.Rotate(j.Axis)) }

// curveOfSlider is the Coriolis acceleration of a point that slides along a turning line.
func curveOfSlider(t *tie) vec.V { return t.parting().Cross(t.b.Spin).Scale(2) }
