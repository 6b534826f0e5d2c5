package session_test

import (
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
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

// Careless players point anywhere, bank, fire while things still fall, and have a look-ahead that lags. A forger flattens or steepens a lob.
func TestFreeModeTakesItsOwnShotsAndNoOthers(t *testing.T) {
	random, banks := rand.New(rand.NewPCG(7, 8)), 0
	for _, name := range []string{"ring-the-bell", "skittles", "bank-shot", "dominoes"} {
		for game := range 12 {
			s := openBuiltIn(name)
			s.SetPace([]lookahead.Pace{lookahead.Patient, lookahead.Budgeted}[game%2])
			scene := s.World().Scene()
			point := func() {
				eye := s.World().Pivot().Add(vec{4, 9, 10})
				at := scene.Colliders[1+random.IntN(len(scene.Colliders)-1)].Position
				s.Point(eye, at.Add(vec{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}.Mul(0.5)).Sub(eye))
			}
			for range 3 {
				if point(); random.IntN(3) == 0 {
					s.Perform(action.Bank)
					point()
				}
				if s.On(action.Bank) {
					banks++
				}
				s.Perform(action.Fire)
				play(s, 0.5+3*random.Float64(), 10)
			}
			shared := must(s.Code(name))
			shared.Score = 1
			shared = must(code.Decode(must(shared.Encode())))
			if err := checked(shared).Err; strings.Contains(err.Error(), "breaks the rules") {
				t.Errorf("game %d of %s: %v", game, name, err)
			}
		}
	}
	if banks == 0 {
		t.Error("no shot was banked")
	}
	for _, degrees := range []float64{10, 80} {
		s := openBuiltIn("skittles")
		pin := s.World().Scene().Colliders[s.Attempt().Goals[0].Subject.Collider].Position
		forged := must(cannon.Solve(cannon.Problem{Mode: cannon.FixedAngle, From: s.World().Pivot(), To: pin, Angle: degrees * math.Pi / 180, Flight: s.World().Settings().World})).At(0)
		if err := s.FireAt(forged.Yaw, forged.Pitch, forged.Speed); err != nil {
			t.Fatal(err)
		}
		shared := must(s.Code("skittles"))
		for _, aim := range []code.Aim{{}, {Given: true, Target: pin}} {
			shared.Score, shared.Game.Moves[len(shared.Game.Moves)-1].Aim = 1, aim
			if err := checked(shared).Err; !strings.Contains(err.Error(), "not one that free mode makes") {
				t.Errorf("a shot at %g° gave %v", degrees, err)
			}
		}
	}
}
