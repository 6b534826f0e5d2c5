// Package narrowphase finds where two solids touch or are about to.
package narrowphase

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Pair is two solids and how they may move in the coming step. At least one is convex, or a filled model.
type Pair struct {
	A, B   *shape.Solid
	Travel vec.V   // m that A's centre moves against B's
	Margin float64 // m: gaps up to this count, besides what Travel closes
	Apart  vec.V   // the normal for spheres with the same centre; zero is up

	// Swing is the part of the Margin that stands for the solids' turning about their centres of mass, by so many radians.
	Swing        float64
	TurnA, TurnB vec.V

	// What an earlier Collide found speeds up the next. Either may be zero.
	Expected Estimate
	Nearest  Nearest // Collide renews it

	// Clearance is set by Collide: the solids are at least its Gap apart, if that is positive.
	// It has a Normal if a plane lies between them.
	Clearance Estimate
}

// Estimate is a normal out of B, and the gap along it in m.
type Estimate struct {
	Normal vec.V
	Gap    float64
}

// MaxManifolds is the most that a pair has. Only a solid that is not convex gives more than one.
const MaxManifolds = 12

// Manifolds is room for those of one pair. Its zero value is ready.
type Manifolds struct {
	All [MaxManifolds]Manifold

	search  search
	clipper clipper
	arrived shape.Solid
	inner   *pieces
}

// method is how the manifolds of two kinds of shape are found.
type method struct {
	collide func(p *Pair, into *Manifolds) int
	swapped bool // it takes B for A
	special bool // it is not that for any convex solids
}

// methods is by the kinds of A and B. A kind that is not named here is convex, and
// needs only its support points and faces.
var methods [shape.Kinds][shape.Kinds]method

func init() {
	table := &methods
	set := func(a, b shape.Kind, collide func(*Pair, *Manifolds) int) {
		table[b][a] = method{collide, true, true}
		table[a][b] = method{collide, false, true}
	}
	for a := range shape.Kinds {
		for b := range shape.Kinds {
			table[a][b] = method{collide: (*Pair).convex}
		}
	}
	for kind := range shape.Kinds {
		set(kind, shape.Torus, (*Pair).torus)
		set(kind, shape.Model, (*Pair).triangles)
		set(kind, shape.Terrain, (*Pair).triangles)
	}
	for kind := range shape.Kinds {
		set(kind, shape.Filled, (*Pair).parts)
	}
	for kind := range shape.Kinds {
		if set(shape.Sphere, kind, (*Pair).sphere); kind.Meshed() {
			set(shape.Sphere, kind, (*Pair).triangles)
		}
	}
	set(shape.Box, shape.Box, (*Pair).boxes)
}

// Collide finds the manifolds where the pair may touch during the step, and returns their number.
func (p *Pair) Collide(into *Manifolds) int {
	method, first := &methods[p.A.Kind][p.B.Kind], &into.All[0]
	first.Count, first.Travel, p.Clearance = 0, vec.V{}, Estimate{}
	if !method.swapped {
		return method.collide(p, into)
	}
	p.swap()
	count := method.collide(p, into)
	p.swap()
	for i := range count {
		into.All[i].swap()
	}
	return count
}

// Searches reports whether Collide has a use for what is Expected.
func (p *Pair) Searches() bool { return !methods[p.A.Kind][p.B.Kind].special }

func (p *Pair) swap() {
	p.A, p.B, p.Travel, p.Apart = p.B, p.A, p.Travel.Neg(), p.Apart.Neg()
	p.TurnA, p.TurnB, p.Clearance.Normal = p.TurnB, p.TurnA, p.Clearance.Normal.Neg()
}

// Gap returns the distance between two solids, which is negative in an overlap. Above 0
// it is only a lower bound.
func (p *Pair) Gap(scratch *Manifolds) float64 {
	gap, _ := p.Approach(scratch)
	return gap
}

// Approach returns the Gap, and the most by which the Travel can lessen it.
func (p *Pair) Approach(scratch *Manifolds) (gap, closes float64) {
	a, b, travel := p.A, p.B, p.Travel
	if b.Kind == shape.Sphere {
		a, b, travel = b, a, travel.Neg()
	}
	switch convex := a.Kind.Convex() && b.Kind.Convex(); {
	case a.Kind == shape.Sphere && convex:
		distance, normal := b.Nearest(a.Centre.Sub(b.Centre))
		return distance - a.Radius, reach(0, travel, normal)
	case a.Kind == shape.Sphere:
		distance, _ := b.Nearest(a.Centre.Sub(b.Centre))
		return distance - a.Radius, travel.Len()
	case convex:
		scratch.search.start(p)
		s := scratch.search.separate(a.Centre.Sub(b.Centre), Estimate{}, horizon{travel: travel, margin: p.Margin})
		return s.gap, reach(0, travel, s.normal)
	}
	still := Pair{A: a, B: b, Margin: min(p.Margin+travel.Len(), a.Thickness+b.Thickness)}
	gap = math.Max(still.Margin, math.SmallestNonzeroFloat64)
	for i := range still.Collide(scratch) {
		gap = min(gap, scratch.All[i].Deepest().Gap)
	}
	return gap, travel.Len()
}

// reach returns the widest gap along a normal that counts.
func (p *Pair) reach(normal vec.V) float64 { return reach(p.Margin, p.Travel, normal) }

func reach(margin float64, travel, normal vec.V) float64 {
	if closes := -travel.Dot(normal); closes > 0 {
		return margin + closes
	}
	return margin
}

// swingsClear reports whether a gap along a normal stays open, though it is within the Margin. Most turning brings no corner that way.
func (p *Pair) swingsClear(normal vec.V, gap float64) bool {
	const caution = 1.5 // since a blow may change the turn
	room := (gap - reach(p.Margin-p.Swing, p.Travel, normal)) / caution
	if room <= 0 || p.Swing == 0 {
		return false
	}
	room -= swingAlong(p.A, p.TurnA, normal.Neg())
	return room > 0 && room > swingAlong(p.B, p.TurnB, normal)
}

// swingAlong returns the most by which a turn extends a convex solid along a unit vector.
func swingAlong(s *shape.Solid, turn, direction vec.V) float64 {
	if turn == (vec.V{}) {
		return 0
	}
	centre := inside(s)
	turned, length := direction.Sub(turn.Cross(direction)).Direction()
	gain := (s.Reach(turned)-centre.Dot(turned))*length - (s.Reach(direction) - centre.Dot(direction))
	return max(gain, 0) + (s.Bound+centre.RoughLen())*turn.LenSq()/2
}

// swingReach returns the widest gap that counts for the further points of a manifold.
// When one end of a body is stopped, the other swings down faster than the body came.
func (p *Pair) swingReach(normal vec.V) float64 { return reach(p.Margin, p.Travel.Scale(3), normal) }

// slop returns the length, in m, below which a pair's features are not told apart.
func (p *Pair) slop() float64 { return min(0.004, 0.1*min(p.A.Thickness, p.B.Thickness)) }
