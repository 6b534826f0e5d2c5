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
		if b.shell == nil {
			w.partFromShells(b)
		} else if b.fast() {
			b.shell.course = course{position: b.origin}
			w.partFromProps(b.shell)
		}
	}
}

func (b *body) fast() bool { return b.Centre.Sub(b.origin).Len() > coreShare*b.Thickness()/4 }

func (w *World) holdBack(b *body, obstacles *group) {
	if !b.fast() {
		return
	}
	if share := w.clearShare(b, b.origin, b.Centre.Sub(b.origin), obstacles); share < 1 {
		b.Centre = b.origin.Lerp(b.Centre, share)
	}
}

// partFromShells is for a prop that did not drift as the shells around it expected.
func (w *World) partFromShells(prop *body) {
	if surprise := prop.Centre.Sub(prop.origin).AddScaled(prop.drift, -StepTime); surprise.Len() < prop.Thickness() {
		return
	}
	box := prop.bounds(bvh.Around(prop.origin, prop.Centre, 0))
	w.shells.near(&box, func(b *body) bool {
		if b.regime == spent {
			return true
		}
		if !b.free() {
			b.shell.course = course{position: b.origin}
		}
		if b.shell.partFrom(prop) && b.free() {
			w.launch(b.shell, w.Time()+StepTime)
		}
		return true
	})
}

func (w *World) partFromProps(s *shell) {
	box := bvh.Around(s.course.position, s.Centre, s.Radius)
	w.props.near(&box, func(prop *body) bool {
		s.partFrom(prop)
		return true
	})
}

// partFrom reports whether a shell's course led through a prop, and if so takes it back to where
// they met. If it was the prop that overtook the shell, the prop goes back too.
func (s *shell) partFrom(prop *body) bool {
	c := &s.course
	start := c.position.AddScaled(prop.drift, -c.from)
	share := prop.admits(&s.body, start, s.Centre)
	if share == 1 {
		return false
	}
	s.Centre = c.position.Lerp(s.Centre, share)
	if prop.admits(&s.body, start, s.Centre) < 1 {
		prop.Centre = prop.origin.Lerp(prop.Centre, share)
	}
	return true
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
