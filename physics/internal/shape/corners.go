package shape

import "github.com/cannonade3d/cannonade/physics/internal/vec"

// Corners returns, along its own axes, the points whose hull a convex solid is when that is rounded
// by a radius. It may put them in the room given. A solid with a curved edge has none.
func (s *Solid) Corners(room *[8]vec.V) (corners []vec.V, rounding float64) {
	switch h := s.Half; s.Kind {
	case Hull:
		return s.Data.Hull.Corners, 0
	case Capsule:
		room[0], room[1] = vec.V{Y: -spine(s.Size)}, vec.V{Y: spine(s.Size)}
		return room[:2], s.Radius
	case Triangle:
		room[0], room[1], room[2] = vec.V{}, vec.V{X: h.X}, vec.V{X: h.Y, Y: h.Z}
		return room[:3], 0
	case Box, Wedge:
		for i := range room {
			room[i] = h.Times(cube[i])
		}
		if s.Kind == Wedge {
			return room[:6], 0
		}
		return room[:], 0
	default:
		return nil, 0
	}
}

// cube has last the two corners that a wedge lacks.
var cube = [8]vec.V{
	{X: -1, Y: -1, Z: -1}, {X: 1, Y: -1, Z: -1}, {X: -1, Y: 1, Z: -1}, {X: 1, Y: 1, Z: -1},
	{X: -1, Y: -1, Z: 1}, {X: 1, Y: -1, Z: 1}, {X: -1, Y: 1, Z: 1}, {X: 1, Y: 1, Z: 1},
}
