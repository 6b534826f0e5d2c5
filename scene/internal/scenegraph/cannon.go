package scenegraph

import (
	"math"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/session"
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
	cursor     cursor
}

// Cannon returns the look of a cannon.
func Cannon() Gun { return &cannonLook{firedAt: math.Inf(-1)} }

// fired snaps the barrel onto the shot, since a shot never waits for it.
func (c *cannonLook) fired(g *Graph, e session.Fired) {
	c.yaw, c.pitch, c.firedAt = e.Launch.Yaw, e.Launch.Pitch, e.Time
	g.effects.muzzleBlast(e.Launch.Muzzle, e.Launch.Velocity.Normalize(), e.Time)
}

func (c *cannonLook) struck(g *Graph, e session.Struck) {
	switch contact := e.Contact; {
	case e.Exploded:
		g.effects.explosion(contact.Point, contact.Normal, e.Time)
	case e.Speed > 3:
		g.effects.dust(contact.Point, contact.Normal, 1.1*math.Tanh(e.Speed/14), e.Time)
		if e.First {
			g.effects.chips(contact.Point, contact.Normal, e.Time)
		}
	}
}

func (c *cannonLook) draw(g *Graph) {
	aim, share := g.world.Aim(), 1.0
	aiming := !g.session.Replaying() && g.session.Attempt().Armed()
	if !aiming && c.turned { // the barrel stays where it last fired
		aim.Launch.Yaw, aim.Launch.Pitch = c.yaw, c.pitch
	}
	if c.turned {
		share = camera.Easing(turnRate, g.moment.Delta)
	}
	c.yaw, c.pitch, c.turned = camera.TurnToward(c.yaw, aim.Launch.Yaw, share), c.pitch+(aim.Launch.Pitch-c.pitch)*share, true
	recoil := 0.0
	if spent := (g.time - c.firedAt) / recoilTime; spent > 0 && spent < 1 {
		recoil = recoilDistance * min(spent*12, 1) * (1 - spent) * (1 - spent)
	}
	g.cannon.pose(c.yaw, c.pitch, recoil)

	g.drawWindsock()
	if g.moment.Trails {
		g.drawTrails()
	}
	g.drawTails()
	g.drawStudy(aim)
	g.drawBankMark(aim)
	if aim.Target != nil && aiming {
		if aim.Lead != nil && g.session.Aids().Arc >= 1 {
			g.drawLead(aim)
		}
		if g.moment.Arc {
			g.drawArc(aim)
		}
		c.cursor.draw(g, aim)
	}
}
