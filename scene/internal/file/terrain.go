package file

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file/land"
	"github.com/cannonade3d/cannonade/scene/internal/file/model"
	"github.com/cannonade3d/cannonade/scene/internal/tomltree"
)

// Hills are the heights that a seed gives. A terrain that was made from them is saved as the seed, and what has changed since.
type Hills struct {
	Seed          int // from 0 to 10¹⁵
	Columns, Rows int // heights along x and along z; 0 in a collider that has no hills
}

// MaxSeed is the greatest of any seed.
const MaxSeed = 1e15

var (
	seedSpan = span{0, MaxSeed, ""}
	gridSpan = span{3, physics.MaxGrid, "heights"}
)

func (h Hills) check() error {
	return cmp.Or(seedSpan.check(float64(h.Seed)), gridSpan.check(float64(h.Columns)), gridSpan.check(float64(h.Rows)))
}

func (h Hills) grid() land.Grid { return land.Hills(h.Seed, h.Columns, h.Rows) }

// NewHills returns a terrain at the origin, with the default colour and material. Its hills fall to its
// base at the rim, and are the same on every machine.
func NewHills(size mgl64.Vec3, hills Hills) (Collider, error) {
	if err := hills.check(); err != nil {
		return Collider{}, fmt.Errorf("hills: %w", err)
	}
	shape, err := physics.NewTerrain(size, hills.Columns, hills.grid().Heights)
	c := NewCollider(shape)
	c.Hills = hills
	return c, err
}

// GridOf returns a copy of a terrain's heights.
func GridOf(terrain physics.Shape) land.Grid {
	columns, rows := terrain.Grid()
	grid := land.Grid{Columns: columns, Heights: make([]float32, 0, columns*rows)}
	for row := range rows {
		for column := range columns {
			grid.Heights = append(grid.Heights, terrain.Level(column, row))
		}
	}
	return grid
}

// Unburied returns a point or, if that is within a terrain that stands upright and still, the ground above it.
func (s *Scene) Unburied(point mgl64.Vec3) mgl64.Vec3 {
	for i := range s.Colliders {
		c := &s.Colliders[i]
		if c.Shape.Kind != physics.Terrain || !c.Still() || c.Sensor || c.Rotation.X() != 0 || c.Rotation.Z() != 0 {
			continue
		}
		own := c.Orientation().Conjugate().Rotate(point.Sub(c.Position))
		if math.Abs(own.X()) <= c.Shape.Size.X()/2 && math.Abs(own.Z()) <= c.Shape.Size.Z()/2 && own.Y() >= 0 {
			point[1] = max(point.Y(), c.Position.Y()+c.Shape.HeightAt(own.X(), own.Z()))
		}
	}
	return point
}

var terrainForm = &form{
	takes: "size, and one of heights, file and seed",
	keys: func(r *recipe) []field {
		return []field{
			{"file", pathValue{textValue{&r.file}}},
			{"seed", seedValue{countValue{&r.seed, seedSpan}}},
			{"grid", gridValue{&r.grid}},
			{"sculpted", wordValue{textValue{&r.sculpted}}},
			{"heights", heightsValue{&r.heights}},
		}
	},
	build:    buildTerrain,
	describe: describeTerrain,
}

func buildTerrain(c *Collider, r *recipe, l *library, place keyError) (err error) {
	grid, key, seeded := r.heights, "heights", r.seed != noSeed
	switch filed := r.file != ""; {
	case seeded && (filed || grid.Heights != nil), filed && grid.Heights != nil:
		return place.about("", errors.New("a terrain takes only one of heights, file and seed"))
	case !seeded && (r.sculpted != "" || r.grid != usualRecipe.grid):
		return place.about("seed", errors.New("missing; grid and sculpted are for the hills of a seed"))
	case seeded:
		c.Hills, key = Hills{r.seed, r.grid[0], r.grid[1]}, "sculpted"
		if err := l.countHeights(r.grid[0] * r.grid[1]); err != nil {
			return place.about("grid", err)
		}
		if grid = c.Hills.grid(); r.sculpted != "" {
			grid, err = land.Unpack(r.sculpted, grid)
		}
	case filed && !model.IsHeightMap(r.file):
		return place.about("file", errors.New(`a terrain's is a .png picture; for a model, write shape = "model"`))
	case filed:
		read, err := l.content(r.file)
		if err != nil {
			return place.about("file", err)
		}
		c.Asset, grid, key = &asset{content: read, scale: 1}, read.grid(), "file"
	case grid.Heights == nil:
		return place.about("heights", errors.New("missing; a terrain takes heights, the file of a height map, or a seed"))
	}
	if !seeded {
		err = l.countHeights(len(grid.Heights))
	}
	if err == nil {
		c.Shape, err = physics.NewTerrain(c.Shape.Size, grid.Columns, grid.Heights)
	}
	return place.wrap(key, err)
}

