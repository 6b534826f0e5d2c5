package edit

import (
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// step is one undoable change. It holds only the colliders that it is about, so a long
// history of a large scene stays small.
type step struct{ before, after state }

// state is one side of a step. It lists the colliders that change, come or go, by their places on that side.
type state struct {
	colliders []placed   // by ascending index
	rest      file.Scene // without colliders; steps share its lists, so none is changed in place
}

type placed struct {
	item Item
	file.Collider
}

// History is the steps that a model has taken.
type History struct {
	model   *Model
	applied func(from, to state) // hears of each change

	done, undone []*step
	gesture      *gesture // nil between gestures

	// The last step done when the scene was saved, and when its solution was known to win; nil for none.
	saved, solved *step
}

// gesture is a drag, on the scene or on a slider. However often it revises its change, it is one step.
type gesture struct {
	name     string                      // the slider's
	follow   func(Ray) error             // nil for a slider
	hold     func(seconds float64) error // nil unless it works on while the pointer rests
	step     *step                       // in the scene, but not yet in the history; nil while nothing has changed
	revising bool
}

func (h *History) last() *step {
	switch {
	case h.gesture != nil && h.gesture.step != nil:
		return h.gesture.step
	case len(h.done) == 0:
		return nil
	}
	return h.done[len(h.done)-1]
}

func (h *History) push(s *step) { h.done, h.undone = append(h.done, s), nil }

// Dirty reports whether there are edits that are not saved. Undoing them all makes it false again.
func (h *History) Dirty() bool { return h.last() != h.saved }

// Undo takes back the last step, if there is one.
func Undo(e *Editor) error {
	e.History.endDrag()
	if s := move(&e.History.done, &e.History.undone); s != nil {
		e.History.apply(s.after, s.before)
	}
	return nil
}

// Redo repeats the last step undone, if no edit came after it.
func Redo(e *Editor) error {
	e.History.endDrag()
	if s := move(&e.History.undone, &e.History.done); s != nil {
		e.History.apply(s.before, s.after)
	}
	return nil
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

// Slide does a command in place of the last that was done under the same name, until LetGo.
func Slide(name string, c Command) Command {
	return func(e *Editor) error {
		h := e.History
		if h.gesture == nil || h.gesture.name != name {
			h.endDrag()
			h.gesture = &gesture{name: name}
		}
		return h.revise(func() error { return c(e) })
	}
}

// LetGo ends a gesture, which becomes one step to undo.
func LetGo(e *Editor) error {
	e.History.endDrag()
	return nil
}

// revise takes back the gesture's change and makes another or, if that fails, the old one again.
func (h *History) revise(change func() error) error {
	g := h.gesture
	old := g.step
	if old != nil {
		h.apply(old.after, old.before)
	}
	g.step, g.revising = nil, true
	err := change()
	if g.revising = false; err != nil && old != nil {
		h.apply(old.before, old.after)
		g.step = old
	}
	return err
}

func (h *History) endDrag() {
	if g := h.gesture; g != nil && !g.revising {
		if h.gesture = nil; g.step != nil {
			h.push(g.step)
		}
	}
}

// cancelDrag lets go, and takes back what the gesture has done.
func (h *History) cancelDrag() {
	if g := h.gesture; g != nil && g.step != nil {
		h.apply(g.step.after, g.step.before)
	}
	h.gesture = nil
}

func (h *History) apply(from, to state) {
	h.model.apply(from, to)
	h.applied(from, to)
}

// Dragging reports whether something in the scene is held.
func (h *History) Dragging() bool { return h.gesture != nil && h.gesture.follow != nil }

// Working reports whether that goes on changing it while the pointer rests.
func (h *History) Working() bool { return h.gesture != nil && h.gesture.hold != nil }

// Added returns how many colliders the drag under way has made.
func (h *History) Added() int {
	if !h.Dragging() || h.gesture.step == nil {
		return 0
	}
	s := h.gesture.step
	return len(s.after.colliders) - len(s.before.colliders)
}

// Unproved reports whether there is a solution, and the scene has been edited since it was loaded or given to Solve.
func (h *History) Unproved() bool {
	return len(h.model.scene.Solutions) > 0 && h.last() != h.solved
}

// Improves reports whether a win in so many shots should become the solution: if there is none or, of
// a scene that has been edited here, if the old one is in doubt or longer.
func (h *History) Improves(shots int) bool {
	old := h.model.scene.Solutions
	return len(old) == 0 || h.Unproved() || h.last() != nil && shots < len(old)
}
