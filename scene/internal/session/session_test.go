package session_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

type vec = mgl64.Vec3

const ground = `format = 1
[[collider]]
name = "ground"
shape = "box"
size = [400, 1, 400]
position = [0, -0.5, 0]
`

func parse(t *testing.T, text string) *file.Scene {
	t.Helper()
	scene, err := file.Parse("test", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return scene
}

func start(t *testing.T, text string) *session.Session {
	t.Helper()
	s, err := session.New(parse(t, text), 1)
	if err != nil {
		t.Fatal(err)
	}
	s.Unhurried = true
	s.Events()
	return s
}

func pointDownAt(s *session.Session, x, z float64) { s.Point(vec{x, 50, z}, vec{0, -1, 0}) }

func play(s *session.Session, seconds float64, rate int) {
	for range int(math.Round(seconds * float64(rate))) {
		s.Advance(1 / float64(rate))
	}
}

func only[E session.Event](events []session.Event) (found []E) {
	for _, event := range events {
		if e, is := event.(E); is {
			found = append(found, e)
		}
	}
	return found
}

func TestTheFlightIsTheSameAtAnyFrameRate(t *testing.T) {
	var first []session.Struck
	for _, rate := range []int{15, 60, 144, 240} {
		s := start(t, ground)
		pointDownAt(s, 3, -12)
		s.Perform(action.Fire)
		play(s, 8, rate)
		struck := only[session.Struck](s.Events())
		if first == nil {
			first = struck
		}
		if !reflect.DeepEqual(struck, first) || len(first) < 3 || !first[0].First || first[1].First {
			t.Errorf("at %d frames a second:\n%+v\nat 15:\n%+v", rate, struck, first)
		}
	}
}

func TestAHeldTriggerWaitsAndThenRepeats(t *testing.T) {
	s := start(t, ground)
	pointDownAt(s, 0, -30)
	s.PullTrigger()
	if play(s, 0.39, 1000); len(only[session.Fired](s.Events())) != 1 {
		t.Error("a click of 0.39 s must fire once")
	}
	if play(s, 1, 1000); len(only[session.Fired](s.Events())) != 8 { // at 0.4 s, and each 0.13 s after
		t.Error("a further second must fire eight times")
	}
	s.ReleaseTrigger()
	if play(s, 1, 60); len(only[session.Fired](s.Events())) != 0 {
		t.Error("it fired after the release")
	}
}

func TestTwoShotsInOneFrameBothFireUnlessPaused(t *testing.T) {
	s := start(t, ground)
	pointDownAt(s, 0, -30)
	s.Perform(action.Fire)
	s.Perform(action.Fire)
	s.Perform(action.Pause)
	s.Perform(action.Fire)
	events := s.Events()
	if refused := only[session.Refused](events); len(only[session.Fired](events)) != 2 || len(refused) != 1 || !errors.Is(refused[0].Err, sim.ErrReloading) {
		t.Errorf("%+v", events)
	}
}

func TestPauseStepAndSlowMotion(t *testing.T) {
	s := start(t, ground)
	for _, c := range []struct {
		asked action.Action
		want  float64 // s of the world's time, after a real second
	}{{action.None, 1}, {action.Pause, 0}, {action.Step, 1.0 / 60}, {action.Pause, 1}, {action.Slow, 0.15}} {
		before := s.Sandbox().Sim.Time()
		s.Perform(c.asked)
		if play(s, 1, 100); math.Abs(s.Sandbox().Sim.Time()-before-c.want) > 1.01/60*min(60*c.want, 1) {
			t.Errorf("after action %d a second takes the world %g s on, want %g", c.asked, s.Sandbox().Sim.Time()-before, c.want)
		}
	}
}

func TestALockedAimIgnoresThePointerButNotTheSettings(t *testing.T) {
	s := start(t, ground)
	pointDownAt(s, 0, -10)
	s.Perform(action.LockAim)
	pointDownAt(s, 9, 9)
	s.Perform(action.ModeFixedAngle)
	if aim := s.Sandbox().Aimer.Aim(); aim.Target.Point.Sub(vec{0, 0, -10}).Len() > 1e-9 || math.Abs(aim.Launch.Pitch-mgl64.DegToRad(55)) > 1e-9 {
		t.Errorf("aimed at %v with a pitch of %g", aim.Target.Point, aim.Launch.Pitch)
	}
}

func TestReopeningKeepsThePlayersSettingsUnlessTheSceneHasNewOnes(t *testing.T) {
	for text, want := range map[string]cannon.Mode{ground: cannon.FixedSpeed, ground + "[cannon]\nspeed = 7\n": cannon.Free} {
		s := start(t, ground)
		s.Perform(action.ModeFixedSpeed)
		if err := s.Reopen(parse(t, text)); err != nil || s.Sandbox().Sim.Settings().Mode != want {
			t.Errorf("the mode is %v (%v), want %v", s.Sandbox().Sim.Settings().Mode, err, want)
		}
	}
}

func TestAHitOnRingsIsScoredFromTheirMiddleEvenAsTheyMove(t *testing.T) {
	for _, off := range []float64{0.1, 0.45, 1.2} {
		s := start(t, ground+`[[collider]]
shape = "cylinder"
radius = 2
height = 1
position = [0, 1, -15]
pattern = "target"
path = [[100, 1, -15]]
speed = 3
`)
		pointDownAt(s, 0.6*off, -15+0.8*off)
		s.Perform(action.Fire)
		play(s, 6, 60)
		struck := only[session.Struck](s.Events())
		if score := struck[0].Score; score == nil || math.Abs(score.Miss-off) > 1e-3 || score.Bullseye != (off < 2/5.5) || struck[1].Score != nil {
			t.Errorf("a hit %g m from the middle scored %+v", off, score)
		}
	}
}

func TestABlockThatLandsTumblesAtItsFallingSpeed(t *testing.T) {
	const drop = 5.0 // m
	s := start(t, ground+fmt.Sprintf("[[collider]]\nshape = 'box'\nsize = [1, 1, 1]\nposition = [9, %g, 0]\nmass = 1\nrestitution = 0\n", drop+0.5))
	play(s, 1.2, 60)
	lost := 0.0
	for _, e := range only[session.Tumbled](s.Events()) {
		lost += e.Speed
	}
	// It keeps a quarter of its speed, which is the mean of the two restitutions.
	if want := 0.75 * math.Sqrt(2*10*drop); lost < 0.8*want || lost > want/0.75 {
		t.Errorf("it lost %g m/s, want about %g", lost, want)
	}
}

func TestTheFirstFlightOfAManualShotIsTheTextbookOne(t *testing.T) {
	s := start(t, ground+"[cannon]\nmode = 'fixed'\nangle = 30\nspeed = 12\nbarrel = 0\n")
	pointDownAt(s, 0, -5)
	time := (6 + math.Sqrt(36+2*10*(1-0.125))) / 10
	f := s.FirstFlight()
	if f.Landing.Sub(vec{0, 0, -12 * math.Cos(math.Pi/6) * time}).Len() > 1e-6 || math.Abs(f.Apex.Y()-2.8) > 1e-9 || f.Target.Sub(vec{0, 0, -5}).Len() > 1e-9 {
		t.Errorf("%+v", f)
	}
}

func TestTheRunnersLeadIsItsSpeedTimesTheFlight(t *testing.T) {
	s := start(t, ground+`[range]
weapon = "g98"
[cannon]
position = [0, 1, 0]
[[collider]]
shape = "box"
size = [1, 2, 1]
position = [0, 1, -100.5]
path = [[9, 1, -100.5]]
speed = 4
`)
	s.Point(vec{0, 1, 0}, vec{0, 0, -1})
	time := math.Expm1(0.0025*100) / (0.0025 * 880) // of a level flight with quadratic drag
	if got, ok := s.Sighting(); !ok || math.Abs(got.Distance-100) > 1e-9 || math.Abs(got.Lead-4*time) > 0.01 {
		t.Errorf("%+v, want a lead of %g m", got, 4*time)
	}
}
