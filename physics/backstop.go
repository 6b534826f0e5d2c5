package physics

import (
	"github.com/cannonade3d/cannonade/physics/internal/bvh"
	"github.com/cannonade3d/cannonade/physics/internal/solid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// The solver sees only the contacts that it expects at the start of a step. A body that
// is flung within the step could jump a thin wall, so afterwards its core is swept along
// its move and stopped at the first thing in the way. It keeps its velocity for the next step.

// coreShare is the radius of a body's core, as a share of its least half width.
const coreShare = 0.5

// holdBackFastBodies goes from the hardest obstacles to the softest: colliders stop props, and both stop shells.
func (w *World) holdBackFastBodies() {
	for _, b := range w.solving {
		w.holdBack(b, &w.colliders)
	}
	if w.props.count == 0 {
		return
	}
	for _, b := range w.solving {
		if b.shell == nil {
			w.holdBack(b, &w.props)
		}
	}
	for _, b := range w.solving {
		if b.shell != nil {
			w.holdBack(b, &w.props)
		} else {
			w.holdBackFollowers(b)
		}
	}
}

func (w *World) holdBack(b *body, obstacles *group) {
	travel, core := b.Centre.Sub(b.origin), coreShare*b.Thickness()
	if travel.LenSq() > core*core/16 {
		if share := w.clearShare(b, b.origin, travel, obstacles); share < 1 {
			b.Centre = b.origin.AddScaled(travel, share)
		}
	}
}

// holdBackFollowers stops the free shells that expected a prop to drift out of their way, when it did not.
func (w *World) holdBackFollowers(prop *body) {
	if surprise := prop.Centre.Sub(prop.origin).AddScaled(prop.drift, -StepTime); surprise.Len() < prop.Thickness() {
		return
	}
	box := prop.bounds(bvh.Box{Lo: prop.Centre, Hi: prop.Centre})
	w.shells.near(&box, func(b *body) bool {
		if b.free() && b.shell.keepBehind(prop) {
			w.launch(b.shell, w.Time()+StepTime)
		}
		return true
	})
}

// keepBehindProps is for a shell that joins the solver, where the props have yet to drift out of its way.
func (w *World) keepBehindProps(s *shell) {
	box := bvh.Around(s.course.start, s.Centre, s.Radius)
	w.props.near(&box, func(prop *body) bool {
		s.keepBehind(prop)
		return true
	})
}

// keepBehind takes a shell back along its course if that led through a prop, and reports whether it did.
func (s *shell) keepBehind(prop *body) bool {
	c := &s.course
	share := prop.admits(&s.body, c.start.AddScaled(prop.drift, -c.began), s.Centre)
	if share < 1 {
		s.Centre = c.start.Lerp(s.Centre, share)
	}
	return share < 1
}

// clearShare returns how much of a travel in this step b's core can make before it meets an obstacle.
func (w *World) clearShare(b *body, from, travel vec.V, obstacles *group) float64 {
	to, share := from.Add(travel), 1.0
	box := bvh.Around(from, to, coreShare*b.Thickness())
	obstacles.near(&box, func(obstacle *body) bool {
		if obstacle != b {
			share = min(share, obstacle.admits(b, from, to))
		}
		return share > 0
	})
	return share
}

// admits returns how much of its way through the step another body's core can go before it
// meets b. The sweep is made as b sees it.
func (b *body) admits(other *body, from, to vec.V) float64 {
	start, end := from.Sub(b.origin), to.Sub(b.Centre)
	if b.regime == fixed {
		start, end = from.Sub(b.Centre), end.AddScaled(b.drift, -StepTime)
	} else if b.Kind == solid.Box {
		before := b.originRotation.Basis()
		start = b.Axes.World(before.Local(start))
	}
	// A core that is nearly in already shrinks, so that it can still slide along.
	if distance, _ := b.Nearest(start); distance > 0 {
		if touch, ok := b.FirstTouchOnLine(start, end.Sub(start), min(coreShare*other.Thickness(), 0.95*distance)); ok {
			return touch.Time
		}
	}
	return 1
}
