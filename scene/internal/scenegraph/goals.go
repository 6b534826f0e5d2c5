package scenegraph

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	cheerTime     = 1.7 // s for which a goal that is met throws confetti
	pulseTime     = 0.6 // s for which it swells
	confettiCount = 48
	mostConfetti  = 8 // goals that throw it at once
)

// drawGoals shows a challenge's targets, and how they react. All of it follows from the
// time at which each was met, so a replay shows it again.
func (g *Graph) drawGoals() {
	attempt := g.session.Attempt()
	if attempt.Rules == nil {
		return
	}
	cheering, blocked := 0, false
	for i := range attempt.Goals {
		each := &attempt.Goals[i]
		c, pose, here := g.bodies.remains(g.world, each.Subject.Collider)
		switch age := g.time - each.MetAt; {
		case !here:
		case each.Met && age >= 0:
			if !c.Piece() {
				drawMet(g.list, c.Collider, pose, age)
			}
			if age < cheerTime && cheering < mostConfetti {
				cheering++
				drawConfetti(g.list, pose.Position, age)
			}
		default:
			drawBeacon(g.list, c.Collider, pose, blocked)
			blocked = attempt.Rules.Ordered
		}
	}
}

// remains is a collider or, once it has broken, its first piece that is still in the world.
func (b *bodies) remains(world session.World, id int) (e *sim.Entity, pose sim.Pose, here bool) {
	e = world.Entity(id)
	for piece, last := e.First, e.Last; !e.Present && piece < last; piece++ {
		id, e = piece, world.Entity(piece)
	}
	if pose, here = b.poseOf(id); !here {
		pose = sim.Pose{Position: e.Position, Rotation: e.Facing}
	}
	return e, pose, here || e.Present && e.Mass == 0
}

// drawBeacon hangs a gem over a goal that is yet to be met: gold, or small and pale if another comes first.
func drawBeacon(p *drawList, c *file.Collider, pose sim.Pose, waiting bool) {
	size, tint := 1.25*p.unit(), ui.Accent
	if waiting {
		size, tint = 0.8*p.unit(), ui.Muted
	}
	_, high := c.Shape.Bounds(pose.Rotation)
	waist := pose.Position.Add(camera.Up.Mul(high.Y() + 1.7*size))
	down := camera.Frame{X: camera.Right.Mul(-1), Y: camera.Up.Mul(-1), Z: camera.Upright.Z}
	p.guide(cone, place(waist.Sub(camera.Up.Mul(0.5*size)), down, mgl64.Vec3{size, size, size}, tint))
	p.guide(cone, place(waist.Add(camera.Up.Mul(0.22*size)), camera.Upright, mgl64.Vec3{size, 0.44 * size, size}, tint))
}

// drawMet gives a goal's collider a green coat, which swells when it is new.
func drawMet(p *drawList, c *file.Collider, pose sim.Pose, age float64) {
	_, half := extent(&c.Shape, mgl64.QuatIdent())
	if 2*half.Len() > largestFlash {
		return
	}
	fresh := max(1-age/pulseTime, 0)
	opacity := 0.25
	if c.Sensor && c.Shape.Kind != physics.Torus {
		opacity = 0.15 // what is in it must show
	}
	mesh, coat := p.meshes.place(figure{Collider: c}, pose.Position, camera.Turned(pose.Rotation), ui.Fade(ui.Good, opacity+0.5*fresh))
	coat.Inflate += float32(p.unit() * (0.03 + 0.4*math.Sin(math.Pi*fresh*fresh)))
	p.mark(mesh, coat)
}

// drawConfetti throws scraps up from a point, spread evenly by the golden angle.
func drawConfetti(p *drawList, from mgl64.Vec3, age float64) {
	const goldenAngle = 2.399963
	spent, unit := age/cheerTime, p.unit()
	thrown := -math.Expm1(-5 * spent) // the air soon stops them
	for i := range confettiCount {
		n := float64(i)
		sin, cos := math.Sincos(n * goldenAngle)
		wide := math.Sqrt((n + 0.5) / confettiCount)
		way := mgl64.Vec3{5 * wide * cos, 8 - 4*wide + 1.5*math.Sin(7*n), 5 * wide * sin}.Mul(unit)
		at := from.Add(way.Mul(thrown)).Sub(camera.Up.Mul(4 * unit * spent * spent))
		turn := mgl64.QuatRotate(n+9*age, mgl64.Vec3{sin, 0, cos})
		size := mgl64.Vec3{0.5, 0.06, 0.3}.Mul(unit * min(4*(1-spent), 1))
		p.mark(box, place(at, camera.Turned(turn), size, rainColors[i%len(rainColors)]))
	}
}
