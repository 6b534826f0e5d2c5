package physics

import (
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Step advances the world by StepTime.
//
// Free shells go first, from one impact to the next in time order. Then the solver
// moves the props, and the shells that lean on something.
func (w *World) Step() {
	w.reports, w.solving, w.touching = w.reports[:0], w.solving[:0], 0
	w.colliders.tree.Settle()
	w.props.tree.Settle()
	w.shells.tree.Settle()

	for _, b := range w.props.members {
		if b != nil && b.regime == solved {
			b.origin, b.originRotation, b.drift = b.Centre, b.rotation, b.velocity
			w.solving = append(w.solving, b)
		}
	}
	for _, b := range w.movers {
		end, _, _ := b.route.at(w.Time() + StepTime)
		b.drift = end.Sub(b.Centre).Scale(1 / StepTime)
	}

	w.moveFreeShells()
	for _, b := range w.movers {
		w.wakeAround(b, b.drift.Scale(StepTime))
	}
	w.moveSolvedBodies()
	w.crew.onDuty.Store(false)

	w.steps++
	for _, b := range w.movers {
		b.Centre, b.velocity, _ = b.route.at(w.Time())
	}
}

func (w *World) gravity() vec.V { return vec.V{Y: -w.law.Gravity} }

// meanAcceleration returns what gravity and air do, over a time, to a body that is not flying.
func (w *World) meanAcceleration(b *body, duration float64) vec.V {
	if w.law.Drag == 0 || b.shell == nil {
		return w.gravity()
	}
	// The exact slowing in level flight, which never overshoots however heavy the drag.
	airflow := w.law.Wind.Sub(b.velocity)
	rate := w.law.Drag * airflow.Len()
	return w.gravity().AddScaled(airflow, rate/(1+rate*duration))
}
