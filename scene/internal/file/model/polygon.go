package model

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// cutter cuts polygons into triangles, by clipping ears.
type cutter struct {
	flat []mgl64.Vec2 // the polygon in its own plane, counter-clockwise
	ring []int        // the corners that are left
	work int          // corners tested so far: a concave polygon takes the square of their number, or more
}

const mostWork = 200_000_000

func turn(a, b, c mgl64.Vec2) float64 { return (b[0]-a[0])*(c[1]-a[1]) - (b[1]-a[1])*(c[0]-a[0]) }

// cut adds the triangles of a polygon whose corners are a part's vertices.
func (c *cutter) cut(part *Part, corners []int32) error {
	if len(corners) == 3 || c.flatten(part.Positions, corners) {
		for i := 2; i < len(corners); i++ {
			part.Triangles = append(part.Triangles, [3]int32{corners[0], corners[i-1], corners[i]})
		}
		return nil
	}
	c.ring = c.ring[:0]
	for i := range corners {
		c.ring = append(c.ring, i)
	}
	for at, tried := 0, 0; len(c.ring) > 2; {
		count := len(c.ring)
		at %= count
		before, tip, after := c.ring[(at+count-1)%count], c.ring[at], c.ring[(at+1)%count]
		if c.work++; c.work > mostWork {
			return errors.New("its concave faces have too many corners; export it as triangles")
		}
		if tried < count && !c.isEar(c.flat[before], c.flat[tip], c.flat[after]) { // one that crosses itself may have no ear
			at, tried = at+1, tried+1
			continue
		}
		part.Triangles = append(part.Triangles, [3]int32{corners[before], corners[tip], corners[after]})
		c.ring, at, tried = slices.Delete(c.ring, at, at+1), at+1, 0
	}
	return nil
}

// flatten projects a polygon along the axis that is nearest to its normal, and reports whether it is convex.
func (c *cutter) flatten(positions []mgl64.Vec3, corners []int32) (convex bool) {
	var normal mgl64.Vec3
	origin := positions[corners[0]]
	for i := 2; i < len(corners); i++ {
		normal = normal.Add(positions[corners[i-1]].Sub(origin).Cross(positions[corners[i]].Sub(origin)))
	}
	along := 0
	for axis := range normal {
		if math.Abs(normal[axis]) > math.Abs(normal[along]) {
			along = axis
		}
	}
	u, v := (along+1)%3, (along+2)%3
	if normal[along] < 0 {
		u, v = v, u
	}
	c.flat = c.flat[:0]
	for _, corner := range corners {
		c.flat = append(c.flat, mgl64.Vec2{positions[corner][u], positions[corner][v]})
	}
	for i, count := 0, len(corners); i < count; i++ {
		if turn(c.flat[i], c.flat[(i+1)%count], c.flat[(i+2)%count]) <= 0 && normal[along] != 0 {
			return false
		}
	}
	return true
}

func (c *cutter) isEar(before, tip, after mgl64.Vec2) bool {
	if turn(before, tip, after) <= 0 {
		return false
	}
	c.work += len(c.ring)
	return !slices.ContainsFunc(c.ring, func(corner int) bool {
		p := c.flat[corner]
		return turn(after, before, p) >= 0 && turn(before, tip, p) >= 0 && turn(tip, after, p) >= 0 && p != before && p != tip && p != after
	})
}
