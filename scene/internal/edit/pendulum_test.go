package edit

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

// hung has a ball 3 m under the point (0, 8, 0), and a beam there.
const hung = `format = 3
collider = [{name = "ball", shape = "sphere", radius = 0.5, position = [0, 5, 0], mass = 2}, {name = "beam", shape = "box", size = [1, 0.2, 4], position = [0, 8.1, 0]}]
`

func TestAPendulumIsPulledBackByItsHandle(t *testing.T) {
	for joints, degrees := range map[string]float64{
		`{kind = "rope", between = ["ball"], points = [[0, 5.5, 0], [0, 8, 0]]}`:                                                                          60,
		`{kind = "spring", between = ["beam", "ball"], points = [[0, 8, 0], [0, 5.5, 0]]}`:                                                                60,
		`{kind = "hinge", between = ["ball"], points = [[0, 8, 0]], limits = [-10, 40]}`:                                                                  40,
		`{kind = "hinge", between = ["beam", "ball"], points = [[0, 8, 0]], limits = [-10, 40]}`:                                                          10,
		`{kind = "hinge", between = ["ball"], points = [[0, 8, 0]], axis = [0, 0, -2], limits = [-20, 40]}`:                                               20,
		`{kind = "rope", between = ["ball"], points = [[0, 5.5, 0], [0, 8, 1]]}, {kind = "rope", between = ["ball"], points = [[0, 5.5, 0], [0, 8, -1]]}`: 60,
	} {
		source := hung + "joint = [" + joints + "]"
		e, before := editorOf(t, source), editorOf(t, source).Scene()
		do(t, e, Select(0))
		stroke(t, e, northAt(0, 4), northAt(-3, 7), northAt(1.02*math.Sqrt(3), 7))
		sin, cos := math.Sincos(mgl64.DegToRad(degrees))
		requireAt(t, "the ball on "+joints, e.Model.Solid(0).Position, vec{3 * sin, 8 - 3*cos, 0})
		for i, j := range e.Scene().Joints {
			was := before.Joints[i]
			if math.Abs(Span(j)-Span(was)) > 1e-5 || max(j.Points[0].Y(), j.Points[len(j.Points)-1].Y()) != 8 {
				t.Errorf("%+v has become %+v", was, j)
			}
			if j.Limited && (j.MinAngle*j.MaxAngle != 0 || math.Abs(j.MaxAngle-j.MinAngle-was.MaxAngle+was.MinAngle) > 1e-9) {
				t.Errorf("at its stop, %+v has become %+v", was, j)
			}
		}
		requireSaves(t, e)
		do(t, e, Undo)
		requireSame(t, before, e.Scene())
	}

	for _, joints := range []string{
		`{kind = "weld", between = ["ball"], points = [[0, 8, 0]]}`, `{kind = "hinge", between = ["ball"], points = [[0, 5, 1]]}`,
	} {
		e := editorOf(t, hung+"joint = ["+joints+"]")
		if do(t, e, Select(0)); e.Selection.Hangs() {
			t.Errorf("it can be pulled back on %s", joints)
		}
	}
}
