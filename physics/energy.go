package physics

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/solver"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// capEnergy slows a solved island that came out of the step with more kinetic energy than it had,
// plus the work of gravity and air. A solver that stops short of the answer can otherwise add some.
// An island that does not touch a collider keeps its momentum.
func capEnergy(island []*body, moved []solver.Body, grounded bool) {
	var before, work, after, mass float64 // twice the energies
	var momentum vec.V
	for i, b := range island {
		m, now := 1/b.inverseMass, &moved[i]
		before += m*b.velocity.LenSq() + b.spin.Dot(b.momentumOf(b.spin))
		after += m*now.Velocity.LenSq() + now.Spin.Dot(b.momentumOf(now.Spin))
		work += 2 * m * now.Acceleration.Dot(now.Shift)
		mass, momentum = mass+m, momentum.AddScaled(now.Velocity, m)
	}
	allowed := before + max(work, 0)
	if after <= allowed {
		return
	}
	var common vec.V
	if !grounded {
		common = momentum.Scale(1 / mass)
	}
	ofCommon := mass * common.LenSq()
	if after <= ofCommon {
		return
	}
	scale := math.Sqrt(max(0, allowed-ofCommon) / (after - ofCommon))
	for i := range island {
		now := &moved[i]
		now.Velocity, now.Spin = common.Lerp(now.Velocity, scale), now.Spin.Scale(scale)
	}
}
