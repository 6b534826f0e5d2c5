package hull

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

func normal(r *rand.Rand) vec.V {
	return vec.V{X: r.NormFloat64(), Y: r.NormFloat64(), Z: r.NormFloat64()}
}

func TestLatticeOfPointsIsABoxWithSixFaces(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		turn, shift := vec.Identity().Turned(normal(r)), normal(r).Scale(100)
		size := vec.V{X: math.Pow(100, r.Float64()), Y: math.Pow(100, r.Float64()), Z: math.Pow(100, r.Float64())}.Scale(0.05)
		var points []vec.V
		for _, i := range r.Perm(2 * 64) {
			p := vec.V{X: float64(i % 4), Y: float64(i / 4 % 4), Z: float64(i / 16 % 4)}
			points = append(points, shift.Add(turn.Rotate(p.Times(size).Scale(1.0/3))))
		}
		h := New(points, 99)
		if h == nil || len(h.Faces) != 6 || len(h.Corners) != 8 {
			t.Fatalf("a box of %v: %+v", size, h)
		}
		m := h.Mass
		if math.Abs(m.Volume/(size.X*size.Y*size.Z)-1) > 1e-9 || m.Centre.Sub(shift.Add(turn.Rotate(size.Scale(0.5)))).Len() > 1e-9 ||
			math.Abs(m.Inertia.RoughLen()/(size.LenSq()/6)-1) > 1e-9 || math.Abs(2*h.Thickness-min(size.X, size.Y, size.Z)) > 1e-9 {
			t.Fatalf("a box of %v has %+v and a thickness of %g", size, m, h.Thickness)
		}
	}
}

func TestHullHoldsItsPointsAndKeepsEulersFormula(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 1))
	for i := range 300 {
		points := make([]vec.V, 4+r.IntN(200))
		for j := range points {
			switch p := normal(r); i % 3 {
			case 0:
				points[j] = p
			case 1: // a prism, with many points in its flat ends
				points[j], _ = vec.V{X: p.X, Z: p.Z}.Direction()
				points[j].Y = float64(j % 2)
			default: // many in lines and planes
				points[j] = vec.V{X: math.Round(p.X * 2), Y: math.Round(p.Y * 2), Z: math.Round(p.Z*2) + float64(j%2)}
			}
		}
		h := New(points, 1000)
		if h == nil {
			continue
		}
		edges := 0
		for _, f := range h.Faces {
			edges += len(f.Outline)
		}
		if euler := len(h.Corners) - edges/2 + len(h.Faces); euler != 2 && i%3 != 1 {
			t.Errorf("case %d: %d corners, %d edges and %d faces", i, len(h.Corners), edges/2, len(h.Faces))
		}
		for _, p := range points {
			if distance, _ := h.Nearest(p); distance > 1e-4 {
				t.Fatalf("case %d: %v is %g outside", i, p, distance)
			}
		}
		if volume := Volume(points, 1000); math.Abs(h.Mass.Volume/volume-1) > 1e-3 {
			t.Errorf("case %d: the faces hold %g, and the triangles %g", i, h.Mass.Volume, volume)
		}
	}
}

func TestFlatPointsHaveNoHull(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 1))
	for dimensions := range 3 {
		turn, points := vec.Identity().Turned(normal(r)), make([]vec.V, 30)
		for i := range points {
			points[i] = turn.Rotate(normal(r).Times(vec.V{X: float64(min(dimensions, 1)), Y: float64(dimensions / 2)}))
		}
		if h := New(points, 99); h != nil {
			t.Errorf("points in %d dimensions have the hull %+v", dimensions, h)
		}
	}
}
