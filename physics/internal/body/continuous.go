package body

import (
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Core is a sphere within a body, which goes straight from some time in a step to its end.
type Core struct {
	Slot     int32
	From, To vec.V
	Radius   float64
	Jointed  bool    // other bodies on joints do not stop it, since it may be tied through them
	Elapsed  float64 // s of the step at From
}

// Core returns a sphere within a loose solid, of a share of its thickness, on its way through the step.
func (b *Body) Core(share float64) Core {
	core := Core{Slot: b.Slot, From: b.Origin, To: b.CentreOfMass(), Radius: share * b.Thickness}
	if b.Kind == shape.Filled {
		aside := b.Heart().Sub(b.Arm)
		core.From, core.To = core.From.Add(b.OriginRotation.Rotate(aside)), core.To.Add(b.Axes.World(aside))
	}
	return core
}

// Stop ends a core's way at the first body of a tree that it meets, and returns the share of the way that
// it went. That body carries it for the rest of the step. All have made their moves; free spheres do not count.
func (s *Set) Stop(core *Core, obstacles *broadphase.Tree) (share float64) {
	share, first, end := 1.0, int32(None), core.To
	box := broadphase.Around(core.From, core.To, core.Radius)
	obstacles.Overlapping(&box, func(slot int32) bool {
		if b := &s.All[slot]; slot != core.Slot && !b.State.Free() && b.State != Spent && (!core.Jointed || b.Joints == 0 || !b.Loose()) {
			if time, at := b.timeOfImpact(core); time < share || time == share && slot < first {
				share, first, end = time, slot, at
			}
		}
		return true
	})
	core.To = end
	return share
}

// timeOfImpact returns the share of its way that a core can go before it meets b, and where
// that place is at the end of the step. The sweep is made as b sees it.
func (b *Body) timeOfImpact(core *Core) (share float64, at vec.V) {
	start, end := core.From.Sub(b.Centre), core.To.Sub(b.Centre)
	if b.Loose() || b.Path != nil {
		var sweep shape.Sweep
		b.Carry(&sweep, core.Elapsed, StepTime)
		start = b.StartOffset(&sweep, core.From)
	}
	if b.Kind.Meshed() { // whose nearest point takes longer to find than a sweep
		if _, meets := b.SphereCastOnLine(start, end.Sub(start), core.Radius); !meets {
			return 1, at
		}
	}
	// A core that is nearly in already shrinks, so that it can still slide along.
	distance, normal := b.Nearest(start)
	radius := min(core.Radius, 0.95*distance)
	leaves := b.Kind == shape.Terrain && distance < 1e-6*core.Radius && end.Sub(start).Dot(normal) > 0 // it may be just under the surface
	if distance <= 0 || leaves || b.Kind.Convex() && distance+end.Sub(start).Dot(normal) > radius {
		return 1, at
	}
	if touch, ok := b.SphereCastOnLine(start, end.Sub(start), radius); ok {
		return touch.Time, b.Centre.Add(start.Lerp(end, touch.Time))
	}
	return 1, at
}
