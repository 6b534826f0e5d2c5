package solver

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/rigid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// The code in this file is also translated into AVX2 instructions, four contacts at a time, which give
// the same bits. It must keep to what package vectorize understands; run "go generate" after a change.

// constraint is a contact made ready to solve. All its points share a normal, so their speeds
// follow from three numbers, a tilt: the bodies are read and written once for all points.
type constraint struct {
	normal, t1, t2 vec.V
	sideA, sideB   side

	slide1, slide2 float64 // N·s along the tangents in this sub-step
	couple         vec.V   // N·m·s against twisting or rolling

	slideMass            [3]float64 // the 11, 12 and 22 terms of a symmetric matrix
	slipMass             float64    // one that is too great in no direction
	turnMass             float64
	twist1, twist2       float64 // rad/s of twist from a unit impulse along each tangent
	drift1, drift2       float64 // m/s²
	found                float64
	friction, rollingArm float64
	points               [MaxPoints]point
}

type side struct {
	arm            vec.V
	lever          vec.V // arm × normal
	inverseMass    float64
	inverseInertia vec.Tensor
}

// tilt is a motion or a load of a manifold: X along the normal, Y and Z about the two tangents.
type tilt = vec.V

type point struct {
	normalImpulse  float64 // N·s in this sub-step
	mass           float64 // the effective mass
	gap, startGap  float64 // m
	peak           float64
	leverY, leverZ float64 // with 1 for X: the load of a unit impulse here, and how a motion moves this point
	response       tilt    // the motion that a unit impulse here causes
	radius         float64 // m from the middle of the manifold
}

// greater and lesser return b if either is NaN, as the instructions do.
func greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

func (c *constraint) prepare(m *Contact, a, b *Body, p *pass, count int) {
	n := m.Normal
	t1 := vec.V{Y: n.Z, Z: -n.Y}
	if n.X*n.X > 0.36 {
		t1 = vec.V{X: n.Y, Y: -n.X}
	}
	t1 = t1.Scale(1 / t1.Len())
	c.normal, c.t1, c.t2 = n, t1, n.Cross(t1)
	c.friction, c.rollingArm = m.Friction, m.RollingArm
	c.slide1, c.slide2 = m.FrictionForce.Dot(c.t1)*p.substep, m.FrictionForce.Dot(c.t2)*p.substep
	c.drift1, c.drift2, c.found = m.Drift.Dot(c.t1), m.Drift.Dot(c.t2), m.Found
	c.couple = m.Torque.Scale(p.substep)
	c.sideA = side{m.ArmA, m.ArmA.Cross(n), a.InverseMass, a.InverseInertia}
	c.sideB = side{m.ArmB, m.ArmB.Cross(n), b.InverseMass, b.InverseInertia}
	c.prepareSliding()

	sa, sb := &c.sideA, &c.sideB
	inverseMass := sa.inverseMass + sb.inverseMass
	turnA, turnB, turn1 := sa.inverseInertia.Apply(sa.lever), sb.inverseInertia.Apply(sb.lever), c.turnFrom(c.t1)
	inverseEffectiveMass := vec.Tensor{
		XX: inverseMass + sa.lever.Dot(turnA) + sb.lever.Dot(turnB),
		XY: c.t1.Dot(turnA.Add(turnB)), XZ: c.t2.Dot(turnA.Add(turnB)),
		YY: c.t1.Dot(turn1), YZ: c.t2.Dot(turn1), ZZ: c.t2.Dot(c.turnFrom(c.t2)),
	}
	twisting := n.Dot(c.turnFrom(n))
	c.turnMass = 1 / twisting
	if m.RollingArm > 0 {
		// One mass serves all three axes. Up to twice the right one never overshoots.
		c.turnMass = 1.9 / (twisting + inverseEffectiveMass.YY + inverseEffectiveMass.ZZ)
	}
	for i := range count {
		from, q := &m.Points[i], &c.points[i]
		q.normalImpulse, q.gap, q.startGap, q.peak = from.Force*p.substep, from.Gap, from.Gap, from.Peak*p.resumed
		q.mass = 1 / inverseEffectiveMass.XX
		if count > 1 {
			lever := tilt{X: 1, Y: from.Offset.Dot(c.t2), Z: -from.Offset.Dot(c.t1)}
			q.leverY, q.leverZ, q.response = lever.Y, lever.Z, inverseEffectiveMass.Apply(lever)
			q.mass = 1 / greater(lever.Dot(q.response), inverseMass)
			q.radius = math.Sqrt(lever.Y*lever.Y + lever.Z*lever.Z)
		}
	}
}

// turnFrom returns the change of the bodies' relative spin that a unit couple causes.
func (c *constraint) turnFrom(couple vec.V) vec.V {
	return c.sideA.inverseInertia.Apply(couple).Add(c.sideB.inverseInertia.Apply(couple))
}

