package campaign

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/fort"
)

// plot is a site of 11 x 14 m for one work. The cannon is toward +x, and z runs across the view.
type plot struct {
	fort.Site
	hand  float64  // 1 or -1: it multiplies each z, so that a work can be built either way round
	leads *[]click // where the search looks first
}

var (
	ironTint = color.RGBA{0x56, 0x5f, 0x70, 0xff}
	gearTint = color.RGBA{0xe0, 0x8e, 0x2e, 0xff} // of what is made to move
	rockTint = color.RGBA{0x9a, 0xa2, 0xb4, 0xff}
	sides    = [...]float64{1, -1}
	box      = fort.Box
)

func (p plot) point(x, y, z float64) mgl64.Vec3 { return p.Point(x, y, p.hand*z) }

// iron puts a fixed shape that nothing breaks.
func (p plot) iron(shape physics.Shape, x, y, z float64) *file.Collider {
	c := file.NewCollider(shape)
	c.Pattern, c.Color, c.Material.Restitution = file.Iron, ironTint, 0.05
	return p.Put("iron", c, x, y, p.hand*z)
}

// gear puts a loose shape that nothing breaks.
func (p plot) gear(name string, shape physics.Shape, mass, x, y, z float64) *file.Collider {
	c := file.NewCollider(shape)
	c.Pattern, c.Color, c.Mass = file.Iron, gearTint, mass
	c.Material = physics.Material{Restitution: 0.05, Friction: 0.8, RollingResistance: 0.03}
	return p.Put(name, c, x, y, p.hand*z)
}

// rock puts a fixed shape of the footings' stone, which nothing breaks.
func (p plot) rock(shape physics.Shape, x, y, z float64) {
	c := file.NewCollider(shape)
	c.Pattern, c.Color = file.Stone, rockTint
	c.Material = physics.Material{Restitution: 0.1, Friction: 0.9, RollingResistance: 0.05}
	p.Put("rock", c, x, y, p.hand*z)
}

// fix puts masonry: a shape that stays where it is until it breaks, or loses its support.
func (p plot) fix(m fort.Material, shape physics.Shape, x, y, z float64) *file.Collider {
	c := p.Lay(m, shape, x, y, p.hand*z)
	c.Mass, c.Density = 0, m.Density
	return c
}

func (p plot) defender(x, y, z float64) { p.Defender(x, y, p.hand*z) }

// frail posts, on the middle line, a defender whom a shove crushes, and whose remains do not jam a machine.
func (p plot) frail(y, z float64) {
	p.defender(0, y, z)
	c := &p.Scene.Colliders[len(p.Scene.Colliders)-1]
	c.Strength, c.Material.Friction = 100, 0.05
}

// keg puts a fixed and heavy one. A loose one is thrown far by the blast that lights it, and light staves fly like bullets.
func (p plot) keg(x, z float64) {
	p.Keg(x, 0, p.hand*z)
	c := &p.Scene.Colliders[len(p.Scene.Colliders)-1]
	c.Mass, c.Density, c.Strength, c.Pieces = 0, 400, 650, 2
}

// turn turns a collider about y, by whole tenths of a degree, which a scene file holds exactly.
func (p plot) turn(c *file.Collider, degrees float64) {
	c.Rotation[1] = mgl64.DegToRad(mgl64.Round(p.Turn+p.hand*degrees, 1))
}

// slope returns a ramp with its foot at the origin, which rises to some height over a run along x or z.
func (p plot) slope(run mgl64.Vec3, width float64) physics.Shape {
	run[2] *= p.hand
	flat := mgl64.Vec3{run.X(), 0, run.Z()}
	across := mgl64.Vec3{run.Z(), 0, run.X()}.Normalize().Mul(width / 2)
	var points []mgl64.Vec3
	for _, side := range sides {
		edge := across.Mul(side)
		points = append(points, edge, edge.Add(flat), edge.Add(run))
	}
	shape, _ := physics.NewHull(points) // it has a volume
	return shape
}

