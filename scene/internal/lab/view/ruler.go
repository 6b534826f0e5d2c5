package view

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const rulerHeight = 35.0 // points under the ground's line

var (
	rulerInk = color.NRGBA{0xfb, 0xf3, 0xdc, 0xe0}
	reachInk = color.NRGBA{0x7a, 0x3f, 0xd0, 0xff}
)

// rulerStep is the metres between the ruler's numbers.
func (p *Pass) rulerStep() float64 { return lab.RoundStep(max(64/p.metre, 0.01)) }

// rulerPass is the part of a pass that draws the axes and the reach.
type rulerPass struct{ *Pass }

// drawRuler draws the two axes, and a grid between them, as far as the picture goes.
func (p rulerPass) drawRuler() {
	c, step := p.UI, p.rulerStep()
	middle := p.from.Eye.Add(p.from.Ray(0.5, 0.5).Mul(p.from.Focus)).Sub(p.origin)
	halfWidth, halfHeight := c.Screen.W/p.metre/2, c.Screen.H/p.metre/2
	first := math.Floor(max(middle.X()-halfWidth, p.low.X()-p.origin.X())/step + 1e-9)
	last := math.Ceil((middle.X() + halfWidth) / step)
	lowest, highest := max(math.Floor((middle.Y()-halfHeight)/step), 0), math.Ceil((middle.Y()+halfHeight)/step)
	point := func(x, y float64) mgl64.Vec3 { return mgl64.Vec3{x * step, y * step, 0} }

	for y := max(lowest, 1); y <= highest; y++ {
		p.line(point(first, y), point(last, y), 1, p.faint(grid))
		if at, ok := p.seen(point(0, y)); ok && at.Y > p.free.Y && math.Abs(y*step-p.settings.Lab.Height)*p.metre > labelHeight {
			ink := p.ink
			if y*step < p.settings.Lab.Height { // on the cliff
				ink = ui.Night
			}
			c.Text(shifted(at, -26, 0), ui.AlignRight, ui.Large, ink, brief(y*step, 2))
		}
	}
	left, leftOK := p.place(point(first, 0))
	if right, rightOK := p.place(point(last+1, 0)); leftOK && rightOK {
		c.Line(shifted(left, -12, rulerHeight/2), shifted(right, 0, rulerHeight/2), rulerHeight, rulerInk)
	}
	parts := math.Round(step / lab.RoundStep(step/5)) // so that the small ticks are round too
	numbered := ui.Point{X: math.Inf(-1)}
	for x := first; x <= last; x++ {
		p.line(point(x, lowest), point(x, highest), 1, p.faint(grid))
		p.line(point(x, 0), point(x+1, 0), 2.5, ui.Night)
		for part := 1.0; part < parts; part++ {
			if at, ok := p.seen(point(x+part/parts, 0)); ok {
				c.Line(at, shifted(at, 0, 5), 1.2, ui.Night)
			}
		}
		if at, ok := p.seen(point(x, 0)); ok {
			c.Line(at, shifted(at, 0, 9), 2, ui.Night)
			if text := brief(x*step, 2); distance(at, numbered) > c.Measure(ui.Large, text)+6 { // seen aslant, they crowd
				if numbered = at; x == 0 {
					text += " m"
				}
				c.Text(shifted(at, 0, 22), ui.AlignCentre, ui.Large, ui.Night, text)
			}
		}
	}
}

// drawReach draws the boundary of what the speed can reach. In still air the cannon could turn
// any way, so from an orbit the boundary is shown as the dome that it is.
func (p rulerPass) drawReach() {
	boundary := p.bench.Reach(p.Game.World()).Boundary
	if len(boundary) == 0 {
		return
	}
	world := p.settings.World
	if math.Abs(p.from.Yaw) > 0.05 && (world.Drag == 0 || world.Wind == mgl64.Vec3{}) {
		p.drawDome(boundary)
	}
	for i := 1; i < len(boundary); i++ {
		p.line(boundary[i-1], boundary[i], 3, reachInk)
	}
	if at, ok := p.seen(boundary[len(boundary)-1]); ok {
		p.say(at, ui.Point{X: 1, Y: -1}, accelerationInk, "farthest "+digits(boundary[len(boundary)-1].X(), 2)+" m")
	}
}

func (p rulerPass) drawDome(boundary []mgl64.Vec3) {
	const meridians, stride = 24, 3
	turned := func(point mgl64.Vec3, meridian int) mgl64.Vec3 {
		return mgl64.Rotate3DY(2 * math.Pi * float64(meridian) / meridians).Mul3x1(point)
	}
	ink := ui.Fade(reachInk, 0.3)
	for meridian := range meridians {
		for i := len(boundary) - 1; i >= stride; i -= stride {
			p.line(turned(boundary[i], meridian), turned(boundary[i-stride], meridian), 1.2, ink)
			if (len(boundary)-1-i)%(3*stride) == 0 {
				p.line(turned(boundary[i], meridian), turned(boundary[i], meridian+1), 1.2, ink)
			}
		}
	}
}
