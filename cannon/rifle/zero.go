package rifle

import (
	"fmt"
	"math"
)

const nearestZero = 1.0 // m

// Zero returns the distance at which the rifle is zeroed: the one asked for in
// [Setup], or else the bullet's last crossing of the line of sight. It reports
// false for a bullet that never rises to that line.
func (s Shot) Zero() (float64, bool) {
	if s.zero != 0 {
		return s.zero, true
	}
	crossings := s.Crossings()
	if len(crossings) == 0 {
		return 0, false
	}
	return crossings[len(crossings)-1], true
}

// zeroingPitch returns the lowest pitch that puts the bullet on the line of sight at s.zero.
func (s Shot) zeroingPitch() (float64, error) {
	if !(s.zero >= nearestZero && s.zero <= MaxDistance) {
		return 0, fmt.Errorf("the zero must be from %g to %g m, not %g", nearestZero, MaxDistance, s.zero)
	}
	passesAbove := func(pitch float64) bool {
		s.fly(pitch, s.zero)
		return s.Reach() >= s.zero && s.at(s.zero).Height > 0
	}

	// A bullet sent straight at the point cannot pass above it, and none
	// carries farther than one sent halfway from there to the vertical.
	direct := math.Atan2(s.weapon.SightHeight, s.zero)
	low := direct - math.Atan2(s.weapon.VerticalSpeed, s.weapon.Speed)
	highest := low + (math.Pi/2-direct)/2
	const scanStep = math.Pi / 180
	for !passesAbove(low + scanStep) {
		if low += scanStep; low > highest {
			return 0, fmt.Errorf("%s cannot be zeroed at %g m: its bullet does not carry that far in %g s",
				s.weapon.Name, s.zero, MaxFlightTime)
		}
	}

	const tolerance = 1e-14 // rad: a tenth of a nanometre at MaxDistance
	for width := scanStep / 2; width > tolerance; width /= 2 {
		if !passesAbove(low + width) {
			low += width
		}
	}
	return low, nil
}
