package mesh

import (
	"image"
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// tileCells is the cells along each side of a tile.
const tileCells = 16

// Field is a height field: ground on a grid, with walls around it and a bottom. Its origin is the middle
// of its base. The heights are in a quadtree of tiles, which a changed field shares with the one before.
type Field struct {
	Size          vec.V // m; Y is the height of a share of 1
	Columns, Rows int   // of heights
	Lo, Hi        vec.V // the bottom is at the base, or at the lowest height if that is lower

	cell vec.V // m; Y as in Size
	root *quad
	span int // cells along each side of the root
}

// quad is a tile, or four quads, of which those beyond the grid are nil.
type quad struct {
	lo, hi   float32
	children [4]*quad // x first
	tile     *tile
}

// tile has its own copy of the heights along its edges.
type tile [tileCells + 1][tileCells + 1]float32

// NewField takes heights by rows from -z, each from -x.
func NewField(size vec.V, columns int, heights []float32) *Field {
	f := Field{Size: size, Columns: columns, Rows: len(heights) / columns, span: tileCells}
	f.cell = vec.V{X: size.X / float64(f.Columns-1), Y: size.Y, Z: size.Z / float64(f.Rows-1)}
	for f.span < max(f.Columns, f.Rows)-1 {
		f.span *= 2
	}
	return f.With(image.Rect(0, 0, f.Columns, f.Rows), heights)
}

// With returns the field with other heights in a part of its grid.
func (f *Field) With(patch image.Rectangle, heights []float32) *Field {
	g := *f
	g.root = g.patched(f.root, image.Point{}, f.span, patch, heights)
	g.Lo = vec.V{X: -f.Size.X / 2, Y: min(0, float64(g.root.lo)) * f.Size.Y, Z: -f.Size.Z / 2}
	g.Hi = vec.V{X: f.Size.X / 2, Y: float64(g.root.hi) * f.Size.Y, Z: f.Size.Z / 2}
	return &g
}

// heightsOf returns the part of the grid that a quad has.
func (f *Field) heightsOf(corner image.Point, span int) image.Rectangle {
	return image.Rect(corner.X, corner.Y, min(corner.X+span+1, f.Columns), min(corner.Y+span+1, f.Rows))
}

func childCorner(corner image.Point, half, i int) image.Point {
	return image.Pt(corner.X+i&1*half, corner.Y+i>>1*half)
}

func (f *Field) patched(old *quad, corner image.Point, span int, patch image.Rectangle, heights []float32) *quad {
	own := f.heightsOf(corner, span)
	if corner.X >= f.Columns-1 || corner.Y >= f.Rows-1 || !own.Overlaps(patch) {
		return old
	}
	var q quad
	if old != nil {
		q = *old
	}
	q.lo, q.hi = math.MaxFloat32, -math.MaxFloat32
	if span > tileCells {
		for i, c := range q.children {
			if c = f.patched(c, childCorner(corner, span/2, i), span/2, patch, heights); c != nil {
				q.children[i], q.lo, q.hi = c, min(q.lo, c.lo), max(q.hi, c.hi)
			}
		}
		return &q
	}
	if q.tile = new(tile); old != nil {
		*q.tile = *old.tile
	}
	changed := own.Intersect(patch)
	for row := changed.Min.Y; row < changed.Max.Y; row++ {
		from := (row-patch.Min.Y)*patch.Dx() + changed.Min.X - patch.Min.X
		copy(q.tile[row-corner.Y][changed.Min.X-corner.X:], heights[from:from+changed.Dx()])
	}
	for row := range own.Dy() {
		for _, h := range q.tile[row][:own.Dx()] {
			q.lo, q.hi = min(q.lo, h), max(q.hi, h)
		}
	}
	return &q
}

// Changed returns the part of the grid in which the heights differ from another field's.
func (f *Field) Changed(from *Field) image.Rectangle {
	if from == nil || f.Size != from.Size || f.Columns != from.Columns || f.Rows != from.Rows {
		return image.Rect(0, 0, f.Columns, f.Rows)
	}
	return f.changed(f.root, from.root, image.Point{}, f.span)
}

func (f *Field) changed(p, q *quad, corner image.Point, span int) (all image.Rectangle) {
	switch {
	case p == q:
	case span > tileCells:
		for i := range p.children {
			all = all.Union(f.changed(p.children[i], q.children[i], childCorner(corner, span/2, i), span/2))
		}
	default:
		for row := range p.tile {
			for column, h := range &p.tile[row] {
				if h != q.tile[row][column] {
					all = all.Union(image.Rect(column, row, column+1, row+1).Add(corner))
				}
			}
		}
	}
	return all
}

// tileAt returns the tile with a cell.
func (f *Field) tileAt(column, row int) *tile {
	q := f.root
	for half := f.span / 2; q.tile == nil; half /= 2 {
		q = q.children[min(column&half, 1)+2*min(row&half, 1)]
	}
	return q.tile
}

// Level returns a height of the grid, as a share.
func (f *Field) Level(column, row int) float32 {
	c, r := min(column, f.Columns-2), min(row, f.Rows-2)
	return f.tileAt(c, r)[r%tileCells+row-r][c%tileCells+column-c]
}

// Point returns a place of the grid at a height, given as a share.
func (f *Field) Point(column, row int, level float32) vec.V {
	return vec.V{X: f.Lo.X + float64(column)*f.cell.X, Y: float64(level) * f.cell.Y, Z: f.Lo.Z + float64(row)*f.cell.Z}
}

// index returns the cell, of a number of them, that is nearest to a place in units of cells.
func index(place float64, cells int) int {
	if place >= float64(cells) {
		return cells - 1
	} else if place > 0 {
		return int(place)
	}
	return 0
}

// Spacing returns the longer side of a cell, in m.
func (f *Field) Spacing() float64 { return max(f.cell.X, f.cell.Z) }

// ground returns the height, as a share, at the nearest place of the grid's area, and its rise over a cell along x and z.
func (f *Field) ground(x, z float64) (level, alongX, alongZ float64) {
	u, v := (x-f.Lo.X)/f.cell.X, (z-f.Lo.Z)/f.cell.Z
	column, row := index(u, f.Columns-1), index(v, f.Rows-1)
	u, v = max(0, min(u-float64(column), 1)), max(0, min(v-float64(row), 1))
	t, c, r := f.tileAt(column, row), column%tileCells, row%tileCells
	near, far := float64(t[r][c]), float64(t[r+1][c+1])
	if u < v {
		side := float64(t[r+1][c])
		return near + (side-near)*v + (far-side)*u, far - side, side - near
	}
	side := float64(t[r][c+1])
	return near + (side-near)*u + (far-side)*v, side - near, far - side
}

// HeightAt returns that of the ground, in m, at the nearest place of the grid's area.
func (f *Field) HeightAt(x, z float64) float64 {
	level, _, _ := f.ground(x, z)
	return level * f.cell.Y
}

// SlopeAt is HeightAt with the ground's normal.
func (f *Field) SlopeAt(x, z float64) (height float64, normal vec.V) {
	level, alongX, alongZ := f.ground(x, z)
	if normal.Y = 1; alongX != 0 || alongZ != 0 {
		normal, _ = vec.V{X: -alongX * f.cell.Y * f.cell.Z, Y: f.cell.X * f.cell.Z, Z: -alongZ * f.cell.Y * f.cell.X}.Direction()
	}
	return level * f.cell.Y, normal
}

// AppendHeights appends the corners of the cells under a box.
func (f *Field) AppendHeights(points []vec.V, lo, hi vec.V) []vec.V {
	left, right := index((lo.X-f.Lo.X)/f.cell.X, f.Columns-1), index((hi.X-f.Lo.X)/f.cell.X, f.Columns-1)+1
	for row, far := index((lo.Z-f.Lo.Z)/f.cell.Z, f.Rows-1), index((hi.Z-f.Lo.Z)/f.cell.Z, f.Rows-1)+1; row <= far; row++ {
		r := min(row, f.Rows-2)
		for column := left; column <= right; {
			first := min(column, f.Columns-2) &^ (tileCells - 1)
			for line := &f.tileAt(first, r)[r%tileCells+row-r]; column <= min(right, first+tileCells); column++ {
				points = append(points, f.Point(column, row, line[column-first]))
			}
		}
	}
	return points
}

// Holds reports whether a point is in the ground.
func (f *Field) Holds(p vec.V) bool {
	return p.Y < f.Hi.Y && p.Y > f.Lo.Y && math.Abs(p.X) < f.Hi.X && math.Abs(p.Z) < f.Hi.Z && p.Y < f.HeightAt(p.X, p.Z)
}
