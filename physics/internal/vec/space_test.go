package vec

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSpanAndFarthestAgreeWithSorting(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	random := func() V { return V{r.NormFloat64(), r.NormFloat64(), r.NormFloat64()} }
	for count := 1; count < 40; count++ {
		direction, points, products := random(), make([]V, count), make([]float64, count)
		for i := range points {
			points[i] = random()
			products[i] = points[i].Dot(direction)
		}
		least, most := Span(points, direction)
		if math.Abs(least-slices.Min(products))+math.Abs(most-slices.Max(products)) > 1e-12 || products[Farthest(points, direction)] != slices.Max(products) {
			t.Errorf("%v span %g to %g", products, least, most)
		}
	}
}
