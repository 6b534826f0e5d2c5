package scenegraph

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/duel"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const crushedTime = 1.5 // s for which a caption tells of a defender's end

// duelLook is two cannons, each under a pennant that shows the wind. The cannon's own look does the shots and the aim.
type duelLook struct {
	cannonLook
	barrels [2]struct{ yaw, pitch float64 } // radians, as shown
	placed  bool
}

// Duel returns the look of two cannons.
func Duel() Gun { return &duelLook{cannonLook: cannonLook{firedAt: math.Inf(-1)}} }

// BannerColor is the colour of a side of a duel. It is paler than the side's roofs, so as to read on a dark card to those who see little red.
func BannerColor(side int) color.NRGBA {
	own := duel.Banners[side]
	return color.NRGBA{own.R + (0xff-own.R)/4, own.G + (0xff-own.G)/4, own.B + (0xff-own.B)/4, 0xff}
}

func (d *duelLook) fired(g *Graph, e session.Fired) {
	d.cannonLook.fired(g, e)
	barrel := &d.barrels[(len(g.session.Duel().Turns)+1)%2]
	barrel.yaw, barrel.pitch = e.Launch.Yaw, e.Launch.Pitch
}

func (d *duelLook) update(g *Graph, seconds float64, player Player) {
	d.cursor.update(seconds, player)
	match := g.session.Duel()
	for side, to := range match.Laid {
		share, barrel := camera.Easing(turnRate/3, seconds), &d.barrels[side]
		if side == match.Side() && match.Armed() {
			aimed := g.world.Aim().Launch
			share, to.Yaw, to.Pitch = camera.Easing(turnRate, seconds), aimed.Yaw, aimed.Pitch
		}
		if !d.placed {
			share = 1
		}
		barrel.yaw, barrel.pitch = camera.TurnToward(barrel.yaw, to.Yaw, share), barrel.pitch+(to.Pitch-barrel.pitch)*share
	}
	d.placed = true
}

func (d *duelLook) draw(g *Graph) {
	if !d.placed {
		d.update(g, 0, Player{})
	}
	match, scene := g.session.Duel(), g.world.Scene()
	for side, base := range file.Bases(scene) {
		recoil := 0.0
		if match.Flying && side == match.Side() {
			recoil = d.recoil(g)
		}
		g.cannon.hang(base.Add(camera.Up.Mul(sim.PivotHeight)), 1)
		if g.cannon.load(match.Laid[side].Shell); side == match.Side() && match.Armed() {
			g.cannon.load(g.world.Settings().Loaded())
		}
		g.cannon.pose(d.barrels[side].yaw, d.barrels[side].pitch, recoil)
		drawPennant(g, base.Sub(duel.Toward(scene, side).Mul(1.7)), BannerColor(side))
	}
	if tracks := g.world.Tracks(); len(tracks) > 1 && match.Armed() { // the player's own last
		drawTrack(g, tracks[len(tracks)-2], 0, 2, trailColor)
	} else if len(tracks) > 0 && !match.Armed() {
		drawTrack(g, tracks[len(tracks)-1], 0, 2, trailColor)
	}
	for _, post := range match.Posts {
		if post.Crushed && g.time < post.Since+crushedTime {
			g.Captions = append(g.Captions, Caption{At: post.At, Text: "Crushed!", Ink: ui.Accent, Loud: true})
		}
	}
	drawTails(g)
	if aimed := g.world.Aim(); match.Armed() && aimed.Target != nil {
		d.arc.draw(g, aimed)
		d.cursor.draw(g, aimed)
	}
}

// drawPennant has it stand out further in a stronger wind.
func drawPennant(g *Graph, foot mgl64.Vec3, tint color.NRGBA) {
	const height, bands, band = 4.6, 6, 0.5 // m
	p, wind, joint := g.list, g.world.Settings().World.Wind, foot.Add(camera.Up.Mul(height-0.5))
	p.solid(file.Plain, cylinder, place(foot.Add(camera.Up.Mul(height/2)), camera.Upright, mgl64.Vec3{0.12, height, 0.12}, iron))
	for i := range bands {
		along := float64(i) / bands
		flutter := 0.15 * wind.Len() * along * math.Sin(7*g.time-4*along)
		frame := camera.Standing(wind.Add(camera.Up.Mul(flutter-1-3*along)), camera.Up)
		width := 0.9 - 0.75*along
		p.solid(file.Plain, taper, place(joint.Add(frame.Y.Mul(band/2)), frame, mgl64.Vec3{0.3 * width, 1.1 * band, width}, tint))
		joint = joint.Add(frame.Y.Mul(band))
	}
}
