package edit

import (
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// step is one undoable change. It holds only the colliders that it is about, so a long
// history of a large scene stays small.
type step struct{ before, after state }

// state is one side of a step. Both sides list the colliders that change; after those, one
// side may list some that the other lacks.
type state struct {
	colliders []placed   // by ascending index
	rest      file.Scene // without colliders; steps share its lists, so none is changed in place
}

type placed struct {
	item Item
	file.Collider
}

type history struct {
	done, undone []*step
	gesture      *gesture // nil between gestures

	// The last step done when the scene was saved, and when its solution was known to win; nil for none.
	saved, solved *step
}

// gesture is a drag, on the scene or on a slider. However often it revises its change, it is one step.
type gesture struct {
	name     string          // the slider's
	follow   func(Ray) error // nil for a slider
	step     *step           // in the scene, but not yet in the history; nil while nothing has changed
	revising bool
}

func (h *history) last() *step {
	switch {
	case h.gesture != nil && h.gesture.step != nil:
		return h.gesture.step
	case len(h.done) == 0:
		return nil
	}
	return h.done[len(h.done)-1]
}

func (h *history) push(s *step) { h.done, h.undone = append(h.done, s), nil }

// Dirty reports whether there are edits that are not saved. Undoing them all makes it false again.
func (e *Editor) Dirty() bool { return e.history.last() != e.history.saved }

// Undo takes back the last step, if there is one.
func (e *Editor) Undo() {
	e.EndDrag()
	if s := move(&e.history.done, &e.history.undone); s != nil {
		e.apply(s.after, s.before)
	}
}

// Redo repeats the last step undone, if no edit came after it.
func (e *Editor) Redo() {
	e.EndDrag()
	if s := move(&e.history.undone, &e.history.done); s != nil {
		e.apply(s.before, s.after)
	}
}

// move takes the top step of one stack onto the other, and returns it or nil.
func move(from, to *[]*step) *step {
	if len(*from) == 0 {
		return nil
	}
	top := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, top)
	return top
}

// Slide makes one edit in place of the last that was made under the same name, until EndDrag.
func (e *Editor) Slide(name string, change func() error) error {
	if g := e.history.gesture; g == nil || g.name != name {
		e.EndDrag()
		e.history.gesture = &gesture{name: name}
	}
	return e.revise(change)
}

// revise takes back the gesture's change and makes another or, if that fails, the old one again.
func (e *Editor) revise(change func() error) error {
	g := e.history.gesture
	old := g.step
	if old != nil {
		e.apply(old.after, old.before)
	}
	g.step, g.revising = nil, true
	err := change()
	if g.revising = false; err != nil && old != nil {
		e.apply(old.before, old.after)
		g.step = old
	}
	return err
}

// EndDrag lets go, making the whole gesture one step to undo.
func (e *Editor) EndDrag() {
	if g := e.history.gesture; g != nil && !g.revising {
		if e.history.gesture = nil; g.step != nil {
			e.history.push(g.step)
		}
	}
}

// CancelDrag lets go, and takes back what the gesture has done.
func (e *Editor) CancelDrag() {
	if g := e.history.gesture; g != nil && g.step != nil {
		e.apply(g.step.after, g.step.before)
	}
	e.history.gesture = nil
}

// apply takes the scene from one state to another and, unless the brush is in hand, selects what changed.
func (e *Editor) apply(from, to state) {
	colliders := splice(e.scene.Colliders, from.colliders, to.colliders)
	*e.scene = to.rest
	e.scene.Colliders = colliders
	e.revision++
	e.surfaces, e.tool.anchor = surfaces{}, nil
	if e.tool.Tool == Entrusting {
		e.tool = tool{}
	}
	switch {
	case e.selection.lead == Brush:
	case len(from.colliders)+len(to.colliders) > 0:
		items := make([]Item, len(to.colliders))
		for i, c := range to.colliders {
			items[i] = c.item
		}
		e.selection = e.selection.among(items)
	case from.rest.Cannon.Position != to.rest.Cannon.Position:
		e.selection = only(Cannon)
	case e.selection.lead == Joint && len(from.rest.Joints) != len(to.rest.Joints):
		e.selection = only(Nothing)
	}
	if e.tool.Tool == Routing && len(e.selection.colliders) != 1 {
		e.tool = tool{}
	}
}

// splice changes a list of colliders in place, in one pass however many come or go.
func splice(colliders []file.Collider, from, to []placed) []file.Collider {
	for ; len(from) > 0 && len(to) > 0; from, to = from[1:], to[1:] {
		colliders[to[0].item] = to[0].Collider
	}
	for gone, c := range from { // close each gap
		end := len(colliders)
		if gone+1 < len(from) {
			end = int(from[gone+1].item)
		}
		copy(colliders[int(c.item)-gone:], colliders[c.item+1:end])
	}
	colliders = slices.Grow(colliders, len(to))[:len(colliders)-len(from)+len(to)]
	end := len(colliders)
	for earlier, c := range slices.Backward(to) { // open each gap
		copy(colliders[c.item+1:end], colliders[int(c.item)-earlier:])
		colliders[c.item], end = c.Collider, int(c.item)
	}
	return colliders
}
