package solver

import "github.com/cannonade3d/cannonade/physics/internal/rigid"

// Scout finds contacts anew in every sub-step. The solver takes a contact to stay
// where it is on its bodies for a step, which is far from true on the rim of a spinning disc.
type Scout interface {
	// Scout is called when the bodies have moved for some seconds. It may change the contact that
	// was added as the index-th, and then returns its kind and true. Its gaps are those of that moment.
	Scout(index int, elapsed float64) (Kind, bool)
}

// advanceScouting is advance with new contacts after it.
func (s *Solver) advanceScouting(scout Scout, elapsed float64) {
	s.loop.overAll(finish)
	for i := range s.links {
		s.rewindGaps(&s.links[i])
	}
	s.advance()
	for i := range s.links {
		// A blow has the contact to itself until the end of the step, when it bounces and is reported.
		if l := &s.links[i]; !s.contacts[l.contact].struck(l.kind) {
			if kind, changed := scout.Scout(i, elapsed); changed {
				l.kind = kind
				s.rewindGaps(l)
			}
		}
	}
	s.graph.build(s.links, len(s.Bodies))
	s.loop.overAll(prepare)
}

// rewindGaps turns a contact's present gaps into those from which the bodies' moves in this step would lead to them.
func (s *Solver) rewindGaps(l *link) {
	c := &s.contacts[l.contact]
	points := c.InUse(l.kind)
	for i := range points {
		row := c.row(&points[i])
		points[i].Gap -= row.Moved(&s.Bodies[l.a], &s.Bodies[l.b])
	}
}

// struck reports whether a point that came at speed has met.
func (c *Contact) struck(kind Kind) bool {
	for _, p := range c.InUse(kind) {
		if p.Closing > rigid.ImpactSpeed && p.Peak+p.Force > 0 {
			return true
		}
	}
	return false
}
