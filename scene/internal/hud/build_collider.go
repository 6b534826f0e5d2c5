package hud

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// colliderRows lays out the pages about the selected colliders, or about the brush.
func (b *builder) colliderRows() {
	e := b.editor
	c := e.Solid(e.Selected())
	names, pages := []string{"Shape", "Look", "Body", "Move", "Joints"}, []func(file.Collider){b.shapePage, b.lookPage, b.bodyPage, b.movePage, b.jointsPage}
	switch count := len(e.Selection()); count {
	case 0:
		names = names[:len(names)-1]
	case 1:
		b.Entry("Name", c.Name, e.Rename)
	default:
		row := b.Row(ui.RowHeight)
		b.Text(ui.Point{X: row.X, Y: row.Centre().Y}, ui.AlignLeft, ui.Strong, ui.Ink, b.Shorten(ui.Strong, fmt.Sprintf("%d colliders, with %s", count, c.Name), row.W))
	}
	b.page %= len(names)
	b.Tabs(&b.page, names...)
	pages[b.page](c)
}

func (b *builder) shapePage(c file.Collider) {
	e := b.editor
	holding := e.Selected() == edit.Brush
	if !holding {
		b.Numbers("Position", "x, y, z", "m", c.Position[:], e.MoveTo)
	}
	dimensions, names := edit.Dimensions(&c.Shape)
	var sizes []float64
	for _, metres := range dimensions {
		sizes = append(sizes, *metres)
	}
	b.Numbers("Size", names, "m", sizes, e.Resize)
	b.Numbers("Rotation", "degrees about x, y, z", "°", inDegrees(c.Rotation), e.TurnTo)
	b.actionRow(tool{"Smaller", action.Smaller}, tool{"Larger", action.Larger}, tool{"Turn", action.TurnLeft}, tool{"Tilt", action.TiltBack})
	b.looseSwitch(c)
	if holding {
		b.layoutRows()
	} else {
		b.actionRow(tool{"Duplicate", action.Duplicate}, tool{"Delete", action.Delete})
	}
}

func inDegrees(radians mgl64.Vec3) []float64 { return new(radians.Mul(180 / math.Pi))[:] }

func (b *builder) looseSwitch(c file.Collider) {
	if c.Shape.Kind != physics.Torus {
		b.toggle("Loose: it falls and tumbles", action.Loosen.Key(), c.Mass > 0, func(bool) error { return b.editor.SwitchLoose() })
	}
}

func (b *builder) lookPage(c file.Collider) {
	const swatchesInRow = 9
	for paints := range slices.Chunk(edit.Palette, swatchesInRow) {
		row := b.Row(22)
		for i, paint := range paints {
			cell := row.Cell(i, swatchesInRow, 0)
			b.Disc(cell.Centre(), 8, color.NRGBA(paint))
			if paint == c.Color || b.Hovered(cell) {
				b.Ring(cell.Centre(), 11.5, 1.5, ui.Ink)
			}
			if b.Clicked(cell) {
				b.hud.Report(b.editor.Recolor(paint))
			}
		}
	}
	for _, patterns := range [][]file.Pattern{{file.Plain, file.Grid, file.Target}, {file.Stone, file.Wood, file.Iron, file.Grass}} {
		if pattern, clicked := choose(b.Panel, c.Pattern, patterns...); clicked {
			b.hud.Report(b.editor.Clothe(pattern))
		}
	}
	b.Entry("Label above it", c.Label, setter(b.editor.Change, func(c *file.Collider) *string { return &c.Label }))
}

// choose adds a row of buttons for values that have names, and reports which was clicked.
func choose[T interface {
	comparable
	fmt.Stringer
}](p *ui.Panel, chosen T, values ...T) (value T, clicked bool) {
	var labels []string
	for _, each := range values {
		labels = append(labels, capital(each.String()))
	}
	i, clicked := p.Choice(slices.Index(values, chosen), labels...)
	return values[i], clicked
}

