package dynamics

import (
	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/solver"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Freed is a sphere that no longer needs the solver.
type Freed struct {
	Slot  int32
	Floor int32 // the one collider that it touches, or None
}

// Finish ends a step, after the free spheres have moved. It reports the solver's impacts,
// lets islands sleep, and returns the spheres that touch nothing loose.
func (e *Engine) Finish() []Freed {
	set := e.bodies
	e.touching, e.freed = len(e.links), e.freed[:0]
	for _, l := range e.links {
		if l.kind&solver.Impact != 0 || l.kind&solver.Face == 0 && (e.mayBeFreed(l.a) || e.mayBeFreed(l.b)) {
			e.finishContact(l)
		}
	}
	e.finishJoints()
	e.noteStillness()
	for i := range e.members {
		m, b := &e.members[i], e.bodyOf(int32(i))
		switch is := &e.islands[m.island]; {
		case b.State != body.Solved:
		case !is.restless:
			if e.bodyOf(is.first).Dozes {
				is.first = int32(i)
			}
			set.Sleep(b, e.bodyOf(is.first))
		case !m.leans && b.Joints == 0:
			e.freed = append(e.freed, Freed{b.Slot, m.floor})
		}
	}
	return e.freed
}

func (e *Engine) mayBeFreed(side int32) bool { return side >= 0 && !e.members[side].leans }

// finishContact reports an impact, and notes what a sphere touches.
func (e *Engine) finishContact(l link) {
	c, a, b := &e.contacts.all[l.contact], e.bodyOf(l.a), e.bodyOf(l.b)
	var hardest *solver.Point
	points := c.InUse(l.kind)
	for i := range points {
		if p := &points[i]; (p.Peak > 0 || p.Gap < 0) && (hardest == nil || p.Closing > hardest.Closing) {
			hardest = p
		}
	}
	if hardest == nil {
		return
	}
	e.noteTouch(l.a, b)
	e.noteTouch(l.b, a)
	if (l.kind&solver.Impact != 0 && hardest.Peak > 0 || a.Stops || b.Stops) && e.bodies.Notes(a, b, hardest.Closing) {
		point := e.bodies.Rigid(b).CentreOfMass().Add(c.ArmB).Add(hardest.Offset)
		distance, normal := b.Nearest(point.Sub(b.Centre))
		e.bodies.Report(a, b, e.bodies.Now().Add(stepTime), point.AddScaled(normal, -distance), c.Normal, 0, hardest.Closing)
	}
	for _, side := range [...]*body.Body{a, b} {
		if side.Stops && side.State == body.Solved {
			e.bodies.SetState(side, body.Spent)
			side.Velocity, side.Spin = vec.V{}, vec.V{}
			e.islandOf(l.a, l.b).restless = true
		}
	}
}

func (e *Engine) noteTouch(side int32, other *body.Body) {
	if side >= 0 {
		m := &e.members[side]
		m.leans, m.floor = m.leans || other.Loose() || m.floor != body.None, other.Slot
	}
}

// finishJoints unties the joints that broke in this step, and keeps motors awake.
func (e *Engine) finishJoints() {
	e.weighWelds()
	for _, t := range e.ties {
		j := &e.joints.all[t.joint]
		if t.solved && (j.Broken || j.Running) {
			e.islandOf(t.a, t.b).restless = true
		}
		if j.Broken {
			e.setHolds(j, false)
		}
	}
}
