// Package shape is the exact geometry of the solids: distances, support points, mass, sweeps and rays.
package shape

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/hull"
	"github.com/cannonade3d/cannonade/physics/internal/mesh"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Kind is the family of a Solid.
type Kind uint8

// The kinds, in the order of physics.ShapeKind.
const (
	Box Kind = iota
	Sphere
	Cylinder
	Cone
	Torus
	Capsule
	Wedge
	Hull
	Model
	Terrain
	Filled   // a model with an inside, as a loose one or a sensor has
	Triangle // one of a model or a terrain
	Kinds    // how many there are
)

// Size is the dimensions of a shape, in m. Round shapes turn about their y axis.
type Size struct {
	Radius float64 // of a round shape; of a torus, to the middle of its tube
	Half   vec.V   // half the edges of a box or wedge; Y is also half the height, or a torus's tube
	Data   *Data   // of a hull, a model or a terrain
}

// Data is the geometry that solids share. It has one of its three kinds, and never changes.
type Data struct {
	Hull   *hull.Hull
	Model  *mesh.Model
	Field  *mesh.Field
	Lo, Hi vec.V   // the corners of the least box around it
	bound  float64 // m from the origin to its farthest point, or a little more
	parts  func() []Solid
}

// geometry is what a kind of shape can do. Points and directions are along the shape's own axes.
type geometry struct {
	nearest func(s Size, p vec.V) (distance float64, normal vec.V)
	support func(s Size, direction vec.V) vec.V
	extents func(s Size) (thickness, bound float64)
	face    func(s Size, direction vec.V, into *Face) // nil for a sphere, which needs none, and for what is not convex
	mass    func(s Size) Mass                         // nil for a shape that cannot be loose
	rolls   bool
}

var kinds = [Kinds]geometry{
	Box:      {nearestOnBox, supportOfBox, extentsOfBox, faceOfBox, massOfBox, false},
	Sphere:   {nearestOnSphere, supportOfSphere, extentsOfSphere, nil, massOfSphere, true},
	Cylinder: {nearestOnCylinder, supportOfCylinder, extentsOfCylinder, faceOfCylinder, massOfCylinder, true},
	Cone:     {nearestOnCone, supportOfCone, extentsOfCone, faceOfCone, massOfCone, true},
	Torus:    {nearestOnTorus, supportOfTorus, extentsOfTorus, nil, nil, true},
	Capsule:  {nearestOnCapsule, supportOfCapsule, extentsOfCapsule, faceOfCapsule, massOfCapsule, true},
	Wedge:    {nearestOnWedge, supportOfWedge, extentsOfWedge, faceOfWedge, massOfWedge, false},
	Hull:     {nearestOnHull, supportOfHull, extentsOfHull, faceOfHull, massOfHull, false},
	Model:    {nearestOnModel, supportOfData, extentsOfSurface, nil, nil, false},
	Terrain:  {nearestOnTerrain, supportOfData, extentsOfSurface, nil, nil, false},
	Filled:   {nearestOnFilled, supportOfData, extentsOfFilled, nil, massOfFilled, false},
	Triangle: {nearestOnTriangle, supportOfTriangle, nil, faceOfTriangle, massOfTriangle, false},
}

// Convex reports whether a solid of the kind lies wholly behind each of its tangent planes.
func (k Kind) Convex() bool { return k != Torus && !k.Meshed() }

// Meshed reports whether the kind is many triangles.
func (k Kind) Meshed() bool { return k >= Model && k <= Filled }

// CanBeLoose reports whether the kind has a Mass.
func (k Kind) CanBeLoose() bool { return kinds[k].mass != nil }

// Rolls reports whether the kind has a curved side.
func (k Kind) Rolls() bool { return kinds[k].rolls }

// Solid is a shape at a place in the world.
type Solid struct {
	Centre vec.V
	Size
	Kind      Kind
	Thickness float64   // m: half its least width
	Bound     float64   // m from the centre to its farthest point
	Axes      vec.Basis // a sphere's are not kept up to date
}

// New places a shape.
func New(kind Kind, size Size, centre vec.V, rotation vec.Quat) Solid {
	s := Solid{Centre: centre, Size: size, Kind: kind, Axes: rotation.Basis()}
	s.Thickness, s.Bound = kinds[kind].extents(size)
	return s
}

// Nearest returns the signed distance from the surface to a point, which is given as its
// offset from the centre, and the outward normal at the nearest place on the surface.
func (s *Solid) Nearest(offset vec.V) (distance float64, normal vec.V) {
	if s.Kind == Sphere {
		return nearestOnSphere(s.Size, offset)
	}
	distance, normal = kinds[s.Kind].nearest(s.Size, s.Axes.Local(offset))
	return distance, s.Axes.World(normal)
}

// Support returns the offset from the centre of a point that lies farthest along a unit vector.
func (s *Solid) Support(direction vec.V) vec.V {
	return s.Axes.World(kinds[s.Kind].support(s.Size, s.Axes.Local(direction)))
}

// Reach returns how far the solid extends from its centre along a unit vector.
func (s *Solid) Reach(direction vec.V) float64 {
	d := s.Axes.Local(direction)
	return kinds[s.Kind].support(s.Size, d).Dot(d)
}

// Extent returns the corners of the least axis-aligned box around the solid, as offsets from its centre.
// Here, and in Support and Reach, a meshed solid counts as the box around it along its own axes.
func (s *Solid) Extent() (lo, hi vec.V) {
	switch s.Kind {
	case Sphere:
		hi = vec.V{X: s.Radius, Y: s.Radius, Z: s.Radius}
	case Box:
		hi = abs(s.Axes[0]).Scale(s.Half.X).AddScaled(abs(s.Axes[1]), s.Half.Y).AddScaled(abs(s.Axes[2]), s.Half.Z)
	case Capsule:
		hi = abs(s.Axes[1]).Scale(spine(s.Size)).Add(vec.V{X: s.Radius, Y: s.Radius, Z: s.Radius})
	case Cylinder:
		across := func(cos float64) float64 { return math.Sqrt(max(0, 1-cos*cos)) + 2e-8 } // which rounding cannot lessen
		axis := s.Axes[1]
		hi = abs(axis).Scale(s.Half.Y).AddScaled(vec.V{X: across(axis.X), Y: across(axis.Y), Z: across(axis.Z)}, s.Radius)
	case Hull:
		return s.extentOf(s.Data.Hull.Corners)
	default:
		corner := func(sign float64) vec.V {
			return vec.V{X: s.Reach(vec.V{X: sign}), Y: s.Reach(vec.V{Y: sign}), Z: s.Reach(vec.V{Z: sign})}
		}
		return corner(-1).Neg(), corner(1)
	}
	return hi.Neg(), hi
}

// Mass is how a kilogram is spread over a shape.
type Mass = hull.Mass

// Mass returns the mass properties of a solid that can be loose.
func (s *Solid) Mass() Mass { return kinds[s.Kind].mass(s.Size) }
