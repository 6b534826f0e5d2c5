package narrowphase

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// boxes tests the fifteen axes that can separate two boxes, and builds the manifold on the best.
func (p *Pair) boxes(into *Manifolds) int {
	m, a, b := &into.All[0], p.A, p.B
	offset, halfA, halfB := a.Centre.Sub(b.Centre), a.Halves(), b.Halves()
	var cos, absCos [3][3]float64 // between A's axis i and B's axis j
	var alongA, gapsA, gapsB [3]float64
	for i := range 3 {
		for j := range 3 {
			cos[i][j] = a.Axes[i].Dot(b.Axes[j])
			absCos[i][j] = math.Abs(cos[i][j])
		}
	}
	faceA, faceB := 0, 0
	for i := range 3 {
		alongA[i] = offset.Dot(a.Axes[i])
		gapsA[i] = math.Abs(alongA[i]) - halfA[i] - (halfB[0]*absCos[i][0] + halfB[1]*absCos[i][1] + halfB[2]*absCos[i][2])
		gapsB[i] = math.Abs(offset.Dot(b.Axes[i])) - halfB[i] - (halfA[0]*absCos[0][i] + halfA[1]*absCos[1][i] + halfA[2]*absCos[2][i])
		if gapsA[i] > gapsA[faceA] {
			faceA = i
		}
		if gapsB[i] > gapsB[faceB] {
			faceB = i
		}
	}

	// Near ties go to B's face, then to A's, so that the choice does not flicker.
	slop := p.slop()
	reference, incident, face, gaps := b, a, faceB, &gapsB
	if gapsA[faceA] > gapsB[faceB]+slop/8 {
		reference, incident, face, gaps = a, b, faceA, &gapsA
	}
	m.Normal = facing(reference.Axes[face], offset)
	if gaps[face] > p.reach(m.Normal) {
		p.Clearance = Estimate{m.Normal, gaps[face]}
		return 0
	} else if p.swingsClear(m.Normal, gaps[face]) {
		return 0
	}
	// Boxes that meet along a sliver, like diagonal neighbours in a wall or a block
	// and the next tile of its floor, must not catch on each other.
	if i, j := after[face], after[face+1]; gaps[i] > -slop || gaps[j] > -slop {
		if gaps[face] > 0 && p.overlapsAfterTravel(reference.Axes[face], gaps[face], slop) &&
			p.overlapsAfterTravel(reference.Axes[i], gaps[i], slop) && p.overlapsAfterTravel(reference.Axes[j], gaps[j], slop) {
			return p.convex(into) // it comes corner first, so only a sweep can tell where it arrives
		}
		return 0
	}

	edgeA, edgeB, edgeGap := -1, -1, gaps[face]+slop/4
	for i := range 3 {
		i1, i2 := after[i], after[i+1]
		for j := range 3 {
			sinSq := 1 - cos[i][j]*cos[i][j]
			if sinSq < 1e-4 {
				continue
			}
			j1, j2 := after[j], after[j+1]
			scaled := math.Abs(alongA[i2]*cos[i1][j]-alongA[i1]*cos[i2][j]) -
				halfA[i1]*absCos[i2][j] - halfA[i2]*absCos[i1][j] - halfB[j1]*absCos[i][j2] - halfB[j2]*absCos[i][j1]
			// The gap is scaled / sin. Comparing signed squares spares most of the roots.
			if scaled*math.Abs(scaled) > edgeGap*math.Abs(edgeGap)*sinSq {
				edgeA, edgeB, edgeGap = i, j, scaled/math.Sqrt(sinSq)
			}
		}
	}

	var crossing vec.V
	if edgeA >= 0 {
		crossing, _ = a.Axes[edgeA].Cross(b.Axes[edgeB]).Direction()
		if crossing = facing(crossing, offset); edgeGap > p.reach(crossing) || p.swingsClear(crossing, edgeGap) {
			return 0
		}
	}
	// Edges that cross almost in the plane of the face are a face about to settle.
	if edgeA < 0 || crossing.Dot(m.Normal) > 0.99 {
		p.clipBoxes(m, reference, incident, face, slop/2)
	}
	if m.Count == 0 && edgeA >= 0 {
		m.Normal, m.Count = crossing, 1
		m.Points[0] = Point{crossingPoint(a, b, edgeA, edgeB, crossing), edgeGap}
	}
	return m.found()
}

// overlapsAfterTravel reports whether a gap along an axis closes by more than a depth.
func (p *Pair) overlapsAfterTravel(axis vec.V, gap, depth float64) bool {
	return gap+min(0, p.Travel.Dot(facing(axis, p.A.Centre.Sub(p.B.Centre)))) < -depth
}

// after is the next axis, for indices up to 3.
var after = [4]int{1, 2, 0, 1}

// facing returns axis or its opposite, whichever points along direction.
func facing(axis, direction vec.V) vec.V { return axis.Scale(math.Copysign(1, axis.Dot(direction))) }

// crossingPoint returns the point of A's edge along axis i that is nearest to B's along axis j.
func crossingPoint(a, b *shape.Solid, i, j int, normal vec.V) vec.V {
	onA := edgeMiddle(a, i, normal.Neg())
	between := edgeMiddle(b, j, normal).Sub(onA)
	cos, half := a.Axes[i].Dot(b.Axes[j]), a.Halves()[i]
	along := (between.Dot(a.Axes[i]) - cos*between.Dot(b.Axes[j])) / (1 - cos*cos)
	return onA.AddScaled(a.Axes[i], max(-half, min(along, half)))
}

// edgeMiddle returns the middle of the edge along an axis that lies farthest in a direction.
func edgeMiddle(box *shape.Solid, axis int, direction vec.V) vec.V {
	i, j, half := after[axis], after[axis+1], box.Halves()
	return box.Centre.AddScaled(facing(box.Axes[i], direction), half[i]).AddScaled(facing(box.Axes[j], direction), half[j])
}
