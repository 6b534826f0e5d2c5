package window

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/stage"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
	"github.com/cannonade3d/cannonade/scene/internal/view"
)

const (
	turnStep    = 15.0  // degrees
	scaleStep   = 1.25  // of every dimension
	dragSlack   = 0.007 // picture heights that a click may wander without moving anything
	scenerySize = 20.0  // m across, past which a collider must be selected before it can be dragged
)

// workbench is the state of build mode.
type workbench struct {
	stage.Workshop
	pointer  *edit.Ray // nil while the pointer is not on the scene
	heldAt   place     // where the button went down
	carrying bool      // the pointer has left that place since
}

// switchBuilding goes between building and firing. Firing starts afresh on what was built.
func (a *app) switchBuilding() {
	if a.bench == nil {
		a.bench, a.eye.firstPerson = &workbench{}, false
		a.hand.firing = false
		return
	}
	a.document.EndDrag()
	a.bench = nil
	a.playDocument()
	if _, onRange := a.sandbox.Rifle(); onRange {
		a.eye = newEye(a.sandbox)
	}
	if a.document.Dirty() {
		a.hud.UI.Notify(ui.Ink, "Your changes are not saved yet: "+string(hud.Save)+" saves them.")
	}
}

// build gives the editor what the pointer does on the scene.
func (a *app) build(e event, free bool) {
	b, editor, camera := a.bench, a.document.Editor, a.eye.camera(a.display.aspect())
	ray := edit.Ray{Origin: camera.Eye, Direction: camera.Ray(a.hand.at.x, a.hand.at.y)}
	b.pointer = nil
	if free {
		b.pointer = &ray
	}
	switch {
	case e.click() && free && editor.Selected() == edit.Brush:
		a.hud.Report(editor.Place(ray))
	case e.click() && free:
		// A slip of the hand should not carry the ground away.
		if item := editor.Pick(ray); item != editor.Selected() && item.IsCollider() && isScenery(editor, item) {
			editor.Select(item)
			return
		}
		editor.BeginDrag(ray)
		b.heldAt, b.carrying = a.hand.at, false
	case !a.hand.down:
		editor.EndDrag()
	case e.kind == moved:
		strayed := math.Hypot((e.at.x-b.heldAt.x)*a.display.aspect(), e.at.y-b.heldAt.y)
		if b.carrying = b.carrying || strayed > dragSlack; b.carrying {
			editor.DragTo(ray)
		}
	}
}

func isScenery(editor *edit.Editor, item edit.Item) bool {
	low, high := editor.Solid(item).Shape.Bounds(mgl64.QuatIdent())
	return high.Sub(low).Len() > scenerySize
}

var buildSynonyms = map[hud.Action]hud.Action{"=": hud.Larger, "Backspace": hud.Delete, "Ctrl+Shift+Z": hud.Redo}

// buildKey is hotkey for build mode. It reports false for an arrow that has nothing to nudge.
func (a *app) buildKey(e event) bool {
	editor, action := a.document.Editor, e.action()
	if pan, isArrow := arrowPans[e.key]; isArrow {
		if editor.Selected() == edit.Nothing || editor.Selected() == edit.Brush {
			return false
		}
		// Along whichever axes look most like left and right, near and far.
		quarters := math.Round(a.eye.camera(1).Yaw / (math.Pi / 2))
		a.hud.Report(editor.Nudge(mgl64.QuatRotate(quarters*math.Pi/2, view.Up).Rotate(mgl64.Vec3{-pan.x, 0, -pan.y})))
		return true
	}
	if meant, ok := buildSynonyms[action]; ok {
		action = meant
	}
	_, isTurn := turns[action]
	if !e.repeated || isTurn || slices.Contains([]hud.Action{hud.Undo, hud.Redo, hud.Raise, hud.Lower, hud.Smaller, hud.Larger}, action) {
		a.Perform(action)
	}
	return true
}

var turns = map[hud.Action]struct {
	axis    int
	degrees float64
}{
	hud.TiltBack: {0, turnStep}, hud.TiltOn: {0, -turnStep},
	hud.TurnLeft: {1, turnStep}, hud.TurnRight: {1, -turnStep},
	hud.RollLeft: {2, turnStep}, hud.RollRight: {2, -turnStep},
}

// performInBuild is Perform for build mode. It reports false for the few actions that
// mean the same as in firing, and swallows the rest of those.
func (a *app) performInBuild(action hud.Action) bool {
	editor := a.document.Editor
	if turn, ok := turns[action]; ok {
		a.hud.Report(editor.Turn(turn.axis, turn.degrees))
		return true
	}
	var err error
	switch action {
	case hud.Build, hud.Save, hud.Collapse, hud.ShowKeys, hud.Fullscreen, hud.Screenshot:
		return false
	case hud.ResetCamera:
		a.eye.orbit = newEye(a.sandbox).orbit
	case "1", "2", "3", "4", "5":
		editor.Hold(physics.ShapeKind(action[0] - '1'))
	case hud.Deselect:
		editor.CancelDrag()
		editor.Select(edit.Nothing)
	case hud.Undo:
		editor.Undo()
	case hud.Redo:
		editor.Redo()
	case hud.Duplicate:
		err = editor.Duplicate()
	case hud.Delete:
		err = editor.Delete()
	case hud.Raise:
		err = editor.Nudge(view.Up)
	case hud.Lower:
		err = editor.Nudge(view.Up.Mul(-1))
	case hud.Smaller:
		err = editor.Scale(1 / scaleStep)
	case hud.Larger:
		err = editor.Scale(scaleStep)
	case hud.NextColor:
		err = editor.NextColor()
	case hud.Loosen:
		err = editor.SwitchLoose()
	case hud.SwitchGrid:
		editor.SwitchGrid()
	default:
	}
	a.hud.Report(err)
	return true
}
