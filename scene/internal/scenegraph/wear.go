package scenegraph

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	flashTime    = 0.45 // s
	largestFlash = 20.0 // m across; a larger collider is scenery, and its flash would fill the picture
	mostScars    = 40   // on one collider
)

var scarColor = rgb(0x241d1a)

// wear is what shells have done to the colliders' looks, by collider.
type wear map[int]*worn

type worn struct {
	flashes bool
	scars   []scar
}

// scar is the mark of a shell's first contact.
type scar struct {
	point  mgl64.Vec3   // in the collider's own axes
	frame  camera.Frame // likewise; Y is the surface's normal
	radius float64      // m
	time   float64      // the sandbox's; it does not show before that
}

func (w wear) strike(world session.World, m *meshes, hit session.Struck) {
	if !hit.First || hit.Again || hit.On.Collider < 0 || hit.Through || hit.Exploded && world.Entity(hit.On.Collider).Soft {
		return
	}
	each := w[hit.On.Collider]
	if each == nil {
		each = &worn{}
		w[hit.On.Collider] = each
	}
	struck := figureOf(world, hit.On.Collider)
	_, half := extent(&struck.Shape, mgl64.QuatIdent())
	each.flashes = 2*half.Len() < largestFlash
	radius := 3 * world.Scene().Shell.Radius
	if hit.Exploded {
		radius = sim.BlastRadius / 2
	}
	each.scars = slices.Delete(each.scars, 0, max(len(each.scars)+1-mostScars, 0))
	each.scars = append(each.scars, scar{hit.On.Point, camera.Standing(hit.On.Normal, camera.Forward), min(radius, roomFor(&struck.Shape, m.outline(struck), hit.On)), hit.Time})
}

// forget removes the scars from after a time.
func (w wear) forget(after float64) {
	for _, each := range w {
		each.scars = slices.DeleteFunc(each.scars, func(s scar) bool { return s.time > after+physics.StepTime/2 })
	}
}

// roomFor is the largest flat mark, in metres, that would not stick out from a shape.
func roomFor(s *shape, o outline, on sim.Place) float64 {
	middle, half := extent(s, mgl64.QuatIdent())
	room := o.flat
	if o.mesh.edges == rims && math.Abs(on.Normal.Y()) > 0.7 {
		room = s.Radius - math.Hypot(on.Point.X(), on.Point.Z())
	}
	for axis, reach := range half {
		if math.Abs(on.Normal[axis]) < 0.7 && o.mesh != torus && (axis != 1 || s.Kind != physics.Terrain) {
			room = min(room, reach-math.Abs(on.Point[axis]-middle[axis]))
		}
	}
	return max(room, 0.01)
}

// draw adds a solid's scars, and returns how brightly it flashes.
func (w wear) draw(p *drawList, s *solid, now float64) (glow float32) {
	each := w[s.entity]
	if each == nil {
		return 0
	}
	left := 0.0
	for _, mark := range each.scars {
		if mark.time > now+physics.StepTime/2 {
			break
		}
		if each.flashes {
			left = mgl64.Clamp(1-(now-mark.time)/flashTime, 0, 1)
		}
		core := 0.3 * mark.radius
		decal := render.Decal{Round: float32(core), Fade: float32(mark.radius - core), Color: ui.Fade(scarColor, 0.75)}
		if s.Shape.Kind == physics.Terrain { // which is uneven, and may have been dug since
			mark.point[1], decal.Lift = heightWithin(&s.Shape, mark.point[0], mark.point[2]), float32(0.4*mark.radius)
		}
		decal.X, decal.Z = render.Narrow(s.frame.Out(mark.frame.X).Mul(core)), render.Narrow(s.frame.Out(mark.frame.Z).Mul(core))
		decal.Centre = render.Narrow(s.centre.Add(s.frame.Out(mark.point)))
		p.decals.Add(decal)
	}
	return float32(0.8 * left * left)
}
