package physics

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

const (
	// A bounce turns into rolling when the hop would be briefer or slower than this.
	shortestHop  = 0.05 // s
	leastRebound = 1e-3 // m/s

	// A shell that is wedged or crushed bounces ever faster. After mostRattles bounces, each within
	// rattleTime of the last, the solver takes over.
	rattleTime  = StepTime / 32
	mostRattles = 16
)

// arrive puts a flying shell at its next obstacle, and returns the world time.
func (w *World) arrive(s *shell) float64 {
	f := s.flight
	s.Centre, s.velocity = f.leg.Position(f.next.Time), f.leg.PathVelocity(f.next.Time)
	if w.law.TickRate > 0 && (w.law.Drag == 0 || w.law.Wind == vec.V{}) {
		// Euler's rule gains energy in flight, on which a shell would bounce for ever.
		s.velocity = s.velocity.Limit(speedAfterRise(f.launchSpeedSq, s.Centre.Y-f.launchHeight, w.law.Gravity))
	}
	return f.launched + f.next.Time
}

func speedAfterRise(speedSq, rise, gravity float64) float64 {
	return math.Sqrt(max(0, speedSq-2*gravity*rise))
}

// meeting returns the point and the closing speed of a shell that has arrived at flight.next.
func (s *shell) meeting() (point vec.V, closing float64) {
	o := &s.flight.next
	return s.Centre.AddScaled(o.Normal, -s.Radius-o.Gap), o.velocity.Sub(s.velocity).Dot(o.Normal)
}

// bounce turns a shell that has arrived at a collider, and reports whether it flies on.
// If not, it is left sliding along the surface.
func (w *World) bounce(s *shell) bool {
	f := s.flight
	o, normal := &f.next, f.next.Normal
	if f.rattles++; o.Time > rattleTime {
		f.rattles = 0
	}
	if o.Overlaps() {
		s.Centre = s.Centre.AddScaled(normal, -o.Gap)
	}
	if closing := o.velocity.Sub(s.velocity).Dot(normal); closing > 0 {
		material := s.material.against(o.body.material)
		change := (1 + material.Restitution) * closing
		s.velocity = s.velocity.AddScaled(normal, change)
		s.velocity, s.spin = grip(s.velocity.Sub(o.velocity), s.spin, normal, s.Radius, material.Friction*change)
		s.velocity = s.velocity.Add(o.velocity)
	}
	rebound := s.velocity.Sub(o.velocity).Dot(normal)
	if f.rattles < mostRattles && w.hops(rebound, normal) {
		return true
	}
	s.velocity = s.velocity.AddScaled(normal, -rebound)
	return false
}

// hops reports whether a shell that leaves a surface at this speed is worth a flight.
func (w *World) hops(rebound float64, normal vec.V) bool {
	brief := shortestHop / 2
	if w.law.TickRate > 0 {
		brief = max(brief, 1/w.law.TickRate)
	}
	return rebound > max(leastRebound, w.law.Gravity*normal.Y*brief)
}

// grip lets friction change a sphere's velocity along a surface by at most limit, toward rolling.
func grip(velocity, spin, normal vec.V, radius, limit float64) (newVelocity, newSpin vec.V) {
	slip := velocity.Across(normal).AddScaled(spin.Cross(normal), -radius)
	change := slip.Scale(-sphereInertia / (1 + sphereInertia)).Limit(limit)
	return velocity.Add(change), spin.AddScaled(change.Cross(normal), 1/(sphereInertia*radius))
}
