package physics

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/solid"
	"github.com/cannonade3d/cannonade/physics/internal/solver"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// bodyBatch is how many solved bodies are worth a thread.
const bodyBatch = 12

// moveSolvedBodies takes the props, and the shells that are not free, through the step.
func (w *World) moveSolvedBodies() {
	if len(w.solving) == 0 {
		return
	}
	w.findContacts()
	w.islands.divide(w.solving)
	w.share(w.islands.count(), 1+bodyBatch*w.islands.count()/len(w.solving), (*World).solveIslands)
	w.holdBackFastBodies()

	propsMoved := false
	for _, b := range w.solving {
		if b.shell == nil {
			*w.props.tree.Box(b.id) = b.reach(w.law.Gravity)
			propsMoved = true
		} else {
			w.shells.tree.Move(b.id, b.reach(w.law.Gravity))
		}
	}
	if propsMoved {
		w.props.refresh(w.steps)
	}
	for i := range w.islands.count() {
		w.finishIsland(w.islands.at(i))
	}
}

func (w *World) solveIslands(worker *worker, from, to int) {
	for i := from; i < to; i++ {
		island := w.islands.at(i)
		for _, b := range island {
			b.origin = b.Centre
		}
		if b := island[0]; len(island) == 1 && len(w.islands.contactsOf(b)) == 0 {
			w.fall(b)
		} else {
			w.solve(&worker.solver, island)
		}
	}
}

// fall moves a body that touches nothing along its exact parabola.
func (w *World) fall(b *body) {
	b.remembered = b.remembered[:0]
	change := w.meanAcceleration(b, StepTime).Scale(StepTime)
	shift := b.velocity.AddScaled(change, 0.5).Scale(StepTime)
	b.velocity = b.velocity.Add(change)
	// The spin in the middle of the step, as the box's uneven inertia swings it.
	swing := b.spinFrom(b.momentumOf(b.spin).Cross(b.spin)).Scale(StepTime / 2).Limit(b.spin.Len())
	b.move(shift, b.spin.Add(swing).Scale(StepTime))
}

// move shifts and turns a body. A box keeps its angular momentum as it turns, so that
// it tumbles as a real one does, unless the error of the step would give it energy.
func (b *body) move(shift, turn vec.V) {
	b.Centre, b.rotation = b.Centre.Add(shift), b.rotation.Turned(turn)
	if b.Kind == solid.Sphere {
		return
	}
	momentum := b.momentumOf(b.spin)
	before := momentum.Dot(b.spin)
	b.Axes = b.rotation.Basis()
	b.spin = b.spinFrom(momentum)
	if after := momentum.Dot(b.spin); after > before {
		b.spin = b.spin.Scale(math.Sqrt(before / after))
	}
}

// substeps returns into how many parts an island's step is cut. Contacts are as stiff as the square
// of that, and a tower buckles under its own weight unless they stiffen with the cube of its storeys.
func substeps(island []*body) int {
	const alone, least, most = 4, 6, 24
	if len(island) == 1 {
		return alone
	}
	bottom, top, widths := math.Inf(1), math.Inf(-1), 0.0
	for _, b := range island {
		bottom, top, widths = min(bottom, b.Centre.Y), max(top, b.Centre.Y), widths+2*b.Thickness()
	}
	count := float64(len(island))
	storeys := min(count, math.Round((top-bottom)*count/widths)+1)
	return max(least, min(int(storeys*math.Sqrt(storeys)/11), most))
}

// solve moves an island that has contacts.
func (w *World) solve(s *solver.Solver, island []*body) {
	s.Reset()
	for i, b := range island {
		b.place = int32(i)
		s.Bodies = append(s.Bodies, solver.Body{
			Velocity: b.velocity, Spin: b.spin, Acceleration: w.meanAcceleration(b, StepTime),
			InverseMass: b.inverseMass, InverseInertia: b.Axes.Tensor(b.inverseInertia),
		})
	}
	// One body stands for all the fixed colliders, and one more for each contact with a moving one.
	ground := int32(len(island))
	s.Bodies = append(s.Bodies, solver.Body{})
	grounded, driven := false, false
	for c := range w.islands.contacts(island) {
		grounded = grounded || c.b.regime == fixed
		if c.b.route != nil {
			s.Bodies, driven = append(s.Bodies, solver.Body{Velocity: c.b.drift}), true
		}
	}
	lastMover := ground
	for c := range w.islands.contacts(island) {
		other := c.b.place
		if c.b.route != nil {
			lastMover++
			other = lastMover
		} else if c.b.regime == fixed {
			other = ground
		}
		material := c.a.material.against(c.b.material)
		s.Add(&solver.Contact{
			A: c.a.place, B: other, CentreA: c.a.Centre, CentreB: c.b.Centre, Manifold: &c.manifold,
			Restitution: material.Restitution, Friction: material.Friction,
			RollingArm: material.RollingResistance * c.rollingRadius(),
		}, c.lastForces())
	}

	s.Step(StepTime, substeps(island))
	if !driven {
		capEnergy(island, s.Bodies, grounded)
	}

	next := 0
	for i, b := range island {
		contacts := w.islands.contactsOf(b)
		b.remembered = resized(b.remembered, len(contacts))
		for j := range contacts {
			c, r := &contacts[j], &b.remembered[j]
			r.other, r.part = c.b.handle, c.manifold.Part
			c.outcome = s.Result(next, &c.manifold, b.Centre, &r.forces)
			next++
		}
		moved := &s.Bodies[i]
		b.velocity, b.spin = moved.Velocity.Limit(MaxSpeed), moved.Spin.Limit(MaxSpin)
		b.move(moved.Shift, moved.Turn)
	}
}

// rollingRadius returns the radius of the smaller loose sphere of the contact, or 0 if there is none.
func (c *contact) rollingRadius() float64 {
	switch {
	case c.a.Kind == solid.Sphere:
		return c.a.Radius
	case c.b.Kind == solid.Sphere && c.b.regime != fixed:
		return c.b.Radius
	}
	return 0
}
