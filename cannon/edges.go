package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
)

// edges are the shots that lie on one of the gun's limits and within the others.
type edges struct {
	launches [6 * maxSolutions]Launch
	count    int
}

// find solves at each limit. Every stretch of flight times that the limits allow
// ends at such a shot, so none is overlooked, however narrow.
func (e *edges) find(f *finder) {
	before, overCap, limits := f.held, f.overCap, &f.gun.limits
	keep := func(found Solutions) {
		for _, l := range found.all() {
			if limits.allow(l) {
				e.launches[e.count] = l
				e.count++
			}
		}
	}
	pitches, speeds := limits.pitches(), limits.speeds()
	for _, pitch := range [...]float64{pitches.Min, pitches.Max} {
		if math.Abs(pitch) < math.Pi/2 || pitches.Min == pitches.Max {
			keep(f.shotsAtAngle(pitch))
		}
	}
	for _, speed := range [...]float64{speeds.Min, speeds.Max} {
		if speed > 0 && speed <= f.air.stableSpeed-f.gun.pace {
			keep(f.shotsAtSpeed(speed))
		}
	}
	// On a level mount, only wind and motion give one shot another yaw than the next.
	if limits.yaw.limited() && (f.gun.mount.leans || f.air.feltWind > 0 || !f.allStill()) {
		keep(f.shotsAtYaw(limits.yaw.Min))
		keep(f.shotsAtYaw(limits.yaw.Max))
	}
	f.held, f.overCap = before, overCap
}

// takeCheapest removes and returns the edge of least cost.
func (e *edges) takeCheapest(cost func(Launch) float64) Launch {
	best := 0
	for i := range e.count {
		if cost(e.launches[i]) < cost(e.launches[best]) {
			best = i
		}
	}
	taken := e.launches[best]
	e.count--
	e.launches[best] = e.launches[e.count]
	return taken
}

// atYaw has the distance from the plane in which the barrel pitches. The shots
// in its other half, behind the pivot, miss once their yaw is pinned.
var atYaw = condition{
	excess:   func(f *finder, aim mgl64.Vec3, _ carry) float64 { return aim.Dot(f.held.left) },
	pin:      func(l laying, yaw float64) laying { l.yaw = yaw; return l },
	textbook: func(*finder) (none [2]float64) { return none },
	quartic: func(f *finder, aim quadratic) search.Quartic {
		return search.Quartic{aim[0].Dot(f.held.left), aim[1].Dot(f.held.left), aim[2].Dot(f.held.left)}
	},
}

func (f *finder) shotsAtYaw(yaw float64) Solutions {
	f.held = held{condition: &atYaw, value: yaw, wanders: true, left: f.gun.mount.direction(yaw+math.Pi/2, 0)}
	if f.air.Drag == 0 {
		return f.shotsWithoutDrag(f.fastestTime)
	}
	found, _ := f.bracketShots(f.fastestTime(), f.maxTime)
	return found
}
