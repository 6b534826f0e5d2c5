package scenegraph

import (
	"math"
	"math/bits"

	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/math32"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/render"
)

// A hull's triangles are in the table, so all hulls of about one size are drawn in one call however they differ.
// A triangle takes four vectors: each corner with its height over the far side, and the normal with these flags.
const (
	innerSide = 1 << iota // shifted by the corner that faces it: the side is no edge of the face
	_
	_
	cutFace

	leastTriangles = 16
)

// blanks have room for leastTriangles, twice that, and so on.
var blanks = func() (all [16]mesh) {
	for i := range all {
		all[i] = mesh{geometry: func(int) *geometry.Geometry { return newBlank(leastTriangles << i) }, stored: true}
	}
	return all
}()

// newBlank has for each vertex the number of its triangle, and its corner.
func newBlank(triangles int) *geometry.Geometry {
	var vertices math32.ArrayF32
	var indices math32.ArrayU32
	for i := range 3 * triangles {
		vertices, indices = append(vertices, float32(i/3), float32(i%3), 0), append(indices, uint32(i))
	}
	return newGeometry(gls.NewVBO(vertices).AddAttrib(gls.VertexPosition), indices)
}

func newGeometry(vertices *gls.VBO, indices math32.ArrayU32) *geometry.Geometry {
	shape := geometry.NewGeometry()
	shape.AddVBO(vertices)
	shape.SetIndices(indices)
	return shape
}

type hull struct {
	outline
	run render.Run
}

// hull keeps a piece in the axes of its whole, so that the grain, the bevels and any painting go on across the cracks.
func (m *meshes) hull(f figure) outline {
	h, isNew := m.hulls.get(f.Shape)
	if !isNew {
		return h.outline
	}
	var vectors []mgl32.Vec4
	for face := range f.Shape.Faces() {
		vectors = appendFace(vectors, face, f)
	}
	class := bits.Len(uint(len(vectors)/4-1) / leastTriangles)
	h.run = m.table.Take(4 * leastTriangles << class)
	copy(m.table.Edit(h.run), vectors)
	_, half := extent(&f.Shape, mgl64.QuatIdent())
	h.outline = outline{mesh: &blanks[class], start: h.run.Start, offset: f.offset.Mul(-1), flat: f.Shape.Thickness() / 2}
	if f.whole != nil {
		_, half = extent(f.whole, mgl64.QuatIdent())
		if f.whole.Kind == physics.Box {
			h.edges = boxEdges
		}
	}
	h.size = half.Mul(2)
	return h.outline
}

func appendFace(vectors []mgl32.Vec4, face []mgl64.Vec3, f figure) []mgl32.Vec4 {
	var normal mgl64.Vec3
	for i := 2; i < len(face); i++ {
		normal = normal.Add(face[i-1].Sub(face[0]).Cross(face[i].Sub(face[0])))
	}
	if normal.Len() == 0 {
		return vectors
	}
	normal = normal.Normalize()
	cut := f.whole != nil && liesWithin(f.whole, face[0].Add(f.offset), normal)
	for i := 2; i < len(face); i++ {
		corners, flags := [3]mgl64.Vec3{face[0], face[i-1], face[i]}, 0
		twiceArea := corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])).Len()
		for k, corner := range corners {
			height := twiceArea / max(corners[(k+1)%3].Sub(corners[(k+2)%3]).Len(), 1e-12)
			vectors = append(vectors, render.Narrow(corner.Add(f.offset)).Vec4(float32(height)))
		}
		if i < len(face)-1 {
			flags |= innerSide << 1
		}
		if i > 2 {
			flags |= innerSide << 2
		}
		if cut {
			flags |= cutFace
		}
		vectors = append(vectors, render.Narrow(normal).Vec4(float32(flags)))
	}
	return vectors
}

// liesWithin reports whether a plane goes through a convex shape, rather than along its outside.
func liesWithin(whole *shape, point, normal mgl64.Vec3) bool {
	slack := 0.2 // of its thickness: a round one is broken as a polyhedron that fits in it
	if k := whole.Kind; k == physics.Box || k == physics.Wedge || k == physics.Hull {
		slack = 0.01
	}
	turn := mgl64.QuatIdent()
	if axis := normal.Cross(camera.Up); axis.Len() > 1e-9 {
		turn = mgl64.QuatRotate(math.Atan2(axis.Len(), normal.Y()), axis.Normalize())
	} else if normal.Y() < 0 {
		turn = mgl64.QuatRotate(math.Pi, camera.Right)
	}
	_, high := whole.Bounds(turn)
	return point.Dot(normal) < high.Y()-slack*whole.Thickness()
}
