package solver

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/rigid"
)

func (c *Contact) row(p *Point) rigid.Row {
	return rigid.Row{Direction: c.Normal, LeverA: c.ArmA.Add(p.Offset).Cross(c.Normal), LeverB: c.ArmB.Add(p.Offset).Cross(c.Normal)}
}

// restitute gives back a share of the speed at which the points of each impact met.
func (s *Solver) restitute() {
	for _, l := range s.links {
		if l.kind&(Impact|Chain) == Impact && s.contacts[l.contact].Restitution > 0 {
			s.contacts[l.contact].restitute(l.kind, &s.Bodies[l.a], &s.Bodies[l.b])
		}
	}
}

// restitute is solved to the end, since any tilt that it leaves to a flat bounce grows with each further one.
func (c *Contact) restitute(kind Kind, a, b *Body) {
	const mostRounds, settled = 64, 1e-12 // of the speed
	var (
		rows                 [MaxPoints]rigid.Row
		masses, goals, given [MaxPoints]float64
		all                  rigid.Row // an equal impulse at each point
		wanted, fastest      float64
		count                int
	)
	for _, p := range c.InUse(kind) {
		if p.Peak > 0 && p.Closing > 0 {
			r := &rows[count]
			*r = c.row(&p)
			masses[count], goals[count] = 1/r.Coupling(r, a, b), c.Restitution*p.Closing
			all = rigid.Row{Direction: all.Direction.Add(r.Direction), LeverA: all.LeverA.Add(r.LeverA), LeverB: all.LeverB.Add(r.LeverB)}
			wanted, fastest = wanted+goals[count]-r.Speed(a, b), max(fastest, goals[count])
			count++
		}
	}
	if wanted > 0 {
		each := wanted / all.Coupling(&all, a, b)
		all.Apply(a, b, each)
		given = [MaxPoints]float64{each, each, each, each}
	}
	for round, worst := 0, fastest; round < mostRounds && worst > settled*fastest; round++ {
		worst = 0
		for i := range count {
			change := max(masses[i]*(goals[i]-rows[i].Speed(a, b)), -given[i])
			given[i], worst = given[i]+change, max(worst, math.Abs(change)/masses[i])
			rows[i].Apply(a, b, change)
		}
	}
}

// propagateImpacts plays the impacts that the coming sub-step brings to the contacts of the
// kind Chain, one pair at a time. Solved together, a row of touching spheres would recoil as one body.
func (s *Solver) propagateImpacts(p *pass) {
	const (
		mostRounds = 64
		leastSpeed = 0.1 // m/s; slower spheres lean on each other
		mostLoad   = 0.5 // m/s² of force between them; spheres in a heap bear more
	)
	for round, again := 0, len(s.chain) > 0; again && round < mostRounds; round++ {
		again = false
		for _, l := range s.chain {
			c, a, b := &s.contacts[l.contact], &s.Bodies[l.a], &s.Bodies[l.b]
			if c.Points[0].Force*(a.InverseMass+b.InverseMass) > mostLoad {
				continue
			}
			r := c.row(&c.Points[0])
			gap := c.Points[0].Gap + c.Normal.Dot(a.Shift.Sub(b.Shift))
			if closing := -r.Speed(a, b); closing > leastSpeed && closing*p.substep > gap {
				r.Apply(a, b, (1+c.Restitution)*closing/r.Coupling(&r, a, b))
				again = true
			}
		}
	}
}
