package view

import (
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// graph is some curves against time or, with none, range against angle.
type graph struct {
	title  string
	curves []curve // solid, dashed and dotted
}

type curve struct {
	name  string
	ink   color.NRGBA
	value func(*lab.Shot, lab.Sample) float64
}

var graphs = [...]graph{
	{"Position, m", []curve{
		{"x", ui.Cool, func(_ *lab.Shot, s lab.Sample) float64 { return s.Position.X() }},
		{"y", ui.Bad, func(_ *lab.Shot, s lab.Sample) float64 { return s.Position.Y() }},
	}},
	{"Velocity, m/s", []curve{
		{"vx", ui.Cool, func(_ *lab.Shot, s lab.Sample) float64 { return s.Velocity.X() }},
		{"vy", ui.Bad, func(_ *lab.Shot, s lab.Sample) float64 { return s.Velocity.Y() }},
		{"v", velocityInk, func(_ *lab.Shot, s lab.Sample) float64 { return s.Velocity.Len() }},
	}},
	{"Energy, J", []curve{
		{"KE", velocityInk, (*lab.Shot).Kinetic},
		{"PE", ui.Bad, (*lab.Shot).Potential},
		{"sum", ui.Accent, func(shot *lab.Shot, s lab.Sample) float64 { return shot.Kinetic(s) + shot.Potential(s) }},
	}},
	{"Range, m", nil},
}

// graphsPage shows the selected shot, or else the next. A click enlarges a graph, and another puts it back.
func (p notebookPass) graphsPage(panel *ui.Panel, height float64) {
	area, shot, state := panel.Row(height), p.bench.Selected, &p.notebook
	if shot == nil && p.hidden {
		p.UI.Fit(area.Centre(), ui.AlignCentre, ui.Figure, ui.Ink, "Fire a shot to see its graphs.", area.W)
		return
	} else if shot == nil {
		shot = p.next
	}
	if state.enlarged != nil {
		if p.drawGraph(state.enlarged, area, shot, ui.Large, ui.Large); p.UI.Clicked(area) {
			state.enlarged = nil
		}
		return
	}
	titles, figures := ui.Figure, ui.Strong
	if area.W < widePage {
		titles, figures = ui.Small, ui.Small
	}
	for i := range graphs {
		cell := area.Cell(i, len(graphs), 14)
		if area.W < narrowPage {
			cell = area.Cell(i%2, 2, 14)
			cell.Y, cell.H = cell.Y+float64(i/2)*(cell.H/2+2), cell.H/2-2
		}
		if p.drawGraph(&graphs[i], cell, shot, titles, figures); p.UI.Clicked(cell) {
			state.enlarged = &graphs[i]
		}
	}
}

func (p notebookPass) drawGraph(g *graph, area ui.Rect, shot *lab.Shot, titles, figures ui.Font) {
	c, heading := p.UI, ui.Rect{X: area.X, Y: area.Y, W: area.W, H: lineHeight(p.UI, titles)}
	area.Y, area.H = area.Y+heading.H+4, area.H-heading.H-4
	c.Text(ui.Point{X: heading.X, Y: heading.Centre().Y}, ui.AlignLeft, titles, ui.Ink, g.title)
	if g.curves == nil && p.hidden {
		c.Fit(area.Centre(), ui.AlignCentre, figures, ui.Muted, "Hidden", area.W)
		return
	} else if g.curves == nil {
		c.Text(ui.Point{X: heading.Right(), Y: heading.Centre().Y}, ui.AlignRight, titles, ui.Muted, p.drawRanges(area, figures))
		return
	}
	low, high := 0.0, 0.0
	for _, each := range g.curves {
		for _, sample := range shot.Path {
			low, high = min(low, each.value(shot, sample)), max(high, each.value(shot, sample))
		}
	}
	axes := newAxes(c, area, figures, shot.Duration, low, high)
	axes.draw(lab.RoundStep(axes.end*3*lineHeight(c, figures)/axes.W), " s")
	if c.Hovered(axes.Rect) && shot != p.next {
		time := mgl64.Round(axes.end*(c.Input.Pointer.X-axes.X)/axes.W, 2)
		p.hovered, p.notebook.probing = reading{shot, min(time, shot.Age)}, true
	}
	probed := p.probed()
	if probed.shot == shot {
		c.Line(axes.place(probed.time, axes.low), axes.place(probed.time, axes.high), 1, ui.Ink)
	}
	for i, each := range slices.Backward(g.curves) {
		pen := ui.Pen{Width: axes.stroke(), Ink: each.ink, Pattern: ui.Pattern(i)}
		from, name := axes.place(0, each.value(shot, shot.Path[0])), each.name
		for sample := range shot.Flown() {
			to := axes.place(sample.Time, each.value(shot, sample))
			pen.Line(&c.DrawList, from, to)
			from = to
		}
		if probed.shot == shot {
			value := each.value(shot, probed.sample())
			if c.Disc(axes.place(probed.time, value), 2*axes.stroke(), each.ink); p.notebook.enlarged != nil {
				name += " " + digits(value, 3)
			}
		}
		// Its name is underlined as it is drawn.
		width, under := max(c.Measure(titles, name), 14), heading.Bottom()+1
		c.Text(ui.Point{X: heading.Right() - width/2, Y: heading.Centre().Y}, ui.AlignCentre, titles, each.ink, name)
		(&ui.Pen{Width: 1.8, Ink: each.ink, Pattern: pen.Pattern}).Line(&c.DrawList, ui.Point{X: heading.Right() - width, Y: under}, ui.Point{X: heading.Right(), Y: under})
		heading.W -= width + 7
	}
}

// drawRanges draws range against angle at the present speed, with the shots that belong on that curve. It returns the best angle.
func (p notebookPass) drawRanges(area ui.Rect, font ui.Font) string {
	reach := p.bench.Reach(p.Game.World())
	ranges, farthest := reach.Ranges[:], slices.Max(reach.Ranges[:])
	axes, step := newAxes(p.UI, area, font, 90, 0, farthest), 15.0
	if axes.W < 14*lineHeight(p.UI, font) {
		step = 45
	}
	axes.draw(step, "°")
	for degrees := 1; degrees < len(ranges); degrees++ {
		p.UI.Line(axes.place(float64(degrees-1), ranges[degrees-1]), axes.place(float64(degrees), ranges[degrees]), axes.stroke(), accelerationInk)
	}
	if p.next.Angle >= 0 {
		p.UI.Line(axes.place(mgl64.RadToDeg(p.next.Angle), 0), axes.place(mgl64.RadToDeg(p.next.Angle), axes.high), 1, ui.Accent)
	}
	for _, shot := range p.bench.Trails() {
		alike := shot.Settings.World == p.settings.World && shot.Settings.Lab.Height == p.settings.Lab.Height && math.Abs(shot.Speed-p.next.Speed) < 1e-6
		if alike && shot.Angle >= 0 && !shot.Flying() && shot.Range() <= 1.01*axes.high {
			p.UI.Disc(axes.place(mgl64.RadToDeg(shot.Angle), shot.Range()), 2.5*axes.stroke(), inkOf(shot))
		}
	}
	if farthest == 0 {
		return ""
	}
	return "best at " + brief(reach.BestAngle, 1) + "°"
}
