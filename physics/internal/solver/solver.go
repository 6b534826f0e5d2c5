// Package solver moves one island of bodies through a step without letting them pass into
// each other. It uses soft sub-steps with warm starting, as Erin Catto describes for Box2D v3.
package solver

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Body is a body for the length of one step. With no inverse mass it keeps its velocity.
type Body struct {
	Velocity, Spin vec.V
	Shift, Turn    vec.V // m and rad moved so far in the step
	InverseMass    float64
	InverseInertia vec.Tensor // about the world's axes
	Acceleration   vec.V      // m/s², from gravity and air
}

// Solver holds one island. Its zero value is ready, and its memory is reused after Reset.
type Solver struct {
	Bodies      []Body
	constraints []constraint
}

// Reset forgets the bodies and contacts.
func (s *Solver) Reset() { s.Bodies, s.constraints = s.Bodies[:0], s.constraints[:0] }

const (
	dampingRatio = 3   // an overlap closes without a bounce; much more makes towers shiver
	maxPushSpeed = 3.0 // m/s at which an overlap is pushed apart
	// A contact is a spring that takes this many sub-steps to swing once; a stiffer one is unstable.
	substepsPerSwing = 4
)

// pass is the settings of one sweep over the contacts.
type pass struct {
	rate         float64 // sub-steps a second
	pushRate     float64 // m/s of push for each metre of overlap
	massScale    float64
	impulseScale float64
}

func softPass(substep float64) pass {
	const phase = 2 * math.Pi / substepsPerSwing // rad that the spring swings in a sub-step
	const damping = 2*dampingRatio + phase
	const give = 1 / (1 + phase*damping)
	return pass{rate: 1 / substep, pushRate: phase / substep / damping, massScale: 1 - give, impulseScale: give}
}

// Step advances the bodies by duration seconds, in sub-steps. Each pushes overlaps apart
// softly, moves the bodies, and then takes back the speed that the push gave them.
func (s *Solver) Step(duration float64, substeps int) {
	h := duration / float64(substeps)
	soft, rigid := softPass(h), pass{rate: 1 / h, massScale: 1}
	bodies, constraints := s.Bodies, s.constraints
	for i := range constraints {
		constraints[i].impulses.scale(h)
	}
	for range substeps {
		for i := range bodies {
			b := &bodies[i]
			b.Velocity = b.Velocity.AddScaled(b.Acceleration, h)
		}
		for i := range constraints {
			constraints[i].warmStart()
		}
		for i := range constraints {
			constraints[i].press(&soft)
		}
		for i := range bodies {
			b := &bodies[i]
			b.Shift, b.Turn = b.Shift.AddScaled(b.Velocity, h), b.Turn.AddScaled(b.Spin, h)
		}
		for i := range constraints {
			constraints[i].measure()
			constraints[i].press(&rigid)
			constraints[i].rub()
		}
	}
	for i := range constraints {
		constraints[i].bounce()
		constraints[i].impulses.scale(1 / h)
	}
}
