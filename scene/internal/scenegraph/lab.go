package scenegraph

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// labShare is how much of the picture's height a metre of the lab's cannon takes, at any zoom.
const labShare = 52.0 / 720

// LabMuzzle is how far the muzzle of a lab's cannon seems to be from its pivot, in picture heights.
const LabMuzzle = labShare * labBarrel

var cliffColor = rgb(0xe2d6c2)

// labLook is a lab's cannon and the cliff that it stands on. What is measured is drawn by the HUD.
type labLook struct {
	scale float64 // of the cannon
}

// Lab returns the look of a lab's cannon.
func Lab() Gun { return &labLook{} }

func (l *labLook) fired(g *Graph, e session.Fired) {
	along := e.Launch.Velocity.Normalize().Mul(l.scale)
	muzzle := e.Launch.Muzzle.Add(along.Mul(labBarrel))
	g.effects.spray(6, 0.25*l.scale, particle{puff, e.Time, 0.7, muzzle, along, 0.4 * l.scale, ui.Fade(smokeColor, 0.8)})
	g.effects.spray(3, 0.08*l.scale, particle{puff, e.Time, 0.18, muzzle, along.Mul(0.7), 0.35 * l.scale, flameColor})
}

func (l *labLook) struck(g *Graph, e session.Struck) {
	g.effects.spray(6, 0.4*l.scale, particle{puff, e.Time, 0.8, e.Contact.Point, e.Contact.Normal.Mul(0.5 * l.scale), 0.35 * l.scale, ui.Fade(dustColor, 0.6)})
}

func (l *labLook) update(g *Graph, _ float64, _ Player) {
	const settling = 2 // s for the camera to come to rest
	if g.session.Playing() {
		g.effects.lastAtLeast(g.time + settling)
	}
	g.bodies.file = g.world.Scene() // which has the present projectile
}

func (l *labLook) draw(g *Graph) {
	launch, pivot := g.world.Aim().Launch, g.world.Pivot()
	l.scale = labShare * g.canvas.unit() / unitShare
	g.cannon.lane.SetVisible(false) // the ruler is there
	g.cannon.hang(pivot, l.scale)
	g.cannon.pose(launch.Yaw-labYaw, launch.Pitch, 0)

	base := g.world.Scene().Cannon.Position
	block := func(pattern file.Pattern, left, right, bottom, top, depth float64) {
		centre := mgl64.Vec3{base.X() + l.scale*(left+right)/2, (bottom + top) / 2, base.Z()}
		tint := cliffColor
		if pattern == file.Wood {
			tint = oakPaint.tint
		}
		g.canvas.solid(pattern, box, place(centre, camera.Upright, mgl64.Vec3{l.scale * (right - left), top - bottom, l.scale * depth}, tint))
	}
	// At the foot the cannon is in a pit, and its deck is the pit's rim.
	plank := 0.12 * l.scale
	deck := max(pivot.Y()-1.1*wheelRadius*l.scale, base.Y()+plank)
	block(file.Wood, -0.9, 0.6, deck-plank, deck, 1.3)
	if top := deck - plank; top > base.Y() {
		block(file.Stone, -12, -0.25, base.Y(), top, 2.4)
	}
}
