package shape

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// FacePoints is the most corners that a Face has. A hull's face with more is given by some of them.
const FacePoints = 16

// Face is the flat part of a surface that best faces a direction: a convex polygon, a disc, or a
// straight line along a curved side. It holds the support point of that direction.
type Face struct {
	Points [FacePoints]vec.V // the outline in order; for a disc, points on its rim
	Count  int               // 2 for a line
	Normal vec.V             // outward; a line has none
	Centre vec.V             // of a disc
	Radius float64           // of a disc, and otherwise 0
}

// Face finds, in world coordinates, the face of a convex solid other than a sphere toward a unit vector.
func (s *Solid) Face(direction vec.V, f *Face) {
	f.Radius = 0
	kinds[s.Kind].face(s.Size, s.Axes.Local(direction), f)
	for i, p := range f.Points[:f.Count] {
		f.Points[i] = s.Centre.Add(s.Axes.World(p))
	}
	if f.Normal = s.Axes.World(f.Normal); f.Radius > 0 {
		f.Centre = s.Centre.Add(s.Axes.World(f.Centre))
	}
}

func (f *Face) line(from, to vec.V) {
	f.Points[0], f.Points[1], f.Count, f.Normal = from, to, 2, vec.V{}
}

// Triangle makes f one.
func (f *Face) Triangle(a, b, c, normal vec.V) {
	f.Points[0], f.Points[1], f.Points[2], f.Count, f.Normal = a, b, c, 3, normal
}

// rectangle has the half edges u and v.
func (f *Face) rectangle(middle, u, v, normal vec.V) {
	f.Triangle(middle.Add(u).Add(v), middle.Sub(u).Add(v), middle.Sub(u).Sub(v), normal)
	f.Points[3], f.Count = middle.Add(u).Sub(v), 4
}

// disc is the end of a round shape at height y. Its rim points keep their places as it rocks,
// except that the nearest one moves to where it leans most toward the direction.
func (f *Face) disc(y, radius float64, direction vec.V) {
	const level = 1e-4 // rad
	f.Count, f.Normal, f.Centre, f.Radius = 8, vec.V{Y: math.Copysign(1, y)}, vec.V{Y: y}, radius
	lean, across := radial(direction)
	spoke := vec.V{X: 1}
	for i := range f.Count {
		f.Points[i] = f.Centre.AddScaled(spoke, radius)
		if across > level && spoke.Dot(lean) >= cosSixteenth {
			f.Points[i] = f.Centre.AddScaled(lean, radius)
		}
		spoke = vec.V{X: spoke.X - spoke.Z, Z: spoke.X + spoke.Z}.Scale(math.Sqrt2 / 2)
	}
}

const cosSixteenth = 0.9238795325 // of a turn, rounded down
