package session_test

import (
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/duel"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// openField has one defender 46 m from each cannon, and three rounds. Without air the wind does nothing.
func openField() *file.Scene {
	s := must(file.Load("../file/testdata/duel.toml"))
	s.World.Drag, s.Cannon.Barrel = 0, 0
	return s
}

func startDuel(t testing.TB, scene *file.Scene, first, second duel.Player) *session.Session {
	t.Helper()
	s := must(session.New(scene, 1))
	s.Unhurried = true
	if err := session.RefereeOf(s).Resume(session.NewMatch([2]duel.Player{first, second})); err != nil {
		t.Fatal(err)
	}
	return s
}

func settle(s *session.Session) {
	for s.Playing() {
		s.Advance(1.0 / 60)
	}
}

// lobTo fires at 45° from 1 m up, to a range: v² = g x² / (x + 1).
func lobTo(t *testing.T, s *session.Session, metres float64) {
	t.Helper()
	if err := s.Change(func(to *sim.Settings) { to.Speed = math.Sqrt(10 * metres * metres / (metres + 1)) }); err != nil {
		t.Fatal(err)
	}
	s.PullTrigger()
	settle(s)
}

func TestWhoWinsADuel(t *testing.T) {
	const hit, miss, own = 45.0, 25.0, -1.0
	for _, each := range []struct {
		ranges []float64
		winner int
	}{
		{[]float64{hit, miss}, 1}, {[]float64{miss, hit}, 2}, {[]float64{hit, hit}, 0}, {[]float64{own}, 2},
		{[]float64{miss, miss, miss, miss, miss, miss}, 0},
	} {
		s := startDuel(t, openField(), duel.Human, duel.Human)
		for turn, metres := range each.ranges {
			if now := s.Duel(); !now.Armed() || now.Side() != turn%2 || s.World().Pivot().X() != float64(40*(turn%2)-20) || s.Aids().Arc >= 0.5 {
				t.Fatalf("%v: turn %d is %+v", each.ranges, turn, now)
			}
			if metres == own {
				pointDownAt(s, -30, 0)
				metres = 6
			}
			lobTo(t, s, metres)
			if report := s.Duel().Turns[turn]; metres == miss && math.Abs(report.Long+21) > 0.3 && s.Duel().Standing[1-turn%2] > 0 {
				t.Errorf("a shot 21 m short is %+v", report)
			}
		}
		if ends := only[session.DuelEnded](s.Events()); len(ends) != 1 || ends[0].Winner != each.winner || s.Duel().Armed() {
			t.Errorf("%v: %+v", each.ranges, s.Duel())
		}
	}
}

func TestAMissIsMeasuredAcrossTheLineOfFireToo(t *testing.T) {
	s := startDuel(t, openField(), duel.Human, duel.Human)
	pointDownAt(s, 10, 3) // a tenth to the right of +x
	lobTo(t, s, 30)
	// The defender is 46 m along +x.
	if got := s.Duel().Turns[0]; math.Abs(got.Right-4.6/math.Hypot(1, 0.1)) > 0.1 || math.Abs(got.Long-30+46/math.Hypot(1, 0.1)) > 0.4 {
		t.Errorf("%+v", got)
	}
}

func TestADefenderWhoFallsATurnLateIsNotBlamedOnHisOwnSide(t *testing.T) {
	s := startDuel(t, openField(), duel.Human, duel.Human)
	lobTo(t, s, 25)
	s.PullTrigger()
	blue := s.World().Entity(file.Garrisons(s.World().Scene())[1][0])
	if err := s.Sandbox().Sim.World().SetVelocity(blue.Body, vec{0, -9, 0}, vec{}); err != nil {
		t.Fatal(err)
	}
	settle(s)
	if turns := s.Duel().Turns; turns[0].Crushed != 1 || turns[1].Lost != 0 {
		t.Errorf("%+v", turns)
	}
}

// However the thinking is shared out, and however fast time is made to pass, the match's code must play again.
func TestTheComputerThinksAtAnyPace(t *testing.T) {
	for _, pace := range []lookahead.Pace{lookahead.Background, lookahead.Budgeted} {
		s := startDuel(t, openField(), duel.Hard, duel.Human)
		s.Unhurried = false
		s.SetPace(pace)
		s.Perform(action.FastForward)
		for s.Playing() {
			s.Advance(0.25)
		}
		if again, err := session.PlayDuel(openField(), s.Match(false)); err != nil || len(again.Turns) != 1 {
			t.Errorf("at pace %d: %v", pace, err)
		}
	}
}

func TestADuelsRulesHold(t *testing.T) {
	s := startDuel(t, openField(), duel.Human, duel.Away)
	for name, edit := range map[string]func(*sim.Settings){
		"the solver": func(to *sim.Settings) { to.Mode++ }, "a calm": func(to *sim.Settings) { to.World.Wind = vec{} },
		"a shell that was never dealt": func(to *sim.Settings) { to.Load(file.Sticky) }, "twice the speed": func(to *sim.Settings) { to.Speed = 41 },
	} {
		if s.Change(edit) == nil {
			t.Errorf("it allows %s", name)
		}
	}
	s.PullTrigger()
	s.PullTrigger()
	s.Perform(action.TakeBack)
	settle(s)
	s.PullTrigger()
	if now := s.Duel(); len(now.Turns) != 1 || now.Stock[0].Has(file.Bomb) || !now.Stock[1].Has(file.Bomb) || len(only[session.Refused](s.Events())) != 3 {
		t.Errorf("%+v", now)
	}
	play(s, 60, 10)
	if s.Time() > 15 || s.Busy() {
		t.Errorf("the world has waited until %.0f s", s.Time())
	}
}

// Each side has a session, and they pass only codes. One keeps its session, and the other starts afresh each time.
func TestADuelByCodeIsTheSameAtBothEnds(t *testing.T) {
	field, random := must(file.Load(duel.Name(3))), rand.New(rand.NewPCG(1, 2))
	mine := startDuel(t, field, duel.Human, duel.Away)
	fire := func(s *session.Session) *code.Match {
		play(s, 3*random.Float64(), 1+random.IntN(90))
		if err := s.Change(func(to *sim.Settings) {
			to.Speed = math.Sqrt(13.5*(2*field.Duel.Rival.X()+5)) + random.Float64() - s.Duel().Tailwind/4
		}); err != nil {
			t.Fatal(err)
		}
		s.PullTrigger()
		settle(s)
		word := must(code.Code{BuiltIn: duel.Name(3), Match: s.Match(true)}.Encode())
		if len(word) > 60+15*len(s.Duel().Turns) {
			t.Errorf("the code has %d characters", len(word))
		}
		return must(code.Decode(word)).Match
	}
	for range 2 {
		sent := fire(mine)
		theirs := must(session.New(field, 2))
		if err := session.RefereeOf(theirs).Resume(sent); err != nil {
			t.Fatal(err)
		}
		settle(theirs)
		if shown := only[session.Fired](theirs.Events()); len(shown) != 1 || !theirs.Duel().Armed() {
			t.Fatalf("%d shots were shown, and it stands at %+v", len(shown), theirs.Duel())
		}
		if !session.RefereeOf(mine).Continue(fire(theirs)) {
			t.Fatal("the reply does not follow")
		}
		settle(mine)
		if refused := only[session.Refused](append(mine.Events(), theirs.Events()...)); len(refused) > 0 || mine.Digest() != theirs.Digest() || !reflect.DeepEqual(mine.Duel().Turns, theirs.Duel().Turns) {
			t.Fatalf("%v\n%+v\n%+v", refused, mine.Duel(), theirs.Duel())
		}
	}
	if tally := mine.World().Tally(); tally.Broken == 0 || len(mine.World().Craters()) == 0 {
		t.Errorf("nothing has worn away: %+v", tally)
	}
}

func TestAStoredDuelKeepsOpening(t *testing.T) {
	shared := must(code.Decode(string(must(os.ReadFile("../code/testdata/duel1.txt")))))
	s := must(session.New(must(file.FromCode(shared)), 1))
	if err := session.RefereeOf(s).Resume(shared.Match); err != nil {
		t.Fatal(err)
	}
	settle(s)
	if now := s.Duel(); now.Players != [2]duel.Player{duel.Human, duel.Away} || len(now.Turns) != 2 || now.Turns[1].Shell != file.Piercer || math.Abs(now.Turns[1].Pitch-math.Pi/4) > 1e-12 || !now.Armed() {
		t.Errorf("%+v", now)
	}
}

func TestATurnThatBreaksTheRulesIsRefused(t *testing.T) {
	good := code.Turn{Shell: int(file.Bomb), Yaw: 9000, Pitch: 22500, Speed: 1500}
	for want, edit := range map[string]func(*code.Match){
		"turn 1 breaks":      func(m *code.Match) { m.Turns[0].Speed = 1 << 29 },
		"turn 2 breaks":      func(m *code.Match) { m.Turns[1].Wait = 1 << 29 },
		"turn 2 breaks the":  func(m *code.Match) { m.Turns[1].Shell = 257 },
		"turn 1 breaks the":  func(m *code.Match) { m.Turns[0].Pitch = 0 },
		"turn 3 breaks":      func(m *code.Match) { m.Turns = append(m.Turns, good) }, // it had one bomb
		"kind of player":     func(m *code.Match) { m.Players[1] = 260 },
		"is not the one":     func(*code.Match) {},
		"physics revision 0": func(m *code.Match) { m.Revision = 0 },
		"over before":        func(m *code.Match) { m.Turns[0].Speed = 2100; m.Turns = append(m.Turns, good) },
	} {
		m := session.NewMatch([2]duel.Player{})
		m.Turns = []code.Turn{good, good}
		edit(m)
		if _, err := session.PlayDuel(openField(), m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("it gave %v, and not %q", err, want)
		}
	}
}

// The defender cannot be crushed, so each level shows its aim through six shots.
func TestTheComputerIsPromptAndTheEasyOneErrsAndCorrects(t *testing.T) {
	const seeds, rounds = 10, 6
	var first, later [duel.Hard + 1]float64
	for level := duel.Easy; level <= duel.Hard; level++ {
		for seed := range seeds {
			field := must(file.Load("../file/testdata/duel.toml"))
			field.Duel.Seed, field.Duel.Rounds = seed, rounds
			for i := 1; i < 3; i++ {
				field.Colliders[i].Mass, field.Colliders[i].Strength = 0, 1e15
			}
			s := startDuel(t, field, level, level)
			settle(s)
			for i, turn := range s.Duel().Turns {
				if wait := s.Match(false).Turns[i].Wait; wait >= 120 {
					t.Fatalf("it took %d steps over a shot", wait)
				} else if i < 2 {
					first[level] += math.Abs(turn.Long) / (2 * seeds)
				} else if i >= rounds {
					later[level] += math.Abs(turn.Long) / (rounds * seeds)
				}
			}
		}
	}
	t.Logf("mean misses of %.1f m at first, and %.1f m later", first[1:], later[1:])
	if first[duel.Easy] < 1.6*later[duel.Easy] || later[duel.Easy] < 1.3*later[duel.Fair] || later[duel.Fair] < 1.3*later[duel.Hard] {
		t.Fail()
	}
}

// BenchmarkDuel plays a field of each seed between two levels, and reports who wins and how soon.
func BenchmarkDuel(b *testing.B) {
	for _, players := range [][2]duel.Player{{duel.Easy, duel.Fair}, {duel.Fair, duel.Hard}, {duel.Fair, duel.Fair}} {
		b.Run(players[0].String()+"-"+players[1].String(), func(b *testing.B) {
			var wins [3]float64
			seed, turns := 0, 0
			for ; b.Loop(); seed++ {
				end := must(session.PlayDuel(must(file.Load(duel.Name(seed))), session.NewMatch(players)))
				wins[end.Winner], turns = wins[end.Winner]+1, turns+len(end.Turns)
			}
			b.ReportMetric(wins[1], "first-wins")
			b.ReportMetric(wins[2], "second-wins")
			b.ReportMetric(float64(turns)/float64(seed), "turns/op")
		})
	}
}

// BenchmarkThinking has two hard computers play a match, with 60 frames a second while one of them has yet to fire.
func BenchmarkThinking(b *testing.B) {
	for name, pace := range map[string]lookahead.Pace{"own-thread": lookahead.Background, "in-frames": lookahead.Budgeted} {
		b.Run(name, func(b *testing.B) {
			var frames, turns []time.Duration
			for seed := 0; b.Loop(); seed++ {
				s := startDuel(b, must(file.Load(duel.Name(seed))), duel.Hard, duel.Hard)
				s.Unhurried = false
				for s.SetPace(pace); s.Playing(); s.Advance(1.0 / 60) {
					if s.Duel().Flying {
						continue
					}
					began := time.Now()
					for !s.Duel().Flying {
						start := time.Now()
						s.Advance(1.0 / 60)
						frames = append(frames, time.Since(start))
						time.Sleep(time.Second/60 - time.Since(start))
					}
					turns = append(turns, time.Since(began))
				}
			}
			slices.Sort(frames)
			b.ReportMetric(slices.Max(turns).Seconds(), "s/longest-turn")
			b.ReportMetric(1000*frames[len(frames)*99/100].Seconds(), "ms/99%-frame")
			b.ReportMetric(1000*frames[len(frames)-1].Seconds(), "ms/longest-frame")
		})
	}
}
