package view

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

var (
	velocityInk     = ui.Good
	accelerationInk = color.NRGBA{0xc9, 0xa2, 0xff, 0xff}
)

// vector is a quantity that is drawn as an arrow.
type vector struct {
	name, unit string
	value      mgl64.Vec3
	scale      float64 // points for each unit; it holds for the whole flight, so that arrows can be compared along it
	ink        color.NRGBA
}

// velocityScale is the points for each m/s of a shot's arrows. It is the same for all but the fastest.
func velocityScale(greatest float64) float64 { return min(10, 190/greatest) }

// studied is the probed moment, or else the shell in the air, or else the next shot's start.
func (p *Pass) studied() reading {
	switch shot := p.bench.Selected; {
	case p.probed().shot != nil:
		return p.probed()
	case shot != nil && shot.Flying():
		return reading{shot, shot.Age}
	default:
		return reading{shot: p.next}
	}
}

// dynamics lists the forces and the acceleration of a moment, as far as they are switched on.
func (p *Pass) dynamics(r reading) (vectors []vector) {
	shot, now, g := r.shot, r.sample(), r.shot.Settings.World.Gravity
	scale := min(max(6, 30/g), 100/g, 220/max(shot.Acceleration(shot.Path[0]).Len(), 1e-3))
	if force := 1.35 * scale / shot.Settings.Mass; p.show.Forces { // longer, or the acceleration would hide it
		weight, drag := shot.Weight(), shot.Drag(now)
		vectors = append(vectors, vector{"weight", "N", weight, force, ui.Ink})
		if shot.Settings.World.Drag > 0 {
			vectors = append(vectors, vector{"drag", "N", drag, force, ui.Cool}, vector{"net", "N", weight.Add(drag), force, ui.Warn})
		}
	}
	if p.show.Acceleration {
		vectors = append(vectors, vector{"a", "m/s²", shot.Acceleration(now), scale, accelerationInk})
	}
	return vectors
}

// arrowsPass is the part of a pass that draws the vectors of the studied moment.
type arrowsPass struct{ *Pass }

func (p arrowsPass) drawArrows() {
	r := p.studied()
	now, vectors := r.sample(), p.dynamics(r)
	if p.show.Velocity {
		fastest := r.shot.Speed
		if r.shot != p.next || !p.hidden {
			fastest = max(fastest, r.shot.LandingSpeed())
		}
		vectors = append(vectors, vector{"v", "m/s", now.Velocity, velocityScale(fastest), velocityInk})
	}
	for _, v := range vectors {
		if whole := v.value.Mul(v.scale); !p.show.Parts {
			p.drawNamedArrow(now.Position, whole, v.ink, v.name)
		} else if v.name != "net" { // whose parts would lie on the others
			p.drawParts(now.Position, whole, v)
		}
	}
}

// drawParts draws an arrow for each axis, and the box that they span.
func (p arrowsPass) drawParts(from, whole mgl64.Vec3, v vector) {
	tip := from.Add(whole.Mul(1 / p.metre))
	p.line(from, tip, 1.5, p.faint(guide))
	for axis, letter := range "xyz" {
		var part mgl64.Vec3
		part[axis] = whole[axis]
		name := v.name
		if len(name) == 1 {
			name += string(letter)
		}
		p.line(from.Add(part.Mul(1/p.metre)), tip, 1, p.faint(guide))
		p.drawNamedArrow(from, part, v.ink, name)
	}
}

func (p arrowsPass) drawNamedArrow(from, points mgl64.Vec3, ink color.NRGBA, name string) {
	tip, ok := p.arrow(from, points, 4, ink)
	if tail, _ := p.place(from); ok && distance(tail, tip) > 10 {
		side := ui.Point{X: math.Copysign(1, tip.X-tail.X)}
		if tail.Y-tip.Y > math.Abs(tip.X-tail.X) {
			side = above
		} else if tip.Y-tail.Y > 4*math.Abs(tip.X-tail.X) { // several point straight down, and a label under one would hide the next
			side = rightOf
		}
		p.say(tip, side, ink, name)
	}
}
