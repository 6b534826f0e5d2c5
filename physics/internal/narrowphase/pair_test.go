package narrowphase

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/cannonade3d/cannonade/physics/internal/hull"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

func normal(r *rand.Rand) vec.V {
	return vec.V{X: r.NormFloat64(), Y: r.NormFloat64(), Z: r.NormFloat64()}
}

func randomSolid(r *rand.Rand, kind shape.Kind, centre vec.V) shape.Solid {
	size := func() float64 { return 0.2 + 0.8*r.Float64() }
	s := shape.Size{Radius: size(), Half: vec.V{X: size(), Y: size(), Z: size()}}
	if kind == shape.Capsule {
		s.Half.Y += s.Radius
	}
	if kind == shape.Hull {
		points := make([]vec.V, 12)
		for i := range points {
			points[i] = normal(r).Limit(1.5).Times(s.Half)
		}
		s.Data = shape.HullData(hull.New(points, 99))
	}
	if kind == shape.Torus {
		s.Half.Y *= s.Radius / 2
	}
	return shape.New(kind, s, centre, vec.Identity().Turned(normal(r).Scale(3)))
}

func project(s *shape.Solid, p vec.V) vec.V {
	distance, n := s.Nearest(p.Sub(s.Centre))
	return p.AddScaled(n, -distance)
}

// nearestByProjection is the second method: it goes to the nearest point of each solid in turn, from several starts.
func nearestByProjection(r *rand.Rand, a, b *shape.Solid) (toA vec.V, distance float64) {
	distance = math.Inf(1)
	for range 8 {
		onA := a.Centre.AddScaled(normal(r), 3)
		var onB vec.V
		for range 400 {
			onB = project(b, onA)
			onA = project(a, onB)
		}
		if n, d := onA.Sub(onB).Direction(); d < distance {
			toA, distance = n, d
		}
	}
	return toA, distance
}

func TestEveryPairOfShapesAgreesWithProjection(t *testing.T) {
	const tolerance = 0.0015 // m: a face within 1 mm of the best direction is preferred to it
	r := rand.New(rand.NewPCG(1, 1))
	for kindA := range shape.Hull + 1 {
		for kindB := range shape.Hull + 1 {
			boxes, convex := kindA == shape.Box && kindB == shape.Box, kindA != shape.Torus && kindB != shape.Torus
			for i := 0; i < 25 && (kindA != shape.Torus || kindB != shape.Torus); i++ {
				away, _ := normal(r).Direction()
				a, b := randomSolid(r, kindA, away.Scale(5)), randomSolid(r, kindB, vec.V{})
				toA, distance := nearestByProjection(r, &a, &b)
				apart := a.Centre
				for _, gap := range []float64{0.1, 0.01, 0, -0.004} {
					a.Centre = apart.AddScaled(toA, gap-distance)
					pair, found := Pair{A: &a, B: &b, Margin: 0.02}, new(Manifolds)
					count := pair.Collide(found)
					if count == 0 && boxes && !isAxis(toA, &a) && !isAxis(toA, &b) && gap >= -pair.slop() {
						continue // boxes that meet at their edges must overlap by the slop
					}
					if count > 0 != (gap < pair.Margin) || pair.Clearance.Gap > max(gap, 0)+1e-4 {
						t.Fatalf("kinds %d and %d, %g apart: %d manifolds, and a clearance of %g", kindA, kindB, gap, count, pair.Clearance.Gap)
					}
					if count == 0 {
						continue
					}
					deepest := math.Inf(1)
					for _, m := range found.All[:count] {
						deepest = min(deepest, m.Deepest().Gap)
						checkPoints(t, &m, &a, &b)
						if gap > 0 && m.Deepest().Gap < gap+tolerance && m.Normal.Dot(toA) < 0.5 && convex && !boxes {
							t.Errorf("kinds %d and %d: the normal is %v, want %v", kindA, kindB, m.Normal, toA)
						}
					}
					// Two tips can pass through each other, and boxes measure along a face where an edge is a little nearer.
					most := math.Abs(gap) + tolerance
					if boxes {
						most += math.Abs(gap) / 2
					}
					if deepest > most || deepest < gap-tolerance {
						t.Errorf("kinds %d and %d, %g apart: the least gap is %g", kindA, kindB, gap, deepest)
					}
				}
			}
		}
	}
}

func isAxis(direction vec.V, s *shape.Solid) bool { return s.Axes.Local(direction).RoughLen() < 1.001 }

// checkPoints wants each point within its gap of both surfaces.
func checkPoints(t *testing.T, m *Manifold, a, b *shape.Solid) {
	t.Helper()
	for _, p := range m.Points[:m.Count] {
		fromA, fromB := project(a, p.Position).Sub(p.Position).Len(), project(b, p.Position).Sub(p.Position).Len()
		if max(fromA, fromB) > math.Abs(p.Gap)+0.01 || math.Abs(m.Normal.Len()-1) > 1e-9 {
			t.Errorf("kinds %d and %d: %+v is %g and %g from the surfaces, with the normal %v", a.Kind, b.Kind, p, fromA, fromB, m.Normal)
		}
	}
}

