package edit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// reach is how far a solid extends from its centre along a unit direction.
func reach(c file.Collider, direction mgl64.Vec3) float64 {
	// Any rotation will do that turns the direction to x.
	turn := mgl64.QuatIdent()
	if axis := direction.Cross(mgl64.Vec3{1, 0, 0}); axis.Len() > 0 {
		turn = mgl64.QuatRotate(math.Atan2(axis.Len(), direction.X()), axis.Normalize())
	} else if direction.X() < 0 {
		turn = mgl64.QuatRotate(math.Pi, up)
	}
	_, hi := c.Shape.Bounds(turn.Mul(c.Orientation()))
	return hi.X()
}

// steepestAxis is the axis that a surface faces most nearly; y for slopes up to 45°.
func steepestAxis(normal mgl64.Vec3) int {
	axis := 1
	for _, other := range []int{0, 2} {
		if math.Abs(normal[other]) > math.Abs(normal[axis])+1e-9 {
			axis = other
		}
	}
	return axis
}

func facesUp(normal mgl64.Vec3) bool { return steepestAxis(normal) == 1 && normal.Y() > 0 }

// restOn returns the centre at which a solid touches the plane of a hit. It snaps across the
// surface only, so that the solid neither sinks nor floats.
func restOn(c file.Collider, hit physics.Hit, grid float64) mgl64.Vec3 {
	centre := snapped(hit.Point, grid).Sub(centreOf(&c).Sub(c.Position))
	axis := steepestAxis(hit.Normal)
	gap := centre.Sub(hit.Point).Dot(hit.Normal) - reach(c, hit.Normal.Mul(-1))
	centre[axis] -= gap / hit.Normal[axis]
	return tidyPoint(centre)
}

// restOnCurve is restOn for a hit on one of the scene's colliders. A curved one falls away
// from the plane, so the solid goes on until the first of a bundle of rays finds them touching.
// On land, a fixed solid goes on until all of its foot does, as a house is dug into a hillside.
func (m *Model) restOnCurve(c file.Collider, hit physics.Hit, grid float64) mgl64.Vec3 {
	onLand := m.isLandAt(hit)
	if onLand {
		hit.Normal = up
	}
	c.Position = restOn(c, hit, grid)
	if hit.Body == (physics.Body{}) || isFlatAt(m.scene.Colliders[hit.Tag], hit.Normal) {
		return c.Position
	}
	const rays = 17 // along each side of the bundle
	solid, support := worldOf([]file.Collider{c}, nil), worldOf(m.scene.Colliders[hit.Tag:hit.Tag+1], nil)
	lo, hi := c.Shape.Bounds(c.Orientation())
	axis := steepestAxis(hit.Normal)
	var outward mgl64.Vec3
	outward[axis] = math.Copysign(1, hit.Normal[axis])
	depth, gap, footGap := hi[axis]-lo[axis]+0.01, math.Inf(1), math.Inf(-1)
	if onLand {
		depth = 3*hi.Sub(lo).Len() + 3*grid
	}
	for i := range rays * rays {
		through := c.Position.Add(lo.Add(hi).Mul(0.5))
		for side, notch := range [...]int{i % rays, i / rays} {
			across, share := (axis+1+side)%3, (0.001+float64(notch))/(rays-0.998) // just inside the edges
			through[across] += (share - 0.5) * (hi[across] - lo[across])
		}
		underside, over := solid.CastRay(through.Sub(outward.Mul(depth)), outward, sightRange)
		top, under := support.CastRay(through.Add(outward.Mul(depth)), outward.Mul(-1), 3*depth)
		if over && under && top.Distance > 0 {
			between := underside.Point.Sub(top.Point).Dot(outward)
			if gap = min(gap, between); underside.Point.Y() < c.Position.Y()+lo.Y()+1e-3 {
				footGap = max(footGap, between)
			}
		}
	}
	if math.IsInf(gap, 1) {
		return c.Position
	}
	if onLand && c.Mass == 0 {
		gap = max(gap, min(footGap, gap+0.7*(hi.Y()-lo.Y()))) // some of it stays in sight
	}
	return tidyPoint(c.Position.Sub(outward.Mul(gap)))
}

