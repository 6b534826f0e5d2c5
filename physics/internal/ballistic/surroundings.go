package ballistic

import (
	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
)

// surroundings is the bodies as a sphere finds them in one step.
type surroundings struct {
	step    int64
	record  *Record    // nil for the bodies of the set
	still   bool       // they are taken to stay where they ended, but for shells in motion, which are taken to be gone
	shells  bool       // count in a prediction
	changed *colliders // nil for those of the set
}

func (a *surroundings) layout(set *body.Set) uint64 {
	if a.changed != nil {
		return a.changed.layout
	}
	return set.Layout
}

func (a *surroundings) colliders(set *body.Set) *broadphase.Tree {
	if a.changed != nil {
		return &a.changed.tree
	}
	return &set.Colliders
}

func (a *surroundings) collider(set *body.Set, slot int32) *body.Body {
	if a.changed != nil {
		return a.changed.all[slot]
	}
	return &set.All[slot]
}

// find returns what a predicted shell has met, and its inverse mass.
func (a *surroundings) find(set *body.Set, slot int32) (*body.Body, float64) {
	if a.record == nil {
		return &set.All[slot], set.Rigid(&set.All[slot]).InverseMass
	}
	if entry := a.record.inSlot(slot); entry != nil {
		return entry.body, entry.inverseMass
	}
	return a.collider(set, slot), 0
}

// solidsNear calls visit with the loose bodies, other than spheres, that may enter a box.
func (e *planner) solidsNear(around *surroundings, box *broadphase.Box, visit func(b *body.Body, solid shape.Moving)) {
	each := func(b *body.Body, solid shape.Moving) {
		if around.still {
			solid.Stay()
		}
		visit(b, solid)
	}
	if around.record == nil {
		e.bodies.Solids.Overlapping(box, func(slot int32) bool {
			each(&e.bodies.All[slot], e.bodies.All[slot].Moving)
			return true
		})
		return
	}
	around.record.near(box, func(entry *Entry, _ []body.CutCourse) {
		if entry.body.Sphere == body.None {
			each(entry.body, entry.moving())
		}
	})
}

// spheresNear calls visit with the segments of the loose spheres that may enter a box, for a prediction.
func (e *planner) spheresNear(around *surroundings, box *broadphase.Box, visit func(*body.Body, body.CutCourse)) {
	each := func(b *body.Body, entry *Entry, courses []body.CutCourse) {
		if b.Shell && (!around.shells || around.still && entry.State.Awake()) {
			return
		}
		from, whole := entry.origin, entry.State != body.Spent
		if around.still {
			from, courses = entry.Centre, nil
		}
		for i := range courses {
			if courses[i].Slot == b.Slot {
				visit(b, courses[i])
				whole = false
			}
		}
		if whole {
			visit(b, body.CutCourse{Course: body.Straight(0, from, entry.Centre), Cut: stepTime, Slot: b.Slot})
		}
	}
	if around.record == nil {
		e.bodies.Spheres.Overlapping(box, func(slot int32) bool {
			entry := entryOf(e.bodies, &e.bodies.All[slot], nil)
			each(&e.bodies.All[slot], &entry, nil)
			return true
		})
		return
	}
	around.record.near(box, func(entry *Entry, courses []body.CutCourse) {
		if entry.body.Sphere != body.None {
			each(entry.body, entry, courses)
		}
	})
}

// anyNear reports whether a loose body may be in a box.
func (e *planner) anyNear(around *surroundings, box *broadphase.Box) (found bool) {
	if around.record != nil {
		around.record.near(box, func(*Entry, []body.CutCourse) { found = true })
		return found
	}
	note := func(int32) bool {
		found = true
		return false
	}
	e.bodies.Solids.Overlapping(box, note)
	if around.shells || e.bodies.Spheres.Len() > e.bodies.Shells {
		e.bodies.Spheres.Overlapping(box, note)
	}
	return found
}
