package hud

import (
	"fmt"
	"image/color"
	"math"

	"github.com/cannonade3d/cannonade/cannon/rifle"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	chartWidth   = 330.0
	chartRange   = 600.0 // m
	chartSamples = 60
)

var chartInks = [2]color.NRGBA{ui.Accent, ui.Cool}

// chart compares the rifle in hand with a rival: their drop, and which is ahead.
type chart struct {
	rival int // in weapons, counted from the second

	drawn      comparison
	shots      [2]rifle.Shot
	heights    [2][chartSamples + 1]float64 // m
	lead       [chartSamples + 1]float64    // s by which the first is ahead
	crossovers []rifle.Crossover
}

type comparison struct {
	first, second string
	zero          float64
}

func (ch *chart) update(shot rifle.Shot, zero float64) error {
	wanted := comparison{shot.Weapon().Name, weapons[(ch.rival+1)%len(weapons)].Name, zero}
	if wanted == ch.drawn {
		return nil
	}
	rival, err := weapons[(ch.rival+1)%len(weapons)].Shot(rifle.Setup{Zero: zero})
	if err != nil {
		return err
	}
	ch.drawn, ch.shots = wanted, [2]rifle.Shot{shot, rival}
	ch.crossovers = rifle.Crossovers(ch.shots[:], chartRange)
	for i := range ch.lead {
		points := ch.at(chartRange * float64(i) / chartSamples)
		ch.heights[0][i], ch.heights[1][i], ch.lead[i] = points[0].Height, points[1].Height, points[1].Time-points[0].Time
	}
	return nil
}

func (ch *chart) at(distance float64) (points [2]rifle.Point) {
	for i, shot := range ch.shots {
		points[i], _ = shot.At(min(distance, shot.Reach())) // within reach it cannot fail
	}
	return points
}

func (ch *chart) layOut(p *ui.Panel, shot rifle.Shot, zero float64) {
	c, side := p.Context, p.ForFinger(20)
	legend := [2]ui.Rect{p.Row(14), p.Row(side)}
	for i, step := range [2]int{len(weapons) - 1, 1} {
		if p.Button(ui.Rect{X: legend[1].X + (side+2)*float64(i), Y: legend[1].Y, W: side, H: side}, [2]string{"‹", "›"}[i], false) {
			ch.rival = (ch.rival + step) % len(weapons)
		}
	}
	if err := ch.update(shot, zero); err != nil {
		p.Paragraph(ui.Body, ui.Bad, sentence(err.Error()))
		return
	}
	drop, lead := newPlot(p.Row(62), ch.heights[0][:], ch.heights[1][:]), newPlot(p.Strip(36), ch.lead[:])
	drop.frame(c, "height over the line of sight", "%.1f m", 1)
	lead.frame(c, "time the first rifle is ahead", "%.0f ms", 1000)
	drop.curve(c, ch.heights[1][:], chartInks[1], ui.Dashed)
	drop.curve(c, ch.heights[0][:], chartInks[0], ui.Solid)
	lead.curve(c, ch.lead[:], ui.Ink, ui.Solid)
	axis := p.Row(8)
	for distance := 0.0; distance <= chartRange; distance += 200 {
		c.Text(ui.Point{X: drop.place(distance, 0).X, Y: axis.Y + 4}, ui.Align(distance/chartRange), ui.Small, ui.Muted, fmt.Sprintf("%.0f m", distance))
	}
	ch.annotate(p, drop, lead, legend)
}

