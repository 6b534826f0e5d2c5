package dynamics

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/joint"
)

// Welds that cannot break are not solved: their bodies are one compound. Those that can are joints like any
// other, since a blow must be able to tear off one part. No two bodies that welds of either sort connect collide.

// seam is a weld of a compound that passes a share of a part's load toward its root.
type seam struct {
	joint    int32
	from, to int32 // slots; to is None at the anchor
	share    float64
}

// weldGraph is the welds that hold each loose body, by slot.
type weldGraph map[int32][]*Joint

// Regroup makes the compounds anew, if a weld has come or gone or a held body was released.
func (e *linking) Regroup() {
	set, pool := e.bodies, &e.joints
	if !pool.regroup {
		return
	}
	pool.regroup, pool.seams = false, nil
	e.outdateWelded()
	set.Dissolve()
	for i := range set.All {
		set.All[i].Welded = 0
	}
	graph, slots := weldGraph{}, []int32(nil)
	for i := range pool.all {
		if j := &pool.all[i]; j.holds && j.Kind == joint.Weld {
			for _, end := range j.ends {
				if b := set.Find(end); b != nil && b.Loose() {
					graph[b.Slot], slots = append(graph[b.Slot], j), append(slots, b.Slot)
				}
			}
		}
	}
	for _, slot := range slots {
		if set.All[slot].Welded == 0 {
			found, _ := graph.spread(set, []int32{slot}, func(_ *Joint, b *body.Body) bool { return b.Loose() })
			for _, each := range found {
				set.All[each].Welded = slot + 1
			}
		}
	}
	for _, slot := range slots {
		if b := &set.All[slot]; movable(b) && set.CompoundOf(b) == nil {
			e.fuse(graph, slot)
		}
	}
	e.outdateWelded()
}

// Released tells the engine that the held bodies are held no longer.
func (e *linking) Released() {
	for i := range e.joints.all {
		e.joints.noteChange(&e.joints.all[i])
	}
}

// outdateWelded has the contacts of welded bodies found again.
func (e *linking) outdateWelded() {
	for i := range e.pairs {
		if a, b := e.pairs[i].key.slots(); e.bodies.All[a].Welded+e.bodies.All[b].Welded > 0 {
			e.pairs[i].expires = math.Inf(-1)
		}
	}
}

func movable(b *body.Body) bool { return b != nil && b.Loose() && b.State != body.Held }

func fuses(j *Joint, b *body.Body) bool { return !j.Breakable() && movable(b) }

// other returns the body at the far end of a joint, or nil for the world.
func (j *Joint) other(set *body.Set, slot int32) *body.Body {
	if j.ends[0].Slot == slot {
		return set.Find(j.ends[1])
	}
	return set.Find(j.ends[0])
}

// spread returns the bodies that welds lead to from some, the nearest first, and how many welds away each is.
func (g weldGraph) spread(set *body.Set, found []int32, passes func(*Joint, *body.Body) bool) ([]int32, map[int32]int) {
	depths := map[int32]int{}
	for _, slot := range found {
		depths[slot] = 1
	}
	for i := 0; i < len(found); i++ {
		for _, j := range g[found[i]] {
			if b := j.other(set, found[i]); b != nil && depths[b.Slot] == 0 && passes(j, b) {
				found, depths[b.Slot] = append(found, b.Slot), depths[found[i]]+1
			}
		}
	}
	return found, depths
}

// fuse makes the compound that a body is part of, if any.
func (e *linking) fuse(graph weldGraph, slot int32) {
	set := e.bodies
	parts, depths := graph.spread(set, []int32{slot}, fuses)
	var roots []int32
	var anchor *body.Body
	for _, part := range parts {
		for _, j := range graph[part] {
			if b := j.other(set, part); !j.Breakable() && !movable(b) {
				if roots = append(roots, part); len(roots) == 1 {
					anchor = b
				}
				break
			}
		}
	}
	if len(parts) == 1 && roots == nil {
		return
	}
	if c := set.Fuse(parts); roots != nil {
		set.Anchor(c, anchor)
		parts, depths = graph.spread(set, roots, fuses)
	}
	for _, part := range slices.Backward(parts) {
		first := len(e.joints.seams)
		for _, j := range graph[part] {
			switch b := j.other(set, part); {
			case j.Breakable():
			case !movable(b):
				e.joints.seams = append(e.joints.seams, seam{joint: j.Slot, from: part, to: body.None})
			case depths[b.Slot] < depths[part]:
				e.joints.seams = append(e.joints.seams, seam{joint: j.Slot, from: part, to: b.Slot})
			}
		}
		for k := first; k < len(e.joints.seams); k++ {
			e.joints.seams[k].share = 1 / float64(len(e.joints.seams)-first)
		}
	}
}
