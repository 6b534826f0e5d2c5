package scenegraph

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// ropeColor is dark, or a rope would be lost against stone, timber and sand.
var ropeColor = rgb(0x4a301c)

// jointLooks draws each kind of joint, as it is defined but with its two ends where they now are.
var jointLooks = [...]func(*drawList, physics.JointDef){
	physics.Hinge:  func(p *drawList, j physics.JointDef) { knob(p, j.PointA, 0.24, brass) },
	physics.Weld:   func(p *drawList, j physics.JointDef) { knob(p, j.PointA, 0.2, iron) },
	physics.Rope:   drawRope,
	physics.Spring: drawSpring,
	physics.Ball:   func(p *drawList, j physics.JointDef) { knob(p, j.PointA, 0.3, brass) },
	physics.Slider: drawSlider,
}

// drawJoints draws those that hold.
func (g *Graph) drawJoints() {
	written := g.world.Scene().Joints
	for joint := range g.world.Joints(g.session.Share()) {
		if joint.Broken {
			continue
		}
		def := file.JointDef(written[joint.Tag])
		def.PointA, def.PointB, def.Length = joint.PointA, joint.PointB, joint.Length
		jointLooks[def.Kind](g.list, def)
	}
}

// drawWrittenJoints draws a scene's joints as they stand at the start.
func (g *Graph) drawWrittenJoints(written *file.Scene) {
	for _, joint := range written.Joints {
		jointLooks[joint.Kind](g.list, file.JointDef(joint))
	}
}

func knob(p *drawList, at mgl64.Vec3, size float64, tint color.NRGBA) {
	p.solid(file.Iron, sphere, place(at, camera.Upright, cube(size), tint))
}

// rod is never thinner than two pixels or so.
func rod(p *drawList, pattern file.Pattern, from, to mgl64.Vec3, width float64, tint color.NRGBA) {
	along := to.Sub(from)
	width = max(width, p.camera.Span(from)/400)
	p.solid(pattern, cylinder, place(between(from, to, 0.5), camera.Standing(along, camera.Up), mgl64.Vec3{width, along.Len() + width/2, width}, tint))
}

// drawRope hangs a slack rope in a parabola of about its length.
func drawRope(p *drawList, j physics.JointDef) {
	a, b, length := j.PointA, j.PointB, j.Length
	span, pieces := b.Sub(a).Len(), 1.0
	sag := math.Sqrt(max(length-span, 0) * (3*span + 2*max(length-span, 0)) / 8)
	if sag > 0.02 {
		pieces = 10
	}
	at := func(share float64) mgl64.Vec3 {
		return between(a, b, share).Sub(camera.Up.Mul(4 * sag * share * (1 - share)))
	}
	for i := 0.0; i < pieces; i++ {
		rod(p, file.Plain, at(i/pieces), at((i+1)/pieces), 0.06, ropeColor)
	}
	knob(p, a, 0.14, iron)
	knob(p, b, 0.14, iron)
}

// drawSlider draws the rod on which the first body has moved from the second.
func drawSlider(p *drawList, j physics.JointDef) {
	if knob(p, j.PointB, 0.2, brass); j.PointA.Sub(j.PointB).Len() > 0.1 {
		rod(p, file.Iron, j.PointA, j.PointB, 0.08, iron)
	}
}

func drawSpring(p *drawList, j physics.JointDef) {
	const turns, sides, radius = 7, 6, 0.16
	a, b := j.PointA, j.PointB
	frame, from := camera.Standing(b.Sub(a), camera.Up), a
	for i := range turns*sides + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		to := between(a, b, 0.08+0.84*float64(i)/(turns*sides)).Add(frame.X.Mul(radius * cos)).Add(frame.Z.Mul(radius * sin))
		rod(p, file.Iron, from, to, 0.04, brass)
		from = to
	}
	rod(p, file.Iron, from, b, 0.04, brass)
}
