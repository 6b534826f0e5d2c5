package sim

import (
	"iter"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Pose is where a shell, a loose collider or a moving one is.
type Pose struct {
	Collider int  // its entity, or -1 for a shell
	Shell    int  // a shell's number, from 1
	Rain     bool // the shell is of the scene's rain, which is numbered on its own
	Position mgl64.Vec3
	Rotation mgl64.Quat

	Kind file.ShellKind
	Part int     // which of a cluster shell's bomblets it is, from 1; 0 is the shell itself
	Fuse float64 // s until a shell that has stuck, or a keg that is lit, explodes; else 0

	Velocity mgl64.Vec3 // m/s at the end of the step; only Poses gives it
}

// motion keeps the bodies' and joints' states at both ends of the last step.
type motion struct {
	before, now          []physics.BodyState
	jointsBefore, joints []physics.JointState
}

func (m *motion) advance(world *physics.World) {
	m.before, m.now = m.now, world.AppendStates(m.before[:0])
	m.jointsBefore, m.joints = m.joints, world.AppendJointStates(m.jointsBefore[:0])
}

// Poses yields every body that can move and the shells that have stuck, a share of the way from the last step's
// start (0) to its end (1), so that a picture can be drawn between steps.
func (s *Simulation) Poses(share float64) iter.Seq[Pose] {
	return func(yield func(Pose) bool) {
		before, step := s.motion.before, stepsOf(s.world)
		var places map[physics.Body]int // in before; made only in a step in which many bodies have come or gone
		for i := range s.motion.now {
			now := &s.motion.now[i]
			pose := poseOf(now.Tag)
			pose.Position, pose.Rotation, pose.Velocity = now.Position, now.Rotation, now.Velocity
			if len(s.scenery.lit) > 0 && pose.Collider >= 0 {
				pose.Fuse = float64(max(0, s.Entity(pose.Collider).due-step)) * physics.StepTime
			}
			// Bodies keep their order, except where one has come or gone.
			if len(before) > 1 && before[0].Body != now.Body && share < 1 {
				if before[1].Body == now.Body {
					before = before[1:]
				} else if place, was := s.motion.placeBefore(&places, now.Body); was {
					before = s.motion.before[place:]
				}
			}
			if len(before) > 0 && before[0].Body == now.Body {
				pose.BlendFrom(&before[0], share)
				before = before[1:]
			}
			if !yield(pose) {
				return
			}
		}
		for i := range s.charges {
			pose := s.charges[i].Pose
			if pose.BlendFrom(&physics.BodyState{Position: s.charges[i].before}, share); !yield(pose) {
				return
			}
		}
	}
}

// placeBefore finds a body among the earlier states, with an index that it makes at the first call.
func (m *motion) placeBefore(index *map[physics.Body]int, body physics.Body) (place int, was bool) {
	if *index == nil {
		*index = make(map[physics.Body]int, len(m.before))
		for i := range m.before {
			(*index)[m.before[i].Body] = i
		}
	}
	place, was = (*index)[body]
	return place, was
}

// BlendFrom takes the pose back toward an earlier state, to a share of the way from there.
func (p *Pose) BlendFrom(then *physics.BodyState, share float64) {
	if share == 1 { // to the very bit
		return
	}
	for axis, from := range then.Position {
		p.Position[axis] = from + (p.Position[axis]-from)*share
	}
	if p.Collider >= 0 && then.Rotation.Dot(p.Rotation) > 0 { // a shell's spin is too quick to need it
		p.Rotation = mgl64.QuatNlerp(then.Rotation, p.Rotation, share)
	}
}

// ColliderPoses lists the colliders that can move and the pieces that stand, in the order of their entities.
func (s *Simulation) ColliderPoses() (poses []Pose) {
	for id := range s.Entities() {
		e := s.Entity(id)
		if state, here := s.world.State(e.Body); here && (!e.Still() || e.Piece()) {
			poses = append(poses, Pose{Collider: id, Position: state.Position, Rotation: state.Rotation})
		}
	}
	return poses
}
