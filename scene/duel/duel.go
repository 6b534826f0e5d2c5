// Package duel starts a duel between two forts, or plays one between two computers.
package duel

import (
	"errors"
	"fmt"

	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/duel"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// Player is who plays a side.
type Player uint8

// The players: a person, and the computer at its three levels.
const (
	Human Player = iota
	Easy
	Fair
	Hard
)

// String returns the player's name in lower case.
func (p Player) String() string { return duel.Player(p).String() }

// Result is how a duel has ended.
type Result struct {
	Winner int `json:"winner"` // 1 or 2; 0 for a draw
	Turns  int `json:"turns"`  // a turn is one player's shot
}

func begin(seed int, players [2]Player) (*code.Match, error) {
	if seed < 0 || int64(seed) > file.MaxSeed {
		return nil, fmt.Errorf("the seed %d is outside the limits, 0 to 10¹⁵", seed)
	}
	if most := max(players[0], players[1]); most > Hard {
		return nil, fmt.Errorf("there is no player %d", most)
	}
	return session.NewMatch([2]duel.Player{duel.Player(players[0]), duel.Player(players[1])}), nil
}

// Code returns that of a duel that has not begun, on the field of a seed. The window opens it as it does a scene.
func Code(seed int, players [2]Player) (string, error) {
	match, err := begin(seed, players)
	if err != nil {
		return "", err
	}
	return code.Code{BuiltIn: duel.Name(seed), Match: match}.Encode()
}

// Play has two computers play on the field of a seed. They take all the time that they want, so the result is the same on every machine.
func Play(seed int, players [2]Player) (Result, error) {
	match, err := begin(seed, players)
	if err != nil {
		return Result{}, err
	}
	if min(players[0], players[1]) == Human {
		return Result{}, errors.New("without a window both players must be computers: easy, fair or hard")
	}
	field, err := file.Load(duel.Name(seed))
	if err != nil {
		return Result{}, err
	}
	end, err := session.PlayDuel(field, match)
	return Result{end.Winner, len(end.Turns)}, err
}
