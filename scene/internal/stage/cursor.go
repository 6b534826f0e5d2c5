package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
	"github.com/cannonade3d/cannonade/scene/internal/view"
)

// cursor is the state of the arrow's bobbing, which dies away when the player rests.
type cursor struct{ phase, swing float64 }

func (s *Stage) drawCursor(aim scene.Aim, moment Moment, options Options) {
	const bobRate = 4.5 // rad/s
	goal := 0.0
	if moment.Lively {
		goal = 1
	}
	s.cursor.swing += (goal - s.cursor.swing) * view.Easing(6, moment.Delta)
	s.cursor.phase += bobRate * moment.Delta
	bob := s.cursor.swing * math.Sin(s.cursor.phase)

	p, point, up := &s.Picture, aim.Target.Point, view.Up
	if options.AlignedCursor {
		up = aim.Target.Normal
	}
	frame := view.Standing(up, s.sandbox.Pivot().Sub(point))
	size := 0.036 * math.Sqrt(p.Camera.Span(point)*s.unit()/boxSpacing)
	place := func(x, y, z float64) mgl64.Vec3 {
		return point.Add(frame.X.Mul(x).Add(frame.Y.Mul(y)).Add(frame.Z.Mul(z)).Mul(size))
	}
	tint, tipDown := StatusColor(aim.Status), view.Frame{X: frame.X.Mul(-1), Y: frame.Y.Mul(-1), Z: frame.Z}

	lift := 0.85 + 0.14*bob
	p.Solid(render.Plain, render.Cone, render.Place(place(0, lift, 0), tipDown, mgl64.Vec3{0.66, 0.66, 0.66}.Mul(size), tint))
	p.Solid(render.Plain, render.Cylinder, render.Place(place(0, lift+0.6, 0), frame, mgl64.Vec3{0.26, 0.6, 0.26}.Mul(size), ui.Ink))

	radius := 1 - 0.04*bob
	if options.Crosshair {
		for _, side := range [...]float64{-0.85 * radius, 0.85 * radius} {
			p.Mark(render.Box, render.Place(place(side, 0, 0), frame, mgl64.Vec3{0.8, 0.1, 0.16}.Mul(size), tint))
			p.Mark(render.Box, render.Place(place(0, 0, side), frame, mgl64.Vec3{0.16, 0.1, 0.8}.Mul(size), tint))
		}
	} else {
		p.Mark(render.Torus, ring(point, frame, radius*size, 0.08*size, tint))
		p.Mark(render.Torus, ring(point, frame, (radius+0.15)*size, 0.05*size, ui.Ink)) // stands out on any colour
	}
	towardCannon := view.Frame{X: frame.X, Y: frame.Z.Mul(-1), Z: frame.Y}
	p.Mark(render.Cone, render.Place(place(0, 0, -1.45), towardCannon, mgl64.Vec3{0.42, 0.36, 0.1}.Mul(size), tint))
}
