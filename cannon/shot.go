package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// shot is the one way to meet the target after a given time. Every mode is a
// search along time for the shot with the right speed, pitch or apex.
type shot struct {
	time float64

	// aim points along the barrel. Its length is the barrel's plus the distance
	// that the speed carries a shell in this time: see carry.
	aim mgl64.Vec3

	// excess, in metres, is how far the shot is above the speed, pitch or apex asked for.
	excess float64
}

// carry converts between a speed and roughly the distance that it adds to a flight
// of some duration. Measured so, a change of aim moves the shell's end by about
// the same vector, however heavy the drag, which keeps the searches well behaved.
type carry struct {
	drag, duration float64
	firstTick      float64 // s/m; × speed, the share that a semi-implicit tick takes before it moves
}

func (c carry) distance(speed float64) float64 {
	return c.coast(speed * (1 - c.firstTick*speed))
}

func (c carry) coast(speed float64) float64 {
	if braking := c.drag * speed * c.duration; braking > negligibleBraking {
		return math.Log1p(braking) / c.drag
	}
	return speed * c.duration
}

// speed is the inverse of distance, and goes on growing past the speeds that are stable.
func (c carry) speed(distance float64) float64 {
	coasting := distance / c.duration
	if braking := c.drag * distance; braking > negligibleBraking {
		coasting = math.Expm1(min(braking, maxBraking)) / (c.drag * c.duration)
	}
	return 2 * coasting / (1 + math.Sqrt(max(0, 1-4*c.firstTick*coasting)))
}

// Bounds on drag × distance, which is the logarithm of the speed lost.
const (
	negligibleBraking = 1e-17
	maxBraking        = 200
)
