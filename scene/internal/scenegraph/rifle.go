package scenegraph

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// In seconds.
const (
	nearestTracer = 0.002 // before this a bullet is under the eye, and its line would fill the picture
	tracerLinger  = 0.55
	kickTime      = 0.3
	boltTime      = 0.65 // from the shot until the bolt is closed again
	muzzleFlash   = 0.06
)

// rifleLook is a rifle in the player's hands, with its tracers and their dust.
type rifleLook struct {
	sight   mgl64.Vec3 // as shown: it trails the aim; zero until it has been set
	firedAt float64    // the sandbox's time
}

// Rifle returns the look of a rifle.
func Rifle() Gun { return &rifleLook{firedAt: math.Inf(-1)} }

func (r *rifleLook) fired(g *Graph, e session.Fired) {
	r.sight, r.firedAt = e.Launch.Velocity.Normalize(), e.Time
	g.effects.lastAtLeast(e.Time + boltTime)
}

func (r *rifleLook) update(g *Graph, seconds float64, _ Player) {
	switch {
	case r.sight == mgl64.Vec3{}:
		r.sight = g.world.Sight()
	case !g.session.Watching(): // there it stays where it last fired
		r.sight = between(r.sight, g.world.Sight(), camera.Easing(turnRate, seconds))
	}
}

func (*rifleLook) struck(g *Graph, e session.Struck) {
	contact := e.Contact
	g.effects.dust(contact.Point, contact.Normal, 0.12+contact.Point.Sub(g.world.Pivot()).Len()/1500, e.Time)
}

// draw shows the rifle, and each bullet's path, with a glow on it while it flies.
func (r *rifleLook) draw(g *Graph) {
	r.drawHeld(g)
	for _, track := range g.world.Tracks() {
		age := g.time - track.Fired
		if fade := 1 - max(age-track.Duration(), 0)/tracerLinger; fade > 0 {
			drawTrack(g, track, nearestTracer, 4, ui.Fade(ui.Warn, 0.9*fade))
		}
		if age > nearestTracer && age < track.Duration() {
			at := track.At(age).Position
			span := g.moment.Camera.Span(at)
			g.list.puff(at, 0.012*span, ui.Fade(ui.Warn, 0.6))
			g.list.puff(at, 0.006*span, rgb(0xfff6d8))
		}
	}
}

// drawHeld holds the rifle at the lower right of the picture, whatever its shape, and turns it toward the crosshair.
// Through the scope, or from another place than the eye, there is none.
func (r *rifleLook) drawHeld(g *Graph) {
	const (
		depth       = 1.5  // m to the bolt: past the near plane
		convergence = 4.2  // m beyond it at which the barrel meets the line of sight
		usualSpan   = 0.78 // m of picture there, at which the rifle has its true size
	)
	eye := g.moment.Camera
	if eye.Field <= camera.WidestScope || eye.Eye.Sub(g.world.Pivot()).Len() > 0.5 {
		return
	}
	hold := eye.Ray(0.81, 0.96)
	if eye.Aspect < 1 { // the panels have the bottom
		hold = eye.Ray(0.97, 0.72)
	}
	view := camera.Turned(eye.Orientation())
	bolt := eye.Eye.Add(hold.Mul(-depth / hold.Dot(view.Z)))
	scale := 2 * depth * math.Tan(eye.Field/2) * min(1, 1.2*eye.Aspect) / usualSpan

	since, kick := g.time-r.firedAt, 0.0
	if spent := since / kickTime; spent > 0 && spent < 1 && !g.moment.Calm {
		kick = min(spent*8, 1) * (1 - spent) * (1 - spent)
	}
	sight := view.Z.Mul(-1)
	if r.sight.Dot(sight) > 0.5 { // else the view has turned away from the aim
		sight = between(sight, r.sight, 0.55) // all the way, and the muzzle would hide what is low
	}
	along := eye.Eye.Add(sight.Mul(depth + convergence*scale)).Sub(bolt).Normalize().Add(view.Y.Mul(0.06 * kick)).Normalize()
	right := along.Cross(view.Y).Normalize()
	held := heldRifle{g.list, bolt.Sub(along.Mul(0.09 * scale * kick)), camera.Frame{X: right, Y: right.Cross(along), Z: along.Mul(-1)}, scale}
	muzzle := held.draw(g.world.Settings().Range.Weapon, math.Sin(math.Pi*mgl64.Clamp((since-kickTime/2)/(boltTime-kickTime/2), 0, 1)))
	if since >= 0 && since < muzzleFlash && !g.moment.Calm {
		g.list.puff(muzzle, 0.09*scale, ui.Fade(ui.Warn, 0.8))
		g.list.puff(muzzle, 0.045*scale, rgb(0xfff6d8))
	}
}