func TestFlatFacesAndSidesGetPointsThatHoldThemSteady(t *testing.T) {
	lying := vec.Identity().Turned(vec.V{X: math.Pi / 2})
	size := shape.Size{Radius: 0.5, Half: vec.V{X: 0.5, Y: 1, Z: 0.5}}
	for _, c := range []struct {
		kind     shape.Kind
		rotation vec.Quat
		height   float64
		points   int
	}{
		{shape.Box, vec.Identity(), 1, 4}, {shape.Wedge, vec.Identity(), 1, 4}, {shape.Cone, vec.Identity(), 1, 4},
		{shape.Cylinder, vec.Identity(), 1, 4}, {shape.Cylinder, lying, 0.5, 2}, {shape.Capsule, lying, 0.5, 2}, {shape.Sphere, lying, 0.5, 1},
	} {
		for _, floorKind := range []shape.Kind{shape.Box, shape.Cylinder} {
			a := shape.New(c.kind, size, vec.V{X: 0.3, Y: c.height}, c.rotation)
			floor := shape.New(floorKind, shape.Size{Radius: 5, Half: vec.V{X: 5, Y: 1, Z: 5}}, vec.V{Y: -1}, vec.Identity())
			pair, found := Pair{A: &a, B: &floor, Margin: 0.01}, new(Manifolds)
			count, m := pair.Collide(found), &found.All[0]
			var middle vec.V
			for _, p := range m.Points[:m.Count] {
				middle = middle.AddScaled(p.Position, 1/float64(m.Count))
			}
			if count != 1 || m.Count != c.points || m.Normal.Y < 1-1e-12 || middle.Sub(vec.V{X: 0.3}).Len() > 1e-9 {
				t.Errorf("kind %d on kind %d: %d manifolds, the first %+v", c.kind, floorKind, count, m)
			}
		}
	}
}

func TestFastSolidMeetsOnlyWhatIsInItsWay(t *testing.T) {
	post := shape.New(shape.Cylinder, shape.Size{Radius: 0.5, Half: vec.V{Y: 5}}, vec.V{}, vec.Identity())
	for _, kind := range []shape.Kind{shape.Sphere, shape.Capsule} {
		for aside, want := range map[float64]int{0.9: 1, 1.1: 0} {
			a := shape.New(kind, shape.Size{Radius: 0.5, Half: vec.V{Y: 1}}, vec.V{X: -3, Z: aside}, vec.Identity())
			pair, found := Pair{A: &a, B: &post, Travel: vec.V{X: 6}, Margin: 0.01}, new(Manifolds)
			if got := pair.Collide(found); got != want || got == 1 && math.Abs(found.All[0].Normal.Z-aside) > 0.01 {
				t.Errorf("kind %d, passing %g m aside: %d manifolds, the first %+v", kind, aside, got, found.All[0])
			}
		}
	}
}

func TestBoxThatComesCornerFirstIsMet(t *testing.T) {
	cube := shape.Size{Half: vec.V{X: 0.5, Y: 0.5, Z: 0.5}}
	a, b := shape.New(shape.Box, cube, vec.V{X: 1.2, Y: 1.1}, vec.Identity()), shape.New(shape.Box, cube, vec.V{}, vec.Identity())
	pair, found := Pair{A: &a, B: &b, Travel: vec.V{X: -0.5, Y: -0.5}, Margin: 0.01}, new(Manifolds)
	if count := pair.Collide(found); count != 1 || found.All[0].Normal.X < 0.999 || math.Abs(found.All[0].Deepest().Gap-0.2) > 0.002 {
		t.Errorf("%d manifolds, the first %+v; want its side 0.2 m from the other's", count, found.All[0])
	}
}

func TestRoughContactsOfHullsAgreeWithCloseOnes(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 1))
	var rough, exact Manifolds
	for range 300 {
		b := randomSolid(r, shape.Hull, vec.V{})
		away, _ := normal(r).Direction()
		a := randomSolid(r, shape.Hull, away.Scale(4))
		toA, distance := nearestByProjection(r, &a, &b)
		gap := 0.03*r.Float64() - 0.002
		a.Centre = a.Centre.AddScaled(toA, gap-distance)
		pair := Pair{A: &a, B: &b, Margin: 0.015}
		twin := pair
		count, want := pair.CollideRoughly(&rough), twin.Collide(&exact)
		if math.Abs(gap-pair.Margin) < 0.002 {
			continue
		}
		if count != want {
			t.Fatalf("%g m apart: %d manifolds, against %d", gap, count, want)
		}
		for _, point := range rough.All[0].Points[:count*rough.All[0].Count] {
			toA, _ := a.Nearest(point.Position.Sub(a.Centre))
			toB, _ := b.Nearest(point.Position.Sub(b.Centre))
			if m := &rough.All[0]; max(toA, toB) > pair.Margin+0.004 || math.Abs(m.Deepest().Gap-gap) > 0.005 || m.Normal.Dot(exact.All[0].Normal) < 0.97 {
				t.Fatalf("%g m apart: %+v, against %+v", gap, *m, exact.All[0])
			}
		}
	}
}
