package fracture_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/fracture"
)

type vec = mgl64.Vec3

func cut(t testing.TB, c fracture.Cut) []fracture.Piece {
	t.Helper()
	pieces, err := c.Do()
	if err != nil || len(pieces) != c.Pieces {
		t.Fatalf("%+v gave %d pieces: %v", c, len(pieces), err)
	}
	return pieces
}

func TestPiecesFillTheirShapeAndDoNotOverlap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	length := func() float64 { return 0.1 * math.Pow(60, random.Float64()) }
	for seed := range uint64(120) {
		shape := physics.Shape{Kind: physics.ShapeKind(seed % 8), Size: vec{length(), length(), length()}, Radius: length()}
		shape.Height = shape.Radius * (2 + 3*random.Float64())
		least := 0.95 // of the volume
		switch shape.Kind {
		case physics.Torus, physics.Hull:
			points := make([]vec, 12)
			for i := range points {
				points[i] = vec{3 + random.Float64(), 2 * random.Float64(), 3 * random.Float64()}
			}
			shape, _ = physics.NewHull(points)
			fallthrough
		case physics.Box, physics.Wedge:
			least = 1 - 1e-5
		default:
		}
		pieces := cut(t, fracture.Cut{Shape: shape, Pieces: 2 + random.IntN(40), Grain: fracture.Grain(seed % 3), Seed: seed})
		want, centroid := shape.Volume()
		var volume, shares float64
		var centre vec
		for i, piece := range pieces {
			its, off := piece.Shape.Volume()
			volume, shares, centre = volume+its, shares+piece.Share, centre.Add(piece.Offset.Add(off).Mul(piece.Share))
			for k := range pieces {
				for _, corner := range piece.Shape.Points() {
					if gap := pieces[k].Gap(corner.Add(piece.Offset)); gap < -1e-4 || k == i && gap > 1e-4 {
						t.Fatalf("seed %d: a corner of piece %d is %g m from piece %d", seed, i, gap, k)
					}
				}
			}
			if len(piece.Neighbours) == 0 || !slices.Contains(pieces[piece.Neighbours[0]].Neighbours, i) {
				t.Errorf("seed %d: piece %d has the neighbours %v", seed, i, piece.Neighbours)
			}
		}
		if volume < least*want || volume > want*(1+1e-5) || math.Abs(shares-1) > 1e-12 || centre.Sub(centroid).Len() > 1e-5 {
			t.Errorf("seed %d, a %v: %g m³ of %g, with shares of %g, about %v and not %v", seed, shape.Kind, volume, want, shares, centre, centroid)
		}
	}
}

func TestWoodSplintersAlongItsLength(t *testing.T) {
	slenderness := func(grain fracture.Grain) (mean float64) {
		for _, piece := range cut(t, fracture.Cut{Shape: physics.Shape{Kind: physics.Box, Size: vec{1, 1, 2}}, Pieces: 16, Grain: grain}) {
			low, high := piece.Shape.Bounds(mgl64.QuatIdent())
			size := high.Sub(low)
			mean += size.Z() / max(size.X(), size.Y()) / 16
		}
		return mean
	}
	if wood, stone := slenderness(fracture.Splinters), slenderness(fracture.Chunks); wood < 2.5 || stone > 1.3 {
		t.Errorf("splinters are %g times as long as wide, and chunks %g", wood, stone)
	}
}

func BenchmarkCut(b *testing.B) {
	for b.Loop() {
		cut(b, fracture.Cut{Shape: physics.Shape{Kind: physics.Box, Size: vec{8, 4, 0.5}}, Pieces: 200})
	}
}
