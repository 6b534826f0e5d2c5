package view

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	noValue         = "–"
	windHeading     = "Wind" // whose column is left out in a calm
	narrowestColumn = 54.0   // on average
)

// spareColumns are left out of a narrow table, in this order. The saved table has them all.
var spareColumns = [...]string{"Projectile", "Air, kg/m³", windHeading, "g, m/s²", "Arrival, m/s", "h, m"}

type column struct {
	heading string
	share   float64 // of the table's width, roughly
	result  bool
	cell    func(*lab.Shot) string
}

var columns = [...]column{
	{"Angle", 0.125, false, func(s *lab.Shot) string {
		if s.Speed == 0 {
			return "drop"
		}
		return brief(mgl64.RadToDeg(s.Angle), 2) + "°"
	}},
	{"v, m/s", 0.075, false, func(s *lab.Shot) string { return brief(s.Speed, 2) }},
	{"h, m", 0.065, false, func(s *lab.Shot) string { return brief(s.Settings.Lab.Height, 2) }},
	{"g, m/s²", 0.075, false, func(s *lab.Shot) string { return brief(s.Settings.World.Gravity, 2) }},
	{"Projectile", 0.135, false, func(s *lab.Shot) string { return lab.ProjectileOf(s.Settings).Name }},
	{"Air, kg/m³", 0.1, false, airOf},
	{windHeading, 0.065, false, windOf},
	{"Range, m", 0.1, true, func(s *lab.Shot) string { return ifLanded(s, s.Range()) }},
	{"Time, s", 0.085, true, func(s *lab.Shot) string { return ifLanded(s, s.Duration) }},
	{"Apex, m", 0.09, true, func(s *lab.Shot) string { return digits(s.Apex.Position.Y(), 3) }},
	{"Arrival, m/s", 0.11, true, func(s *lab.Shot) string { return ifLanded(s, s.End().Velocity.Len()) }},
}

func airOf(s *lab.Shot) string {
	if density := s.AirDensity(); density > 0 {
		return digits(density, 3)
	}
	return "none"
}

func windOf(s *lab.Shot) string {
	switch world := s.Settings.World; {
	case world.Drag == 0 || world.Wind == mgl64.Vec3{}:
		return noValue
	case world.Wind.Z() == 0:
		return brief(world.Wind.X(), 1)
	default:
		return brief(world.Wind.X(), 0) + ", " + brief(world.Wind.Z(), 0)
	}
}

func ifLanded(s *lab.Shot, value float64) string {
	if s.Struck == "" {
		return noValue
	}
	return digits(value, 3)
}

// tablePage lists the next shot, and then the fired ones from the newest.
func (p notebookPass) tablePage(panel *ui.Panel, height float64) {
	const barWidth = 12.0
	pitch := p.UI.Pitch()
	visible := int((height - 20) / pitch)
	c, shots := p.UI, slices.Clone(p.bench.Shots)
	if p.Arc && p.aimed.Status != aim.OutOfReach && !p.repeats(p.next) {
		shots = append(shots, p.next)
	}
	slices.Reverse(shots)
	head := panel.Strip(height - rowGap - (float64(visible)*pitch - 2))
	head.W -= barWidth
	headFont, fonts := ui.Figure, map[bool]ui.Font{false: ui.Large, true: ui.Large} // for settings, and for results
	if head.W < widePage {
		headFont, fonts = ui.Small, map[bool]ui.Font{false: ui.Strong, true: ui.Figure}
	}
	shown, whole := slices.Clone(columns[:]), 0.0
	if !slices.ContainsFunc(shots, func(s *lab.Shot) bool { return windOf(s) != noValue }) {
		shown = slices.DeleteFunc(shown, func(each column) bool { return each.heading == windHeading })
	}
	for _, heading := range spareColumns {
		if len(shown) > int(head.W/narrowestColumn) {
			shown = slices.DeleteFunc(shown, func(each column) bool { return each.heading == heading })
		}
	}
	for _, each := range shown {
		whole += each.share
	}
	cells := func(y float64, write func(column, ui.Point)) {
		at := ui.Point{X: head.X - 6, Y: y}
		for _, each := range shown {
			at.X += each.share / whole * head.W
			write(each, at)
		}
	}
	cells(head.Centre().Y, func(col column, at ui.Point) { c.Text(at, ui.AlignRight, headFont, ui.Muted, col.heading) })

	// A new shot gives the list a new name, which takes it back to its top.
	panel.List(fmt.Sprint("shots ", len(p.bench.Shots)), len(shots), visible, func(i int, row ui.Rect) {
		shot := shots[i]
		p.tableRow(shot, row)
		cells(row.Centre().Y, func(col column, at ui.Point) {
			ink, text := ui.Ink, col.cell(shot)
			switch {
			case shot == p.next:
				ink = ui.Muted
			case col.result && shot.Flying():
				text = ""
			case col.result:
				ink = ui.Accent
			}
			c.Text(at, ui.AlignRight, fonts[col.result], ink, text)
		})
	})
	if spare := visible - len(shots); spare > 0 {
		listed := 0.0
		if len(shots) > 0 {
			listed = pitch*float64(len(shots)) - 2 + rowGap
		}
		rest := panel.Strip(height - head.H - rowGap - listed)
		if len(p.bench.Shots) == 0 {
			font := map[bool]ui.Font{false: ui.Figure, true: ui.Body}[c.Cramped()]
			c.Text(shifted(rest.Centre(), 0, -12), ui.AlignCentre, font, ui.Ink, "Drag the arrow, the cannon or the target. Then fire.")
			c.Text(shifted(rest.Centre(), 0, 14), ui.AlignCentre, font, ui.Muted, "Each shot is listed here. Point at its trail to read it.")
		}
	}
}

// repeats reports whether a shot would be one of the last few over again.
func (p notebookPass) repeats(next *lab.Shot) bool {
	last := p.bench.Shots[max(len(p.bench.Shots)-2, 0):]
	return slices.ContainsFunc(last, func(s *lab.Shot) bool { return s.Settings == next.Settings })
}

func (p notebookPass) tableRow(shot *lab.Shot, row ui.Rect) {
	c := p.UI
	if shot == p.next {
		c.Text(ui.Point{X: row.X + 2, Y: row.Centre().Y}, ui.AlignLeft, ui.Strong, ui.Muted, "next")
		return
	}
	if c.Clicked(row) {
		p.Ask(action.SelectShot{Number: shot.Number})
	}
	if shot == p.bench.Selected || c.Hovered(row) {
		c.Fill(row, row.H/2, ui.Fade(ui.Ink, 0.1))
	}
	badge(c, ui.Point{X: row.X + row.H/2, Y: row.Centre().Y}, shot)
}
