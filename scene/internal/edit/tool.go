package edit

import (
	"cmp"
	"fmt"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Tool is what a click on the scene does.
type Tool uint8

// The tools.
const (
	Selecting  Tool = iota // or placing, while the brush is selected
	Repeating              // a drag makes copies
	Joining                // two clicks make a joint
	Plotting               // a click adds a point to the selected collider's path
	Marking                // a click makes a collider a goal
	Entrusting             // a click names the collider that must meet a goal
	Sculpting              // a press shapes a terrain
)

// tool is the Tool in hand, and what it has been told so far.
type tool struct {
	Tool
	anchor   *anchor       // the first click of Joining
	goalKind file.GoalKind // of Marking
	goal     int           // of Entrusting
	stroke   physics.Hit   // of Sculpting
}

// DefaultGrid is the grid's usual spacing in metres.
const DefaultGrid = 0.5

// Options is how a builder has set the tools, whatever the scene.
type Options struct {
	Grid      float64 // m between the positions that things snap to; 0 turns snapping off
	Layout    Layout  // of the copies that a drag makes
	Gap       float64 // m between those that stand side by side
	JointKind physics.JointKind
	Stroke    Stroke
	Radius    float64 // m, of a stroke

	lastGrid float64
}

// Tools is what the pointer does on the scene.
type Tools struct {
	model     *Model
	history   *History
	selection *Selection
	options   Options
	tool      tool
}

// Options returns how the tools are set.
func (t *Tools) Options() Options { return t.options }

// SetOptions changes how the tools are set.
func SetOptions(change func(*Options)) Command {
	return func(e *Editor) error {
		options := e.Tools.options
		if change(&options); !(options.Gap >= 0 && options.Gap <= widestGap) {
			return fmt.Errorf("it runs from 0 to %d m", widestGap)
		}
		if !(options.Radius > 0 && options.Radius <= widestRadius) {
			return fmt.Errorf("it runs from 0 to %d m", widestRadius)
		}
		e.Tools.options = options
		return nil
	}
}

// SwitchGrid turns snapping off, or on at the spacing that it last had.
var SwitchGrid = SetOptions(func(o *Options) {
	if o.Grid == 0 {
		o.Grid = cmp.Or(o.lastGrid, DefaultGrid)
	} else {
		o.Grid, o.lastGrid = 0, o.Grid
	}
})

// InHand returns the tool in hand.
func (t *Tools) InHand() Tool { return t.tool.Tool }

// Use takes up Selecting, Repeating, Joining or Sculpting, and puts the brush down.
func Use(tool Tool) Command { return surely(func(e *Editor) { e.Tools.use(tool) }) }

func (t *Tools) use(next Tool) {
	t.history.endDrag()
	if t.tool = (tool{Tool: next}); t.selection.lead == Brush || next == Joining || next == Sculpting {
		t.selection.chosen = only(Nothing)
	}
}

// Select chooses one item other than Joint, and puts away any tool.
func Select(item Item) Command { return surely(func(e *Editor) { e.Tools.choose(only(item)) }) }

func (t *Tools) choose(what chosen) {
	t.use(Selecting)
	t.selection.chosen = what
}

// follow forgets what the tool was told about a scene that has since changed.
func (t *Tools) follow() {
	if t.tool.Tool == Sculpting {
		t.selection.chosen = only(Nothing)
	}
	if t.tool.anchor = nil; t.tool.Tool == Entrusting || t.tool.Tool == Plotting && len(t.selection.colliders) != 1 {
		t.tool = tool{}
	}
}

// Escape backs out by one level: of a drag, of half a joint, of a tool, and then of the selection.
func Escape(e *Editor) error {
	switch {
	case e.History.gesture != nil:
		e.History.cancelDrag()
	case e.Tools.tool.anchor != nil:
		e.Tools.tool.anchor = nil
	case e.Tools.tool.Tool != Selecting:
		e.Tools.use(Selecting)
	default:
		e.Tools.choose(only(Nothing))
	}
	return nil
}

// Misses reports whether a press along a ray would fall on the backdrop while selecting, and do nothing.
func (t *Tools) Misses(r Ray, shift bool) bool {
	return t.tool.Tool == Selecting && t.selection.lead != Brush && t.selection.PickHandle(r) < 0 &&
		(shift || t.model.PickJoint(r) < 0) && t.model.IsBackdrop(t.model.Pick(r))
}

// presses is what each tool but Selecting does with a press.
var presses = [...]func(*Tools, Ray) error{
	Repeating: (*Tools).beginRepeating, Joining: (*Tools).joinAt, Plotting: (*Tools).extendPath, Marking: (*Tools).markAt, Entrusting: (*Tools).entrustAt,
	Sculpting: (*Tools).beginSculpting,
}

// Press is the button going down on the scene, along a ray. DragTo and LetGo follow it.
func Press(r Ray, shift bool) Command {
	return func(e *Editor) error {
		t := e.Tools
		switch t.history.endDrag(); {
		case t.selection.lead == Brush:
			return t.beginLaying(r)
		case t.tool.Tool != Selecting:
			return presses[t.tool.Tool](t, r)
		case t.Misses(r, shift) || t.beginHandle(r, shift):
		case t.model.PickJoint(r) >= 0 && !shift:
			t.choose(chosen{lead: Joint, joint: t.model.PickJoint(r)})
			t.beginHandle(r, false)
		case shift && t.model.Pick(r).IsCollider():
			t.selection.toggle(t.model.Pick(r))
		default:
			t.beginDrag(r)
		}
		return nil
	}
}
