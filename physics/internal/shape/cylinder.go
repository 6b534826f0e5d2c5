package shape

import (
	"math"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

func nearestOnCylinder(s Size, p vec.V) (float64, vec.V) {
	outward, r := radial(p)
	distance, nr, ny := nearestOnCorner(r-s.Radius, math.Abs(p.Y)-s.Half.Y)
	return distance, revolved(outward, nr, math.Copysign(ny, p.Y))
}

func supportOfCylinder(s Size, d vec.V) vec.V {
	outward, _ := radial(d)
	return revolved(outward, s.Radius, math.Copysign(s.Half.Y, d.Y))
}

func extentsOfCylinder(s Size) (thickness, bound float64) {
	return min(s.Radius, s.Half.Y), portable.Hypot(s.Radius, s.Half.Y)
}

func faceOfCylinder(s Size, d vec.V, f *Face) {
	outward, across := radial(d)
	if math.Abs(d.Y) > across {
		f.disc(math.Copysign(s.Half.Y, d.Y), s.Radius, d)
	} else {
		f.line(revolved(outward, s.Radius, -s.Half.Y), revolved(outward, s.Radius, s.Half.Y))
	}
}

func massOfCylinder(s Size) Mass {
	axial := s.Radius * s.Radius / 2
	across := axial/2 + s.Half.Y*s.Half.Y/3
	return Mass{Volume: 2 * math.Pi * s.Radius * s.Radius * s.Half.Y, Inertia: vec.V{X: across, Y: axial, Z: across}}
}
