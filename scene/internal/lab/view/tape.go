package view

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// tape is the ends of the measuring tape. They are equal until it is laid out.
type tape [2]mgl64.Vec3

// tapeEnd is a handle, which catches on the trails and on the ground.
type tapeEnd int

func (e tapeEnd) at(p *Pass) (mgl64.Vec3, float64) {
	if !p.show.Tape {
		return mgl64.Vec3{}, 0
	}
	return p.tape[e], 16
}

func (e tapeEnd) move(p *Pass, to mgl64.Vec3) {
	const pull = 9 // points
	at, _ := p.place(to)
	if found, away := p.nearest(at, p.bench.Trails()...); away < pull {
		to = found.sample().Position
	} else if to.Y()*p.metre < pull {
		to[1] = 0
	}
	p.tape[e] = to
}

func (p *Pass) drawTape() {
	if !p.show.Tape {
		p.tape = tape{} // so that it comes back in the picture
		return
	}
	if step := p.rulerStep(); p.tape == (tape{}) {
		p.tape = tape{{3 * step, 2 * step, 0}, {6 * step, 2 * step, 0}}
	}
	from, to := p.tape[0], p.tape[1]
	apart := to.Sub(from)
	level := math.Hypot(apart.X(), apart.Z())
	corner := mgl64.Vec3{to.X(), from.Y(), to.Z()}
	if slanted := min(level, math.Abs(apart.Y()))*p.metre > 4; slanted {
		p.dashes([]mgl64.Vec3{from, corner, to}, 1.5, 0.5, p.faint(dashed))
		p.sayBetween(from, corner, ui.Point{Y: math.Copysign(1, apart.Y())}, ui.Ink, level)
		p.sayBetween(corner, to, ui.Point{X: math.Copysign(1, apart.X())}, ui.Ink, math.Abs(apart.Y()))
	}
	p.line(from, to, 7, ui.Night)
	p.line(from, to, 4, ui.Accent)
	for end := range tapeEnd(len(p.tape)) {
		if at, ok := p.seen(p.tape[end]); ok {
			p.UI.Ring(at, 12, 5, ui.Night)
			p.UI.Ring(at, 11, 3, ui.Accent)
		}
	}
	p.sayBetween(from, to, ui.Point{}, ui.Accent, apart.Len())
}

func (p *Pass) sayBetween(from, to mgl64.Vec3, side ui.Point, ink color.NRGBA, metres float64) {
	if at, ok := p.seen(from.Add(to).Mul(0.5)); ok {
		if side == (ui.Point{}) && to.Sub(from).Len()*p.metre < 150 { // it would hide the ends
			side = above
		}
		p.say(at, side, ink, digits(metres, 3)+" m")
	}
}
