package shape

import (
	"math"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

func nearestOnCone(s Size, p vec.V) (float64, vec.V) {
	outward, r := radial(p)
	distance, nr, ny := nearestOnSlope(r, p.Y+s.Half.Y, s.Radius, 2*s.Half.Y)
	return distance, revolved(outward, nr, ny)
}

func supportOfCone(s Size, d vec.V) vec.V {
	outward, across := radial(d)
	if 2*s.Half.Y*d.Y > s.Radius*across {
		return vec.V{Y: s.Half.Y}
	}
	return revolved(outward, s.Radius, -s.Half.Y)
}

func extentsOfCone(s Size) (thickness, bound float64) {
	height := 2 * s.Half.Y
	return min(s.Half.Y, s.Radius*height/portable.Hypot(s.Radius, height)), portable.Hypot(s.Radius, s.Half.Y)
}

func faceOfCone(s Size, d vec.V, f *Face) {
	outward, across := radial(d)
	if _, nr, ny := nearestOnPoint(2*s.Half.Y, s.Radius); -d.Y > across*nr+d.Y*ny {
		f.disc(-s.Half.Y, s.Radius, d)
	} else {
		f.line(revolved(outward, s.Radius, -s.Half.Y), vec.V{Y: s.Half.Y})
	}
}

func massOfCone(s Size) Mass {
	axial := 0.3 * s.Radius * s.Radius
	across := axial/2 + 0.15*s.Half.Y*s.Half.Y
	volume := 2 * math.Pi * s.Radius * s.Radius * s.Half.Y / 3
	return Mass{Volume: volume, Centre: vec.V{Y: -s.Half.Y / 2}, Inertia: vec.V{X: across, Y: axial, Z: across}}
}
