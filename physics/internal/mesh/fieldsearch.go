package mesh

import (
	"image"
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// boxOf returns the box around the triangles of a quad. At the edge of the field it holds the wall too.
func (f *Field) boxOf(q *quad, corner image.Point, span int) (lo, hi vec.V) {
	column, row := min(corner.X+span, f.Columns-1), min(corner.Y+span, f.Rows-1)
	lo, hi = f.Point(corner.X, corner.Y, q.lo), f.Point(column, row, q.hi)
	if corner.X == 0 || corner.Y == 0 || column == f.Columns-1 || row == f.Rows-1 {
		lo.Y = f.Lo.Y
	}
	return lo, hi
}

// visitCell visits those of a cell's triangles that reach between two heights, and returns the reach after that.
func (f *Field) visitCell(t *tile, column, row int, low, high, reach float64, walls bool, visit Visitor) float64 {
	c, r := column%tileCells, row%tileCells
	ring := [4]vec.V{
		f.Point(column, row, t[r][c]), f.Point(column, row+1, t[r+1][c]),
		f.Point(column+1, row+1, t[r+1][c+1]), f.Point(column+1, row, t[r][c+1]),
	}
	a, b := ring[0].Y, ring[2].Y
	for i := 1; i < 4; i += 2 {
		if y := ring[i].Y; (a >= low || b >= low || y >= low) && (a <= high || b <= high || y <= high) {
			reach = visit(Triangle{ring[i-1], ring[i], ring[(i+1)%4]})
		}
	}
	for i, outer := range [...]bool{column == 0, row == f.Rows-2, column == f.Columns-2, row == 0} {
		if from, to := ring[i], ring[(i+1)%4]; outer && walls && (from.Y >= low || to.Y >= low) {
			under := func(p vec.V) vec.V { return vec.V{X: p.X, Y: f.Lo.Y, Z: p.Z} }
			for _, wall := range [...]Triangle{{from, under(from), under(to)}, {from, under(to), to}} {
				if !wall.flat() {
					reach = visit(wall)
				}
			}
		}
	}
	return reach
}

func (f *Field) bottom() [2]Triangle {
	a, c := f.Lo, vec.V{X: f.Hi.X, Y: f.Lo.Y, Z: f.Hi.Z}
	return [2]Triangle{{a, vec.V{X: c.X, Y: a.Y, Z: a.Z}, c}, {a, c, vec.V{X: a.X, Y: a.Y, Z: c.Z}}}
}

// fieldSearch is a probe on its way through a field.
type fieldSearch struct {
	*Field
	Probe
	slabs slabs
}

// Search visits the triangles that a probe may meet.
func (f *Field) Search(p *Probe, visit Visitor) {
	s := fieldSearch{f, *p, p.slabs()}
	s.Half = s.slabs.toLo.Sub(p.Origin).Add(f.cell.Scale(hair))
	if in, out := s.slabs.span(f.Lo, f.Hi); in <= min(out, bits(p.Reach)) {
		s.descend(fromBits(in), min(fromBits(out), p.Reach), visit)
	}
	if p.Origin.Y < f.Lo.Y { // from above, the ground is in the way
		for _, t := range f.bottom() {
			visit(t)
		}
	}
}

// Plane returns one wide triangle that can stand for the ground under a probe's way, if no height there is farther from it than a tolerance.
func (f *Field) Plane(p *Probe, tolerance float64) (Triangle, bool) {
	const mostCells = 32 // each way
	s := fieldSearch{Field: f, Probe: *p}
	left, right := s.columns(0, p.Reach)
	near, far := s.rows(0, p.Reach)
	if right, far = right+1, far+1; left == 0 || near == 0 || right == f.Columns-1 || far == f.Rows-1 ||
		max(right-left, far-near) > mostCells || p.Origin.Y < f.Lo.Y {
		return Triangle{}, false
	}
	first := float64(f.Level(left, near))
	across, along := (float64(f.Level(right, near))-first)/float64(right-left), (float64(f.Level(left, far))-first)/float64(far-near)
	for row := far; row >= near; row-- {
		var line *[tileCells + 1]float32
		for column := left; column <= right; column++ {
			if line == nil || column%tileCells == 0 {
				line = &f.tileAt(column, row)[row%tileCells]
			}
			if math.Abs(float64(line[column%tileCells])-first-across*float64(column-left)-along*float64(row-near))*f.cell.Y > tolerance {
				return Triangle{}, false
			}
		}
	}
	at := func(columns, rows int) vec.V {
		return f.Point(left+columns, near+rows, 0).Add(vec.V{Y: (first + across*float64(columns) + along*float64(rows)) * f.cell.Y})
	}
	return Triangle{at(-1, -1), at(-1, 2*(far-near)+3), at(2*(right-left)+3, -1)}, true
}

// cells returns the range of columns or rows that the probe is over between two times.
func (s *fieldSearch) cells(origin, travel, half, cell, in, out float64, count int) (first, last int) {
	from, to := origin+travel*in, origin+travel*out
	if travel < 0 {
		from, to = to, from
	}
	return index((from-half)/cell, count), index((to+half)/cell, count)
}

func (s *fieldSearch) columns(in, out float64) (first, last int) {
	return s.cells(s.Origin.X-s.Lo.X, s.Travel.X, s.Half.X, s.cell.X, in, out, s.Columns-1)
}

func (s *fieldSearch) rows(in, out float64) (first, last int) {
	return s.cells(s.Origin.Z-s.Lo.Z, s.Travel.Z, s.Half.Z, s.cell.Z, in, out, s.Rows-1)
}

// descend goes straight down to the least quad that holds all of the probe's way.
func (s *fieldSearch) descend(in, out float64, visit Visitor) {
	left, right := s.columns(in, out)
	near, far := s.rows(in, out)
	q, span := s.root, s.span
	for ; q.tile == nil && (left^right)|(near^far) < span/2; span /= 2 {
		q = q.children[min(left&(span/2), 1)+2*min(near&(span/2), 1)]
	}
	s.search(q, image.Pt(left&-span, near&-span), span, visit)
}

func (s *fieldSearch) search(q *quad, corner image.Point, span int, visit Visitor) {
	in, out := s.slabs.span(s.boxOf(q, corner, span))
	switch out = min(out, bits(s.Reach)); {
	case in > out:
	case q.tile != nil:
		s.searchTile(q.tile, corner, fromBits(in), fromBits(out), visit)
	default:
		nearest := int(uint64(bits(s.Travel.X))>>63 + uint64(bits(s.Travel.Z))>>63*2)
		for i := range q.children {
			if c := q.children[i^nearest]; c != nil {
				s.search(c, childCorner(corner, span/2, i^nearest), span/2, visit)
			}
		}
	}
}

func (s *fieldSearch) searchTile(t *tile, corner image.Point, in, out float64, visit Visitor) {
	near, far := s.rows(in, out)
	for row := max(near, corner.Y); row <= min(far, corner.Y+tileCells-1); row++ {
		from, to := in, out
		if s.Travel.Z != 0 {
			a := (s.Point(0, row, 0).Z - s.Origin.Z - s.Half.Z) * s.slabs.inverse.Z
			b := (s.Point(0, row+1, 0).Z - s.Origin.Z + s.Half.Z) * s.slabs.inverse.Z
			if from, to = max(in, min(a, b)), min(out, max(a, b), s.Reach); from > to {
				continue
			}
		}
		low, high := s.Origin.Y+s.Travel.Y*from, s.Origin.Y+s.Travel.Y*to
		if low > high {
			low, high = high, low
		}
		left, right := s.columns(from, to)
		for column := max(left, corner.X); column <= min(right, corner.X+tileCells-1); column++ {
			s.Reach = s.visitCell(t, column, row, low-s.Half.Y, high+s.Half.Y, s.Reach, true, visit)
		}
	}
}

// Nearest returns the signed distance from the surface to a point, and the outward normal at
// the nearest place. For a point in the ground only the top counts, so that the way out is up.
func (f *Field) Nearest(p vec.V) (distance float64, normal vec.V) {
	best, inside := closest{point: p, distance: math.Inf(1)}, f.Holds(p)
	try := func(t Triangle) float64 {
		best.try(t)
		return 0
	}
	column, row := index((p.X-f.Lo.X)/f.cell.X, f.Columns-1), index((p.Z-f.Lo.Z)/f.cell.Z, f.Rows-1)
	f.visitCell(f.tileAt(column, row), column, row, math.Inf(-1), math.Inf(1), 0, !inside, try)
	if p.Y < f.Lo.Y {
		for _, t := range f.bottom() {
			best.try(t)
		}
	}
	f.nearest(f.root, image.Point{}, f.span, &best, !inside, try)
	if inside && best.distance > 1e-9 {
		return -best.distance, best.normal.Neg()
	} else if best.distance <= 1e-9 && best.normal.Y < 0 && p.Y >= f.Lo.Y {
		return best.distance, best.normal.Neg()
	}
	return best.distance, best.normal
}

func (f *Field) nearest(q *quad, corner image.Point, span int, best *closest, walls bool, try Visitor) {
	p := best.point
	lo, hi := f.boxOf(q, corner, span)
	if distanceSq(lo, hi, p) >= best.distance*best.distance {
		return
	}
	if q.tile == nil {
		first, middle := 0, f.Point(corner.X+span/2, corner.Y+span/2, 0)
		if p.X > middle.X {
			first++
		}
		if p.Z > middle.Z {
			first += 2
		}
		for i := range q.children {
			if c := q.children[i^first]; c != nil {
				f.nearest(c, childCorner(corner, span/2, i^first), span/2, best, walls, try)
			}
		}
		return
	}
	within := func(place, cell float64, start, cells int) (first, last int) {
		return max(start, index((place-best.distance)/cell, cells)), min(start+tileCells-1, index((place+best.distance)/cell, cells))
	}
	for row, far := within(p.Z-f.Lo.Z, f.cell.Z, corner.Y, f.Rows-1); row <= far; row++ {
		for column, right := within(p.X-f.Lo.X, f.cell.X, corner.X, f.Columns-1); column <= right; column++ {
			aside := distanceSq(f.Point(column, row, 0), f.Point(column+1, row+1, 0), vec.V{X: p.X, Z: p.Z})
			if room := best.distance*best.distance - aside; room > 0 {
				f.visitCell(q.tile, column, row, p.Y-math.Sqrt(room), p.Y+math.Sqrt(room), 0, walls, try)
			}
		}
	}
}
