package session_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openBuiltIn(name string) *session.Session {
	scene := must(file.Load(name))
	scene.Rain.Count = min(scene.Rain.Count, 50)
	s := must(session.New(scene, 1))
	s.Unhurried = true
	return s
}

func share(s *session.Session, origin string) string { return must(must(s.Code(origin)).Encode()) }

func startWatching(word string) *session.Session {
	shared := must(code.Decode(word))
	s := must(session.New(must(file.FromCode(shared)), 2))
	s.Unhurried = true
	must(0, s.Watch(shared.Game))
	return s
}

// watch plays a code step by step to its end.
func watch(t *testing.T, word string) (*session.Session, session.PlayedBack) {
	t.Helper()
	s := startWatching(word)
	for s.Watching() {
		s.Perform(action.Step)
	}
	ends := only[session.PlayedBack](s.Events())
	if len(ends) != 1 {
		t.Fatalf("the game ended %d times", len(ends))
	}
	return s, ends[0]
}

func placesIn(s *session.Session) (places []vec) {
	for pose := range s.World().Poses(1) {
		places = append(places, pose.Position, pose.Rotation.V)
	}
	return places
}

func requirePlaysBack(t *testing.T, s *session.Session, origin string) (word string) {
	t.Helper()
	word = share(s, origin)
	again, end := watch(t, word)
	if end.Err != nil || again.World().Time() != s.World().Time() || !slices.Equal(placesIn(again), placesIn(s)) {
		t.Errorf("at %g s it is not as it was at %g s (%v): %s", again.World().Time(), s.World().Time(), end.Err, word)
	}
	return word
}

func fireSomewhere(s *session.Session, random *rand.Rand) {
	s.Point(s.World().Pivot().Add(vec{0, 6, 0}), vec{random.Float64() - 0.5, -0.3 - random.Float64()/3, -1})
	s.Perform(action.Fire)
}

func TestTenShotsInABuiltInSceneTakeUnder500Characters(t *testing.T) {
	for _, name := range []string{"playground", "castle", "gallery", "range", "lab"} {
		s, random := openBuiltIn(name), rand.New(rand.NewPCG(1, 2))
		for shot := range 10 {
			s.Perform(session.Modes[shot%len(session.Modes)].Action)
			if shot == 5 {
				s.Perform(action.NextShell)
			}
			steps(s, 20+random.IntN(20))
			fireSomewhere(s, random)
		}
		word := requirePlaysBack(t, s, name)
		if shots := must(code.Decode(word)).Game.Shots(); len(word) >= 500 || shots != 10 {
			t.Errorf("%s: %d shots take %d characters", name, shots, len(word))
		}
		t.Log(name, len(word))
	}
}

func TestCarelessPlayIsSharedToTheLastBit(t *testing.T) {
	for seed, name := range slices.Concat(file.BuiltIn(), file.Challenges()) {
		s, random := openBuiltIn(name), rand.New(rand.NewPCG(uint64(seed), 0))
		change := func(edit func(*sim.Settings)) func() { return func() { _ = s.Change(edit) } } // the rules may refuse it
		perform := func(asked action.Action) func() { return func() { s.Perform(asked) } }
		fire := func() { fireSomewhere(s, random) }
		deeds := []func(){
			fire, fire, fire, fire, perform(action.NextShell), perform(action.TakeBack), perform(action.Earlier), perform(action.Reset), perform(action.ModeFixed),
			change(func(to *sim.Settings) { to.World.Gravity = 3 + 9*random.Float64() }),
			change(func(to *sim.Settings) {
				to.World.Drag, to.World.Wind = random.Float64()/50, vec{random.Float64(), 0, 2}
			}),
			change(func(to *sim.Settings) {
				if to.Lab.On {
					to.Lab.Air, to.Lab.Height, to.Mass = !to.Lab.Air, 9*random.Float64(), 1+random.Float64()
				} else if to.Range.Weapon != "" {
					to.Range = file.Range{Weapon: "springfield", Zero: 150}
				}
			}),
			func() { must(0, s.Reopen(must(file.FromCode(must(s.Code("")))))) },
		}
		for range 12 {
			deeds[random.IntN(len(deeds))]()
			steps(s, random.IntN(25))
		}
		t.Run(name, func(t *testing.T) { requirePlaysBack(t, s, name) })
	}
}

func TestAGameOutlastsTheTimelineAndItsWaitsAreHurried(t *testing.T) {
	s := start(t, ground)
	for range 2 {
		pointDownAt(s, 3, -12)
		s.Perform(action.Fire)
		steps(s, 400*60)
	}
	if past, _ := s.Timeline(); past.Start < 400 {
		t.Fatalf("the timeline still starts at %g s", past.Start)
	}
	again, frames := startWatching(requirePlaysBack(t, s, "")), 0
	for ; again.Watching(); frames++ {
		again.Advance(0.1)
	}
	if frames < 50 || frames > 400 {
		t.Errorf("two shots in 800 s took %g s to watch", float64(frames)/10)
	}
}

func TestAGameThatEndsOtherwiseSaysWhy(t *testing.T) {
	s := openBuiltIn("playground")
	fireSomewhere(s, rand.New(rand.NewPCG(1, 2)))
	steps(s, 30)
	for says, alter := range map[string]func(*code.Game){
		"played under physics revision": func(g *code.Game) { g.Revision, g.Digest = physics.Revision+1, 0 },
		"is not the one":                func(g *code.Game) { g.Moves[0].Shot.Numbers[2] += 1e-12 },
		"world.gravity":                 func(g *code.Game) { g.Moves[0].Settings = "world.gravity=-1" },
		"kind of gun":                   func(g *code.Game) { g.Moves[0].Settings = "lab.height=1" },
		"muzzle":                        func(g *code.Game) { g.Moves = append(g.Moves, g.Moves[0]) },
	} {
		shared := must(s.Code("playground"))
		alter(shared.Game)
		if end := session.PlayBack(must(file.FromCode(shared)), shared.Game); end.Err == nil || !strings.Contains(end.Err.Error(), says) {
			t.Errorf("got %v, want %q", end.Err, says)
		}
	}
}

func TestASharedWinIsNotTheWatchers(t *testing.T) {
	s := openBuiltIn("ring-the-bell")
	for s.Perform(action.Hint); s.Attempt().Verdict != session.Victory; {
		steps(s, 1)
	}
	again := startWatching(share(s, "ring-the-bell"))
	play(again, s.World().Time()+1, 10)
	if won := only[session.Won](again.Events()); again.Attempt().Verdict != session.Victory || len(won) > 0 {
		t.Errorf("the verdict is %v, with the wins %v", again.Attempt().Verdict, won)
	}
}

// A stranger's game may hold any moves and any settings.
func FuzzPlayBack(f *testing.F) {
	f.Add("world.gravity=3\nshell.explode=true", uint8(1), 0.3, 0.5, 12.0)
	f.Add("[[collider]]\nshape='model'\nfile='a.obj'", uint8(3), 0.0, 9e8, 0.0)
	scene := must(file.Parse("test", []byte(ground)))
	f.Fuzz(func(t *testing.T, settings string, form uint8, x, y, z float64) {
		game := &code.Game{Steps: 20, Moves: []code.Move{{Step: 1, Settings: settings, Shot: code.Shot{Form: code.Form(form % 4), Numbers: [6]float64{x, y, z, z, x, y}}}}}
		if shared, err := code.Decode(must(code.Code{BuiltIn: "-", Game: game}.Encode())); err == nil && session.PlayBack(scene, shared.Game).Err == nil {
			t.Error("a game with no digest ended as it should")
		}
	})
}
