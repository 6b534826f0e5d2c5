package physics

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// ShapeKind says which solid a Shape is.
type ShapeKind uint8

// The kinds of shape. All but a torus and a terrain can be loose.
const (
	Box ShapeKind = iota
	Sphere
	Cylinder
	Cone
	Torus
	Capsule
	Wedge
	Hull    // from NewHull
	Model   // from NewModel
	Terrain // from NewTerrain
)

// shapeKinds says what each kind is called, and how its fields are checked and read.
var shapeKinds = [...]struct {
	name  string
	check func(Shape) error
	size  func(Shape) shape.Size
}{
	Box:      {"box", Shape.checkEdges, Shape.edges},
	Sphere:   {"sphere", Shape.checkRadius, Shape.ball},
	Cylinder: {"cylinder", Shape.checkUpright, Shape.upright},
	Cone:     {"cone", Shape.checkUpright, Shape.upright},
	Torus:    {"torus", Shape.checkRing, Shape.ring},
	Capsule:  {"capsule", Shape.checkCapsule, Shape.upright},
	Wedge:    {"wedge", Shape.checkEdges, Shape.edges},
	Hull:     {"hull", Shape.checkData, Shape.shared},
	Model:    {"model", Shape.checkData, Shape.shared},
	Terrain:  {"terrain", Shape.checkData, Shape.shared},
}

// String returns the kind's name in lower case.
func (k ShapeKind) String() string {
	if int(k) >= len(shapeKinds) {
		return fmt.Sprintf("ShapeKind(%d)", k)
	}
	return shapeKinds[k].name
}

// Shape is a solid centred on the origin; fields that its kind does not use are ignored.
// A cylinder, cone or capsule has its axis along y and is centred on half its height, the cone
// with its tip up. A torus lies in the xz plane. A wedge is half of a box: its slope rises toward -z.
//
// A hull, a model or a terrain keeps the origin that it was made with, which counts as its centre. Its
// geometry never changes, and all copies of the Shape share it; == tells such copies, and Equal the same geometry.
type Shape struct {
	Kind   ShapeKind
	Size   mgl64.Vec3 // m: the whole edges of a box or wedge
	Radius float64    // m: of a sphere, a cylinder, a capsule or a cone's base; of a torus, to the middle of its tube
	Height float64    // m: of a cylinder or cone; of a capsule, with its round ends
	Tube   float64    // m: the radius of a torus's tube, at most Radius

	data  *shape.Data
	given *given
}

// Validate reports the first dimension that is missing or out of range.
func (s Shape) Validate() error {
	if int(s.Kind) >= len(shapeKinds) {
		return fmt.Errorf("unknown shape %v", s.Kind)
	}
	return shapeKinds[s.Kind].check(s)
}

func checkLength(name string, value float64) error {
	return checkRange(name, value, MinDimension, MaxDimension, " m")
}

func (s Shape) checkEdges() error {
	return firstError(checkLength("size x", s.Size[0]), checkLength("size y", s.Size[1]), checkLength("size z", s.Size[2]))
}

func (s Shape) checkRadius() error { return checkLength("radius", s.Radius) }

func (s Shape) checkUpright() error {
	return firstError(s.checkRadius(), checkLength("height", s.Height))
}

func (s Shape) checkCapsule() error {
	return firstError(s.checkRadius(), checkRange("height", s.Height, 2*s.Radius, MaxDimension, " m"))
}

func (s Shape) checkRing() error {
	return firstError(s.checkRadius(), checkRange("tube", s.Tube, MinDimension, s.Radius, " m"))
}

func (s Shape) edges() shape.Size { return shape.Size{Half: vec.From(s.Size).Scale(0.5)} }
func (s Shape) ball() shape.Size  { return shape.Size{Radius: s.Radius} }
func (s Shape) upright() shape.Size {
	return shape.Size{Radius: s.Radius, Half: vec.V{Y: s.Height / 2}}
}
func (s Shape) ring() shape.Size { return shape.Size{Radius: s.Radius, Half: vec.V{Y: s.Tube}} }

// Bounds returns the corners of the least axis-aligned box around the shape, turned about
// its centre. The zero rotation is the identity. A turned terrain counts as the box around it.
func (s Shape) Bounds(rotation mgl64.Quat) (lo, hi mgl64.Vec3) {
	turned := s.solid(vec.V{}, unitRotation(rotation))
	low, high := turned.TightExtent()
	return low.Vec3(), high.Vec3()
}

// Thickness returns half of the shape's least width, in m. A hull is measured across the face nearest
// to its centre of mass, and a model or a terrain along its axes, as at least MinDimension wide.
func (s Shape) Thickness() float64 {
	solid := s.solid(vec.V{}, vec.Identity())
	if !solid.Kind.Meshed() {
		return solid.Thickness
	}
	size := s.data.Hi.Sub(s.data.Lo)
	return max(min(size.X, size.Y, size.Z), MinDimension) / 2
}

// Volume returns that of a shape that can be loose, in m³, and its centre of mass; otherwise zeros.
// A model that is not closed counts as its convex parts.
func (s Shape) Volume() (volume float64, centroid mgl64.Vec3) {
	if solid := filled(s.solid(vec.V{}, vec.Identity())); solid.Kind.CanBeLoose() {
		mass := solid.Mass()
		return mass.Volume, mass.Centre.Vec3()
	}
	return 0, centroid
}

// filled gives a model an inside.
func filled(s shape.Solid) shape.Solid {
	if s.Kind == shape.Model {
		axes := s.Axes
		s = shape.New(shape.Filled, s.Size, s.Centre, vec.Identity())
		s.Axes = axes
	}
	return s
}

// solid places the shape. One of an unknown kind, or without its geometry, is a point.
func (s Shape) solid(centre vec.V, rotation vec.Quat) shape.Solid {
	if s.Kind >= Hull && !s.hasData() {
		s = Shape{Kind: Sphere}
	}
	return shape.New(shape.Kind(s.Kind), shapeKinds[s.Kind].size(s), centre, rotation)
}

func unitRotation(q mgl64.Quat) vec.Quat {
	length := q.Len()
	if length < 1e-100 {
		return vec.Identity()
	}
	return vec.FromQuat(q.Scale(1 / length))
}
