package solver

import "github.com/cannonade3d/cannonade/physics/internal/vec"

// impactRounds is how often a pass goes over the points of a patch that closes at speed. With
// one round the first point would take most of the blow, and a box that lands flat would not rise flat.
const impactRounds = 8

// bounceSpeed, in m/s, is the closing speed below which a contact does not bounce, so that stacks can rest.
const bounceSpeed = 1.0

// speed returns how fast the patch opens.
func (c *constraint) speed() tilt {
	a, b := c.a, c.b
	spin := a.Spin.Sub(b.Spin)
	along := c.normal.Dot(a.Velocity.Sub(b.Velocity)) + c.leverA.Dot(a.Spin) - c.leverB.Dot(b.Spin)
	return tilt{X: along, Y: c.t1.Dot(spin), Z: c.t2.Dot(spin)}
}

// moved returns how far the patch has opened in this step.
func (c *constraint) moved() tilt {
	a, b := c.a, c.b
	turn := a.Turn.Sub(b.Turn)
	along := c.normal.Dot(a.Shift.Sub(b.Shift)) + c.leverA.Dot(a.Turn) - c.leverB.Dot(b.Turn)
	return tilt{X: along, Y: c.t1.Dot(turn), Z: c.t2.Dot(turn)}
}

// apply gives A an impulse at the middle of the patch and a couple, and B the opposite.
func (c *constraint) apply(impulse, couple vec.V) {
	a, b := c.a, c.b
	a.Velocity = a.Velocity.AddScaled(impulse, a.InverseMass)
	a.Spin = a.Spin.Add(a.InverseInertia.Apply(c.armA.Cross(impulse).Add(couple)))
	b.Velocity = b.Velocity.AddScaled(impulse, -b.InverseMass)
	b.Spin = b.Spin.Sub(b.InverseInertia.Apply(c.armB.Cross(impulse).Add(couple)))
}

func (c *constraint) inWorld(load tilt) (impulse, couple vec.V) {
	return c.normal.Scale(load.X), c.t1.Scale(load.Y).AddScaled(c.t2, load.Z)
}

// warmStart applies the impulses of the sub-step before.
func (c *constraint) warmStart() {
	var load tilt
	for i := range c.points[:c.count] {
		load = load.AddScaled(c.points[i].lever, c.impulses.pressure[i])
	}
	if load.X == 0 {
		c.impulses = impulses{}
		return
	}
	impulse, couple := c.inWorld(load)
	slide, torque := c.grip()
	c.apply(impulse.Add(slide), couple.Add(torque))
}

// measure brings the gaps up to date after the bodies have moved.
func (c *constraint) measure() {
	moved := c.moved()
	for i := range c.points[:c.count] {
		p := &c.points[i]
		p.gap = p.startGap + p.lever.Dot(moved)
	}
}

// press keeps the points from closing by more than their gaps.
func (c *constraint) press(pass *pass) {
	speed, changed := c.speed(), false
	var load tilt
	for range c.rounds {
		for i := range c.points[:c.count] {
			// The change is atRest - mass × opening. Only the opening has to wait for the point before.
			p, before := &c.points[i], c.impulses.pressure[i]
			mass, atRest := p.mass, -p.mass*p.gap*pass.rate
			if p.gap <= 0 {
				push := -p.gap * pass.pushRate
				if push > maxPushSpeed {
					push = maxPushSpeed
				}
				mass *= pass.massScale
				atRest = mass*push - pass.impulseScale*before
			}
			change := atRest - mass*speed.X - (mass*p.lever.Y*speed.Y + mass*p.lever.Z*speed.Z)
			if change > -before {
				p.pressed = true
			} else if change = -before; before == 0 {
				continue
			}
			c.impulses.pressure[i], changed = before+change, true
			speed, load = speed.AddScaled(p.response, change), load.AddScaled(p.lever, change)
		}
	}
	if changed {
		c.apply(c.inWorld(load))
	}
}

// bounce gives back a share of the speed at which the pressed points met.
func (c *constraint) bounce() {
	if c.restitution == 0 {
		return
	}
	speed := c.speed()
	var load tilt
	var given [len(c.points)]float64
	for range c.rounds {
		for i := range c.points[:c.count] {
			if p := &c.points[i]; p.pressed && p.closing > bounceSpeed {
				change := max(p.mass*(c.restitution*p.closing-p.lever.Dot(speed)), -given[i])
				given[i] += change
				speed, load = speed.AddScaled(p.response, change), load.AddScaled(p.lever, change)
			}
		}
		if load.X == 0 {
			return
		}
	}
	c.apply(c.inWorld(load))
}
