package scenegraph

import (
	"math"

	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/math32"
)

// mesh is drawn in instances. One that is not a hull or a model fills a unit cube about its centre, with its axis along y.
type mesh struct {
	geometry func(segments int) *geometry.Geometry // with so many around its axis, if it is round
	round    bool
	edges    float32 // as render.Instance has them
	stored   bool    // each instance has its own triangles, in the table
	skin     *layer  // a model's own material
	next     *mesh   // of the same model
}

const (
	boxEdges = 1
	rims     = 2
)

var (
	box      = &mesh{geometry: func(int) *geometry.Geometry { return geometry.NewCube(1) }, edges: boxEdges}
	wedge    = &mesh{geometry: newWedge, edges: boxEdges}
	sphere   = turned(0, func(n int) *geometry.Geometry { return geometry.NewSphere(0.5, n*4/5, n*2/5) })
	cylinder = turned(rims, func(n int) *geometry.Geometry { return geometry.NewCylinder(0.5, 1, n, 1, true, true) })
	cone     = turned(0, func(n int) *geometry.Geometry { return geometry.NewCone(0.5, 1, n, 1+n/32, true) })
	taper    = turned(0, func(n int) *geometry.Geometry { return geometry.NewTruncatedCone(0.38, 0.5, 1, n, 1, true, true) })
	torus    = turned(0, newCircle) // a circle of diameter 1, which Instance.Inflate gives a tube
	capsule  = turned(0, newLine)   // a line of length 1, likewise
)

func turned(edges float32, shape func(segments int) *geometry.Geometry) *mesh {
	return &mesh{geometry: shape, round: true, edges: edges}
}

func newCircle(segments int) *geometry.Geometry {
	const tube = 0.25
	shape := geometry.NewTorus(0.5, tube, 4+segments/6, segments*4/5+8, 2*math.Pi)
	shape.ApplyMatrix(math32.NewMatrix4().MakeRotationX(math.Pi / 2))
	positions, normals := *shape.VBO(gls.VertexPosition).Buffer(), *shape.VBO(gls.VertexNormal).Buffer()
	for i := range positions {
		positions[i] -= tube * normals[i]
	}
	return shape
}

// newLine is a sphere whose halves have shrunk to the line's two ends.
func newLine(segments int) *geometry.Geometry {
	shape := geometry.NewSphere(1, segments*4/5, segments*2/5|1) // an odd count puts a band on the equator
	shape.OperateOnVertices(func(v *math32.Vector3) bool {
		v.Set(0, float32(math.Copysign(0.5, float64(v.Y))), 0)
		return false
	})
	return shape
}

// newWedge is a cube whose top edge at +z has come down onto the one below it.
func newWedge(int) *geometry.Geometry {
	shape := geometry.NewCube(1)
	shape.OperateOnVertices(func(v *math32.Vector3) bool {
		if v.Z > 0 {
			v.Y = -0.5
		}
		return false
	})
	shape.OperateOnVertexNormals(func(n *math32.Vector3) bool {
		if n.Y > 0 {
			n.Set(0, math.Sqrt2/2, math.Sqrt2/2)
		}
		return false
	})
	return shape
}
