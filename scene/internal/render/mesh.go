package render

import (
	"math"

	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/math32"
	"github.com/go-gl/gl/v3.3-core/gl"
)

// Mesh is one of the shapes that can be drawn. Each fills a unit cube about its
// centre, with its axis along y.
type Mesh uint8

// The meshes.
const (
	Box Mesh = iota
	Sphere
	Cylinder
	Cone
	Torus // a circle of diameter 1, with the tube's radius in Instance.Inflate
	Taper // a cylinder that narrows toward its top

	coarse    // added to a mesh, gives one with fewer faces
	meshCount = 2 * coarse
)

// coarseWidth is the share of the picture's height under which a coarse mesh
// looks as round as a fine one.
const coarseWidth = 0.1

func (m Mesh) geometry() *geometry.Geometry {
	segments := 64
	if m >= coarse {
		m, segments = m-coarse, 20
	}
	switch m {
	case Box:
		return geometry.NewCube(1)
	case Sphere:
		return geometry.NewSphere(0.5, segments*4/5, segments*2/5)
	case Cylinder:
		return geometry.NewCylinder(0.5, 1, segments, 1, true, true)
	case Cone:
		return geometry.NewCone(0.5, 1, segments, 1+segments/32, true)
	case Torus:
		const tube = 0.25
		torus := geometry.NewTorus(0.5, tube, 4+segments/6, segments*4/5+8, 2*math.Pi)
		torus.ApplyMatrix(math32.NewMatrix4().MakeRotationX(math.Pi / 2))
		positions, normals := *torus.VBO(gls.VertexPosition).Buffer(), *torus.VBO(gls.VertexNormal).Buffer()
		for i := range positions {
			positions[i] -= tube * normals[i]
		}
		return torus
	default:
		return geometry.NewTruncatedCone(0.38, 0.5, 1, segments, 1, true, true)
	}
}

// newMeshBatch uploads a mesh, and returns the batch that draws copies of it.
func newMeshBatch(m Mesh) *batch[Instance] {
	shape := m.geometry()
	b := newBatch[Instance](2, true, 3, 3, 3, 3, 3)
	var buffers [3]uint32
	gl.GenBuffers(3, &buffers[0])
	for location, attribute := range []gls.AttribType{gls.VertexPosition, gls.VertexNormal} {
		gl.BindBuffer(gl.ARRAY_BUFFER, buffers[location])
		upload(gl.ARRAY_BUFFER, *shape.VBO(attribute).Buffer(), gl.STATIC_DRAW)
		gl.EnableVertexAttribArray(uint32(location))
		gl.VertexAttribPointerWithOffset(uint32(location), 3, gl.FLOAT, false, 0, 0)
	}
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffers[2])
	upload(gl.ELEMENT_ARRAY_BUFFER, shape.Indices(), gl.STATIC_DRAW)
	b.indices = int32(len(shape.Indices()))
	return b
}
