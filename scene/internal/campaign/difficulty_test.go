package campaign

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

var (
	update = flag.Bool("update", false, "write what BenchmarkDifficulty finds to proofs.json")
	games  = flag.Int("games", 200, "of random clicks, for each fort")
)

const (
	mostRandom  = 0.05
	leastSteady = 0.75
	handTries   = 8
)

// BenchmarkDifficulty searches each fort of the campaign, and fails if one is too easy or too fine for a hand.
func BenchmarkDifficulty(b *testing.B) {
	found := map[string]proof{}
	for _, each := range proofs {
		found[each.Name] = each
	}
	for _, name := range slices.Sorted(maps.Keys(levels)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				found[name] = survey(b, name)
			}
		})
	}
	if !*update {
		return
	}
	maps.DeleteFunc(found, func(name string, _ proof) bool { return levels[name].works == nil })
	var lines [][]byte
	for _, each := range slices.SortedFunc(maps.Values(found), easier) {
		line, _ := json.Marshal(each)
		lines = append(lines, line)
	}
	if err := os.WriteFile("proofs.json", slices.Concat([]byte("[\n"), bytes.Join(lines, []byte(",\n")), []byte("\n]\n")), 0o644); err != nil {
		b.Fatal(err)
	}
}

// easier orders forts by how many weaknesses must be found, and then by how often chance finds them.
func easier(a, b proof) int {
	secrets := func(p proof) int { return len(level(p.Name).hints) }
	return cmp.Or(cmp.Compare(secrets(a), secrets(b)), cmp.Compare(b.Random, a.Random), cmp.Compare(a.Name, b.Name))
}

func searchOf(t testing.TB, f plan) *search {
	built, err := f.build(unhurried)
	if err != nil {
		t.Fatal(err)
	}
	s, err := newSearch(built, unhurried)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func survey(b *testing.B, name string) proof {
	s := searchOf(b, level(name))
	if !s.stands() {
		b.Error("it falls before it is shot")
	}
	found := proof{Name: name, Revision: physics.Revision, Random: math.Round(1e5*s.chance(*games)) / 1e5}
	plain := s.plainWins(s.start)
	steadiest := 1.0
	for _, w := range s.twoWays() {
		found.Ways, steadiest = append(found.Ways, w), min(steadiest, w.Steady)
	}
	b.ReportMetric(100*found.Random, "%random")
	b.ReportMetric(float64(len(plain)), "plain")
	b.ReportMetric(float64(len(found.Ways)), "ways")
	b.ReportMetric(100*steadiest, "%steady")
	b.ReportMetric(float64(s.shots), "shots")
	if found.Random >= mostRandom || len(plain) > 0 || len(found.Ways) < 2 {
		b.Errorf("%.1f%% of random games make par, and it has %d ways; plain clicks make par in %d games: %v", 100*found.Random, len(found.Ways), len(plain), plain[:min(len(plain), 1)])
	}
	return found
}

// chance estimates the share of games of random clicks that make par. A click is on any pixel of the fort, with either
// arc and any shell that is left. More of them go to the works than to the paving and the walls, and more
// to the games that have begun well, and each counts for as much less.
func (s *search) chance(games int) (share float64) {
	const toWorks, branches, pixels = 0.8, 8, 500
	random, ofWorks := rand.New(rand.NewPCG(23, 0)), 0.0
	for range pixels {
		if _, onWork := s.randomClick(s.start, random); onWork {
			ofWorks += 1.0 / pixels
		}
	}
	var follow func(now *state, tries int, weight float64)
	follow = func(now *state, tries int, weight float64) {
		for range tries {
			wanted, counts := random.Float64() < toWorks, weight/float64(tries)*(1-ofWorks)/(1-toWorks)
			if wanted {
				counts = weight / float64(tries) * ofWorks / toWorks
			}
			c, onWork := s.randomClick(now, random)
			for onWork != wanted {
				c, onWork = s.randomClick(now, random)
			}
			switch next := s.play(now, c); {
			case len(next.standing) == 0:
				share += counts
			case s.hopeful(next):
				follow(next, branches, counts)
			case len(next.blows) < s.scene.Challenge.Par && random.IntN(branches) == 0:
				follow(next, 1, counts*branches)
			}
		}
	}
	follow(s.start, games, 1)
	return share
}

// hopeful reports whether par is in reach, at two defenders a shot.
func (s *search) hopeful(now *state) bool {
	return len(now.standing) <= 2*(s.scene.Challenge.Par-len(now.blows))
}

func (s *search) randomClick(now *state, random *rand.Rand) (c click, onWork bool) {
	for {
		toward := s.scene.Camera.Target.Add(s.right.Mul(50*random.Float64() - 25)).Add(s.up.Mul(32*random.Float64() - 10))
		hit, found := now.world.World().CastRay(s.eye, toward.Sub(s.eye).Normalize(), 200)
		if !found {
			continue
		}
		if id := now.world.Entity(sim.EntityOf(hit.Tag)).Whole; id >= s.first && id < s.last {
			return click{hit.Point, []cannon.Arc{low, high}[random.IntN(2)], now.left[random.IntN(len(now.left))]}, slices.Contains(s.parts, id)
		}
	}
}

// plainWins returns the games that make par by clicking on defenders, in any order and with any shells, at the starting arc.
func (s *search) plainWins(now *state) (wins [][]blow) {
	if len(now.standing) == 0 {
		return [][]blow{now.blows}
	}
	for _, c := range s.plain(now, s.scene.Cannon.Arc) {
		if s.hopeful(now) {
			wins = append(wins, s.plainWins(s.try(now, c))...)
		}
	}
	return wins
}

// twoWays finds wins that a hand can repeat. The second takes the fort's new work without any blow like that of the first.
func (s *search) twoWays() []way {
	first, won := s.steadyWay(nil)
	if won == nil {
		return nil
	}
	post := s.scene.Colliders[s.start.standing[0]].Position
	shunned := slices.MinFunc(won.blows, func(a, b blow) int { return cmp.Compare(a.toward.Sub(post).Len(), b.toward.Sub(post).Len()) })
	if second, won := s.steadyWay([]blow{shunned}); won != nil {
		return []way{first, second}
	}
	return []way{first}
}

func (s *search) steadyWay(shun []blow) (way, *state) {
	const budget = 150
	for won := range s.ways(s.start, quest{slips: 3, budget: s.shots + budget, shun: shun}) {
		if w := s.wayOf(won); w.Steady >= leastSteady {
			return w, won
		}
	}
	return way{}, nil
}

func (s *search) wayOf(won *state) (w way) {
	random, wins := rand.New(rand.NewPCG(23, 1)), 0.0
	for range handTries {
		now := s.start
		for _, each := range won.blows {
			now = s.play(now, s.slipped(each.click, random.Float64()))
		}
		if len(now.standing) == 0 {
			wins++
		}
	}
	degrees := func(angle float64) float64 { return mgl64.Round(mgl64.RadToDeg(angle), 3) }
	for _, each := range won.shots {
		w.Shots = append(w.Shots, shot{each.Time, degrees(each.Yaw), degrees(each.Angle), each.Shell})
	}
	w.Steady = math.Round(100*wins/handTries) / 100
	return w
}
