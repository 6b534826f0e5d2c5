package lookahead_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// falling is a ball in a vacuum, high over a floor that has a crate on it.
func falling(t *testing.T, pace lookahead.Pace) (*sim.Simulation, *lookahead.Lookahead) {
	t.Helper()
	scene, err := file.Parse("test", []byte(`format = 1
collider = [
	{shape = "sphere", radius = 0.5, position = [30, 100, 0], mass = 1, restitution = 0},
	{shape = "box", size = [200, 1, 200], position = [0, -0.5, 0], restitution = 0},
	{shape = "box", size = [1, 1, 1], position = [0, 0.5, -5], mass = 1},
]`))
	if err != nil {
		t.Fatal(err)
	}
	s, err := sim.New(scene, 1)
	if err != nil {
		t.Fatal(err)
	}
	ahead := lookahead.New(s)
	ahead.SetPace(pace)
	return s, ahead
}

var atTheCrate = cannon.Launch{Muzzle: mgl64.Vec3{0, 0.8, -3}, Velocity: mgl64.Vec3{0, 0, -10}}

func TestTheFutureStaysInStepWithAWorldThatOvertakesIt(t *testing.T) {
	for _, pace := range []lookahead.Pace{lookahead.Patient, lookahead.Background, lookahead.Budgeted} {
		s, ahead := falling(t, pace)
		for range 25 {
			ahead.Forecast(10)
			s.Step()
			s.Step()
		}
		ahead.Work(time.Hour)
		s.Step()
		future := ahead.Forecast(10)
		if len(future.Records) != 10 || !future.Whole {
			t.Fatalf("pace %d: %d records", pace, len(future.Records))
		}
		for i, record := range future.Records {
			seconds := float64(52+i) * physics.StepTime
			if state, _ := record.State(s.Entity(0).Body); math.Abs(state.Position.Y()-100+5*seconds*seconds) > 1e-9 {
				t.Errorf("pace %d: record %d has the ball at %v", pace, i, state.Position)
			}
		}
	}
}

func TestABudgetedLookaheadWorksOnlyWhenItIsLet(t *testing.T) {
	s, ahead := falling(t, lookahead.Budgeted)
	preview := ahead.Preview(atTheCrate)
	for steps := range 20 {
		if future := ahead.Forecast(20); len(future.Records) != steps || future.Whole {
			t.Fatalf("%d records after %d budgets of nothing, which buy a step each", len(future.Records), steps)
		}
		ahead.Work(0)
	}
	if frames, _ := preview.Frames(); len(frames) > 0 {
		t.Error("the preview went before the future")
	}
	if _, err := s.Fire(atTheCrate, 0); err != nil || len(ahead.Forecast(20).Records) > 0 {
		t.Errorf("the future outlived a shot (%v)", err)
	}
}

func TestAPreviewIsWhatTheShotDoesAtAnyPace(t *testing.T) {
	for _, pace := range []lookahead.Pace{lookahead.Patient, lookahead.Background, lookahead.Budgeted} {
		s, ahead := falling(t, pace)
		preview := ahead.Preview(atTheCrate)
		for more := true; more; {
			more = ahead.Work(0)
		}
		frames, state := preview.Frames()
		if _, err := s.Fire(atTheCrate, 0); err != nil || state != lookahead.Settled {
			t.Fatalf("pace %d: state %d, %v", pace, state, err)
		}
		for s.Tally().Moving {
			s.Step()
		}
		if last := frames[len(frames)-1]; !slices.Equal(last.Moved, s.ColliderPoses()) || last.Down != 2 {
			t.Errorf("pace %d: foreseen %+v, and it came to %+v", pace, last, s.ColliderPoses())
		}
	}
}

func TestADroppedPreviewDoesNoMoreWork(t *testing.T) {
	_, ahead := falling(t, lookahead.Budgeted)
	first := ahead.Preview(atTheCrate)
	ahead.Work(0)
	ahead.Preview(atTheCrate)
	if frames := first.Wait(); len(frames) != 1 {
		t.Errorf("%d frames", len(frames))
	}
}
