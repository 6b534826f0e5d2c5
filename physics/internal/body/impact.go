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
	Speed         float64
}

// Describe returns the impact of b, where it now is, on another body.
func (b *Body) Describe(other *Body, when Moment, point, normal vec.V, speed float64) Impact {
	return Impact{b.Handle, other.Handle, b.Tag, other.Tag, when.Since(b.Born), point, normal, b.Centre, max(speed, 0)}
}

// Report lists an impact for whichever of its two bodies asks. The point is on b and the normal
// out of it; a is a gap away, which is negative in an overlap.
func (s *Set) Report(a, b *Body, when Moment, point, normal vec.V, gap, speed float64) {
	if a.notices(speed) && !s.justReported(a, b, when) {
		s.Impacts = append(s.Impacts, a.Describe(b, when, point, normal, speed))
	}
	if b.notices(speed) && !s.justReported(b, a, when) {
		s.Impacts = append(s.Impacts, b.Describe(a, when, point.AddScaled(normal, gap), normal.Neg(), speed))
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
