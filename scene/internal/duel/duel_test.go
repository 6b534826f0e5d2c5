package duel

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
)

func open(t *testing.T, seed int) *sandbox.Sandbox {
	t.Helper()
	s, err := file.Load(Name(seed))
	if err != nil {
		t.Fatal(err)
	}
	box, err := sandbox.New(s, 1)
	if err != nil {
		t.Fatal(err)
	}
	return box
}

func across(p mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{-p.X(), p.Y(), -p.Z()} }

func TestEachFieldIsFairStandsAndCanBeReached(t *testing.T) {
	for _, seed := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 99_999, 1e15} {
		box := open(t, seed)
		s := box.Sim.Scene()
		heights := file.GridOf(s.Colliders[0].Shape).Heights
		reversed := slices.Clone(heights)
		if slices.Reverse(reversed); !slices.Equal(heights, reversed) || across(s.Cannon.Position) != s.Duel.Rival {
			t.Errorf("seed %d: one side has other ground", seed)
		}
		built := s.Colliders[2:]
		for i, red := range built[:len(built)/2] {
			blue := built[len(built)/2+i]
			if !strings.HasPrefix(red.Name, "red") || across(red.Position) != blue.Position || !red.Shape.Equal(blue.Shape) || red.Mass != blue.Mass || red.Strength != blue.Strength {
				t.Fatalf("seed %d: %+v has the twin %+v", seed, red, blue)
			}
		}
		for range 180 {
			box.Sim.Step()
		}
		if tally := box.Sim.Tally(); tally.Astir() || tally.BlocksDown+tally.Broken > 0 || len(file.Garrisons(s)[1]) != 7 {
			t.Errorf("seed %d, unshot: %+v", seed, tally)
		}
		m := Think(box, Hard, StockFor(1), nil)
		for _, place := range m.places() {
			if l := m.solve(place, math.Pi/3, -StrongestWind); l.Speed > 0.95*Fastest(s) {
				t.Errorf("seed %d: into the wind, %v takes %.1f m/s", seed, place, l.Speed)
			}
		}
	}
}

// A code holds only the seed, so a change here changes the field of every match that is under way.
func TestTheFieldOfASeedNeverChanges(t *testing.T) {
	s, digest := open(t, 7).Sim.Scene(), sha256.New()
	for _, c := range s.Colliders {
		low, high := c.Shape.Bounds(mgl64.QuatIdent())
		fmt.Fprintln(digest, c.Position, fmt.Sprintf("%.4f", high.Sub(low)), c.Mass, c.Strength, c.Pieces, c.Explosive)
	}
	fmt.Fprintln(digest, file.GridOf(s.Colliders[0].Shape), s.Shell.Mass, s.Shell.Blast, s.World.Drag, Tailwind(s, 0), Tailwind(s, 9), StockFor(s.Duel.Rounds))
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != "ff994116fd41482b" {
		t.Errorf("its digest is %s", got)
	}
}

func TestBothSidesMeetTheSameWindsAndTheAirChangesEachTurn(t *testing.T) {
	for seed := range 200 {
		s := &file.Scene{Duel: file.Duel{Rounds: 12, Seed: seed}}
		var winds [2][]float64
		for turn := range 24 {
			if winds[turn%2] = append(winds[turn%2], Tailwind(s, turn)); turn > 0 && Tailwind(s, turn) == -Tailwind(s, turn-1) {
				t.Errorf("seed %d: turn %d has the air of the last", seed, turn)
			}
		}
		if !slices.Equal(slices.Sorted(slices.Values(winds[0])), slices.Sorted(slices.Values(winds[1]))) || slices.Equal(winds[0], winds[1]) {
			t.Errorf("seed %d: %v", seed, winds)
		}
	}
}

func TestAStockHasAShellForEachRound(t *testing.T) {
	for rounds := 1; rounds <= file.MaxRounds; rounds++ {
		stock, kind := StockFor(rounds), file.Sticky
		for range rounds {
			if kind = stock.From(kind + 1); !stock.Has(kind) {
				t.Fatalf("%d rounds: %v offers a %v", rounds, stock, kind)
			}
			stock[kind]--
		}
		if stock != (Stock{}) {
			t.Errorf("%d rounds leave %v", rounds, stock)
		}
	}
}

func TestABadNumberForAFieldIsRefused(t *testing.T) {
	if _, err := file.Load("duel-99999999999999999999"); err == nil || !strings.Contains(err.Error(), "outside the limits") {
		t.Errorf("it gave %v", err)
	}
	if file.IsBuiltIn("duel-") || file.IsBuiltIn("duel-7.toml") || file.IsBuiltIn("duel--7") || !file.IsBuiltIn("Duel-7") {
		t.Error("a name is mistaken")
	}
}

// One defender is in the open and one under a slab of iron.
func TestTheComputerLooksAheadToChoose(t *testing.T) {
	for seed := range 6 {
		s, err := file.Load("../file/testdata/duel.toml")
		if err != nil {
			t.Fatal(err)
		}
		hidden, slab := s.Colliders[2], s.Colliders[0]
		hidden.Position[2], slab.Position, slab.Shape.Size = 14, mgl64.Vec3{24, 3, 14}, mgl64.Vec3{14, 1, 10}
		s.Colliders, s.Cover, s.Duel.Seed = append(s.Colliders, hidden, slab), true, seed
		box, _ := sandbox.New(s, 1)
		m := Think(box, Hard, StockFor(12), nil)
		if !m.Work(0) || m.Work(time.Hour) || box.Sim.Tally().Shots > 0 {
			t.Fatal("it does not keep to its budget, or fires in the real world")
		}
		if shot := m.Choose(); math.Abs(shot.Yaw+math.Pi/2) > 0.05 {
			t.Errorf("seed %d: it fires %+v", seed, shot)
		}
	}
}
