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
	c := b.Selection.Solid()
	names, pages := []string{"Shape", "Look", "Body", "Break", "Move"}, []func(file.Collider){b.shapePage, b.lookPage, b.bodyPage, b.breakPage, b.movePage}
	switch count := len(b.Selection.Colliders()); count {
	case 0:
	case 1:
		b.entry("Name", c.Name, edit.Rename)
	default:
		row := b.Row(ui.RowHeight)
		b.Fit(ui.Point{X: row.X, Y: row.Centre().Y}, ui.AlignLeft, ui.Strong, ui.Ink, fmt.Sprintf("%d colliders, with %s", count, c.Name), row.W)
	}
	b.Tabs(&b.page, names...)
	pages[b.page](c)
}

func (b *builder) shapePage(c file.Collider) {
	holding := b.Selection.Lead() == edit.Brush
	if !holding {
		b.numbers("Position", "x, y, z", "m", c.Position[:], edit.MoveTo)
	}
	sizes, names := edit.Dimensions(c.Shape)
	b.numbers("Size", names, "m", sizes, edit.Resize)
	b.numbers("Rotation", "degrees about x, y, z", "°", inDegrees(c.Rotation), edit.TurnTo)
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
	if edit.CanBeLoose(c.Shape) {
		b.toggle("Loose: it falls and tumbles", action.Loosen.Key(), c.Mass > 0, func(bool) edit.Command { return edit.SwitchLoose })
	}
}

func (b *builder) lookPage(c file.Collider) {
	for i, cell := range b.Cells(len(edit.Palette), 24, 22, 0) {
		paint := edit.Palette[i]
		b.Disc(cell.Centre(), cell.H/2-3, color.NRGBA(paint))
		if paint == c.Color || b.Hovered(cell) {
			b.Ring(cell.Centre(), cell.H/2+0.5, 1.5, ui.Ink)
		}
		if b.Clicked(cell) {
			b.do(edit.Recolor(paint))
		}
		b.Describe(fmt.Sprintf("Colour %d", i+1))
	}
	b.entry("Colour", fmt.Sprintf("#%02x%02x%02x", c.Color.R, c.Color.G, c.Color.B), func(typed string) edit.Command {
		paint, err := file.ParseColor(typed)
		if err != nil {
			return refuse(err)
		}
		return edit.Recolor(paint)
	})
	for _, patterns := range [][]file.Pattern{{file.Plain, file.Grid, file.Target}, {file.Stone, file.Wood, file.Iron}, {file.Glass, file.Keg, file.Grass}} {
		choose(b, c.Pattern, edit.Clothe, patterns...)
	}
	b.entry("Label above it", c.Label, setter(edit.Change, func(c *file.Collider) *string { return &c.Label }))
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
	b.looseSwitch(c)
	if c.Mass > 0 {
		b.quantity("Mass", "kg", c.Mass, edit.Weigh)
		b.toggle("Held until the first shot", "", c.Held, func(held bool) edit.Command {
			return edit.Change(func(c *file.Collider) { c.Held = held && c.Mass > 0 })
		})
	}
	b.toggle("Sensor: it stops nothing", "", c.Sensor, func(bool) edit.Command { return edit.SwitchSensor })
	if c.Sensor {
		b.note("A goal can ask for something to pass through it, or to come to rest in it.")
		return
	}
	if c.Mass == 0 {
		b.toggle("Liquid: shells sink in it", "", c.Liquid, func(bool) edit.Command { return edit.SwitchLiquid })
	}
	b.materialRows(c.Material, func(change func(*physics.Material)) edit.Command {
		return edit.Change(func(c *file.Collider) { change(&c.Material) })
	})
}

func (b *builder) materialRows(m physics.Material, change func(func(*physics.Material)) edit.Command) {
	if i, clicked := b.Choice(slices.Index(materials, m), materialNames...); clicked {
		b.do(change(func(m *physics.Material) { *m = materials[i] }))
	}
	b.slider(ui.Number{Label: "Restitution", Unit: "bounce", Value: m.Restitution, Max: 1, Decimals: 2},
		setter(change, func(m *physics.Material) *float64 { return &m.Restitution }))
	b.slider(ui.Number{Label: "Friction", Value: m.Friction, Max: 2, Decimals: 2},
		setter(change, func(m *physics.Material) *float64 { return &m.Friction }))
	b.slider(ui.Number{Label: "Rolling resistance", Value: m.RollingResistance, Max: 1, Decimals: 3},
		setter(change, func(m *physics.Material) *float64 { return &m.RollingResistance }))
}