func (c *constraint) prepareSliding() {
	a, b := &c.sideA, &c.sideB
	inverseMass := a.inverseMass + b.inverseMass
	a1, a2, b1, b2 := a.arm.Cross(c.t1), a.arm.Cross(c.t2), b.arm.Cross(c.t1), b.arm.Cross(c.t2)
	turnA, turnB := a.inverseInertia.Apply(a1), b.inverseInertia.Apply(b1)
	k11, k12 := inverseMass+a1.Dot(turnA)+b1.Dot(turnB), a2.Dot(turnA)+b2.Dot(turnB)
	c.twist1 = c.normal.Dot(turnA.Add(turnB))
	turnA, turnB = a.inverseInertia.Apply(a2), b.inverseInertia.Apply(b2)
	k22 := inverseMass + a2.Dot(turnA) + b2.Dot(turnB)
	c.twist2 = c.normal.Dot(turnA.Add(turnB))
	determinant, inverse := k11*k22-k12*k12, 0.0
	if determinant > 1e-12*k11*k22 {
		inverse = 1 / determinant
	}
	c.slideMass = [3]float64{k22 * inverse, -k12 * inverse, k11 * inverse}
	c.slipMass = 1 / (greater(k11, k22) + greater(k12, -k12))
}

// relative returns how the manifold opens, given each body's velocity and spin, or its shift and turn.
func (c *constraint) relative(linearA, angularA, linearB, angularB vec.V) tilt {
	angular := angularA.Sub(angularB)
	along := c.normal.Dot(linearA.Sub(linearB)) + (c.sideA.lever.Dot(angularA) - c.sideB.lever.Dot(angularB))
	return tilt{X: along, Y: c.t1.Dot(angular), Z: c.t2.Dot(angular)}
}

// at returns how a motion of the manifold opens a point.
func (q *point) at(motion tilt, count int) float64 {
	opening := motion.X
	if count > 1 {
		opening += q.leverY*motion.Y + q.leverZ*motion.Z
	}
	return opening
}

// loaded adds an impulse at the point to a load.
func (q *point) loaded(load tilt, impulse float64) tilt {
	return tilt{X: load.X + impulse, Y: load.Y + q.leverY*impulse, Z: load.Z + q.leverZ*impulse}
}

// apply gives A an impulse and a moment about its centre of mass, and B the opposite of an impulse and its own moment.
func (c *constraint) apply(a, b *Body, impulse, momentA, momentB vec.V) {
	a.Velocity = a.Velocity.AddScaled(impulse, c.sideA.inverseMass)
	a.Spin = a.Spin.Add(c.sideA.inverseInertia.Apply(momentA))
	b.Velocity = b.Velocity.Sub(impulse.Scale(c.sideB.inverseMass))
	b.Spin = b.Spin.Sub(c.sideB.inverseInertia.Apply(momentB))
}

// applyAtMiddle gives A an impulse at the middle of the manifold and a couple, and B the opposite.
func (c *constraint) applyAtMiddle(a, b *Body, impulse, couple vec.V) {
	c.apply(a, b, impulse, c.sideA.arm.Cross(impulse).Add(couple), c.sideB.arm.Cross(impulse).Add(couple))
}

func (c *constraint) applyLoad(a, b *Body, load tilt, count int) {
	momentA, momentB := c.sideA.lever.Scale(load.X), c.sideB.lever.Scale(load.X)
	if count > 1 {
		couple := c.t1.Scale(load.Y).AddScaled(c.t2, load.Z)
		momentA, momentB = momentA.Add(couple), momentB.Add(couple)
	}
	c.apply(a, b, c.normal.Scale(load.X), momentA, momentB)
}

func (c *constraint) frictionImpulse() vec.V { return c.t1.Scale(c.slide1).AddScaled(c.t2, c.slide2) }

// warmStart applies the impulses of the sub-step before.
func (c *constraint) warmStart(a, b *Body, count int) {
	var load tilt
	for i := range count {
		load = c.points[i].loaded(load, c.points[i].normalImpulse)
	}
	couple := c.couple
	if count > 1 {
		couple = couple.AddScaled(c.t1, load.Y).AddScaled(c.t2, load.Z)
	}
	c.applyAtMiddle(a, b, c.frictionImpulse().AddScaled(c.normal, load.X), couple)
}

// solveNormal keeps the points from closing by more than their gaps. A soft pass also pushes overlaps apart.
func (c *constraint) solveNormal(a, b *Body, p *pass, count int, soft bool) {
	speed := c.relative(a.Velocity, a.Spin, b.Velocity, b.Spin)
	var load tilt
	for i := range count {
		// The change is atRest - mass × opening. Only the opening has to wait for the point before.
		q := &c.points[i]
		before, mass := q.normalImpulse, q.mass
		atRest := mass * lesser(-q.gap*p.rate, 0)
		if soft {
			if q.gap <= 0 {
				mass *= 1 / (1 + rigid.Give)
				atRest = mass*lesser(-q.gap*p.pushRate, p.pushSpeed) - rigid.Give/(1+rigid.Give)*before
			}
		}
		change := greater(atRest-mass*q.at(speed, count), -before)
		q.normalImpulse = before + change
		speed, load = speed.AddScaled(q.response, change), q.loaded(load, change)
	}
	c.applyLoad(a, b, load, count)
}

