package scenegraph

import (
	"math"

	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/math32"
)

// mesh fills a unit cube about its centre, with its axis along y.
type mesh struct {
	geometry func(segments int) *geometry.Geometry // with so many around its axis
	edges    float32                               // as render.Instance has them
}

const (
	boxEdges = 1
	rims     = 2
)

var (
	box      = &mesh{func(int) *geometry.Geometry { return geometry.NewCube(1) }, boxEdges}
	wedge    = &mesh{newWedge, boxEdges}
	sphere   = &mesh{func(n int) *geometry.Geometry { return geometry.NewSphere(0.5, n*4/5, n*2/5) }, 0}
	cylinder = &mesh{func(n int) *geometry.Geometry { return geometry.NewCylinder(0.5, 1, n, 1, true, true) }, rims}
	cone     = &mesh{func(n int) *geometry.Geometry { return geometry.NewCone(0.5, 1, n, 1+n/32, true) }, 0}
	taper    = &mesh{func(n int) *geometry.Geometry { return geometry.NewTruncatedCone(0.38, 0.5, 1, n, 1, true, true) }, 0}
	torus    = &mesh{newCircle, 0} // a circle of diameter 1, which Instance.Inflate gives a tube
	capsule  = &mesh{newLine, 0}   // a line of length 1, likewise
)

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