var (
	materialNames = []string{"Usual", "Clay", "Rubber", "Ice"}
	materials     = []physics.Material{
		file.NewCollider(physics.Shape{}).Material,
		{Restitution: 0, Friction: 1, RollingResistance: 0.4},
		{Restitution: 0.95, Friction: 1, RollingResistance: 0.08},
		{Restitution: 0.2, Friction: 0.02, RollingResistance: 0.005},
	}
)

func (b *builder) bodyPage(c file.Collider) {
	e := b.editor
	b.looseSwitch(c)
	if c.Mass > 0 {
		b.Quantity("Mass", "kg", c.Mass, e.Weigh)
		b.toggle("Held until the first shot", "", c.Held, func(held bool) error {
			return e.Change(func(c *file.Collider) { c.Held = held && c.Mass > 0 })
		})
	}
	b.toggle("Sensor: it stops nothing", "", c.Sensor, func(bool) error { return e.SwitchSensor() })
	if c.Sensor {
		b.note("A goal can ask for something to pass through it, or to come to rest in it.")
		return
	}
	if i, clicked := b.Choice(slices.Index(materials, c.Material), materialNames...); clicked {
		b.hud.Report(e.Change(func(c *file.Collider) { c.Material = materials[i] }))
	}
	b.slider(ui.Number{Label: "Restitution", Unit: "bounce", Value: c.Material.Restitution, Max: 1, Decimals: 2},
		setter(e.Change, func(c *file.Collider) *float64 { return &c.Material.Restitution }))
	b.slider(ui.Number{Label: "Friction", Value: c.Material.Friction, Max: 2, Decimals: 2},
		setter(e.Change, func(c *file.Collider) *float64 { return &c.Material.Friction }))
	b.slider(ui.Number{Label: "Rolling resistance", Value: c.Material.RollingResistance, Max: 1, Decimals: 3},
		setter(e.Change, func(c *file.Collider) *float64 { return &c.Material.RollingResistance }))
}

func (b *builder) movePage(c file.Collider) {
	e := b.editor
	b.Numbers("Spin", "°/s about x, y, z", "°/s", inDegrees(c.Spin), func(axis int, degrees float64) error {
		return e.Change(func(c *file.Collider) { c.Spin[axis] = mgl64.DegToRad(degrees) })
	})
	switch {
	case c.Mass > 0:
		b.Numbers("Velocity", "m/s at the start", "m/s", c.Velocity[:], func(axis int, speed float64) error {
			return e.Change(func(c *file.Collider) {
				if c.Mass > 0 {
					c.Velocity[axis] = speed
				}
			})
		})
		b.note("Only a fixed collider can follow a path.")
	case len(e.Selection()) == 1:
		b.pathRows(c.Path)
	default:
		b.note("Select one collider to give it a path.")
	}
}

func (b *builder) pathRows(path physics.Path) {
	e := b.editor
	label, routing := "Draw a path", e.Tool() == edit.Routing
	if len(path.Points) > 0 {
		label = "Add to the path"
	}
	if clicked := b.Button(b.Row(ui.RowHeight), label, routing); clicked && routing {
		e.Use(edit.Selecting)
	} else if clicked {
		b.hud.Report(e.Route())
	}
	if len(path.Points) == 0 {
		return
	}
	b.slider(ui.Number{Label: "Speed", Unit: "m/s", Value: path.Speed, Max: 15, Decimals: 1},
		setter(e.Change, func(c *file.Collider) *float64 { return &c.Path.Speed }))
	b.toggle("Loop, not back and forth", "", path.Loop, setter(e.Change, func(c *file.Collider) *bool { return &c.Path.Loop }))
	b.List("path", len(path.Points), 5, func(i int, row ui.Rect) {
		fields, cross := row.Cut(ui.RowHeight)
		b.NumberFields(fmt.Sprint("Point ", i+1), "m", fields, path.Points[i][:], b.handleSetter(i))
		if b.Button(cross, "×", false) {
			b.hud.Report(e.RemoveWaypoint(i))
		}
	})
}

// handleSetter returns a function that sets one coordinate of a handle.
func (b *builder) handleSetter(index int) func(int, float64) error {
	return func(axis int, metres float64) error {
		point := b.editor.Handles()[index]
		point[axis] = metres
		return b.editor.MoveHandle(index, point)
	}
}
