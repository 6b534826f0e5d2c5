package solver

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// grip returns the impulse and the couple of friction and rolling resistance.
func (c *constraint) grip() (impulse, couple vec.V) {
	i := &c.impulses
	return c.t1.Scale(i.slide1).AddScaled(c.t2, i.slide2), i.againstRolls.AddScaled(c.normal, i.twist)
}

// rub resists sliding, twisting and rolling, each as far as the pressure allows.
func (c *constraint) rub() {
	a, b, held := c.a, c.b, &c.impulses
	var pressure, leverage float64
	for i := range c.points[:c.count] {
		pressure += held.pressure[i]
		leverage += held.pressure[i] * c.points[i].radius
	}
	if pressure == 0 && held.slide1 == 0 && held.slide2 == 0 && held.twist == 0 && c.rollingArm == 0 {
		return
	}

	slip := a.Velocity.Add(a.Spin.Cross(c.armA)).Sub(b.Velocity).Sub(b.Spin.Cross(c.armB))
	slip1, slip2 := slip.Dot(c.t1), slip.Dot(c.t2)
	slide1 := held.slide1 - c.slideMass[0]*slip1 - c.slideMass[1]*slip2
	slide2 := held.slide2 - c.slideMass[1]*slip1 - c.slideMass[2]*slip2
	if limit, sq := c.friction*pressure, slide1*slide1+slide2*slide2; sq > limit*limit {
		scale := limit / math.Sqrt(sq)
		slide1, slide2 = slide1*scale, slide2*scale
	}
	impulse := c.t1.Scale(slide1-held.slide1).AddScaled(c.t2, slide2-held.slide2)
	held.slide1, held.slide2 = slide1, slide2

	spin := a.Spin.Sub(b.Spin)
	if c.rollingArm > 0 {
		// The slide changes a sphere's spin so much that rolling must see its result.
		c.apply(impulse, vec.V{})
		against := held.againstRolls.AddScaled(a.Spin.Sub(b.Spin), -c.rollingMass).Limit(c.rollingArm * pressure)
		c.apply(vec.V{}, against.Sub(held.againstRolls))
		held.againstRolls = against
		return
	}
	twist := held.twist - c.twistMass*spin.Dot(c.normal)
	if limit := c.friction * leverage; math.Abs(twist) > limit {
		twist = math.Copysign(limit, twist)
	}
	c.apply(impulse, c.normal.Scale(twist-held.twist))
	held.twist = twist
}
