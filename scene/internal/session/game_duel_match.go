package session

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/duel"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

const (
	halfTurn    = 18000                  // notches
	hurryBudget = 100 * time.Millisecond // of a frame, since the player is waiting for nothing else
)

func turnOf(shot duel.Shot, wait int) code.Turn {
	notches := func(angle float64) int { return int(math.Round(angle/aim.AngleNotch)) + halfTurn }
	return code.Turn{Wait: wait, Shell: int(shot.Shell), Yaw: notches(shot.Yaw), Pitch: notches(shot.Pitch), Speed: int(math.Round(shot.Speed / aim.SpeedNotch))}
}

// NewMatch returns one that has not begun.
func NewMatch(players [2]duel.Player) *code.Match {
	return &code.Match{Revision: physics.Revision, Players: [2]int{int(players[0]), int(players[1])}}
}

// Match returns a duel's turns so far, or nil in another game. For the friend at another screen, it has them at this one.
func (s *View) Match(forFriend bool) *code.Match {
	r, is := s.game.(*duelling)
	if !is {
		return nil
	}
	players := r.Players
	if forFriend && slices.Contains(players[:], duel.Away) {
		players[0], players[1] = players[1], players[0]
	}
	m, from := NewMatch(players), &r.match
	if r.Coming > 0 {
		from = &r.shared
	}
	m.Digest, m.Turns = from.Digest, slices.Clone(from.Turns)
	return m
}

// Referee brings the turns of a code into a session.
type Referee struct{ session *Session }

// RefereeOf returns a session's.
func RefereeOf(s *Session) Referee { return Referee{s} }

// Resume starts a duel again, with a match's players. It hurries through the turns, and shows the last.
func (f Referee) Resume(m *code.Match) error {
	s := f.session
	r, is := s.game.(*duelling)
	if !is {
		return errors.New("the code has a duel's turns, but its scene is no duel")
	}
	for _, player := range m.Players {
		if player > int(duel.Away) {
			return errors.New("the duel has a kind of player that this version does not know; update Cannonade")
		}
	}
	if s.history.now > 0 || len(r.Turns) > 0 {
		s.Perform(action.Reset)
	}
	r.Players, r.shared, r.Coming = [2]duel.Player{duel.Player(m.Players[0]), duel.Player(m.Players[1])}, *m, len(m.Turns)
	r.playOn(s)
	return nil
}

// Continue is Resume for a match that only adds turns to the present one, with the same players. It reports false for any other.
func (f Referee) Continue(m *code.Match) bool {
	s := f.session
	r, is := s.game.(*duelling)
	if !is || !r.waiting() || len(m.Turns) <= len(r.Turns) || m.Players != NewMatch(r.Players).Players ||
		!slices.Equal(m.Turns[:len(r.Turns)], r.match.Turns) || m.Turns[len(r.Turns)].Wait < r.steps {
		return false
	}
	r.shared, r.Coming, r.due = *m, len(m.Turns)-len(r.Turns), 0
	r.playOn(s)
	return true
}

// playOn fires a shot that is due at this step: the computer's, or a code's.
func (r *duelling) playOn(s *Session) {
	if r.due > 0 && r.steps >= r.due && r.waiting() {
		s.report(r.fire(s, r.Laid[r.Side()]))
	}
	if r.Coming == 0 {
		return
	}
	t := r.shared.Turns[len(r.Turns)]
	shot := duel.Shot{
		Shell: file.ShellKind(min(t.Shell, math.MaxUint8)), Speed: float64(t.Speed) * aim.SpeedNotch,
		Yaw: float64(t.Yaw-halfTurn) * aim.AngleNotch, Pitch: float64(t.Pitch-halfTurn) * aim.AngleNotch,
	}
	if t.Wait > longestIdle || !r.Stock[r.Side()].Has(shot.Shell) || shot.Speed > r.Fastest+aim.SpeedNotch || math.Abs(shot.Pitch) > math.Pi/2+aim.AngleNotch {
		r.giveUp(s, fmt.Errorf("turn %d breaks the rules", len(r.Turns)+1))
		return
	}
	if r.steps < t.Wait {
		return
	}
	if err := r.fire(s, shot); err != nil {
		r.giveUp(s, err)
	} else if r.Coming--; r.Coming == 0 && r.match.Digest != r.shared.Digest {
		r.giveUp(s, cmp.Or(OtherPhysics(r.shared.Revision), errors.New("the scene or the program is not the one that it was played with")))
	}
}

// giveUp leaves the match to go on from where it is.
func (r *duelling) giveUp(s *Session, why error) {
	r.Coming = 0
	s.report(fmt.Errorf("the duel did not go as it did for its players: %w", why))
}

// hurry plays a code's turns before its last, unseen and unheard, for as long as a frame allows.
func (r *duelling) hurry(s *Session) {
	early := func() bool {
		return r.Coming > 1 || r.Coming == 1 && (r.Flying || r.steps+2*barrelTurns < r.shared.Turns[len(r.Turns)].Wait)
	}
	if !early() {
		return
	}
	heard := len(s.events)
	for start := time.Now(); early() && (s.Unhurried || time.Since(start) < hurryBudget); {
		s.step()
	}
	kept := slices.DeleteFunc(s.events[heard:], func(e Event) bool {
		switch e.(type) {
		case Refused, DuelEnded:
			return false
		}
		return r.Coming > 0
	})
	s.events = append(s.events[:heard+len(kept)], Rewound{Time: s.box.Sim.Time()})
}

// PlayDuel plays a match without waiting, until it is over or it is a person's turn. The error says why its turns went otherwise.
func PlayDuel(scene *file.Scene, m *code.Match) (Duel, error) {
	s, err := New(scene, 1)
	if err != nil {
		return Duel{}, err
	}
	s.Unhurried = true
	for err = RefereeOf(s).Resume(m); err == nil; s.step() {
		s.game.update(s)
		for _, event := range s.Events() {
			if refused, is := event.(Refused); is {
				return Duel{}, refused.Err
			}
		}
		if !s.game.busy() {
			break
		}
	}
	return s.Duel(), err
}
