package session

import (
	"errors"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// What an attempt scores.
const (
	GoalPoints   = 1000 // for each that is met
	DamagePoints = 50   // for each collider that is broken, and each loose one that is down
	ShellPoints  = 2000 // for each that a win has left
)

// Peek is how far the player has come in looking at one shot's outcome.
type Peek uint8

// The stages of a peek.
const (
	NoPeek    Peek = iota
	PeekArmed      // the trigger takes it, and fires nothing
	PeekShown      // the aim is locked, and the ghosts are on
)

// Help is what a player has had of a challenge's peeks and hints. A retry gives none back.
type Help struct {
	Peeked  int
	Told    int  // how many of the hints
	Spoiled bool // the solution has been shown after them, which costs the third star
}

// Recall tells a challenge of the help that was had of it when it was open before.
type Recall struct {
	action.Asking
	Help
}

// Reveal asks for the solution, whatever hints are left.
type Reveal struct{ action.Asking }

// Helped is a peek being spent, or the solution being shown at the cost of the third star.
type Helped struct{ Help }

func (Helped) event() {}

// Scored reports whether the challenge is played for points.
func (a Attempt) Scored() bool { return a.Rules != nil && len(a.Rules.Loadout) > 0 }

// Stars is what the attempt earns if it wins now.
func (a Attempt) Stars() int {
	if a.Spoiled {
		return min(Stars(a.Rules, a.Shots), MostStars-1)
	}
	return Stars(a.Rules, a.Shots)
}

// HintCosts reports whether the next hint is the solution, and would cost the third star.
func (a Attempt) HintCosts() bool {
	return len(a.Rules.Hints) > 0 && a.Told == len(a.Rules.Hints) && !a.Spoiled && len(a.Solution) > 0
}

// PeeksLeft is 0 where the ghosts are free.
func (a Attempt) PeeksLeft() int {
	if a.Rules.Ghosts {
		return 0
	}
	return max(a.Rules.Peeks-a.Peeked, 0)
}

// count brings the points up to date.
func (r *challenge) count(tally sim.Tally) {
	r.Points = DamagePoints * (tally.Broken + tally.BlocksDown)
	for _, g := range r.Goals {
		if g.Met {
			r.Points += GoalPoints
		}
	}
	if r.Verdict == Victory {
		r.Points += ShellPoints * max(r.Rules.Limit()-r.Shots, 0)
	}
}

// spend takes a shell from those that are left, and loads the first of them if it was the last of its kind.
func (r *challenge) spend(s *Session, kind file.ShellKind) {
	if i := slices.Index(r.Left, kind); i >= 0 {
		r.Left = slices.Delete(slices.Clone(r.Left), i, i+1)
	}
	if !slices.Contains(r.Left, kind) {
		r.loadFirst(s)
	}
}

func (r *challenge) loadFirst(s *Session) {
	if len(r.Left) > 0 && s.box.Sim.Settings().Loaded() != r.Left[0] {
		s.report(s.Change(func(to *sim.Settings) { to.Load(r.Left[0]) }))
	}
}

func (r *challenge) do(s *Session, asked action.Request) bool {
	switch before, recalled := asked.(Recall); {
	case recalled:
		r.Peeked, r.Spoiled = max(r.Peeked, before.Peeked), r.Spoiled || before.Spoiled
	case asked == Reveal{}:
		s.report(r.reveal(s))
	case asked == action.NextShell && len(r.Left) > 0:
		kind := s.box.Sim.Settings().Loaded().Next()
		for !slices.Contains(r.Left, kind) {
			kind = kind.Next()
		}
		s.report(s.Change(func(to *sim.Settings) { to.Load(kind) }))
	case asked == action.Foresee && !r.Rules.Ghosts && r.Rules.Peeks > 0:
		s.report(r.switchPeek(s))
	case asked == action.Fire && r.Peek == PeekArmed:
		r.Peek, r.Peeked, r.peekedWith, r.peekedBank = PeekShown, r.Peeked+1, s.box.Sim.Settings(), s.On(action.Bank)
		s.locked, s.preview.on = true, true
		s.emit(Helped{r.Help})
		if s.box.Sim.Tally().Moving && !s.clock.paused { // ghosts need a still world; the shot lets it go on
			s.clock.paused, s.clock.scrubbed = true, true
		}
	default:
		return false
	}
	return true
}

func (r *challenge) switchPeek(s *Session) error {
	switch {
	case r.Peek != NoPeek:
		r.endPeek(s)
	case r.PeeksLeft() == 0:
		return errors.New("no peeks are left")
	case r.Armed():
		r.Peek = PeekArmed
	}
	return nil
}

func (r *challenge) endPeek(s *Session) {
	if r.Peek == PeekShown {
		s.locked, s.preview.on = false, false
		s.clock.paused, s.clock.scrubbed = s.clock.paused && !s.clock.scrubbed, false
	}
	r.Peek = NoPeek
}

// update ends a peek at any change of the aim, which would make it a second one.
func (r *challenge) update(s *Session) {
	if r.Peek == PeekShown && (!s.locked || s.box.Sim.Settings() != r.peekedWith || s.On(action.Bank) != r.peekedBank) {
		r.endPeek(s)
	}
}

// hint gives the next step. The last is the solution.
func (r *challenge) hint(s *Session) error {
	if r.Told < len(r.Rules.Hints) {
		r.Told++
		return nil
	}
	return r.reveal(s)
}
