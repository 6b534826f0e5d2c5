package ballistic

import (
	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

const (
	// gentleSpeed, in m/s, is the closing speed below which bodies lean on each other instead of bouncing.
	gentleSpeed = 0.05
	// mostImpacts in one step mean a crowd, which the solver handles better.
	mostImpacts = 12

	// A bounce turns into rolling when the hop would be briefer or slower than this.
	shortestHop  = 0.05 // s
	leastRebound = 1e-3 // m/s

	// A sphere that is wedged or crushed bounces ever faster. After mostRattles bounces, each within
	// rattleTime of the last, the solver takes over.
	rattleTime  = stepTime / 32
	mostRattles = 16
)

// meeting returns the point on the other body and the closing speed, for a sphere that has arrived at a touch.
func (s sphere) meeting(touch *shape.CastHit) (point vec.V, closing float64) {
	return s.Centre.AddScaled(touch.Normal, -s.Radius-touch.Gap), touch.Velocity.Sub(s.Velocity).Dot(touch.Normal)
}

// respond is the one law of impact: the bodies bounce apart, and then friction slows their sliding. Neither
// part can add energy. The other body is pushed at an arm, where its surface has a velocity and a material; the normal is out of it.
func (s sphere) respond(other *body.Body, its body.Material, arm, surface, normal vec.V) {
	own := normal.Scale(-s.Radius)
	approach := s.Velocity.Add(s.Spin.Cross(own)).Sub(surface)
	closing := -approach.Dot(normal)
	if closing <= 0 {
		return
	}
	inverseInertia := other.InverseInertia()
	// yield returns how the other's surface moves under a unit impulse.
	yield := func(direction vec.V) vec.V {
		return direction.Scale(other.InverseMass).Add(inverseInertia.Apply(arm.Cross(direction)).Cross(arm))
	}
	material, give := s.Material.Against(its), yield(normal)
	normalImpulse := (1 + material.Restitution) * closing / (s.InverseMass + give.Dot(normal))
	impulse := normal.Scale(normalImpulse)
	if direction, slip := approach.AddScaled(give, normalImpulse).Across(normal).Direction(); slip > 0 {
		stopping := slip / (s.InverseMass*(1+1/shape.SphereInertia) + yield(direction).Dot(direction))
		impulse = impulse.AddScaled(direction, -min(stopping, material.Friction*normalImpulse))
	}
	s.Push(impulse, own)
	other.Push(impulse.Neg(), arm)
}

// bounce turns a sphere that has arrived at a collider, and reports whether it flies on.
// If not, it is left sliding along the surface. One that was inside always does: it may be in others too.
func (e *Spheres) bounce(s sphere, collider *body.Body) bool {
	f := s.flight
	o, normal := &f.next, f.next.Normal
	f.noteRattle()
	if o.Overlaps() {
		s.Centre = s.Centre.AddScaled(normal, -o.Gap)
	}
	s.respond(collider, collider.Material, vec.V{}, o.Velocity, normal)
	rebound := s.Velocity.Sub(o.Velocity).Dot(normal)
	if f.rattles < mostRattles && (o.Overlaps() || e.hops(s, rebound, normal)) {
		return true
	}
	s.Velocity = s.Velocity.AddScaled(normal, -rebound)
	return false
}

// hops reports whether a sphere that leaves a surface at this speed is worth a flight.
func (e *planner) hops(s sphere, rebound float64, normal vec.V) bool {
	brief, law := shortestHop/2, e.bodies.LawOf(s.Body)
	if law.TickRate > 0 {
		brief = max(brief, 1/law.TickRate)
	}
	return rebound > max(leastRebound, law.Gravity*normal.Y*brief)
}

// passes reports whether an interrupted sphere is a shell that breaks a body and goes through it, and if so plays that.
func (e *Spheres) passes(s sphere, other *body.Body, touch *shape.CastHit, when body.Moment) bool {
	set := e.bodies
	point, closing := s.meeting(touch)
	if other.Strength == 0 || !s.GoesThrough(other, set.EnergyOf(s.Body, other, closing)) {
		s.Emerge(set.Steps)
		return false
	}
	impulse := s.GoThrough(other, touch.Velocity, s.InverseMass+set.Rigid(other).InverseMass, set.Steps)
	set.ReportPassage(s.Body, other, when, point, touch.Normal, impulse, closing)
	e.release(s, when)
	return true
}

// piercesSphere is passes for a free sphere that is about to meet another. It changes nothing unless it reports true.
func (e *Spheres) piercesSphere(s, other sphere, time float64) bool {
	var scratch body.Course
	touch := touchBetween(&s.course, e.courseOf(other, &scratch), s.Radius+other.Radius, time)
	arrived := sphere{new(*s.Body), new(*s.plan), nil}
	arrived.rewind(time)
	if _, closing := arrived.meeting(&touch); !s.GoesThrough(other.Body, e.bodies.EnergyOf(s.Body, other.Body, closing)) {
		return false
	}
	e.interrupt(s, time)
	return e.passes(s, other.Body, &touch, e.bodies.Now().Add(time))
}

// collide plays the meeting of free sphere a with sphere b, at a time in the step.
func (e *Spheres) collide(a, b sphere, time float64) {
	if b.Strength > 0 && a.Shell && e.piercesSphere(a, b, time) || a.Strength > 0 && b.Shell && e.piercesSphere(b, a, time) {
		return
	}
	a.Emerge(e.bodies.Steps)
	var scratch body.Course
	course := e.courseOf(b, &scratch)
	touch, when := touchBetween(&a.course, course, a.Radius+b.Radius, time), e.bodies.Now().Add(time)
	if b.SleepsAlone() && b.Joints == 0 && !a.Stops {
		// It can take the impact at the exact time.
		b.course, b.startSpin, b.planned = *course, vec.V{}, e.bodies.Steps
		e.bodies.Wake(b.Body)
		if b.floor == body.None || b.layout != e.bodies.Layout || !e.startRolling(b, b.floor) {
			e.bodies.SetState(b.Body, body.Flying)
		}
	}
	e.interrupt(a, time)
	if b.State.Free() {
		e.interrupt(b, time)
	}
	point, closing := a.meeting(&touch)
	e.bodies.Report(a.Body, b.Body, when, point, touch.Normal, touch.Gap, closing)
	if a.Stops || b.Stops && b.State.Free() {
		e.stopEither(a, b, when)
		return
	}
	if !b.State.Free() {
		e.impact(a, b.Body, touch, when)
		return
	}
	arm := touch.Normal.Scale(b.Radius)
	a.respond(b.Body, b.Material, arm, b.Velocity.Add(b.Spin.Cross(arm)), touch.Normal)
	a.impacts++
	b.impacts++
	if a.Velocity.Sub(b.Velocity).Dot(touch.Normal) < leastRebound || max(a.impacts, b.impacts) > mostImpacts {
		e.handOver(a, nil)
		e.handOver(b, nil)
		return
	}
	e.release(a, when)
	e.release(b, when)
}

// stopEither stops those of two spheres that stop at their first contact. A free one that does not flies on untouched.
func (e *Spheres) stopEither(a, b sphere, when body.Moment) {
	if !a.Stops {
		a, b = b, a
	}
	switch e.stop(a); {
	case !b.State.Free():
	case b.Stops:
		e.stop(b)
	default:
		e.release(b, when)
	}
}

// impact plays the impact of an interrupted sphere on a loose body that is not free. That
// body has made its move, so it sets off with its share of the blow from the end of the step.
func (e *Spheres) impact(s sphere, other *body.Body, touch shape.CastHit, when body.Moment) {
	point, _ := s.meeting(&touch)
	arm := point.Sub(other.Origin.Lerp(other.CentreOfMass(), s.course.Until/stepTime))
	surface := other.Velocity.Add(other.Spin.Cross(arm))
	e.bodies.Wake(other)
	if surface.Sub(s.Velocity).Dot(touch.Normal) < gentleSpeed {
		e.handOver(s, &touch)
		return
	}
	rigid := e.bodies.Rigid(other)
	s.respond(rigid, other.Material, arm.Add(other.CentreOfMass().Sub(rigid.CentreOfMass())), surface, touch.Normal)
	if rigid != other {
		e.bodies.ShareMotion(e.bodies.CompoundOf(other))
	}
	// A sphere that ploughs on must travel with what it struck, and only the solver can do that.
	s.impacts++
	deep := touch.Gap < -touchShare*s.Radius
	if deep || s.impacts > mostImpacts || !e.hops(s, s.Velocity.Sub(touch.Velocity).Dot(touch.Normal), touch.Normal) {
		e.handOver(s, &touch)
		return
	}
	s.Centre = s.Centre.AddScaled(touch.Normal, max(0, -touch.Gap))
	e.release(s, when)
}
