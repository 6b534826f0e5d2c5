package shape

import (
	"github.com/cannonade3d/cannonade/physics/internal/hull"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// HullData returns the data of a hull.
func HullData(h *hull.Hull) *Data {
	d := dataAround(h.Corners)
	d.Hull = h
	return d
}

func dataAround(points []vec.V) *Data {
	var around Mass
	around.Enclose(points)
	lo, hi := vec.Bounds(points)
	return &Data{Lo: lo, Hi: hi, bound: around.Radius}
}

func nearestOnHull(s Size, p vec.V) (float64, vec.V) { return s.Data.Hull.Nearest(p) }

func supportOfHull(s Size, d vec.V) vec.V { return s.Data.Hull.Support(d) }

func extentsOfHull(s Size) (thickness, bound float64) { return s.Data.Hull.Thickness, s.Data.bound }

func faceOfHull(s Size, d vec.V, f *Face) {
	from := s.Data.Hull.Facing(d)
	f.Count, f.Normal = min(len(from.Outline), FacePoints), from.Normal
	if copy(f.Points[:], from.Outline) < len(from.Outline) {
		for i := range f.Points {
			f.Points[i] = from.Outline[i*len(from.Outline)/FacePoints]
		}
	}
}

func massOfHull(s Size) Mass { return s.Data.Hull.Mass }

// extentOf is Extent for some points along the solid's axes.
func (s *Solid) extentOf(points []vec.V) (lo, hi vec.V) {
	x, y, z := s.Axes[0], s.Axes[1], s.Axes[2]
	lo.X, hi.X = vec.Span(points, vec.V{X: x.X, Y: y.X, Z: z.X})
	lo.Y, hi.Y = vec.Span(points, vec.V{X: x.Y, Y: y.Y, Z: z.Y})
	lo.Z, hi.Z = vec.Span(points, vec.V{X: x.Z, Y: y.Z, Z: z.Z})
	return lo, hi
}

// TightExtent is Extent, but exact for a turned model too, which takes longer.
func (s *Solid) TightExtent() (lo, hi vec.V) {
	if s.Kind == Model && s.Axes != vec.Identity().Basis() {
		return s.extentOf(s.Data.Model.Vertices)
	}
	return s.Extent()
}
