package sim

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// What is still and can break is masonry: a whole collider, or a piece that stands. It stays up while
// it touches something fixed that cannot break, directly or through other masonry.

// touching is the gap, in metres, across which one thing holds another up.
const touching = 0.05

// ball is a region of the world.
type ball struct {
	centre mgl64.Vec3
	radius float64
}

func (e *Entity) masonry() bool { return e.Standing() && e.Strength > 0 && e.Still() }

// pinHovering lets the masonry stay that nothing holds up at the start.
func (s *scenery) pinHovering() {
	held := map[int]bool{}
	for id := range s.colliders {
		if s.entities[id].masonry() {
			for _, each := range s.unheld(id, held) {
				s.entities[each].pinned, held[each] = true, true
			}
		}
	}
}

// dropUnheld brings down the masonry that has lost its support.
func (s *scenery) dropUnheld() {
	for len(s.shaken) > 0 {
		places, held := s.shaken, map[int]bool{}
		s.shaken = nil
		for _, place := range places {
			for _, near := range s.world.Overlapping(place.centre, place.radius+2*touching) {
				if id := EntityOf(near.Tag); id >= 0 && s.entities[id].masonry() && s.entities[id].due == 0 {
					s.drop(s.unheld(id, held))
				}
			}
		}
	}
}

func (s *scenery) drop(group []int) {
	for _, id := range group {
		switch e := &s.entities[id]; {
		case !e.masonry():
		case e.Explosive > 0:
			s.light(id, 0)
		case e.Piece():
			s.shatter(id, blow{at: e.Position, reach: math.Inf(-1)})
		default:
			s.shatter(id, blow{at: e.Position, reach: math.Inf(1)})
		}
	}
}

// unheld returns all the masonry that hangs together with some, if nothing holds that up.
// Otherwise it adds what it has seen to the set of those that are held.
func (s *scenery) unheld(start int, held map[int]bool) (group []int) {
	seen := map[int]bool{start: true}
	group = []int{start}
	for open := []int{start}; len(open) > 0; {
		id, known := open[len(open)-1], len(group)
		grounded := held[id] || s.entities[id].pinned || s.touchesAny(id, func(other int) bool {
			if !seen[other] && s.entities[other].masonry() {
				seen[other], group = true, append(group, other)
			}
			return held[other] || s.entities[other].Strength == 0
		})
		if grounded {
			for _, each := range group {
				held[each] = true
			}
			return nil
		}
		// The lowest goes next, since it is the likeliest to reach the ground.
		found := group[known:]
		slices.SortStableFunc(found, func(a, b int) int { return cmp.Compare(s.entities[b].Position.Y(), s.entities[a].Position.Y()) })
		open = append(open[:len(open)-1], found...)
	}
	slices.Sort(group)
	return group
}

// touchesAny calls wanted with the still entities that some masonry touches, until it reports true.
func (s *scenery) touchesAny(id int, wanted func(other int) bool) bool {
	e := &s.entities[id]
	whole, first, last := &s.entities[e.Whole], e.First, e.Last
	if e.Piece() {
		first, last = id, id+1
		for _, beside := range e.cell.Neighbours {
			if other := whole.First + beside; s.entities[other].Standing() && wanted(other) {
				return true
			}
		}
	}
	for p := first; p < last; p++ {
		for _, point := range s.entities[p].cell.Skin {
			for _, near := range s.world.Overlapping(whole.Position.Add(whole.Facing.Rotate(point)), touching) {
				other := EntityOf(near.Tag)
				if other >= 0 && s.entities[other].Whole != e.Whole && s.entities[other].Mass == 0 && s.entities[other].Still() && wanted(other) {
					return true
				}
			}
		}
	}
	return false
}