// join adds a joint at a place, or from one to another, and returns it until the next is added.
func (p plot) join(kind physics.JointKind, from, to mgl64.Vec3, between ...string) *file.Joint {
	joint := file.NewJoint(kind, from, to)
	joint.Between = between
	p.Scene.Joints = append(p.Scene.Joints, joint)
	return &p.Scene.Joints[len(p.Scene.Joints)-1]
}

// mount lets a collider turn about an axis of the plot, or slide along it, against some friction in N·m or N.
func (p plot) mount(kind physics.JointKind, name string, at, axis mgl64.Vec3, friction float64) *file.Joint {
	joint := p.join(kind, at, at, name)
	origin := p.Site
	origin.At = mgl64.Vec3{}
	if joint.Axis = origin.Point(axis.Elem()); kind == physics.Hinge {
		joint.MotorTorque = friction
	} else {
		joint.MotorForce = friction
	}
	return joint
}

// lead tells the search of a weak place.
func (p plot) lead(arc cannon.Arc, x, y, z float64, shells ...file.ShellKind) {
	for _, shell := range shells {
		*p.leads = append(*p.leads, click{p.point(x, y, z), arc, shell})
	}
}

// sentry posts a defender behind a breastwork, beside his flag.
func (p plot) sentry(x, z float64) {
	p.iron(box(0.25, 0.7, 2), x+0.9, 0, z)
	p.iron(box(0.12, 3.4, 0.12), x, 0, z+math.Copysign(0.95, z))
	flag := p.iron(box(0.06, 0.8, 1.1), x, 2.6, z+math.Copysign(1.55, z))
	flag.Pattern, flag.Color = file.Plain, p.Banner
	p.defender(x, 0, z)
}

// stay puts the timber that a work depends on. It takes a hit, or a blast within about 2 m, and its splinters hold nothing back.
func (p plot) stay(shape physics.Shape, x, y, z float64) *file.Collider {
	c := p.fix(fort.Wood, shape, x, y, z)
	c.Strength, c.Material.Friction = 2500, 0.05
	return c
}

// derrick hangs a weight, with its underside at a place, from a timber block. Its mast stands some way behind.
func (p plot) derrick(x, y, z, back float64) {
	weight, top := p.gear("weight", round(0.65, 0.7), 500, x, y, z).Name, y+0.7
	p.iron(box(0.3, top+1.6, 0.3), x-back, 0, z)
	p.iron(box(back+0.3, 0.3, 0.3), x-back/2, top+1.6, z)
	block := p.stay(box(0.8, 1.1, 1), x, top+0.5, z).Name
	p.join(physics.Rope, p.point(x, top+0.6, z), p.point(x, top, z), block, weight)
	p.lead(low, x+0.4, top+1, z, ball, piercer, bomb)
}

// tether holds a machine back by a rope to a stake. The rope gives way at a force in N, as when a shell drives the machine.
func (p plot) tether(name string, at mgl64.Vec3, x, z, force float64) {
	stake := p.stay(box(0.7, 1.5, 0.7), x, 0, z).Name
	p.join(physics.Rope, at, p.point(x, 1.1, z), name, stake).BreakForce = force
	p.lead(low, x+0.35, 0.8, z, ball, piercer, bomb)
}

// wind draws a machine toward a post, by a spring that has some force in N to begin with.
func (p plot) wind(name string, at mgl64.Vec3, x, z, force float64) {
	const rest = 0.5 // m
	p.iron(box(0.3, 1.3, 0.3), x, 0, z)
	post := p.point(x, 1.1, z)
	spring := p.join(physics.Spring, at, post, name)
	spring.Length, spring.Stiffness = rest, math.Round(force/(post.Sub(at).Len()-rest))
}

func round(radius, height float64) physics.Shape {
	return physics.Shape{Kind: physics.Cylinder, Radius: radius, Height: height}
}

func sphere(radius float64) physics.Shape { return physics.Shape{Kind: physics.Sphere, Radius: radius} }

func cone(radius, height float64) physics.Shape {
	return physics.Shape{Kind: physics.Cone, Radius: radius, Height: height}
}
