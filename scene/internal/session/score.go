package session

import (
	"math"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// bullShare is the radius of a target's middle, as a share of its face's: the disc within the first white ring.
const bullShare = 1 / 5.5

// Score is how near the middle of a target's rings a shell struck.
type Score struct {
	Miss     float64 // m from the middle, along the face
	Bullseye bool
}

// score is nil unless the place is on a face with rings: a box's broadest, or the top of anything else.
func score(scene *file.Scene, on sim.Place) *Score {
	if on.Collider < 0 || on.Collider >= len(scene.Colliders) || scene.Colliders[on.Collider].Pattern != file.Target {
		return nil
	}
	shape := scene.Colliders[on.Collider].Shape
	middle, half := file.Middle(shape)
	for axis := range half {
		across, along := (axis+1)%3, (axis+2)%3
		ringed := axis == 1 && on.Normal[axis] > 0
		if shape.Kind == physics.Box {
			ringed = half[axis] <= min(half[across], half[along])*1.001
		}
		if ringed && math.Abs(on.Normal[axis]) > 0.999 {
			miss := portable.Hypot(on.Point[across]-middle[across], on.Point[along]-middle[along])
			return &Score{miss, miss <= bullShare*min(half[across], half[along])}
		}
	}
	return nil
}
