package dynamics

import (
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// The solver sees only the contacts that it expects at the start of a step. A body that
// is flung within the step could jump a thin wall, so afterwards its core is swept along
// its move and stopped at the first thing in the way. It keeps its velocity for the next step.

// coreShare is the radius of a body's core, as a share of its thickness.
const coreShare = 0.5

// stopFastBodies goes from the hardest obstacles to the softest: colliders stop all, solids stop each other, and both stop spheres.
func (e *Engine) stopFastBodies() {
	set, fast := e.bodies, e.moved[:0]
	for i := range e.workers {
		fast, e.workers[i].fast = append(fast, e.workers[i].fast...), e.workers[i].fast[:0]
	}
	slices.Sort(fast)
	e.moved = fast
	e.refit()
	for _, slot := range fast {
		e.stopAt(&set.All[slot], &set.Colliders)
	}
	if set.Solids.Len() == 0 {
		return
	}
	for _, spheres := range [...]bool{false, true} {
		for _, slot := range fast {
			if b := &set.All[slot]; b.Sphere != body.None == spheres && !b.Rubble() && b.Shift().Len() > coreShare*b.Thickness && e.stopAt(b, &set.Solids) {
				e.stopAt(b, &set.Colliders)
			}
		}
	}
}

// stopAt reports whether a body met an obstacle.
func (e *Engine) stopAt(b *body.Body, obstacles *broadphase.Tree) bool {
	core := b.Core(coreShare)
	end := core.To
	if core.Jointed = b.Joints > 0; e.bodies.Stop(&core, obstacles) == 1 {
		return false
	}
	e.correct(b, core.To.Sub(end), vec.Identity())
	lead := e.leadOf(e.side(b.Slot))
	lead.stopped, e.islands[lead.island].open = true, e.islands[lead.island].open || lead.jointed
	return true
}
