package bank

import (
	"cmp"
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/internal/portable"
)

// candidate is a bank of the model that lies on the face, or nearly, with what holds it in its place on the curve.
type candidate struct {
	node
	closing func(point) float64
	rough   bool // it only nearly suits the mode, so it goes straight to the world
}

// candidates returns the places on the curves that suit the mode, the best first.
func (s *search) candidates(curves [][]node) (all []candidate) {
	for _, curve := range curves {
		if s.excess == nil {
			all = s.appendOnFace(all, curve)
		} else {
			all = s.appendRoots(all, curve)
		}
	}
	rank := func(c candidate) float64 { return c.speed }
	if s.Shot.Mode == cannon.FixedSpeed {
		rank = func(c candidate) float64 {
			if s.Arc == cannon.High {
				return -c.pitch
			}
			return c.pitch
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(rank(a), rank(b)) })
	if s.excess == nil || s.Shot.Flight.Rate() == 0 {
		return all
	}
	// Ticks cut the real curve into steps around the model's, and one of those may suit the mode where it does not.
	const nearly, shifts = 0.03, 2
	if near, ok := s.nearestOnFace(curves); ok && math.Abs(s.excess(near.x)) < nearly*s.distance {
		for i := range 2*shifts + 1 {
			x := near.x
			x[3] = portable.Log(max(x.before()+float64((i+1)/2*(1-i%2*2))/s.Shot.Flight.Rate(), x.before()/2))
			if x, ok := s.newton(x, s.model, across(x, point{3: 1}), 1e-4); ok {
				all = append(all, candidate{s.nodeAt(x), s.excess, true})
			}
		}
	}
	return all
}

// nearestOnFace returns the bank on the face that comes nearest to the angle or speed that is fixed.
func (s *search) nearestOnFace(curves [][]node) (nearest node, found bool) {
	var onFace []candidate
	for _, curve := range curves {
		onFace = s.appendOnFace(onFace, curve)
	}
	if len(onFace) == 0 {
		return nearest, false
	}
	return s.nodeAt(slices.MinFunc(onFace, func(a, b candidate) int {
		return cmp.Compare(math.Abs(s.excess(a.x)), math.Abs(s.excess(b.x)))
	}).x), true
}

// appendOnFace takes the middle of each stretch of a curve that crosses the face and,
// where it is cut short by an edge, two more places, since a face need not fill its bounds.
func (s *search) appendOnFace(all []candidate, curve []node) []candidate {
	for i := 1; i < len(curve); i++ {
		a, b := curve[i-1], curve[i]
		from, to, crosses := s.Face.clip(a.contact, b.contact, 0.02*a.contact.Sub(b.contact).Len()+1e-3)
		shares := []float64{0.5, 0.2, 0.8}
		if to-from == 1 {
			shares = shares[:1]
		}
		for j := 0; crosses && j < len(shares); j++ {
			x := a.x.toward(b.x, from+shares[j]*(to-from))
			c := candidate{node: s.nodeAt(x), closing: across(x, b.x.minus(a.x))}
			c.speed *= 1 + min(1, float64(j)) // a bounce near an edge is the last choice
			all = append(all, c)
		}
	}
	return all
}

// appendRoots takes the places where a curve has the angle or speed that is fixed: where
// the excess changes sign, and on both sides of a dip, which may hide two of them.
func (s *search) appendRoots(all []candidate, curve []node) []candidate {
	from := func(guess point) {
		x, ok := s.newton(guess, s.model, s.excess, 1e-7)
		known := func(c candidate) bool { return c.x.timesApart(x) < 1e-4 }
		if ok && s.allows(x) && !slices.ContainsFunc(all, known) {
			all = append(all, candidate{node: s.nodeAt(x), closing: s.excess})
		}
	}
	for i := 1; i < len(curve); i++ {
		a, b := s.excess(curve[i-1].x), s.excess(curve[i].x)
		if (a < 0) != (b < 0) {
			from(curve[i-1].x.toward(curve[i].x, a/(a-b)))
		} else if i+1 < len(curve) {
			if c := s.excess(curve[i+1].x); math.Abs(b) <= min(math.Abs(a), math.Abs(c), math.Abs(a+c-2*b)) {
				from(curve[i-1].x)
				from(curve[i+1].x)
			}
		}
	}
	return all
}
