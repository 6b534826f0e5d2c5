package mesh

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

func within(r *rand.Rand, half float64) vec.V {
	return vec.V{X: 2*r.Float64() - 1, Y: 2*r.Float64() - 1, Z: 2*r.Float64() - 1}.Scale(half)
}

type surface interface {
	Search(*Probe, Visitor)
	Nearest(vec.V) (float64, vec.V)
}

// checkSearches compares what a surface finds with a look at each of its triangles.
func checkSearches(t *testing.T, r *rand.Rand, s surface, all []Triangle, place func() vec.V) {
	t.Helper()
	for i := range 200 {
		from, direction := place(), within(r, 1)
		if i%4 == 0 {
			direction = direction.Times(vec.V{X: float64(i / 4 % 2), Y: 1})
		}
		wantRay, wantNear, gotRay := math.MaxFloat64, math.Inf(1), math.MaxFloat64
		for _, triangle := range all {
			if at := triangle.Ray(from, direction); at >= 0 {
				wantRay = min(wantRay, at)
			}
			distance, _ := triangle.Nearest(from)
			wantNear = min(wantNear, distance)
		}
		s.Search(&Probe{Origin: from, Travel: direction, Reach: gotRay}, func(triangle Triangle) float64 {
			if at := triangle.Ray(from, direction); at >= 0 {
				gotRay = min(gotRay, at)
			}
			return gotRay
		})
		if gotNear, _ := s.Nearest(from); math.Abs(gotRay-wantRay) > 1e-9 || math.Abs(gotNear-wantNear) > 1e-9 {
			t.Fatalf("from %v along %v: a hit at %g and the nearest at %g, want %g and %g", from, direction, gotRay, gotNear, wantRay, wantNear)
		}
		// A box on its way is given every triangle that the ball within it touches at some time.
		probe, seen := Probe{Origin: from, Travel: direction.Scale(float64(i % 5)), Half: vec.V{X: 1, Y: 1, Z: 1}, Reach: 1}, map[vec.V]bool{}
		s.Search(&probe, func(triangle Triangle) float64 {
			seen[triangle.Middle()] = true
			return 1
		})
		at := from.AddScaled(probe.Travel, r.Float64())
		for _, triangle := range all {
			if distance, _ := triangle.Nearest(at); distance < 1 && !seen[triangle.Middle()] {
				t.Fatalf("%+v misses %v", probe, triangle)
			}
		}
	}
}

func TestModelFindsWhatEachTriangleDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for name, corner := range map[string]func(i int) vec.V{
		"scattered":       func(int) vec.V { return within(r, 5) },
		"flat":            func(int) vec.V { return within(r, 5).Times(vec.V{X: 1, Z: 1}) },
		"in one place":    func(i int) vec.V { return [...]vec.V{{X: 1}, {Y: 1}, {Z: 1}}[i%3] },
		"ever smaller":    func(i int) vec.V { return within(r, 5*math.Pow(0.9, float64(i/3))) },
		"far from origin": func(int) vec.V { return within(r, 5).Add(vec.V{X: 9000}) },
	} {
		for _, count := range []int{1, 4, 5, 17, 300} {
			var vertices []vec.V
			var triangles [][3]int32
			var all []Triangle
			for i := range int32(count) {
				n := len(vertices)
				vertices, triangles = append(vertices, corner(n), corner(n+1), corner(n+2)), append(triangles, [3]int32{3 * i, 3*i + 1, 3*i + 2})
				all = append(all, Triangle{vertices[n], vertices[n+1], vertices[n+2]})
			}
			t.Run(name, func(t *testing.T) {
				checkSearches(t, r, NewModel(vertices, triangles), all, func() vec.V { return vertices[0].Add(within(r, 6)) })
			})
		}
	}
}

