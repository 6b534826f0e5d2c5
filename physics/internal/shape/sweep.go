package shape

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/mesh"
	"github.com/cannonade3d/cannonade/physics/internal/motion"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

const (
	touchTolerance = 2e-14 // of the size of the coordinates: a hundred roundings
	overlapDepth   = 1e-6  // m; any deeper is an overlap, not a touch
	grazingAngle   = 1e-10 // rad; any flatter is sliding past
	shortestHop    = 1e-6  // s; a sphere that is back sooner has not left
	maxAdvances    = 500
)

// Sweep is a sphere that follows a segment for a time, past a solid that moves and turns steadily.
type Sweep struct {
	Segment  *motion.Segment
	Radius   float64 // m
	From, To float64 // s, on the segment's clock

	Pivot    vec.V    // m: the point that the solid turns about, at time From
	Arm      vec.V    // m from its centre to the pivot, along its own axes
	Velocity vec.V    // m/s of the pivot
	Spin     vec.V    // rad/s
	Rotation vec.Quat // at time From; without a Spin, the solid's own axes count instead
}

// CastHit is where a swept sphere meets a solid.
type CastHit struct {
	Time     float64 // s, on the segment's clock
	Normal   vec.V   // out of the solid
	Gap      float64 // m: zero but for rounding, unless the sphere began inside
	Velocity vec.V   // m/s of the solid's surface there
}

// Overlaps reports whether the sphere began inside the solid.
func (t *CastHit) Overlaps() bool { return t.Gap < -overlapDepth }

// approach is a swept sphere at one moment, as the solid sees it.
type approach struct {
	offset, velocity vec.V   // of its centre against the solid's
	gap, leaving     float64 // m and m/s along the normal
	pull             float64 // m/s²: at most, toward the tangent plane
	swing            float64 // m/s that the solid's turning can add to the velocity
	remaining        float64 // s of the sweep
}

// SphereCast returns the first moment at which the sphere runs into s, is pressed
// against it or overlaps it. A sphere that touches s and is leaving does not count.
//
// A convex solid lies wholly behind its tangent plane at the nearest point, so the sphere
// can safely advance to when it could first reach that plane. That is Newton's method from
// the safe side: it never steps over a thin wall, and it meets a flat face in one step.
func (s *Solid) SphereCast(sweep *Sweep) (CastHit, bool) {
	if s.Kind.Meshed() {
		return s.sphereCastOnMesh(sweep)
	}
	return s.advance(sweep, nil)
}

// advance is SphereCast for all of a solid, or for one of its triangles.
func (s *Solid) advance(sweep *Sweep, only *mesh.Triangle) (CastHit, bool) {
	spins := sweep.Spin != vec.V{}
	if spins {
		turned := *s
		s = &turned
	}
	segment, t := sweep.Segment, sweep.From
	for advances := 0; ; advances++ {
		position := segment.Position(t)
		fromPivot := position.Sub(sweep.Pivot.AddScaled(sweep.Velocity, t-sweep.From))
		a := approach{offset: fromPivot, velocity: segment.PathVelocity(t).Sub(sweep.Velocity), remaining: sweep.To - t}
		if spins {
			s.Axes = sweep.Rotation.Turned(sweep.Spin.Scale(t - sweep.From)).Basis()
		}
		if sweep.Arm != (vec.V{}) {
			a.offset = fromPivot.Add(s.Axes.World(sweep.Arm))
		}
		var distance float64
		var normal vec.V
		if only == nil {
			distance, normal = s.Nearest(a.offset)
		} else {
			distance, normal = only.Nearest(s.Axes.Local(a.offset))
			normal = s.Axes.World(normal)
		}
		touch := CastHit{t, normal, distance - sweep.Radius, sweep.Velocity}
		a.gap, a.leaving, a.pull = max(touch.Gap, 0), a.velocity.Dot(normal), segment.MaxAccelerationAlong(normal.Neg(), sweep.To)
		var wait float64
		if spins {
			touch.Velocity = touch.Velocity.Add(sweep.Spin.Cross(fromPivot.AddScaled(normal, -distance)))
			wait = s.allowForSpin(sweep, &a, fromPivot, normal)
		}
		touching := touch.Gap <= touchTolerance*(1+position.RoughLen()+a.offset.RoughLen())
		if touching {
			if touch.Overlaps() || a.leaving < -grazingAngle*a.velocity.RoughLen() {
				return touch, true
			}
			a.leaving = max(a.leaving, 0)
		}

		if s.Kind == Torus {
			wait = max(wait, s.waitNearTorus(sweep, &a))
		} else {
			wait = max(wait, timeToClose(a.gap, a.leaving, a.pull))
		}
		switch {
		case touching && wait < shortestHop:
			return touch, true
		case !(t+wait <= sweep.To):
			return CastHit{}, false
		case t+wait == t || advances == maxAdvances:
			return touch, true
		}
		t += wait
	}
}

// allowForSpin adds what a tangent plane that turns with the solid does to an approach: the speed of
// the plane, and bounds on the Coriolis and centrifugal accelerations. It returns how long the
// sphere stays out of the ball within which the solid turns.
func (s *Solid) allowForSpin(sweep *Sweep, a *approach, fromPivot, normal vec.V) (wait float64) {
	acceleration, spin := sweep.Segment.MaxAcceleration(), sweep.Spin.Len()
	outward, distance := fromPivot.Direction()
	ball := s.Bound + sweep.Arm.Len() + sweep.Radius
	if distance > ball {
		wait = timeToClose(distance-ball, a.velocity.Dot(outward), sweep.Segment.MaxAccelerationAlong(outward.Neg(), sweep.To))
	}
	speed := a.velocity.Len() + acceleration*a.remaining
	a.swing = spin * (distance + speed*a.remaining)
	tipping := sweep.Spin.Cross(normal).Len() // rad/s at which the plane turns
	a.leaving -= sweep.Spin.Cross(fromPivot).Dot(normal)
	a.pull += tipping * (2*speed + a.swing + acceleration*a.remaining)
	return wait
}

// timeToClose returns the first time at which gap + leaving t - pull t²/2 falls below 0, or +Inf.
func timeToClose(gap, leaving, pull float64) float64 {
	discriminant := leaving*leaving + 2*pull*gap
	switch {
	case leaving < 0 && discriminant >= 0:
		return 2 * gap / (math.Sqrt(discriminant) - leaving)
	case pull > 0:
		return (leaving + math.Sqrt(discriminant)) / pull
	}
	return math.Inf(1)
}

// SphereCastOnLine is SphereCast for a sphere that goes from offset to offset + travel, both
// measured from the centre, as the time goes from 0 to 1.
func (s *Solid) SphereCastOnLine(offset, travel vec.V, radius float64) (CastHit, bool) {
	var segment motion.Segment
	segment.Parabola(offset, travel, vec.V{})
	return s.SphereCast(&Sweep{Segment: &segment, Radius: radius, To: 1})
}
