package scenegraph

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

var (
	iron       = rgb(0x343b4f)
	brass      = rgb(0xf2b84b)
	rainColors = [...]color.NRGBA{rgb(0xf2695c), rgb(0xf59e42), rgb(0xf7cf4d), rgb(0x2fbfa8), rgb(0x45a7ee), rgb(0x6a78e6)}
)

// solid is a collider, ready to draw.
type solid struct {
	figure
	entity int
	origin int // the entity that it is, or is a piece of
	centre mgl64.Vec3
	frame  camera.Frame
	floor  float32      // m: the height of what it stands on
	sound  float32      // 0 to 1: how far the cracks round a standing piece are closed
	shade  render.Decal // around its foot; transparent if it stands on no floor
}

func figureOf(world session.World, entity int) figure {
	e := world.Entity(entity)
	if !e.Piece() {
		return figure{Collider: e.Collider}
	}
	return figure{e.Collider, &world.Entity(e.Whole).Shape, e.Offset}
}

// tint has an alpha that varies the grain from one collider to the next.
func (s *solid) tint() color.NRGBA {
	return color.NRGBA{s.Color.R, s.Color.G, s.Color.B, uint8(s.origin * 73)}
}

// bodies is a scene's colliders.
type bodies struct {
	file   *file.Scene
	still  []solid // those that never move
	layout int     // the world's, when those were listed
	floors floors
	wear   wear
	poses  []sim.Pose // by entity, in this picture; zero for one that is still or gone
}

func (b *bodies) poseOf(entity int) (pose sim.Pose, moves bool) {
	if entity < len(b.poses) {
		pose = b.poses[entity]
	}
	return pose, pose.Rotation != mgl64.Quat{}
}

// dress shows a scene as it is written, with all its colliders standing still.
func (b *bodies) dress(scene *file.Scene) {
	*b = bodies{file: scene, still: b.still[:0], layout: -1, wear: wear{}}
	for i := range scene.Colliders {
		c := &scene.Colliders[i]
		b.still = append(b.still, solid{figure: figure{Collider: c}, entity: i, origin: i})
	}
	b.settle(nil)
}

// follow lists what stands still in a world, whenever some of that has been broken, dug or mended.
func (b *bodies) follow(world session.World) {
	if b.layout == world.Layout() {
		return
	}
	b.still, b.layout = b.still[:0], world.Layout()
	for id := range world.Entities() {
		if e := world.Entity(id); e.Present && e.Still() {
			b.still = append(b.still, solid{figure: figureOf(world, id), entity: id, origin: e.Whole, sound: soundness(world, e)})
		}
	}
	b.settle(world.Craters())
}

// soundness lets the cracks in a wall die away from what it has lost.
func soundness(world session.World, e *sim.Entity) float32 {
	const cracked, whole = 0.7, 2.0 // m
	nearest, wall := whole, world.Entity(e.Whole)
	for id := wall.First; id < wall.Last && e.Piece(); id++ {
		if other := world.Entity(id); !other.Standing() {
			nearest = min(nearest, other.Offset.Sub(e.Offset).Len())
		}
	}
	return float32(max(nearest-cracked, 0) / (whole - cracked))
}

// settle finds the floors among the still colliders, and stands each on its own.
func (b *bodies) settle(craters []sim.Blast) {
	b.floors = floors{craters: craters}
	for i := range b.still {
		if c := b.still[i].Collider; c.Still() {
			b.floors.add(c)
		}
	}
	b.floors.keepLargest()
	for i := range b.still {
		s := &b.still[i]
		b.stand(s, s.Position, s.Orientation())
	}
	// Large things are mostly behind small ones. Drawn last, they are not shaded where they are hidden.
	width := func(s *solid) float64 { return max(s.Shape.Size.X(), 2*s.Shape.Radius) }
	slices.SortStableFunc(b.still, func(p, q solid) int { return cmp.Compare(width(&p), width(&q)) })
}

func (b *bodies) stand(s *solid, centre mgl64.Vec3, rotation mgl64.Quat) {
	s.centre, s.frame = centre, camera.Turned(rotation)
	b.floors.ground(s, rotation)
}

func (g *Graph) drawStill() {
	for i := range g.bodies.still {
		g.bodies.still[i].draw(g)
	}
}

func (b *bodies) drawMoving(g *Graph) {
	dotDistance := b.file.Shell.Radius * float64(g.moment.Height) / (2 * dotPixels * math.Tan(g.moment.Camera.Field/2))
	clear(b.poses)
	for pose := range g.world.Poses(g.session.Share()) {
		if pose.Collider < 0 {
			drawShell(g, &pose, dotDistance)
			continue
		}
		b.poses = append(b.poses, make([]sim.Pose, max(pose.Collider+1-len(b.poses), 0))...)
		b.poses[pose.Collider] = pose
		each := solid{figure: figureOf(g.world, pose.Collider), entity: pose.Collider, origin: g.world.Entity(pose.Collider).Whole}
		b.stand(&each, pose.Position, pose.Rotation)
		each.draw(g)
		drawFuse(g.list, pose.Position, 1.3*each.Shape.Radius+0.1, pose.Fuse)
	}
}

func (s *solid) draw(g *Graph) {
	c, p, floors := s.Collider, g.list, &g.bodies.floors
	mesh, instance := p.meshes.place(s.figure, s.centre, s.frame, s.tint())
	instance.Floor, instance.Glow = s.floor, cmp.Or(g.bodies.wear.draw(p, s, g.time), -s.sound)
	if soil := g.daylight.soil; soil.A > 0 && c.Pattern == file.Grass {
		instance.Color.R, instance.Color.G, instance.Color.B = soil.R, soil.G, soil.B
	}
	g.ghosts.tint(s.entity, &instance)
	switch {
	case c.Shape.Kind == physics.Terrain:
		p.drawLand(s, &g.bodies.file.Colliders[s.entity].Shape, floors)
	case c.Sensor: // it stops nothing
		instance.Color.A = 0x48
		p.ghost(mesh, instance)
	case c.Pattern == file.Defender && s.entity < len(g.bodies.file.Colliders):
		s.drawDefender(p)
	case c.Liquid && len(floors.lands) > 0:
		p.put(p.stream, mesh, instance)
	case c.Liquid:
		p.put(p.water, mesh, instance)
	default:
		if p.solid(c.Pattern, mesh, instance); s.shade.Color.A > 0 {
			p.decals.Add(s.shade)
		}
	}
	if c.Label != "" {
		_, high := c.Shape.Bounds(c.Orientation())
		g.caption(s.centre.Add(camera.Up.Mul(high.Y())), ui.Ink, c.Label)
	}
}
