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
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	mostFloors = 12
	shadeReach = 0.8 // m: how far the shade spreads from a foot, and how high a body may hover and still cast it
)

var shadeColor = rgb(0x1c2038)

// floor is the level top of a fixed box or cylinder.
type floor struct {
	top    mgl64.Vec3 // its middle
	frame  camera.Frame
	half   mgl64.Vec3
	liquid bool
}

// floors is a scene's largest. Where a body meets one, both are shaded: a cheap
// stand-in for ambient occlusion, which a software renderer cannot afford.
type floors []floor

func findFloors(scene *file.Scene) (found floors) {
	for i := range scene.Colliders {
		c := &scene.Colliders[i]
		if flat := c.Shape.Kind == physics.Box || c.Shape.Kind == physics.Cylinder; !flat || !c.Still() || c.Rotation.X() != 0 || c.Rotation.Z() != 0 {
			continue
		}
		_, half := c.Shape.Bounds(mgl64.QuatIdent())
		top := c.Position.Add(camera.Up.Mul(half.Y()))
		if c.Shape.Kind == physics.Cylinder {
			half = half.Mul(math.Sqrt2 / 2) // the square within its circle
		}
		found = append(found, floor{top, camera.Turned(c.Orientation()), half, c.Liquid})
	}
	slices.SortStableFunc(found, func(a, b floor) int { return cmp.Compare(b.half.X()*b.half.Z(), a.half.X()*a.half.Z()) })
	return found[:min(len(found), mostFloors)]
}

// under returns the highest floor beneath a point, and how far its nearest edge is.
func (f floors) under(point mgl64.Vec3) (height, room float64, liquid bool) {
	height = noFloor
	for i := range f {
		apart := point.Sub(f[i].top)
		if apart.Y() <= 0 || f[i].top.Y() < height {
			continue
		}
		if edge := min(f[i].half.X()-math.Abs(apart.Dot(f[i].frame.X)), f[i].half.Z()-math.Abs(apart.Dot(f[i].frame.Z))); edge > 0 {
			height, room, liquid = f[i].top.Y(), edge, f[i].liquid
		}
	}
	return height, room, liquid
}

// wet reports whether a block with its middle at a point lies on a liquid.
func (f floors) wet(point mgl64.Vec3) bool {
	const tallest = 1.5 // m
	height, _, liquid := f.under(point)
	return liquid && point.Y()-height < tallest
}

// ground gives a solid the height of its floor, and its shade on that floor.
func (f floors) ground(s *solid, rotation mgl64.Quat) {
	height, room, _ := f.under(s.centre)
	_, half := s.Shape.Bounds(rotation)
	s.instance.Floor = float32(height)
	gap := s.centre.Y() - half.Y() - height
	if gap > shadeReach {
		return
	}
	// The footprint is exact for a box on one of its faces, and else the oval within its bounds.
	x, z := camera.Right.Mul(half.X()), camera.Forward.Mul(half.Z())
	round := min(half.X(), half.Z())
	axes := [3]mgl64.Vec3{s.frame.X, s.frame.Y, s.frame.Z}
	switch upright := slices.IndexFunc(axes[:], func(axis mgl64.Vec3) bool { return math.Abs(axis.Y()) > 0.95 }); {
	case s.mesh.edges == boxEdges && upright >= 0:
		first, second := (upright+1)%3, (upright+2)%3
		x, z, round = axes[first].Mul(s.Shape.Size[first]/2), axes[second].Mul(s.Shape.Size[second]/2), 0
		x[1], z[1] = 0, 0
	case s.mesh != cylinder && s.mesh != cone || upright != 1: // it touches with less than its whole width
		x, z, round = x.Mul(0.5), z.Mul(0.5), round/2
	}
	if fade := min(shadeReach, 1.5*half.Y(), room-max(x.Len(), z.Len())); fade > 0.02 {
		s.shade = render.Decal{
			X: render.Narrow(x), Z: render.Narrow(z), Centre: render.Narrow(mgl64.Vec3{s.centre.X(), height, s.centre.Z()}),
			Round: float32(round), Fade: float32(fade), Color: ui.Fade(shadeColor, 0.36*(1-max(gap, 0)/shadeReach)),
		}
	}
}
