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

// dotPixels is the largest radius, in pixels, at which a shell is drawn as a dot.
const dotPixels = 5.0

// leastShell is the least radius at which a fired shell is drawn, as a share of the picture's height.
const leastShell = 4.0 / 720

// solid is a collider, ready to draw.
type solid struct {
	figure
	entity int
	centre mgl64.Vec3
	frame  camera.Frame
	floor  float32      // m: the height of what it stands on
	shade  render.Decal // around its foot; transparent if it stands on no floor
}

func figureOf(world session.World, entity int) figure {
	return figure{Collider: world.Entity(entity).Collider}
}

// tint has an alpha that varies the grain from one collider to the next.
func (s *solid) tint() color.NRGBA {
	return color.NRGBA{s.Color.R, s.Color.G, s.Color.B, uint8(s.entity * 73)}
}

// bodies is a scene's colliders.
type bodies struct {
	file   *file.Scene
	still  []solid // those that never move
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

// dress prepares a scene's colliders. With frozen, all of them are taken to stand still.
func (b *bodies) dress(scene *file.Scene, frozen bool) {
	b.file, b.still, b.floors, b.wear = scene, b.still[:0], floors{}, wear{}
	for i := range scene.Colliders {
		if c := &scene.Colliders[i]; c.Still() {
			b.floors.add(c)
		}
	}
	b.floors.keepLargest()
	for i := range scene.Colliders {
		if c := &scene.Colliders[i]; frozen || c.Still() {
			b.still = append(b.still, b.solidAt(i, figure{Collider: c}, c.Position, c.Orientation()))
		}
	}
	// Large things are mostly behind small ones. Drawn last, they are not shaded where they are hidden.
	width := func(s *solid) float64 { return max(s.Shape.Size.X(), 2*s.Shape.Radius) }
	slices.SortStableFunc(b.still, func(p, q solid) int { return cmp.Compare(width(&p), width(&q)) })
}

func (b *bodies) solidAt(entity int, f figure, centre mgl64.Vec3, rotation mgl64.Quat) solid {
	s := solid{figure: f, entity: entity, centre: centre, frame: camera.Turned(rotation)}
	b.floors.ground(&s, rotation)
	return s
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
			b.drawShell(g.canvas, &pose, dotDistance)
			continue
		}
		b.poses = append(b.poses, make([]sim.Pose, max(pose.Collider+1-len(b.poses), 0))...)
		b.poses[pose.Collider] = pose
		each := b.solidAt(pose.Collider, figureOf(g.world, pose.Collider), pose.Position, pose.Rotation)
		each.draw(g)
	}
}

func (s *solid) draw(g *Graph) {
	c, p, floors := s.Collider, g.canvas, &g.bodies.floors
	mesh, instance := p.meshes.place(s.figure, s.centre, s.frame, s.tint())
	instance.Floor, instance.Glow = s.floor, g.bodies.wear.draw(p, s, g.time)
	g.ghosts.tint(s.entity, &instance)
	switch {
	case c.Shape.Kind == physics.Terrain:
		p.drawLand(s, &g.bodies.file.Colliders[s.entity].Shape, floors.water)
	case c.Sensor: // it stops nothing
		instance.Color.A = 0x48
		p.ghost(mesh, instance)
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

// drawShell gives a near shell a band, which shows its spin.
func (b *bodies) drawShell(p *canvas, pose *sim.Pose, dotDistance float64) {
	scene := b.file
	radius, tint := scene.Shell.Radius, iron
	if pose.Rain {
		tint = rainColors[(pose.Shell-1)*len(rainColors)/scene.Rain.Count]
	}
	eye := &p.camera.Eye
	dx, dy, dz := pose.Position[0]-eye[0], pose.Position[1]-eye[1], pose.Position[2]-eye[2]
	if dx*dx+dy*dy+dz*dz > dotDistance*dotDistance {
		if !pose.Rain {
			radius = max(radius, leastShell*p.camera.Span(pose.Position))
		}
		p.dot(pose.Position, radius, tint)
		return
	}
	frame := camera.Turned(pose.Rotation)
	p.solid(file.Iron, sphere, place(pose.Position, frame, cube(2*radius), tint))
	if !pose.Rain {
		p.solid(file.Iron, sphere, place(pose.Position, frame, mgl64.Vec3{2.06, 0.9, 2.06}.Mul(radius), brass))
	}
}
