package joint

import "github.com/cannonade3d/cannonade/physics/internal/vec"

func measureWeld(t *tie) {
	measureBall(t)
	t.align(t.rows[3:])
}

// align sets three rows, which keep the bodies from turning against each other.
func (t *tie) align(rows []equation) {
	turn := twisted(t.poseA.turned, t.poseB.turned).V.Scale(2)
	rows[0].about(vec.V{X: 1}, turn.X)
	rows[1].about(vec.V{Y: 1}, turn.Y)
	rows[2].about(vec.V{Z: 1}, turn.Z)
}

// twisted returns the turn of A against B since the joint was made, the short way round.
func twisted(a, b vec.Quat) vec.Quat {
	q := a.Mul(b.Inverse())
	if q.W < 0 {
		return vec.Quat{V: q.V.Neg(), W: -q.W}
	}
	return q
}
