package collide

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/solid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// slop returns the length, in m, below which a pair's features are not told apart.
func (p *Pair) slop() float64 { return min(0.004, 0.1*p.A.Thickness(), 0.1*p.B.Thickness()) }

// boxes tests the fifteen axes that can separate two boxes, and builds the patch on the best.
func (p *Pair) boxes(m *Manifold) {
	a, b := p.A, p.B
	offset := a.Centre.Sub(b.Centre)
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
		gapsA[i] = math.Abs(alongA[i]) - a.Half[i] -
			(b.Half[0]*absCos[i][0] + b.Half[1]*absCos[i][1] + b.Half[2]*absCos[i][2])
		gapsB[i] = math.Abs(offset.Dot(b.Axes[i])) - b.Half[i] -
			(a.Half[0]*absCos[0][i] + a.Half[1]*absCos[1][i] + a.Half[2]*absCos[2][i])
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
		return
	}
	// Boxes that meet along a sliver, like diagonal neighbours in a wall or a block
	// and the next tile of its floor, must not catch on each other.
	if gaps[(face+1)%3] > -slop || gaps[(face+2)%3] > -slop {
		return
	}

	edgeA, edgeB, edgeGap := -1, -1, gaps[face]+slop/4
	for i := range 3 {
		i1, i2 := (i+1)%3, (i+2)%3
		for j := range 3 {
			sinSq := 1 - cos[i][j]*cos[i][j]
			if sinSq < 1e-4 {
				continue
			}
			j1, j2 := (j+1)%3, (j+2)%3
			gap := (math.Abs(alongA[i2]*cos[i1][j]-alongA[i1]*cos[i2][j]) -
				a.Half[i1]*absCos[i2][j] - a.Half[i2]*absCos[i1][j] -
				b.Half[j1]*absCos[i][j2] - b.Half[j2]*absCos[i][j1]) / math.Sqrt(sinSq)
			if gap > edgeGap {
				edgeA, edgeB, edgeGap = i, j, gap
			}
		}
	}

	var crossing vec.V
	if edgeA >= 0 {
		crossing, _ = a.Axes[edgeA].Cross(b.Axes[edgeB]).Direction()
		crossing = facing(crossing, offset)
	}
	// Edges that cross almost in the plane of the face are a face about to settle.
	if edgeA < 0 || crossing.Dot(m.Normal) > 0.99 {
		var patch polygon
		patch.setFace(incident, facing(m.Normal, incident.Centre.Sub(reference.Centre)).Neg())
		patch.clipToFace(reference, face, facing(m.Normal, incident.Centre.Sub(reference.Centre)), slop/2)
		m.keep(patch.points[:patch.count], p.reach(m.Normal))
	}
	if m.Count == 0 && edgeA >= 0 && edgeGap <= p.reach(crossing) {
		m.Normal, m.Count = crossing, 1
		m.Points[0] = Point{crossingPoint(a, b, edgeA, edgeB, crossing), edgeGap}
	}
}

// facing returns axis or its opposite, whichever points along direction.
func facing(axis, direction vec.V) vec.V { return axis.Scale(math.Copysign(1, axis.Dot(direction))) }

// crossingPoint returns the point of A's edge along axis i that is nearest to B's along axis j.
func crossingPoint(a, b *solid.Solid, i, j int, normal vec.V) vec.V {
	onA := edgeMiddle(a, i, normal.Neg())
	between := edgeMiddle(b, j, normal).Sub(onA)
	cos := a.Axes[i].Dot(b.Axes[j])
	along := (between.Dot(a.Axes[i]) - cos*between.Dot(b.Axes[j])) / (1 - cos*cos)
	return onA.AddScaled(a.Axes[i], max(-a.Half[i], min(along, a.Half[i])))
}

// edgeMiddle returns the middle of the edge along an axis that lies farthest in a direction.
func edgeMiddle(box *solid.Solid, axis int, direction vec.V) vec.V {
	i, j := (axis+1)%3, (axis+2)%3
	return box.Centre.AddScaled(facing(box.Axes[i], direction), box.Half[i]).
		AddScaled(facing(box.Axes[j], direction), box.Half[j])
}
