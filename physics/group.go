package physics

import (
	"github.com/cannonade3d/cannonade/physics/internal/bvh"
)

// group is the bodies of one sort, with the tree that finds them.
type group struct {
	members []*body // by id; nil where one was removed
	count   int
	tree    bvh.Tree
}

func (g *group) add(b *body, box bvh.Box) {
	b.id = g.tree.Insert(box)
	if int(b.id) == len(g.members) {
		g.members = append(g.members, nil)
	}
	g.members[b.id] = b
	g.count++
}

func (g *group) remove(b *body) {
	g.tree.Remove(b.id)
	g.members[b.id] = nil
	g.count--
}

// near calls visit with each body whose box overlaps box, until visit returns false.
func (g *group) near(box *bvh.Box, visit func(*body) bool) {
	g.tree.Overlapping(box, func(id int32) bool { return visit(g.members[id]) })
}

// refresh brings the tree up to date with boxes that were changed.
func (g *group) refresh(step int64) {
	if !g.renew(step) {
		g.tree.Refit()
	}
}

// renew builds the tree anew now and then, and reports whether it did. Refitting is
// cheaper, but lets the branches grow into each other.
func (g *group) renew(step int64) bool {
	const every = 24 // steps
	if step%every == 0 {
		g.tree.Rebuild()
	}
	return step%every == 0
}
