package hud

import (
	"errors"
	"math"

	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// landRows lays out the stroke, and the terrain that it shapes.
func (b *builder) landRows() {
	item, options := b.Selection.Land(), b.Tools.Options()
	if item == edit.Nothing {
		if b.Button(b.Row(ui.RowHeight), "Make hills", true) {
			b.do(edit.MakeHills(1))
		}
		return
	}
	if i, clicked := b.Choice(int(options.Stroke), "Raise", "Lower", "Smooth"); clicked {
		b.do(edit.SetOptions(func(o *edit.Options) { o.Stroke = edit.Stroke(i) }))
	}
	b.slider(ui.Number{Label: "Radius", Unit: "m", Value: options.Radius, Min: 1, Max: 20, Decimals: 1},
		setter(edit.SetOptions, func(o *edit.Options) *float64 { return &o.Radius }))
	c := b.Model.Solid(item)
	b.Heading("Hills")
	b.quantity("Seed", "", float64(c.Hills.Seed), func(seed float64) edit.Command {
		if seed != math.Trunc(seed) || math.Abs(seed) > math.MaxInt32 {
			return refuse(errNotWhole)
		}
		return edit.MakeHills(int(seed))
	})
	if b.Button(b.Row(ui.RowHeight), "Other hills", false) {
		b.do(edit.MakeHills(c.Hills.Seed + 1))
	}
	sizes, names := edit.Dimensions(c.Shape)
	b.numbers("Size", names, "m", sizes, edit.ResizeLand)
	b.softSwitch(c)
}

var errNotWhole = errors.New("it must be a whole number, and not a huge one")

func (b *builder) softSwitch(terrain file.Collider) {
	b.toggle("Soft: blasts dig craters", "", terrain.Soft, setter(edit.ChangeLand, func(c *file.Collider) *bool { return &c.Soft }))
}