// annotate marks the crossovers, and reads both rifles out at the pointer.
func (ch *chart) annotate(p *ui.Panel, drop, lead plot, legend [2]ui.Rect) {
	summary, distance := "Neither overtakes the other.", chartRange
	for _, crossover := range ch.crossovers {
		p.Disc(lead.place(crossover.Distance, 0), 4, ui.Good)
		p.Line(ui.Point{X: lead.place(crossover.Distance, 0).X, Y: drop.Y}, lead.place(crossover.Distance, 0), 1, ui.Fade(ui.Good, 0.5))
		leader, _ := rifle.Find(weapons, crossover.Leader) // it is one of them
		summary, distance = fmt.Sprintf("%s arrives first beyond %.0f m.", leader.Title, crossover.Distance), crossover.Distance
	}
	p.Paragraph(ui.Small, ui.Good, summary)
	if both := (ui.Rect{X: drop.X, Y: drop.Y, W: drop.W, H: lead.Bottom() - drop.Y}); p.Probed("chart", both) {
		distance = math.Round(chartRange * min(max((p.Input.Pointer.X-both.X)/both.W, 0), 1))
		x := drop.place(distance, 0).X
		p.Line(ui.Point{X: x, Y: both.Y}, ui.Point{X: x, Y: both.Bottom()}, 1, ui.Ink)
	}
	p.Describe(fmt.Sprintf("%.0f m", distance))
	p.Text(ui.Point{X: legend[0].X, Y: legend[0].Centre().Y}, ui.AlignLeft, ui.Strong, ui.Ink, fmt.Sprintf("%.0f m", distance))
	for i, point := range ch.at(distance) {
		row, weapon := legend[i], ch.shots[i].Weapon()
		name := weapon.Title
		if weapon.Assumed != 0 {
			name += "*"
			p.Paragraph(ui.Small, ui.Muted, "* "+weapon.Title+": "+weapon.AssumedNote())
		}
		p.Disc(drop.place(distance, point.Height), 3, chartInks[i])
		indent := 2*p.ForFinger(20) + 8
		width := p.Fit(ui.Point{X: row.X + indent, Y: row.Centre().Y}, ui.AlignLeft, ui.Strong, chartInks[i], name, row.W-indent-124)
		pen, under := ui.Pen{Width: 1.5, Ink: chartInks[i], Pattern: ui.Pattern(i)}, row.Centre().Y+9
		pen.Line(&p.DrawList, ui.Point{X: row.X + indent, Y: under}, ui.Point{X: row.X + indent + width, Y: under})
		p.Text(ui.Point{X: row.X + row.W - 58, Y: row.Centre().Y}, ui.AlignRight, ui.Body, ui.Ink, height(point.Height))
		p.Text(ui.Point{X: row.X + row.W, Y: row.Centre().Y}, ui.AlignRight, ui.Body, ui.Ink, fmt.Sprintf("%.3f s", point.Time))
	}
}

// plot maps distance and a value onto a rectangle.
type plot struct {
	ui.Rect
	low, high float64
}

// newPlot fits the curves, and zero, into a row, leaving room for the scale.
func newPlot(row ui.Rect, curves ...[]float64) plot {
	const scaleWidth = 48
	p := plot{Rect: ui.Rect{X: row.X + scaleWidth, Y: row.Y, W: row.W - scaleWidth, H: row.H}, high: 1e-9}
	for _, curve := range curves {
		for _, value := range curve {
			p.low, p.high = min(p.low, value), max(p.high, value)
		}
	}
	return p
}

func (p plot) place(distance, value float64) ui.Point {
	return ui.Point{X: p.X + p.W*distance/chartRange, Y: p.Y + 3 + (p.H-6)*(p.high-value)/(p.high-p.low)}
}

func (p plot) frame(c *ui.Context, title, format string, scale float64) {
	c.Fill(p.Rect, 4, ui.Fade(ui.Ink, 0.06))
	c.Line(p.place(0, 0), p.place(chartRange, 0), 1, ui.Fade(ui.Ink, 0.25))
	c.Text(ui.Point{X: p.X + 4, Y: p.Y + p.H - 8}, ui.AlignLeft, ui.Small, ui.Muted, title)
	for _, value := range [2]float64{p.low, p.high} {
		c.Text(ui.Point{X: p.X - 5, Y: min(max(p.place(0, value).Y, p.Y+5), p.Y+p.H-5)}, ui.AlignRight, ui.Small, ui.Muted, fmt.Sprintf(format, value*scale))
	}
}

func (p plot) curve(c *ui.Context, values []float64, ink color.NRGBA, pattern ui.Pattern) {
	const step = chartRange / chartSamples
	pen := ui.Pen{Width: 1.8, Ink: ink, Pattern: pattern}
	for i := 1; i < len(values); i++ {
		pen.Line(&c.DrawList, p.place(step*float64(i-1), values[i-1]), p.place(step*float64(i), values[i]))
	}
}
