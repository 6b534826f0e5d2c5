package joint

import (
	"github.com/cannonade3d/cannonade/physics/internal/rigid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// measureDistance sets one row, along which the two points move apart.
func measureDistance(t *tie) {
	a, b := &t.poseA, &t.poseB
	direction, distance := a.point.Sub(b.point).Direction()
	t.rows[0].along(rigid.Row{Direction: direction, LeverA: a.arm.Cross(direction), LeverB: b.arm.Cross(direction)}, distance)
}

func distanceOf(_ *Joint, a, b pose) float64 { return a.point.Sub(b.point).Len() }

// curveOfRope is how moving along the tangent stretches a rope.
func curveOfRope(t *tie) vec.V {
	direction := t.rows[0].Direction
	return direction.Scale(t.parting().Across(direction).LenSq() / t.Most)
}
