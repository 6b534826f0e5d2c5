package physics

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/bvh"
	"github.com/cannonade3d/cannonade/physics/internal/motion"
	"github.com/cannonade3d/cannonade/physics/internal/solid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// trajectory is a shell's flight since its last impact, and how far ahead that is known to be clear.
//
// It is searched in windows that depend on the launch alone, never on the world's steps.
// That is why Predict, which does not step, finds the same bits as the world.
type trajectory struct {
	launched float64 // world time
	clear    float64 // s since the launch: the end of the last window, or the time of next
	blocked  bool    // by a collider, at clear
	leg      motion.Leg
	next     obstacle

	launchSpeedSq, launchHeight float64
	rattles                     int // quick bounces in a row
}

// obstacle is the next thing in a shell's way. Its time counts from the launch.
type obstacle struct {
	body *body
	solid.Touch
	velocity vec.V // of the body
}

// A window is short enough for its box to hold few colliders.
const (
	windowLength  = 16.0 // m
	windowLongest = 0.25 // s
	windowLeast   = StepTime / 2
)

// launch starts a flight from the shell's present state, at a world time.
func (w *World) launch(s *shell, time float64) {
	s.regime, s.layout = flying, w.layout
	s.velocity = s.velocity.Limit(w.model.StableSpeed())
	f := s.flight
	f.launched, f.clear, f.blocked = time, 0, false
	f.launchSpeedSq, f.launchHeight = s.velocity.LenSq(), s.Centre.Y
	w.law.Launch(&f.leg, s.Centre, s.velocity)
}

// lookAhead reports whether a flying shell meets a collider or a prop between two times since its
// launch, and if so leaves that in flight.next. Its leg then holds that moment, or else the time to.
// Props are taken to drift on from where they are, or else to stay there.
func (w *World) lookAhead(s *shell, from, to float64, drifting bool) bool {
	f := s.flight
	if s.layout != w.layout {
		s.layout, f.clear, f.blocked = w.layout, max(from, f.leg.Start), false
	}
	for {
		if end := min(f.clear, to); w.props.count > 0 && end > from && w.meetProps(s, from, end, drifting) {
			return true
		}
		if f.blocked || f.clear >= to {
			return f.blocked && f.clear <= to
		}
		from = max(from, f.clear)
		w.law.Seek(&f.leg, f.clear)
		w.searchWindow(s)
	}
}

func (w *World) searchWindow(s *shell) {
	f := s.flight
	sweep := solid.Sweep{Leg: &f.leg, Radius: s.Radius, From: f.clear}
	length := max(windowLeast, min(windowLongest, windowLength/f.leg.PathVelocity(f.clear).Len()))
	sweep.To = min(f.leg.End, f.clear+length)
	f.clear = sweep.To
	box := sweptBounds(&sweep)
	w.colliders.near(&box, func(collider *body) bool {
		// Every collider gets the whole window, so the result does not depend on their order.
		met, ok := collider.meet(sweep, f.launched)
		if ok && (!f.blocked || met.before(&f.next)) {
			f.next, f.clear, f.blocked = met, met.Time, true
		}
		return true
	})
}

func (o *obstacle) before(other *obstacle) bool {
	return o.Time < other.Time || o.Time == other.Time && o.body.id < other.body.id
}

func sweptBounds(sweep *solid.Sweep) bvh.Box {
	leg, duration := sweep.Leg, sweep.To-sweep.From
	return bvh.Around(leg.Position(sweep.From), leg.Position(sweep.To), sweep.Radius+leg.MaxAcceleration()*duration*duration/8)
}

// meet sweeps past a collider, for a leg whose clock started at a world time.
func (b *body) meet(sweep solid.Sweep, started float64) (obstacle, bool) {
	if b.route == nil {
		sweep.Centre = b.Centre
		touch, ok := b.FirstTouch(&sweep)
		return obstacle{body: b, Touch: touch}, ok
	}
	const (
		mostCorners = 64    // a route that shakes faster than this in a window is cut short
		pastCorner  = 1e-10 // s, so that rounding never leaves the sweep just before one
	)
	for corners, end := 0, sweep.To; ; corners++ {
		var lasts float64
		sweep.Centre, sweep.Velocity, lasts = b.route.at(started + sweep.From)
		if sweep.To = min(end, sweep.From+lasts+pastCorner); corners == mostCorners {
			last, _, _ := b.route.at(started + end)
			sweep.To, sweep.Velocity = end, last.Sub(sweep.Centre).Scale(1/math.Max(end-sweep.From, pastCorner))
		}
		if touch, ok := b.FirstTouch(&sweep); ok || sweep.To == end {
			return obstacle{b, touch, sweep.Velocity}, ok
		}
		sweep.From = sweep.To
	}
}

// meetProps reports whether the shell's leg meets a prop between two times, and leaves it in flight.next.
func (w *World) meetProps(s *shell, from, to float64, drifting bool) bool {
	f := s.flight
	sweep := solid.Sweep{Leg: &f.leg, Radius: s.Radius, From: from, To: to}
	box, found := sweptBounds(&sweep), false
	w.props.near(&box, func(prop *body) bool {
		sweep.Centre = prop.Centre
		if drifting {
			sweep.Centre, sweep.Velocity = prop.Centre.AddScaled(prop.drift, f.launched+from-w.Time()), prop.drift
		}
		if touch, ok := prop.FirstTouch(&sweep); ok {
			f.next, sweep.To, found = obstacle{prop, touch, sweep.Velocity}, touch.Time, true
		}
		return true
	})
	return found
}
