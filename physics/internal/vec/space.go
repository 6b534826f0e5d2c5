package vec

import "math"

// Neg returns -a.
func (a V) Neg() V { return V{-a.X, -a.Y, -a.Z} }

// Cross returns the vector product.
func (a V) Cross(b V) V {
	return V{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// LenSq returns the square of the length.
func (a V) LenSq() float64 { return a.X*a.X + a.Y*a.Y + a.Z*a.Z }

// Lerp returns the point a share s of the way from a to b.
func (a V) Lerp(b V, s float64) V {
	return V{a.X + (b.X-a.X)*s, a.Y + (b.Y-a.Y)*s, a.Z + (b.Z-a.Z)*s}
}

// Across returns the part of a at right angles to the unit vector n.
func (a V) Across(n V) V { return a.AddScaled(n, -a.Dot(n)) }

// Limit returns a, shortened to the given length if it is longer.
func (a V) Limit(length float64) V {
	if sq := a.LenSq(); sq > length*length {
		return a.Scale(length / math.Sqrt(sq))
	}
	return a
}

// Direction splits a into a unit vector and a length. The zero vector points up.
func (a V) Direction() (unit V, length float64) {
	if length = a.Len(); length > 1e-150 {
		return a.Scale(1 / length), length
	}
	return V{Y: 1}, 0
}

// Tangents returns two unit vectors at right angles to each other and to the unit vector a.
func (a V) Tangents() (t1, t2 V) {
	if math.Abs(a.X) > 0.6 {
		t1 = V{a.Y, -a.X, 0}
	} else {
		t1 = V{0, a.Z, -a.Y}
	}
	t1 = t1.Scale(1 / t1.Len())
	return t1, a.Cross(t1)
}

// Times returns the products of the parts of a and b.
func (a V) Times(b V) V { return V{a.X * b.X, a.Y * b.Y, a.Z * b.Z} }

// RoughLen returns a quick bound on the length: at most √3 times as much.
func (a V) RoughLen() float64 { return math.Abs(a.X) + math.Abs(a.Y) + math.Abs(a.Z) }

// Min returns the lesser parts of a and b.
func (a V) Min(b V) V { return V{min(a.X, b.X), min(a.Y, b.Y), min(a.Z, b.Z)} }

// Max returns the greater parts of a and b.
func (a V) Max(b V) V { return V{max(a.X, b.X), max(a.Y, b.Y), max(a.Z, b.Z)} }

// Bounds returns the corners of the least box around one or more points.
func Bounds(points []V) (lo, hi V) {
	lo, hi = points[0], points[0]
	for _, p := range points {
		lo, hi = lo.Min(p), hi.Max(p)
	}
	return lo, hi
}

// Inertia returns that of a kilogram at a, about the origin.
func (a V) Inertia() Tensor {
	return Tensor{XX: a.Y*a.Y + a.Z*a.Z, XY: -a.X * a.Y, XZ: -a.X * a.Z, YY: a.X*a.X + a.Z*a.Z, YZ: -a.Y * a.Z, ZZ: a.X*a.X + a.Y*a.Y}
}

// Farthest returns which of 1 to 2,048 points lies farthest in a direction. Each one's index replaces the last
// bits of its lead over the first, and as integers positive floats keep their order, so the search takes no branch.
func Farthest(points []V, direction V) int {
	const mask = 1<<11 - 1
	first, best := points[0].Dot(direction), int64(0)
	for i := 1; i < len(points); i++ {
		p := &points[i]
		best = max(best, int64(math.Float64bits(p.X*direction.X+p.Y*direction.Y+(p.Z*direction.Z-first)))&^mask|int64(i))
	}
	return int(best & mask)
}

// Span returns the least and the greatest products of one or more points with a direction. It compares
// their leads over the first as integers, which takes no branch.
func Span(points []V, direction V) (least, most float64) {
	first := points[0].Dot(direction)
	ahead, behind := int64(0), uint64(1<<63)
	for i := 1; i < len(points); i++ {
		p := &points[i]
		lead := math.Float64bits(p.X*direction.X + p.Y*direction.Y + (p.Z*direction.Z - first))
		ahead, behind = max(ahead, int64(lead)), max(behind, lead)
	}
	return first + math.Float64frombits(behind), first + math.Float64frombits(uint64(ahead))
}
