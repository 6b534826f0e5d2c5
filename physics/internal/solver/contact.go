package solver

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/collide"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Contact is a manifold between two of a Solver's bodies, with its material.
type Contact struct {
	A, B             int32 // indices in Solver.Bodies
	CentreA, CentreB vec.V
	Manifold         *collide.Manifold
	Restitution      float64
	Friction         float64
	RollingArm       float64 // m: the most torque against rolling for each newton of pressure
}

// Forces is what a contact exerts on A. The next step starts from it, which lets a
// few passes hold up a tall stack.
type Forces struct {
	offsets  [collide.MaxPoints]vec.V // of the points, from A's centre
	pressure [collide.MaxPoints]float64
	friction vec.V
	torque   vec.V
}

// Outcome is what became of a contact in a step.
type Outcome struct {
	Gap     float64 // m: the least at the end
	Pressed bool    // at the end
	Closing float64 // m/s: the greatest at the start, among the points that were pressed
}

// impulses are a constraint's unknowns: forces between steps, and impulses of one sub-step within one.
type impulses struct {
	pressure     [collide.MaxPoints]float64
	slide1       float64
	slide2       float64
	twist        float64
	againstRolls vec.V
}

func (i *impulses) scale(s float64) {
	for k := range i.pressure {
		i.pressure[k] *= s
	}
	i.slide1, i.slide2, i.twist, i.againstRolls = i.slide1*s, i.slide2*s, i.twist*s, i.againstRolls.Scale(s)
}

// constraint is a contact made ready to solve. All its points share a normal, so their
// speeds follow from three numbers, a tilt: the bodies are read and written once for all points.
type constraint struct {
	a, b           *Body
	normal, t1, t2 vec.V
	armA, armB     vec.V // to the middle of the patch
	leverA, leverB vec.V // arm × normal
	count, rounds  int
	points         [collide.MaxPoints]point
	impulses       impulses

	slideMass              [3]float64 // the 11, 12 and 22 terms of a symmetric matrix
	twistMass, rollingMass float64
	restitution, friction  float64
	rollingArm             float64
}

// tilt is a motion or a load of a patch: X along the normal, Y and Z about the two tangents.
type tilt = vec.V

type point struct {
	lever    tilt // what a unit impulse here is as a load, and how a motion moves this point
	response tilt // the motion that a unit impulse here causes
	mass     float64
	gap      float64 // m
	startGap float64 // m at the start
	radius   float64 // m from the middle of the patch
	closing  float64 // m/s at the start
	pressed  bool
}

