package fracture

import (
	"cmp"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

// hair, in metres, is the distance within which two corners are one.
const hair = 1e-8

// polyhedron is convex. Its faces never change.
type polyhedron []face

type face struct {
	corners []mgl64.Vec3 // in order around it, either way
	beyond  int          // the seed on its other side, or outside
}

const outside = -1

func polyhedronOf(s physics.Shape) (whole polyhedron, err error) {
	if s.Kind != physics.Hull {
		if s, err = physics.NewHull(outline(s)); err != nil {
			return nil, err
		}
	}
	for corners := range s.Faces() {
		whole = append(whole, face{slices.Clone(corners), outside})
	}
	return whole, nil
}

// outline returns points on a shape, whose hull stands for it.
func outline(s physics.Shape) (points []mgl64.Vec3) {
	const sides, parallels = 16, 5 // from a ball's equator to its pole
	ring := func(radius, height float64) {
		for i := range sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
			points = append(points, mgl64.Vec3{radius * cos, height, radius * sin})
		}
	}
	ball := func(stretch float64) {
		for _, up := range [...]float64{-1, 1} {
			for i := range parallels {
				sin, cos := math.Sincos(math.Pi / 2 * float64(i) / parallels)
				ring(s.Radius*cos, up*(stretch+s.Radius*sin))
			}
			points = append(points, mgl64.Vec3{0, up * (stretch + s.Radius), 0})
		}
	}
	switch half := s.Size.Mul(0.5); s.Kind {
	case physics.Box, physics.Wedge:
		for i := range 8 {
			x, y, z := float64(i&1*2-1), float64(i&2-1), float64(i&4/2-1)
			if s.Kind == physics.Box || y < 0 || z < 0 {
				points = append(points, mgl64.Vec3{x * half[0], y * half[1], z * half[2]})
			}
		}
	case physics.Cylinder:
		ring(s.Radius, -s.Height/2)
		ring(s.Radius, s.Height/2)
	case physics.Cone:
		ring(s.Radius, -s.Height/2)
		points = append(points, mgl64.Vec3{0, s.Height / 2, 0})
	case physics.Sphere:
		ball(0)
	case physics.Capsule:
		ball(s.Height/2 - s.Radius)
	default: // it is not convex, and no points make no hull
	}
	return points
}

// clip returns the part that is behind a plane. The new face has a seed beyond it.
func (p polyhedron) clip(on, normal mgl64.Vec3, beyond int) polyhedron {
	height := func(point mgl64.Vec3) float64 { return point.Sub(on).Dot(normal) }
	juts := func(f face) bool {
		return slices.ContainsFunc(f.corners, func(c mgl64.Vec3) bool { return height(c) > hair })
	}
	if !slices.ContainsFunc(p, juts) {
		return p
	}
	var kept polyhedron
	var rim []mgl64.Vec3
	for _, f := range p {
		if !juts(f) {
			kept = append(kept, f)
			continue
		}
		var corners []mgl64.Vec3
		for i, a := range f.corners {
			b := f.corners[(i+1)%len(f.corners)]
			from, to := height(a), height(b)
			if from <= 0 {
				corners = append(corners, a)
			}
			if (from <= 0) != (to <= 0) {
				crossing := a.Add(b.Sub(a).Mul(from / (from - to)))
				corners, rim = append(corners, crossing), withCorner(rim, crossing)
			}
		}
		if len(corners) >= 3 {
			kept = append(kept, face{corners, f.beyond})
		}
	}
	if len(rim) >= 3 {
		kept = append(kept, face{around(rim, normal), beyond})
	}
	return kept
}

func withCorner(corners []mgl64.Vec3, corner mgl64.Vec3) []mgl64.Vec3 {
	if slices.ContainsFunc(corners, func(c mgl64.Vec3) bool { return c.Sub(corner).LenSqr() < hair*hair }) {
		return corners
	}
	return append(corners, corner)
}

// around puts the corners of a flat convex polygon in order.
func around(corners []mgl64.Vec3, normal mgl64.Vec3) []mgl64.Vec3 {
	middle := mean(corners)
	x := corners[0].Sub(middle)
	y := normal.Cross(x)
	angle := func(c mgl64.Vec3) float64 { return math.Atan2(c.Sub(middle).Dot(y), c.Sub(middle).Dot(x)) }
	slices.SortStableFunc(corners, func(a, b mgl64.Vec3) int { return cmp.Compare(angle(a), angle(b)) })
	return corners
}

func mean(points []mgl64.Vec3) (sum mgl64.Vec3) {
	for _, point := range points {
		sum = sum.Add(point)
	}
	return sum.Mul(1 / float64(len(points)))
}

type tetrahedron [4]mgl64.Vec3

// tetrahedra yields some that fill the polyhedron.
func (p polyhedron) tetrahedra(yield func(tetrahedron) bool) {
	for _, f := range p {
		for i := 2; i < len(f.corners); i++ {
			if !yield(tetrahedron{p[0].corners[0], f.corners[0], f.corners[i-1], f.corners[i]}) {
				return
			}
		}
	}
}

func (t tetrahedron) volume() float64 {
	return math.Abs(t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Dot(t[3].Sub(t[0]))) / 6
}

// point returns any within it: the gaps between sorted random numbers are even weights.
func (t tetrahedron) point(random *rand.Rand) (sum mgl64.Vec3) {
	marks := [...]float64{0, random.Float64(), random.Float64(), random.Float64(), 1}
	slices.Sort(marks[:])
	for i, corner := range t {
		sum = sum.Add(corner.Mul(marks[i+1] - marks[i]))
	}
	return sum
}

func (p polyhedron) piece() (piece Piece, err error) {
	for t := range p.tetrahedra {
		piece.Volume, piece.Offset = piece.Volume+t.volume(), piece.Offset.Add(mean(t[:]).Mul(t.volume()))
	}
	if !(piece.Volume > 0) {
		return piece, errors.New("a piece is empty")
	}
	piece.Offset = piece.Offset.Mul(1 / piece.Volume)
	var corners []mgl64.Vec3
	for _, f := range p {
		for _, corner := range f.corners {
			corners = withCorner(corners, corner.Sub(piece.Offset))
		}
		if f.beyond != outside {
			piece.Neighbours = append(piece.Neighbours, f.beyond)
			continue
		}
		for _, point := range append(slices.Clip(f.corners), mean(f.corners)) {
			piece.Skin = withCorner(piece.Skin, point)
		}
	}
	piece.Shape, err = physics.NewHull(corners)
	for outline := range piece.Shape.Faces() {
		var area mgl64.Vec3
		for i, corner := range outline {
			area = area.Add(corner.Cross(outline[(i+1)%len(outline)]))
		}
		piece.planes = append(piece.planes, plane{outline[0].Add(piece.Offset), area.Normalize()})
	}
	return piece, err
}
