package lab

import "github.com/cannonade3d/cannonade/physics/flight"

// ReachOf is what a speed can reach from a height, with no running scene.
func ReachOf(world flight.Model, speed, height float64) Reach {
	return reachOf(battery{world, speed, height})
}
