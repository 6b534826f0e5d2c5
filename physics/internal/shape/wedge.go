package shape

import (
	"math"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// A wedge is the half of a box below the plane through its top edge at -z and its bottom edge at +z.

func nearestOnWedge(s Size, p vec.V) (float64, vec.V) {
	z, y, height := p.Z+s.Half.Z, p.Y+s.Half.Y, 2*s.Half.Y
	var inProfile, nz, ny float64
	switch {
	case z >= 0:
		if inProfile, nz, ny = nearestOnSlope(z, y, 2*s.Half.Z, height); -z > inProfile {
			inProfile, nz, ny = -z, -1, 0
		}
	case y < 0:
		inProfile, nz, ny = nearestOnPoint(z, y)
	case y > height:
		inProfile, nz, ny = nearestOnPoint(z, y-height)
	default:
		inProfile, nz = -z, -1
	}
	distance, nx, across := nearestOnCorner(math.Abs(p.X)-s.Half.X, inProfile)
	return distance, vec.V{X: math.Copysign(nx, p.X), Y: ny * across, Z: nz * across}
}

func supportOfWedge(s Size, d vec.V) vec.V {
	corner := vec.V{X: math.Copysign(s.Half.X, d.X), Y: -s.Half.Y, Z: -s.Half.Z}
	switch rise, run := d.Y*s.Half.Y, d.Z*s.Half.Z; {
	case rise > 0 && rise >= run:
		corner.Y = s.Half.Y
	case run > 0:
		corner.Z = s.Half.Z
	}
	return corner
}

func extentsOfWedge(s Size) (thickness, bound float64) {
	return min(s.Half.X, s.Half.Y*s.Half.Z/portable.Hypot(s.Half.Y, s.Half.Z)), s.Half.Len()
}

func faceOfWedge(s Size, d vec.V, f *Face) {
	x, y, z := vec.V{X: s.Half.X}, vec.V{Y: s.Half.Y}, vec.V{Z: s.Half.Z}
	slope, _ := vec.V{Y: s.Half.Z, Z: s.Half.Y}.Direction()
	switch max(math.Abs(d.X), -d.Y, -d.Z, d.Dot(slope)) {
	case -d.Y:
		f.rectangle(y.Neg(), x, z, vec.V{Y: -1})
	case -d.Z:
		f.rectangle(z.Neg(), x, y, vec.V{Z: -1})
	case math.Abs(d.X):
		x = signed(x, d)
		f.Triangle(x.Sub(y).Sub(z), x.Add(y).Sub(z), x.Sub(y).Add(z), vec.V{X: math.Copysign(1, d.X)})
	default:
		f.rectangle(vec.V{}, x, y.Sub(z), slope)
	}
}

func massOfWedge(s Size) Mass {
	// The second moments about the centre of mass, and their principal values in the yz plane.
	xx, yy, zz, yz := s.Half.X*s.Half.X/3, 2*s.Half.Y*s.Half.Y/9, 2*s.Half.Z*s.Half.Z/9, -s.Half.Y*s.Half.Z/9
	major := (yy+zz)/2 + portable.Hypot((yy-zz)/2, yz)
	minor := (yy*zz - yz*yz) / major
	return Mass{
		Centre:    vec.V{Y: -s.Half.Y / 3, Z: -s.Half.Z / 3},
		Inertia:   vec.V{X: yy + zz, Y: xx + minor, Z: xx + major},
		Principal: vec.Identity().Turned(vec.V{X: math.Atan2(2*yz, yy-zz) / 2}),
		Volume:    4 * s.Half.X * s.Half.Y * s.Half.Z,
	}
}
