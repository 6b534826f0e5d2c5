package scenegraph

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

type particleKind uint8

const (
	puff  particleKind = iota // a soft disc that slows, swells and rises
	blaze                     // a puff of fire, which cools to its tint
	flame                     // a tongue of fire that rises along its travel, and dwindles
	spark                     // a bright streak that falls
	drop                      // a soft disc that is thrown up by its travel, and comes down again
	wave                      // a ring that spreads about its travel
)

// particle is a function of time, so pausing and slow motion need no help.
type particle struct {
	kind       particleKind
	born, life float64 // s
	origin     mgl64.Vec3
	travel     mgl64.Vec3 // m, over its whole life
	size       float64    // m: the final radius
	tint       color.NRGBA
}

func (each *particle) burns(now float64) bool {
	return each.kind == flame || each.kind == blaze && now < each.born+0.6*each.life
}

func (each *particle) draw(p *drawList, now float64) {
	if now < each.born-physics.StepTime { // an event is timed at the end of its step
		return
	}
	age := max(now-each.born, 0)
	spent := min(age/each.life, 1)
	eased, tint := 1-(1-spent)*(1-spent)*(1-spent), ui.Fade(each.tint, 1-spent*spent)
	switch each.kind {
	case puff, blaze:
		if each.kind == blaze {
			eased, tint = math.Sqrt(eased), ui.Fade(cooling(0.1+1.5*spent, each.tint), 1-spent*spent*spent)
		}
		p.puff(each.origin.Add(each.travel.Mul(eased)).Add(camera.Up.Mul(0.6*each.size*age)), each.size*(0.35+0.65*eased), tint)
	case flame:
		p.puff(each.origin.Add(each.travel.Mul(spent)), each.size*min(0.4+4*spent, 1.15-spent), cooling(0.15+0.65*spent, tint))
	case spark:
		at := func(spent float64) mgl64.Vec3 {
			return each.origin.Add(each.travel.Mul(spent * (2 - spent))).Sub(camera.Up.Mul(2.5 * spent * spent))
		}
		p.stroke(at(max(spent-0.08, 0)), at(spent), 2.5, tint)
	case drop:
		way := mgl64.Vec3{each.travel.X() * spent, math.Abs(each.travel.Y()) * 4 * spent * (1 - spent), each.travel.Z() * spent}
		p.puff(each.origin.Add(way), each.size, tint)
	case wave:
		radius := each.size * (0.1 + 0.9*eased)
		p.mark(torus, ring(each.origin, camera.Standing(each.travel, camera.Forward), radius, 0.04*each.size*(1-spent), tint))
	}
}

// cooling is the colour of fire, from white heat at 0 to its smoke's at 1.
func cooling(share float64, smoke color.NRGBA) color.NRGBA {
	ramp := [...]color.NRGBA{rgb(0xfffbe0), rgb(0xffd23e), flameColor, rgb(0xd2401e), smoke}
	step, part := math.Modf(min(share, 0.999) * float64(len(ramp)-1))
	return blend(ramp[int(step)], ramp[int(step)+1], part)
}

func blend(from, to color.NRGBA, share float64) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a))) }
	return color.NRGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), mix(from.A, to.A)}
}

// chip is a crumb that is too small to be a body. It flies, lies a moment on its floor, and shrinks away.
type chip struct {
	born, life       float64 // s
	origin, velocity mgl64.Vec3
	size             mgl64.Vec3
	floor            float64 // m
	pattern          file.Pattern
	tint             color.NRGBA
}

func (c *chip) draw(p *drawList, now float64) {
	const gravity, spin = 10, 11 // m/s² and rad/s
	age, up := max(now-c.born, 0), c.velocity.Y()
	flown := min(age, (up+math.Sqrt(up*up+2*gravity*max(c.origin.Y()-c.floor, 0)))/gravity)
	at := c.origin.Add(c.velocity.Mul(flown)).Sub(camera.Up.Mul(gravity / 2 * flown * flown))
	turn := mgl64.QuatRotate(spin*flown+up, mgl64.Vec3{c.velocity.Z(), 0.5, -c.velocity.X()}.Normalize())
	if left := 4 * (1 - age/c.life); left > 0 {
		p.solid(c.pattern, wedge, place(at, camera.Turned(turn), c.size.Mul(min(left, 1)), c.tint))
	}
}
