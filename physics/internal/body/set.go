package body

import (
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/motion"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Set is the bodies of a world, by slot. Its zero value is empty.
type Set struct {
	All    []Body
	Steps  int64      // taken so far
	Air    motion.Law // for shells
	Vacuum motion.Law // for other bodies
	// StableSpeed, in m/s, is the most at which Air can move a shell.
	StableSpeed float64

	// The trees' ids are slots. No result may depend on their shape, which queries and unrelated bodies change.
	Colliders broadphase.Tree // a box holds all of a path
	Solids    broadphase.Tree // the loose bodies that are not spheres
	Spheres   broadphase.Tree // the loose spheres

	Zones broadphase.Tree // the sensors

	Compounds []Compound
	Sensors   []int32
	Movers    []int32 // the colliders and sensors with a path
	Solving   Slots   // the bodies in the state Solved
	Placed    Slots   // loose bodies whose neighbours are not known: they were free, or a collider has come
	Departed  Slots   // bodies that were removed or set free since the solver last looked

	Layout  uint64 // counts changes to the colliders, which outdate what spheres have looked up
	Awake   int
	Shells  int
	Impacts []Impact // of this step
	Breaks  []Break  // likewise
	Dozed   bool     // some body has
	Pending bool     // the caller is going to change something between the coming steps

	held []heldMotion
	// Shells never take the slots of other bodies, nor those theirs. So a shell does not change the order
	// of the bodies that are added during its flight, and a future that was recorded without it holds.
	vacant, vacantOfShells []int32
}

// Clone returns an independent copy. Routes never change, so they are shared.
func (s *Set) Clone() *Set {
	c := *s
	c.All, c.Impacts, c.Breaks = slices.Clone(s.All), nil, nil
	c.vacant, c.vacantOfShells = slices.Clone(s.vacant), slices.Clone(s.vacantOfShells)
	c.Colliders, c.Solids, c.Spheres = s.Colliders.Clone(), s.Solids.Clone(), s.Spheres.Clone()
	c.Zones, c.Compounds = s.Zones.Clone(), slices.Clone(s.Compounds)
	c.Sensors, c.Movers, c.held = slices.Clone(s.Sensors), slices.Clone(s.Movers), slices.Clone(s.held)
	c.Solving, c.Placed, c.Departed = slices.Clone(s.Solving), slices.Clone(s.Placed), slices.Clone(s.Departed)
	return &c
}

// Len returns the number of bodies.
func (s *Set) Len() int { return len(s.All) - len(s.vacant) - len(s.vacantOfShells) }

func (s *Set) vacantFor(b *Body) *[]int32 {
	if b.Shell {
		return &s.vacantOfShells
	}
	return &s.vacant
}

// Now returns the start of the step that is under way, or else of the next.
func (s *Set) Now() Moment { return Moment{Step: s.Steps} }

// Find returns a body, or nil if it is not there. The pointer is good until the next Add.
func (s *Set) Find(h Handle) *Body {
	if int(h.Slot) < len(s.All) {
		if b := &s.All[h.Slot]; b.Handle == h && b.State != Absent {
			return b
		}
	}
	return nil
}

// Add copies a body into a slot.
func (s *Set) Add(from *Body) *Body {
	slot, vacant := int32(len(s.All)), s.vacantFor(from)
	if last := len(*vacant) - 1; last >= 0 {
		slot, *vacant = (*vacant)[last], (*vacant)[:last]
	} else {
		s.All = append(s.All, Body{})
	}
	b := &s.All[slot]
	handle := Handle{slot, max(b.Generation+1, 1)}
	*b = *from
	b.Handle, b.Born, b.State = handle, s.Steps, Absent
	s.SetState(b, from.State)
	if b.Shell {
		s.Shells++
	}
	if b.Path != nil {
		b.Follow(s.Now())
		b.Stay()
		s.Movers = append(s.Movers, slot)
	}
	switch {
	case b.Sensor:
		s.Sensors = append(s.Sensors, slot)
		s.Zones.Insert(slot, b.Range())
	case b.Loose():
		s.TreeOf(b).Insert(slot, b.Bounds(vec.V{}, 0))
		s.Placed.Add(slot)
	default:
		s.Colliders.Insert(slot, b.Range())
		s.Layout++
	}
	return b
}

// Remove empties a body's slot, and wakes the rest of its island.
func (s *Set) Remove(b *Body) {
	s.Wake(b)
	is := func(slot int32) bool { return slot == b.Slot }
	if b.Path != nil {
		s.Movers = slices.DeleteFunc(s.Movers, is)
	}
	if s.TreeOf(b).Remove(b.Slot); b.Sensor {
		s.Sensors = slices.DeleteFunc(s.Sensors, is)
	} else if !b.Loose() {
		s.Layout++
	}
	if b.Shell {
		s.Shells--
	}
	s.SetState(b, Absent)
	s.Placed.Remove(b.Slot)
	s.Departed.Add(b.Slot)
	vacant := s.vacantFor(b)
	*vacant = append(*vacant, b.Slot)
}

// SetState changes what moves a body. Sleep and Wake do that for sleepers.
func (s *Set) SetState(b *Body, state State) {
	if b.State.Awake() {
		s.Awake--
	}
	if state.Awake() {
		s.Awake++
	}
	if state == Solved {
		s.Solving.Add(b.Slot)
	} else if b.State == Solved {
		s.Solving.Remove(b.Slot)
	}
	if b.State.Free() && !state.Free() {
		s.Placed.Add(b.Slot)
	} else if state.Free() && !b.State.Free() {
		s.Departed.Add(b.Slot)
	}
	b.State = state
}

// Refile makes the set find a body that was put somewhere else between steps, as if it were new.
func (s *Set) Refile(b *Body) {
	b.Stay()
	s.TreeOf(b).Remove(b.Slot)
	s.TreeOf(b).Insert(b.Slot, b.Range())
	if s.Departed.Add(b.Slot); b.Loose() {
		s.Placed.Add(b.Slot)
	} else if !b.Sensor {
		s.Layout++
	}
}

// Reshape gives a body without a mass another solid.
func (s *Set) Reshape(b *Body, solid shape.Solid) {
	b.Solid, b.reach = solid, solid.Bound
	s.TreeOf(b).Remove(b.Slot)
	if s.TreeOf(b).Insert(b.Slot, b.Range()); !b.Sensor {
		s.Layout++
	}
}

// TreeOf returns the tree that has a body.
func (s *Set) TreeOf(b *Body) *broadphase.Tree {
	switch {
	case b.Sensor:
		return &s.Zones
	case !b.Loose():
		return &s.Colliders
	case b.Kind == shape.Sphere:
		return &s.Spheres
	}
	return &s.Solids
}

// Settle lets searches see the bodies that were added.
func (s *Set) Settle() {
	s.Colliders.Settle()
	s.Zones.Settle()
	s.Solids.Settle()
	s.Spheres.Settle()
}

// LooseNear calls visit with each loose body whose box overlaps box.
func (s *Set) LooseNear(box *broadphase.Box, visit func(*Body)) {
	each := func(slot int32) bool {
		visit(&s.All[slot])
		return true
	}
	s.Solids.Overlapping(box, each)
	s.Spheres.Overlapping(box, each)
}

// Settled reports whether no loose body will move again by itself: none is awake, and none sleeps in a collider's way.
func (s *Set) Settled() bool {
	settled := s.Awake == 0 && !s.Pending
	s.Settle()
	for _, slot := range s.Movers {
		if mover := &s.All[slot]; settled && !mover.Sensor {
			box := s.Colliders.Box(slot).Grown(mover.Margin())
			s.LooseNear(&box, func(b *Body) { settled = settled && b.State != Asleep })
		}
	}
	return settled
}

// LawOf returns what moves a body in free flight.
func (s *Set) LawOf(b *Body) *motion.Law {
	if b.Shell {
		return &s.Air
	}
	return &s.Vacuum
}

// MeanAcceleration returns what gravity and air do, over a time, to a body that is not flying.
func (s *Set) MeanAcceleration(b *Body, duration float64) vec.V {
	gravity := vec.V{Y: -s.Air.Gravity}
	if s.Air.Drag == 0 || !b.Shell {
		return gravity
	}
	// The exact slowing in level flight, which never overshoots however heavy the drag.
	airflow := s.Air.Wind.Sub(b.Velocity)
	rate := s.Air.Drag * airflow.Len()
	return gravity.AddScaled(airflow, rate/(1+rate*duration))
}
