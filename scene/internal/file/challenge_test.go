package file

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const goalColliders = `format = 2
collider = [
  {name = "bell", shape = "sphere", radius = 1}, {name = "ball", shape = "sphere", radius = 1, mass = 1},
  {name = "twin", shape = "sphere", radius = 1}, {name = "twin", shape = "sphere", radius = 1},
  {name = "böx", shape = "sphere", radius = 1, sensor = true}]
` // the next line is 6

const ringBell = "[[goal]]\nkind = 'hit'\ncollider = 'bell'\n"

func TestABadChallengeIsRefusedWithItsLineAndCause(t *testing.T) {
	const (
		hit, inside = "[[goal]]\nkind = 'hit'\n", "[[goal]]\nkind = 'inside'\ncollider = 'böx'\n"
		rules, shot = ringBell + "[challenge]\n", ringBell + "[[solution]]\nangle = 40\nspeed = 9\n"
	)
	for _, each := range [][2]string{
		{hit, "6: goal 1: collider: missing; a goal takes the name of one collider"},
		{hit + "collider = ''", "8: goal 1: collider: missing"},
		{hit + "collider = 'bel'", `8: goal 1: collider: no collider is called "bel"; did you mean "bell"?`},
		{hit + "collider = 'twin'", `8: goal 1: collider: "twin" is the name of colliders 3 and 4`},
		{hit + "collider = ['bell', 'ball']", "8: goal 1: collider: must be one name, not a list of 2"},
		{hit + "collider = 'böx'", `8: goal 1: collider: "böx" is a sensor`},
		{hit + "target = 'bell'", `8: goal 1: target: unknown key; did you mean "collider"?`},
		{"[[goal]]\ncollider = 'bell'", "6: goal 1: kind: missing; the choices are hit, pass, topple, inside"},
		{"[[goal]]\nkind = 'toppel'", `7: goal 1: kind: "toppel" is unknown; did you mean "topple"?`},
		{"[[goal]]\nkind = 'topple'\ncollider = 'bell'", `8: goal 1: collider: "bell" is fixed`},
		{"[[goal]]\nkind = 'pass'\ncollider = 'bell'", `8: goal 1: collider: "bell" cannot be passed through`},
		{"[[goal]]\nkind = 'inside'\ncollider = 'ball'", `8: goal 1: collider: "ball" has no inside`},
		{"[goal]\nkind = 'hit'", "6: goal: each goal is headed [[goal]]"},
		{inside + "by = 'bell'", `9: goal 1: by: "bell" is fixed`},
		{inside + "by = 'twin'", `9: goal 1: by: "twin" is the name of colliders 3 and 4`},
		{ringBell + "by = 'ball'", "9: goal 1: by: a hit goal has none"},
		{ringBell + ringBell, "9: goal 2: the same as goal 1"},
		{ringBell + "shots = 3", "9: goal 1: shots: unknown here; it belongs under [challenge]"},
		{ringBell + "[range]\nweapon = 'g98'", "6: goal 1: a challenge is played with the cannon"},
		{"[challenge]\nshots = 3", "6: challenge: there is nothing to win; add a [[goal]]"},
		{"[[challenge]]\nshots = 3", "6: challenge: must be one table"},
		{"[chalenge]", `6: chalenge: unknown key; did you mean "challenge"?`},
		{rules + "shots = 2\npar = 3", "11: challenge.par: 3 is more than the 2 that shots allows"},
		{rules + "shots = -1", "10: challenge.shots: -1 is outside"},
		{rules + "par = 0", "10: challenge.par: 0 is outside"},
		{rules + "arc = nan", "10: challenge.arc: NaN is outside"},
		{rules + "modes = []", "10: challenge.modes: allows no mode"},
		{rules + "modes = ['fre']", `10: challenge.modes: "fre" is unknown; did you mean "free"?`},
		{rules + "modes = ['free', 'free']", `10: challenge.modes: "free" is there twice`},
		{"[[solution]]\nangle = 40\nspeed = 9", "6: solution 1: there is nothing to solve"},
		{ringBell + "[[solution]]\nangle = 40", "9: solution 1: speed: missing"},
		{ringBell + "[[solution]]\npitch = 40", `10: solution 1: pitch: unknown key; did you mean "angle"?`},
		{shot + "time = 1e9", "12: solution 1: time: 1000000000 is outside"},
		{shot + "time = 2\n[[solution]]\nangle = 40\nspeed = 9\ntime = 1", "16: solution 2: time: 1 s is before the shot above"},
	} {
		if _, err := Parse("a.toml", []byte(goalColliders+each[0])); err == nil || !strings.HasPrefix(err.Error(), "a.toml:"+each[1]) {
			t.Errorf("%q:\n got %v\nwant a.toml:%s", each[0], err, each[1])
		}
	}
}

func TestAGoalAloneMakesAChallengeInFormat2(t *testing.T) {
	s := parseText(t, "format = 1\n"+ringBell+"[[collider]]\nname = 'bell'\nshape = 'sphere'\nradius = 1")
	if diff := cmp.Diff(&Challenge{Par: 1, Arc: 1, Ghosts: true, LockWorld: true}, s.Challenge); diff != "" {
		t.Error(diff)
	}
	if data, err := s.Encode(); err != nil || !strings.HasPrefix(string(data), "format = 2\n") {
		t.Errorf("got %v and\n%s", err, data)
	}
	requireRoundTrip(t, s)
}

func TestAGoalFindsANameWhoseAccentIsStoredTheOtherWay(t *testing.T) {
	if s := parseText(t, goalColliders+"[[goal]]\nkind = 'pass'\ncollider = 'bo\u0308x'"); s.Goals[0].Collider != "böx" {
		t.Errorf("the goal names %+q", s.Goals[0].Collider)
	}
}

func TestBuiltInChallengesLoadByName(t *testing.T) {
	for _, name := range Challenges() {
		s, err := Load(strings.ToUpper(name))
		if err != nil || s.Challenge == nil || !IsBuiltIn(name) {
			t.Fatalf("%s: %v", name, err)
		}
		requireRoundTrip(t, s)
	}
	if _, err := Load("ring-the-bel"); err == nil || !strings.Contains(err.Error(), `did you mean "ring-the-bell"?`) {
		t.Errorf("got %v", err)
	}
}
