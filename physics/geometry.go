package physics

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/hull"
	"github.com/cannonade3d/cannonade/physics/internal/mesh"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// given is what a hull or a model was made from.
type given struct {
	points    []mgl64.Vec3
	triangles [][3]int32
}

// NewHull returns the convex hull of 4 to 100,000 points. Where it would have more than 1,024
// corners, it keeps those that stand out most.
func NewHull(points []mgl64.Vec3) (Shape, error) {
	if len(points) < 4 || len(points) > maxHullPoints {
		return Shape{}, fmt.Errorf("a hull has %d points; it must have from 4 to %d", len(points), maxHullPoints)
	}
	corners, err := checkedPoints("point", points)
	if err != nil {
		return Shape{}, err
	}
	h := hull.New(corners, maxHullCorners)
	if h == nil || 2*h.Thickness < MinDimension*(1-1e-9) {
		return Shape{}, fmt.Errorf("a hull's points lie in one plane, or nearly; it must be at least %g m thick, and a 50,000th of its length", MinDimension)
	}
	return Shape{Kind: Hull, data: shape.HullData(h), given: &given{points: slices.Clone(points)}}, nil
}

// NewModel returns a shape of triangles, each given as three indices of vertices. They are solid from both
// sides, and need not be closed; those with no area are left out.
//
// A loose model, or a sensor, also has an inside. Rays and spheres meet its triangles, and other bodies up to 24
// convex parts, which are cut at its first such use. If it is closed, its mass fills exactly what it encloses.
func NewModel(vertices []mgl64.Vec3, triangles [][3]int32) (Shape, error) {
	if len(triangles) > MaxTriangles {
		return Shape{}, fmt.Errorf("a model has %d triangles; it may have %d", len(triangles), MaxTriangles)
	}
	for i, corners := range triangles {
		for _, corner := range corners {
			if corner < 0 || int(corner) >= len(vertices) {
				return Shape{}, fmt.Errorf("triangle %d uses vertex %d, but there are %d", i, corner, len(vertices))
			}
		}
	}
	points, err := checkedPoints("vertex", vertices)
	if err != nil {
		return Shape{}, err
	}
	m := mesh.NewModel(points, triangles)
	if m == nil {
		return Shape{}, errors.New("a model needs a triangle with an area")
	}
	if size := m.Hi.Sub(m.Lo); max(size.X, size.Y, size.Z) < MinDimension {
		return Shape{}, checkLength("a model's size", max(size.X, size.Y, size.Z))
	}
	return Shape{Kind: Model, data: shape.ModelData(m), given: &given{slices.Clone(vertices), slices.Clone(triangles)}}, nil
}

func checkedPoints(name string, points []mgl64.Vec3) ([]vec.V, error) {
	checked := make([]vec.V, len(points))
	for i, p := range points {
		for _, x := range p {
			if !(x >= -MaxDimension && x <= MaxDimension) {
				return nil, fmt.Errorf("%s %d is %v; each coordinate must be within %g m of the origin", name, i, p, MaxDimension)
			}
		}
		checked[i] = vec.From(p)
	}
	return checked, nil
}

// Points returns a copy of what NewHull was given; for another shape, nil.
func (s Shape) Points() []mgl64.Vec3 {
	if s.Kind != Hull || !s.hasData() {
		return nil
	}
	return slices.Clone(s.given.points)
}

// Mesh returns a copy of what NewModel was given; for another shape, nil.
func (s Shape) Mesh() (vertices []mgl64.Vec3, triangles [][3]int32) {
	if s.Kind != Model || !s.hasData() {
		return nil, nil
	}
	return slices.Clone(s.given.points), slices.Clone(s.given.triangles)
}

// Equal reports whether two shapes have the same fields, and were made from the same points, triangles or heights.
func (s Shape) Equal(other Shape) bool {
	if s.hasData() && other.hasData() && s.Kind == other.Kind && s.data != other.data {
		if s.Kind == Terrain && s.Changed(other).Empty() ||
			s.Kind != Terrain && slices.Equal(s.given.points, other.given.points) && slices.Equal(s.given.triangles, other.given.triangles) {
			s.data, s.given = other.data, other.given
		}
	}
	return s == other
}

// Faces yields the flat faces of a hull, each with its corners counter-clockwise from outside. Other shapes have none.
func (s Shape) Faces() iter.Seq[[]mgl64.Vec3] {
	return func(yield func([]mgl64.Vec3) bool) {
		if s.Kind != Hull || !s.hasData() {
			return
		}
		for _, face := range s.data.Hull.Faces {
			outline := make([]mgl64.Vec3, len(face.Outline))
			for i, corner := range face.Outline {
				outline[i] = corner.Vec3()
			}
			if !yield(outline) {
				return
			}
		}
	}
}

func (s Shape) hasData() bool {
	d := s.data
	return d != nil && (s.Kind == Hull && d.Hull != nil || s.Kind == Model && d.Model != nil || s.Kind == Terrain && d.Field != nil)
}

func (s Shape) checkData() error {
	if !s.hasData() {
		return errors.New("a hull, a model or a terrain must come from NewHull, NewModel or NewTerrain")
	}
	return nil
}

func (s Shape) shared() shape.Size { return shape.Size{Data: s.data} }