// Add adds a contact that starts from the forces of the last step, or from none if that is nil.
// All bodies must be added first.
func (s *Solver) Add(contact *Contact, last *Forces) {
	s.constraints = append(s.constraints, constraint{})
	c, m := &s.constraints[len(s.constraints)-1], contact.Manifold
	a, b := &s.Bodies[contact.A], &s.Bodies[contact.B]
	c.a, c.b, c.normal, c.count = a, b, m.Normal, m.Count
	c.restitution, c.friction, c.rollingArm = contact.Restitution, contact.Friction, contact.RollingArm
	c.t1, c.t2 = m.Normal.Tangents()
	middle := middleOf(m)
	c.armA, c.armB = middle.Sub(contact.CentreA), middle.Add(m.Travel).Sub(contact.CentreB)
	c.leverA, c.leverB = c.armA.Cross(c.normal), c.armB.Cross(c.normal)

	ia, ib := &a.InverseInertia, &b.InverseInertia
	inverseMass := a.InverseMass + b.InverseMass
	turn := func(axis vec.V) vec.V { return ia.Apply(axis).Add(ib.Apply(axis)) }
	turnA, turnB, turn1 := ia.Apply(c.leverA), ib.Apply(c.leverB), turn(c.t1)
	softness := vec.Tensor{
		XX: inverseMass + c.leverA.Dot(turnA) + c.leverB.Dot(turnB),
		XY: c.t1.Dot(turnA.Add(turnB)), XZ: c.t2.Dot(turnA.Add(turnB)),
		YY: c.t1.Dot(turn1), YZ: c.t2.Dot(turn1), ZZ: c.t2.Dot(turn(c.t2)),
	}
	speed := c.speed()
	c.rounds = 1
	for i := range m.Count {
		p, offset := &c.points[i], m.Points[i].Position.Sub(middle)
		torque := offset.Cross(c.normal)
		p.lever = tilt{X: 1, Y: torque.Dot(c.t1), Z: torque.Dot(c.t2)}
		p.response = softness.Apply(p.lever)
		p.mass = 1 / max(p.lever.Dot(p.response), inverseMass)
		p.gap, p.startGap = m.Points[i].Gap, m.Points[i].Gap
		p.radius, p.closing = torque.Len(), -p.lever.Dot(speed)
		if p.closing > bounceSpeed && m.Count > 1 {
			c.rounds = impactRounds
		}
	}

	a1, a2, b1, b2 := c.armA.Cross(c.t1), c.armA.Cross(c.t2), c.armB.Cross(c.t1), c.armB.Cross(c.t2)
	turnA, turnB = ia.Apply(a1), ib.Apply(b1)
	k11, k12 := inverseMass+a1.Dot(turnA)+b1.Dot(turnB), a2.Dot(turnA)+b2.Dot(turnB)
	k22 := inverseMass + a2.Dot(ia.Apply(a2)) + b2.Dot(ib.Apply(b2))
	if determinant := k11*k22 - k12*k12; determinant > 1e-12*k11*k22 {
		c.slideMass = [3]float64{k22 / determinant, -k12 / determinant, k11 / determinant}
	}
	twistSoftness := c.normal.Dot(turn(c.normal))
	if twistSoftness > 0 {
		c.twistMass = 1 / twistSoftness
		// One mass serves all three axes. Up to twice the right one never overshoots.
		c.rollingMass = 1.9 / (twistSoftness + softness.YY + softness.ZZ)
	}
	if last != nil {
		c.recall(last, contact)
	}
}

// middleOf returns where friction acts: among the points that touch, or are nearest to it.
func middleOf(m *collide.Manifold) vec.V {
	const fade = 0.002 // m of further gap that halves a point's weight
	least := math.Inf(1)
	for _, p := range m.Points[:m.Count] {
		least = min(least, max(p.Gap, 0))
	}
	var sum vec.V
	var total float64
	for _, p := range m.Points[:m.Count] {
		lift := (max(p.Gap, 0) - least) / fade
		weight := 1 / (1 + lift*lift)
		sum, total = sum.AddScaled(p.Position, weight), total+weight
	}
	return sum.Scale(1 / total)
}

// recall hands the pressure of each old point to the nearest new one.
func (c *constraint) recall(last *Forces, contact *Contact) {
	for i, pressure := range last.pressure {
		if pressure == 0 {
			continue
		}
		old := contact.CentreA.Add(last.offsets[i])
		nearest, least := 0, math.Inf(1)
		for j := range c.count {
			if d := contact.Manifold.Points[j].Position.Sub(old).LenSq(); d < least {
				nearest, least = j, d
			}
		}
		c.impulses.pressure[nearest] += pressure
	}
	c.impulses.slide1, c.impulses.slide2 = last.friction.Dot(c.t1), last.friction.Dot(c.t2)
	if c.rollingArm > 0 {
		c.impulses.againstRolls = last.torque
	} else {
		c.impulses.twist = last.torque.Dot(c.normal)
	}
}

// Result stores the forces of the i-th contact added, after a Step, and returns its outcome.
func (s *Solver) Result(i int, m *collide.Manifold, centreA vec.V, forces *Forces) Outcome {
	c := &s.constraints[i]
	forces.pressure = c.impulses.pressure
	forces.friction, forces.torque = c.grip()
	outcome := Outcome{Gap: math.Inf(1)}
	for k := range c.count {
		p := &c.points[k]
		forces.offsets[k] = m.Points[k].Position.Sub(centreA)
		outcome.Gap = min(outcome.Gap, p.gap)
		outcome.Pressed = outcome.Pressed || c.impulses.pressure[k] > 0
		if p.pressed {
			outcome.Closing = max(outcome.Closing, p.closing)
		}
	}
	return outcome
}
