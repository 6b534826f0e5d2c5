package sim

import (
	"iter"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

// Pose is where a shell, a loose collider or a moving one is.
type Pose struct {
	Collider int  // its entity, or -1 for a shell
	Shell    int  // a shell's number, from 1
	Rain     bool // the shell is of the scene's rain, which is numbered on its own
	Position mgl64.Vec3
	Rotation mgl64.Quat
}

// poseOf says only which body has a tag.
func poseOf(tag int) Pose {
	pose := Pose{Collider: max(tag, 0) - 1, Shell: max(-tag, 0)}
	if pose.Rain = pose.Shell >= firstDrop; pose.Rain {
		pose.Shell -= firstDrop - 1
	}
	return pose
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

// Poses yields every body that can move, a share of the way from the last step's
// start (0) to its end (1), so that a picture can be drawn between steps.
func (s *Simulation) Poses(share float64) iter.Seq[Pose] {
	return func(yield func(Pose) bool) {
		before := s.motion.before
		for i := range s.motion.now {
			now := &s.motion.now[i]
			pose := poseOf(now.Tag)
			pose.Position, pose.Rotation = now.Position, now.Rotation
			// Bodies keep their order, except where one has come or gone.
			if len(before) > 1 && before[0].Body != now.Body && before[1].Body == now.Body {
				before = before[1:]
			}
			if len(before) > 0 && before[0].Body == now.Body {
				pose.BlendFrom(&before[0], share)
				before = before[1:]
			}
			if !yield(pose) {
				return
			}
		}
	}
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

// ColliderPoses lists the colliders that can move, in the order of their entities.
func (s *Simulation) ColliderPoses() (poses []Pose) {
	for id, e := range s.entities {
		if state, here := s.world.State(e.Body); here && !e.Still() {
			poses = append(poses, Pose{Collider: id, Position: state.Position, Rotation: state.Rotation})
		}
	}
	return poses
}
