// Package edit is build mode without its graphics: a View shows a scene under edit, a Command
// changes it by one step, and a Document keeps the scene and its file in agreement without losing either.
package edit

import (
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

var (
	errNoSelection = errors.New("select something first")
	errCannon      = errors.New("the cannon can only be moved")
	errJoint       = errors.New("a joint is moved by its points, and set on the panel")
	errNoSurface   = errors.New("point at a surface")
	errNotPositive = errors.New("it must be more than 0")
	errNoBody      = errors.New("point at a body")
)

// View is an editor's parts, each of which builds on those before it. Their exported methods only read.
type View struct {
	Model     *Model
	History   *History
	Selection *Selection
	Tools     *Tools
}

// Scene returns the scene as it now is, for reading only. Later edits change it in place.
func (v View) Scene() *file.Scene { return v.Model.scene }

// Editor changes a scene.
type Editor struct{ View }

// Command is something that a builder does. The scene is valid after each: a change that would
// break a limit is an error, and changes nothing.
type Command func(*Editor) error

// NewEditor starts editing a valid scene, which it takes over.
func NewEditor(s *file.Scene) *Editor {
	model := &Model{scene: s}
	history := &History{model: model}
	selection := &Selection{model: model, history: history, chosen: only(Nothing), brush: file.NewCollider(starterShape(physics.Box))}
	selection.brush.Color = Palette[0]
	tools := &Tools{model: model, history: history, selection: selection, options: Options{Grid: DefaultGrid, Radius: defaultRadius}}
	history.applied = func(from, to state) {
		selection.follow(from, to)
		tools.follow()
	}
	return &Editor{View{model, history, selection, tools}}
}

// Do does a command.
func (e *Editor) Do(c Command) error { return c(e) }

// replace starts over on another scene, keeping the options and the brush.
func (e *Editor) replace(s *file.Scene) {
	old := e.View
	*e = *NewEditor(s)
	e.Model.revision, e.Selection.brush, e.Tools.options = old.Model.revision+1, old.Selection.brush, old.Tools.options
}

// surely makes a command of what cannot be refused.
func surely(do func(*Editor)) Command {
	return func(e *Editor) error {
		do(e)
		return nil
	}
}

// Configure changes, as one step, what a scene has besides its colliders, joints and challenge.
func Configure(change func(*file.Scene)) Command {
	return func(e *Editor) error {
		return e.History.edit(func(d *draft) error {
			change(&d.after.rest)
			return nil
		})
	}
}

// tidy rounds to a millionth, which keeps the dust of arithmetic out of saved files.
func tidy(x float64) float64 { return math.Round(x*1e6)/1e6 + 0 } // adding 0 turns -0 into 0

func tidyPoint(p mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{tidy(p[0]), tidy(p[1]), tidy(p[2])} }

// snapped rounds each coordinate to a grid or, if that is 0, to a millimetre.
func snapped(p mgl64.Vec3, grid float64) mgl64.Vec3 {
	spacing := max(grid, 0.001)
	for i, x := range p {
		p[i] = math.Round(x/spacing) * spacing
	}
	return p
}
