package session_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// pads has two pads to hit, level with the pivot of a cannon with no barrel, on ground where a shell stops.
const pads = ground + `restitution = 0
rolling_resistance = 1
[cannon]
barrel = 0
[shell]
restitution = 0
[[collider]]
name = "near"
shape = "box"
size = [2, 0.875, 2]
position = [0, 0.4375, -10]
[[collider]]
name = "far"
shape = "box"
size = [2, 0.875, 2]
position = [0, 0.4375, -40]
[[goal]]
kind = "hit"
collider = "near"
[[goal]]
kind = "hit"
collider = "far"
[challenge]
`

// At 45° the range is v²/g: 10 m at 10 m/s, and 40 m at 20 m/s.
const near, far, wide = 10, 20, 7

func lob(t *testing.T, s *session.Session, speeds ...float64) {
	t.Helper()
	for _, speed := range speeds {
		if err := s.FireAt(0, math.Pi/4, speed); err != nil {
			t.Fatal(err)
		}
		play(s, 3, 30)
	}
}

func solution(time, speed float64) string {
	return fmt.Sprintf("\n[[solution]]\ntime = %g\nangle = 45\nspeed = %g", time, speed)
}

func TestGoalsCombineInAnyOrderUnlessOrdered(t *testing.T) {
	s := start(t, pads)
	lob(t, s, far, near)
	if won := only[session.Won](s.Events()); len(won) != 1 || won[0].Shots != 2 || won[0].Stars != 2 {
		t.Errorf("unordered: %+v", won)
	}

	s = start(t, pads+"ordered = true")
	lob(t, s, far, near)
	if met := only[session.GoalMet](s.Events()); len(met) != 1 || met[0].Goal != 0 || s.Attempt().Verdict != session.Undecided {
		t.Fatalf("ordered, but hit the wrong way round: %+v", met)
	}
	if lob(t, s, far+0.2); s.Attempt().Verdict != session.Victory {
		t.Error("ordered: no win")
	}
}

func TestStars(t *testing.T) {
	for _, each := range []struct {
		limit, par int
		want       string // for 1 shot, 2 shots and so on
	}{{3, 1, "321"}, {2, 1, "32"}, {4, 2, "3321"}, {6, 2, "332211"}, {8, 3, "33322111"}, {0, 2, "332211"}} {
		got := ""
		for shots := range len(each.want) {
			got += fmt.Sprint(session.Stars(&file.Challenge{Shots: each.limit, Par: each.par}, shots+1))
		}
		if got != each.want {
			t.Errorf("%+v: got %s", each, got)
		}
	}
}

func TestRunningOutOfShotsFailsAndAResetGivesThemBack(t *testing.T) {
	s := start(t, pads+"shots = 2")
	lob(t, s, near, wide)
	if err := s.FireAt(0, 1, far); err == nil || !strings.Contains(err.Error(), "no shots are left") {
		t.Errorf("a third shot: %v", err)
	}
	for i := 0; s.Busy() && i < 20; i++ { // as a window does, which rests when it may
		play(s, 1, 30)
	}
	if s.Attempt().Verdict != session.Failure {
		t.Fatalf("after the last shot: %+v", s.Attempt())
	}
	s.Perform(action.Reset)
	if now := s.Attempt(); now.Shots != 0 || now.Verdict != session.Undecided || now.Goals[0].Met {
		t.Errorf("after a reset: %+v", now)
	}
}

func TestAHeldTriggerFiresOnce(t *testing.T) {
	s := start(t, pads)
	s.PullTrigger()
	if play(s, 2, 30); s.Attempt().Shots != 1 {
		t.Errorf("%d shots", s.Attempt().Shots)
	}
}

func TestTheRulesHoldTheSettingsAndTheAids(t *testing.T) {
	locked := start(t, pads+"modes = ['fixed-speed', 'fixed']\nlock_angle = true\nlock_speed = true\narc = 0.25\nghosts = false")
	loose := start(t, pads+"lock_world = false")
	if mode := locked.Sandbox().Sim.Settings().Mode; mode != cannon.FixedSpeed {
		t.Errorf("it starts in %v mode", mode)
	}
	for want, edit := range map[string]func(*sim.Settings){
		"fixed-speed or fixed mode": func(s *sim.Settings) { s.Mode = cannon.FixedAngle },
		"world":                     func(s *sim.Settings) { s.World.Wind[0] = 1 },
		"shell":                     func(s *sim.Settings) { s.Explode = true },
		"angle":                     func(s *sim.Settings) { s.Angle = 1 },
		"speed":                     func(s *sim.Settings) { s.Speed = 1 },
	} {
		before := locked.Sandbox().Sim.Settings()
		if err := locked.Change(edit); err == nil || !strings.Contains(err.Error(), want) || locked.Sandbox().Sim.Settings() != before {
			t.Errorf("%s: %v", want, err)
		}
		if err := loose.Change(edit); err != nil {
			t.Errorf("%s, not locked: %v", want, err)
		}
	}
	if got := [...]session.Aids{locked.Aids(), loose.Aids()}; got != [...]session.Aids{{Arc: 0.25}, {Arc: 1, Ghosts: true}} {
		t.Errorf("the aids are %+v", got)
	}
	lob(t, loose, wide)
	if loose.Perform(action.TakeBack); loose.Sandbox().Sim.Tally().Shots != 1 {
		t.Error("a shot was taken back")
	}
}

