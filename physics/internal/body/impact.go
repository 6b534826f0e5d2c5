package body

import (
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/rigid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Impact is a contact of Body with Other, as it is reported.
type Impact struct {
	Body, Other   Handle
	Tag, OtherTag int
	Time          float64 // s since Body was added
	Point, Normal vec.V   // on and out of Other
	Centre        vec.V   // of Body
	Speed, Energy float64
	Through       bool // one of the two is a shell that has gone on through the other
}

// Describe returns the impact of b, where it now is, on another body.
func (b *Body) Describe(other *Body, when Moment, point, normal vec.V, speed, energy float64) Impact {
	return Impact{b.Handle, other.Handle, b.Tag, other.Tag, when.Since(b.Born), point, normal, b.Centre, max(speed, 0), energy, false}
}

// Report lists an impact for whichever of its two bodies asks, or breaks. The point is on b and the normal
// out of it; a is a gap away, which is negative in an overlap.
func (s *Set) Report(a, b *Body, when Moment, point, normal vec.V, gap, speed float64) {
	if a.Reports || b.Reports || a.Strength+b.Strength > 0 {
		energy := s.EnergyOf(a, b, speed)
		s.report(a, b, when, a.Describe(b, when, point, normal, speed, energy), vec.V{})
		s.report(b, a, when, b.Describe(a, when, point.AddScaled(normal, gap), normal.Neg(), speed, energy), vec.V{})
	}
}

// ReportPassage is Report for a shell that has gone through a body, and lost an impulse.
func (s *Set) ReportPassage(shell, b *Body, when Moment, point, normal, impulse vec.V, speed float64) {
	energy := s.EnergyOf(shell, b, speed)
	its, other := shell.Describe(b, when, point, normal, speed, energy), b.Describe(shell, when, point, normal.Neg(), speed, energy)
	its.Through, other.Through = true, true
	s.report(shell, b, when, its, vec.V{})
	s.report(b, shell, when, other, impulse)
}

// Notes reports whether Report would have anything to list.
func (s *Set) Notes(a, b *Body, speed float64) bool {
	if a.Reports || b.Reports || a.Strength+b.Strength == 0 {
		return a.Reports || b.Reports
	}
	energy := s.EnergyOf(a, b, speed)
	return a.BreaksAt(energy) || b.BreaksAt(energy)
}

func (s *Set) report(b, other *Body, when Moment, impact Impact, impulse vec.V) {
	if b.notices(impact.Speed) && !s.justReported(b, other, when) {
		s.Impacts = append(s.Impacts, impact)
	}
	if b.BreaksAt(impact.Energy) {
		s.Breaks = append(s.Breaks, Break{impact, impulse})
	}
}

func (b *Body) notices(speed float64) bool {
	return b.Reports && (speed > rigid.ImpactSpeed || !b.Landed)
}

// justReported reports whether an impact on a loose body is the echo of one at the same
// instant, as when a ball that is struck rebounds from its floor into the shell.
func (s *Set) justReported(b, other *Body, when Moment) bool {
	const instant, mostBetween = 1e-6, 16 // s, and other impacts
	return other.Loose() && slices.ContainsFunc(s.Impacts[max(0, len(s.Impacts)-mostBetween):], func(i Impact) bool {
		return i.Body == b.Handle && i.Other == other.Handle && when.Since(b.Born)-i.Time < instant
	})
}
