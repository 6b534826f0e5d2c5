package rifle

import (
	"cmp"
	"math"
	"slices"
)

// Crossover is a distance beyond which one weapon's bullet arrives before another's.
type Crossover struct {
	Distance  float64 // m
	Leader    string  // the name of the weapon that is ahead from here on
	Overtaken string  // the name of the weapon that was ahead until here
}

// Crossovers returns each place up to a distance where one of the shots
// overtakes another, the nearest first. Every pair is compared, as far as both reach.
func Crossovers(shots []Shot, to float64) []Crossover {
	var all []Crossover
	for i, a := range shots {
		for _, b := range shots[i+1:] {
			all = appendCrossovers(all, a, b, min(to, a.Reach(), b.Reach()))
		}
	}
	slices.SortStableFunc(all, func(a, b Crossover) int { return cmp.Compare(a.Distance, b.Distance) })
	return all
}

// appendCrossovers visits the ticks of both shots in order of distance. Between
// two visits the gap in time is linear, so each change of its sign is found exactly.
func appendCrossovers(all []Crossover, a, b Shot, to float64) []Crossover {
	const tie = 1e-10 // s; rounding must not make twins trade places

	tickA, tickB := a.timeOf(1), b.timeOf(1)
	var lastDistance, lastGap float64 // at the last visit that was no tie
	for i, j, distance := 1, 1, 0.0; distance < to; {
		nextA, nextB := a.ticks[i].Position[0], b.ticks[j].Position[0]
		distance = min(nextA, nextB, to)
		gap := ticksTo(distance, b.ticks, j)*tickB - ticksTo(distance, a.ticks, i)*tickA // positive while a leads
		if nextA == distance {
			i++
		}
		if nextB == distance {
			j++
		}
		if math.Abs(gap) < tie {
			continue
		}
		if gap*lastGap < 0 {
			leader, overtaken := a, b
			if gap < 0 {
				leader, overtaken = b, a
			}
			all = append(all, Crossover{zeroBetween(lastDistance, lastGap, distance, gap), leader.weapon.Name, overtaken.weapon.Name})
		}
		lastDistance, lastGap = distance, gap
	}
	return all
}
