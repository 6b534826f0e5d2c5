// Package edit is build mode without its graphics: an Editor changes a scene step by
// step, and a Document keeps the scene and its file in agreement without losing either.
package edit

import (
	"cmp"
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Item is what an editor can work on: a collider's index, or one of the constants.
type Item int

// The items that are not colliders.
const (
	Nothing Item = -1 - iota
	Cannon
	Brush // the shape that Place adds
	Joint // the one that SelectedJoint returns
)

// IsCollider reports whether the item is an index into the scene's colliders.
func (i Item) IsCollider() bool { return i >= 0 }

// DefaultGrid is the grid's usual spacing in metres.
const DefaultGrid = 0.5

// cannonShape stands in for the cannon when it is pointed at or put down.
var cannonShape = physics.Shape{Kind: physics.Cylinder, Radius: 1, Height: 1.5}

var (
	errNoSelection = errors.New("select something first")
	errCannon      = errors.New("the cannon can only be moved")
	errJoint       = errors.New("a joint is moved by its points, and set on the panel")
	errNoSurface   = errors.New("point at a surface")
	errNoBody      = errors.New("point at a body")
)

// Editor changes a scene. The scene is valid after every call: a change that would
// break a limit is an error, and changes nothing.
type Editor struct {
	Kit

	scene     *file.Scene
	selection selection
	tool      tool
	history   history
	surfaces  surfaces
	revision  int
}

// Kit is what a builder has set up, whatever the scene.
type Kit struct {
	Grid      float64 // m between the positions that things snap to; 0 turns snapping off
	Layout    Layout  // of the copies that a drag makes
	JointKind physics.JointKind

	gap      float64 // m between those copies
	brush    file.Collider
	lastGrid float64
}

// NewEditor starts editing a valid scene, which it takes over.
func NewEditor(s *file.Scene) *Editor {
	e := &Editor{Kit: Kit{Grid: DefaultGrid, brush: file.NewCollider(starterShape(physics.Box))}, scene: s, selection: only(Nothing)}
	e.brush.Color = Palette[0]
	return e
}

// Scene returns the scene as it now is, for reading only. Later edits change it in place.
func (e *Editor) Scene() *file.Scene { return e.scene }

// Revision grows whenever the scene changes.
func (e *Editor) Revision() int { return e.revision }

// SwitchGrid turns snapping off, or on at the spacing that it last had.
func (k *Kit) SwitchGrid() {
	if k.Grid == 0 {
		k.Grid = cmp.Or(k.lastGrid, DefaultGrid)
	} else {
		k.Grid, k.lastGrid = 0, k.Grid
	}
}

// Solid returns a collider or the brush or, for the cannon, a cylinder around it.
func (e *Editor) Solid(item Item) file.Collider {
	switch item {
	case Brush:
		return e.brush
	case Cannon:
		c := file.NewCollider(cannonShape)
		c.Name, c.Position = "cannon", e.scene.Cannon.Position.Add(mgl64.Vec3{0, cannonShape.Height / 2, 0})
		return c
	default:
		return e.scene.Colliders[item]
	}
}

// replace starts over on another scene, keeping the kit.
func (e *Editor) replace(s *file.Scene) {
	*e = Editor{Kit: e.Kit, scene: s, selection: only(Nothing), revision: e.revision + 1}
}

// Configure changes, as one step, what a scene has besides its colliders, joints and challenge.
func (e *Editor) Configure(change func(*file.Scene)) error {
	return e.edit(func(d *draft) error {
		change(&d.after.rest)
		return nil
	})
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
