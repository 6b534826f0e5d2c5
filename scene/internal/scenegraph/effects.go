package scenegraph

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	maxParticles = 1500 // past this new ones are dropped, which bounds the frame time
	newsTime     = 2.5  // s

	afterHit    = 1.5 // s for which a collapse lasts after a hit on something loose
	afterTumble = 0.8 // and after each block that then tumbles
)

var (
	smokeColor = rgb(0xf4f1ec)
	dustColor  = rgb(0xcdbfa4)
	ashColor   = rgb(0x6d7182)
	sootColor  = rgb(0x3b3842)
	flameColor = rgb(0xff8a2b)
	flashColor = rgb(0xffe98f)
	foamColor  = rgb(0xf2fbff)
)

type effects struct {
	particles []particle
	chips     []chip
	flash     particle    // the last one; its size is the light's intensity
	bombed    sim.Contact // where a shell last exploded or stuck
	news      Caption     // of the last hit on a target's rings
	newsAt    float64
	random    rand.PCG
	until     float64 // the sandbox's time at which the last animation ends
	collapse  float64 // and at which the collapse does
}

func (e *effects) lastAtLeast(until float64) { e.until = max(e.until, until) }

// collapseUntil keeps the frames coming until the arc is back.
func (e *effects) collapseUntil(end float64) {
	e.collapse = max(e.collapse, end)
	e.lastAtLeast(end + 2*arcFadeTime)
}

// upToOne is a random number from low to 1.
func (e *effects) upToOne(low float64) float64 {
	return low + (1-low)*rand.New(&e.random).Float64()
}

// scatter is a random vector of up to a length along each axis.
func (e *effects) scatter(length float64) mgl64.Vec3 {
	return mgl64.Vec3{e.upToOne(-1), e.upToOne(-1), e.upToOne(-1)}.Mul(length)
}

// spray adds count copies of a particle, each varied, and scattered by up to spread metres.
func (e *effects) spray(count int, spread float64, model particle) {
	e.lastAtLeast(model.born + model.life)
	for range min(count, maxParticles-len(e.particles)) {
		each := model
		if count > 1 {
			each.travel = model.travel.Mul(e.upToOne(0.2)).Add(e.scatter(spread))
			each.life *= e.upToOne(0.6)
			each.size *= e.upToOne(0.6)
		}
		e.particles = append(e.particles, each)
	}
}

func (e *effects) muzzleBlast(muzzle, along mgl64.Vec3, now float64) {
	e.flash = particle{born: now, life: 0.16, origin: muzzle.Add(along), size: 60}
	e.spray(9, 0.35, particle{puff, now, 1.1, muzzle, along.Mul(1.9), 0.6, ui.Fade(smokeColor, 0.8)})
	e.spray(5, 0.12, particle{puff, now, 0.2, muzzle, along.Mul(1.3), 0.55, flameColor})
	e.spray(3, 0.05, particle{puff, now, 0.14, muzzle, along.Mul(0.7), 0.45, flashColor})
}

func (e *effects) dust(point, normal mgl64.Vec3, size, now float64) {
	e.spray(1, 0, particle{wave, now, 0.45, point, normal, 2 * size, ui.Ink})
	e.spray(7, size, particle{puff, now, 1.2, point, normal.Mul(1.3 * size), 0.8 * size, ui.Fade(dustColor, 0.6)})
}

// sparks fly from a hard first hit.
func (e *effects) sparks(point, normal mgl64.Vec3, now float64) {
	e.spray(10, 1.4, particle{spark, now, 0.5, point, normal.Mul(3), 0, flashColor})
}

// splash throws up a column of spray, and leaves rings on the water.
func (e *effects) splash(point mgl64.Vec3, size, now float64) {
	for i := range 3 {
		e.spray(1, 0, particle{wave, now + 0.22*float64(i), 1.4, point, camera.Up, (2.4 - 0.5*float64(i)) * size, foamColor})
	}
	e.spray(16, 0.22*size, particle{drop, now, 1.1, point, camera.Up.Mul(2.8 * size), 0.4 * size, ui.Fade(foamColor, 0.9)})
	e.spray(36, 1.3*size, particle{drop, now, 0.9, point, camera.Up.Mul(2.2 * size), 0.1 * size, foamColor})
}

// rubble raises dust where a block has come down hard, or spray.
func (e *effects) rubble(tumble session.Tumbled, wet bool) {
	if tumble.Time < e.collapse {
		e.collapseUntil(tumble.Time + afterTumble)
	}
	switch {
	case tumble.Speed <= 3:
	case wet:
		e.spray(10, 1.2, particle{drop, tumble.Time, 0.7, tumble.At, camera.Up.Mul(1.4), 0.14, foamColor})
	default:
		e.spray(2, 0.5, particle{puff, tumble.Time, 1.3, tumble.At, camera.Up.Mul(0.4), 0.8, ui.Fade(dustColor, 0.3)})
	}
}

// praise says how near the middle of a target's rings a shell struck.
func (e *effects) praise(hit session.Struck) {
	miss := fmt.Sprintf("%.0f cm", 100*hit.Score.Miss)
	if hit.Score.Miss >= 0.995 {
		miss = fmt.Sprintf("%.1f m", hit.Score.Miss)
	}
	e.news, e.newsAt = Caption{hit.Contact.Point, miss + " from the centre", ui.Ink, true}, hit.Time
	if hit.Score.Bullseye {
		e.news.Text, e.news.Ink = "Bullseye! "+e.news.Text, ui.Accent
		e.spray(24, 2.2, particle{spark, hit.Time, 1, hit.Contact.Point, hit.Contact.Normal.Mul(5), 0, ui.Accent})
	}
	e.lastAtLeast(hit.Time + newsTime)
}

func (e *effects) expire(now float64) {
	e.particles = slices.DeleteFunc(e.particles, func(each particle) bool { return now > each.born+each.life })
	e.chips = slices.DeleteFunc(e.chips, func(each chip) bool { return now > each.born+each.life })
}

func (e *effects) draw(g *Graph) {
	p, now := g.list, g.time
	if e.news.Text != "" && now < e.newsAt+newsTime {
		g.Captions = append(g.Captions, e.news)
	}
	if g.moment.Calm {
		return
	}
	if left := e.flash.born + e.flash.life - now; e.flash.size > 0 && left > 0 {
		g.daylight.flash.SetPosition(render.Narrow(e.flash.origin).Elem())
		g.daylight.flash.SetIntensity(float32(e.flash.size * min(left/e.flash.life, 1)))
	}
	for _, burning := range [...]bool{false, true} { // fire shines through dust
		for i := range e.particles {
			if each := &e.particles[i]; each.burns(now) == burning {
				each.draw(p, now)
			}
		}
	}
	for i := range e.chips {
		e.chips[i].draw(p, now)
	}
}
