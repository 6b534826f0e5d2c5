package flight

import (
	"cmp"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Limits of a model and of a flight.
const (
	MaxGravity  = 10_000.0  // m/s²
	MaxDrag     = 100.0     // per metre
	MaxWind     = 1000.0    // m/s
	MaxSpeed    = 100_000.0 // m/s at the launch
	MinTickRate = 1.0       // Hz
	MaxTickRate = 10_000.0  // Hz
	MaxTime     = 3600.0    // s
)

// DefaultTickRate is what a TickRate of 0 stands for, in Hz.
const DefaultTickRate = 60.0

// Model is the surroundings of a flight. The zero value is a weightless vacuum.
type Model struct {
	Gravity    float64    // m/s², downward
	Drag       float64    // per metre: air density × drag coefficient × area / (2 × mass)
	Wind       mgl64.Vec3 // m/s; it acts through drag only
	Integrator Integrator

	// TickRate is in Hz; 0 means DefaultTickRate, or the Engine's own. Setting it does not
	// turn ticks on: it is ignored unless Integrator is a tick integrator or Engine is set.
	TickRate float64

	// Engine steps the flight in place of Integrator, which must then be left at zero.
	// [Engine.Model] also fills in that engine's default gravity and damping.
	Engine Engine

	// Damping is the body's linear damping, as Engine means it. It slows the shell
	// toward rest in the world, whatever the wind. It is at most 1,000, and less than stops a body in one tick.
	Damping float64
}

// Rate returns the ticks a second that the model takes: 0 under [Exact].
func (m Model) Rate() float64 {
	switch {
	case m.Engine != NoEngine:
		return cmp.Or(m.TickRate, m.Engine.spec().rate)
	case m.Integrator == Exact:
		return 0
	case m.TickRate == 0:
		return DefaultTickRate
	}
	return m.TickRate
}

// Validate reports a value past the limits, or ticks too long for any flight to be stable.
func (m Model) Validate() error {
	// Each test is negated so that NaN fails it.
	switch {
	case m.Gravity < 0 && m.Gravity >= -MaxGravity: // as engines write it
		return fmt.Errorf("gravity must be 0 or more, since it is the pull downward: give %g, not %g", -m.Gravity, m.Gravity)
	case !(m.Gravity >= 0 && m.Gravity <= MaxGravity):
		return fmt.Errorf("gravity must be from 0 to %g m/s², not %g", MaxGravity, m.Gravity)
	case !(m.Drag >= 0 && m.Drag <= MaxDrag):
		return fmt.Errorf("drag must be from 0 to %g per metre, not %g", MaxDrag, m.Drag)
	case !(m.Wind.Len() <= MaxWind):
		return fmt.Errorf("wind must be at most %g m/s, not %g,%g,%g", MaxWind, m.Wind[0], m.Wind[1], m.Wind[2])
	case int(m.Integrator) >= len(integratorNames):
		return fmt.Errorf("unknown integrator %d", m.Integrator)
	case m.TickRate != 0 && !(m.TickRate >= MinTickRate && m.TickRate <= MaxTickRate):
		return fmt.Errorf("tick rate must be from %g to %g Hz, not %g", MinTickRate, MaxTickRate, m.TickRate)
	}
	if err := m.checkEngine(); err != nil {
		return err
	}
	if m.Drag == 0 || m.Rate() == 0 {
		return nil
	}
	if needed := 2 * math.Sqrt(m.Gravity*m.Drag); m.Rate() < needed {
		return m.unstable("a falling shell would overshoot its terminal speed", needed)
	}
	if m.StableSpeed() <= 0 {
		return m.unstable("the wind would overpower a single tick", 2*m.Drag*m.Wind.Len())
	}
	return nil
}

// StableSpeed returns the highest launch speed that [Model.CheckSpeed] accepts.
// Above it one tick can take over half the airspeed: a faster launch then flies
// slower, and at twice that airspeed the shell turns around.
func (m Model) StableSpeed() float64 {
	if m.Drag == 0 || m.Rate() == 0 {
		return MaxSpeed
	}
	share := 1.0
	if m.Damping > 0 { // where damping comes first, it leaves less for drag to take
		rule := m.rule()
		share = (1 - rule.Loss) / rule.Push
	}
	return min(MaxSpeed, share*m.Rate()/(2*m.Drag)-m.Wind.Len())
}

// CheckSpeed reports a launch speed that is past the limits or that makes the ticks unstable.
func (m Model) CheckSpeed(speed float64) error {
	if !(speed >= 0 && speed <= MaxSpeed) {
		return fmt.Errorf("speed must be from 0 to %g m/s, not %g", MaxSpeed, speed)
	}
	if speed > m.StableSpeed() {
		symptom := fmt.Sprintf("from %g m/s one tick would halve or reverse the speed", speed)
		return m.unstable(symptom, 2*m.Drag*(speed+m.Wind.Len()))
	}
	return nil
}

func (m Model) unstable(symptom string, neededRate float64) error {
	stepper, remedy := m.Integrator.String(), "use the exact integrator"
	if m.Engine != NoEngine {
		stepper, remedy = m.Engine.String(), "use less drag"
		neededRate /= 1 - m.rule().Loss
	}
	if rate := math.Floor(neededRate) + 1; rate <= MaxTickRate {
		remedy = fmt.Sprintf("tick at %g Hz or more, or %s", rate, remedy)
	}
	return fmt.Errorf("%v at %g Hz is unstable with drag %g: %s; %s", stepper, m.Rate(), m.Drag, symptom, remedy)
}
