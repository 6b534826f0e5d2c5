package scenegraph

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// cursor is the state of the arrow's bobbing, which dies away when the player rests.
type cursor struct{ phase, swing float64 }

func (c *cursor) update(seconds float64, player Player) {
	const bobRate = 4.5 // rad/s
	goal := 0.0
	if player.Lively {
		goal = 1
	}
	c.swing += (goal - c.swing) * camera.Easing(6, seconds)
	c.phase += bobRate * seconds
}

func (c *cursor) draw(g *Graph, aimed aim.Aim) {
	bob := c.swing * math.Sin(c.phase)
	p, point, up := g.list, aimed.Target.Point, camera.Up
	if g.moment.AlignedCursor {
		up = aimed.Target.Normal
	}
	frame := camera.Standing(up, g.world.Pivot().Sub(point))
	size := 0.033 * p.slim() * math.Sqrt(p.camera.Span(point)*p.height())
	at := func(x, y, z float64) mgl64.Vec3 {
		return point.Add(frame.X.Mul(x).Add(frame.Y.Mul(y)).Add(frame.Z.Mul(z)).Mul(size))
	}
	tint, tipDown := StatusColor(aimed.Status), camera.Frame{X: frame.X.Mul(-1), Y: frame.Y.Mul(-1), Z: frame.Z}

	if g.session.Aids().Arc < 1 { // its colour would give the answer away
		tint = ui.Cool
	}

	lift := 0.85 + 0.14*bob
	p.guide(cone, place(at(0, lift, 0), tipDown, mgl64.Vec3{0.66, 0.66, 0.66}.Mul(size), tint))
	p.guide(cylinder, place(at(0, lift+0.6, 0), frame, mgl64.Vec3{0.26, 0.6, 0.26}.Mul(size), ui.Ink))

	radius := 1 - 0.04*bob
	switch {
	case Misses(aimed.Status) && g.session.Aids().Arc >= 1: // a cross that faces the player
		face := camera.Standing(p.camera.Eye.Sub(point), camera.Up)
		for _, across := range [...]mgl64.Vec3{face.X.Add(face.Z), face.X.Sub(face.Z)} {
			p.guide(box, place(point.Add(face.Y.Mul(2*size)), camera.Standing(face.Y, across), mgl64.Vec3{0.24, 0.1, 1.6}.Mul(size), tint))
		}
	case g.moment.Crosshair:
		for _, side := range [...]float64{-0.85 * radius, 0.85 * radius} {
			p.guide(box, place(at(side, 0, 0), frame, mgl64.Vec3{0.8, 0.1, 0.16}.Mul(size), tint))
			p.guide(box, place(at(0, 0, side), frame, mgl64.Vec3{0.16, 0.1, 0.8}.Mul(size), tint))
		}
	default:
		p.guide(torus, ring(point, frame, radius*size, 0.08*size, tint))
		p.guide(torus, ring(point, frame, (radius+0.15)*size, 0.05*size, ui.Ink))
	}
	towardCannon := camera.Frame{X: frame.X, Y: frame.Z.Mul(-1), Z: frame.Y}
	p.guide(cone, place(at(0, 0, -1.45), towardCannon, mgl64.Vec3{0.42, 0.36, 0.1}.Mul(size), tint))
}
