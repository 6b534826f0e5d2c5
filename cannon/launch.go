package cannon

import (
	"encoding/json"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

// Launch is one way to fire.
type Launch struct {
	Yaw      float64    // rad; 0 looks along -z, and it grows counter-clockwise seen from above
	Pitch    float64    // rad above level
	Speed    float64    // m/s
	Muzzle   mgl64.Vec3 // where the shell starts
	Velocity mgl64.Vec3 // what it starts with
	Time     float64    // s until it meets the target
	End      mgl64.Vec3 // where it is at Time
}

// Direction returns the unit vector along a barrel.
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

// MarshalJSON writes the launch with its angles in degrees.
func (l Launch) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Yaw      float64    `json:"yaw_deg"`
		Pitch    float64    `json:"pitch_deg"`
		Speed    float64    `json:"speed"`
		Muzzle   mgl64.Vec3 `json:"muzzle"`
		Velocity mgl64.Vec3 `json:"velocity"`
		Time     float64    `json:"time"`
		End      mgl64.Vec3 `json:"end"`
	}{mgl64.RadToDeg(l.Yaw), mgl64.RadToDeg(l.Pitch), l.Speed, l.Muzzle, l.Velocity, l.Time, l.End})
}