func describeTerrain(c *Collider, r *recipe, p *packer) (err error) {
	grid := GridOf(c.Shape)
	isSame := func(other land.Grid) bool {
		return other.Columns == grid.Columns && slices.Equal(other.Heights, grid.Heights)
	}
	switch from := c.asset(physics.Terrain); {
	case from != nil && isSame(from.grid()):
		r.file, err = p.name(from.content)
	case c.Hills.check() == nil && c.Hills.Columns == grid.Columns && c.Hills.Rows == grid.Rows():
		r.seed, r.grid = c.Hills.Seed, [2]int{c.Hills.Columns, c.Hills.Rows}
		if hills := c.Hills.grid(); !isSame(hills) {
			r.sculpted = land.Pack(grid, hills)
		}
	default:
		r.heights = grid
	}
	return err
}

// seedValue is a count that may be absent.
type seedValue struct{ countValue }

func (v seedValue) check() error { return nil } // reading has

type gridValue struct{ at *[2]int }

func (v gridValue) check() error   { return nil } // reading has
func (v gridValue) encode() string { return fmt.Sprintf("[%d, %d]", v.at[0], v.at[1]) }

func (v gridValue) read(n *tomltree.Node) error {
	if n.Kind != tomltree.List || len(n.Children) != len(v.at) {
		return wrongKind(n, "two whole numbers, [along x, along z]")
	}
	return cmp.Or(countValue{&v.at[0], gridSpan}.read(n.Children[0]), countValue{&v.at[1], gridSpan}.read(n.Children[1]))
}

// heightsValue is rows of numbers or, if they are many, one packed word.
type heightsValue struct{ at *land.Grid }

func (v heightsValue) check() error { return nil } // reading has

func (v heightsValue) encode() string {
	const mostListed = 33 * 33
	switch heights := v.at.Heights; {
	case heights == nil:
		return ""
	case len(heights) > mostListed || slices.Min(heights) < 0 || slices.Max(heights) > 1:
		return `"` + land.Pack(*v.at, land.Grid{}) + `"`
	}
	var text strings.Builder
	for row := range slices.Chunk(v.at.Heights, v.at.Columns) {
		numbers := make([]string, len(row))
		for i, height := range row {
			numbers[i] = strconv.FormatFloat(float64(height), 'g', -1, 32)
		}
		fmt.Fprintf(&text, "  [%s],\n", strings.Join(numbers, ", "))
	}
	return "[\n" + text.String() + "]"
}

func (v heightsValue) read(n *tomltree.Node) (err error) {
	const form = "two or more rows of two or more numbers, such as [[0, 0.5], [0, 1]]"
	if n.Kind == tomltree.Text && model.Reads(n.Value) {
		return errors.New("a height map's name goes under the key file")
	}
	if n.Kind == tomltree.Text {
		*v.at, err = land.Unpack(n.Value, land.Grid{})
		return err
	}
	if n.Kind != tomltree.List || len(n.Children) < 2 || len(n.Children[0].Children) < 2 {
		return wrongKind(n, form)
	}
	v.at.Columns = len(n.Children[0].Children)
	for i, row := range n.Children {
		if row.Kind != tomltree.List || len(row.Children) != v.at.Columns {
			return fmt.Errorf("row %d %w", i+1, wrongKind(row, fmt.Sprintf("a list of %d, as the first is", v.at.Columns)))
		}
		for _, item := range row.Children {
			var share float64
			number := numberValue{&share, span{0, 1, "of the height in size"}}
			if err := cmp.Or(number.read(item), number.check()); err != nil {
				return fmt.Errorf("row %d: %w", i+1, err)
			}
			v.at.Heights = append(v.at.Heights, float32(share))
		}
	}
	return nil
}
