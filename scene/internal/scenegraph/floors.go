package scenegraph

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	mostFloors = 12
	shadeReach = 0.8 // m: how far the shade spreads from a foot, and how high a body may hover and still cast it
)

var shadeColor = rgb(0x1c2038)

// floor is the level top of a fixed box or cylinder.
type floor struct {
	top   mgl64.Vec3 // its middle
	frame camera.Frame
	half  mgl64.Vec3
	round bool
}

// room is how far a point is within the floor's edges, seen from above.
func (f *floor) room(point mgl64.Vec3) float64 {
	apart := f.frame.In(point.Sub(f.top))
	if f.round {
		return f.half.X() - math.Sqrt(apart.X()*apart.X()+apart.Z()*apart.Z())
	}
	return min(f.half.X()-math.Abs(apart.X()), f.half.Z()-math.Abs(apart.Z()))
}

// slope is a fixed terrain that is the right way up.
type slope struct {
	shape  *shape
	centre mgl64.Vec3
	frame  camera.Frame
}

// floors is a scene's largest, and its terrains. Where a body meets one, both are shaded: a cheap
// stand-in for ambient occlusion, which a software renderer cannot afford.
type floors struct {
	level, water []floor
	lands        []slope
	craters      []sim.Blast // the last that dug those
}

func (f *floors) add(c *file.Collider) {
	if c.Sensor || c.Rotation.X() != 0 || c.Rotation.Z() != 0 {
		return
	}
	switch frame := camera.Turned(c.Orientation()); c.Shape.Kind {
	case physics.Terrain:
		f.lands = append(f.lands, slope{&c.Shape, c.Position, frame})
	case physics.Box, physics.Cylinder:
		_, half := c.Shape.Bounds(mgl64.QuatIdent())
		each := floor{c.Position.Add(camera.Up.Mul(half.Y())), frame, half, c.Shape.Kind == physics.Cylinder}
		if f.level = append(f.level, each); c.Liquid {
			f.water = append(f.water, each)
		}
	default:
	}
}

func (f *floors) keepLargest() {
	slices.SortStableFunc(f.level, func(a, b floor) int { return cmp.Compare(b.half.X()*b.half.Z(), a.half.X()*a.half.Z()) })
	f.level = f.level[:min(len(f.level), mostFloors)]
}

// land is the height of the terrain over or under a point, or noFloor.
func (f *floors) land(point mgl64.Vec3) float64 {
	height := float64(noFloor)
	for i := range f.lands {
		each := &f.lands[i]
		if at := each.frame.In(point.Sub(each.centre)); 2*math.Abs(at.X()) <= each.shape.Size.X() && 2*math.Abs(at.Z()) <= each.shape.Size.Z() {
			height = max(height, each.centre.Y()+each.shape.HeightAt(at.X(), at.Z()))
		}
	}
	return height
}

// under returns the highest level floor beneath a point, and how far its nearest edge is.
func (f *floors) under(point mgl64.Vec3) (height, room float64) {
	height = noFloor
	for i := range f.level {
		if top := f.level[i].top.Y(); top < point.Y() && top >= height {
			if edge := f.level[i].room(point); edge > 0 {
				height, room = top, edge
			}
		}
	}
	return height, room
}

// below is the height of whatever is under a point, or just over it.
func (f *floors) below(point mgl64.Vec3) float64 {
	const slack = 0.3 // m
	height, _ := f.under(point.Add(camera.Up.Mul(slack)))
	if land := f.land(point); land < point.Y()+slack {
		return max(height, land)
	}
	return height
}

// wet reports whether a block with its middle at a point lies on a liquid.
func (f *floors) wet(point mgl64.Vec3) bool {
	const tallest = 1.5 // m
	height, _ := f.under(point)
	return point.Y()-height < tallest && f.land(point) < height &&
		slices.ContainsFunc(f.water, func(each floor) bool { return each.top.Y() == height && each.room(point) > 0 })
}

// ground gives a solid the height of its floor, and its shade on that floor.
func (f *floors) ground(s *solid, rotation mgl64.Quat) {
	middle, half := extent(&s.Shape, rotation)
	middle = middle.Add(s.centre)
	height, room := f.under(middle)
	land := f.land(middle)
	sloping := land > height && land < middle.Y()+half.Y()
	if sloping {
		height, room = land, math.Inf(1)
	}
	s.floor = float32(height)
	gap := middle.Y() - half.Y() - height
	if gap > shadeReach || s.Shape.Kind == physics.Terrain || s.Shape.Kind == physics.Model && s.Mass == 0 { // its bounds say little of its foot
		return
	}
	x, z, round := s.footprint(half)
	fade := min(shadeReach, 1.5*half.Y(), room-max(x.Len(), z.Len()))
	if fade <= 0.02 {
		return
	}
	s.shade = render.Decal{Round: float32(round), Fade: float32(fade), Color: ui.Fade(shadeColor, 0.36*(1-max(gap, 0)/shadeReach))}
	if sloping {
		rise := func(way mgl64.Vec3) float64 {
			return mgl64.Clamp((f.land(middle.Add(way))-f.land(middle.Sub(way)))/2, -way.Len(), way.Len())
		}
		x[1], z[1], s.shade.Lift = rise(x), rise(z), float32(0.15*fade)
	}
	s.shade.X, s.shade.Z, s.shade.Centre = render.Narrow(x), render.Narrow(z), render.Narrow(mgl64.Vec3{middle.X(), height, middle.Z()})
}

// footprint is exact for a box on one of its faces, and else the oval within half of some bounds.
func (s *solid) footprint(half mgl64.Vec3) (x, z mgl64.Vec3, round float64) {
	x, z, round = camera.Right.Mul(half.X()), camera.Forward.Mul(half.Z()), min(half.X(), half.Z())
	axes, kind := [3]mgl64.Vec3{s.frame.X, s.frame.Y, s.frame.Z}, s.Shape.Kind
	switch upright := slices.IndexFunc(axes[:], func(axis mgl64.Vec3) bool { return math.Abs(axis.Y()) > 0.95 }); {
	case (kind == physics.Box || kind == physics.Wedge) && upright >= 0:
		first, second := (upright+1)%3, (upright+2)%3
		x, z, round = axes[first].Mul(s.Shape.Size[first]/2), axes[second].Mul(s.Shape.Size[second]/2), 0
		x[1], z[1] = 0, 0
	case kind == physics.Hull:
		x, z, round = x.Mul(0.7), z.Mul(0.7), 0.7*round
	case kind != physics.Cylinder && kind != physics.Cone || upright != 1: // it touches with less than its whole width
		x, z, round = x.Mul(0.5), z.Mul(0.5), round/2
	}
	return x, z, round
}
