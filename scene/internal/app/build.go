package app

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	turnStep  = 15.0  // degrees
	scaleStep = 1.25  // of every dimension
	dragSlack = 0.007 // picture heights that a click may wander without moving anything
)

// workbench is build mode.
type workbench struct {
	app    *App
	open   bool
	panels hud.Build

	pointer   *edit.Ray  // nil while the pointer is not on the scene
	heldAt    Place      // where the button went down
	firingRig camera.Rig // the one to go back to
	carrying  bool       // the pointer has left that place since
	framing   *framing   // nil unless the button went down on the backdrop
}

// framing is a frame being dragged round colliders, to select them.
type framing struct {
	adding bool        // Shift is held
	kept   []edit.Item // what was selected then, and stays so
}

func (b *workbench) keys() action.Context { return action.Building }
func (b *workbench) rig() camera.Rig      { return orbitRig(b.app.session.World()) }
func (b *workbench) advance(float64)      {}
func (b *workbench) busy() bool           { return false }
func (b *workbench) animating() bool      { return false }

func (b *workbench) screen() hud.Screen {
	b.panels.Editor, b.panels.Frame = b.app.files.document.Editor, b.selectionFrame()
	return &b.panels
}

func (b *workbench) compose(moment scenegraph.Moment) {
	b.app.graph.ComposeWorkshop(moment, b.app.files.document.Editor, b.pointer)
}

// toggle goes between building and firing. Firing starts afresh on what was built.
func (b *workbench) toggle() {
	a := b.app
	if !b.open {
		*b = workbench{app: a, open: true, panels: b.panels, firingRig: a.eye.rig}
		a.report(a.files.keepSettings())
		a.session.ReleaseTrigger()
		a.eye.chase.Stop()
		if _, orbits := a.eye.rig.(*camera.Orbit); !orbits {
			a.resetCamera()
		}
		return
	}
	a.files.document.EndDrag()
	if _, orbits := b.firingRig.(*camera.Orbit); !orbits {
		a.eye.rig = b.firingRig
	}
	b.open = false
	a.files.play()
	switch built := a.files.document.Scene(); {
	case !a.files.document.Dirty():
	case len(built.Goals) > 0 && len(built.Solutions) == 0:
		a.ui.Notify(ui.Ink, "Win it, and your shots become its solution.")
	default:
		a.ui.Notify(ui.Ink, "Your changes are not saved yet: "+action.Save.Key()+" saves them.")
	}
}

// point gives the editor what the pointer does on the scene.
func (b *workbench) point(e Event, free bool) {
	a, editor := b.app, b.app.files.document.Editor
	free = free && !a.mouse.dragging
	ray := edit.Ray{Origin: a.eye.shown.Eye, Direction: a.ray(a.mouse.at)}
	b.pointer = nil
	if free && b.framing == nil {
		b.pointer = &ray
	}
	switch {
	case e.click() && free:
		b.heldAt, b.carrying = a.mouse.at, false
		taken, err := editor.Press(ray, e.Shift)
		if a.report(err); !taken {
			if b.framing = (&framing{adding: e.Shift}); e.Shift {
				b.framing.kept = editor.Selection()
			}
		}
	case !a.mouse.down:
		if f := b.framing; f != nil && !b.carrying && !f.adding {
			clickBackdrop(editor, ray)
		}
		b.framing = nil
		editor.EndDrag()
	case e.Kind == Moved:
		strayed := math.Hypot((e.At.X-b.heldAt.X)*a.display.aspect(), e.At.Y-b.heldAt.Y)
		if b.carrying = b.carrying || strayed > dragSlack; b.carrying && b.framing != nil {
			editor.SelectWhere(b.inFrame, b.framing.kept)
		} else if b.carrying {
			a.report(editor.DragTo(ray))
		}
	}
}

// clickBackdrop lets go of the selection or, with none, selects the ground.
func clickBackdrop(editor *edit.Editor, ray edit.Ray) {
	if editor.Selected() == edit.Nothing {
		editor.Select(editor.Pick(ray))
	} else {
		editor.Select(edit.Nothing)
	}
}

// selectionFrame is the frame being dragged, in fractions of the picture; empty if there is none.
func (b *workbench) selectionFrame() ui.Rect {
	if b.framing == nil || !b.carrying {
		return ui.Rect{}
	}
	from, to := b.heldAt, b.app.mouse.at
	return ui.Rect{X: min(from.X, to.X), Y: min(from.Y, to.Y), W: math.Abs(to.X - from.X), H: math.Abs(to.Y - from.Y)}
}

func (b *workbench) inFrame(point mgl64.Vec3) bool {
	x, y, seen := b.app.eye.shown.Project(point)
	return seen && b.selectionFrame().Contains(ui.Point{X: x, Y: y})
}

var turns = map[action.Action]struct {
	axis    int
	degrees float64
}{
	action.TiltBack: {0, turnStep}, action.TiltOn: {0, -turnStep},
	action.TurnLeft: {1, turnStep}, action.TurnRight: {1, -turnStep},
	action.RollLeft: {2, turnStep}, action.RollRight: {2, -turnStep},
}

func (b *workbench) do(request action.Request) (bool, error) {
	a, editor := b.app, b.app.files.document.Editor
	asked, _ := request.(action.Action)
	if turn, ok := turns[asked]; ok {
		return true, editor.Turn(turn.axis, turn.degrees)
	}
	var err error
	switch asked {
	case action.Left, action.Right, action.Forward, action.Back:
		if editor.Selected() == edit.Nothing || editor.Selected() == edit.Brush {
			return false, nil
		}
		// Along whichever axes look most like left and right, near and far.
		pan, quarters := arrowPans[asked], math.Round(a.eye.shown.Yaw/(math.Pi/2))
		err = editor.Nudge(mgl64.QuatRotate(quarters*math.Pi/2, camera.Up).Rotate(mgl64.Vec3{-pan.X, 0, -pan.Y}))
	case action.HoldBox, action.HoldSphere, action.HoldCylinder, action.HoldCone, action.HoldTorus, action.HoldCapsule, action.HoldWedge:
		editor.Hold(physics.ShapeKind(asked - action.HoldBox))
	case action.Repeat:
		editor.Repeat()
	case action.Join:
		editor.Join()
	case action.SelectAll:
		editor.SelectWhere(func(mgl64.Vec3) bool { return true }, nil)
	case action.Deselect:
		editor.Escape()
	case action.Undo:
		editor.Undo()
	case action.Redo:
		editor.Redo()
	case action.Duplicate:
		err = editor.Duplicate()
	case action.Delete:
		err = editor.Delete()
	case action.Raise:
		err = editor.Nudge(camera.Up)
	case action.Lower:
		err = editor.Nudge(camera.Up.Mul(-1))
	case action.Smaller:
		err = editor.Scale(1 / scaleStep)
	case action.Larger:
		err = editor.Scale(scaleStep)
	case action.NextColor:
		err = editor.NextColor()
	case action.Loosen:
		err = editor.SwitchLoose()
	case action.SwitchGrid:
		editor.SwitchGrid()
	default:
		return false, nil
	}
	return true, err
}
