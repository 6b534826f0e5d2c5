package session

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/goal"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const mostProspects = 8 // more could not be told of

// Prospect is what the arc of the present aim does for a goal that is yet to be met.
type Prospect struct {
	goal.Standing
	Body    *sim.Entity // what the shell is to go for: the goal's collider, or the one to be sent there
	Pose    sim.Pose    // of that, now
	Reaches bool        // the arc strikes it, or goes through it
	Meets   bool        // and that is all that the goal asks for
	Miss    float64     // m from its centre to the arc, at the nearest
}

// Prospects reads the arc, and no further: what a struck body goes on to do is for the ghosts to show.
func (s *View) Prospects() (all []Prospect) {
	attempt, path := s.Attempt(), s.box.Aimer.Aim().Path
	since, held := 0.0, false // in a fixed order: the time from which a goal counts, and whether an earlier one is in the way
	for _, g := range attempt.Goals {
		if g.Met || len(all) == mostProspects {
			continue
		}
		id := g.Subject.Collider
		if g.Subject.By >= 0 {
			id = g.Subject.By
		}
		p := Prospect{Standing: g, Body: s.box.Sim.Entity(id), Pose: s.poseOf(id)}
		var at float64
		at, p.Miss = p.trace(path, since)
		p.Reaches = !math.IsInf(at, 1)
		p.Meets = p.Reaches && !held && g.Subject.By < 0 && (g.Kind == file.Hit || g.Kind == file.Pass)
		if held = attempt.Rules.Ordered && !p.Meets; attempt.Rules.Ordered && p.Meets {
			since = math.Nextafter(at, math.Inf(1))
		}
		all = append(all, p)
	}
	return all
}

func (s *View) poseOf(id int) sim.Pose {
	for pose := range s.box.Sim.Poses(1) {
		if pose.Collider == id {
			return pose
		}
	}
	e := s.box.Sim.Entity(id)
	return sim.Pose{Collider: id, Position: e.Position, Rotation: e.Facing}
}

// trace returns when a path first reaches the body from a time on, or infinity, and how near it comes.
// Only contacts allow for a body's motion, so nothing is said of going through one that moves.
func (p *Prospect) trace(path *physics.Prediction, since float64) (at, miss float64) {
	const mostSteps = 1200
	at, miss = math.Inf(1), math.Inf(1)
	shape, back := p.Body.Shape, p.Pose.Rotation.Conjugate()
	ring := p.Kind == file.Pass && p.Subject.By < 0 && shape.Kind == physics.Torus
	for _, contact := range path.Contacts {
		if !ring && contact.Time >= since && p.has(sim.EntityOf(contact.OtherTag)) {
			at = min(at, contact.Time)
		}
	}
	local := func(time float64) mgl64.Vec3 { return back.Rotate(path.At(time).Position.Sub(p.Pose.Position)) }
	from, step := local(0), max(physics.StepTime, path.Duration/mostSteps)
	for time := step; time < path.Duration+step; time += step {
		to := local(time)
		along := to.Sub(from)
		nearest := from.Add(along.Mul(mgl64.Clamp(-from.Dot(along)/max(along.LenSqr(), 1e-18), 0, 1)))
		miss = min(miss, nearest.Len())
		var through bool
		if !ring {
			through = p.Body.Sensor && within(shape, nearest)
		} else if (from.Y() > 0) != (to.Y() > 0) {
			through = from.Sub(along.Mul(from.Y()/along.Y())).Len() < shape.Radius
		}
		if from = to; through && time >= since && p.Body.Still() && p.Body.Mass == 0 {
			at = min(at, time)
		}
	}
	return at, miss
}

// has reports whether an entity is the body, or a piece of it.
func (p *Prospect) has(id int) bool {
	return id == p.Pose.Collider || id >= p.Body.First && id < p.Body.Last
}

// within reports whether a point of a shape's own axes is surely in it: in a box, or else in the largest ball that it holds.
func within(shape physics.Shape, point mgl64.Vec3) bool {
	if shape.Kind != physics.Box {
		return point.Len() < shape.Thickness()/2
	}
	return math.Abs(point.X()) < shape.Size.X()/2 && math.Abs(point.Y()) < shape.Size.Y()/2 && math.Abs(point.Z()) < shape.Size.Z()/2
}
