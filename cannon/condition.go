package cannon

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// condition picks shots from the family that has one for each flight time: those at a pitch,
// at a yaw, at a speed or with an apex. The searches know no more of a mode than this.
type condition struct {
	// excess returns how far, in metres, an aim is above the value that is held.
	excess func(f *finder, aim mgl64.Vec3, c carry) float64

	// flownExcess, if set, replaces excess in air, where the aim alone does not tell.
	flownExcess func(f *finder, trial *flight.Flight) float64

	// pin replaces what the condition fixes with exactly the value held.
	pin func(l laying, value float64) laying

	// keepsGrowing reports whether an excess that has grown from a to b, by more than
	// the wind could yet undo (trend), can only grow further. Nil means that it does.
	keepsGrowing func(f *finder, a, b shot, trend float64) bool

	// textbook returns the times of the shots on a true parabola at a still target.
	// Those that are not more than 0 are skipped, and so is the root of a negative number.
	textbook func(f *finder) [2]float64

	// quartic, if set, returns the condition or its square as a polynomial in time.
	quartic func(f *finder, aim quadratic) search.Quartic
}

// laying is how a gun is set.
type laying struct{ yaw, pitch, speed float64 }

// held is a condition with its value.
type held struct {
	condition *condition
	value     float64    // rad of pitch or yaw, m/s of speed, or m/s of the climb to an apex
	sin, cos  float64    // of a pitch
	left      mgl64.Vec3 // of a yaw
	apex      float64    // m

	// wanders says that no trend of the excess is final, because gravity does not act along
	// the axis that it is measured on. A scan then ends only where the shots get too fast.
	wanders bool
}

// anyShot is the condition of a shot that is chosen by its time.
var anyShot = condition{
	excess: func(*finder, mgl64.Vec3, carry) float64 { return 0 },
	pin:    func(l laying, _ float64) laying { return l },
}
