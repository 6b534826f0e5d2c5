package scenegraph

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const maxChips = 700

var earthColor = rgb(0x6b4f35)

// debris is what a material sheds as it breaks.
type debris struct {
	chips int
	size  mgl64.Vec3 // m
	dust  float64    // its opacity
}

func debrisOf(pattern file.Pattern) debris {
	switch pattern {
	case file.Glass:
		return debris{26, mgl64.Vec3{0.015, 0.16, 0.22}, 0}
	case file.Wood, file.Keg:
		return debris{14, mgl64.Vec3{0.05, 0.05, 0.5}, 0.25}
	default:
		return debris{10, mgl64.Vec3{0.15, 0.13, 0.19}, 0.5}
	}
}

// throw adds count copies of a chip, each varied, with up to spread m/s more along each axis.
func (e *effects) throw(count int, spread float64, model chip) {
	e.lastAtLeast(model.born + model.life)
	for range min(count, (maxChips-len(e.chips))/8) { // fewer and fewer, so that the last break has some too
		each, way := model, e.scatter(spread)
		each.origin, each.velocity = model.origin.Add(way.Mul(0.06)), model.velocity.Mul(e.upToOne(0.3)).Add(way)
		each.life, each.size = model.life*e.upToOne(0.6), model.size.Mul(e.upToOne(0.4))
		e.chips = append(e.chips, each)
	}
}

// shatter sheds chips and dust from a collider that has broken, over a floor.
func (e *effects) shatter(broke session.Broke, c *file.Collider, floor float64) {
	_, half := extent(&c.Shape, mgl64.QuatIdent())
	shed, size, tint := debrisOf(c.Pattern), mgl64.Clamp(half.Len(), 0.2, 1.3), color.NRGBA(c.Color)
	e.collapseUntil(broke.Time + afterHit)
	e.throw(shed.chips, 3.2, chip{broke.Time, 2.6, broke.At, camera.Up.Mul(3.5), shed.size.Mul(math.Sqrt(size)), floor, c.Pattern, blend(tint, ui.Ink, 0.2)})
	if shed.dust == 0 {
		e.spray(14, 2, particle{spark, broke.Time, 0.6, broke.At, camera.Up, 0, foamColor})
		return
	}
	// Dust that is already thick gets little more: it would hide the pieces, and each layer of it is slow in software.
	count := max(4-len(e.particles)/50, 1)
	e.spray(count, 1.2*size, particle{puff, broke.Time, 2.2, broke.At, e.scatter(0.6 * size), 1.25 * size, ui.Fade(blend(dustColor, tint, 0.35), shed.dust)})
}

// explosion is a fireball and its smoke, with earth if it digs. What is on the ground goes on burning.
func (e *effects) explosion(blast session.Blasted, ground *floors) {
	at, now, scale := blast.At, blast.Time, blast.Radius/sim.BlastRadius
	floor := ground.below(at)
	if blast.Shell == 0 { // a keg
		scale *= 1.3
	}
	normal := camera.Up
	if e.bombed.Point.Sub(at).Len() < 1 && e.bombed.Normal.Len() > 0 { // a wall would hide fire that went straight up
		normal = e.bombed.Normal
	}
	up, out := camera.Up.Mul(scale), normal.Mul(scale)
	e.flash = particle{born: now, life: 0.4, origin: at.Add(out.Mul(1.5)), size: 150 * scale}
	e.spray(1, 0, particle{wave, now, 0.4, at.Add(out.Mul(0.15)), normal, blast.Radius, ui.Fade(flashColor, 0.6)})
	e.spray(6, 0.8*scale, particle{puff, now + 0.15, 2.6, at.Add(up), up.Mul(3), 1.2 * scale, ui.Fade(ashColor, 0.5)})
	e.spray(11, 1.2*scale, particle{blaze, now, 1, at, out.Mul(2.4), 1.35 * scale, ui.Fade(sootColor, 0.7)})
	e.spray(4, 0.7*scale, particle{blaze, now, 1.8, at, out.Mul(1.8), 0.85 * scale, ui.Fade(ashColor, 0.5)}) // its core stays hot
	e.spray(int(26*scale), 4*scale, particle{spark, now, 0.9, at, out.Mul(6), 0, ui.Accent})
	if at.Y()-floor > blast.Radius/2 || ground.wet(at.Add(up)) {
		return
	}
	if blast.Crater > 0 {
		e.throw(int(30*scale), 3.5, chip{now, 3, at, camera.Up.Mul(9), cube(0.26 * math.Sqrt(scale)), floor, file.Plain, earthColor})
	}
	for range int(3 * scale) {
		spot := at.Add(mgl64.Vec3{e.upToOne(-1), 0, e.upToOne(-1)}.Mul(0.9 * scale))
		spot[1] = ground.below(spot)
		e.burn(spot, now+0.2, 3*scale*e.upToOne(0.5))
	}
}

// burn keeps a small fire at a point for some seconds, dying down.
func (e *effects) burn(at mgl64.Vec3, now, seconds float64) {
	const gap = 0.11 // s from one flame to the next
	for age := 0.0; age < seconds; age += gap {
		size := 0.36 * math.Sqrt(1-age/seconds)
		e.spray(1, 0, particle{flame, now + age, 0.55, at.Add(e.scatter(0.3 * size)), camera.Up.Mul(3.6 * size).Add(e.scatter(0.4 * size)), size, ashColor})
	}
}

// burst is a cluster opening.
func (e *effects) burst(at mgl64.Vec3, now float64) {
	e.spray(5, 0.5, particle{puff, now, 1.6, at, mgl64.Vec3{}, 0.7, ui.Fade(smokeColor, 0.85)})
	e.spray(2, 0.1, particle{puff, now, 0.2, at, mgl64.Vec3{}, 0.7, flashColor})
	e.spray(14, 2, particle{spark, now, 0.5, at, camera.Up, 0, ui.Accent})
}
