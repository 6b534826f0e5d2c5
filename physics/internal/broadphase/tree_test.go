package broadphase

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

func meet(a, b Box) bool {
	return a.Lo.X <= b.Hi.X && b.Lo.X <= a.Hi.X && a.Lo.Y <= b.Hi.Y && b.Lo.Y <= a.Hi.Y && a.Lo.Z <= b.Hi.Z && b.Lo.Z <= a.Hi.Z
}

// After any mix of changes, each search must agree with a look at every box.
func TestSearchesAgreeWithBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	point := func() vec.V { return vec.V{X: 20*r.Float64() - 10, Y: 4*r.Float64() - 2, Z: 20*r.Float64() - 10} }
	randomBox := func() Box {
		at := point()
		return Around(at, at.AddScaled(point(), 0.1), r.ExpFloat64()/2)
	}
	var tree Tree
	var ids []int32
	boxes := map[int32]Box{}
	for round := range 300 {
		for range r.IntN(40) {
			box := randomBox()
			switch choice := r.IntN(6); {
			case len(ids) == 0 || choice < 3 && round < 200:
				id := int32(0)
				for slices.Contains(ids, id) {
					id++
				}
				tree.Insert(id, box)
				ids, boxes[id] = append(ids, id), box
			case choice == 4:
				id := ids[r.IntN(len(ids))]
				tree.Move(id, &box)
				boxes[id] = box
			case choice == 5:
				id := ids[r.IntN(len(ids))]
				*tree.Box(id) = box
				tree.Refit()
				boxes[id] = box
			default:
				i := r.IntN(len(ids))
				tree.Remove(ids[i])
				delete(boxes, ids[i])
				ids = slices.Delete(ids, i, i+1)
			}
		}
		tree.Settle()

		probe, pairs := randomBox(), 0
		var overlapping, crossed []int32
		tree.Overlapping(&probe, func(id int32) bool { overlapping = append(overlapping, id); return true })
		count := func(found Pairs) int { pairs += found.Count; return 0 }
		for part := range tree.Parts() {
			tree.PairPart(part, count)
		}
		for seam := range tree.JoinParts() {
			tree.PairSeam(seam, count)
		}
		origin, direction := point(), point().Scale(0.1)
		tree.Along(origin, direction, 0, 8, func(id int32) float64 { crossed = append(crossed, id); return 8 })
		for i, id := range ids {
			if slices.Contains(overlapping, id) != meet(probe, boxes[id]) {
				t.Fatalf("round %d: box %d is misjudged", round, id)
			}
			for _, other := range ids[:i] {
				if round%20 == 0 && meet(boxes[id], boxes[other]) {
					pairs--
				}
			}
			at := origin.AddScaled(direction, 8*r.Float64())
			if meet(Box{at, at}, boxes[id]) && !slices.Contains(crossed, id) {
				t.Fatalf("round %d: the ray missed box %d", round, id)
			}
		}
		if round%20 == 0 && pairs != 0 || tree.Len() != len(ids) {
			t.Fatalf("round %d: %d pairs too many; %d ids for %d boxes", round, pairs, len(ids), tree.Len())
		}
	}
}
