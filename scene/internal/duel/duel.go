// Package duel is two cannons that fire in turn: the field of a seed, what each side has, and the computer's play.
// Package session runs the turns.
package duel

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Player is who plays a side. Codes hold these numbers.
type Player uint8

// The players.
const (
	Human Player = iota
	Easy
	Fair
	Hard
	Away // a person at another screen, whose shots come in a code
	players
)

// String returns the player's name on the command line.
func (p Player) String() string {
	if p >= players {
		return fmt.Sprintf("Player(%d)", p)
	}
	return [...]string{Human: "human", Easy: "easy", Fair: "fair", Hard: "hard", Away: "away"}[p]
}

// Known reports whether there is such a player.
func (p Player) Known() bool { return p < players }

// Computer reports whether the program plays.
func (p Player) Computer() bool { return p == Easy || p == Fair || p == Hard }

// Stock counts shells by their kind.
type Stock [file.Sticky + 1]int

// StockFor returns what each side starts with.
func StockFor(rounds int) (stock Stock) {
	deal := [...]file.ShellKind{file.Bomb, file.Ball, file.Cluster, file.Piercer, file.Sticky, file.Bomb, file.Ball, file.Bomb, file.Piercer, file.Cluster, file.Bomb, file.Ball}
	for round := range rounds {
		stock[deal[round%len(deal)]]++
	}
	return stock
}

// Has reports whether a shell of a kind is left.
func (s Stock) Has(kind file.ShellKind) bool { return int(kind) < len(s) && s[kind] > 0 }

// From returns the first kind that is left, from one on.
func (s Stock) From(kind file.ShellKind) file.ShellKind {
	for range s {
		if kind %= file.ShellKind(len(s)); s.Has(kind) {
			break
		}
		kind++
	}
	return kind % file.ShellKind(len(s))
}

// StrongestWind is in m/s.
const StrongestWind = 9

// Tailwind returns the wind behind the shot of a turn, in m/s. Both sides meet the same winds, each in its own order.
func Tailwind(s *file.Scene, turn int) float64 {
	order := rand.New(rand.NewPCG(uint64(s.Duel.Seed), uint64(1+turn%2))).Perm(s.Duel.Rounds)
	const offset = 0.35 // so that no wind is the reverse of another, which would be the same air for two turns
	share := (float64(order[turn/2%len(order)]) + offset) / float64(len(order))
	return math.Round(10*StrongestWind*(2*share-1)) / 10
}

// Toward returns the level direction in which a side fires.
func Toward(s *file.Scene, side int) mgl64.Vec3 {
	bases := file.Bases(s)
	way := bases[1-side].Sub(bases[side])
	return mgl64.Vec3{way.X(), 0, way.Z()}.Normalize()
}

// Fastest returns the greatest speed of a shot, in m/s.
func Fastest(s *file.Scene) float64 { return 2 * s.Cannon.Speed }

// Shot is what a side fires.
type Shot struct {
	Shell             file.ShellKind
	Yaw, Pitch, Speed float64 // radians and m/s
}

// Report is what has come of a turn.
type Report struct {
	Shot
	Tailwind      float64 // m/s
	Landed        bool
	Landing       mgl64.Vec3
	Long, Right   float64 // m beyond the defender whom it was meant for, and to the right of him; less than 0 if short, or to the left
	Crushed, Lost int     // the enemy's defenders, and the side's own
}
