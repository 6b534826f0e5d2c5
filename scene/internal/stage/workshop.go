package stage

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
	"github.com/cannonade3d/cannonade/scene/internal/view"
)

// selectionInk stands out from the pale ground, and from every colour of the palette.
var selectionInk = rgb(0x1238ff)

// Workshop is the Stage of build mode. It shows the editor's scene as it is written, with
// no world behind it, so an edit costs no more than a new picture.
type Workshop struct {
	Picture  render.Picture
	Captions []Caption

	revision int
	solids   []solid
	cannon   *cannonModel // nil until the first picture
	radius   float64      // m from the origin to the farthest thing
}

// Compose fills Picture and Captions. The pointer is nil while it is not on the scene.
func (w *Workshop) Compose(camera view.Camera, editor *edit.Editor, pointer *edit.Ray) {
	file, p := editor.Scene(), &w.Picture
	if w.cannon == nil || w.revision != editor.Revision() {
		w.dress(file)
		w.revision = editor.Revision()
	}
	p.Clear()
	p.Camera, p.Reach = camera, camera.Eye.Len()+w.radius
	for _, each := range w.solids {
		p.Solid(each.surface, each.mesh, each.instance)
	}
	if file.Range.Weapon == "" {
		w.cannon.draw(p, 0)
	} else {
		w.glaze(editor.Solid(edit.Cannon), ui.Fade(ui.Cool, 0.4))
	}

	selected := editor.Selected()
	switch {
	case pointer == nil || editor.Dragging():
	case selected == edit.Brush:
		if ghost, ok := editor.Ghost(*pointer); ok {
			w.glaze(ghost, color.NRGBA{ghost.Color.R, ghost.Color.G, ghost.Color.B, 0xa0})
			w.cage(ghost, 1.5, ui.Fade(ui.Night, 0.4))
		}
	default:
		if item := editor.Pick(*pointer); item != edit.Nothing && item != selected {
			w.cage(editor.Solid(item), 1.5, ui.Fade(ui.Night, 0.4))
		}
	}
	if selected.IsCollider() || selected == edit.Cannon {
		w.cage(editor.Solid(selected), 3, selectionInk)
		w.trace(editor.Solid(selected))
	}
}

func (w *Workshop) dress(file *scene.Scene) {
	const margin = 250 // m, for a ghost beyond everything else
	w.cannon, w.solids, w.Captions = newCannonModel(file), w.solids[:0], w.Captions[:0]
	w.radius = file.Cannon.Position.Len() + margin
	for i := range file.Colliders {
		c := &file.Colliders[i]
		low, high := c.Shape.Bounds(c.Orientation())
		w.solids = append(w.solids, solidOf(c, c.Position, c.Orientation()))
		w.radius = max(w.radius, c.Position.Len()+high.Sub(low).Len())
		if c.Label != "" {
			w.Captions = append(w.Captions, Caption{c.Position.Add(view.Up.Mul(high.Y())), c.Label, ui.Ink})
		}
	}
}

// glaze draws a collider as a translucent shape.
func (w *Workshop) glaze(c scene.Collider, tint color.NRGBA) {
	w.Picture.Mark(ShapeInstance(c.Shape, c.Position, view.Turned(c.Orientation()), tint))
}

// cage draws the edges of the box around a collider, turned with it.
func (w *Workshop) cage(c scene.Collider, width float64, ink color.NRGBA) {
	_, half := c.Shape.Bounds(mgl64.QuatIdent())
	slack := w.Picture.Camera.Span(c.Position) / 500 // keeps the lines off the faces
	turn := c.Orientation()
	corner := func(bits int) mgl64.Vec3 {
		var offset mgl64.Vec3
		for axis := range offset {
			offset[axis] = (half[axis] + slack) * float64(2*(bits>>axis&1)-1)
		}
		return c.Position.Add(turn.Rotate(offset))
	}
	for bits := range 8 {
		for axis := range 3 {
			if bits>>axis&1 == 0 {
				w.Picture.Stroke(corner(bits), corner(bits|1<<axis), width, ink)
			}
		}
	}
}

// trace draws a collider's path, if it has one.
func (w *Workshop) trace(c scene.Collider) {
	from := c.Position
	for _, to := range c.Path.Points {
		w.Picture.Stroke(from, to, 2, ui.Cool)
		from = to
	}
	if c.Path.Loop && from != c.Position {
		w.Picture.Stroke(from, c.Position, 2, ui.Cool)
	}
}
