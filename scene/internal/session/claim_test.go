package session_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

const outpost = ground + `
[[collider]]
name = "guard"
shape = "cylinder"
radius = 0.45
height = 1.6
position = [0, 0.8, -30]
mass = 60
strength = 300

[shell]
mass = 20

[challenge]
loadout = ["ball", "ball", "bomb"]
modes = ["fixed-speed", "free"]

[[goal]]
kind = "crush"
collider = "guard"
`

// scoreCode shares a result, and reads it back.
func scoreCode(s *session.Session, origin string) code.Code {
	shared := must(s.Code(origin))
	shared.Score = s.Result()
	return must(code.Decode(must(shared.Encode())))
}

// checked works a few steps at a time, as frames do.
func checked(shared code.Code) *session.Claim {
	claim, turns := session.NewClaim(must(file.FromCode(shared)), shared.Game, shared.Score), 0
	for done := false; !done; {
		done = claim.Check(func() bool { turns++; return turns%50 != 0 })
	}
	return claim
}

func wonOutpost(t *testing.T) code.Code {
	t.Helper()
	s := start(t, outpost)
	s.Unhurried = true
	fireAlong(s, vec{0, 0, -1})
	runUntil(s, 8)
	if want := session.GoalPoints + 2*session.ShellPoints; s.Result() < want {
		t.Fatalf("the result is %d, want %d and the damage", s.Result(), want)
	}
	return scoreCode(s, "")
}

func TestATrueScoreHolds(t *testing.T) {
	s := openBuiltIn("trial")
	runUntil(s, 3)
	playTrial(s, 0.5)
	trial := scoreCode(s, "trial")
	for _, shared := range []code.Code{trial, wonOutpost(t)} {
		if claim := checked(shared); claim.Err != nil || claim.Points != shared.Score || shared.Score == 0 {
			t.Errorf("%d came out as %d: %v", shared.Score, claim.Points, claim.Err)
		}
	}
	if watched, _ := watch(t, must(trial.Encode())); watched.Result() != 0 || roundOf(watched).Points != trial.Score {
		t.Errorf("watching it gave a result of %d, and the round %+v", watched.Result(), roundOf(watched))
	}
	t.Logf("the trial's code has %d characters", len(must(trial.Encode())))
}

// A challenge is aimed by the solver in any mode, and no such shot may be taken for a forgery.
func TestEveryChallengeTakesThePlayersOwnShots(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, name := range file.Challenges()[:12] {
		for _, mode := range session.Modes {
			s := openBuiltIn(name)
			s.Perform(mode.Action)
			fireSomewhere(s, random)
			shared := must(s.Code(name))
			shared.Score = 1
			if err := checked(shared).Err; err == nil || !regexp.MustCompile("reach no result").MatchString(err.Error()) {
				t.Errorf("%s in mode %v: %v", name, mode.Mode, err)
			}
		}
	}
}

func TestAForgedScoreIsShownAsFalse(t *testing.T) {
	won := wonOutpost(t)
	shot := slices.IndexFunc(won.Game.Moves, func(m code.Move) bool { return m.Shot.Form != code.NoShot })
	for want, forge := range map[string]func(*code.Code){
		`false: its shots earn \d+$`:  func(c *code.Code) { c.Score++ },
		`false: .* reach no result$`:  func(c *code.Code) { c.Game.Moves = nil },
		`false: its shots reach no`:   func(c *code.Code) { c.Game.Steps = 30 },
		`false.*fixes the world`:      func(c *code.Code) { c.Game.Settings = "world.gravity=1\n" },
		`false.*no shell of that`:     func(c *code.Code) { c.Game.Moves[shot].Settings = "shell.kind=\"cluster\"\n" },
		`cannot be confirmed.*physic`: func(c *code.Code) { c.Score, c.Game.Revision = 99_999, c.Game.Revision+1 },
		`false.*not come from the gun`: func(c *code.Code) {
			c.Game.Moves[shot].Shot = code.Shot{Form: code.Anywhere, Numbers: [6]float64{0, 0, -50, 0, 1, -28}}
		},
		`false.*fixes the speed`: func(c *code.Code) {
			c.Scene = regexp.MustCompile(`modes = .*`).ReplaceAllString(c.Scene, "modes = [\"fixed-speed\"]\nlock_speed = true")
		},
	} {
		forged := must(code.Decode(must(won.Encode())))
		forge(&forged)
		if err := checked(forged).Err; err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("got %v, want %s", err, want)
		}
	}

	s := openBuiltIn("trial")
	s.Perform(action.Fire)
	swift := scoreCode(s, "trial")
	swift.Score, swift.Game.Moves[0].Shot.Numbers[2] = 100, -5
	if err := checked(swift).Err; err == nil || !regexp.MustCompile("not come from the gun").MatchString(err.Error()) {
		t.Errorf("a bullet at five times its speed gave %v", err)
	}
}
