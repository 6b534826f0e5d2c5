package view

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	leaves          = "leaves the world"
	noValue         = "–"
	windHeading     = "Wind" // whose column is left out in a calm
	narrowestColumn = 46.0   // on average
)

// spareColumns are left out of a narrow table, in this order. The saved table has them all.
var spareColumns = [...]string{"Projectile", "Air, kg/m³", windHeading, "g, m/s²", "h, m", "v, m/s", "Angle"}

type column struct {
	heading string
	share   float64 // of the table's width, roughly
	result  bool
	cell    func(*lab.Shot) string
}

var columns = [...]column{
	{"Angle", 0.135, false, func(s *lab.Shot) string {
		if s.Speed == 0 {
			return "drop"
		}
		return degreesOf(s) + "°"
	}},
	{"v, m/s", 0.085, false, speedOf},
	{"h, m", 0.065, false, func(s *lab.Shot) string { return lab.Figure(s.Settings.Lab.Height) }},
	{"g, m/s²", 0.075, false, func(s *lab.Shot) string { return lab.Figure(s.Settings.World.Gravity) }},
	{"Projectile", 0.135, false, func(s *lab.Shot) string { return lab.ProjectileOf(s.Settings).Name }},
	{"Air, kg/m³", 0.1, false, airOf},
	{windHeading, 0.065, false, windOf},
	{"Range, m", 0.1, true, func(s *lab.Shot) string { return ifLanded(s, s.Range()) }},
	{"Time, s", 0.085, true, func(s *lab.Shot) string { return ifLanded(s, s.Duration) }},
	{"Apex, m", 0.09, true, func(s *lab.Shot) string { return digits(s.Apex.Position.Y(), 3) }},
	{"Lands, m/s", 0.11, true, func(s *lab.Shot) string { return ifLanded(s, s.LandingSpeed()) }},
	{"Lands, °", 0.09, true, func(s *lab.Shot) string { return ifLanded(s, s.LandingAngle()) }},
}

// degreesOf and speedOf write a setting as it was typed, and a solved one as the panel has it.
func degreesOf(s *lab.Shot) string {
	return setting(mgl64.RadToDeg(s.Angle), file.InputsOf(s.Settings.Mode).Angle)
}

func speedOf(s *lab.Shot) string { return setting(s.Speed, file.InputsOf(s.Settings.Mode).Speed) }

func setting(value float64, typed bool) string {
	if typed {
		return lab.Figure(value)
	}
	return brief(value, 2)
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
	if !p.hidden && p.aimed.Status != aim.OutOfReach && !p.repeats(p.next) {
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
	cells := func(y float64, write func(col column, at ui.Point, width float64)) {
		at := ui.Point{X: head.X - 6, Y: y}
		for _, each := range shown {
			width := each.share / whole * head.W
			if at.X += width; at.X-width < head.X { // the first leaves room for the badge
				width -= 20
			}
			write(each, at, width-3)
		}
	}
	cells(head.Centre().Y, func(col column, at ui.Point, width float64) {
		c.Fit(at, ui.AlignRight, headFont, ui.Muted, col.heading, width)
	})

	// A new shot gives the list a new name, which takes it back to its top.
	panel.List(fmt.Sprint("shots ", len(p.bench.Shots)), len(shots), visible, func(i int, row ui.Rect) {
		shot := shots[i]
		p.tableRow(shot, row)
		if shot.Leaves && !shot.Flying() {
			c.Text(ui.Point{X: head.Right() - 6, Y: row.Centre().Y}, ui.AlignRight, fonts[true], ui.Warn, leaves)
		}
		cells(row.Centre().Y, func(col column, at ui.Point, width float64) {
			ink, text := ui.Ink, col.cell(shot)
			switch {
			case col.result && shot.Leaves:
				text = ""
			case shot == p.next:
				ink = ui.Muted
			case col.result && shot.Flying():
				text = ""
			case col.result:
				ink = ui.Accent
			}
			c.Fit(at, ui.AlignRight, fonts[col.result], ink, text, width)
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
			c.Fit(shifted(rest.Centre(), 0, -12), ui.AlignCentre, font, ui.Ink, p.invitation(), rest.W)
			c.Fit(shifted(rest.Centre(), 0, 14), ui.AlignCentre, font, ui.Muted, "Each shot is listed here. Point at its trail to read it.", rest.W)
		}
	}
}

// invitation speaks only of what is there to be done.
func (p notebookPass) invitation() string {
	switch {
	case p.Game.Sitting() != nil:
		return ""
	case p.flagging():
		return "Plant a flag where it will land. Then fire."
	case p.within(1, raise) == 0:
		return "Drag the arrow. Then fire."
	case !p.showsTarget():
		return "Drag the arrow or the cannon. Then fire."
	}
	return "Drag the arrow, the cannon or the target. Then fire."
}

// repeats reports whether a shot would be one of the last few over again.
func (p notebookPass) repeats(next *lab.Shot) bool {
	last := p.bench.Shots[max(len(p.bench.Shots)-2, 0):]
	return slices.ContainsFunc(last, func(s *lab.Shot) bool {
		was := s.Settings
		was.Lab.Show, was.Lab.HideAnswers, was.Lab.Homework = next.Settings.Lab.Show, false, next.Settings.Lab.Homework
		return was == next.Settings
	})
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
