package table

import (
	"image/color"
	"math"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

var (
	ink       = color.RGBA{0x22, 0x2b, 0x38, 0xff}
	faintInk  = color.RGBA{0x6b, 0x75, 0x84, 0xff}
	gridColor = color.RGBA{0xe4, 0xe8, 0xee, 0xff}

	// The first four differ for colour-blind readers too.
	curveColors = []color.RGBA{
		{0x00, 0x72, 0xb2, 0xff}, {0xe6, 0x7e, 0x00, 0xff}, {0x00, 0x9e, 0x73, 0xff}, {0xcc, 0x5f, 0xa7, 0xff},
		{0x56, 0xb4, 0xe9, 0xff}, {0xb2, 0x22, 0x22, 0xff}, {0x6a, 0x4c, 0xc4, 0xff}, {0x3b, 0x3b, 0x3b, 0xff},
		{0x9a, 0xa8, 0x00, 0xff}, {0x8c, 0x56, 0x4b, 0xff},
	}
)

// curveStyle dashes the later curves, so that weapons with the same figures all show.
func curveStyle(index int) draw.LineStyle {
	style := draw.LineStyle{Color: curveColors[index], Width: 1.8}
	const solidCurves = 3
	if index >= solidCurves {
		style.Dashes = []vg.Length{4, vg.Length(2 * (index - solidCurves + 1))}
	}
	return style
}

func textStyle(size vg.Length, colour color.Color) text.Style {
	return text.Style{Color: colour, Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}, Handler: plot.DefaultTextHandler}
}

func restyle(style *text.Style, size vg.Length, colour color.Color) {
	style.Font, style.Color = textStyle(size, colour).Font, colour
}

func newPanel(title, quantity string) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title, "Distance (m)", quantity
	p.Title.Padding = 8
	restyle(&p.Title.TextStyle, 15, ink)
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		restyle(&axis.Label.TextStyle, 11, ink)
		restyle(&axis.Tick.Label, 10, faintInk)
		axis.Label.Padding, axis.Padding = 5, 0
		axis.Color, axis.Tick.Color = faintInk, faintInk
		axis.Tick.Length = 4
		axis.Tick.Marker = plot.TickerFunc(roundTicks)
	}
	restyle(&p.Legend.TextStyle, 10.5, ink)
	p.Legend.Left, p.Legend.XOffs, p.Legend.YOffs, p.Legend.Padding = true, 12, 8, 3
	p.Legend.ThumbnailWidth, p.Legend.YPosition = 24, draw.PosCenter
	rule := draw.LineStyle{Color: gridColor, Width: 0.7}
	p.Add(&plotter.Grid{Vertical: rule, Horizontal: rule})
	return p
}

// fitAxes ends the distance axis at to, and widens the other to whole ticks.
func fitAxes(p *plot.Plot, to float64) {
	p.X.Min, p.X.Max = 0, to
	const leastSpan = 1e-6 // for a bullet that flies along the line of sight
	p.Y.Max = max(p.Y.Max, p.Y.Min+leastSpan)
	step := roundStep(p.Y.Max - p.Y.Min)
	p.Y.Min, p.Y.Max = math.Floor(p.Y.Min/step)*step, p.Y.Max+step/3
}

// roundStep returns 1, 2 or 5 times a power of ten that divides span into 4 to 10 parts.
func roundStep(span float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(span))))
	switch {
	case span <= 2*power:
		return power / 5
	case span <= 5*power:
		return power / 2
	}
	return power
}

func roundTicks(least, most float64) []plot.Tick {
	step := roundStep(most - least)
	places := max(0, -int(math.Floor(math.Log10(step))))
	var ticks []plot.Tick
	for i := math.Ceil(least/step - 1e-9); i <= most/step+1e-9; i++ {
		ticks = append(ticks, plot.Tick{Value: min(max(i*step, least), most), Label: fixed(i*step, places)})
	}
	return ticks
}

// lineOfSight draws and names the level from which heights are measured.
type lineOfSight struct{}

func (lineOfSight) Plot(area draw.Canvas, p *plot.Plot) {
	_, toY := p.Transforms(&area)
	area.StrokeLine2(draw.LineStyle{Color: faintInk, Width: 0.8, Dashes: []vg.Length{3, 3}}, area.Min.X, toY(0), area.Max.X, toY(0))
	style := textStyle(9, faintInk)
	style.XAlign, style.YAlign = text.XRight, text.YTop
	area.FillText(style, vg.Point{X: area.Max.X - 4, Y: toY(0) - 3}, "line of sight")
}

func (lineOfSight) DataRange() (xmin, xmax, ymin, ymax float64) { return 0, 0, 0, 0 }

// numberedDot is a pin on a curve, whose number the legend repeats.
type numberedDot struct {
	number int
	at     plotter.XY
}

func (d numberedDot) Plot(area draw.Canvas, p *plot.Plot) {
	toX, toY := p.Transforms(&area)
	foot := vg.Point{X: toX(d.at.X), Y: toY(d.at.Y)}
	head := foot.Add(vg.Point{X: vg.Length(8 - 16*(d.number%2)), Y: 22}) // neighbours lean opposite ways
	area.StrokeLine2(draw.LineStyle{Color: ink, Width: 0.7}, foot.X, foot.Y, head.X, head.Y)
	area.DrawGlyph(draw.GlyphStyle{Color: ink, Radius: 2.2, Shape: draw.CircleGlyph{}}, foot)
	d.drawHead(&area, head)
}

func (d numberedDot) Thumbnail(area *draw.Canvas) {
	d.drawHead(area, area.Center().Add(vg.Point{Y: 1}))
}

func (d numberedDot) drawHead(area *draw.Canvas, centre vg.Point) {
	area.DrawGlyphNoClip(draw.GlyphStyle{Color: ink, Radius: 6, Shape: draw.CircleGlyph{}}, centre)
	style := textStyle(8.5, color.White)
	style.XAlign, style.YAlign = text.XCenter, text.YCenter
	area.FillText(style, centre.Add(vg.Point{Y: 0.8}), strconv.Itoa(d.number))
}
