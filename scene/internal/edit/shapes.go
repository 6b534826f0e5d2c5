package edit

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// shapeFacts is what build mode knows of one kind of shape.
type shapeFacts struct {
	starter physics.Shape // what the brush begins as; the dimensions that are not zero are the kind's own
	flat    flatness
	// stretch is for a shape of many points, which has a width, a height and a depth, but no fields for them.
	stretch func(c *file.Collider, by mgl64.Vec3) error
}

type flatness uint8

const (
	curved flatness = iota
	flatEnds
	flatFaces
)

// A new shape is one more line.
var shapes = map[physics.ShapeKind]shapeFacts{
	physics.Box:      {starter: physics.Shape{Size: mgl64.Vec3{1, 1, 1}}, flat: flatFaces},
	physics.Wedge:    {starter: physics.Shape{Size: mgl64.Vec3{2, 1, 2}}, flat: flatFaces},
	physics.Sphere:   {starter: physics.Shape{Radius: 0.5}},
	physics.Cylinder: {starter: physics.Shape{Radius: 0.75, Height: 2}, flat: flatEnds},
	physics.Cone:     {starter: physics.Shape{Radius: 0.75, Height: 2}, flat: flatEnds},
	physics.Capsule:  {starter: physics.Shape{Radius: 0.5, Height: 2}},
	physics.Torus:    {starter: physics.Shape{Radius: 1, Tube: 0.25}},
	physics.Hull:     {stretch: stretchHull},
	physics.Model:    {stretch: stretchModel},
	physics.Terrain:  {stretch: stretchTerrain},
}

// CanBeLoose reports whether a shape may have a mass.
func CanBeLoose(s physics.Shape) bool { return s.Kind != physics.Torus && s.Kind != physics.Terrain }

// volume is in m³. A shape that cannot be loose counts as the box around it.
func volume(s physics.Shape) float64 {
	if !CanBeLoose(s) {
		_, half := file.Middle(s)
		return 8 * half[0] * half[1] * half[2]
	}
	cubicMetres, _ := s.Volume()
	return cubicMetres
}

// centreOf is the middle of a solid, which for a hull, a model or a terrain is not its position.
func centreOf(c *file.Collider) mgl64.Vec3 {
	if shapes[c.Shape.Kind].stretch == nil {
		return c.Position
	}
	middle, _ := file.Middle(c.Shape)
	return c.Position.Add(c.Orientation().Rotate(middle))
}

func starterShape(kind physics.ShapeKind) physics.Shape {
	shape := shapes[kind].starter
	shape.Kind = kind
	return shape
}

// Dimensions returns the measures of a shape in metres, and lists their names.
func Dimensions(s physics.Shape) (metres []float64, names string) {
	if _, half := file.Middle(s); shapes[s.Kind].stretch != nil && s.Kind != physics.Terrain {
		s.Size = tidyPoint(half.Mul(2))
	}
	fields, names := dimensionFields(&s)
	for _, field := range fields {
		metres = append(metres, *field)
	}
	return metres, names
}

func dimensionFields(s *physics.Shape) (metres []*float64, names string) {
	switch starter := starterShape(s.Kind); {
	case starter.Radius == 0:
		return []*float64{&s.Size[0], &s.Size[1], &s.Size[2]}, "width, height, depth"
	case starter.Tube != 0:
		return []*float64{&s.Radius, &s.Tube}, "radius, tube"
	case starter.Height != 0:
		return []*float64{&s.Radius, &s.Height}, "radius, height"
	}
	return []*float64{&s.Radius}, "radius"
}

// resize gives each dimension a new value. A loose collider keeps its density, and one of a preset material the size of its pieces.
func resize(c *file.Collider, to func(dimension int, metres float64) float64) error {
	before := *c
	was, _ := Dimensions(c.Shape)
	wanted := slices.Clone(was)
	for i := range wanted {
		wanted[i] = to(i, was[i])
	}
	if slices.Equal(wanted, was) {
		return nil
	}
	if stretch := shapes[c.Shape.Kind].stretch; stretch == nil {
		fields, _ := dimensionFields(&c.Shape)
		for i, field := range fields {
			*field = wanted[i]
		}
	} else {
		by := mgl64.Vec3{1, 1, 1}
		for i := range by {
			if was[i] > 0 { // a model may be flat
				by[i] = wanted[i] / was[i]
			}
		}
		if !(slices.Min(by[:]) > 0) {
			return errNotPositive
		}
		if err := stretch(c, by); err != nil {
			return err
		}
	}
	if c.Shape.Validate() != nil {
		return nil //nolint:nilerr // the scene's own check says it better
	}
	if c.Mass > 0 {
		c.Mass = allowedMass(c.Mass * volume(c.Shape) / volume(before.Shape))
	}
	keepMaterial(c, before)
	return nil
}

func times(p, by mgl64.Vec3) mgl64.Vec3 {
	return tidyPoint(mgl64.Vec3{p[0] * by[0], p[1] * by[1], p[2] * by[2]})
}

func stretchHull(c *file.Collider, by mgl64.Vec3) (err error) {
	points := c.Shape.Points()
	for i := range points {
		points[i] = times(points[i], by)
	}
	c.Shape, err = physics.NewHull(points)
	return err
}

// stretchModel keeps the proportions, and goes by the side that changes most.
func stretchModel(c *file.Collider, by mgl64.Vec3) error {
	factor, scale := 1.0, 1.0
	_, half := file.Middle(c.Shape)
	most := 0.0
	for i := range by {
		if change := math.Abs(by[i]-1) * half[i]; change > most {
			factor, most = by[i], change
		}
	}
	if c.Asset != nil {
		scale = c.Asset.Scale()
	}
	return c.Rescale(significant(scale*factor, 6))
}

func stretchTerrain(c *file.Collider, by mgl64.Vec3) (err error) {
	grid := file.GridOf(c.Shape)
	c.Shape, err = physics.NewTerrain(times(c.Shape.Size, by), grid.Columns, grid.Heights)
	return err
}

// rockOf returns a boulder of some size with a flat foot, which is another for each seed.
func rockOf(seed uint64, size mgl64.Vec3) physics.Shape {
	const courses, around = 3, 6
	random := rand.New(rand.NewPCG(seed, 1)) //nolint:gosec // the same rocks each time
	var points []mgl64.Vec3
	for i := range courses * around {
		course := i / around
		sin, cos := math.Sincos((float64(i) + 0.5*float64(course) + 0.6*random.Float64()) * 2 * math.Pi / around)
		out := [courses]float64{0.75, 1, 0.5}[course] * (0.75 + 0.25*random.Float64())
		points = append(points, mgl64.Vec3{out * cos, float64(course) * (0.7 + 0.3*random.Float64()), out * sin})
	}
	rough, _ := physics.NewHull(points) // which are never flat
	middle, half := file.Middle(rough)
	for i, point := range points {
		points[i] = times(point.Sub(middle), mgl64.Vec3{size[0] / half[0], size[1] / half[1], size[2] / half[2]}.Mul(0.5))
	}
	if rock, err := physics.NewHull(points); err == nil {
		return rock
	}
	return rough
}
