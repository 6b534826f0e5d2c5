package session_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

func besiege(t *testing.T, rules string) *session.Session {
	t.Helper()
	scene, err := file.Parse("siege", []byte(pads+rules+solution(0, near)+solution(3, far)))
	if err != nil {
		t.Fatal(err)
	}
	s, err := session.New(scene, 1)
	if err != nil {
		t.Fatal(err)
	}
	s.Unhurried = true
	return s
}

func TestALoadoutIsFiredInAnyOrderAndEachShellOnce(t *testing.T) {
	s := besiege(t, `loadout = ["piercer", "ball", "bomb", "ball"]`+"\npar = 2")
	loaded := func() file.ShellKind { return s.World().Settings().Loaded() }
	if err := s.Change(func(to *sim.Settings) { to.Load(file.Sticky) }); err == nil || loaded() != file.Piercer {
		t.Errorf("a %v is loaded: %v", loaded(), err)
	}
	s.Perform(action.NextShell)
	s.Perform(action.NextShell)
	lob(t, s, near)
	if left := s.Attempt().Left; !slices.Equal(left, []file.ShellKind{file.Piercer, file.Ball, file.Ball}) || loaded() != file.Piercer {
		t.Errorf("after the bomb %v are left, and a %v is loaded", left, loaded())
	}
	_ = s.Change(func(to *sim.Settings) { to.Load(file.Bomb) })
	if err := s.FireAt(0, 1, wide); err == nil || !strings.Contains(err.Error(), "no shell of that kind") {
		t.Errorf("a second bomb: %v", err)
	}
	s.Perform(action.NextShell)
	lob(t, s, far)
	if got := s.Attempt(); got.Points != 2*1000+2*2000 || got.Stars() != 3 {
		t.Errorf("two goals with two shells saved: %+v", got)
	}
	if s.Perform(action.Reset); len(s.Attempt().Left) != 4 || s.Attempt().Points != 0 {
		t.Errorf("a retry has %+v", s.Attempt())
	}
}

func TestOnlyTheLastHintCostsAStarAndARetryGivesNothingBack(t *testing.T) {
	s := besiege(t, "hints = [\"One.\", \"Two.\"]\npar = 2\nghosts = false\npeeks = 1")
	for _, each := range []action.Action{action.Hint, action.Foresee, action.Fire, action.Reset, action.Hint} {
		s.Perform(each)
	}
	if got := s.Attempt(); got.Told != 2 || got.Hinting || got.PeeksLeft() != 0 || got.Stars() != 3 || !got.HintCosts() || s.On(action.LockAim) {
		t.Errorf("after two hints and a peek: %+v", got)
	}
	s.Perform(action.Hint)
	s.Perform(action.Reset)
	lob(t, s, near, far)
	if got := s.Attempt(); got.Verdict != session.Victory || got.Stars() != 2 {
		t.Errorf("par after the solution: %+v", got)
	}
}

func TestAPeekShowsOneAimOnly(t *testing.T) {
	s := besiege(t, "ghosts = false\npeeks = 2")
	peek := func() {
		s.Perform(action.Foresee)
		s.Perform(action.Fire)
	}
	if peek(); !s.On(action.Foresee) || !s.On(action.LockAim) || s.Attempt().Shots != 0 {
		t.Errorf("in a peek: %+v", s.Attempt())
	}
	s.Perform(action.Steeper)
	if s.Advance(0.1); s.Aids().Ghosts || s.On(action.LockAim) {
		t.Error("the peek goes on at another angle")
	}
	peek()
	s.Perform(action.Fire)
	play(s, 1, 30)
	if peek(); s.Aids().Ghosts || s.Attempt().Shots != 2 {
		t.Errorf("with no peeks left: %+v", s.Attempt())
	}
}

func TestBadSiegeRulesAreNamed(t *testing.T) {
	for rules, cause := range map[string]string{
		`loadout = ["bom"]`:                              `"bomb"`,
		"loadout = \"ball\"\nshots = 3":                  "sets the number of shots",
		"loadout = [\"ball\"]\npar = 2":                  "more than the 1",
		`hints = ["a", "b", "c", "d", "e", "f"]`:         "the limit is 5",
		"[[goal]]\nkind = \"crush\"\ncollider = \"far\"": "give it a strength",
	} {
		if _, err := file.Parse("siege", []byte(pads+rules)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", rules, err)
		}
	}
}
