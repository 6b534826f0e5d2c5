package session

import (
	"errors"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Kind is a kind of game.
type Kind uint8

// The kinds of game. A scene is played as the first that it suits.
const (
	LabChallenge Kind = iota
	Challenge
	Trial
	Range
	Lab
	Duelling
	FreePlay
	Kinds // how many there are
)

type kindOfGame struct {
	suits func(*file.Scene) bool
	new   func() game
}

var games = [Kinds]kindOfGame{
	LabChallenge: {func(s *file.Scene) bool { return s.Lab.On && s.Challenge != nil }, func() game { return &labChallenge{} }},
	Challenge:    {func(s *file.Scene) bool { return s.Challenge != nil }, func() game { return &challenge{} }},
	Trial:        {file.IsTrial, func() game { return &trial{} }},
	Range:        {func(s *file.Scene) bool { return s.Range.Weapon != "" }, func() game { return shootingRange{} }},
	Lab:          {func(s *file.Scene) bool { return s.Lab.On }, func() game { return &laboratory{} }},
	Duelling:     {func(s *file.Scene) bool { return s.Duel.Rounds > 0 }, newDuelling},
	FreePlay:     {func(*file.Scene) bool { return true }, func() game { return freePlay{} }},
}

// KindOf returns the kind of game that a scene is played as.
func KindOf(s *file.Scene) Kind {
	return Kind(slices.IndexFunc(games[:], func(each kindOfGame) bool { return each.suits(s) }))
}

// game is the rules that a session is played by. Each kind embeds freePlay, and replaces what differs.
type game interface {
	aids() Aids
	// notches is how far a key changes the angle and the speed, in m/s.
	notches() (degrees, speed float64)
	// allow and mayFire say why a change of the settings, or a shot, is against the rules.
	allow(from, to sim.Settings) error
	mayFire() error
	// pull comes as the player asks for a shot, and reports false if that has done something else.
	pull(*Session) (fires bool)
	// changed follows a change of the settings by the player.
	changed(from, to sim.Settings)

	// start follows a sandbox that is at its start: a new one, or the same after a reset.
	start(*Session)
	// fired and stepped follow the present, and not a past that is played again.
	fired(*Session, Fired)
	stepped(*Session, []sim.Impact)
	// update comes after a frame's steps, and may act on the session.
	update(*Session)
	// do reports false if the request is not this game's.
	do(*Session, action.Request) bool
	hint(*Session) error

	// busy reports whether it needs time to pass, though nothing moves.
	busy() bool
	// holds reports whether it keeps time from passing.
	holds() bool
	// decidedAt is the sandbox's time at which it was won, or 0.
	decidedAt() float64
}

// Aids is the help that a player may have.
type Aids struct {
	Arc    float64 // the share of the first flight that is shown; 1 shows the bounces too, and 0 nothing
	Ghosts bool    // of a shot's outcome
	Rewind bool    // time can be scrubbed, and shots taken back; a replay is always allowed
	Bursts bool    // a held trigger keeps firing
}

// Aids returns what the game allows.
func (s *View) Aids() Aids {
	if s.Watching() { // the player's own aim would only be in the way
		return Aids{Rewind: s.game.aids().Rewind}
	}
	return s.game.aids()
}

// Playing reports whether the game has something of its own under way, such as a lesson or a hint.
func (s *View) Playing() bool { return s.game.busy() }

// Permits reports whether the rules let the settings be changed so.
func (s *View) Permits(edit func(*sim.Settings)) bool {
	settings := s.box.Sim.Settings()
	edit(&settings)
	return s.game.allow(s.box.Sim.Settings(), settings) == nil
}

// freePlay is the game with no rules.
type freePlay struct{}

func (freePlay) aids() Aids                        { return Aids{Arc: 1, Ghosts: true, Rewind: true, Bursts: true} }
func (freePlay) notches() (degrees, speed float64) { return 0.5, 0.1 }
func (freePlay) allow(_, _ sim.Settings) error     { return nil }
func (freePlay) mayFire() error                    { return nil }
func (freePlay) pull(*Session) bool                { return true }
func (freePlay) changed(_, _ sim.Settings)         {}
func (freePlay) start(*Session)                    {}
func (freePlay) fired(*Session, Fired)             {}
func (freePlay) stepped(*Session, []sim.Impact)    {}
func (freePlay) update(*Session)                   {}
func (freePlay) do(*Session, action.Request) bool  { return false }
func (freePlay) busy() bool                        { return false }
func (freePlay) holds() bool                       { return false }
func (freePlay) decidedAt() float64                { return 0 }

func (freePlay) hint(*Session) error {
	return errors.New("this scene is no challenge; press " + action.Challenges.Key() + " to choose one")
}
