// Package solid is the exact geometry of the five shapes: distances, sweeps and rays.
package solid

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Kind is the family of a Solid.
type Kind uint8

// The kinds, in the order of physics.ShapeKind.
const (
	Box Kind = iota
	Sphere
	Cylinder
	Cone
	Torus
)

// Solid is a shape at a place in the world. Round ones turn about Axes[1].
type Solid struct {
	Centre vec.V
	Radius float64 // m: of a sphere, a cylinder, a cone's base or a torus's ring; to a box's corner
	Kind   Kind
	Half   [3]float64 // m: half a box's edges; Half[1] is also half the height, or the tube's radius
	Axes   vec.Basis
}

// Nearest returns the signed distance from the surface to a point, which is given as its
// offset from the centre, and the outward normal at the nearest place on the surface.
func (s *Solid) Nearest(offset vec.V) (distance float64, normal vec.V) {
	switch s.Kind {
	case Sphere:
		normal, distance = offset.Direction()
		return distance - s.Radius, normal
	case Box:
		return s.nearestOnBox(s.Axes.Local(offset))
	default:
	}
	// The others are a figure in the half-plane through the axis and the point.
	p := s.Axes.Local(offset)
	outward, r := s.Axes[0], math.Sqrt(p.X*p.X+p.Z*p.Z)
	if r > 1e-150 {
		outward = s.Axes[0].Scale(p.X/r).AddScaled(s.Axes[2], p.Z/r)
	}
	var nr, ny float64
	switch s.Kind {
	case Cylinder:
		distance, nr, ny = nearestOnCorner(r-s.Radius, math.Abs(p.Y)-s.Half[1])
		ny = math.Copysign(ny, p.Y)
	case Cone:
		distance, nr, ny = s.nearestOnTriangle(r, p.Y+s.Half[1])
	default:
		distance, nr, ny = nearestOnPoint(r-s.Radius, p.Y)
		distance -= s.Half[1]
	}
	return distance, outward.Scale(nr).AddScaled(s.Axes[1], ny)
}

func (s *Solid) nearestOnBox(p vec.V) (float64, vec.V) {
	x, y, z := math.Abs(p.X)-s.Half[0], math.Abs(p.Y)-s.Half[1], math.Abs(p.Z)-s.Half[2]
	switch {
	case y >= x && y >= z && x <= 0 && z <= 0:
		return y, s.Axes[1].Scale(math.Copysign(1, p.Y))
	case x >= z && y <= 0 && z <= 0:
		return x, s.Axes[0].Scale(math.Copysign(1, p.X))
	case x <= 0 && y <= 0:
		return z, s.Axes[2].Scale(math.Copysign(1, p.Z))
	}
	beyond := vec.V{X: math.Copysign(max(x, 0), p.X), Y: math.Copysign(max(y, 0), p.Y), Z: math.Copysign(max(z, 0), p.Z)}
	normal, distance := beyond.Direction()
	return distance, s.Axes.World(normal)
}

// nearestOnPoint measures from the origin of the plane to (x, y).
func nearestOnPoint(x, y float64) (distance, nx, ny float64) {
	n, distance := vec.V{X: x, Y: y}.Direction()
	return distance, n.X, n.Y
}

// nearestOnCorner measures from the quadrant where both coordinates are negative.
func nearestOnCorner(x, y float64) (distance, nx, ny float64) {
	switch {
	case x > 0 && y > 0:
		return nearestOnPoint(x, y)
	case x > y:
		return x, 1, 0
	}
	return y, 0, 1
}

// nearestOnTriangle measures from a cone's profile to a point r from the axis and y above the base.
func (s *Solid) nearestOnTriangle(r, y float64) (distance, nr, ny float64) {
	height := 2 * s.Half[1]
	slant, nr, ny := nearestOnPoint(height, s.Radius)
	side := (r-s.Radius)*nr + y*ny
	fromRim := y*nr - (r-s.Radius)*ny // along the side
	switch {
	case r <= s.Radius && (y <= 0 || -y > side):
		return -y, 0, -1
	case fromRim < 0:
		return nearestOnPoint(r-s.Radius, y)
	case fromRim > slant:
		return nearestOnPoint(r, y-height)
	}
	return side, nr, ny
}

// Reach returns how far the solid extends from its centre along a unit vector.
func (s *Solid) Reach(direction vec.V) float64 {
	d := s.Axes.Local(direction)
	if s.Kind == Box {
		return math.Abs(d.X)*s.Half[0] + math.Abs(d.Y)*s.Half[1] + math.Abs(d.Z)*s.Half[2]
	}
	rim, tip := s.Radius*math.Sqrt(d.X*d.X+d.Z*d.Z), s.Half[1]*d.Y
	switch s.Kind {
	case Cylinder:
		return rim + math.Abs(tip)
	case Cone:
		return max(tip, rim-tip)
	case Torus:
		return rim + s.Half[1]
	default:
		return s.Radius
	}
}

// Extent returns the corners of the least axis-aligned box around the solid, as offsets from its centre.
func (s *Solid) Extent() (lo, hi vec.V) {
	corner := func(sign float64) vec.V {
		return vec.V{X: s.Reach(vec.V{X: sign}), Y: s.Reach(vec.V{Y: sign}), Z: s.Reach(vec.V{Z: sign})}
	}
	hi = corner(1)
	if s.Kind == Cone {
		return corner(-1).Neg(), hi
	}
	return hi.Neg(), hi
}

// Thickness returns the least of the solid's radii and half edges.
func (s *Solid) Thickness() float64 {
	switch s.Kind {
	case Box:
		return min(s.Half[0], s.Half[1], s.Half[2])
	case Sphere:
		return s.Radius
	default:
		return min(s.Radius, s.Half[1])
	}
}
