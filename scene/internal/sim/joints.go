package sim

import (
	"fmt"
	"iter"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// addJoints ties the colliders of a new world.
func addJoints(world *physics.World, scene *file.Scene, entities []Entity) error {
	ties, err := file.TiesOf(scene)
	for i, tie := range ties {
		def := file.JointDef(scene.Joints[i])
		if def.Tag, def.A = i, entities[tie[0]].Body; tie[1] >= 0 {
			def.B = entities[tie[1]].Body
		}
		if _, err := world.AddJoint(def); err != nil {
			return fmt.Errorf("joint %d: %w", i+1, err)
		}
	}
	return err
}

// Joints yields every joint, broken ones too, with its ends a share of the way through
// the last step, as Poses does. A state's Tag is the joint's index in the scene.
func (s *Simulation) Joints(share float64) iter.Seq[physics.JointState] {
	return func(yield func(physics.JointState) bool) {
		before := s.motion.jointsBefore
		for i, joint := range s.motion.joints {
			if i < len(before) && before[i].Joint == joint.Joint {
				joint.PointA = before[i].PointA.Add(joint.PointA.Sub(before[i].PointA).Mul(share))
				joint.PointB = before[i].PointB.Add(joint.PointB.Sub(before[i].PointB).Mul(share))
			}
			if !yield(joint) {
				return
			}
		}
	}
}

// SensorEvent is a shell or a loose collider entering or leaving a sensor.
type SensorEvent struct {
	Sensor   int     // its entity
	Collider int     // likewise, or -1 for a shell
	Shell    int     // a shell's number, from 1
	Rain     bool    // the shell is of the scene's rain, which is numbered on its own
	Time     float64 // s since the start or the last Reset
	Entered  bool    // or else it left
	Part     int     // which of the shell's bomblets it is, from 1; 0 is the shell itself
}

// SensorEvents yields those of the last step, in the order of time.
func (s *Simulation) SensorEvents() iter.Seq[SensorEvent] {
	return func(yield func(SensorEvent) bool) {
		for _, e := range s.world.SensorEvents() {
			body := poseOf(e.Tag)
			if !yield(SensorEvent{EntityOf(e.SensorTag), body.Collider, body.Shell, body.Rain, e.Time, e.Entered, body.Part}) {
				return
			}
		}
	}
}
