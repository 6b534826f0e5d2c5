package edit

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// strengthPerKilo, in N·m or N, is enough for a new motor to swing its body on an arm of 10 m, or to lift ten of it.
const strengthPerKilo = 100

// Drivetrain points at what a hinge and a slider both have, each in its own units.
func Drivetrain(j *file.Joint) (least, most, strength *float64) {
	if j.Kind == physics.Slider {
		return &j.MinTravel, &j.MaxTravel, &j.MotorForce
	}
	return &j.MinAngle, &j.MaxAngle, &j.MotorTorque
}

// Limit gives a hinge limits of 45° either way and a slider limits of 1 m, or takes them away.
func Limit(j *file.Joint, limited bool) {
	least, most, _ := Drivetrain(j)
	switch j.Limited, *least, *most = limited, 0, 0; {
	case limited && j.Kind == physics.Slider:
		*least, *most = -1, 1
	case limited:
		*least, *most = -math.Pi/4, math.Pi/4
	}
}

// SelectJoint selects one of the scene's joints.
func SelectJoint(index int) Command {
	return surely(func(e *Editor) { e.Tools.choose(chosen{lead: Joint, joint: index}) })
}

// Joint returns the joint, for reading only, while the lead is Joint.
func (s *Selection) Joint() file.Joint { return s.model.scene.Joints[s.joint] }

// JointsOn returns the indices of the joints that are on any selected collider.
func (s *Selection) JointsOn() (indices []int) {
	selected := map[string]bool{}
	for _, item := range s.colliders {
		selected[s.model.scene.Colliders[item].Name] = true
	}
	for i, j := range s.model.scene.Joints {
		if selected[j.Between[0]] || selected[j.Between[len(j.Between)-1]] {
			indices = append(indices, i)
		}
	}
	return indices
}

// PickJoint returns the index of the nearest joint along a ray that nothing hides, or -1.
func (m *Model) PickJoint(r Ray) int {
	const sunk = 0.15 // m that a point may lie under a surface
	found, nearest := -1, float64(sightRange)
	if hit, ok := r.cast(m.solidSurfaces()); ok {
		nearest = hit.Distance + sunk
	}
	for i, j := range m.scene.Joints {
		slack := lineSlack
		if len(j.Points) == 1 {
			slack = (lineSlack + pointSlack) / 2
		}
		if distance, miss := r.passes(j.Points[0], j.Points[len(j.Points)-1]); miss < slack && distance < nearest {
			found, nearest = i, distance
		}
	}
	return found
}

// ChangeJoint changes the selected joint, as one step.
func ChangeJoint(change func(*file.Joint)) Command {
	return func(e *Editor) error { return e.Selection.changeJoint(change) }
}

func (s *Selection) changeJoint(change func(*file.Joint)) error {
	if s.lead != Joint {
		return errNoSelection
	}
	return s.history.edit(func(d *draft) error {
		joints := slices.Clone(d.scene.Joints)
		joints[s.joint] = cloneJoint(joints[s.joint])
		change(&joints[s.joint])
		d.after.rest.Joints = joints
		return nil
	})
}

// Drive sets the speed of the selected joint's motor, and gives it a strength if it has none.
func Drive(speed float64) Command {
	return func(e *Editor) error {
		return e.Selection.changeJoint(func(j *file.Joint) {
			_, _, strength := Drivetrain(j)
			if j.MotorSpeed = speed; speed == 0 || *strength > 0 {
				return
			}
			for _, c := range e.Scene().Colliders {
				if slices.Contains(j.Between, c.Name) {
					*strength = max(*strength, tidy(strengthPerKilo*c.Mass))
				}
			}
		})
	}
}

func (s *Selection) deleteJoint() error {
	return s.history.edit(func(d *draft) error {
		d.after.rest.Joints = slices.Delete(slices.Clone(d.scene.Joints), s.joint, s.joint+1)
		return nil
	})
}
