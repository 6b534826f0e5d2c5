package goal

import (
	"fmt"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// idleTime is for how many seconds a challenge is left alone, to see what comes about by itself.
const idleTime = 20

// Warnings has a sentence for each goal that is met with a wasted shot: one that lets
// the held bodies go, and touches nothing. A scene that is no valid challenge has none.
func Warnings(scene *file.Scene) (warnings []string) {
	if scene.Challenge == nil {
		return nil
	}
	s, err := sim.New(scene, 1)
	if err != nil || !s.HasLoose() {
		return nil
	}
	s.World().Release()
	watch := NewWatch(s)
	for calm := 0.0; s.Time() < idleTime && calm <= 2*RestTime && !watch.Done(); calm += physics.StepTime {
		for _, met := range watch.Step(s.Step(), true) {
			warnings = append(warnings, fmt.Sprintf("goal %d (%s) is met with a wasted shot: it comes about by itself after %.1f s", met+1, Describe(scene.Goals[met]), s.Time()))
		}
		if s.Tally().Moving {
			calm = 0
		}
	}
	return warnings
}
