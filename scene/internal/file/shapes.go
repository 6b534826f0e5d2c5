package file

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

// shapeRule is what a scene file says of one kind of shape.
type shapeRule struct {
	kind       physics.ShapeKind
	dimensions []string // the keys that it requires
	fixedSince int      // the first format that has it
	looseSince int      // the first in which it may have a mass; 0 for none
	form       *form    // nil if the dimensions say it all
}

// A new shape is one more line.
var shapeRules = []shapeRule{
	{physics.Box, []string{"size"}, 1, 1, nil},
	{physics.Sphere, []string{"radius"}, 1, 1, nil},
	{physics.Cylinder, []string{"radius", "height"}, 1, 2, nil},
	{physics.Cone, []string{"radius", "height"}, 1, 2, nil},
	{physics.Torus, []string{"radius", "tube"}, 1, 0, nil},
	{physics.Capsule, []string{"radius", "height"}, 2, 2, nil},
	{physics.Wedge, []string{"size"}, 2, 2, nil},
	{physics.Hull, nil, 3, 3, hullForm},
	{physics.Model, nil, 3, 3, modelForm},
	{physics.Terrain, []string{"size"}, 3, 0, terrainForm},
}

var shapeKinds = func() (kinds []physics.ShapeKind) {
	for _, rule := range shapeRules {
		kinds = append(kinds, rule.kind)
	}
	return kinds
}()

// ruleOf returns an empty rule for a kind that is unknown, which the key "shape" then refuses.
func ruleOf(kind physics.ShapeKind) shapeRule {
	if i := slices.Index(shapeKinds, kind); i >= 0 {
		return shapeRules[i]
	}
	return shapeRule{}
}

var dimensionValues = map[string]func(*physics.Shape) value{
	"size":   func(s *physics.Shape) value { return vectorValue{&s.Size, dimensionSpan} },
	"radius": func(s *physics.Shape) value { return numberValue{&s.Radius, dimensionSpan} },
	"height": func(s *physics.Shape) value { return numberValue{&s.Height, dimensionSpan} },
	"tube":   func(s *physics.Shape) value { return numberValue{&s.Tube, dimensionSpan} },
}

// dimensionKeys lists the keys that a shape requires.
func dimensionKeys(s *physics.Shape) (keys []field) {
	for _, name := range ruleOf(s.Kind).dimensions {
		keys = append(keys, field{name, dimensionValues[name](s)})
	}
	return keys
}

// Middle returns the middle of a shape's bounds, along its own axes, and half of their size. Only a
// hull, a model or a terrain has it away from its origin.
func Middle(shape physics.Shape) (middle, half mgl64.Vec3) {
	low, high := shape.Bounds(mgl64.QuatIdent())
	return low.Add(high).Mul(0.5), high.Sub(low).Mul(0.5)
}

func describeDimensions(kind physics.ShapeKind) string {
	if form := ruleOf(kind).form; form != nil {
		return fmt.Sprintf("a %v takes %s", kind, form.takes)
	}
	return fmt.Sprintf("a %v takes %s", kind, strings.Join(ruleOf(kind).dimensions, " and "))
}