func TestAWinRecordsASolutionThatWinsAgain(t *testing.T) {
	s := start(t, pads)
	for _, z := range []float64{-10, -40} {
		play(s, 30, 10)
		pointDownAt(s, 0.3, z)
		s.Perform(action.Fire)
	}
	play(s, 8, 30)
	events, scene := s.Events(), parse(t, pads)
	if won := only[session.Won](events); len(won) == 1 && len(only[session.Cheered](events)) == 1 {
		scene.Solutions = won[0].Solution
	}
	if len(scene.Solutions) != 2 || scene.Solutions[0].Time != 0.5 || scene.Solutions[1].Time > 15 {
		t.Fatalf("want two shots without the long waits: %+v", scene.Solutions)
	}
	if err := session.Prove(scene); err != nil {
		t.Error(err)
	}

	s.Perform(action.Replay)
	play(s, 15, 30)
	if again := s.Events(); len(only[session.Fired](again)) != 1 || len(only[session.Won](again)) > 0 || s.Attempt().Shots != 2 {
		t.Errorf("the replay did not show one shot and count none: %+v", s.Attempt())
	}
}

func TestAWinInAnotherWorldRecordsNoSolution(t *testing.T) {
	s := start(t, pads+"lock_world = false")
	if err := s.Change(func(to *sim.Settings) { to.World.Gravity = 40 }); err != nil {
		t.Fatal(err)
	}
	lob(t, s, 2*near, 2*far)
	if won := only[session.Won](s.Events()); len(won) != 1 || won[0].Solution != nil {
		t.Errorf("got %+v", won)
	}
}

func TestTheHintPlaysTheSolutionAndEarnsNothing(t *testing.T) {
	s := start(t, pads+"lock_world = false"+solution(0, near)+solution(2.5, far))
	if err := s.Change(func(to *sim.Settings) { to.World.Gravity = 1 }); err != nil {
		t.Fatal(err)
	}
	lob(t, s, wide)
	s.Perform(action.Pause)
	s.Events()
	s.Perform(action.Hint)
	play(s, 1, 30)
	s.Perform(action.Fire)
	play(s, 8, 30)
	events := s.Events()
	fired := only[session.Fired](events)
	if len(fired) != 2 || fired[0].Time != 0 || !mgl64.FloatEqual(fired[1].Time, 2.5) || len(only[session.Refused](events)) != 1 {
		t.Errorf("want the solution's two shots, and the player's refused: %+v", fired)
	}
	if now := s.Attempt(); now.Verdict != session.Victory || !now.Hinting || len(only[session.Won](events)) > 0 {
		t.Errorf("at its end: %+v", now)
	}
	s.Perform(action.Reset)
	if lob(t, s, near, far); len(only[session.Won](s.Events())) != 1 {
		t.Error("the player cannot win after it")
	}
}

func TestProveSaysWhyASolutionFails(t *testing.T) {
	both := solution(0, far) + solution(0, near) // the second waits for the muzzle to clear
	for rules, want := range map[string]string{
		both:                       "",
		"lock_angle = true" + both: "", // free mode is still allowed
		"":                         "has no solution",
		solution(0, near):          "does not win: goal 2 is not met (Hit the far)",
		"shots = 1" + both:         "has 2 shots, and the challenge allows 1",
		"ordered = true" + solution(0, far) + solution(3, near): "goal 2 is not met",
		"modes = 'fixed'\nlock_angle = true" + both:             "solution 1: the challenge fixes the angle at 55°",
		"modes = 'fixed-speed'\nlock_speed = true" + both:       "solution 2: the challenge fixes the speed at 20 m/s",
	} {
		if err := session.Prove(parse(t, pads+rules)); (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", rules, err, want)
		}
	}
}
