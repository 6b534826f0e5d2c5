package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

// Launch is one way to fire. Its angles are the mount's, if [Problem.Up] makes that lean; its vectors are the world's.
type Launch struct {
	Yaw      float64    // rad; 0 looks along -z, and it grows counter-clockwise seen from above
	Pitch    float64    // rad above level
	Speed    float64    // m/s that the gun gives
	Muzzle   mgl64.Vec3 // where the shell starts
	Velocity mgl64.Vec3 // what it starts with, the shooter's velocity included
	Time     float64    // s until it meets the target
	End      mgl64.Vec3 // where it is at Time
}

// Direction returns the unit vector along a barrel on a level mount.
func Direction(yaw, pitch float64) mgl64.Vec3 {
	sinYaw, cosYaw := math.Sincos(yaw)
	sinPitch, cosPitch := math.Sincos(pitch)
	return mgl64.Vec3{0 - sinYaw*cosPitch, sinPitch, 0 - cosYaw*cosPitch} // 0 - x is never -0
}

// Start returns the shell as it leaves the muzzle. Give it to [flight.Model.At]
// for the position and velocity at any time.
func (l Launch) Start() flight.State {
	return flight.State{Position: l.Muzzle, Velocity: l.Velocity}
}

// AppendPoints appends count points of the arc under a model, evenly spaced in time from the
// muzzle to End. It takes one flight, and allocates nothing if points has room.
func (l Launch) AppendPoints(points []mgl64.Vec3, m flight.Model, count int) []mgl64.Vec3 {
	f := m.Launch(l.Start())
	for i := range count {
		points = append(points, f.At(float64(i)/float64(max(count-1, 1))*l.Time).Position)
	}
	return points
}