func (b *builder) breakPage(c file.Collider) {
	if c.Shape.Kind == physics.Terrain {
		b.softSwitch(c)
		return
	}
	if !file.CanBreak(&c) {
		b.note("Only a solid, convex shape can break.")
		return
	}
	var names []string
	for _, each := range file.Presets {
		names = append(names, capital(each.Name))
	}
	if i, clicked := b.Choice(edit.MaterialOf(c), names...); clicked {
		b.do(edit.MakeOf(file.Presets[i]))
	}
	if b.quantity("Breaks at; 0 is never", "J", c.Strength, edit.Strengthen); c.Strength == 0 {
		return
	}
	b.quantity("Pieces", "", float64(file.PiecesOf(&c)), wholeSetter(edit.ChangeBreaking, func(c *file.Collider, count int) { c.Pieces = count }))
	if c.Mass == 0 {
		b.quantity("Their density", "kg/m³", file.DensityOf(&c), setter(edit.ChangeBreaking, func(c *file.Collider) *float64 { return &c.Density }))
	}
	b.quantity("Explodes with", "N·s", c.Explosive, setter(edit.ChangeBreaking, func(c *file.Collider) *float64 { return &c.Explosive }))
}

func (b *builder) movePage(c file.Collider) {
	b.numbers("Spin", "°/s about x, y, z", "°/s", inDegrees(c.Spin), func(axis int, degrees float64) edit.Command {
		return edit.Change(func(c *file.Collider) { c.Spin[axis] = mgl64.DegToRad(degrees) })
	})
	switch {
	case c.Mass > 0:
		b.numbers("Velocity", "m/s at the start", "m/s", c.Velocity[:], func(axis int, speed float64) edit.Command {
			return edit.Change(func(c *file.Collider) {
				if c.Mass > 0 {
					c.Velocity[axis] = speed
				}
			})
		})
		b.popUpRows(c)
		b.note("Only a fixed collider can follow a path.")
	case len(b.Selection.Colliders()) == 1:
		b.pathRows(c.Path)
	default:
		b.note("Select one collider to give it a path.")
	}
	if b.Selection.Lead() != edit.Brush {
		b.jointList()
	}
}

// popUpRows make a loose collider of a range a target of its trial.
func (b *builder) popUpRows(c file.Collider) {
	if b.Scene().Range.Weapon == "" {
		return
	}
	b.quantity("Pops up for; 0 is never", "s", c.Stays, func(seconds float64) edit.Command {
		return edit.Change(func(c *file.Collider) {
			if c.Stays = seconds; seconds == 0 {
				c.Rises = 0
			}
		})
	})
	if c.Stays > 0 {
		b.quantity("After the first shot", "s", c.Rises, setter(edit.Change, func(c *file.Collider) *float64 { return &c.Rises }))
	}
}

func (b *builder) pathRows(path physics.Path) {
	label, plotting := "Draw a path", b.Tools.InHand() == edit.Plotting
	if len(path.Points) > 0 {
		label = "Add to the path"
	}
	if clicked := b.Button(b.Row(ui.RowHeight), label, plotting); clicked && plotting {
		b.do(edit.Use(edit.Selecting))
	} else if clicked {
		b.do(edit.PlotPath)
	}
	if len(path.Points) == 0 {
		return
	}
	b.slider(ui.Number{Label: "Speed", Unit: "m/s", Value: path.Speed, Max: 15, Decimals: 1},
		setter(edit.Change, func(c *file.Collider) *float64 { return &c.Path.Speed }))
	b.toggle("Loop, not back and forth", "", path.Loop, setter(edit.Change, func(c *file.Collider) *bool { return &c.Path.Loop }))
	b.List("path", len(path.Points), 5, func(i int, row ui.Rect) {
		fields, cross := row.Cut(ui.RowHeight)
		b.NumberFields(fmt.Sprintf("Point %d", i+1), "m", fields, path.Points[i][:], b.askingEach(handleSetter(i)))
		if b.Button(cross, "×", false) {
			b.do(edit.RemoveWaypoint(i))
		}
	})
}

// handleSetter makes the commands that set one coordinate of a handle.
func handleSetter(index int) func(int, float64) edit.Command {
	return func(axis int, metres float64) edit.Command { return edit.MoveHandle(index, axis, metres) }
}