// level changes the impulses of all the points that press by as much each. A face that lands
// flat is then stopped flat, where solveNormal would give its first point most of the blow.
func (c *constraint) level(a, b *Body, p *pass, soft bool) {
	speed := c.relative(a.Velocity, a.Spin, b.Velocity, b.Spin)
	var load, response tilt
	var presses [MaxPoints]float64
	var wanted, yield float64
	least := Unused
	for i := range MaxPoints {
		q := &c.points[i]
		want, give := lesser(-q.gap*p.rate, 0), 0.0
		if soft {
			if q.gap <= 0 {
				give = rigid.Give / q.mass
				want = lesser(-q.gap*p.pushRate, p.pushSpeed) - give*q.normalImpulse
			}
		}
		want -= q.at(speed, MaxPoints)
		if greater(want, q.normalImpulse) > 0 {
			presses[i], least = 1, lesser(least, q.normalImpulse)
		}
		wanted, yield = wanted+presses[i]*want, yield+presses[i]*give
		load, response = q.loaded(load, presses[i]), response.AddScaled(q.response, presses[i])
	}
	change := greater(wanted/(load.Dot(response)+yield), -least)
	for i := range MaxPoints {
		c.points[i].normalImpulse += presses[i] * change
	}
	c.applyLoad(a, b, load.Scale(change), MaxPoints)
}

// follow brings the gaps up to date after the bodies have moved.
func (c *constraint) follow(a, b *Body, count int) {
	moved := c.relative(a.Shift, a.Turn, b.Shift, b.Turn)
	for i := range count {
		q := &c.points[i]
		q.gap = q.startGap + q.at(moved, count)
	}
}

// relax stops what still closes after the bodies have moved, and applies friction.
func (c *constraint) relax(a, b *Body, p *pass, count int, rolling bool) {
	c.follow(a, b, count)
	c.solveNormal(a, b, p, count, false)
	var normalImpulse, leverage float64
	for i := range count {
		q := &c.points[i]
		q.peak = greater(q.peak, q.normalImpulse)
		normalImpulse += q.normalImpulse
		leverage += q.normalImpulse * q.radius
	}
	c.solveFriction(a, b, p, normalImpulse, leverage, count > 1 && !rolling)
	if rolling {
		// The slide changes a round body's spin so much that rolling must see its result.
		couple := c.couple.Sub(a.Spin.Sub(b.Spin).Scale(c.turnMass))
		couple = couple.Scale(lesser(c.rollingArm*normalImpulse/couple.Len(), 1))
		change := couple.Sub(c.couple)
		a.Spin, b.Spin = a.Spin.Add(c.sideA.inverseInertia.Apply(change)), b.Spin.Sub(c.sideB.inverseInertia.Apply(change))
		c.couple = couple
	}
}

// solveFriction resists sliding and twisting, each as far as the normal impulse allows.
func (c *constraint) solveFriction(a, b *Body, p *pass, normalImpulse, leverage float64, twists bool) {
	slip := a.Velocity.Sub(b.Velocity).Add(a.Spin.Cross(c.sideA.arm).Sub(b.Spin.Cross(c.sideB.arm)))
	slip1, slip2 := slip.Dot(c.t1)+c.drift1*(p.elapsed-c.found), slip.Dot(c.t2)+c.drift2*(p.elapsed-c.found)
	slide1 := c.slide1 - (c.slideMass[0]*slip1 + c.slideMass[1]*slip2)
	slide2 := c.slide2 - (c.slideMass[1]*slip1 + c.slideMass[2]*slip2)
	most := c.friction * normalImpulse
	if slide1*slide1+slide2*slide2 > most*most {
		// It slides. The impulse that would stop it leans toward the direction in which the bodies are heavier,
		// but friction must oppose the slip itself.
		slide1, slide2 = c.slide1-c.slipMass*slip1, c.slide2-c.slipMass*slip2
	}
	scale := lesser(most/math.Sqrt(slide1*slide1+slide2*slide2), 1)
	slide1, slide2 = slide1*scale, slide2*scale
	var change vec.V
	if twists {
		// It must see what the slide does, or on a lopsided body the two overshoot in turn for ever.
		limit, spin := c.friction*leverage, a.Spin.Sub(b.Spin).Dot(c.normal)+c.twist1*(slide1-c.slide1)+c.twist2*(slide2-c.slide2)
		twist := c.couple.Dot(c.normal) - c.turnMass*spin
		couple := c.normal.Scale(greater(lesser(twist, limit), -limit))
		change, c.couple = couple.Sub(c.couple), couple
	}
	c.applyAtMiddle(a, b, c.t1.Scale(slide1-c.slide1).AddScaled(c.t2, slide2-c.slide2), change)
	c.slide1, c.slide2 = slide1, slide2
}

// finish leaves the forces and gaps in the contact.
func (c *constraint) finish(m *Contact, p *pass, count int) {
	m.FrictionForce, m.Torque = c.frictionImpulse().Scale(p.rate), c.couple.Scale(p.rate)
	for i := range count {
		to, q := &m.Points[i], &c.points[i]
		to.Gap, to.Force, to.Peak = q.gap, q.normalImpulse*p.rate, q.peak
	}
}
