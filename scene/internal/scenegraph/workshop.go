package scenegraph

import (
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

var (
	selectionInk = rgb(0x1238ff) // stands out from the pale ground, and from every colour of the palette
	hoverInk     = ui.Fade(ui.Night, 0.4)
	pathInk      = rgb(0xffffff)
)

// workshop is what build mode keeps from frame to frame.
type workshop struct {
	model    *edit.Model
	revision int // of its scene, when the bodies were dressed
	goals    []file.Subject
}

// ComposeWorkshop is Compose for build mode. It shows the editor's scene as it is
// written, with no world behind it, so an edit costs no more than a new picture.
// The pointer is nil while it is not on the scene. Call Show to go back to firing.
func (g *Graph) ComposeWorkshop(moment Moment, editor edit.View, pointer *edit.Ray) {
	written := editor.Scene()
	if editor.Model != g.workshop.model || editor.Model.Revision() != g.workshop.revision {
		goals, _ := file.SubjectsOf(written) // the editor's scene is valid
		g.workshop = workshop{editor.Model, editor.Model.Revision(), goals}
		g.bodies.dress(written)
		g.cannon.fit(written)
	}
	g.effects = effects{}
	g.begin(moment)
	g.drawStill()
	if written.Range.Weapon == "" {
		g.cannon.pose(0, written.Cannon.Angle, 0)
		drawPlinth(g)
	} else { // an eye has no model
		g.glaze(editor.Model.Solid(edit.Cannon), ui.Fade(ui.Cool, 0.4))
	}
	if written.Lab.On {
		drawWrittenLab(g, written)
	}
	g.drawWrittenJoints(written)
	g.drawPlans(written, g.workshop.goals)
	g.drawSelection(editor)
	if pointer != nil && editor.Tools.InHand() == edit.Sculpting {
		for ring := editor.Tools.Outline(*pointer); len(ring) > 1; ring = ring[1:] {
			g.list.stroke(ring[0], ring[1], 3, selectionInk)
		}
	} else if pointer != nil && !editor.History.Dragging() {
		g.drawNextClick(editor, *pointer)
	}
}

// drawPlans shows what a still picture would not: the paths, the starting velocities and the goals.
func (g *Graph) drawPlans(written *file.Scene, goals []file.Subject) {
	const arrowTime = 0.25  // s of travel
	const mostCaptioned = 8 // more would hide the scene
	for i := range written.Colliders {
		c := &written.Colliders[i]
		g.trace(c)
		if speed := c.Velocity.Len(); speed > 0 {
			_, half := c.Shape.Bounds(mgl64.QuatIdent())
			g.drawArrow(c.Position, c.Position.Add(c.Velocity.Mul(arrowTime+half.Len()/speed)), pathInk)
		}
	}
	for i, subject := range goals {
		c := &written.Colliders[subject.Collider]
		g.cage(*c, 1.5, ui.Accent)
		if _, high := c.Shape.Bounds(c.Orientation()); len(goals) <= mostCaptioned {
			g.caption(c.Position.Add(camera.Up.Mul(high.Y())), ui.Accent, fmt.Sprintf("Goal %d: %v", i+1, written.Goals[i].Kind))
		}
	}
}

func (g *Graph) drawSelection(editor edit.View) {
	width := 3.0
	if len(editor.Selection.Colliders()) > 1 {
		width = 2
	}
	for _, item := range editor.Selection.Colliders() {
		g.cage(editor.Model.Solid(item), width, selectionInk)
	}
	switch editor.Selection.Lead() {
	case edit.Cannon:
		g.cage(editor.Model.Solid(edit.Cannon), width, selectionInk)
	case edit.Joint:
		joint := editor.Selection.Joint()
		g.sketchJoint(joint.Points, joint.Axis, selectionInk)
	default:
	}
	for _, point := range editor.Selection.Handles() {
		g.handle(point, 1)
	}
}

// drawNextClick shows what a click along a ray would do.
func (g *Graph) drawNextClick(editor edit.View, pointer edit.Ray) {
	switch tool := editor.Tools.InHand(); {
	case editor.Selection.Lead() == edit.Brush:
		if ghost, ok := editor.Tools.Ghost(pointer); ok {
			g.phantom(ghost)
		}
	case tool == edit.Plotting:
		if point, ok := editor.Tools.Waypoint(pointer); ok {
			ghost := editor.Selection.Solid()
			ghost.Position = point
			g.list.stroke(editor.Selection.PathEnd(), point, 2.5, pathInk)
			g.phantom(ghost)
		}
	case tool == edit.Joining:
		plan := editor.Tools.PlanJoint(pointer)
		for _, item := range plan.Colliders {
			g.hover(editor, item)
		}
		for _, point := range plan.Points {
			g.handle(point, 1)
		}
		if len(plan.Points) > 0 {
			g.sketchJoint(plan.Points, plan.Axis, selectionInk)
		}
	case tool != edit.Selecting:
		g.hover(editor, editor.Model.Pick(pointer))
	case editor.Selection.PickHandle(pointer) >= 0:
		g.handle(editor.Selection.Handles()[editor.Selection.PickHandle(pointer)], 1.4)
	case editor.Model.PickJoint(pointer) >= 0:
		for _, point := range editor.Scene().Joints[editor.Model.PickJoint(pointer)].Points {
			g.handle(point, 0.8)
		}
	default:
		g.hover(editor, editor.Model.Pick(pointer))
	}
}

func (g *Graph) hover(editor edit.View, item edit.Item) {
	if !editor.Model.IsBackdrop(item) && !editor.Selection.Has(item) && item != editor.Selection.Lead() {
		g.cage(editor.Model.Solid(item), 1.5, hoverInk)
	}
}

// phantom draws a collider that is not there yet.
func (g *Graph) phantom(c file.Collider) {
	g.glaze(c, color.NRGBA{c.Color.R, c.Color.G, c.Color.B, 0xa0})
	g.cage(c, 1.5, hoverInk)
}

// handle draws a point that can be dragged, at one size on the screen and through whatever hides it.
func (g *Graph) handle(at mgl64.Vec3, size float64) {
	g.list.guide(sphere, place(at, camera.Upright, cube(size*g.moment.Camera.Span(at)/55), ui.Accent))
}

// sketchJoint draws the line between a joint's points, and its axis unless that is zero.
func (g *Graph) sketchJoint(points []mgl64.Vec3, axis mgl64.Vec3, ink color.NRGBA) {
	from, to := points[0], points[len(points)-1]
	if axis != (mgl64.Vec3{}) {
		half := axis.Normalize().Mul(g.moment.Camera.Span(from) / 12)
		from, to = from.Sub(half), from.Add(half)
	}
	if from != to {
		g.list.stroke(from, to, 4, ink)
	}
}

// glaze draws a collider as a translucent shape.
func (g *Graph) glaze(c file.Collider, tint color.NRGBA) {
	g.list.mark(g.list.meshes.place(figure{Collider: &c}, c.Position, camera.Turned(c.Orientation()), tint))
}

// cage draws the edges of the box around a collider, turned with it.
func (g *Graph) cage(c file.Collider, width float64, ink color.NRGBA) {
	middle, half := file.Middle(c.Shape)
	slack := g.moment.Camera.Span(c.Position) / 500 // keeps the lines off the faces
	turn := c.Orientation()
	corner := func(bits int) mgl64.Vec3 {
		var offset mgl64.Vec3
		for axis := range offset {
			offset[axis] = (half[axis] + slack) * float64(2*(bits>>axis&1)-1)
		}
		return c.Position.Add(turn.Rotate(middle.Add(offset)))
	}
	for bits := range 8 {
		for axis := range 3 {
			if bits>>axis&1 == 0 {
				g.list.stroke(corner(bits), corner(bits|1<<axis), width, ink)
			}
		}
	}
}

// trace draws a collider's path, if it has one.
func (g *Graph) trace(c *file.Collider) {
	from := c.Position
	for _, to := range c.Path.Points {
		g.list.stroke(from, to, 2.5, pathInk)
		from = to
	}
	if c.Path.Loop && from != c.Position {
		g.list.stroke(from, c.Position, 2.5, pathInk)
	}
}
