package shape

import (
	"github.com/cannonade3d/cannonade/physics/internal/mesh"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// A triangle lies in its xy plane, with corners at the origin, at (Half.X, 0) and at (Half.Y, Half.Z).

// SetTriangle makes s a triangle with a unit normal, about which its corners run counter-clockwise.
// Since it has no thickness, it takes that of what it meets.
func (s *Solid) SetTriangle(t *mesh.Triangle, normal vec.V, thickness float64) {
	along, length := t.B.Sub(t.A).Direction()
	across, third := normal.Cross(along), t.C.Sub(t.A)
	s.Centre, s.Kind, s.Thickness, s.Bound, s.Axes = t.A, Triangle, thickness, length+third.RoughLen(), vec.Basis{along, across, normal}
	s.Half = vec.V{X: length, Y: third.Dot(along), Z: third.Dot(across)}
}

func cornersOfTriangle(s Size) mesh.Triangle {
	return mesh.Triangle{B: vec.V{X: s.Half.X}, C: vec.V{X: s.Half.Y, Y: s.Half.Z}}
}

func nearestOnTriangle(s Size, p vec.V) (float64, vec.V) {
	t := cornersOfTriangle(s)
	return t.Nearest(p)
}

func supportOfTriangle(s Size, d vec.V) vec.V {
	switch b, c := s.Half.X*d.X, s.Half.Y*d.X+s.Half.Z*d.Y; {
	case c > b && c > 0:
		return vec.V{X: s.Half.Y, Y: s.Half.Z}
	case b > 0:
		return vec.V{X: s.Half.X}
	}
	return vec.V{}
}

func faceOfTriangle(s Size, d vec.V, f *Face) {
	t := cornersOfTriangle(s)
	f.Triangle(t.A, t.B, t.C, signed(vec.V{Z: 1}, d))
}

func massOfTriangle(s Size) Mass {
	return Mass{Centre: vec.V{X: (s.Half.X + s.Half.Y) / 3, Y: s.Half.Z / 3}}
}
