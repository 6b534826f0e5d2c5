package edit

import (
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Tool is what a click on the scene does.
type Tool uint8

// The tools.
const (
	Selecting  Tool = iota // or placing, while the brush is selected
	Repeating              // a drag makes copies
	Joining                // two clicks make a joint
	Routing                // a click adds a point to the selected collider's path
	Marking                // a click makes a collider a goal
	Entrusting             // a click names the collider that must meet a goal
)

// tool is the Tool in hand, and what it has been told so far.
type tool struct {
	Tool
	anchor   *anchor       // the first click of Joining
	goalKind file.GoalKind // of Marking
	goal     int           // of Entrusting
}

// Tool returns the tool in hand.
func (e *Editor) Tool() Tool { return e.tool.Tool }

// Use takes up Selecting, Repeating or Joining, and puts the brush down.
func (e *Editor) Use(t Tool) {
	e.EndDrag()
	if e.tool = (tool{Tool: t}); e.selection.lead == Brush || t == Joining {
		e.selection = only(Nothing)
	}
}

// Escape backs out by one level: of a drag, of half a joint, of a tool, and then of the selection.
func (e *Editor) Escape() {
	switch {
	case e.history.gesture != nil:
		e.CancelDrag()
	case e.tool.anchor != nil:
		e.tool.anchor = nil
	case e.tool.Tool != Selecting:
		e.Use(Selecting)
	default:
		e.Select(Nothing)
	}
}

// Press is the button going down on the scene, along a ray. DragTo and EndDrag follow it.
// It reports false if the press fell on the backdrop while selecting, and did nothing.
func (e *Editor) Press(r Ray, shift bool) (taken bool, err error) {
	e.EndDrag()
	switch {
	case e.selection.lead == Brush:
		return true, e.beginLaying(r)
	case e.tool.Tool == Repeating:
		return true, e.beginRepeating(r)
	case e.tool.Tool == Joining:
		return true, e.joinAt(r)
	case e.tool.Tool == Routing:
		return true, e.extendPath(r)
	case e.tool.Tool == Marking:
		return true, e.markAt(r)
	case e.tool.Tool == Entrusting:
		return true, e.entrustAt(r)
	case e.beginHandle(r, shift):
		return true, nil
	}
	switch item, joint := e.Pick(r), e.PickJoint(r); {
	case joint >= 0 && !shift:
		e.SelectJoint(joint)
		e.beginHandle(r, false)
	case e.IsBackdrop(item):
		return false, nil
	case shift && item.IsCollider():
		e.Toggle(item)
	default:
		e.BeginDrag(r)
	}
	return true, nil
}
