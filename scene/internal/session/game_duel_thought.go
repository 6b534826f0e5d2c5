package session

import (
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/duel"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
)

const (
	longestThought = 1200 * time.Millisecond
	thoughtBudget  = 8 * time.Millisecond // for a frame's steps and thinking together, where those share a thread
)

// thought is the computer's choosing of a shot, in real time.
type thought struct {
	mind  *duel.Mind
	since time.Time
	done  chan struct{} // is closed by its goroutine; nil if it has none
}

// think gives a mind a goroutine, wherever the look-ahead has them.
func think(s *Session, mind *duel.Mind) *thought {
	t := &thought{mind: mind, since: time.Now()}
	if s.pace == lookahead.Background && !s.Unhurried {
		t.done = make(chan struct{})
		go func() {
			defer close(t.done)
			mind.Work(longestThought)
		}()
	}
	return t
}

// over uses what is left of the frame, and reports whether it is time to choose.
func (t *thought) over(s *Session) bool {
	switch {
	case t.done != nil:
		select {
		case <-t.done:
			return true
		default:
			return false
		}
	case s.Unhurried:
		return !t.mind.Work(time.Hour)
	}
	return time.Since(t.since) > longestThought || !t.mind.Work(thoughtBudget-time.Since(s.clock.began))
}
