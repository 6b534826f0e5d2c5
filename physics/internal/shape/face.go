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

// Face returns, in world coordinates, the face of a convex solid other than a sphere toward a unit vector.
func (s *Solid) Face(direction vec.V) Face {
	f := kinds[s.Kind].face(s.Size, s.Axes.Local(direction))
	for i, p := range f.Points[:f.Count] {
		f.Points[i] = s.Centre.Add(s.Axes.World(p))
	}
	f.Normal, f.Centre = s.Axes.World(f.Normal), s.Centre.Add(s.Axes.World(f.Centre))
	return f
}

func line(from, to vec.V) Face { return Face{Points: [FacePoints]vec.V{from, to}, Count: 2} }

// rectangle has the half edges u and v.
func rectangle(middle, u, v, normal vec.V) Face {
	return Face{
		Points: [FacePoints]vec.V{middle.Add(u).Add(v), middle.Sub(u).Add(v), middle.Sub(u).Sub(v), middle.Add(u).Sub(v)},
		Count:  4, Normal: normal,
	}
}

// disc is the end of a round shape at height y. Its rim points keep their places as it rocks,
// except that the nearest one moves to where it leans most toward the direction.
func disc(y, radius float64, direction vec.V) Face {
	const level = 1e-4 // rad
	f := Face{Count: 8, Normal: vec.V{Y: math.Copysign(1, y)}, Centre: vec.V{Y: y}, Radius: radius}
	lean, across := radial(direction)
	spoke := vec.V{X: 1}
	for i := range f.Count {
		f.Points[i] = f.Centre.AddScaled(spoke, radius)
		if across > level && spoke.Dot(lean) >= cosSixteenth {
			f.Points[i] = f.Centre.AddScaled(lean, radius)
		}
		spoke = vec.V{X: spoke.X - spoke.Z, Z: spoke.X + spoke.Z}.Scale(math.Sqrt2 / 2)
	}
	return f
}

const cosSixteenth = 0.9238795325 // of a turn, rounded down
