package physics

import (
	"github.com/cannonade3d/cannonade/physics/internal/bvh"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

const (
	sleepSpeed = 0.05 // m/s of a body's fastest point; the solver can leave a wedged block a few cm/s
	sleepAfter = 0.5  // s below that speed
)

// noteStillness counts a step, and reports whether the body has been slow for long enough to sleep.
func (b *body) noteStillness() bool {
	if b.neverSleep || b.velocity.LenSq()+b.spin.LenSq()*b.Radius*b.Radius > sleepSpeed*sleepSpeed {
		b.stillFor = 0
	} else {
		b.stillFor += StepTime
	}
	return b.stillFor >= sleepAfter
}

// putToSleep stops bodies that will wake together.
func (w *World) putToSleep(island []*body) {
	for i, b := range island {
		b.regime, b.nextAsleep = asleep, island[(i+1)%len(island)]
		b.velocity, b.spin, b.drift = vec.V{}, vec.V{}, vec.V{}
		b.origin, b.originRotation = b.Centre, b.rotation
	}
	w.sleepers += len(island)
}

// wake hands a sleeping body and the rest of its island to the solver.
func (w *World) wake(b *body) {
	for b.regime == asleep {
		next := b.nextAsleep
		b.regime, b.stillFor, b.nextAsleep = solved, 0, nil
		w.solving = append(w.solving, b)
		w.sleepers--
		b = next
	}
}

// wakeAround wakes the sleepers that a collider touches, or will touch as it travels.
func (w *World) wakeAround(collider *body, travel vec.V) {
	if w.sleepers == 0 {
		return
	}
	box := collider.bounds(bvh.Around(collider.Centre, collider.Centre.Add(travel), 0))
	for _, g := range [...]*group{&w.props, &w.shells} {
		g.near(&box, func(b *body) bool {
			if b.regime == asleep {
				distance, _ := collider.Nearest(b.Centre.Sub(collider.Centre))
				if distance < b.Radius+2*b.margin()+travel.Len() {
					w.wake(b)
				}
			}
			return true
		})
	}
}
