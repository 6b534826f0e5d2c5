package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

// air is a flight model with what the searches need to know of it.
type air struct {
	flight.Model
	response flight.Response
	rate     float64 // Hz; 0 without ticks
	tickLead float64 // s; the d for which an undamped fall at each tick is g t (t + d) / 2
	decay    float64 // per second; about the share of the velocity that damping takes
	feltWind float64 // m/s as the shooter feels it; 0 without drag

	stableSpeed, speedCap float64 // m/s, of a shell in the world
}

func (a *air) init(m flight.Model, shooter mgl64.Vec3) {
	a.Model = m
	// Less than this moves nothing, but would fill the flights with slow subnormal numbers.
	const speck = 1e-40
	for _, x := range [...]*float64{&a.Gravity, &a.Drag, &a.Damping} {
		if *x < speck {
			*x = 0
		}
	}
	a.response, a.rate, a.stableSpeed, a.speedCap = a.Response(), a.Rate(), a.StableSpeed(), a.SpeedCap()
	if a.rate > 0 {
		_, fall := a.response.At(1 / a.rate)
		a.tickLead, a.decay = 2*fall*a.rate-1/a.rate, 1/a.response.Reach()
	}
	if a.Drag > 0 {
		a.feltWind = a.Wind.Sub(shooter).Len()
	}
}

// capBinds reports whether it is the engine's cap that limits the speed.
func (a *air) capBinds() bool { return a.speedCap <= a.stableSpeed }

// falls reports whether a shell ever comes down, which takes gravity that beats any updraft.
func (a *air) falls() bool {
	updraft := max(0, a.Wind.Y())
	return a.Gravity > a.Drag*updraft*updraft
}

func (a *air) carryFor(t float64) carry {
	duration, _ := a.response.At(t)
	return a.carryOver(duration)
}

// carryOver takes the flight's time as damping has shortened it.
func (a *air) carryOver(duration float64) carry {
	k := a.Drag
	if k == 0 {
		return carry{duration: duration}
	}
	// Falling and wind wipe out the memory of the launch at about this rate, squared.
	forgetting := k * (a.Gravity + k*a.feltWind*a.feltWind)
	return carry{k, duration / math.Sqrt(1+forgetting*duration*duration), k * max(0, a.tickLead)}
}

// climbRate returns the upward speed that peaks at an apex without drag. Each tick has
// a speed that is at that height just then, and the least of those gets no higher.
func (a *air) climbRate(apex float64) float64 {
	g := a.Gravity
	if a.rate == 0 {
		return math.Sqrt(2 * g * apex)
	}
	rateFor := func(tick float64) float64 {
		carry, fall := a.response.At(tick / a.rate)
		return (apex + g*fall) / carry
	}
	tickAt := func(t float64) float64 { return max(1, math.Floor(min(a.rate*t, MaxTicks))) }
	tick := tickAt(math.Sqrt(2 * apex / g))
	if a.decay > 0 {
		for range 4 { // a damped climb from u lasts ln(1 + λ u / g) / λ
			tick = tickAt(math.Log1p(a.decay*rateFor(tick)/g) / a.decay)
		}
	}
	least := rateFor(tick)
	for _, step := range [...]float64{1, -1} {
		for next := tick + step; next >= 1 && next <= MaxTicks; next += step {
			climb := rateFor(next)
			if !(climb < least) {
				break
			}
			least = climb
		}
	}
	return least
}
