package bank

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/internal/portable"
)

// traceStep is how far apart the nodes of a curve are, in the logarithms of its two times.
const traceStep = 0.2

// traceAll returns the curves of banks off the face's plane. Off a floor there are two:
// one is thrown down at it, and the other lobbed.
func (s *search) traceAll() (curves [][]node) {
	traced := func(x point) bool {
		return slices.ContainsFunc(curves, func(curve []node) bool {
			for i, n := range curve {
				if n.x.timesApart(x) < max(traceStep, 0.6*n.x.timesApart(curve[max(i-1, 0)].x)) {
					return true
				}
			}
			return false
		})
	}
	for _, share := range [...]float64{0.6, 1.1, 2, 0.25, 0.08, 0.02} {
		for _, guess := range s.guesses(share * s.time) {
			if traced(guess) {
				continue
			}
			seed, ok := s.newton(guess, s.model, across(guess, point{3: 1}), 1e-4*s.distance)
			if !ok || traced(seed) || !s.allows(seed) {
				continue
			}
			earlier := s.trace(seed, point{3: -1})
			slices.Reverse(earlier)
			curves = append(curves, slices.Concat(earlier, []node{s.nodeAt(seed)}, s.trace(seed, point{3: 1})))
		}
	}
	return curves
}

// guesses returns the banks in a vacuum that bounce at time t, taking friction to leave three quarters of the slip.
func (s *search) guesses(t float64) (all []point) {
	const kept = 0.75
	if 2*t > s.Shot.MaxTime {
		return nil
	}
	target, gravity := s.Shot.TargetPath.At(2*t), mgl64.Vec3{0, -s.Shot.Flight.Gravity, 0}
	pull := gravity.Dot(s.normal)
	outward := -s.height(s.Shot.From, t)/t - pull*t/2
	rebound := -s.Material.Restitution * (outward + pull*t)
	// After the bounce the shell is as far out as the target twice: going out, and coming back.
	out := s.height(target, t)
	root := math.Sqrt(rebound*rebound + 2*pull*out)
	for _, after := range [...]float64{2 * out / (rebound + root), -(rebound + root) / pull} {
		if !(rebound > 0 && after > 0 && t+after < 2*s.longest) {
			continue
		}
		way := target.Sub(s.Shot.From).Sub(gravity.Mul(t*t/2 + kept*t*after + after*after/2)).Mul(1 / (t + kept*after))
		v := way.Add(s.normal.Mul(outward - way.Dot(s.normal)))
		all = append(all, point{v[0], v[1], v[2], portable.Log(t), portable.Log(after)})
	}
	return all
}

// trace follows a curve one way from a bank until it leaves what is searched. Each step goes along
// the tangent and comes back square to it, so the curve may double back in either time.
func (s *search) trace(x, heading point) (nodes []node) {
	const mostNodes = 80
	tolerance := 1e-3 * s.distance
	last := s.nodeAt(x)
	for step := traceStep; len(nodes) < mostNodes; {
		now, ok := s.model(x)
		if !ok {
			break
		}
		slopes, ok := differentiate(x, now, s.model, across(x, heading))
		if !ok {
			break
		}
		heading = slopes.solve(point{4: 1})
		heading = heading.times(1 / portable.Hypot(heading[3], heading[4]))
		next, met := s.correct(x.plus(heading.times(step)), &slopes, tolerance)
		for !met && step > traceStep/16 {
			step /= 2
			next, met = s.correct(x.plus(heading.times(step)), &slopes, tolerance)
		}
		if !met {
			break
		}
		n := s.nodeAt(next)
		if nodes = append(nodes, n); !s.admits(n) {
			break
		}
		// Far from the face there is nothing to step over.
		longest := traceStep
		if moved := n.contact.Sub(last.contact).Len(); s.Face.beyond(n.contact) > 2*moved {
			longest *= 3
		}
		x, last, step = next, n, min(longest, 1.7*step)
	}
	return nodes
}

// correct brings a guess back to the curve with the slopes of the node before it.
func (s *search) correct(x point, slopes *matrix, tolerance float64) (point, bool) {
	last := math.Inf(1)
	for range 6 {
		e, ok := s.model(x)
		size := e.with(0).length()
		if !ok || !(size < last) {
			break
		}
		if x, last = x.minus(slopes.solve(e.with(0))), size; size < tolerance {
			return x, s.sane(x)
		}
	}
	return x, false
}
