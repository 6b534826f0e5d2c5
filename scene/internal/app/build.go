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
func (b *workbench) busy() bool           { return b.app.files.document.History.Working() }
func (b *workbench) animating() bool      { return b.busy() }

func (b *workbench) advance(seconds float64) {
	b.app.report(b.app.files.document.Do(edit.KeepOn(seconds)))
}

func (b *workbench) rig() camera.Rig {
	if lab, is := b.app.playing.(*labMode); is {
		return lab.overview()
	}
	return orbitRig(b.app.session.World())
}

func (b *workbench) screen() hud.Screen {
	b.panels.View, b.panels.Frame, b.panels.Keeps = b.app.files.document.View, b.selectionFrame(), b.app.files.keeps
	return &b.panels
}

func (b *workbench) compose(moment scenegraph.Moment) {
	b.app.graph.ComposeWorkshop(moment, b.app.files.document.View, b.pointer)
}

// toggle goes between building and firing. Firing starts afresh on what was built.
func (b *workbench) toggle() {
	a := b.app
	if !b.open {
		*b = workbench{app: a, open: true, panels: b.panels, firingRig: a.eye.rig}
		a.report(a.files.keepSettings())
		a.session.ReleaseTrigger()
		borrowed := a.eye.borrowed()
		a.report(a.session.Reopen(a.files.document.Scene())) // which ends a replay, and all else that moves the camera
		a.dispatch()
		if _, orbits := a.eye.rig.(*camera.Orbit); !orbits || borrowed {
			a.resetCamera()
		}
		return
	}
	a.files.letGo()
	if _, orbits := b.firingRig.(*camera.Orbit); !orbits {
		a.eye.rig = b.firingRig
	}
	b.open = false
	view, orbits := a.eye.rig.(*camera.Orbit)
	a.files.play()
	if _, still := a.eye.rig.(*camera.Orbit); orbits && still && a.eye.rig != camera.Rig(view) { // new land has given the scene a camera, which the builder has moved since
		a.eye.rig = view
		a.eye.look(a.display.aspect())
		a.playing.aimAfresh()
	}
	switch built := a.files.document.Scene(); {
	case !a.files.document.History.Dirty():
	case len(built.Goals) > 0 && len(built.Solutions) == 0:
		a.ui.Notify(ui.Ink, "Win it, and your shots become its solution.")
	default:
		a.ui.Notify(ui.Ink, a.display.say("Your changes are not saved yet: "+action.Save.Key()+" saves them.", "Your changes are not saved yet."))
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
		if !editor.Tools.Misses(ray, e.Shift) {
			a.report(editor.Do(edit.Press(ray, e.Shift)))
		} else if b.framing = (&framing{adding: e.Shift}); e.Shift {
			b.framing.kept = editor.Selection.Colliders()
		}
	case !a.mouse.down:
		if f := b.framing; f != nil && !b.carrying && !f.adding {
			a.report(editor.Do(clickBackdrop(editor.View, ray)))
		}
		b.framing = nil
		a.files.letGo()
	case e.Kind == Moved:
		strayed := math.Hypot((e.At.X-b.heldAt.X)*a.display.aspect(), e.At.Y-b.heldAt.Y)
		if b.carrying = b.carrying || strayed > dragSlack; b.carrying && b.framing != nil {
			a.report(editor.Do(edit.SelectWhere(b.inFrame, b.framing.kept)))
		} else if b.carrying {
			a.report(editor.Do(edit.DragTo(ray)))
		}
	}
}

// clickBackdrop lets go of the selection or, with none, selects the ground.
func clickBackdrop(editor edit.View, ray edit.Ray) edit.Command {
	if editor.Selection.Lead() == edit.Nothing {
		return edit.Select(editor.Model.Pick(ray))
	}
	return edit.Select(edit.Nothing)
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

var buildKeys = map[action.Action]edit.Command{
	action.TiltBack: edit.Turn(0, turnStep), action.TiltOn: edit.Turn(0, -turnStep),
	action.TurnLeft: edit.Turn(1, turnStep), action.TurnRight: edit.Turn(1, -turnStep),
	action.RollLeft: edit.Turn(2, turnStep), action.RollRight: edit.Turn(2, -turnStep),
	action.Raise: edit.Nudge(camera.Up), action.Lower: edit.Nudge(camera.Up.Mul(-1)),
	action.Smaller: edit.Scale(1 / scaleStep), action.Larger: edit.Scale(scaleStep),
	action.SelectAll: edit.SelectWhere(func(mgl64.Vec3) bool { return true }, nil), action.Deselect: edit.Escape,
	action.Undo: edit.Undo, action.Redo: edit.Redo, action.Duplicate: edit.Duplicate, action.Delete: edit.Delete,
	action.HoldRock: edit.HoldPart(edit.Rock), action.HoldKeg: edit.HoldPart(edit.Keg), action.HoldDefender: edit.HoldPart(edit.Defender), action.Sculpt: edit.Sculpt,
	action.Repeat: edit.Repeat, action.Join: edit.Join,
	action.NextColor: edit.NextColor, action.Loosen: edit.SwitchLoose, action.SwitchGrid: edit.SwitchGrid,
}

func (b *workbench) do(request action.Request) (bool, error) {
	command := b.commandFor(request)
	if command == nil {
		return false, nil
	}
	return true, b.change(func() error { return b.app.files.document.Do(command) })
}

// change makes an edit, and turns the camera to any land that it makes or takes back.
func (b *workbench) change(edit func() error) error {
	a := b.app
	before, wasLand := a.files.document.Scene().Camera, a.files.document.Selection.Land()
	err := edit()
	if a.files.document.Scene().Camera != before && a.files.document.Selection.Land() != wasLand {
		a.resetCamera()
	}
	return err
}

// commandFor returns nil for a request that is not build mode's.
func (b *workbench) commandFor(request action.Request) edit.Command {
	if asked, is := request.(hud.Edit); is {
		return asked.Command
	}
	key, _ := request.(action.Action)
	pan, isArrow := arrowPans[key]
	switch lead := b.app.files.document.Selection.Lead(); {
	case key >= action.HoldBox && key <= action.HoldWedge:
		return edit.Hold(physics.ShapeKind(key - action.HoldBox))
	case isArrow && lead != edit.Nothing && lead != edit.Brush: // along whichever axes look most like left and right, near and far
		quarters := math.Round(b.app.eye.shown.Yaw / (math.Pi / 2))
		return edit.Nudge(mgl64.QuatRotate(quarters*math.Pi/2, camera.Up).Rotate(mgl64.Vec3{-pan.X, 0, -pan.Y}))
	default:
		return buildKeys[key]
	}
}
