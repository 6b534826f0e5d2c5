package app

import (
	"cmp"
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// tourStops picks five places on the colliders that show most, from left to
// right: the middle of each collider's upward faces where it has any.
func tourStops(a *App) (stops [5]Place) {
	type sighting struct {
		sum   Place
		count float64
	}
	const grid = 48
	const scenery = 1.5 // times as far as what the camera looks at
	from := a.eye.shown
	seen := make([]sighting, len(a.session.World().Scene().Colliders))
	for cell := range grid * grid {
		at := Place{0.36 + 0.58*float64(cell%grid)/grid, 0.15 + 0.65*float64(cell/grid)/grid}
		spot, collider, found := a.session.World().Pick(from.Eye, from.Ray(at.X, at.Y))
		if found && spot.Point.Sub(from.Eye).Len() < scenery*from.Focus {
			weight, s := 0.01+max(spot.Normal.Dot(camera.Up)-0.8, 0), &seen[a.session.World().Entity(collider).Whole]
			s.sum, s.count = Place{s.sum.X + at.X*weight, s.sum.Y + at.Y*weight}, s.count+weight
		}
	}
	seen = slices.DeleteFunc(seen, func(s sighting) bool { return s.count == 0 })
	slices.SortStableFunc(seen, func(a, b sighting) int { return cmp.Compare(b.count, a.count) })
	for len(seen) > len(stops) && seen[0].count > grid*grid/200 {
		seen = seen[1:] // the ground
	}
	for i := range stops {
		stops[i] = Place{0.4 + 0.1*float64(i), 0.5}
		if i < len(seen) {
			stops[i] = Place{seen[i].sum.X / seen[i].count, seen[i].sum.Y / seen[i].count}
		}
	}
	slices.SortFunc(stops[:], func(a, b Place) int { return cmp.Compare(a.X, b.X) })
	return stops
}

// mostTelling is the place of the nearest keg that a shell can reach, or else of the loose collider that bears most.
func mostTelling(a *App) (best Place) {
	const reach, kegWorth = 2, 1e6 // m for the first
	from, box, most := a.eye.shown, a.session.Sandbox().Clone(), -1.0
	loose := slices.DeleteFunc(slices.Collect(box.Sim.Poses(1)), func(pose sim.Pose) bool { return pose.Collider < 0 })
	best = Place{0.5, 0.5}
	for _, pose := range loose {
		worth := 0.0
		for _, other := range loose {
			if apart := other.Position.Sub(pose.Position); apart.Y() > 0 && math.Hypot(apart.X(), apart.Z()) < reach {
				worth++
			}
		}
		if box.Sim.Entity(pose.Collider).Explosive > 0 {
			worth = kegWorth / from.Span(pose.Position)
		}
		x, y, seen := from.Project(pose.Position)
		if spot, first, _ := box.Aimer.Pick(from.Eye, from.Ray(x, y)); worth > most && seen && first == pose.Collider &&
			box.Aimer.PointAlong(from.Eye, spot.Point.Sub(from.Eye)) == nil && box.Aimer.Aim().Status == aim.OnTarget {
			best, most = Place{x, y}, worth
		}
	}
	return best
}
