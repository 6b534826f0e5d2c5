package joint

import "math"

func measureHinge(t *tie) {
	measureBall(t)
	axis := t.poseB.turned.Rotate(t.Axis)
	swing, across := axis.Cross(t.poseA.turned.Rotate(t.Axis)), t.poseB.turned.Rotate(t.across)
	t.rows[3].about(across, swing.Dot(across))
	across = axis.Cross(across)
	t.rows[4].about(across, swing.Dot(across))
	if len(t.rows) > 5 {
		t.rows[5].about(axis, angleOf(t.Joint, t.poseA, t.poseB))
	}
}

// angleOf returns how far A has turned against B about the axis. Rotations tell
// that only within a turn; the whole turns follow from the angle before this step.
func angleOf(j *Joint, a, b pose) float64 {
	q, axis := twisted(a.turned, b.turned), b.turned.Rotate(j.Axis)
	angle, about := 2*math.Atan2(q.V.Dot(axis), q.W), j.Travel+a.turn.Sub(b.turn).Dot(axis)
	return angle + 2*math.Pi*math.Round((about-angle)/(2*math.Pi))
}
