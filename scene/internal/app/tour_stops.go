package app

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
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

// mostTelling is the place on a loose collider at which a shot would do most, of a few that promise to.
func mostTelling(a *App) (best Place) {
	const grid, tried = 7, 5
	type candidate struct {
		Place
		launch  cannon.Launch
		promise float64
	}
	var all []candidate
	from, box := a.eye.shown, a.session.Sandbox().Clone()
	for cell := range grid * grid {
		at := Place{0.4 + 0.4*float64(cell%grid)/grid, 0.35 + 0.35*float64(cell/grid)/grid}
		if box.Aimer.PointAlong(from.Eye, from.Ray(at.X, at.Y)) == nil && box.Aimer.Aim().Status == aim.OnTarget && box.Aimer.Aim().Path.EndsOnLoose {
			all = append(all, candidate{at, box.Aimer.Aim().Launch, promise(box.Sim, box.Aimer.Aim().Target.Point)})
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.promise, a.promise) })
	best, most := Place{0.5, 0.5}, -1
	for _, each := range all[:min(len(all), tried)] {
		if frames := box.Lookahead.Preview(each.launch).Wait(); len(frames) > 0 && frames[len(frames)-1].Down > most {
			best, most = each.Place, frames[len(frames)-1].Down
		}
	}
	return best
}

// promise counts what is loose above a point and around it. A keg counts for many.
func promise(world *sim.Simulation, point mgl64.Vec3) (count float64) {
	const reach, kegWorth = 3.5, 12 // m for the first
	for pose := range world.Poses(1) {
		switch apart := pose.Position.Sub(point); {
		case pose.Collider < 0 || math.Hypot(apart.X(), apart.Z()) > reach:
		case world.Entity(pose.Collider).Explosive > 0:
			count += kegWorth
		case apart.Y() > 0:
			count++
		}
	}
	return count
}
