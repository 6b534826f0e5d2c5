package collide

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/solid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// polygon is a convex outline, or a line, while it is cut down to a patch.
// Four cuts add at most four corners to a face.
type polygon struct {
	points [8]Point
	count  int
}

// faceToward returns the axis of the box's face that looks most nearly in a direction.
func faceToward(box *solid.Solid, direction vec.V) int {
	d := box.Axes.Local(direction)
	x, y, z := math.Abs(d.X), math.Abs(d.Y), math.Abs(d.Z)
	switch {
	case x >= y && x >= z:
		return 0
	case y >= z:
		return 1
	}
	return 2
}

// setFace makes p the face of a box that looks most nearly in a direction.
func (p *polygon) setFace(box *solid.Solid, direction vec.V) {
	face := faceToward(box, direction)
	i, j := (face+1)%3, (face+2)%3
	middle := box.Centre.AddScaled(facing(box.Axes[face], direction), box.Half[face])
	u, v := box.Axes[i].Scale(box.Half[i]), box.Axes[j].Scale(box.Half[j])
	p.points[0].Position, p.points[1].Position = middle.Add(u).Add(v), middle.Sub(u).Add(v)
	p.points[2].Position, p.points[3].Position = middle.Sub(u).Sub(v), middle.Add(u).Sub(v)
	p.count = 4
}

// clipToFace keeps what lies over the face of a box that has this axis and outward
// normal, and sets each gap to the height above that face.
func (p *polygon) clipToFace(box *solid.Solid, face int, outward vec.V, overhang float64) {
	for _, i := range [2]int{(face + 1) % 3, (face + 2) % 3} {
		middle := box.Centre.Dot(box.Axes[i])
		p.clip(box.Axes[i], box.Half[i]+middle, overhang)
		p.clip(box.Axes[i].Neg(), box.Half[i]-middle, overhang)
	}
	for i := range p.points[:p.count] {
		p.points[i].Gap = p.points[i].Position.Sub(box.Centre).Dot(outward) - box.Half[face]
	}
}

// clip cuts off what is farther than limit along a unit vector, unless that is no more than
// overhang: equal boxes in a stack then keep their four corners.
func (p *polygon) clip(direction vec.V, limit, overhang float64) {
	var beyond [len(p.points)]float64
	cut := false
	for i := range p.points[:p.count] {
		beyond[i] = p.points[i].Position.Dot(direction) - limit
		cut = cut || beyond[i] > overhang
	}
	if !cut {
		return
	}
	old := *p
	p.count = 0
	for i := range old.count {
		if beyond[i] <= 0 {
			p.add(old.points[i].Position)
		}
		j := (i + 1) % old.count
		if closesLine := old.count == 2 && j == 0; !closesLine && (beyond[i] <= 0) != (beyond[j] <= 0) {
			p.add(old.points[i].Position.Lerp(old.points[j].Position, beyond[i]/(beyond[i]-beyond[j])))
		}
	}
}

// add ignores the surplus corners that rounding can make of a flattened outline.
func (p *polygon) add(position vec.V) {
	if p.count < len(p.points) {
		p.points[p.count].Position = position
		p.count++
	}
}
