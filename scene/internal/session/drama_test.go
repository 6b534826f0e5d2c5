package session_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

func TestOnlyAGreatCollapseSlowsTimeAndItChangesNothing(t *testing.T) {
	const pane = "[[collider]]\nshape = 'box'\nsize = [6, 0.05, 6]\nposition = [0, 1, -10]\npattern = 'glass'\nstrength = 5\npieces = %d\n"
	var events [][]session.Broke
	for _, each := range []struct {
		pieces         int
		wanted, slowed bool
	}{{90, true, true}, {90, false, false}, {8, true, false}} {
		s := start(t, ground+fmt.Sprintf(pane, each.pieces))
		s.Dramatic = each.wanted
		pointDownAt(s, 0, -10)
		s.Perform(action.Fire)
		slowest, last := 1.0, 0.0
		for range 6 * 60 {
			before := s.Time()
			s.Advance(physics.StepTime)
			last = (s.Time() - before) / physics.StepTime
			slowest = min(slowest, last)
		}
		if slowest < 0.25 != each.slowed || last < 0.999 || s.Time() < 4.5 {
			t.Errorf("%+v: time ran at %g at the slowest and %g at the end, and came to %g s", each, slowest, last, s.Time())
		}
		events = append(events, only[session.Broke](s.Events()))
	}
	if len(events[0]) == 0 || !slices.Equal(events[0], events[1]) {
		t.Errorf("slowed there was %+v, and otherwise %+v", events[0], events[1])
	}
}
