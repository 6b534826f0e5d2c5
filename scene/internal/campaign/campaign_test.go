package campaign

import (
	"bytes"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/goal"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const record = "go test ./scene/internal/campaign -run xxx -bench Difficulty -benchtime 1x -update"

func load(t testing.TB, name string) *file.Scene {
	t.Helper()
	scene, err := file.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return scene
}

func TestEachFortHasANewWorkAndItsPlace(t *testing.T) {
	names := file.Forts()
	if !slices.Equal(slices.Sorted(slices.Values(names)), slices.Sorted(maps.Keys(levels))) || !slices.IsSortedFunc(proofs, easier) {
		t.Fatalf("the proofs are of %v; run %s", names, record)
	}
	if len(names) < 18 || names[len(names)-1] != Finale {
		t.Errorf("the campaign is %v", names)
	}
	var met []*work
	for _, name := range names {
		f := levels[name]
		if slices.Contains(met, f.works[0]) != (name == Finale) || len(f.loadout) < 3 || len(f.loadout) > 5 {
			t.Errorf("%s has nothing new, or %d shells", name, len(f.loadout))
		}
		for _, other := range f.works[1:] {
			if other.answer != "" && !slices.Contains(met, other) {
				t.Errorf("%s has a second work that no fort before it teaches", name)
			}
		}
		met = append(met, f.works[0])
	}
}

// landings is where a ball would strike the whole fort at each shot of a way.
func landings(t *testing.T, scene *file.Scene, w way) (places []mgl64.Vec3) {
	world, err := sim.New(scene, 1)
	if err != nil {
		t.Fatal(err)
	}
	settings := world.Settings()
	if settings.Load(ball); world.Set(settings) != nil {
		t.Fatal("no ball can be loaded")
	}
	for _, each := range w.solution(scene, 0) {
		var path physics.Prediction
		world.Predict(nil, aim.ByHand(world, each.Yaw, each.Angle, each.Speed), 1, 10, &path)
		places = append(places, path.Contacts[0].Point)
	}
	return places
}

// The session's rules and judges are a second method for what the search has found.
func TestEachFortStandsAndIsWonInParBothWays(t *testing.T) {
	for _, found := range proofs {
		t.Run(found.Name, func(t *testing.T) {
			scene := load(t, found.Name)
			if warnings := goal.Warnings(scene); len(warnings) > 0 {
				t.Error(warnings)
			}
			if found.Revision != physics.Revision || len(found.Ways) < 2 || found.Random >= mostRandom {
				t.Fatalf("its proof is %+v; run %s", found, record)
			}
			if first, second := landings(t, scene, found.Ways[0]), landings(t, scene, found.Ways[1]); !slices.ContainsFunc(first, func(a mgl64.Vec3) bool {
				return !slices.ContainsFunc(second, func(b mgl64.Vec3) bool { return a.Sub(b).Len() < 2 })
			}) {
				t.Errorf("its ways strike at %v and %v", first, second)
			}
			for _, w := range found.Ways {
				scene.Solutions = w.solution(scene, found.Revision)
				if err := session.Prove(scene); err != nil || len(w.Shots) > scene.Challenge.Par {
					t.Errorf("%d shots: %v; run %s", len(w.Shots), err, record)
				}
			}
		})
	}
}

// A player's pointer is more forgiving than the search's click, so this asks the session.
func TestPointingAtEachDefenderDoesNotMakePar(t *testing.T) {
	for _, name := range file.Forts() {
		s := searchOf(t, level(name))
		game, err := session.New(s.scene, 1)
		if err != nil {
			t.Fatal(err)
		}
		game.Unhurried = true
		for range s.scene.Challenge.Par {
			goals := game.Attempt().Goals
			if next := slices.IndexFunc(goals, func(g goal.Standing) bool { return !g.Met }); next >= 0 {
				game.Point(s.eye, s.scene.Colliders[goals[next].Subject.Collider].Position.Sub(s.eye))
				game.Perform(action.Fire)
			}
			for range 24 {
				game.Advance(0.25)
			}
		}
		if got := game.Attempt(); got.Verdict == session.Victory || got.Shots != got.Rules.Par {
			t.Errorf("%s: after %d shots the verdict is %v", name, got.Shots, got.Verdict)
		}
	}
}

func TestTenFortsInARowDifferAndAreWon(t *testing.T) {
	type look struct{ soil, banner [3]uint8 }
	looks, openings := map[look]bool{}, map[string]bool{}
	for number := 1; number <= 10; number++ {
		scene := load(t, Name(number))
		if err := session.Prove(scene); err != nil || len(scene.Solutions) > scene.Challenge.Par || len(scene.Goals) <= scene.Challenge.Par {
			t.Errorf("fort %d has %d goals, and par %d: %v", number, len(scene.Goals), scene.Challenge.Par, err)
		}
		subjects, _ := file.SubjectsOf(scene)
		soil, tunic := scene.Colliders[0].Color, scene.Colliders[subjects[0].Collider].Color
		looks[look{[3]uint8{soil.R, soil.G, soil.B}, [3]uint8{tunic.R, tunic.G, tunic.B}}], openings[scene.Challenge.Hints[0]] = true, true
	}
	if len(looks) < 10 || len(openings) < 10 {
		t.Errorf("they have %d looks, and %d first works", len(looks), len(openings))
	}
}

func TestAFortIsTheSameHoweverItsWorkIsCutUp(t *testing.T) {
	const number = 999_999_999_999_999
	whole, err := file.Source("FORT-999999999999999")
	if err != nil {
		t.Fatal(err)
	}
	latest.Store(nil)
	dropped := Found(number)
	for range 100 {
		dropped.Work(0)
	}
	if dropped.Drop(); Founded(number) {
		t.Error("a fort that was given up is kept")
	}
	founding, parts := Found(number), 0
	for founding.Work(0) {
		parts++
	}
	scene, err := founding.Scene()
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := scene.Encode(); !bytes.Equal(again, whole) || parts < 100 || !Founded(number) {
		t.Errorf("in %d parts it became another", parts)
	}
}

func TestTheDailyFortIsTheSameInEveryTimeZone(t *testing.T) {
	moment := time.Date(2027, time.March, 9, 23, 30, 0, 0, time.UTC)
	for _, hours := range []int{-11, 0, 13} {
		if got := Name(Daily(moment.In(time.FixedZone("", hours*3600)))); got != "fort-20270309" {
			t.Errorf("at UTC%+d it is %s", hours, got)
		}
	}
}

// BenchmarkFounding makes and solves fort-1, fort-2 and so on. Steps of the world are the same on every machine.
func BenchmarkFounding(b *testing.B) {
	number, most := 0, 0
	for b.Loop() {
		number++
		founding, steps := Found(number), 0
		for founding.Work(0) {
			steps++
		}
		if _, err := founding.Scene(); err != nil {
			b.Fatal(number, err)
		}
		most = max(most, steps)
	}
	b.ReportMetric(float64(most), "most-steps")
}
