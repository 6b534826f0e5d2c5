package shape

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

func nearestOnBox(s Size, p vec.V) (float64, vec.V) {
	x, y, z := math.Abs(p.X)-s.Half.X, math.Abs(p.Y)-s.Half.Y, math.Abs(p.Z)-s.Half.Z
	switch {
	case y >= x && y >= z && x <= 0 && z <= 0:
		return y, vec.V{Y: math.Copysign(1, p.Y)}
	case x >= z && y <= 0 && z <= 0:
		return x, vec.V{X: math.Copysign(1, p.X)}
	case x <= 0 && y <= 0:
		return z, vec.V{Z: math.Copysign(1, p.Z)}
	}
	normal, distance := signed(vec.V{X: max(x, 0), Y: max(y, 0), Z: max(z, 0)}, p).Direction()
	return distance, normal
}

func supportOfBox(s Size, d vec.V) vec.V { return signed(s.Half, d) }

func extentsOfBox(s Size) (thickness, bound float64) {
	return min(s.Half.X, s.Half.Y, s.Half.Z), s.Half.Len()
}

func faceOfBox(s Size, d vec.V, f *Face) {
	corner, sign := signed(s.Half, d), signed(vec.V{X: 1, Y: 1, Z: 1}, d)
	x, y, z := vec.V{X: corner.X}, vec.V{Y: corner.Y}, vec.V{Z: corner.Z}
	switch d = abs(d); {
	case d.X >= d.Y && d.X >= d.Z:
		f.rectangle(x, y, z, vec.V{X: sign.X})
	case d.Y >= d.Z:
		f.rectangle(y, z, x, vec.V{Y: sign.Y})
	default:
		f.rectangle(z, x, y, vec.V{Z: sign.Z})
	}
}

func massOfBox(s Size) Mass {
	x, y, z := s.Half.X*s.Half.X, s.Half.Y*s.Half.Y, s.Half.Z*s.Half.Z
	return Mass{Volume: 8 * s.Half.X * s.Half.Y * s.Half.Z, Inertia: vec.V{X: y + z, Y: x + z, Z: x + y}.Scale(1.0 / 3)}
}

// Halves returns half the edges of a box, by axis.
func (s *Size) Halves() [3]float64 { return [3]float64{s.Half.X, s.Half.Y, s.Half.Z} }

// FlatAround returns how far a point outside the solid, given as an offset from its centre, is sure to
// stay over one flat face as it moves along it. It looks only at boxes, which most floors are.
func (s *Solid) FlatAround(offset vec.V) float64 {
	if s.Kind != Box {
		return 0
	}
	room := s.Half.Sub(abs(s.Axes.Local(offset)))
	middle := max(min(room.X, room.Y), min(max(room.X, room.Y), room.Z)) // the least is the height, negated
	return max(middle, 0)
}
