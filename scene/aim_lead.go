package scene

import (
	"errors"
	"math"

	"github.com/cannonade3d/cannonade/cannon"
)

var errNoMeeting = errors.New("the target moves too fast for this shot to meet it")

// lead solves for the target, allowing for its motion. A path has corners, which
// a constant velocity would miss, so this looks for the time t at which a shot
// to where the target will be at t takes just t.
func (s *Sandbox) lead(problem cannon.Problem, arc cannon.Arc) (cannon.Launch, error) {
	if !s.pointer.moving {
		return s.solve(problem, arc, 0)
	}
	const (
		tries    = 30
		patience = 3    // times that the target may be out of reach; finding that out is slow in air
		slippage = 1e-6 // m that the target may move between the time assumed and the time found
	)
	early, late := 0.0, math.Inf(1) // the meeting lies between these
	var t, lastT, lastLag float64
	failures := 0
	for try := 0; ; try++ {
		launch, err := s.solve(problem, arc, t)
		lag := launch.Time - t
		if math.Abs(lag)*s.scene.Colliders[s.pointer.tag-1].Path.Speed < slippage {
			return launch, err
		}
		if err != nil {
			failures++
		}
		if try == tries || failures == patience {
			if err == nil {
				err = errNoMeeting
			}
			return launch, err
		}
		if lag > 0 {
			early = t
		} else {
			late = t
		}
		next := launch.Time
		if secant := t - lag*(t-lastT)/(lag-lastLag); try > 0 && secant > early && secant < min(late, 4*next) {
			next = secant
		}
		if next <= early || next >= late {
			next = (early + late) / 2
		}
		lastT, lastLag, t = t, lag, next
	}
}
