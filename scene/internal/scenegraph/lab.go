package scenegraph

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// labShare is how much of the picture's height a metre of the lab's cannon takes, at any zoom.
const labShare = 52.0 / 720

// LabMuzzle is how far the muzzle of a lab's cannon seems to be from its pivot, in picture heights.
const LabMuzzle = labShare * labBarrel

var cliffColor = rgb(0xe2d6c2)

// worlds is the sky and the ground that a lab has at the gravity of some other world, in m/s².
var worlds = map[float64]struct{ sky, soil color.NRGBA }{
	lab.Moon:    {rgb(0x151824), rgb(0xa8a8ac)},
	lab.Mars:    {rgb(0xf0cfa8), rgb(0xc97a4c)},
	lab.Jupiter: {rgb(0xeedfc6), rgb(0xc4a070)},
}

// LabIsDark reports whether a lab's sky is, at some gravity.
func LabIsDark(gravity float64) bool { return gravity == lab.Moon }

func (d *daylight) visit(gravity float64) {
	d.haze.Color, d.soil = worlds[gravity].sky, worlds[gravity].soil
}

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
	g.daylight.visit(g.world.Settings().World.Gravity)
	g.bodies.file = g.world.Scene() // which has the present projectile
}

func (l *labLook) draw(g *Graph) {
	launch := g.world.Aim().Launch
	g.cannon.lane.SetVisible(false) // the ruler is there
	l.scale = drawStand(g, g.world.Scene().Cannon.Position, g.world.Pivot(), g.world.Settings().Lab.Height)
	g.cannon.pose(launch.Yaw-labYaw, launch.Pitch, 0)
}

// drawStand hangs the cannon at its pivot, and returns how much it is magnified. So that the cliff's top reads the
// very height, the cannon is sunk in it as far as the magnifying would raise it, and the cliff ends at the plane of fire.
func drawStand(g *Graph, base, pivot mgl64.Vec3, height float64) (scale float64) {
	scale = labShare * g.list.height()
	g.cannon.hang(pivot, scale)
	block := func(pattern file.Pattern, tint color.NRGBA, left, right, bottom, top, back, front float64) {
		centre := base.Add(mgl64.Vec3{scale * (left + right) / 2, (bottom + top) / 2, scale * (back + front) / 2})
		g.list.solid(pattern, box, place(centre, camera.Upright, mgl64.Vec3{scale * (right - left), top - bottom, scale * (front - back)}, tint))
	}
	if height > 0 {
		block(file.Stone, cliffColor, -40, -0.2, 0, height, -1.2, -0.45)
	} else {
		block(file.Wood, oakPaint.tint, -0.9, 0.6, 0, 0.12*scale, -0.65, 0.65) // the rim of a pit
	}
	return scale
}

// drawWrittenLab shows build mode what the lab's instruments would: the target and, unless it is hidden, the flight.
func drawWrittenLab(g *Graph, written *file.Scene) {
	const pieces = 48
	settings, base := file.SpelledOutLab(written.Lab), written.Cannon.Position
	origin := base.Add(camera.Up.Mul(written.Shell.Radius))
	drawStand(g, base, origin.Add(camera.Up.Mul(settings.Height)), settings.Height)
	target := origin.Add(mgl64.Vec3{settings.TargetDistance, settings.TargetHeight, 0})
	g.handle(target, 1.4)
	g.caption(target, ui.Ink, "Target")
	if now := g.world.Settings(); g.session.Bench() == nil || g.session.AnswersHidden() || now.Angle != written.Cannon.Angle || now.Speed != written.Cannon.Speed {
		return
	}
	path := g.session.Bench().Next(g.world).Path
	for step, i := len(path)/pieces, 0; i+step < len(path); i += 2 * step {
		g.list.stroke(origin.Add(path[i].Position), origin.Add(path[i+step].Position), 2.5, hoverInk)
	}
}
