package physics

import (
	"cmp"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/collide"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// finishIsland reports an island's impacts, and then lets it sleep or sets its loose shells free.
func (w *World) finishIsland(island []*body) {
	end, held := w.Time()+StepTime, false
	for _, b := range island {
		b.leans = false
	}
	for c := range w.islands.contacts(island) {
		w.touching++
		if c.outcome.Closing > impactSpeed {
			w.report(c.a, c.b, end, c.deepestPoint(), c.manifold.Normal, c.outcome.Closing)
		}
		if c.b.regime == fixed {
			held = true
		} else if c.touches() {
			c.a.leans, c.b.leans = true, true
		}
	}

	tired := true
	for _, b := range island {
		// A body that nothing holds is falling or drifting, however slowly.
		motionless := w.law.Gravity == 0 && b.velocity == vec.V{} && b.spin == vec.V{}
		tired = b.noteStillness() && tired && (held || motionless)
	}
	if tired {
		w.putToSleep(island)
		return
	}
	for _, b := range island {
		if b.shell != nil && !b.leans {
			w.setFree(b.shell)
		}
	}
}

func (c *contact) touches() bool {
	return c.outcome.Pressed || c.outcome.Gap < 0
}

// deepestPoint returns the point of the patch that was nearest to touching, on b's surface.
func (c *contact) deepestPoint() vec.V {
	m := &c.manifold
	deepest := slices.MinFunc(m.Points[:m.Count], func(p, q collide.Point) int { return cmp.Compare(p.Gap, q.Gap) })
	distance, normal := c.b.Nearest(deepest.Position.Add(m.Travel).Sub(c.b.Centre))
	return deepest.Position.Add(m.Travel).AddScaled(normal, -distance)
}

// setFree lets a shell that touches no loose body fly or roll from the next step on, if it can.
func (w *World) setFree(s *shell) {
	var floor *body
	contacts := w.islands.contactsOf(&s.body)
	for i := range contacts {
		if c := &contacts[i]; c.touches() {
			if floor != nil {
				return
			}
			floor = c.b
		}
	}
	s.flight.rattles = 0
	if floor == nil {
		w.launch(s, w.Time()+StepTime)
	} else {
		w.startRolling(s, floor)
	}
}
