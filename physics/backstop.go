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
	holdBack := func(b *body, atProps bool) {
		travel, core := b.Centre.Sub(b.origin), coreShare*b.Thickness()
		if travel.LenSq() > core*core/16 {
			if share := w.clearShare(b, b.origin, travel, atProps); share < 1 {
				b.Centre = b.origin.AddScaled(travel, share)
			}
		}
	}
	for _, b := range w.solving {
		holdBack(b, false)
	}
	for _, shells := range [...]bool{false, true} {
		for _, b := range w.solving {
			if (b.shell != nil) == shells && w.props.count > 0 {
				holdBack(b, true)
			}
		}
	}
}

// clearShare returns how much of a travel in this step b's core can make before it
// meets a collider, or else a prop.
func (w *World) clearShare(b *body, from, travel vec.V, atProps bool) float64 {
	core, share := coreShare*b.Thickness(), 1.0
	box, g := bvh.Around(from, from.Add(travel), core), &w.colliders
	if atProps {
		g = &w.props
	}
	g.near(&box, func(other *body) bool {
		// The sweep is made as the other body sees it.
		start, end := from.Sub(other.Centre), from.Add(travel).Sub(other.Centre)
		if atProps {
			before := other.originRotation.Basis()
			if start = from.Sub(other.origin); other.Kind == solid.Box {
				start = other.Axes.World(before.Local(start))
			}
		} else {
			end = end.AddScaled(other.drift, -StepTime)
		}
		// A core that is nearly in already shrinks, so that it can still slide along.
		if distance, _ := other.Nearest(start); distance > 0 && other != b {
			if touch, ok := other.FirstTouchOnLine(start, end.Sub(start), min(core, 0.95*distance)); ok {
				share = min(share, touch.Time)
			}
		}
		return share > 0
	})
	return share
}
