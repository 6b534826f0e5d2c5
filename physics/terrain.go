package physics

import (
	"errors"
	"fmt"
	"image"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/mesh"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// NewTerrain returns ground on a grid of 2 to MaxGrid heights each way, which is solid down to its base. Its
// origin is the middle of that, and its Size is size. The heights are shares of size's y, in rows from -z to +z,
// each from -x to +x. Each cell is two triangles, which meet along the line from its -x, -z corner.
//
// A share may be beyond 0 to 1; the base then goes down to the lowest.
func NewTerrain(size mgl64.Vec3, columns int, heights []float32) (Shape, error) {
	s := Shape{Kind: Terrain, Size: size}
	rows, err := rowsOf(columns, heights)
	if err == nil && (min(columns, rows) < 2 || max(columns, rows) > MaxGrid) {
		err = fmt.Errorf("a terrain has %d by %d heights; it must have from 2 to %d each way", columns, rows, MaxGrid)
	}
	if err = firstError(s.checkEdges(), err); err != nil {
		return Shape{}, err
	}
	if err := checkLevels(heights, size[1]); err != nil {
		return Shape{}, err
	}
	s.data = shape.TerrainData(mesh.NewField(vec.From(size), columns, heights))
	return s, nil
}

func rowsOf(columns int, heights []float32) (int, error) {
	if columns < 1 || len(heights)%columns != 0 {
		return 0, fmt.Errorf("%d heights do not make rows of %d", len(heights), columns)
	}
	return len(heights) / columns, nil
}

func checkLevels(heights []float32, unit float64) error {
	most := MaxDimension / unit
	for i, h := range heights {
		if !(float64(h) >= -most && float64(h) <= most) {
			return checkRange(fmt.Sprint("height ", i), float64(h)*unit, -MaxDimension, MaxDimension, " m")
		}
	}
	return nil
}

// field returns nil for any shape but a terrain.
func (s Shape) field() *mesh.Field {
	if s.Kind != Terrain || s.data == nil {
		return nil
	}
	return s.data.Field
}

// Grid returns how many heights a terrain has along x and along z; for another shape, zeros.
func (s Shape) Grid() (columns, rows int) {
	if f := s.field(); f != nil {
		return f.Columns, f.Rows
	}
	return 0, 0
}

// Level returns the share at the nearest place of a terrain's grid; for another shape, 0.
func (s Shape) Level(column, row int) float32 {
	if f := s.field(); f != nil {
		return f.Level(max(0, min(column, f.Columns-1)), max(0, min(row, f.Rows-1)))
	}
	return 0
}

// HeightAt returns how far above its base, in m, a terrain's ground is at the nearest place to a point
// along its own axes; for another shape, 0.
func (s Shape) HeightAt(x, z float64) float64 {
	if f := s.field(); f != nil {
		return f.HeightAt(x, z)
	}
	return 0
}

// WithLevels returns a terrain with other shares in a patch of its grid, which starts at a column and a
// row and is some columns wide. The two share all tiles of 16 by 16 cells outside the patch.
func (s Shape) WithLevels(column, row, columns int, heights []float32) (Shape, error) {
	f := s.field()
	if f == nil {
		return s, errors.New("only a terrain has levels")
	}
	rows, err := rowsOf(columns, heights)
	if err == nil && (column < 0 || row < 0 || column > f.Columns-columns || row > f.Rows-rows) {
		err = fmt.Errorf("a patch of %d by %d heights at %d, %d is not within the grid of %d by %d", columns, rows, column, row, f.Columns, f.Rows)
	}
	if err = firstError(err, checkLevels(heights, f.Size.Y)); err != nil {
		return s, err
	}
	s.data = shape.TerrainData(f.With(image.Rect(column, row, column+columns, row+rows), heights))
	return s, nil
}

// Changed returns the least part of a terrain's grid that holds all the heights that differ from
// another's, with columns as X and rows as Y. It is the whole grid if their sizes or grids differ.
func (s Shape) Changed(from Shape) image.Rectangle {
	if f := s.field(); f != nil {
		return f.Changed(from.field())
	}
	return image.Rectangle{}
}
