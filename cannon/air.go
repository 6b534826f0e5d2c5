package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Ratios between the flight times that a scan visits.
const (
	coarseRatio = 2.0
	fineRatio   = 1.3
)

// hitsInAir first polishes the roots of a cheap estimate with real flights. If
// that leaves any doubt, it brackets the roots with real flights alone.
func (s *solver) hitsInAir() Solutions {
	if found, sure := s.polishEstimates(shot{}); sure {
		return found
	}
	if s.Mode == FixedSpeed {
		// Near maximum range a small error merges the arcs or hides both. Measure it there.
		t := s.slowestEstimate()
		bias := shot{time: t, aim: s.settledShotAt(t).aim.Sub(s.estimateAim(t))}
		if found, sure := s.polishEstimates(bias); sure {
			return found
		}
	}
	return s.bracketHits()
}

func (s *solver) bracketHits() Solutions {
	const (
		looseness = 0.02 // of a shot's excess: enough to be sure of its sign
		nearly    = 0.02 // rad
	)
	firstNear, lastNear := math.Inf(1), 0.0
	at := func(t float64) shot {
		c := s.airShot(t, looseness)
		if t > 0 && math.Abs(c.excess) < nearly*c.aim.Len() {
			firstNear, lastNear = min(firstNear, t), max(lastNear, t)
		}
		return c
	}
	c := s.scanAllTimes(at, fineRatio, s.tolerance/10)
	found := s.collect(c.roots())
	if found.count > 0 || lastNear == 0 || s.Mode != FixedAngle || s.Flight.Rate() == 0 {
		return found
	}
	// Each tick puts a ripple in the pitch, and where the pitch nearly fits, a ripple may reach it.
	const visits = 100
	from, to := firstNear/fineRatio, min(lastNear*fineRatio, s.MaxTime)
	c = scan{tolerance: c.tolerance}
	for i := range visits + 1 {
		c.visit(at, from*math.Pow(to/from, float64(i)/visits))
	}
	return s.collect(c.roots())
}

// polishEstimates takes the estimate's error at one time as bias, where that is known.
func (s *solver) polishEstimates(bias shot) (found Solutions, sure bool) {
	var c scan
	if s.Mode == Free {
		// Drag shortens the climb to an apex by about what it adds to the fall.
		if c = s.scanApexInVacuum(); c.count > 0 {
			t := c.found[c.count-1].time
			c.found[0], c.count = shot{time: t, aim: s.estimateAim(t)}, 1
		}
	} else {
		estimate := func(t float64) shot {
			aim := s.estimateAim(t)
			if bias.time > 0 {
				aim = aim.Add(bias.aim.Mul(min(t/bias.time, 2)))
			}
			return s.shotWith(t, aim)
		}
		c = s.scanAllTimes(estimate, coarseRatio, 1e-4*s.offset.Len())
	}
	for i, guess := range c.roots() {
		if c.found[i], sure = s.polish(guess); !sure {
			return found, false
		}
	}
	found = s.collect(c.roots())
	if s.Mode != FixedSpeed {
		return found, found.count > 0
	}
	// A second arc is ruled out only when nothing bends the path or moves the target.
	straight := s.Flight.Gravity == 0 && s.Flight.Wind == s.TargetVelocity && s.targetIsStill()
	return found, found.count == c.count && (found.count >= 2 || found.count == 1 && straight)
}

// estimateAim guesses the aim for time t from the length of the path through the air.
func (s *solver) estimateAim(t float64) mgl64.Vec3 {
	m := &s.Flight
	target := s.offsetAt(t)
	if t == 0 {
		return target
	}
	chord := max(0, target.Sub(m.Wind.Mul(t)).Len()-s.Barrel)
	lob := lobSpeed * m.Gravity * t
	sag := t * lob / math.Sqrt(1+lobSpeed*lob*m.Drag*t) // no more than a fall at terminal speed
	braking := min(m.Drag*math.Sqrt(chord*chord+sag*sag), maxBraking)

	// The shares of the launch velocity's effect, and of the fall, that drag leaves.
	coasting, falling := 1.0, 1.0
	if braking > 1e-4 {
		slowdown := math.Expm1(braking)
		coasting = braking / slowdown
		falling = 2 * (braking - slowdown/(slowdown+1)) / (braking * braking)
	}
	aim := target.Sub(m.Wind.Mul(t * (1 - coasting)))
	aim[1] += falling * s.fall(t)
	length := aim.Len()
	if length <= s.Barrel {
		return aim
	}
	speed := (length - s.Barrel) / (t * coasting)
	return aim.Mul((s.Barrel + s.carryFor(t).coast(speed)) / length)
}

// lobSpeed × g t stands for the mean vertical speed of a flight that lasts t.
const lobSpeed = 0.3

// airShot finds the shot for time t with real flights. It may stop when the miss
// is down to looseness times the shot's excess.
func (s *solver) airShot(t, looseness float64) shot {
	if t == 0 {
		if s.Mode == Free {
			return shot{aim: s.offset} // no apex to speak of: a scan passes over it
		}
		return s.shotWith(0, s.offset)
	}
	// The estimate's error changes slowly, so that of the last two shots predicts it.
	estimate := s.estimateAim(t)
	older, newer := s.recent[0], s.recent[1]
	correction := newer.aim
	if span := newer.time - older.time; span != 0 {
		ahead := mgl64.Clamp((t-newer.time)/span, -3, 3)
		correction = correction.Add(newer.aim.Sub(older.aim).Mul(ahead))
	}
	found := s.settle(shot{time: t, aim: estimate.Add(correction)}, looseness)
	s.recent = [2]shot{newer, {time: t, aim: found.aim.Sub(estimate)}}
	return found
}
