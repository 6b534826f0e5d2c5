package sim

import (
	"cmp"
	"slices"

	"github.com/cannonade3d/cannonade/physics"
)

// Rubble is cleared by the simulation itself, so every clone agrees. It ages only while some of it moves,
// or a shot's outcome would depend on how long the player had waited. Ages are in steps.
const (
	// Past mostRubble loose pieces, the surplus goes as soon as it is youngRubble old.
	mostRubble, youngRubble = 1600, 2 * 60
	// Past muchRubble, a few pieces that are oldRubble old go at each blow, when all is in motion anyway.
	muchRubble, oldRubble, clearedAtABlow = 600, 15 * 60, 20
)

// clearRubble keeps to the limits of loose pieces, given the bodies' last states. It reports whether more will go by itself.
func (s *scenery) clearRubble(states []physics.BodyState, blow bool) (more bool) {
	moves := func(state physics.BodyState) bool { return state.Awake && EntityOf(state.Tag) >= s.colliders }
	if s.rubble > mostRubble || s.rubble > 0 && slices.ContainsFunc(states, moves) {
		s.stirred++
	}
	if blow && s.rubble > muchRubble {
		s.clearStalest(min(s.rubble-muchRubble, clearedAtABlow), oldRubble)
	}
	return s.rubble > mostRubble && s.clearStalest(s.rubble-mostRubble, youngRubble) && s.rubble > mostRubble
}

// clearStalest removes up to so many pieces of some age or more: those with the greatest age for their volume.
// It reports whether there are younger ones.
func (s *scenery) clearStalest(count, age int) (younger bool) {
	type candidate struct {
		id    int
		stale float64
	}
	var old []candidate
	for id := s.colliders; id < len(s.entities); id++ {
		switch e := &s.entities[id]; {
		case !e.Present || e.Mass == 0 || e.kept:
		case s.stirred-e.fresh < age:
			younger = true
		default:
			old = append(old, candidate{id, float64(s.stirred-e.fresh) / e.cell.Volume})
		}
	}
	slices.SortStableFunc(old, func(a, b candidate) int { return cmp.Compare(b.stale, a.stale) })
	for _, each := range old[:min(len(old), count)] {
		s.remove(each.id)
	}
	return younger
}
