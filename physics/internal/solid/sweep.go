package solid

import (
	"math"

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

// Sweep is a sphere that follows a leg for a time, past a solid that moves steadily.
type Sweep struct {
	Leg      *motion.Leg
	Radius   float64 // m
	From, To float64 // s, on the leg's clock
	Centre   vec.V   // m: of the solid at time From
	Velocity vec.V   // m/s: of the solid
}

// Touch is where a swept sphere meets a solid.
type Touch struct {
	Time   float64 // s, on the leg's clock
	Normal vec.V   // out of the solid
	Gap    float64 // m: zero but for rounding, unless the sphere began inside
}

// Overlaps reports whether the sphere began inside the solid.
func (t Touch) Overlaps() bool { return t.Gap < -overlapDepth }

// FirstTouch returns the first moment at which the sphere runs into s, is pressed
// against it or overlaps it. A sphere that touches s and is leaving does not count.
//
// A convex solid lies wholly behind its tangent plane at the nearest point, so the sphere
// can safely advance to when it could first reach that plane. That is Newton's method from
// the safe side: it never steps over a thin wall, and it meets a flat face in one step.
func (s *Solid) FirstTouch(sweep *Sweep) (Touch, bool) {
	leg := sweep.Leg
	t := sweep.From
	for advances := 0; ; advances++ {
		position := leg.Position(t)
		offset := position.Sub(sweep.Centre.AddScaled(sweep.Velocity, t-sweep.From))
		distance, normal := s.Nearest(offset)
		touch := Touch{t, normal, distance - sweep.Radius}
		velocity := leg.PathVelocity(t).Sub(sweep.Velocity)
		leaving := velocity.Dot(normal)
		touching := touch.Gap <= touchTolerance*(1+roughLen(position)+roughLen(offset))
		if touching {
			if touch.Overlaps() || leaving < -grazingAngle*roughLen(velocity) {
				return touch, true
			}
			leaving = max(leaving, 0)
		}

		gap, pull := max(touch.Gap, 0), leg.MaxAccelerationAlong(normal.Neg(), sweep.To)
		var wait float64
		if s.Kind == Torus {
			wait = s.waitNearTorus(sweep, offset, velocity, sweep.To-t, gap, leaving, pull)
		} else {
			wait = timeToClose(gap, leaving, pull)
		}
		switch {
		case touching && wait < shortestHop:
			return touch, true
		case !(t+wait <= sweep.To):
			return Touch{}, false
		case t+wait == t || advances == maxAdvances:
			return touch, true
		}
		t += wait
	}
}

// waitNearTorus returns a safe advance. The inner side of a torus curves toward the
// sphere, which counts as an extra pull that grows with the square of the speed.
func (s *Solid) waitNearTorus(sweep *Sweep, offset, velocity vec.V, remaining, gap, leaving, pull float64) float64 {
	axis := s.Axes[1]
	fromAxis := offset.Across(axis).Len()
	if fromAxis >= s.Radius {
		// Out here the tangent plane clears the whole ring.
		return timeToClose(gap, leaving, pull)
	}
	speed := velocity.Across(axis).Len() // at most, in the plane of the ring
	for _, a := range [...]vec.V{s.Axes[0], s.Axes[2]} {
		speed += remaining * max(sweep.Leg.MaxAccelerationAlong(a, sweep.To), sweep.Leg.MaxAccelerationAlong(a.Neg(), sweep.To))
	}
	contact := s.Half[1] + sweep.Radius // from the ring to the sphere's centre at a touch
	fromRing := contact + gap
	curvature := (s.Radius - fromAxis) / ((fromAxis + 1e-12) * fromRing)
	curved := timeToClose(gap*(fromRing+contact)/(2*fromRing), leaving, pull+curvature*speed*speed)
	if gap > 0 {
		return max(curved, gap/(velocity.Len()+sweep.Leg.MaxAcceleration()*remaining))
	}
	return curved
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

func roughLen(a vec.V) float64 { return math.Abs(a.X) + math.Abs(a.Y) + math.Abs(a.Z) }

// FirstTouchOnLine is FirstTouch for a sphere that goes from offset to offset + travel, both
// measured from the centre, as the time goes from 0 to 1.
func (s *Solid) FirstTouchOnLine(offset, travel vec.V, radius float64) (Touch, bool) {
	var leg motion.Leg
	leg.Parabola(offset, travel, vec.V{})
	return s.FirstTouch(&Sweep{Leg: &leg, Radius: radius, To: 1})
}
