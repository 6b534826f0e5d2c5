package land

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestHillsReachTheTopAndFallToTheRim(t *testing.T) {
	for seed := range 40 {
		columns, rows := 3+seed*3, 3+seed*seed%90
		hills := Hills(seed*seed*seed*1e9, columns, rows)
		if slices.Max(hills.Heights) != 1 || slices.Min(hills.Heights) != 0 || hills.Rows() != rows {
			t.Errorf("seed %d goes from %g to %g", seed, slices.Min(hills.Heights), slices.Max(hills.Heights))
		}
		for i, height := range hills.Heights {
			if column, row := i%columns, i/columns; height != 0 && (column%(columns-1) == 0 || row%(rows-1) == 0) {
				t.Fatalf("seed %d is %g high at its rim", seed, height)
			}
		}
	}
	if slices.Equal(Hills(1, 9, 9).Heights, Hills(2, 9, 9).Heights) {
		t.Error("two seeds give the same hills")
	}
}

func TestPackedHeightsComeBackToTheBit(t *testing.T) {
	random := rand.New(rand.NewPCG(21, 1))
	for range 300 {
		base := Hills(random.IntN(9), 3+random.IntN(20), 3+random.IntN(20))
		grid, step := Grid{base.Columns, slices.Clone(base.Heights)}, 1+random.IntN(300)
		if random.IntN(2) == 0 {
			base = Grid{}
		}
		for range random.IntN(2 * len(grid.Heights)) {
			grid.Heights[random.IntN(len(grid.Heights))] = []float32{
				random.Float32(), Round(float64(step*random.IntN(200)) / 65535), Round(4*random.Float64() - 2), float32(random.NormFloat64() * 1e6), math.SmallestNonzeroFloat32,
			}[random.IntN(5)]
		}
		if got, err := Unpack(Pack(grid, base), base); err != nil || got.Columns != grid.Columns || !slices.Equal(got.Heights, grid.Heights) {
			t.Fatalf("%v: %v became %v", err, grid, got)
		}
	}
}

func TestPackingIsShort(t *testing.T) {
	hills := Hills(7, 129, 129)
	dented := Grid{129, slices.Clone(hills.Heights)}
	for i := range 25 {
		dented.Heights[(60+i/5)*129+60+i%5] -= 0.01
	}
	if whole, dent := len(Pack(hills, Grid{})), len(Pack(dented, hills)); whole > 2*len(hills.Heights) || dent > 400 {
		t.Errorf("the hills take %d letters, and a dent in them %d", whole, dent)
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add(Pack(Hills(1, 5, 4), Grid{}))
	f.Add(Pack(Grid{2, []float32{0.1, 0.2, -3, 1}}, Grid{}))
	f.Fuzz(func(t *testing.T, word string) {
		if grid, err := Unpack(word, Grid{}); err == nil && (grid.Columns < 2 || grid.Rows()*grid.Columns != len(grid.Heights)) {
			t.Fatalf("%d heights in %d columns", len(grid.Heights), grid.Columns)
		}
	})
}
