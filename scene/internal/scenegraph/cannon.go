package scenegraph

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	turnRate       = 22.0 // 1/s
	recoilTime     = 0.6  // s
	recoilDistance = 0.38 // m
)

// cannonLook is the cannon with its arc, its cursor and its trails.
type cannonLook struct {
	yaw, pitch float64 // radians, as shown: they trail the aim
	turned     bool    // they have been set
	firedAt    float64 // the sandbox's time
	arc        arc
	cursor     cursor
	halo       bool // it has yet to be fired
}

// Cannon returns the look of a cannon.
func Cannon() Gun { return &cannonLook{firedAt: math.Inf(-1)} }

// fired snaps the barrel onto the shot, since a shot never waits for it.
func (c *cannonLook) fired(g *Graph, e session.Fired) {
	c.yaw, c.pitch, c.firedAt = e.Launch.Yaw, e.Launch.Pitch, e.Time
	g.effects.muzzleBlast(e.Launch.Muzzle, e.Launch.Velocity.Normalize(), e.Time)
	if _, foreseen := g.session.Outcome(); foreseen && len(g.ghosts.frames) > 0 && len(e.Predicted) > 0 { // a collapse is on its way
		g.effects.collapseUntil(e.Time + e.Predicted[0].Time + afterTumble)
	}
}

func (c *cannonLook) struck(g *Graph, e session.Struck) {
	if e.On.Collider >= 0 && g.world.Entity(e.On.Collider).Mass > 0 {
		g.effects.collapseUntil(e.Time + afterHit)
	}
	if e.Exploded || e.Stuck {
		g.effects.bombed = e.Contact
	}
	switch contact := e.Contact; {
	case e.Exploded || e.Through: // the blast or the break is the show
	case e.Stuck:
		g.effects.collapseUntil(e.Time + afterHit + afterTumble) // as long as its fuse
		g.effects.spray(8, 0.5, particle{drop, e.Time, 0.4, contact.Point, contact.Normal.Mul(0.5), 0.07, ShellColor(e.Kind)})
	case e.Speed > 3:
		g.effects.dust(contact.Point, contact.Normal, 1.1*math.Tanh(e.Speed/14), e.Time)
		if e.First {
			g.effects.sparks(contact.Point, contact.Normal, e.Time)
		}
	}
}

func (c *cannonLook) update(g *Graph, seconds float64, player Player) {
	c.arc.update(g, seconds, player)
	c.cursor.update(seconds, player)
	c.halo = math.IsInf(c.firedAt, -1)
	share := camera.Easing(turnRate, seconds)
	if !c.turned {
		share = 1
	} else if !aiming(g.session) { // the barrel stays where it last fired
		return
	}
	to := g.world.Aim().Launch
	c.yaw, c.pitch, c.turned = camera.TurnToward(c.yaw, to.Yaw, share), c.pitch+(to.Pitch-c.pitch)*share, true
}

func aiming(game *session.View) bool { return !game.Replaying() && game.Attempt().Armed() }

// recoil is how far the barrel is drawn back, in metres.
func (c *cannonLook) recoil(g *Graph) float64 {
	spent := mgl64.Clamp((g.time-c.firedAt)/recoilTime, 0, 1)
	return recoilDistance * min(spent*12, 1) * (1 - spent) * (1 - spent)
}

func (c *cannonLook) draw(g *Graph) {
	aim, recoil := g.world.Aim(), c.recoil(g)
	g.cannon.load(g.world.Settings().Loaded())
	if c.turned {
		g.cannon.pose(c.yaw, c.pitch, recoil)
	} else {
		g.cannon.pose(aim.Launch.Yaw, aim.Launch.Pitch, recoil)
	}
	drawPlinth(g)
	if c.halo {
		c.drawHalo(g)
	}
	drawWindsock(g)
	if g.moment.Trails {
		drawTrails(g)
	}
	drawTails(g)
	drawStudy(g, aim)
	drawBankMark(g, aim)
	if aim.Target != nil && aiming(g.session) {
		if aim.Lead != nil && g.session.Aids().Arc >= 1 && c.arc.faded == 0 {
			drawLead(g, aim)
		}
		if g.moment.Arc {
			c.arc.draw(g, aim)
		}
		c.cursor.draw(g, aim)
	}
}

// drawHalo draws the eye to the cannon, with a glow under it and ripples that come in to it while the player moves.
func (c *cannonLook) drawHalo(g *Graph) {
	p, foot := g.list, g.world.Scene().Cannon.Position.Add(camera.Up.Mul(0.05))
	span := p.camera.Span(foot)
	radius := max(1.75, 0.03*span)
	x, z := render.Narrow(camera.Right.Mul(radius)), render.Narrow(camera.Forward.Mul(radius))
	p.decals.Add(render.Decal{X: x, Z: z, Centre: render.Narrow(foot), Round: float32(radius), Fade: float32(0.9 * radius), Color: ui.Fade(ui.Accent, 0.75)})
	p.guide(torus, ring(foot, camera.Upright, radius, 0.003*span, ui.Accent))
	_, come := math.Modf(c.cursor.phase / (2 * math.Pi))
	p.mark(torus, ring(foot, camera.Upright, radius*(2.2-1.2*come), 0.002*span, ui.Fade(ui.Accent, come*c.cursor.swing)))
}

// drawPlinth builds the turntable up from a slope, or from a crater, over which it would hang.
func drawPlinth(g *Graph) {
	const radius, tallest = 1.4, 5.0 // m
	floors, top := &g.bodies.floors, g.bodies.file.Cannon.Position
	lowest := top.Y()
	for i := range 8 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 4)
		lowest = min(lowest, floors.land(top.Add(mgl64.Vec3{radius * cos, 0, radius * sin})))
	}
	level, _ := floors.under(top.Add(camera.Up.Mul(0.01)))
	if drop := top.Y() - lowest; drop > 0.02 && drop < tallest && level < floors.land(top) && !g.bodies.file.Lab.On {
		size := mgl64.Vec3{2 * radius, drop + 0.3, 2 * radius}
		g.list.solid(file.Stone, cylinder, place(top.Sub(camera.Up.Mul(size.Y()/2)), camera.Upright, size, rgb(0xb4b0a8)))
	}
}