func TestFieldFindsWhatEachTriangleDoesAfterChanges(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for _, grid := range []image.Point{{2, 2}, {17, 3}, {18, 34}, {40, 33}} {
		heights := make([]float32, grid.X*grid.Y)
		for i := range heights {
			heights[i] = r.Float32()
		}
		first := NewField(vec.V{X: 20, Y: 3, Z: 14}, grid.X, heights)
		patch := image.Rect(grid.X/3, grid.Y/2, grid.X-1, grid.Y)
		dug := make([]float32, patch.Dx()*patch.Dy())
		for i := range dug {
			dug[i] = r.Float32() + 1
			heights[(patch.Min.Y+i/patch.Dx())*grid.X+patch.Min.X+i%patch.Dx()] = dug[i]
		}
		f := first.With(patch, dug)
		if got := f.Changed(first); got != patch {
			t.Errorf("the change is %v, want %v", got, patch)
		}
		var all []Triangle
		at := func(column, row int) vec.V { return f.Point(column, row, heights[row*grid.X+column]) }
		for i := range (grid.X - 1) * (grid.Y - 1) {
			column, row := i%(grid.X-1), i/(grid.X-1)
			all = append(all, Triangle{at(column, row), at(column, row+1), at(column+1, row+1)}, Triangle{at(column+1, row+1), at(column+1, row), at(column, row)})
		}
		checkSearches(t, r, top{f}, all, func() vec.V {
			p := within(r, 1).Times(vec.V{X: 10, Z: 7})
			return p.Add(vec.V{Y: f.HeightAt(p.X, p.Z) + 4*r.Float64()})
		})
	}
}

// top is a field without its walls.
type top struct{ *Field }

func (f top) Search(p *Probe, visit Visitor) {
	reach := p.Reach
	f.Field.Search(p, func(t Triangle) float64 {
		if t.Area().Y > 0 {
			reach = visit(t)
		}
		return reach
	})
}

func TestEveryProcessorEntersTheSameBoxes(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	m, hits := Model{unit: vec.V{X: 1, Y: 1, Z: 1}}, 0
	for range 20_000 {
		var n node
		for i := range 24 {
			n.sides[i/4][i%4] = uint16(r.IntN(4) + i/12*2)
		}
		whole := func() vec.V {
			return vec.V{X: float64(r.IntN(7) - 2), Y: float64(r.IntN(7) - 2), Z: float64(r.IntN(7) - 2)}
		}
		p, reach := m.passage(&Probe{Origin: whole(), Travel: whole()}), bits(float64(r.IntN(3)))
		for i := range p.from {
			p.from[i] = math.Round(p.from[i]) // so that times are often equal, or zero
		}
		var got, want [4]int64
		met := enter(&n, &p, reach, &got)
		if hits += int(met & 1); met != enterEach(&n, &p, reach, &want) || got != want {
			t.Fatalf("%+v in %v: %b at %v, want them at %v", p, n.sides, met, got, want)
		}
	}
	if hits < 500 {
		t.Errorf("only %d boxes are entered", hits)
	}
}

func TestSlopesAndHeightsAreThoseOfTheTriangles(t *testing.T) {
	const columns, rows = 40, 35
	r, heights := rand.New(rand.NewPCG(3, 1)), make([]float32, columns*rows)
	for i := range heights {
		heights[i] = r.Float32()
	}
	f := NewField(vec.V{X: 39, Y: 2, Z: 17}, columns, heights)
	for range 300 {
		from, down := within(r, 1).Times(f.Hi).Add(vec.V{Y: 9}), vec.V{Y: -1}
		height, normal := f.SlopeAt(from.X, from.Z)
		met := false
		f.Search(&Probe{Origin: from, Travel: down, Reach: 20}, func(triangle Triangle) float64 {
			if at := triangle.Ray(from, down); at >= 0 {
				up, _ := triangle.Area().Direction()
				met = met || math.Abs(from.Y-at-height) < 1e-9 && up.Sub(normal).Len() < 1e-9
			}
			return 20
		})
		if !met {
			t.Fatalf("no triangle under %v is at %g m and faces %v", from, height, normal)
		}

		lo, hi := vec.Bounds([]vec.V{from, from.Add(within(r, 20))})
		var want []vec.V
		for i, level := range heights {
			if p := f.Point(i%columns, i/columns, level); p.X > lo.X-1 && p.X <= hi.X+1 && p.Z > lo.Z-0.5 && p.Z <= hi.Z+0.5 {
				want = append(want, p)
			}
		}
		if got := f.AppendHeights(nil, lo, hi); !slices.Equal(got, want) {
			t.Fatalf("from %v to %v there are %d heights, want %d", lo, hi, len(got), len(want))
		}
	}
}