func (m *Model) isLandAt(hit physics.Hit) bool {
	return hit.Body != (physics.Body{}) && isLand(m.scene.Colliders[hit.Tag])
}

// leaned turns a loose solid so that a direction in it stands square on the land at a hit, or upright anywhere else.
func (m *Model) leaned(c file.Collider, from mgl64.Vec3, hit physics.Hit) file.Collider {
	to := up
	if m.isLandAt(hit) { // the slope under the whole of it
		terrain := &m.scene.Colliders[hit.Tag]
		own := terrain.Orientation().Conjugate().Rotate(hit.Point.Sub(terrain.Position))
		_, half := file.Middle(c.Shape)
		step := max(half.X(), half.Z())
		drop := func(x, z float64) float64 {
			return terrain.Shape.HeightAt(own.X()-x, own.Z()-z) - terrain.Shape.HeightAt(own.X()+x, own.Z()+z)
		}
		to = terrain.Orientation().Rotate(mgl64.Vec3{drop(step, 0), 2 * step, drop(0, step)}.Normalize())
	}
	if axis := from.Cross(to); c.Mass > 0 && axis.Len() > 1e-6 {
		c.Rotation = anglesOf(mgl64.QuatRotate(math.Atan2(axis.Len(), from.Dot(to)), axis.Normalize()).Mul(c.Orientation()))
	}
	return c
}

func isFlatAt(c file.Collider, normal mgl64.Vec3) bool {
	onEnd := math.Abs(c.Orientation().Rotate(up).Dot(normal)) > 1-1e-9
	flat := shapes[c.Shape.Kind].flat
	return flat == flatFaces || flat == flatEnds && onEnd
}

// settle is restOnCurve on a grid, but not on a brink; a solid put against a wall also keeps out of the floor below.
func (m *Model) settle(c file.Collider, hit physics.Hit, grid float64, surfaces *physics.World) mgl64.Vec3 {
	if grid > 0 && facesUp(hit.Normal) && hit.Body != (physics.Body{}) && isFlatAt(m.scene.Colliders[hit.Tag], hit.Normal) {
		hit.Point, grid = footing(hit, m.scene.Colliders[hit.Tag].Position, grid, surfaces), 0
	}
	centre := m.restOnCurve(c, hit, grid)
	if steepestAxis(hit.Normal) == 1 || m.isLandAt(hit) {
		return centre
	}
	above := mgl64.Vec3{centre.X(), hit.Point.Y(), centre.Z()}
	if floor, ok := (Ray{above, down}).cast(surfaces); ok && floor.Distance > 0 && facesUp(floor.Normal) {
		centre[1] = max(centre.Y(), restOn(c, floor, 0).Y())
	}
	return centre
}

// footing snaps a point of a flat top to where there is something under it on every side. Along x and z it tries
// the nearest line of the grid, then the other, and then the middle of what was hit, which may lie between the lines.
func footing(hit physics.Hit, middle mgl64.Vec3, grid float64, surfaces *physics.World) mgl64.Vec3 {
	const brink = 0.05 // m from an edge
	onTop := func(x, z float64) mgl64.Vec3 {
		point := mgl64.Vec3{x, hit.Point.Y(), z}
		point[1] -= point.Sub(hit.Point).Dot(hit.Normal) / hit.Normal.Y()
		return point
	}
	overhangs := func(x, z float64) bool {
		_, held := surfaces.CastRay(onTop(x, z).Add(up.Mul(brink)), down, 2*brink)
		return !held
	}
	lines := func(axis int) [3]float64 {
		at, nearest := hit.Point[axis], snapped(hit.Point, grid)[axis]
		return [...]float64{nearest, nearest + math.Copysign(grid, at-nearest), mgl64.Clamp(middle[axis], at-grid, at+grid)}
	}
	for _, try := range [...][2]int{{0, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 2}, {2, 0}, {1, 2}, {2, 1}, {2, 2}} {
		x, z := lines(0)[try[0]], lines(2)[try[1]]
		if !overhangs(x-brink, z) && !overhangs(x+brink, z) && !overhangs(x, z-brink) && !overhangs(x, z+brink) {
			return onTop(x, z)
		}
	}
	return hit.Point
}
